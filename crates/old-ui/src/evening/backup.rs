//! Everything as one file, out and in.

use std::collections::BTreeMap;

use splatter_core::Value;
use splatter_logbook::{Campaign, Entries, Entry, Import, MAX_EXPORT_BYTES, Refusal, export};
use wasm_bindgen_futures::spawn_local;
use web_sys::File;

use super::{browser, chip, later, refusal, status, store};
use crate::controls::heading;
use crate::prelude::*;
use crate::state::shelf::is_readable;

type Outcome = RwSignal<Option<Phrase>>;

pub(super) fn backup(state: State) -> View {
    let [exported, imported]: [Outcome; 2] = [(); 2].map(|()| RwSignal::new(None));
    let pick = move |file| {
        imported.set(Some(key("ui.reading")));
        spawn_local(import(state, file, imported));
    };
    let storage = state.shared().host.storage.clone();
    let is_safe = async move {
        match storage {
            Some(storage) => storage.persist().await,
            None => false,
        }
    };
    let safety = move |is_safe: &bool| {
        paragraph(
            state,
            "advice",
            &if *is_safe {
                key("ui.persistent")
            } else {
                key("ui.not-persistent")
            },
        )
    };
    fragment()
        .child(heading(state, &key("ui.export")))
        .child(paragraph(state, "", &key("ui.export-about")))
        .child(chip(state, &key("ui.export-all"), move || {
            spawn_local(download(state, exported))
        }))
        .child(status(state, move || exported.get()))
        .child(heading(state, &key("ui.import")))
        .child(paragraph(state, "", &key("ui.import-about")))
        .child(browser::file_picker(
            &state.say("ui.import-file"),
            browser::JSON_FILES,
            pick,
        ))
        .child(status(state, move || imported.get()))
        .child(later(is_safe, safety))
}

fn count(entries: &Entries, prefix: &str) -> usize {
    entries
        .iter()
        .filter(|(key, _)| key.starts_with(prefix))
        .count()
}

async fn download(state: State, outcome: Outcome) {
    let (entries, is_whole) = store::everything(state).await;
    let phrase = match browser::download("flag-and-splatter", "json", &export(&entries)) {
        Ok(()) if is_whole => key("ui.exported"),
        Ok(()) => key("ui.exported-unsaved"),
        Err(_) => key("ui.not-exported"),
    };
    outcome.try_set(Some(phrase.with("count", count(&entries, Entry::PREFIX))));
}

async fn import(state: State, file: File, outcome: Outcome) {
    let tell = move |phrase| drop(outcome.try_set(Some(phrase)));
    // UTF-16 takes twice the bytes.
    let read = match file.size() > 2.0 * MAX_EXPORT_BYTES as f64 {
        true => Err(Refusal::TooLarge),
        false => Import::read(&browser::text_of(&file).await.unwrap_or_default()),
    };
    let import = match read {
        Ok(import) => import,
        Err(cause) => return tell(refusal(&cause, false)),
    };
    let (stored, is_whole) = store::everything(state).await;
    if !is_whole {
        return tell(key("ui.not-changed"));
    }
    let additions = import.additions(&stored, &is_readable);
    let mut stored: BTreeMap<String, Value> = stored.into_iter().collect();
    let seen: Vec<Value> = additions
        .iter()
        .map(|(key, _)| stored.remove(key).unwrap_or_default())
        .collect();
    let unread = additions
        .iter()
        .filter(|(key, value)| !is_readable(key, value))
        .count();
    let readable: Entries = additions
        .iter()
        .filter(|(key, value)| is_readable(key, value))
        .cloned()
        .collect();
    let mut phrase = match additions.is_empty() {
        true => key("ui.nothing-new"),
        false => key("ui.imported")
            .with("battles", count(&readable, Entry::PREFIX))
            .with("campaigns", count(&readable, Campaign::PREFIX)),
    };
    if unread > 0 {
        phrase = key("ui.imported-unread")
            .with("imported", phrase)
            .with("count", unread);
    }
    // Whatever another tab has written meanwhile stands.
    let is_as_seen = move |place: usize, stored: &Value| *stored == seen[place];
    store::replace(state, additions, is_as_seen, move |old| {
        if old.as_ref().is_some_and(|old| !old.is_empty()) {
            state.take_up_shelf();
        }
        tell(if old.is_some() {
            phrase
        } else {
            key("ui.not-changed")
        });
    });
}
