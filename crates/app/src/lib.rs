//! The app: the roller, given IndexedDB and the browser's history.

mod database;
mod history;

use std::rc::Rc;

use splatter_ui::{Host, Roller};
use wasm_bindgen::prelude::*;
use web_sys::HtmlElement;

use crate::database::Database;
use crate::history::History;

/// Draws the app in `element`, for the life of the page.
#[wasm_bindgen]
pub async fn start(element: HtmlElement) -> Result<(), JsValue> {
    let window = web_sys::window().ok_or("there is no window")?;
    let (database, stored) = Database::open(&window).await;
    let history = Rc::new(History::new(&window)?);
    let host = Host {
        storage: Some(Rc::new(database)),
        stored,
        place: history.place(),
        navigation: Some(history.clone()),
        ..Host::default()
    };
    let roller: Roller = splatter_ui::mount(&element, host)?;
    history.follow(&window, move |place| roller.go_to(place))
}
