//! The whole roller: the title, the battle's two panes, the buttons, and any page over them.

use leptos::html::Div;
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, ShadowRoot};

use crate::controls::{block, icon_button, live, paragraph, span};
use crate::prelude::*;
use crate::state::forecast;
use crate::{actions, muster, pages, result};

pub(crate) fn frame(state: State) -> AnyView {
    let signals = state.signals();
    provide_context(forecast(state));
    let page = Memo::new(move |_| state.page());
    let on_result = Memo::new(move |_| state.is_showing_result());
    let root = NodeRef::<Div>::new();
    keep_focus(root, page);
    let notice = move || signals.notice.get().map(|notice| paragraph(state, "notice", &state.tell(&notice))).into_any();
    let close_on_escape = move |event: leptos::ev::KeyboardEvent| {
        if event.key() == "Escape" && page.get().is_some() {
            state.back();
        }
    };
    view! {
        <div
            class="roller"
            node_ref=root
            lang=state.words().language
            data-theme=move || signals.settings.read().theme
            on:keydown=close_on_escape
        >
            <div class="battle" hidden=move || page.get().is_some() data-result=move || on_result.get()>
                {title(state)}
                {muster::muster(state)}
                {result::result(state)}
                {pages::odds_bar(state)}
                {actions::actions(state)}
            </div>
            {live(move || page.get().map(|page| pages::page(state, page)).into_any())}
            <div class="notices" role="alert">{live(notice)}</div>
            <div class="unseen" role="status">{result::announcement(state)}</div>
        </div>
    }
    .into_any()
}

fn title(state: State) -> AnyView {
    let names = move || {
        let (game, words) = (state.signals().game.get(), state.words());
        let name = span("title-name", vec![words.text(game.name()).into_any(), icon("down")].into_any());
        let variant = span("title-variant", game.variant().map(|variant| words.text(variant)).into_any());
        vec![name, variant].into_any()
    };
    let picker = view! {
        <h1>
            <button type="button" class="title" title=state.say("ui.games") on:click=move |_| state.open(Screen::Games)>
                {live(names)}
            </button>
        </h1>
    };
    block(
        "top",
        vec![
            picker.into_any(),
            icon_button("book", state.say("ui.rules"), move || state.open(Screen::Rules)),
            icon_button("menu", state.say("ui.menu"), move || state.open(Screen::Menu)),
        ],
    )
}

/// Moves the focus to a page's heading when it opens, and back to what opened it when the last one closes.
fn keep_focus(root: NodeRef<Div>, page: Memo<Option<Screen>>) {
    let opener = StoredValue::new_local(None::<HtmlElement>);
    Effect::new(move |before: Option<Option<Screen>>| {
        let now = page.get();
        let Some(root) = root.get_untracked().filter(|_| before.is_some_and(|before| before != now)) else { return now };
        if before == Some(None) {
            let focused = root.get_root_node().unchecked_into::<ShadowRoot>().active_element();
            opener.set_value(focused.map(JsCast::unchecked_into));
        }
        let opener = opener.get_value();
        // By the next frame the page has been drawn.
        request_animation_frame(move || {
            let find = |selector| root.query_selector(selector).ok().flatten().map(JsCast::unchecked_into::<HtmlElement>);
            let back_to = || opener.filter(|opener| opener.offset_parent().is_some()).or_else(|| find(".main-button"));
            if let Some(target) = find(".page h1").or_else(back_to) {
                let _ = target.focus();
            }
        });
        now
    });
}
