//! The editor: a game's parts as forms, over answers that follow every change.

mod dice;
mod image;
mod numbers;
mod parts;
mod rules;
mod symbols;

use splatter_core::{Game, Value};
use splatter_study::{Engagement, Trial, write_file};

use super::form::{LONGEST_NAME, counter, whole};
use super::{Shop, in_roller, trial};
use crate::controls::{heading, icon_button, segments};
use crate::evening::chip;
use crate::prelude::*;
use crate::{browser, odds};

const LONGEST_PROSE: u32 = 4000;

type Part = fn(Shop) -> View;

pub(super) fn editor(shop: Shop, name: &str) -> View {
    let state = shop.state;
    let parts: Vec<(Phrase, Part)> = match shop
        .bench
        .get()
        .is_some_and(|bench| bench.draft.is_contest())
    {
        true => vec![
            (key("ws.dice"), numbers::dice),
            (key("ws.setting"), setting),
        ],
        false => vec![
            (key("ws.dice"), dice::dice),
            (key("ws.pieces"), parts::pieces),
            (key("ws.conditions"), parts::conditions),
            (key("ui.rules"), rules::rules),
            (key("ws.verdict"), rules::verdict),
            (key("ws.setting"), setting),
        ],
    };
    let (labels, parts): (Vec<Phrase>, Vec<Part>) = parts.into_iter().unzip();
    let open = RwSignal::new(0);
    let forms = div("page-column")
        .child(shop.text("name", &key("ws.game-name"), LONGEST_NAME))
        .child(segments(
            state,
            &state.say("ws.parts"),
            &labels,
            move || open.get(),
            move |place| open.set(place),
        ))
        .child(keyed(move || open.get(), move || parts[open.get()](shop)));
    let export = move || {
        shop.edited().iter().for_each(|game| {
            drop(browser::download(
                &file_name(shop, game),
                "json",
                &write_file(game),
            ))
        });
    };
    let tools = div("chips")
        .child(shop.anchor("chip", &key("ws.compare"), &format!("#compare/{name}")))
        .child(shop.anchor("chip", &key("ws.stickers"), &format!("#stickers/{name}")))
        .child(chip(state, &key("ui.export"), export))
        .child(chip(state, &key("ws.duplicate"), move || {
            shop.edited().iter().for_each(|game| shop.begin_copy(game));
        }));
    let results = keyed(
        move || shop.edited(),
        move || {
            shop.edited()
                .map_or_else(fragment, |game| super::compare::results(shop, &game))
        },
    );
    div("editor").child(forms).child(
        div("aside")
            .child(div("page-column").child(results).child(tools))
            .child(answers(shop, name)),
    )
}

