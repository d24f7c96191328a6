//! The browser's tab. The roller's screens are in its history entries' state, and not in the address.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::rc::Rc;

use splatter_logbook::BattleId;
use splatter_session::{Event, Navigation};
use splatter_ui::{SessionHandle, Tab};
use wasm_bindgen::prelude::*;
use web_sys::{History, Location, Storage, Window};

use crate::script::listen;

pub(crate) struct BrowserTab {
    history: History,
    location: Location,
    storage: Option<Storage>,
    /// The bookmark's key there.
    key: String,
    /// Going back takes effect only later, and a push made meanwhile would be undone by it.
    is_going_back: Cell<bool>,
    waiting: RefCell<VecDeque<Navigation>>,
    /// A fragment that has been taken out of the address, and has yet to be asked for.
    fragment: Cell<Option<String>>,
}

impl BrowserTab {
    pub(crate) fn new(window: &Window, key: String) -> Result<BrowserTab, JsValue> {
        Ok(BrowserTab {
            history: window.history()?,
            location: window.location(),
            storage: window.session_storage().ok().flatten(),
            key,
            is_going_back: Cell::new(false),
            waiting: RefCell::default(),
            fragment: Cell::default(),
        })
    }

    /// The app's own address, with no query or fragment.
    pub(crate) fn address(&self) -> String {
        let href = self.location.href().unwrap_or_default();
        href.split(['?', '#']).next().unwrap_or_default().into()
    }

    /// Takes a link out of the address, so that a reload does not open it over what was done since.
    pub(crate) fn take_fragment(&self) -> Option<String> {
        self.clear_address();
        self.fragment.take()
    }

    fn clear_address(&self) {
        if let Some(fragment) = self.location.hash().ok().filter(|it| !it.is_empty()) {
            let state = self.history_state().into();
            let _ = self
                .history
                .replace_state_with_url(&state, "", Some(&self.address()));
            self.fragment.set(Some(fragment));
        }
    }

    /// Tells the session whenever the user goes back or forward.
    pub(crate) fn report_to(self: Rc<Self>, window: &Window, session: SessionHandle) {
        let on_move = move |_| {
            self.is_going_back.set(false);
            if self.waiting.borrow().is_empty() {
                session.send(Event::HistoryMoved(self.history_state()));
            } else {
                self.make_waiting_moves();
            }
        };
        listen(window, "popstate", Box::new(on_move));
    }

    fn make_waiting_moves(&self) {
        while !self.is_going_back.get()
            && let Some(navigation) = self.waiting.borrow_mut().pop_front()
        {
            match navigation {
                Navigation::Push(state) => {
                    // A link that was left in the entry below would open again on the way back.
                    self.clear_address();
                    // Safari refuses pushes that come too fast. The screen changes all the same.
                    let _ = self.history.push_state(&state.into(), "");
                }
                Navigation::Back(entries) if self.can_go_back(entries) => {
                    let outcome = self.history.go_with_delta(-(entries as i32));
                    self.is_going_back.set(outcome.is_ok());
                }
                Navigation::Back(_) => {
                    let _ = self.history.replace_state(&"".into(), "");
                }
            }
        }
    }

    /// With no entry of ours to go back to, going back would leave the app.
    fn can_go_back(&self, entries: usize) -> bool {
        let length = self.history.length().unwrap_or(0) as usize;
        length > entries && !self.history_state().is_empty()
    }
}

impl Tab for BrowserTab {
    fn navigate(&self, navigation: Navigation) {
        self.waiting.borrow_mut().push_back(navigation);
        self.make_waiting_moves();
    }

    fn history_state(&self) -> String {
        let state = self.history.state().ok();
        state
            .and_then(|state| state.as_string())
            .unwrap_or_default()
    }

    fn bookmark(&self) -> Option<BattleId> {
        BattleId::parse(&self.storage.as_ref()?.get_item(&self.key).ok()??)
    }

    fn set_bookmark(&self, battle: Option<&BattleId>) {
        if let Some(storage) = &self.storage {
            // Without it, a reload opens on the game's last battle.
            let _ = storage.set_item(&self.key, battle.map_or("", BattleId::as_str));
        }
    }
}
