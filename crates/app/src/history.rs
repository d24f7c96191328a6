//! The roller's screens as history entries. The place is in the entry's state, and not in the address.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::rc::Rc;

use splatter_ui::Navigation;
use wasm_bindgen::prelude::*;
use web_sys::{Location, Window};

use crate::script::listen;

enum Move {
    Push(String),
    Back(usize),
}

pub(crate) struct History {
    history: web_sys::History,
    location: Location,
    /// Going back takes effect only later, and a push made meanwhile would be undone by it.
    is_going_back: Cell<bool>,
    waiting: RefCell<VecDeque<Move>>,
}

impl History {
    pub(crate) fn new(window: &Window) -> Result<History, JsValue> {
        Ok(History {
            history: window.history()?,
            location: window.location(),
            is_going_back: Cell::new(false),
            waiting: RefCell::default(),
        })
    }

    pub(crate) fn place(&self) -> String {
        self.history
            .state()
            .ok()
            .and_then(|state| state.as_string())
            .unwrap_or_default()
    }

    /// The app's own address, with no query or fragment.
    pub(crate) fn address(&self) -> String {
        self.location
            .href()
            .unwrap_or_default()
            .split(['?', '#'])
            .next()
            .unwrap_or_default()
            .into()
    }

    /// Takes a link out of the address, so that a reload does not open it over what was done since.
    pub(crate) fn take_fragment(&self) -> Option<String> {
        let fragment = self
            .location
            .hash()
            .ok()
            .filter(|fragment| !fragment.is_empty())?;
        let _ =
            self.history
                .replace_state_with_url(&self.place().into(), "", Some(&self.address()));
        Some(fragment)
    }

    /// Calls `go_to` whenever the user goes back or forward.
    pub(crate) fn follow(self: Rc<Self>, window: &Window, go_to: impl Fn(&str) + 'static) {
        let listener = move |_| {
            self.is_going_back.set(false);
            if self.waiting.borrow().is_empty() {
                go_to(&self.place())
            } else {
                self.proceed()
            }
        };
        listen(window, "popstate", Box::new(listener));
    }

    fn proceed(&self) {
        while !self.is_going_back.get() {
            match self.waiting.borrow_mut().pop_front() {
                // Safari refuses pushes that come too fast. The screen changes all the same.
                Some(Move::Push(place)) => drop(self.history.push_state(&place.into(), "")),
                Some(Move::Back(entries))
                    if self
                        .history
                        .length()
                        .is_ok_and(|length| length as usize > entries)
                        && !self.place().is_empty() =>
                {
                    self.is_going_back
                        .set(self.history.go_with_delta(-(entries as i32)).is_ok());
                }
                // There is no entry of ours to go back to, and going back would leave the app.
                Some(Move::Back(_)) => drop(self.history.replace_state(&"".into(), "")),
                None => return,
            }
        }
    }
}

impl Navigation for History {
    fn push(&self, place: &str) {
        self.waiting
            .borrow_mut()
            .push_back(Move::Push(place.into()));
        self.proceed();
    }

    fn back(&self, entries: usize) {
        self.waiting.borrow_mut().push_back(Move::Back(entries));
        self.proceed();
    }
}
