//! The buttons under the thumb.

use leptos::ev::KeyboardEvent;
use leptos::html;
use leptos::prelude::*;
use splatter_session::{Button, Event};

use crate::context::use_translator;
use crate::controls::aria;
use crate::runtime::use_session;

/// A label of more bytes than this is set in a smaller size.
const LONG_LABEL: usize = 16;

/// The two lesser buttons and the main one.
#[component]
pub fn ActionBar(
    #[prop(optional)] main_button: NodeRef<html::Button>,
    #[prop(optional, into)] hidden: Signal<bool>,
) -> impl IntoView {
    view! {
        <div class="actions" hidden=hidden>
            <ActionButton button=Button::First class="side-button" />
            <ActionButton button=Button::Second class="side-button" />
            <ActionButton button=Button::Main class="main-button" node_ref=main_button />
        </div>
    }
}

#[component]
fn ActionButton(
    button: Button,
    class: &'static str,
    #[prop(optional)] node_ref: NodeRef<html::Button>,
) -> impl IntoView {
    let session = use_session();
    let t = use_translator();
    let label = session.select(move |session| {
        session
            .label(button)
            .map(|label| t.format(&label))
            .unwrap_or_default()
    });
    let is_disabled =
        session.select(move |session| session.must_wait(button) || session.lacks_forces(button));
    // A held Enter repeats, and would run on through the result.
    let ignore_held_enter = |event: KeyboardEvent| {
        if event.repeat() && event.key() == "Enter" {
            event.prevent_default();
        }
    };
    view! {
        <button
            node_ref=node_ref
            type="button"
            class=class
            part=class
            hidden=session.select(move |session| session.action(button).is_none())
            data-long=Memo::new(move |_| label.read().len() > LONG_LABEL)
            data-dull=session.select(move |session| session.lacks_forces(button))
            aria-disabled=aria(is_disabled)
            on:click=move |_| session.send(Event::Press(button))
            on:keydown=ignore_held_enter
        >
            {label}
        </button>
    }
}
