//! The menu, and About.

use std::rc::Rc;

use splatter_core::Game;

use crate::controls::{heading, paragraph, segments, span, switch};
use crate::prelude::*;
use crate::state::THEMES;

pub(super) fn menu(state: State) -> AnyView {
    let settings = state.signals().settings;
    let link = |words: Phrase, screen| {
        button("link menu-link", vec![span("link-text", state.tell(&words).into_any()), icon("on")].into_any(), move || state.open(screen))
    };
    let themes = [key("ui.auto"), key("ui.light"), key("ui.dark")].map(|name| state.tell(&name).into_any());
    let theme = Signal::derive(move || THEMES.iter().position(|theme| *theme == settings.read().theme).unwrap_or(0) as i32);
    let choose_theme = move |place| state.change_settings(&|settings| settings.theme = THEMES[place as usize]);
    vec![
        link(key("ui.games"), Screen::Games),
        link(key("ui.rules"), Screen::Rules),
        link(key("ui.about"), Screen::About),
        odds_switch(state),
        heading(state.say("ui.theme")),
        segments(state.say("ui.theme"), themes.into(), theme, Rc::new(choose_theme)),
    ]
    .into_any()
}

pub(super) fn odds_switch(state: State) -> AnyView {
    let (label, on) = (state.say("ui.show-odds"), Signal::derive(move || state.signals().settings.read().odds));
    let flip = move || state.change_settings(&|settings| settings.odds = !settings.odds);
    switch(label.clone(), span("beside", label.into_any()), on, Signal::stored(false), Rc::new(flip))
}

pub(super) fn about(state: State) -> AnyView {
    let text = |words: Phrase| paragraph(state, "", &state.tell(&words));
    let credits = Game::built_in().iter().filter_map(Game::credit).map(|credit| text(credit.into()));
    let mut views = vec![heading(state.say("ui.product")), text(key("ui.about-what")), text(key("ui.about-unofficial"))];
    views.push(heading(state.say("ui.credits")));
    views.extend(credits);
    views.extend([heading(state.say("ui.fair")), text(key("ui.about-fair"))]);
    views.extend([heading(state.say("ui.privacy")), text(key("ui.about-privacy"))]);
    let version = key("ui.about-version").with("version", String::from(env!("CARGO_PKG_VERSION")));
    views.push(paragraph(state, "advice", &state.tell(&version)));
    views.into_any()
}
