//! The user's games, and the ways to a new one: from nothing, from a copy, or from a file.

use leptos::prelude::{on_cleanup, window_event_listener_untyped};
use splatter_core::{Game, Value};
use splatter_study::{Draft, FileFault, read_file};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::{DragEvent, Event, File};

use super::Shop;
use super::bench::new_id;
use super::form::labelled;
use crate::browser;
use crate::controls::{heading, icon_button};
use crate::evening::{chip, status};
use crate::pages::games::emblem;
use crate::prelude::*;

/// A game file's limit, in UTF-16.
const MOST_BYTES: f64 = 2_097_154.0;

#[derive(Clone, Copy)]
struct Library {
    shop: Shop,
    /// The key and the value of each deleted game, oldest first.
    bin: RwSignal<Vec<(String, Value)>>,
    /// Counts the imports.
    edition: RwSignal<u32>,
    outcome: RwSignal<Option<Phrase>>,
}

pub(super) fn library(shop: Shop) -> View {
    let state = shop.state;
    let library = Library {
        shop,
        bin: RwSignal::new(Vec::new()),
        edition: RwSignal::new(0),
        outcome: RwSignal::new(None),
    };
    let from_nothing = move || {
        let first = |name: Phrase| state.tell(&name.with("place", 1));
        let draft = Draft::blank([
            &state.say("ws.blank"),
            &first(key("ws.die")),
            &first(key("ws.piece")),
            &state.words().translate("Hits"),
        ]);
        shop.begin(draft, &state.say("ws.new-game"));
    };
    let numeric = move || shop.begin(Draft::numeric(), &state.say("ws.new-contest"));
    let mut models = div("games").flag("data-small", true);
    for (place, (_, game)) in shop
        .games()
        .into_iter()
        .filter(|(_, game)| game.is_built_in())
        .enumerate()
    {
        let name = span("game-text")
            .child(
                span("game-name").text(&state.words().text(game.variant().unwrap_or(game.name()))),
            )
            .child(
                span("game-title").attr("aria-hidden", "true").text(
                    &game
                        .variant()
                        .map(|_| state.words().text(game.name()))
                        .unwrap_or_default(),
                ),
            );
        models.add(
            button("game")
                .attr("title", &shop.title(&game))
                .child(emblem(&game, place))
                .child(name)
                .on_click(move || shop.begin_copy(&game)),
        );
    }
    let paste = el("textarea", "")
        .attr("rows", "2")
        .attr("spellcheck", "false")
        .on("input", move |event| match event_target_value(event) {
            text if text.trim().is_empty() => library.outcome.set(None),
            text => library.import(&text),
        });
    let drop_file = move |event: Event| {
        event.prevent_default();
        let file = event
            .unchecked_ref::<DragEvent>()
            .data_transfer()
            .and_then(|dropped| dropped.files()?.get(0));
        file.into_iter().for_each(|file| library.import_file(file));
    };
    let listeners = [
        window_event_listener_untyped("dragover", |event| event.prevent_default()),
        window_event_listener_untyped("drop", drop_file),
    ];
    on_cleanup(move || listeners.into_iter().for_each(|listener| listener.remove()));
    div("page-column library")
        .child(keyed(
            move || (library.edition.get(), library.bin.get().len()),
            move || library.own(),
        ))
        .child(heading(state, &key("ws.from-nothing")))
        .child(
            div("chips")
                .child(chip(state, &key("ws.with-symbols"), from_nothing))
                .child(chip(state, &key("ws.with-numbers"), numeric)),
        )
        .child(heading(state, &key("ws.from-a-copy")))
        .child(models)
        .child(heading(state, &key("ui.import")))
        .child(browser::file_picker(
            &state.say("ws.import"),
            browser::JSON_FILES,
            move |file| {
                library.import_file(file);
            },
        ))
        .child(labelled(&state.say("ws.paste"), paste))
        .child(div("outcome").child(status(state, move || library.outcome.get())))
}

impl Library {
    fn own(self) -> View {
        let (shop, state) = (self.shop, self.shop.state);
        let own = state.shared().shelf.borrow().own_games_by_key();
        let mut all = fragment().child(if own.is_empty() {
            paragraph(state, "", &key("ws.welcome"))
        } else {
            heading(state, &key("ui.own-games"))
        });
        for (name, game) in own {
            let title = shop.title(&game);
            let open = el("a", "game")
                .attr("href", &format!("#edit/{name}"))
                .child(emblem(&game, 0))
                .child(span("game-name").text(&title));
            let delete = move || {
                let value = state.shared().shelf.borrow().raw(&name);
                state.shelve(&name, Value::Null);
                self.bin.update(|bin| bin.push((name.clone(), value)));
            };
            all.add(
                div("own-game").child(open).child(
                    icon_button("close", &state.tell(&key("ws.delete").with("name", title)))
                        .on_click(delete),
                ),
            );
        }
        let restore = move || {
            self.bin
                .get()
                .last()
                .into_iter()
                .for_each(|(name, value)| state.shelve(name, value.clone()));
            self.bin.update(|bin| drop(bin.pop()));
        };
        all.child(
            chip(state, &key("ws.undelete"), restore).flag("hidden", self.bin.get().is_empty()),
        )
    }

    fn import_file(self, file: File) {
        if file.size() > MOST_BYTES {
            return self.outcome.set(Some(key("ws.file-too-large")));
        }
        spawn_local(async move {
            let text = browser::text_of(&file).await.unwrap_or_default();
            if !self.outcome.is_disposed() {
                self.import(&text);
            }
        });
    }

    fn import(self, text: &str) {
        self.outcome.set(Some(match read_file(text) {
            Ok(game) => self.add(&game),
            Err(FileFault::Garbled(line)) => key("ws.file-garbled").with("line", line),
            Err(FileFault::Export) => key("ws.file-is-export"),
            Err(FileFault::Wrong(error)) => key("ws.file-wrong").with("cause", error.to_string()),
        }));
    }

    /// Another version of a game that is here takes a new id, so that both are kept.
    fn add(self, game: &Game) -> Phrase {
        let (own, name) = (
            self.shop.state.shared().shelf.borrow().own_games(),
            self.shop.title(game),
        );
        let without_id = |game: &Game| {
            let mut file = game.file().clone();
            file.insert("id", Value::Null);
            file
        };
        if own
            .iter()
            .any(|known| without_id(known) == without_id(game))
        {
            return key("ws.already-here").with("name", name);
        }
        let mut file = game.file().clone();
        let was_deleted = self
            .bin
            .get()
            .iter()
            .any(|(name, _)| name.rsplit('/').next() == Some(game.id()));
        if was_deleted || own.iter().any(|known| known.id() == game.id()) {
            file.insert("id", new_id().into());
        }
        self.shop
            .keep(&Game::read(&file).unwrap_or_else(|_| game.clone()));
        self.edition.update(|edition| *edition += 1);
        key("ws.imported").with("name", name)
    }
}
