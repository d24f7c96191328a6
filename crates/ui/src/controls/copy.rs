//! Text that is there to be copied.

use leptos::ev::FocusEvent;
use leptos::prelude::*;
use splatter_i18n::msg;
use wasm_bindgen_futures::spawn_local;
use web_sys::HtmlTextAreaElement;

use super::buttons::Chip;
use crate::browser::{can_copy, copy};
use crate::context::use_notifier;

/// A button that copies `text`, where the browser has a clipboard.
#[component]
pub fn CopyButton(label: String, #[prop(into)] text: Signal<String>) -> impl IntoView {
    let notifier = use_notifier();
    let on_press = move |()| {
        let copying = copy(&text.read_untracked());
        spawn_local(async move {
            notifier.show(if copying.await {
                msg!("ui.copied")
            } else {
                msg!("ui.not-shared")
            });
        });
    };
    can_copy().then(|| view! { <Chip label on_press /> })
}

/// A box that selects all of its text when it takes the focus.
#[component]
pub fn CopyBox(label: String, #[prop(into)] text: Signal<String>, rows: u32) -> impl IntoView {
    let select_all = |event: FocusEvent| event_target::<HtmlTextAreaElement>(&event).select();
    view! {
        <label class="text-box">
            <span>{label}</span>
            <textarea
                readonly
                rows=rows.to_string()
                prop:value=text
                on:focus=select_all
            />
        </label>
    }
}
