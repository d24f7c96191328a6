//! The app: the roller, given IndexedDB, the address bar and the device.

mod database;
mod device;
mod history;
mod parts;
mod script;
mod shake;
mod sound;

use std::rc::Rc;

use splatter_ui::{Blocked, Host, Storage};
use wasm_bindgen::prelude::*;
use web_sys::HtmlElement;

use crate::database::Database;
use crate::device::{Installer, Phone};
use crate::history::History;
use crate::script::listen;

/// Draws the app in `element`, for the life of the page. `installer` comes from `installer.js`.
#[wasm_bindgen]
pub async fn start(element: HtmlElement, installer: Installer) -> Result<(), JsValue> {
    let window = web_sys::window().ok_or("there is no window")?;
    let storage: Rc<dyn Storage> = match Database::open(&window).await {
        Ok(database) => Rc::new(database),
        Err(_) => Rc::new(Blocked),
    };
    let (history, phone) = (
        Rc::new(History::new(&window)?),
        Rc::new(Phone::new(&window, installer)),
    );
    let host = Host {
        storage: Some(storage),

        extras: Some(parts::extras),
        french: Some(parts::french),
        languages: splatter_ui::reader_languages(),
        address: history.address(),
        build: option_env!("SPLATTER_BUILD").unwrap_or_default(),
        ..Host::default()
    };
    // `workshop.html` is the same page under another name, and some hosts drop the ending.
    if host
        .address
        .rsplit('/')
        .next()
        .is_some_and(|page| page.starts_with("workshop"))
    {
        let open = parts::workshop()
            .await
            .ok_or("the workshop could not be fetched")?;
        return open(
            element,
            Host {
                needs_extras: true,
                ..host
            },
        )
        .await;
    }
    let host = Host {
        navigation: Some(history.clone()),
        device: Some(phone.clone()),
        annex: Some(parts::annex),
        place: history.place(),
        ..host
    };
    let roller = Rc::new(splatter_ui::mount(&element, host).await?);
    phone.serve(&roller);

    let (own, for_links) = (history.clone(), roller.clone());
    let open_link = move || {
        own.take_fragment()
            .into_iter()
            .for_each(|fragment| for_links.open_link(&fragment))
    };
    open_link();
    listen(&window, "hashchange", Box::new(move |_| open_link()));
    history.follow(&window, move |place| roller.go_to(place));
    Ok(())
}
