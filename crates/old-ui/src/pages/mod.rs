//! The pages that every roller has. They open over the battle, and are part of the annex.

pub(crate) mod games;
pub(crate) mod menu;
pub(crate) mod rules;
pub(crate) mod ten_rolls;
mod worksheet;

use splatter_core::Game;

use crate::odds::odds_charts;
use crate::prelude::*;
use crate::state::Switch;

/// A page's title and content.
pub(crate) fn page(state: State, screen: Screen) -> (Phrase, View) {
    let worksheet = |side| {
        (
            key("ui.worksheet-of").with("side", side),
            worksheet::worksheet(state, side),
        )
    };
    match screen {
        Screen::Games => (key("ui.games"), games::games(state)),
        Screen::Rules => (key("ui.rules"), rules::rules(state)),
        Screen::Odds => (
            key("ui.odds"),
            odds_charts(state)
                .child(
                    state
                        .now()
                        .desk
                        .battle
                        .clone()
                        .map_or_else(fragment, |battle| ten_rolls::ten_rolls(state, battle)),
                )
                .child(menu::setting(state, &key("ui.show-odds"), Switch::Odds)),
        ),
        Screen::About => (key("ui.about"), menu::about(state)),
        Screen::AttackerWorksheet => worksheet(Side::Attacker),
        Screen::DefenderWorksheet => worksheet(Side::Defender),
        _ => (key("ui.menu"), menu::menu(state)),
    }
}

/// A game's name with its variant.
pub(crate) fn title(game: &Game) -> Phrase {
    let name = game.name();
    game.variant().map_or(name.into(), |variant| {
        key("ui.game").with("name", name).with("variant", variant)
    })
}
