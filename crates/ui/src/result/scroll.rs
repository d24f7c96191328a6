//! A battle in turns can outgrow the screen, so its trays scroll to whatever has just come into play.

use leptos::html::Div;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use crate::controls::after_render;
use crate::runtime::use_session;

/// The element that scrolls, for the components inside it.
#[derive(Clone, Copy)]
pub(super) struct Scroller(pub(super) NodeRef<Div>);

/// The edge of an element to bring into view.
#[derive(Clone, Copy)]
pub(crate) enum Edge {
    Top,
    /// With so many pixels to spare under it.
    Bottom(i32),
}

/// Scrolls to an element whenever it `is_due` while the result is in view.
pub(crate) fn scroll_to_when(
    is_due: Memo<bool>,
    edge: Edge,
    element: impl Fn() -> Option<HtmlElement> + Copy + 'static,
) {
    let Some(Scroller(scroller)) = use_context() else {
        return;
    };
    let scroll = move || {
        if let (Some(scroller), Some(element)) = (scroller.try_get_untracked().flatten(), element())
        {
            scroller.set_scroll_top(scroll_top(&scroller, &element, edge));
        }
    };
    when_in_view(is_due, Box::new(move || after_render(scroll)));
}

fn when_in_view(is_due: Memo<bool>, then: Box<dyn Fn()>) {
    let is_in_view =
        use_session().select(|session| session.is_showing_result() && session.page().is_none());
    Effect::new(move || {
        if is_due.get() && is_in_view.get() {
            then();
        }
    });
}

/// It goes by offsets, since a rectangle is upside down in a half that is turned round.
fn scroll_top(scroller: &HtmlElement, element: &HtmlElement, edge: Edge) -> i32 {
    let holder = element
        .offset_parent()
        .filter(|holder| holder != &**scroller);
    let top = element.offset_top()
        + holder.map_or(0, |holder| {
            holder.unchecked_into::<HtmlElement>().offset_top()
        });
    match edge {
        Edge::Top => top,
        Edge::Bottom(spare) => top + element.offset_height() + spare - scroller.client_height(),
    }
}
