//! Starts a roller in an element.

use std::any::Any;
use std::rc::Rc;

use leptos::prelude::*;
use splatter_logbook::{LoadError, Settings, Store};
use splatter_session::{Bootstrap, Config, Event, Session};
use wasm_bindgen::JsValue;
use web_sys::HtmlElement;

use crate::browser::reader_languages;
use crate::context::{FieldErrors, Notifier, Surroundings};
use crate::frame::Frame;
use crate::runtime::{Assets, Host, SessionHandle};

/// A mounted roller. Dropping it takes the roller down.
pub struct Roller {
    session: SessionHandle,
    assets: Assets,
    owner: Owner,
    _view: Box<dyn Any>,
}

/// Draws a roller in the shadow root of `element`, once it has read its storage and has its game.
pub async fn mount(element: &HtmlElement, host: Host) -> Result<Roller, JsValue> {
    let config = Config {
        locales: host.locales(),
        languages: reader_languages(),
        widget: host.widget.as_ref().map(|widget| widget.config.clone()),
    };
    let is_widget = config.widget.is_some();
    let assets = Assets::new(
        host.loader.clone(),
        config.locale(&Settings::default()),
        is_widget,
    )?;
    let store = match host.storage.clone() {
        Some(storage) => Store::new(storage, Rc::new(assets.clone())),
        None => Store::temporary(Rc::new(assets.clone())),
    };
    store.offer(host.games.clone());

    let not_loaded =
        |LoadError| JsValue::from(js_sys::Error::new("a part could not be downloaded"));
    let bookmark = host.tab.as_ref().and_then(|tab| tab.bookmark());
    let bootstrap = Bootstrap::load(&store, &config, bookmark.as_ref())
        .await
        .map_err(not_loaded)?;
    let locale = config.locale(&bootstrap.settings);
    let locale = assets
        .load_locale_or_default(locale)
        .await
        .map_err(not_loaded)?;
    let history_state = host
        .tab
        .as_ref()
        .map(|tab| tab.history_state())
        .unwrap_or_default();
    let started = Session::start(config, bootstrap, locale, &history_state);

    let root = assets.attach(element)?;
    let owner = Owner::new();
    let (session, view) = owner.with(|| {
        let session = SessionHandle::start(started, host, store, assets.clone());
        provide_context(session);
        provide_context(Notifier::new(move |message| {
            session.send(message.map_or(Event::DismissNotice, Event::Notify));
        }));
        provide_context(FieldErrors(Callback::new(move |(label, error)| {
            session.send(Event::FieldError(label, error));
        })));
        provide_context(if is_widget {
            Surroundings::Widget
        } else {
            Surroundings::OwnPage
        });
        (session, leptos::mount::mount_to(root, Frame))
    });
    Ok(Roller {
        session,
        assets,
        owner,
        _view: Box::new(view),
    })
}

impl Roller {
    /// Its session.
    pub fn session(&self) -> SessionHandle {
        self.session
    }
}

impl Drop for Roller {
    fn drop(&mut self) {
        // Removal blurs a focused input, whose handler must still find its signals.
        self.assets.detach();
        self.owner.cleanup();
    }
}
