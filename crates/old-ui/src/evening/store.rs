//! The history's dealings with storage, where the battles lie that are not at hand.

use std::cell::Cell;
use std::rc::Rc;

use splatter_core::{Game, Value};
use splatter_logbook::{Entries, Entry};

use crate::prelude::*;
use crate::state::shelf::{END_OF_KEYS, game_key, read_one};

/// So many entries are read at a time, and the page can draw between one lot and the next.
const BATCH: u32 = 100;

/// What the history remembers while other pages are open.
#[derive(Clone, Default)]
pub(crate) struct Book {
    /// What each deletion took, oldest first.
    pub(super) bin: Vec<Rc<Entries>>,
    /// The key of the battle that was opened last, to come back to.
    pub(super) opened: String,
}

pub(super) fn change_book(state: State, change: &dyn Fn(&mut Book)) {
    state.update(&|model| change(Rc::make_mut(model.book.get_or_insert_default())));
}

/// Hands every entry to `visit`, unsaved ones too, for as long as it says to go on. False if storage failed.
pub(super) async fn scan(state: State, mut visit: impl FnMut(Entries) -> bool) -> bool {
    let shared = state.shared();
    let unsaved = shared.shelf.borrow().unsaved.clone();
    let (mut from, mut first) = (String::new(), unsaved.clone());
    loop {
        let batch = match &shared.host.storage {
            Some(storage) => storage.read(&from, END_OF_KEYS, BATCH).await,
            None => None,
        };
        let last = batch
            .as_ref()
            .map(|batch| batch.last().map(|(key, _)| format!("{key}\0")));
        let saved = batch
            .into_iter()
            .flatten()
            .filter(|(key, _)| unsaved.iter().all(|(newer, _)| newer != key));
        let goes_on = visit(first.drain(..).chain(saved).collect());
        match last {
            Some(Some(next)) if goes_on => from = next,
            last => return last.is_some(),
        }
    }
}

/// Every entry, and whether storage could be read.
pub(super) async fn everything(state: State) -> (Entries, bool) {
    let mut all = Vec::new();
    let is_whole = scan(state, |batch| {
        all.extend(batch);
        true
    })
    .await;
    (all, is_whole)
}

pub(super) async fn battle(state: State, key: String) -> Option<Entry> {
    let shared = state.shared();
    let unsaved = shared
        .shelf
        .borrow()
        .unsaved
        .iter()
        .find(|(known, _)| *known == key)
        .cloned();
    let (_, value) = match unsaved {
        Some(unsaved) => unsaved,
        None => read_one(&**shared.host.storage.as_ref()?, &key)
            .await?
            .pop()?,
    };
    Entry::read(&key, &value)
}

/// Changes a saved battle as it stands now, whatever another tab has done to it.
pub(super) fn edit_battle(state: State, key: &str, change: impl Fn(&mut Entry) + 'static) {
    let own = String::from(key);
    let edit = move |stored: &Value| {
        let mut entry = Entry::read(&own, stored);
        entry.iter_mut().for_each(&change);
        entry
            .map(|entry| (own.clone(), entry.to_value()))
            .into_iter()
            .collect()
    };
    state.write(key, Rc::new(edit), Box::new(|_| {}));
}

