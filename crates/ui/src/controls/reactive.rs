//! Small additions to Leptos.

use leptos::prelude::*;

/// Draws its children afresh whenever `key` changes.
///
/// Leptos would otherwise patch the old elements, and a ticked box or a running animation would carry over
/// into the new view. What the children read while they are being built is not followed.
#[component]
pub fn Keyed(#[prop(into)] key: Signal<u32>, children: ChildrenFn) -> impl IntoView {
    view! { <For each=move || [key.get()] key=|key| *key children=move |_| untrack(&*children) /> }
}

/// The value of an ARIA state, which is always there, and says `true` or `false`.
pub fn aria(state: impl Into<Signal<bool>>) -> Memo<&'static str> {
    fn spell(state: Signal<bool>) -> Memo<&'static str> {
        Memo::new(move |_| if state.get() { "true" } else { "false" })
    }
    spell(state.into())
}

/// Calls `then` once the DOM has caught up with the signals. Its component may be gone by then.
pub fn after_render(then: impl FnOnce() + 'static) {
    queue_microtask(then);
}
