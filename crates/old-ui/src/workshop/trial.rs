//! A game's odds held against engagements that were really fought.

use splatter_core::Game;
use splatter_logbook::Link;
use splatter_study::{Engagement, Trial, UNLIKELY};

use super::form::{Options, select};
use super::lines::fine_percent;
use super::{Shop, go_to, in_roller};
use crate::evening::chip;
use crate::evening::summary::summary;
use crate::pages::ten_rolls::ten_rolls;
use crate::prelude::*;

pub(super) fn total(state: State, trial: &Trial) -> Phrase {
    key("ws.total")
        .with("favourites", trial.favourites())
        .with("plausible", trial.plausible())
        .with("count", trial.chances.len())
        .with("mean", fine_percent(state, trial.mean()))
}

pub(super) fn trial(shop: Shop, name: &str) -> View {
    let (state, engagements) = (shop.state, Engagement::all());
    let games: Vec<(String, Game)> = shop
        .games()
        .into_iter()
        .filter(|(_, game)| Trial::fits(game, &engagements))
        .collect();
    let chosen = games
        .iter()
        .find(|(known, _)| known == name)
        .or(games.iter().find(|(_, game)| game.is_built_in()));
    let Some((name, game)) = chosen.cloned() else {
        return fragment();
    };
    let options: Options = games
        .iter()
        .map(|(name, game)| (name.clone(), shop.title(game)))
        .collect();
    let (edited, editing) = (game.clone(), format!("#edit/{name}"));
    let edit = match game.is_built_in() {
        true => chip(state, &key("ws.edit-copy"), move || {
            shop.begin_copy(&edited)
        }),
        false => shop.anchor("chip", &key("ws.edit"), &editing),
    };
    let page = div("page-column")
        .child(paragraph(state, "", &key("ws.history-about")))
        .child(select(
            &state.say("ws.game"),
            move || options.clone(),
            move || name.clone(),
            |name| go_to(&format!("history/{name}")),
        ))
        .child(edit);
    let Ok(trial) = Trial::of(&game, &engagements) else {
        return page.child(paragraph(state, "", &key("ui.too-costly")));
    };
    let figure = |number: String, label: Phrase| {
        div("")
            .child(span("big").text(&(number + " ")))
            .child(span("advice").text(&state.tell(&label)))
    };
    let out_of = |count: usize| {
        state.tell(
            &key("ws.out-of")
                .with("count", count)
                .with("all", engagements.len()),
        )
    };
    let totals = div("card totals")
        .child(figure(out_of(trial.favourites()), key("ws.favourites")))
        .child(figure(out_of(trial.plausible()), key("ws.plausible")))
        .child(figure(
            fine_percent(state, trial.mean()),
            key("ws.mean-chance"),
        ));
    let misses = engagements
        .iter()
        .zip(&trial.chances)
        .filter(|(_, chance)| **chance < UNLIKELY);
    let misses: Vec<String> = misses
        .map(|(engagement, _)| engagement.name.clone())
        .collect();
    let misses = if misses.is_empty() {
        key("ws.no-misses")
    } else {
        key("ws.misses").with("names", misses)
    };
    let rows = engagements
        .iter()
        .zip(&trial.chances)
        .fold(div("card"), |all, (engagement, chance)| {
            all.child(row(shop, &game, engagement, *chance))
        });
    page.child(totals)
        .child(paragraph(state, "", &misses))
        .child(paragraph(state, "banner", &key("ws.caveats")))
        .child(rows)
        .child(paragraph(state, "advice", &key("ws.scaling")))
}

fn row(shop: Shop, game: &Game, engagement: &Engagement, chance: f64) -> View {
    let (state, is_open) = (shop.state, RwSignal::new(false));
    let about = key("ws.won-in")
        .with("year", engagement.year)
        .with("side", engagement.winner);
    let head = button("engagement")
        .attr("data-side", engagement.winner.id())
        .live_flag("aria-expanded", move || is_open.get())
        .on_click(move || is_open.set(!is_open.get()))
        .child(
            span("game-text")
                .child(span("game-name").text(&(engagement.name.clone() + " ")))
                .child(span("advice").text(&(state.tell(&about) + " "))),
        )
        .child(if chance < UNLIKELY {
            span("miss").text(&(state.say("ws.miss") + " "))
        } else {
            fragment()
        })
        .child(span("chance").text(&fine_percent(state, chance)))
        .child(span("share").var("--share", move || (chance * 100.0) as i32));
    let (game, engagement) = (game.clone(), engagement.clone());
    fragment().child(head).child(keyed(
        move || is_open.get(),
        move || {
            if is_open.get() {
                details(shop, &game, &engagement)
            } else {
                fragment()
            }
        },
    ))
}

fn details(shop: Shop, game: &Game, engagement: &Engagement) -> View {
    let (state, mut all) = (shop.state, div("card-body"));
    let Ok(battle) = engagement.battle(game) else {
        return all;
    };
    for (side, force) in Side::BOTH.into_iter().zip(&engagement.forces) {
        let army = if force.is_british {
            key("ws.british")
        } else {
            key("ws.french")
        };
        let line = key("ws.force")
            .with("side", side)
            .with("army", army)
            .with("men", force.men.iter().sum::<u32>());
        all.add(paragraph(
            state,
            "",
            &line
                .with("guns", force.guns)
                .with("casualties", force.casualties),
        ));
    }
    let pieces = summary(state, &Link::Muster(battle.muster().clone()))
        .split_off(1)
        .join(" ");
    let basis = if engagement.is_estimated {
        key("ws.estimated")
    } else {
        key("ws.sourced")
    };
    all.child(paragraph(
        state,
        "",
        &key("ws.as-pieces").with("pieces", pieces),
    ))
    .child(el("p", "advice").attr("lang", "en").text(&engagement.note))
    .child(paragraph(
        state,
        "advice",
        &basis.with("sources", engagement.sources.clone()),
    ))
    .child(shop.anchor("chip", &key("ws.fight"), &in_roller(battle.muster())))
    .child(ten_rolls(state, battle))
}
