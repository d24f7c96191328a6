//! Buttons, switches and choices.

use leptos::prelude::*;

use super::reactive::aria;
use crate::art::{Icon, RichText};

/// A small button with a label.
#[component]
pub fn Chip(label: String, #[prop(into)] on_press: Callback<()>) -> impl IntoView {
    view! { <button type="button" class="chip" on:click=move |_| on_press.run(())>{label}</button> }
}

/// A button that shows only an icon.
#[component]
pub fn IconButton(
    icon: &'static str,
    label: String,
    #[prop(into)] on_press: Callback<()>,
    /// Hides it, but keeps its room.
    #[prop(optional, into)]
    is_waiting: Signal<bool>,
) -> impl IntoView {
    view! {
        <button type="button" class="icon-button" aria-label=label data-waiting=is_waiting on:click=move |_| on_press.run(())>
            <Icon name=icon />
        </button>
    }
}

/// A line that leads to another screen.
#[component]
pub fn LinkButton(
    #[prop(into)] label: Signal<String>,
    #[prop(into)] on_press: Callback<()>,
    #[prop(default = "link")] class: &'static str,
    #[prop(optional, into)] hidden: Signal<bool>,
) -> impl IntoView {
    view! {
        <button type="button" class=class hidden=hidden on:click=move |_| on_press.run(())>
            <span>{label}</span>
            <Icon name="on" />
        </button>
    }
}

/// A switch. `on_toggle` is given the position that it is asked to take.
#[component]
pub fn Switch(
    /// Its name for a screen reader.
    label: String,
    /// Text that stands beside it, as part of its target.
    #[prop(optional_no_strip)]
    beside: Option<String>,
    #[prop(into)] is_on: Signal<bool>,
    #[prop(optional, into)] is_disabled: Signal<bool>,
    #[prop(into)] on_toggle: Callback<bool>,
) -> impl IntoView {
    view! {
        <button
            type="button"
            class="switch"
            role="switch"
            aria-label=label
            aria-checked=aria(is_on)
            aria-disabled=aria(is_disabled)
            on:click=move |_| on_toggle.run(!is_on.get_untracked())
        >
            {beside.map(|text| view! { <span class="beside"><RichText text /></span> }.into_any())}
            <span class="toggle"><Icon name="check" /></span>
        </button>
    }
}

/// Buttons side by side, of which the one at the index `chosen` is pressed.
#[component]
pub fn Segments(
    label: String,
    options: Vec<String>,
    #[prop(into)] chosen: Signal<usize>,
    #[prop(into)] on_choose: Callback<usize>,
) -> impl IntoView {
    let buttons = options.into_iter().enumerate().map(|(index, text)| {
        let is_pressed = Signal::derive(move || chosen.get() == index);
        view! {
            <button type="button" aria-pressed=aria(is_pressed) on:click=move |_| on_choose.run(index)>
                <RichText text />
            </button>
        }
        .into_any()
    });
    view! { <div class="segments" role="group" aria-label=label>{buttons.collect_view()}</div> }
}

/// A drop-down list, of which the option at the index `chosen` is selected.
#[component]
pub fn Select(
    label: String,
    options: Vec<String>,
    #[prop(into)] chosen: Signal<usize>,
    #[prop(into)] on_choose: Callback<usize>,
    /// Whether the first option means that nothing is chosen, and so is shown faintly.
    #[prop(optional)]
    starts_with_none: bool,
) -> impl IntoView {
    let texts = options.clone();
    let text = move || texts.get(chosen.get()).cloned();
    let options = options.into_iter().enumerate().map(|(index, text)| {
        let is_selected = Signal::derive(move || chosen.get() == index);
        view! { <option value=index.to_string() prop:selected=is_selected>{text}</option> }
            .into_any()
    });
    view! {
        <div class="select" data-zero=Signal::derive(move || starts_with_none && chosen.get() == 0)>
            <span aria-hidden="true">{text}</span>
            <select
                aria-label=label
                on:change=move |event| on_choose.run(event_target_value(&event).parse().unwrap_or(0))
            >
                {options.collect_view()}
            </select>
            <Icon name="down" />
        </div>
    }
}
