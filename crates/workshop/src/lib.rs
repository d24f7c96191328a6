//! The workshop, a page of its own: making games, comparing them, and holding them against history.
//!
//! Its components only draw. What they show and change is a [`Workspace`], which they reach through
//! `use_workshop`. It shares the roller's storage, messages and controls.

#![allow(unreachable_pub, reason = "`#[component]` makes its items `pub`")]
#![allow(clippy::needless_pass_by_value, reason = "a component owns its props")]

mod compare;
mod controls;
mod editor;
mod frame;
mod handle;
mod history;
mod image;
mod library;
mod listeners;
mod publish;
mod solve;
mod stickers;
mod words;

use std::rc::Rc;

use futures::future::{LocalBoxFuture, join};
use leptos::prelude::*;
pub use splatter_design::history::{WorkbookReader, read_workbook};
pub use splatter_design::publish::{Archiver, archive};
use splatter_design::{Stored, Workspace};
use splatter_i18n::{Part, t};
use splatter_logbook::{LoadError, Settings, Store};
use splatter_session::{Config, Environment};
use splatter_ui::browser::{Browser, reader_languages, translator};
use splatter_ui::controls::FORM_STYLES;
use splatter_ui::{Assets, Download, Host};
use wasm_bindgen::JsValue;
use web_sys::HtmlElement;

use crate::frame::Frame;
use crate::handle::Workshop;

const STYLES: &str = include_str!(concat!(env!("OUT_DIR"), "/workshop.css"));

/// What the workshop downloads only when it is wanted.
#[derive(Clone, Copy)]
pub struct WorkshopParts {
    /// Downloads [`read_workbook`].
    pub workbook_reader: fn() -> Download<WorkbookReader>,
    /// Downloads [`archive`].
    pub archiver: fn() -> Download<Archiver>,
}

/// Draws the workshop in the shadow root of `element`, for the life of the page.
pub fn open(
    element: HtmlElement,
    host: Host,
    parts: WorkshopParts,
) -> LocalBoxFuture<'static, Result<(), JsValue>> {
    Box::pin(mount(element, host, parts))
}

async fn mount(element: HtmlElement, host: Host, parts: WorkshopParts) -> Result<(), JsValue> {
    let config = Config {
        locales: host.locales(),
        languages: reader_languages(),
        widget: None,
    };
    let assets = Assets::new(
        host.loader.clone(),
        config.locale(&Settings::default()),
        false,
    )?;
    let store = match host.storage.clone() {
        Some(storage) => Store::new(storage, Rc::new(assets.clone())),
        None => Store::temporary(Rc::new(assets.clone())),
    };

    let not_loaded =
        |LoadError| JsValue::from(js_sys::Error::new("the workshop could not be downloaded"));
    let settings = store.settings().await.unwrap_or_default();
    let locale = assets.load_locale_or_default(config.locale(&settings));
    let t = translator(locale.await.map_err(not_loaded)?);
    let (games, messages) = join(
        assets.load_all_games(),
        assets.load_messages(Part::Workshop),
    )
    .await;
    games.and(messages).map_err(not_loaded)?;

    let mut workspace = Workspace::default();
    let ticket = workspace.begin_read();
    workspace.follow(ticket, Stored::load(&store, Browser.now()).await);
    workspace.navigate(listeners::address());

    document().set_title(&format!(
        "{} · {}",
        t!(t, "ui.workshop"),
        host.site
            .name
            .clone()
            .unwrap_or_else(|| t!(t, "ui.product"))
    ));
    if let Some(html) = document().document_element() {
        html.set_attribute("lang", t.locale().tag)?;
    }
    assets.add_styles(FORM_STYLES);
    assets.add_styles(STYLES);
    let app = move || {
        let workshop = Workshop::provide(workspace, store, host, t, parts);
        listeners::listen(workshop);
        view! { <Frame /> }
    };
    leptos::mount::mount_to(assets.attach(&element)?, app).forget();
    Ok(())
}
