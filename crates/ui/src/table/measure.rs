//! Where elements are, in the pixels of a canvas that covers them.

use leptos::html::Div;
use leptos::prelude::*;
use splatter_motion::{Area, Vec2, vec2};
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::{Element, HtmlElement, ResizeObserver};

use crate::controls::after_render;

/// Measures from one element's top left corner, as if no ancestor were scaled or turned round.
pub(super) struct Ruler {
    on_screen: Area,
    pub(super) size: Vec2,
    is_turned: bool,
}

fn on_screen(element: &Element) -> Area {
    let rect = element.get_bounding_client_rect();
    Area {
        corner: vec2(rect.x() as f32, rect.y() as f32),
        size: vec2(rect.width() as f32, rect.height() as f32),
    }
}

impl Ruler {
    /// None for an element that is not showing.
    pub(super) fn new(element: &HtmlElement) -> Option<Ruler> {
        let size = vec2(
            element.offset_width() as f32,
            element.offset_height() as f32,
        );
        (size.min_element() > 0.0).then(|| Ruler {
            on_screen: on_screen(element),
            size,
            is_turned: matches!(element.closest("[data-seat=far]"), Ok(Some(_))),
        })
    }

    pub(super) fn area(&self, element: &Element) -> Area {
        let area = on_screen(element);
        let scale = self.size / self.on_screen.size.max(Vec2::ONE);
        let size = area.size * scale;
        let corner = (area.corner - self.on_screen.corner) * scale;
        Area {
            corner: if self.is_turned {
                self.size - corner - size
            } else {
                corner
            },
            size,
        }
    }
}

/// An observer, for as long as its component lasts.
struct Observer(
    ResizeObserver,
    #[expect(dead_code, reason = "the observer calls it")] Closure<dyn Fn()>,
);

impl Drop for Observer {
    fn drop(&mut self) {
        self.0.disconnect();
    }
}

/// Calls `then` once an element has been laid out, before it is painted, and again whenever its size changes.
pub(crate) fn on_resize(node: NodeRef<Div>, then: impl Fn() + 'static) {
    let then = Closure::<dyn Fn()>::new(then);
    let Ok(observer) = ResizeObserver::new(then.as_ref().unchecked_ref()) else {
        return;
    };
    let observer = StoredValue::new_local(Observer(observer, then));
    after_render(move || {
        if let Some(element) = node.try_get_untracked().flatten() {
            observer.try_with_value(|observer| observer.0.observe(&element));
        }
    });
}
