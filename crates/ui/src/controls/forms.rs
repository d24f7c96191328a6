//! Controls that the pages and the workshop have, and the first roll does not.

use leptos::prelude::*;
use splatter_core::Phrase;
use web_sys::{File, HtmlInputElement};

use crate::context::use_translator;

/// The styles of these controls, and of the components in [`game`](crate::game).
pub const FORM_STYLES: &str = include_str!(concat!(env!("OUT_DIR"), "/forms.css"));

/// What a [`FilePicker`] for JSON accepts.
pub const JSON_FILES: &str = ".json,.txt,application/json";

/// A labelled line of text, which is passed to `on_input` at every keystroke.
#[component]
pub fn TextBox(
    label: String,
    /// The text that it starts with.
    value: String,
    #[prop(optional)] placeholder: String,
    max_length: usize,
    #[prop(into)] on_input: Callback<String>,
) -> impl IntoView {
    view! {
        <label class="text-box">
            <span>{label}</span>
            <input
                type="text"
                autocomplete="off"
                maxlength=max_length.to_string()
                placeholder=placeholder
                value=value
                on:input=move |event| on_input.run(event_target_value(&event))
            />
        </label>
    }
}

/// A paragraph that is read out when it changes.
#[component]
pub fn Status(#[prop(into)] message: Signal<Option<Phrase>>) -> impl IntoView {
    let t = use_translator();
    let text = Memo::new(move |_| {
        message
            .get()
            .map(|message| t.format(&message))
            .unwrap_or_default()
    });
    view! { <p class="status" role="status">{text}</p> }
}

/// A button that asks for a file of the kinds in `accept`.
#[component]
pub fn FilePicker(
    label: String,
    accept: &'static str,
    on_pick: impl Fn(File) + 'static,
) -> impl IntoView {
    let pick = move |event| {
        let input = event_target::<HtmlInputElement>(&event);
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            on_pick(file);
        }
        // Otherwise picking the same file again would fire no `change` event.
        input.set_value("");
    };
    view! {
        <label class="chip picker">
            {label}
            <input class="unseen" type="file" accept=accept on:change=pick />
        </label>
    }
}
