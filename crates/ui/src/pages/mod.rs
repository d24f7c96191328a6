//! The pages that open over the battle.

mod chart;
mod games;
mod menu;
mod odds;
mod rules;
mod worksheet;

pub(crate) use self::odds::{chance_of, odds_bar, odds_charts};
use crate::controls::{block, icon_button};
use crate::prelude::*;

pub(crate) fn page(state: State, screen: Screen) -> AnyView {
    let worksheet = |side| (key("ui.worksheet-of").with("side", side), worksheet::worksheet(state, side));
    let (title, content) = untrack(|| match screen {
        Screen::Games => (key("ui.games"), games::games(state)),
        Screen::Rules => (key("ui.rules"), rules::rules(state)),
        Screen::Odds => (key("ui.odds"), vec![odds_charts(state), menu::odds_switch(state)].into_any()),
        Screen::About => (key("ui.about"), menu::about(state)),
        Screen::AttackerWorksheet => worksheet(Side::Attacker),
        Screen::DefenderWorksheet => worksheet(Side::Defender),
        Screen::Menu | Screen::Result | Screen::Correction => (key("ui.menu"), menu::menu(state)),
    });
    let back = icon_button("back", state.say("ui.back"), move || state.back());
    let title = view! { <h1 tabindex="-1">{state.tell(&title)}</h1> }.into_any();
    let body = view! { <div class="page-body" tabindex="0">{block("page-column", vec![content])}</div> };
    block("page", vec![block("top", vec![back, title]), body.into_any()])
}
