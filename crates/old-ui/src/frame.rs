//! The whole roller: the title, the battle's two panes, the buttons, and any page over them.

use wasm_bindgen::JsCast;
use web_sys::{Event, KeyboardEvent};

use crate::controls::{icon_button, top_heading};
use crate::prelude::*;
use crate::{actions, muster, odds, result};

pub(crate) fn frame(state: State) -> View {
    keyed(move || state.words().language, move || roller(state))
}

fn roller(state: State) -> View {
    let page = move || state.now().page();
    let identity = move || {
        let model = state.now();
        let subject = |page: Screen| page.has_subject().then(|| model.subject.to_string());
        model.page().map(|page| {
            (
                page,
                subject(page),
                model.annex.is_some(),
                model.lacks_annex,
            )
        })
    };
    let close_on_escape = move |event: &Event| {
        if event.unchecked_ref::<KeyboardEvent>().key() == "Escape" && page().is_some() {
            event.stop_propagation();
            state.back();
        }
    };
    let battle = div("battle")
        .live_flag("hidden", move || page().is_some())
        .live_flag("data-result", move || state.now().is_showing_result())
        .live_flag("data-facing", move || result::is_facing(state))
        .child(top(state))
        .child(muster::muster(state))
        .child(result::result(state))
        .child(odds::odds_bar(state))
        .child(actions::actions(state));
    div("roller")
        .attr("part", "roller")
        .attr("lang", state.words().language)
        .live("data-theme", move || state.now().settings.theme.into())
        .on("keydown", close_on_escape)
        .child(battle)
        .child(keyed(identity, move || {
            page().map_or_else(fragment, |screen| cover(state, screen))
        }))
        .child(notices(state))
        .child(
            div("unseen")
                .attr("role", "status")
                .child(live_text(move || result::announcement(state))),
        )
}

/// A page, or what stands in for it until the annex is here.
fn cover(state: State, screen: Screen) -> View {
    let model = state.now();
    let (title, content) = match model.annex {
        Some(annex) => (annex.page)(state, screen),
        None if model.lacks_annex => {
            let again = button("chip").text(&state.say("ui.try-again"));
            let again = again.on_click(move || state.fetch_annex(Box::new(|_| {})));
            (
                key("ui.product"),
                fragment()
                    .child(paragraph(state, "", &key("ui.not-loaded")))
                    .child(again),
            )
        }
        None => (key("ui.loading"), fragment()),
    };
    let back = icon_button("back", &state.say("ui.back")).on_click(move || state.back());
    div("page")
        .child(
            div("top").child(back).child(
                top_heading(state)
                    .attr("tabindex", "-1")
                    .text(&state.tell(&title)),
            ),
        )
        .child(
            div("page-body")
                .attr("tabindex", "0")
                .child(div("page-column").child(content)),
        )
}

fn top(state: State) -> View {
    let name = move || state.words().text(state.now().game().name());
    let variant = move || {
        state
            .now()
            .game()
            .variant()
            .map(|variant| state.words().text(variant))
            .unwrap_or_default()
    };
    let warning = move || {
        if state.now().is_unsaved {
            state.say("ui.not-saving")
        } else {
            String::new()
        }
    };
    let (title, arrow) = match state.now().is_locked {
        true => (span("title"), fragment()),
        false => (
            button("title")
                .attr("title", &state.say("ui.change-game"))
                .on_click(move || state.open(Screen::Games)),
            icon("down"),
        ),
    };
    let picker = title
        .child(span("title-name").child(live_text(name)).child(arrow))
        .child(span("title-variant").child(live_text(variant)));
    div("top")
        .attr("part", "header")
        .child(top_heading(state).child(picker))
        .child(
            icon_button("book", &state.say("ui.rules")).on_click(move || state.open(Screen::Rules)),
        )
        .child(
            icon_button("menu", &state.say("ui.menu")).on_click(move || state.open(Screen::Menu)),
        )
        .child(
            el("p", "unsaved")
                .attr("role", "alert")
                .child(live_text(warning)),
        )
}

/// The passing message.
pub(crate) fn notices(state: State) -> View {
    let notice = move || state.now().notice.clone();
    let notice = keyed(notice, move || {
        notice().map_or_else(fragment, |notice| paragraph(state, "notice", &notice))
    });
    div("notices").attr("role", "alert").child(notice)
}