fn file_name(shop: Shop, game: &Game) -> String {
    let title = shop.title(game).to_lowercase();
    let words: Vec<&str> = title
        .split(|letter: char| !letter.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .collect();
    if words.is_empty() {
        game.id().into()
    } else {
        words.join("-")
    }
}

/// Its prose, and the battle that it opens on.
fn setting(shop: Shop) -> View {
    let remove_prose = chip(shop.state, &key("ws.remove-prose"), move || {
        shop.set("about", Value::Null)
    });
    let mut all = fragment()
        .child(shop.text("variant", &key("ws.variant"), LONGEST_NAME))
        .child(shop.text("summary", &key("ws.summary"), LONGEST_PROSE))
        .child(shop.text("credit", &key("ws.credit"), LONGEST_PROSE))
        .child(remove_prose.live_flag("hidden", move || shop.count("about") == 0))
        .child(heading(shop.state, &key("ws.start")));
    let Some(sheet) = shop.edited().map(|game| game.sheet().clone()) else {
        return all;
    };
    for side in sheet.sides {
        for piece in &sheet.pieces {
            let limits = [piece.min as i32, piece.max as i32];
            all.add(opening_force(
                shop,
                side,
                &format!("pieces/{}", piece.term.id()),
                (&piece.term).into(),
                limits,
            ));
        }
        if sheet.pieces.is_empty() {
            all.add(opening_force(
                shop,
                side,
                "strength",
                Phrase::new("strength"),
                [1, 1_000_000],
            ));
        }
    }
    let fits = move || {
        shop.edited().is_some_and(|game| {
            game.muster(&opening(shop))
                .is_ok_and(|muster| muster.check().is_ok())
        })
    };
    all.child(paragraph(shop.state, "fault", &key("ws.start-unfit")).live_flag("hidden", fits))
}

/// The opening battle as it was entered, even if the game has had to take another, and else the game's.
fn opening(shop: Shop) -> Value {
    let mut battle = shop
        .edited()
        .map(|game| game.start().to_value())
        .unwrap_or_default();
    battle.insert("game", Value::Null);
    for side in Side::BOTH.map(Side::id) {
        let entered = shop.get(&format!("start/{side}"));
        if entered != Value::Null && battle.get(side).is_some() {
            battle.insert(side, entered);
        }
    }
    battle
}

fn opening_force(shop: Shop, side: Side, path: &str, label: Phrase, limits: [i32; 2]) -> View {
    let label = shop
        .state
        .tell(&key("ui.field").with("side", side).with("label", label));
    let [read, path] = [(); 2].map(|()| format!("{}/{path}", side.id()));
    let value = move || {
        read.split('/')
            .try_fold(opening(shop), |value, key| value.get(key).cloned())
            .as_ref()
            .and_then(whole)
            .unwrap_or(limits[0])
    };
    let set = move |count: i32| {
        shop.edit(&path, &mut |draft| {
            draft.set("start", opening(shop));
            draft.set(&format!("start/{path}"), count.into());
        });
    };
    counter(shop.state, &label, limits, value, set)
}

/// What stays in sight: the odds of the opening battle, the test against history, undo, and the way to roll.
fn answers(shop: Shop, name: &str) -> View {
    let (state, engagements, history) = (shop.state, Engagement::all(), format!("#history/{name}"));
    let standing = move || {
        shop.bench
            .get()
            .map(|bench| (bench.game.clone(), bench.fault.clone()))
    };
    let draw = move || match standing() {
        Some((_, Some(fault))) => paragraph(
            state,
            "fault",
            &key("ws.fault").with("cause", fault.to_string()),
        ),
        Some((game, None)) => {
            let odds = match game.start().check().and_then(|battle| battle.odds()) {
                Ok(odds) if odds.verdicts.is_empty() => odds::means(state, &odds, fragment()),
                Ok(odds) => odds::summary(
                    state,
                    &odds,
                    span("odds-hint").text(&(state.say("ws.start") + " ")),
                ),
                Err(_) => paragraph(state, "advice", &key("ui.too-costly")),
            };
            let trial = Trial::fits(&game, &engagements)
                .then(|| Trial::of(&game, &engagements).ok())
                .flatten();
            odds.child(trial.map_or_else(fragment, |trial| {
                shop.anchor("link", &trial::total(state, &trial), &history)
            }))
        }
        None => fragment(),
    };
    let travel = |stack: usize, picture, label: Phrase| {
        icon_button(picture, &state.tell(&label))
            .live_flag("aria-disabled", move || {
                shop.bench
                    .get()
                    .is_none_or(|bench| bench.stacks[stack].is_empty())
            })
            .on_click(move || shop.travel(stack))
    };
    let roll = button("main-button")
        .text(&state.say("ws.roll-it"))
        .on_click(move || {
            shop.edited()
                .map(|game| window().location().set_href(&in_roller(&game.start())));
        });
    div("answers")
        .child(
            div("answers-figures")
                .attr("role", "status")
                .child(keyed(standing, draw)),
        )
        .child(
            div("answers-buttons")
                .child(travel(0, "undo", key("ui.undo")))
                .child(travel(1, "again", key("ws.redo")))
                .child(roll),
        )
}