/// Writes each of `entries` where `may_replace` allows it, given its place and what is stored, all at once
/// or not at all. Goes on with what was replaced, or with none if storage failed.
pub(super) fn replace(
    state: State,
    entries: Entries,
    may_replace: impl Fn(usize, &Value) -> bool + 'static,
    then: impl FnOnce(Option<Entries>) + 'static,
) {
    let Some(storage) = state.shared().host.storage.clone() else {
        return then(None);
    };
    let keys: Vec<String> = entries.iter().map(|(key, _)| key.clone()).collect();
    let made = Rc::new(Cell::new((Vec::new(), Vec::new())));
    let record = made.clone();
    let change = move |stored: Vec<Value>| {
        let allowed = entries
            .into_iter()
            .zip(stored)
            .enumerate()
            .filter(|(place, (_, old))| may_replace(*place, old));
        let (new, old): (Entries, Entries) = allowed
            .map(|(_, (new, old))| (new.clone(), (new.0, old)))
            .unzip();
        record.set((new.clone(), old));
        new
    };
    let done = move |saved: bool| {
        let (new, old) = made.take();
        if saved {
            let shared = state.shared();
            let mut shelf = shared.shelf.borrow_mut();
            // The shelf holds everything but battles, and of those only the ones that it points to.
            let (battles, others): (Entries, Entries) = new
                .into_iter()
                .partition(|(key, _)| key.starts_with(Entry::PREFIX));
            others
                .into_iter()
                .for_each(|(key, value)| shelf.put(&key, value));
            let wanted = shelf.battles_pointed_to();
            battles
                .into_iter()
                .filter(|(key, _)| wanted.contains(key))
                .for_each(|(key, value)| shelf.put(&key, value));
        }
        then(saved.then_some(old));
        state.save_again(saved);
    };
    storage.change(&keys, Box::new(change), Box::new(done));
}

/// Whether a game's last battle has a choice open, or real dice half entered.
pub(super) fn is_in_progress(state: State, game: &Game) -> bool {
    let model = state.now();
    match game_key("", model.game()) == game_key("", game) {
        true => model.question().is_some() || state.is_entering(),
        false => state
            .shared()
            .shelf
            .borrow_mut()
            .last(game)
            .is_some_and(|entry| entry.is_unfinished()),
    }
}

/// Deletes into the bin. A battle in progress stays, or deleting would take its throws back.
pub(super) fn delete(state: State, keys: Vec<String>, then: impl FnOnce() + 'static) {
    let shared = state.shared();
    let mut shelf = shared.shelf.borrow_mut();
    let at_hand = shelf
        .battles_pointed_to()
        .into_iter()
        .filter(|key| keys.contains(key));
    let is_in_progress = at_hand
        .filter_map(|key| shelf.battle(&key))
        .any(|entry| entry.is_unfinished());
    let unsaved: Entries = shelf
        .unsaved
        .iter()
        .filter(|(key, _)| keys.contains(key))
        .cloned()
        .collect();
    drop(shelf);
    if is_in_progress {
        return state.notify(&key("ui.in-progress"));
    }
    let nulls = keys.iter().map(|key| (key.clone(), Value::Null)).collect();
    replace(
        state,
        nulls,
        |_, _| true,
        move |old| {
            let Some(mut old) = old else {
                return state.notify(&key("ui.not-changed"));
            };
            shared
                .shelf
                .borrow_mut()
                .unsaved
                .retain(|(key, _)| !keys.contains(key));
            old.retain(|(key, _)| unsaved.iter().all(|(newer, _)| newer != key));
            let taken = Rc::new([old, unsaved].concat());
            change_book(state, &|book| book.bin.push(taken.clone()));
            if state
                .now()
                .entry()
                .is_some_and(|entry| keys.contains(&entry.key))
            {
                state.update(&|model| model.show_settled(None));
            }
            then();
        },
    );
}

/// Puts back what the last deletion took.
pub(super) fn undo_deletion(state: State, then: impl FnOnce() + 'static) {
    let Some(taken) = state
        .now()
        .book
        .as_ref()
        .and_then(|book| book.bin.last().cloned())
    else {
        return;
    };
    replace(
        state,
        taken.to_vec(),
        |_, stored| *stored == Value::Null,
        move |old| {
            if old.is_none() {
                return state.notify(&key("ui.not-changed"));
            }
            change_book(state, &|book| {
                book.bin.retain(|other| !Rc::ptr_eq(other, &taken))
            });
            let model = state.now();
            if model.entry().is_none() {
                let last = state.shared().shelf.borrow_mut().last(model.game());
                state.update(&|model| model.show_settled(last.clone()));
            }
            then();
        },
    );
}
