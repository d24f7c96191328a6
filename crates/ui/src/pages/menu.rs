//! The menu, and About.

use splatter_core::Game;

use crate::controls::{heading, link, segments, switch};
use crate::prelude::*;
use crate::state::THEMES;

pub(super) fn menu(state: State) -> View {
    let page =
        |title: Phrase, screen| link(state, "link menu-link", &title).on_click(move || state.open(screen));
    let theme = move || THEMES.iter().position(|theme| *theme == state.now().settings.theme).unwrap_or(0);
    let choose_theme = move |place: usize| state.change_settings(&|settings| settings.theme = THEMES[place]);
    fragment()
        .child(page(key("ui.games"), Screen::Games))
        .child(page(key("ui.rules"), Screen::Rules))
        .child(page(key("ui.about"), Screen::About))
        .child(odds_switch(state))
        .child(heading(state, &key("ui.theme")))
        .child(segments(
            state,
            &state.say("ui.theme"),
            &[key("ui.auto"), key("ui.light"), key("ui.dark")],
            theme,
            choose_theme,
        ))
}

pub(super) fn odds_switch(state: State) -> View {
    let label = state.say("ui.show-odds");
    switch(&label, span("beside").text(&label))
        .live_flag("aria-checked", move || state.now().settings.odds)
        .on_click(move || state.change_settings(&|settings| settings.odds = !settings.odds))
}

pub(super) fn about(state: State) -> View {
    let mut page = fragment();
    for (title, paragraphs) in [
        (key("ui.product"), vec![key("ui.about-what"), key("ui.about-unofficial")]),
        (key("ui.credits"), Game::built_in().iter().filter_map(Game::credit).map(Phrase::from).collect()),
        (key("ui.fair"), vec![key("ui.about-fair")]),
        (key("ui.privacy"), vec![key("ui.about-privacy")]),
    ] {
        page.add(heading(state, &title));
        paragraphs.iter().for_each(|text| page.add(paragraph(state, "", text)));
    }
    page.child(paragraph(
        state,
        "advice",
        &key("ui.about-version").with("version", String::from(env!("CARGO_PKG_VERSION"))),
    ))
}
