use std::any::Any;

use leptos::prelude::*;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{CssStyleSheet, HtmlElement, ShadowRootInit, ShadowRootMode};

use crate::host::Host;
use crate::state::State;

const STYLES: &str = include_str!(concat!(env!("OUT_DIR"), "/roller.css"));

/// A mounted roller. Dropping it takes the roller down.
pub struct Roller {
    state: State,
    root: HtmlElement,
    _view: Box<dyn Any>,
    owner: Owner,
}

/// Draws a roller in the shadow root of `element`.
pub fn mount(element: &HtmlElement, host: Host) -> Result<Roller, JsValue> {
    let shadow = match element.shadow_root() {
        Some(shadow) => shadow,
        None => element.attach_shadow(&ShadowRootInit::new(ShadowRootMode::Open))?,
    };
    // A constructed sheet is the one way to style a shadow root that a strict CSP allows.
    let sheet = CssStyleSheet::new()?;
    sheet.replace_sync(STYLES)?;
    shadow.set_adopted_style_sheets(&js_sys::Array::of1(&sheet));

    let root: HtmlElement = document().create_element("div")?.unchecked_into();
    root.set_class_name("box");
    root.set_inner_html(include_str!("../../../www/art.svg"));
    shadow.append_child(&root)?;

    let owner = Owner::new();
    let (state, view) = owner.with(|| {
        let state = State::new(host, root.clone());
        (state, leptos::mount::mount_to(root.clone(), move || crate::frame::frame(state).finish()))
    });
    Ok(Roller { state, root, _view: Box::new(view), owner })
}

impl Roller {
    /// Shows the screen at a place that was given to [`Navigation::push`](crate::Navigation::push).
    /// The empty place is the muster.
    pub fn go_to(&self, place: &str) {
        self.state.restore(place);
    }
}

impl Drop for Roller {
    fn drop(&mut self) {
        // Removal blurs a focused input, whose handler must still find its signals.
        self.root.remove();
        self.owner.cleanup();
    }
}
