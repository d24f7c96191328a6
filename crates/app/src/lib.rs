//! The app: the roller, given IndexedDB, the address bar and the device.

mod database;
mod device;
mod script;
mod shake;
mod site;
mod sound;
mod tab;
mod value;

use std::rc::Rc;

use futures::FutureExt;
use futures::future::LocalBoxFuture;
use splatter_i18n::msg;
use splatter_loader::{Parts, part};
use splatter_logbook::Link;
use splatter_session::Event;
use splatter_ui::{Host, LinkReader, Pages, SessionHandle};
use splatter_workshop::{Archiver, WorkbookReader, WorkshopParts};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{future_to_promise, spawn_local};
use web_sys::{HtmlElement, Window};

use crate::database::Database;
use crate::device::{Installer, Phone};
use crate::script::listen;
use crate::tab::BrowserTab;

type OpenWorkshop =
    fn(HtmlElement, Host, WorkshopParts) -> LocalBoxFuture<'static, Result<(), JsValue>>;

part!(app_pages in pages: Pages = splatter_pages::for_app());
part!(link_reader in links: LinkReader = |store, text| Box::pin(splatter_session::read_link(store, text)));
part!(workshop_opener in workshop: OpenWorkshop = splatter_workshop::open);
part!(workbook_reader in xlsx: WorkbookReader = splatter_workshop::read_workbook);
part!(archiver in zip: Archiver = splatter_workshop::archive);

/// Draws the app in `element`, for the life of the page. `installer` comes from `installer.js`, and `files` from
/// `site.js`. The roller gives a function that is told of newer files, and promises whether they can be used.
#[wasm_bindgen]
pub async fn start(
    element: HtmlElement,
    installer: Installer,
    files: JsValue,
) -> Result<JsValue, JsValue> {
    let window = web_sys::window().ok_or("there is no window")?;
    let loader = Rc::new(Parts {
        pages: app_pages,
        link_reader: Some(link_reader),
    });
    let (site, games) = site::read(&files, &*loader)
        .await
        .map_err(|error| site::to_js(&error))?;
    site::apply_branding(&window.document().ok_or("there is no document")?, &site)?;
    let tab = Rc::new(BrowserTab::new(&window, site.storage_name())?);
    let phone = Rc::new(Phone::new(&window, installer));
    let database = Rc::new(Database::new(&window, site.storage_name()));
    let host = Host {
        loader: loader.clone(),
        storage: Some(database.clone()),
        tab: Some(tab.clone()),
        device: Some(phone.clone()),
        address: tab.address(),
        build: option_env!("SPLATTER_BUILD").unwrap_or_default(),
        widget: None,
        site: Rc::new(site),
        games,
    };

    // `workshop.html` is the same page under another name, and some hosts drop the ending.
    let page = host.address.rsplit('/').next().unwrap_or_default();
    if page.starts_with("workshop") && host.site.has_workshop {
        let open = workshop_opener()
            .await
            .map_err(|_| "the workshop could not be fetched")?;
        open(
            element,
            host,
            WorkshopParts {
                workbook_reader,
                archiver,
            },
        )
        .await?;
        return Ok(JsValue::UNDEFINED);
    }

    if Link::is_in(&window.location().hash()?) {
        // It downloads while the roller is drawn. If that fails, opening the link tries again.
        spawn_local(link_reader().map(drop));
    }
    let roller = splatter_ui::mount(&element, host).await?;
    let session = roller.session();
    // Dropping it would take it down.
    std::mem::forget(roller);
    phone.report_to(session);
    database.on_foreign_write(Box::new(move |_| session.send(Event::StoreChanged)));
    open_links(&window, &tab, session);
    tab.report_to(&window, session);

    let check = move |files: JsValue| {
        let loader = loader.clone();
        future_to_promise(async move {
            let error = site::read(&files, &*loader).await.err();
            if let Some(error) = &error {
                session.send(Event::Notify(msg!(
                    "ui.site-wrong",
                    cause = error.to_string()
                )));
            }
            Ok(error.is_none().into())
        })
    };
    Ok(Closure::<dyn Fn(JsValue) -> js_sys::Promise>::new(check).into_js_value())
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
