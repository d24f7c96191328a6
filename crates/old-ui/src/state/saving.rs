//! Writing to storage, which may be full, blocked, or in use by another tab.

use std::cell::Cell;
use std::rc::Rc;

use splatter_core::{PerSide, Side, Value, Worksheet};
use splatter_logbook::{Entries, Entry, is_current, versioned};

use super::State;
use super::model::Desk;
use super::shelf::{LAST, MUSTER, WORKSHEETS, game_key};

/// Says what to write, given what is under the key now.
pub(crate) type Edit = Rc<dyn Fn(&Value) -> Entries>;

impl State {
    /// Makes an `edit` to what is under `key`, and then goes on with what it wrote, saved or not.
    pub(crate) fn write(self, key: &str, edit: Edit, then: Box<dyn FnOnce(&Entries)>) {
        let shared = self.shared();
        let shelf = shared.shelf.borrow();
        let unsaved = shelf
            .unsaved
            .iter()
            .find(|(known, _)| known == key)
            .map(|(_, value)| value.clone());
        let at_hand = unsaved.clone().unwrap_or_else(|| shelf.raw(key));
        drop(shelf);
        let Some(storage) = &shared.host.storage else {
            return then(&edit(&at_hand));
        };

        let made = Rc::new(Cell::new(None));
        let (edit_stored, record) = (edit.clone(), made.clone());
        let change = move |mut stored: Vec<Value>| {
            let entries = edit_stored(&unsaved.or(stored.pop()).unwrap_or_default());
            record.set(Some(entries.clone()));
            entries
        };
        let done = move |saved: bool| {
            if !self.is_gone() {
                self.shared().writes.update(|writes| writes - 1);
                let entries = made.take().unwrap_or_else(|| edit(&at_hand));
                self.account_for(&entries, saved);
                then(&entries);
                self.save_again(saved);
            }
        };
        shared.writes.update(|writes| writes + 1);
        storage.change(&[key.into()], Box::new(change), Box::new(done));
    }

    fn account_for(self, entries: &Entries, saved: bool) {
        let shared = self.shared();
        let unsaved = &mut shared.shelf.borrow_mut().unsaved;
        unsaved.retain(|(key, _)| entries.iter().all(|(written, _)| written != key));
        unsaved.extend(entries.iter().filter(|_| !saved).cloned());
    }

    /// Shows whether anything is unsaved, and tries it again if storage `is_working`.
    pub(crate) fn save_again(self, is_working: bool) {
        let shared = self.shared();
        let unsaved = shared.shelf.borrow().unsaved.clone();
        if self.now().is_unsaved == unsaved.is_empty() {
            self.update(&|model| model.is_unsaved = !unsaved.is_empty());
        }
        // Behind a write that is under way, these older values would land on top of its own.
        let is_due = is_working && !unsaved.is_empty() && shared.writes.get() == 0;
        let Some(storage) = shared.host.storage.as_ref().filter(|_| is_due) else {
            return;
        };
        let tried = unsaved.clone();
        let done = move |saved: bool| {
            if saved && !self.is_gone() {
                self.shared()
                    .shelf
                    .borrow_mut()
                    .unsaved
                    .retain(|entry| !tried.contains(entry));
                self.save_again(false);
            }
        };
        storage.change(&[], Box::new(move |_| unsaved), Box::new(done));
    }

    /// Keeps a value at hand, and saves it.
    pub(crate) fn shelve(self, key: &str, value: Value) {
        let shared = self.shared();
        let slot = shared.shelf.borrow().slot(key);
        shared.shelf.borrow_mut().put(&slot, value.clone());
        let key = slot.clone();
        let edit = move |stored: &Value| {
            // A later version may have written there, in another tab, since this one started.
            let is_ours = *stored == Value::Null || is_current(stored);
            vec![(slot.clone() + if is_ours { "" } else { "~" }, value.clone())]
        };
        self.write(&key, Rc::new(edit), Box::new(|_| {}));
    }

    pub(super) fn shelve_desk(self, desk: &Desk) {
        let members = [
            ("muster", desk.muster.to_value()),
            ("attacker", (desk.attacker as u32).into()),
        ];
        self.shelve(&game_key(MUSTER, desk.muster.game()), versioned(&members));
    }

    /// Makes a saved battle its game's last, and the one that this tab is at.
    pub(crate) fn shelve_last(self, entry: &Entry) {
        self.shelve(&game_key(LAST, entry.game()), last(entry));
        self.shared()
            .shelf
            .borrow_mut()
            .put(&entry.key, entry.to_value());
        self.set_bookmark(Some(entry));
    }

    /// Saves a battle in one write with the pointer to it, so that no kill can come between the two.
    /// `entry` makes it from what is under `key` now.
    pub(super) fn save_battle(
        self,
        key: &str,
        entry: Box<dyn Fn(&Value) -> Entry>,
        then: Box<dyn FnOnce(Entry)>,
    ) {
        let pointer = self
            .shared()
            .shelf
            .borrow()
            .slot(&game_key(LAST, self.now().game()));
        let made = Rc::new(Cell::new(None));
        let record = made.clone();
        let edit = move |stored: &Value| {
            let entry = entry(stored);
            let entries = vec![
                (pointer.clone(), last(&entry)),
                (entry.key.clone(), entry.to_value()),
            ];
            record.set(Some(entry));
            entries
        };
        let saved = move |entries: &Entries| {
            entries
                .iter()
                .for_each(|(key, value)| self.shared().shelf.borrow_mut().put(key, value.clone()));
            if let Some(entry) = made.take() {
                then(entry);
            }
        };
        self.write(key, Rc::new(edit), Box::new(saved));
    }

    pub(super) fn set_bookmark(self, entry: Option<&Entry>) {
        if let Some(storage) = &self.shared().host.storage {
            storage.set_bookmark(entry.map_or("", |entry| &entry.key));
        }
    }

    pub(crate) fn change_worksheets(self, change: &dyn Fn(&mut PerSide<Worksheet>)) {
        self.update(&|model| change(Rc::make_mut(&mut model.worksheets)));
        let members = Side::BOTH.map(|side| (side.id(), self.now().worksheets[side].to_value()));
        self.shelve(WORKSHEETS, versioned(&members));
    }
}

fn last(entry: &Entry) -> Value {
    versioned(&[("battle", entry.key.as_str().into())])
}
