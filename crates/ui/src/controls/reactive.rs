//! Small additions to Leptos.

use leptos::prelude::*;
use leptos::tachys::reactive_graph::OwnedView;
use leptos::tachys::view::keyed::keyed;

/// Draws its children afresh whenever `key` changes.
///
/// Leptos would otherwise patch the old elements, and a ticked box or a running animation would carry over
/// into the new view. What the children read while they are being built is not followed.
#[component]
pub fn Keyed(#[prop(into)] key: Signal<u32>, children: ChildrenFn) -> impl IntoView {
    // An owner remembers each child that it has had until it is cleaned up, so `For` would grow with every
    // battle. Two owners take turns instead, and each is cleaned up after its view has gone.
    let parents = StoredValue::new([Owner::new(), Owner::new()]);
    let draw = move |_, _| {
        parents.write_value().reverse();
        let parent = parents.read_value()[0].clone();
        parent.cleanup();
        let owner = parent.child();
        let view = owner.with(|| untrack(&*children));
        (drop, OwnedView::new_with_owner(view, owner))
    };
    move || keyed([key.get()], |key| *key, draw.clone())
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
