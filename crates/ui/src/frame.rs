//! The whole roller: the title, the battle's two panes, the buttons, and any page over them.

use wasm_bindgen::JsCast;
use web_sys::{Event, KeyboardEvent};

use crate::controls::icon_button;
use crate::prelude::*;
use crate::{actions, muster, pages, result};

pub(crate) fn frame(state: State) -> View {
    let page = move || state.now().page();
    let close_on_escape = move |event: &Event| {
        if event.unchecked_ref::<KeyboardEvent>().key() == "Escape" && page().is_some() {
            state.back();
        }
    };
    let battle = div("battle")
        .live_flag("hidden", move || page().is_some())
        .live_flag("data-result", move || state.now().is_showing_result())
        .child(top(state))
        .child(muster::muster(state))
        .child(result::result(state))
        .child(pages::odds_bar(state))
        .child(actions::actions(state));
    let notice = move || state.now().notice.clone();
    let notice =
        keyed(notice, move || notice().map_or_else(fragment, |notice| paragraph(state, "notice", &notice)));
    div("roller")
        .attr("lang", state.words().language)
        .live("data-theme", move || state.now().settings.theme.into())
        .on("keydown", close_on_escape)
        .child(battle)
        .child(keyed(page, move || page().map_or_else(fragment, |page| pages::page(state, page))))
        .child(div("notices").attr("role", "alert").child(notice))
        .child(div("unseen").attr("role", "status").child(live_text(move || result::announcement(state))))
}

fn top(state: State) -> View {
    let name = move || state.words().text(state.now().game().name());
    let variant =
        move || state.now().game().variant().map(|variant| state.words().text(variant)).unwrap_or_default();
    let warning = move || if state.now().is_unsaved { state.say("ui.not-saving") } else { String::new() };
    let picker = button("title")
        .attr("title", &state.say("ui.change-game"))
        .on_click(move || state.open(Screen::Games))
        .child(span("title-name").child(live_text(name)).child(icon("down")))
        .child(span("title-variant").child(live_text(variant)));
    div("top")
        .child(el("h1", "").child(picker))
        .child(icon_button("book", &state.say("ui.rules")).on_click(move || state.open(Screen::Rules)))
        .child(icon_button("menu", &state.say("ui.menu")).on_click(move || state.open(Screen::Menu)))
        .child(el("p", "unsaved").attr("role", "alert").child(live_text(warning)))
}
