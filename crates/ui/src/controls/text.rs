use leptos::prelude::*;

use crate::art::RichText;

/// A paragraph, whose shapes are drawn.
#[component]
pub fn Paragraph(text: String, #[prop(optional)] class: &'static str) -> impl IntoView {
    view! { <p class=class><RichText text /></p> }
}

/// The passing message, unless it is empty.
#[component]
pub fn Notices(#[prop(into)] text: Signal<String>) -> impl IntoView {
    let notice = move || {
        let text = text.get();
        (!text.is_empty())
            .then(|| view! { <Paragraph class="notice" text /> })
            .into_any()
    };
    view! { <div class="notices" role="alert">{notice}</div> }
}
