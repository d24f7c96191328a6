//! The workshop, a page of its own: making games, comparing them, and holding them against history.
//!
//! It shares the roller's storage, words and dice. Its screens are fragments of its address.

mod bench;
mod compare;
mod editor;
mod form;
mod library;
mod lines;
mod stickers;
mod trial;

use std::rc::Rc;

use leptos::prelude::{document, window_event_listener_untyped};
use splatter_core::{Game, Muster};
use splatter_logbook::Link;
use splatter_study::Draft;
use wasm_bindgen::JsValue;
use web_sys::HtmlElement;

use self::bench::Bench;
use crate::annex::{EVENING_STYLES, PAGE_STYLES};
use crate::host::{Host, Pending};
use crate::mount::{adopt, mount_view};
use crate::prelude::*;

const STYLES: &str = include_str!(concat!(env!("OUT_DIR"), "/workshop.css"));

/// The type of [`open_workshop`].
pub type OpenWorkshop = fn(HtmlElement, Host) -> Pending<Result<(), JsValue>>;

/// Draws the workshop in `element`, for the life of the page.
pub fn open_workshop(element: HtmlElement, host: Host) -> Pending<Result<(), JsValue>> {
    crate::words::learn_workshop_words();
    Box::pin(async move {
        let workshop = std::mem::ManuallyDrop::new(mount_view(&element, host, frame).await?);
        [PAGE_STYLES, EVENING_STYLES, STYLES]
            .iter()
            .try_for_each(|styles| adopt(&workshop.root, styles, false))
    })
}

/// A handle on the workshop.
#[derive(Clone, Copy)]
struct Shop {
    state: State,
    /// The game that was last opened in the editor, with its undo.
    bench: RwSignal<Option<Rc<Bench>>, LocalStorage>,
}

impl Shop {
    /// The user's own games, then the built-in ones whose rules are data. Each has the name by which an address
    /// calls it.
    fn games(self) -> Vec<(String, Game)> {
        let own = self.state.shared().shelf.borrow().own_games_by_key();
        let built_in = Game::at_hand()
            .iter()
            .filter(|game| Draft::can_hold(game))
            .map(|game| (game.id().into(), game.clone()));
        own.into_iter().chain(built_in).collect()
    }

    fn game(self, name: &str) -> Option<Game> {
        self.games()
            .into_iter()
            .find(|(known, _)| known == name)
            .map(|(_, game)| game)
    }

    fn title(self, game: &Game) -> String {
        // The variant comes first, since a narrow list cuts off the end.
        let words = self.state.words();
        game.variant()
            .into_iter()
            .chain([game.name()])
            .map(|text| words.text(text))
            .collect::<Vec<_>>()
            .join(" · ")
    }

    fn anchor(self, class: &str, label: &Phrase, address: &str) -> View {
        el("a", class)
            .attr("href", address)
            .text(&self.state.tell(label))
    }
}

fn go_to(place: &str) {
    let _ = window().location().set_hash(place);
}

/// The address that opens a muster in the roller.
fn in_roller(muster: &Muster) -> String {
    format!("./{}", Link::Muster(muster.clone()).fragment())
}

fn frame(state: State) -> View {
    let shop = Shop {
        state,
        bench: RwSignal::new_local(None),
    };
    let read_place = || {
        window()
            .location()
            .hash()
            .unwrap_or_default()
            .trim_start_matches('#')
            .to_owned()
    };
    let place = RwSignal::new(read_place());
    window_event_listener_untyped("hashchange", move |_| {
        place.set(read_place());
        window().scroll_to_with_x_and_y(0.0, 0.0);
    });
    // Back can restore this page as it was left, and the roller may have saved things since.
    window_event_listener_untyped("pageshow", |event| {
        if js_sys::Reflect::get(&event, &"persisted".into()).is_ok_and(|kept| kept.is_truthy()) {
            let _ = window().location().reload();
        }
    });
    document().set_title(&format!(
        "{} · {}",
        state.say("ui.workshop"),
        state.say("ui.product")
    ));
    document()
        .document_element()
        .map(|root| root.set_attribute("lang", state.words().language));

    let mut tabs = el("nav", "tabs");
    for (screen, label) in [
        ("games", key("ui.games")),
        ("compare", key("ws.compare")),
        ("history", key("ws.history")),
    ] {
        let current = move || match place.get().split('/').next() {
            Some(open @ ("compare" | "history")) => open == screen,
            _ => screen == "games",
        };
        tabs.add(
            shop.anchor("", &label, &format!("#{screen}"))
                .live_flag("aria-current", current),
        );
    }
    let back = el("a", "icon-button")
        .attr("href", "./")
        .attr("aria-label", &state.say("ws.to-roller"))
        .child(icon("back"));
    let warning = move || {
        if state.now().is_unsaved {
            state.say("ui.not-saving")
        } else {
            String::new()
        }
    };
    let top = div("top")
        .child(back)
        .child(el("h1", "").text(&state.say("ui.workshop")))
        .child(tabs)
        .child(
            el("p", "unsaved")
                .attr("role", "alert")
                .child(live_text(warning)),
        );
    div("roller workshop")
        .attr("data-theme", state.now().settings.theme)
        .child(top)
        .child(keyed(
            move || place.get(),
            move || screen(shop, &place.get()),
        ))
        .child(crate::frame::notices(state))
}

fn screen(shop: Shop, place: &str) -> View {
    let (screen, name) = place.split_once('/').unwrap_or((place, ""));
    match (screen, shop.game(name)) {
        ("compare", game) => compare::compare(shop, game.as_ref()),
        ("history", _) => trial::trial(shop, name),
        ("edit", Some(game)) if shop.open(name, &game) => editor::editor(shop, name),
        ("stickers", Some(game)) => stickers::stickers(shop, game),
        _ => library::library(shop),
    }
}
