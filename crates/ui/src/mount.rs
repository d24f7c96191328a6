use std::any::Any;

use leptos::prelude::*;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{CssStyleSheet, HtmlElement, ShadowRoot, ShadowRootInit, ShadowRootMode};

use crate::host::{Host, Installation};
use crate::state::{Outfit, Screen, State};

const STYLES: &str = include_str!(concat!(env!("OUT_DIR"), "/roller.css"));

/// A mounted roller. Dropping it takes the roller down.
pub struct Roller {
    state: State,
    root: HtmlElement,
    _view: Box<dyn Any>,
    owner: Owner,
}

/// Draws a roller in the shadow root of `element`, once it has read its storage and has its words.
pub async fn mount(element: &HtmlElement, mut host: Host) -> Result<Roller, JsValue> {
    let outfit = Outfit::gather(&mut host).await.ok_or("the games could not be fetched")?;
    let shadow = match element.shadow_root() {
        Some(shadow) => shadow,
        None => element.attach_shadow(&ShadowRootInit::new(ShadowRootMode::Open))?,
    };
    let root: HtmlElement = document().create_element("div")?.unchecked_into();
    root.set_class_name("box");
    root.set_inner_html(include_str!("../../../www/art.svg"));
    shadow.set_adopted_style_sheets(&js_sys::Array::new());
    shadow.append_child(&root)?;
    adopt(&root, STYLES)?;

    let owner = Owner::new();
    let (state, view) = owner.with(|| {
        let state = State::new(host, outfit, root.clone());
        (state, leptos::mount::mount_to(root.clone(), move || crate::frame::frame(state).finish()))
    });
    Ok(Roller { state, root, _view: Box::new(view), owner })
}

/// Styles the shadow root that holds `root`. A constructed sheet is the one way that a strict CSP allows.
pub(crate) fn adopt(root: &HtmlElement, styles: &str) -> Result<(), JsValue> {
    let (sheet, shadow) = (CssStyleSheet::new()?, root.get_root_node().unchecked_into::<ShadowRoot>());
    sheet.replace_sync(styles)?;
    let sheets = js_sys::Array::from(&shadow.adopted_style_sheets());
    sheets.push(&sheet);
    shadow.set_adopted_style_sheets(&sheets);
    Ok(())
}

impl Roller {
    /// Shows the screen at a place that was given to [`Navigation::push`](crate::Navigation::push).
    /// The empty place is the muster.
    pub fn go_to(&self, place: &str) {
        self.state.restore(place);
    }

    /// Opens a link, given its fragment.
    pub fn open_link(&self, fragment: &str) {
        let (state, fragment) = (self.state, String::from(fragment));
        // The page holds on to the link, and says so if the annex cannot be had.
        state.open_on(Screen::Link, &fragment);
        state.fetch_annex(Box::new(move |annex| (annex.open_link)(state, &fragment)));
    }

    /// Rolls, if the muster is showing and ready.
    pub fn shake(&self) {
        crate::actions::shake(self.state);
    }

    /// Tells the roller how the app now stands on this device.
    pub fn set_installation(&self, installation: Installation) {
        self.state.update(&|model| model.installation = installation);
    }
}

impl Drop for Roller {
    fn drop(&mut self) {
        // Removal blurs a focused input, whose handler must still find its signals.
        self.root.remove();
        self.owner.cleanup();
    }
}
