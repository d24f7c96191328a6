//! The app: the roller, given IndexedDB, the address bar and the device.

mod database;
mod device;
mod script;
mod shake;
mod sound;
mod tab;
mod value;

use std::rc::Rc;

use futures::future::LocalBoxFuture;
use splatter_loader::{Parts, part};
use splatter_logbook::Link;
use splatter_session::Event;
use splatter_ui::{Download, Host, LinkReader, Pages, SessionHandle};
use splatter_workshop::WorkbookReader;
use wasm_bindgen::prelude::*;
use web_sys::{HtmlElement, Window};

use crate::database::Database;
use crate::device::{Installer, Phone};
use crate::script::listen;
use crate::tab::BrowserTab;

type OpenWorkshop = fn(
    HtmlElement,
    Host,
    fn() -> Download<WorkbookReader>,
) -> LocalBoxFuture<'static, Result<(), JsValue>>;

part!(app_pages in pages: Pages = splatter_pages::for_app());
part!(link_reader in links: LinkReader = |store, text| Box::pin(splatter_session::read_link(store, text)));
part!(workshop_opener in workshop: OpenWorkshop = splatter_workshop::open);
part!(workbook_reader in xlsx: WorkbookReader = splatter_workshop::read_workbook);

/// Draws the app in `element`, for the life of the page. `installer` comes from `installer.js`.
#[wasm_bindgen]
pub async fn start(element: HtmlElement, installer: Installer) -> Result<(), JsValue> {
    let window = web_sys::window().ok_or("there is no window")?;
    let tab = Rc::new(BrowserTab::new(&window)?);
    let phone = Rc::new(Phone::new(&window, installer));
    let database = Rc::new(Database::new(&window));
    let host = Host {
        loader: Rc::new(Parts {
            pages: app_pages,
            link_reader: Some(link_reader),
        }),
        storage: Some(database.clone()),
        tab: Some(tab.clone()),
        device: Some(phone.clone()),
        address: tab.address(),
        build: option_env!("SPLATTER_BUILD").unwrap_or_default(),
        widget: None,
    };

    // `workshop.html` is the same page under another name, and some hosts drop the ending.
    let page = host.address.rsplit('/').next().unwrap_or_default();
    if page.starts_with("workshop") {
        let open = workshop_opener()
            .await
            .map_err(|_| "the workshop could not be fetched")?;
        return open(element, host, workbook_reader).await;
    }

    let roller = splatter_ui::mount(&element, host).await?;
    let session = roller.session();
    // Dropping it would take it down.
    std::mem::forget(roller);
    phone.report_to(session);
    database.on_foreign_write(Box::new(move |_| session.send(Event::StoreChanged)));
    open_links(&window, &tab, session);
    tab.report_to(&window, session);
    Ok(())
}

/// Opens the link in the address, and any that is put there later.
fn open_links(window: &Window, tab: &Rc<BrowserTab>, session: SessionHandle) {
    let tab = tab.clone();
    let open = move || {
        if let Some(fragment) = tab.take_fragment().filter(|text| Link::is_in(text)) {
            session.send(Event::OpenLink(fragment));
        }
    };
    open();
    listen(window, "hashchange", Box::new(move |_| open()));
}
