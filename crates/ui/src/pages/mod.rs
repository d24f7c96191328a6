//! The pages that open over the battle.

mod chart;
mod games;
mod menu;
mod odds;
mod rules;
mod worksheet;

pub(crate) use self::odds::{chance_of, odds_bar, odds_charts};
use crate::controls::icon_button;
use crate::prelude::*;

pub(crate) fn page(state: State, screen: Screen) -> View {
    let worksheet = |side| (key("ui.worksheet-of").with("side", side), worksheet::worksheet(state, side));
    let (title, content) = match screen {
        Screen::Games => (key("ui.games"), games::games(state)),
        Screen::Rules => (key("ui.rules"), rules::rules(state)),
        Screen::Odds => (key("ui.odds"), odds_charts(state).child(menu::odds_switch(state))),
        Screen::About => (key("ui.about"), menu::about(state)),
        Screen::AttackerWorksheet => worksheet(Side::Attacker),
        Screen::DefenderWorksheet => worksheet(Side::Defender),
        Screen::Menu | Screen::Result | Screen::Correction => (key("ui.menu"), menu::menu(state)),
    };
    let back = icon_button("back", &state.say("ui.back")).on_click(move || state.back());
    div("page")
        .child(div("top").child(back).child(el("h1", "").attr("tabindex", "-1").text(&state.tell(&title))))
        .child(div("page-body").attr("tabindex", "0").child(div("page-column").child(content)))
}
