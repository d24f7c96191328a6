//! Controls that several of the workshop's screens have.

use leptos::ev;
use leptos::prelude::*;
use splatter_core::{Die, Face, Game};
use splatter_design::{Number, Route, numbered, title};
use splatter_i18n::t;
use splatter_session::NumberRange;
use splatter_ui::art::DieFace;
use splatter_ui::controls::{Paragraph, Select, Stepper};
use splatter_ui::use_translator;
use web_sys::File;

use crate::handle::use_workshop;

/// A control under its label.
#[component]
pub(crate) fn Labelled(label: String, children: Children) -> impl IntoView {
    view! { <label class="text-box"><span>{label}</span>{children()}</label> }
}

/// A labelled drop-down list whose options may change.
#[component]
pub(crate) fn Dropdown(
    label: String,
    #[prop(into)] options: Signal<Vec<String>>,
    #[prop(into)] chosen: Signal<usize>,
    #[prop(into)] on_choose: Callback<usize>,
) -> impl IntoView {
    let name = label.clone();
    view! {
        <Labelled label>
            <For each=move || [options.get()] key=Vec::clone let:options>
                <Select label=name.clone() options chosen on_choose />
            </For>
        </Labelled>
    }
}

/// A choice among games, each with its name in a [`Route`].
#[component]
pub(crate) fn GameDropdown(
    #[prop(into)] games: Signal<Vec<(String, Game)>>,
    #[prop(into)] chosen: Signal<Option<Game>>,
    #[prop(into)] on_choose: Callback<(String, Game)>,
) -> impl IntoView {
    let words = use_workshop().words;
    let t = use_translator();
    let options = Memo::new(move |_| {
        let games = games.read();
        numbered(games.iter().map(|(_, game)| title(game, &words)))
    });
    let index = Signal::derive(move || {
        let games = games.read();
        let chosen = chosen.get()?;
        let same_version = games.iter().position(|(_, game)| *game == chosen);
        same_version.or_else(|| games.iter().position(|(_, game)| game.id() == chosen.id()))
    });
    let choose = move |index: usize| {
        if let Some(game) = games.get_untracked().into_iter().nth(index) {
            on_choose.run(game);
        }
    };
    view! {
        <Dropdown
            label=t!(t, "ws.game")
            options
            chosen=Signal::derive(move || index.get().unwrap_or(0))
            on_choose=choose
        />
    }
}

/// A whole number with its label beside it. It is hidden while there is no number.
#[component]
pub(crate) fn Counter(
    label: String,
    #[prop(into)] number: Signal<Option<Number>>,
    #[prop(into)] on_change: Callback<i32>,
) -> impl IntoView {
    let range = Signal::derive(move || {
        let range = number.get().map(|Number { value, min, max }| NumberRange {
            value,
            min,
            max,
            is_decimal: false,
        });
        range.unwrap_or_default()
    });
    view! {
        <div class="counter" hidden=move || number.get().is_none()>
            <span>{label.clone()}</span>
            <Stepper label range on_change />
        </div>
    }
}

/// A link to another screen that looks like a chip.
#[component]
pub(crate) fn ChipLink(label: String, to: Route) -> impl IntoView {
    view! { <a class="chip" href=to.href()>{label}</a> }
}

/// One of a die's faces.
#[component]
pub(crate) fn FlatFace(die: Die, face: Face) -> impl IntoView {
    let index = die.faces().iter().position(|known| *known == face);
    index.map(|index| view! { <DieFace die index /> })
}

/// Stands in for figures that are being worked out.
#[component]
pub(crate) fn Working() -> impl IntoView {
    view! { <Paragraph class="advice" text=t!(use_translator(), "ui.working") /> }
}

/// Stands in for figures that would take too long.
#[component]
pub(crate) fn TooCostly() -> impl IntoView {
    view! { <Paragraph class="advice" text=t!(use_translator(), "ui.too-costly") /> }
}

/// Takes a file that is dropped anywhere on the page, for as long as the component lives.
pub(crate) fn accept_dropped_files(on_drop: impl Fn(File) + 'static) {
    let drag = window_event_listener(ev::dragover, |event| event.prevent_default());
    let drop = window_event_listener(ev::drop, move |event| {
        event.prevent_default();
        let files = event.data_transfer().and_then(|dropped| dropped.files());
        if let Some(file) = files.and_then(|files| files.get(0)) {
            on_drop(file);
        }
    });
    on_cleanup(move || {
        drag.remove();
        drop.remove();
    });
}
