//! What the components and the session need from the browser.

mod files;
mod intl;
mod sharing;

use js_sys::{Date, Math, Promise};
use leptos::prelude::window;
use splatter_core::Seed;
use splatter_session::Environment;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::Element;

pub(crate) use self::files::dated_name;
pub use self::files::{FileKind, download, download_file, read_text};
pub use self::intl::{DateStyle, format_date, reader_languages, translator};
pub use self::sharing::{can_copy, can_share, can_share_file, copy, share, share_file};

/// The browser's clock and randomness.
pub struct Browser;

impl Environment for Browser {
    fn now(&self) -> f64 {
        Date::now()
    }

    fn seed(&self) -> Option<Seed> {
        let mut bytes = [0; 16];
        getrandom::fill(&mut bytes).ok()?;
        Some(Seed::from_bytes(bytes))
    }

    fn random(&self) -> u32 {
        (Math::random() * f64::from(u32::MAX)) as u32
    }

    fn prefers_reduced_motion(&self) -> bool {
        let query = window().match_media("(prefers-reduced-motion: reduce)");
        query.ok().flatten().is_some_and(|query| query.matches())
    }
}

/// The elements inside `parent` that match a selector.
pub(crate) fn select_all(parent: &Element, selector: &str) -> Vec<Element> {
    let Ok(list) = parent.query_selector_all(selector) else {
        return Vec::new();
    };
    let nodes = (0..list.length()).filter_map(|index| list.get(index));
    nodes.map(JsCast::unchecked_into).collect()
}

/// Lets the browser draw and take taps before going on.
pub async fn yield_to_browser() {
    sleep(0).await;
}

pub(crate) async fn sleep(milliseconds: i32) {
    let timeout = Promise::new(&mut |resolve, _| {
        let _ =
            window().set_timeout_with_callback_and_timeout_and_arguments_0(&resolve, milliseconds);
    });
    let _ = JsFuture::from(timeout).await;
}
