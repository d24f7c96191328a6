//! The menu, and About.

use splatter_core::Game;

use crate::controls::{heading, link, segments, switch};
use crate::prelude::*;
use crate::state::{Switch, THEMES};
use crate::words::LANGUAGES;

pub(super) fn menu(state: State) -> View {
    let links = div("menu-links")
        .child(if state.now().is_locked {
            fragment()
        } else {
            page_link(state, &key("ui.games"), Screen::Games)
        })
        .child(page_link(state, &key("ui.rules"), Screen::Rules))
        .child(page_link(state, &key("ui.about"), Screen::About));
    fragment().child(links).child(display(state))
}

pub(crate) fn page_link(state: State, title: &Phrase, screen: Screen) -> View {
    link(state, "link menu-link", title).on_click(move || state.open_on(screen, ""))
}

/// The odds' switch, the theme and the language.
pub(crate) fn display(state: State) -> View {
    let theme = move || {
        THEMES
            .iter()
            .position(|theme| *theme == state.now().settings.theme)
            .unwrap_or(0)
    };
    let choose_theme =
        move |place: usize| state.change_settings(&|settings| settings.theme = THEMES[place]);
    let themes = [key("ui.auto"), key("ui.light"), key("ui.dark")];
    let language = move || {
        LANGUAGES
            .iter()
            .position(|known| Some(*known) == state.now().settings.language)
            .map_or(0, |place| place + 1)
    };
    let choose_language = move |place: usize| {
        state.change_settings(&|settings| {
            settings.language = place.checked_sub(1).map(|place| LANGUAGES[place]);
        });
    };
    let languages = [key("ui.auto"), key("ui.english"), key("ui.french")];
    fragment()
        .child(setting(state, &key("ui.show-odds"), Switch::Odds))
        .child(heading(state, &key("ui.theme")))
        .child(segments(
            state,
            &state.say("ui.theme"),
            &themes,
            theme,
            choose_theme,
        ))
        .child(heading(state, &key("ui.language")))
        .child(segments(
            state,
            &state.say("ui.language"),
            &languages,
            language,
            choose_language,
        ))
}

/// A switch that shows a setting, and has yet to be told what a tap does.
pub(crate) fn switch_for(state: State, label: &Phrase, setting: Switch) -> View {
    let label = state.tell(label);
    switch(&label, span("beside").text(&label))
        .live_flag("aria-checked", move || state.now().settings.is_on(setting))
}

pub(crate) fn setting(state: State, label: &Phrase, setting: Switch) -> View {
    switch_for(state, label, setting).on_click(move || {
        state.change_settings(&|settings| settings.set(setting, !settings.is_on(setting)))
    })
}

pub(super) fn about(state: State) -> View {
    let mut page = fragment();
    for (title, paragraphs) in [
        (
            key("ui.product"),
            vec![key("ui.about-what"), key("ui.about-unofficial")],
        ),
        (
            key("ui.credits"),
            Game::at_hand()
                .iter()
                .filter_map(Game::credit)
                .map(Phrase::from)
                .collect(),
        ),
        (key("ui.fair"), vec![key("ui.about-fair")]),
        (key("ui.privacy"), vec![key("ui.about-privacy")]),
    ] {
        page.add(heading(state, &title));
        paragraphs
            .iter()
            .for_each(|text| page.add(paragraph(state, "", text)));
    }
    let version = [env!("CARGO_PKG_VERSION"), state.shared().host.build].join(" ");
    page.child(paragraph(
        state,
        "advice",
        &key("ui.about-version").with("version", String::from(version.trim_ascii())),
    ))
}
