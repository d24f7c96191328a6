//! The workshop, a page of its own: making games, comparing them, and holding them against history.

use futures::future::LocalBoxFuture;
use leptos::prelude::*;
use splatter_i18n::Locale;
use splatter_ui::{Assets, Host};
use wasm_bindgen::JsValue;
use web_sys::HtmlElement;

/// Draws the workshop in the shadow root of `element`, for the life of the page.
pub fn open(element: HtmlElement, host: Host) -> LocalBoxFuture<'static, Result<(), JsValue>> {
    Box::pin(async move {
        let root = Assets::new(host.loader, Locale::DEFAULT, false)?.attach(&element)?;
        leptos::mount::mount_to(root, || view! { <div class="roller workshop"></div> }).forget();
        Ok(())
    })
}
