//! Everything that is stored, out to one file and in from one.

use std::collections::BTreeMap;

use splatter_core::Value;

use super::Store;
use crate::export::{Export, MAX_EXPORT_BYTES};
use crate::import::{ImportSummary, additions};
use crate::key::{Kind, starting_with};
use crate::storage::{Entries, StorageError};

/// An export of the store.
#[derive(Debug)]
pub struct Backup {
    /// The text of each file. There is one, unless it would be too large to import.
    pub files: Vec<String>,
    /// How many battles it holds.
    pub battles: usize,
    /// False if storage failed, so that it holds only what could be read or is unsaved.
    pub is_complete: bool,
}

impl Store {
    /// Every value, and whether storage could be read to its end.
    async fn everything(&self) -> (Entries, bool) {
        let mut all = Vec::new();
        let mut scan = self.scan_range(starting_with("")).await;
        loop {
            match scan.next_entries().await {
                Ok(Some(entries)) => all.extend(entries),
                ending => return (all, ending.is_ok()),
            }
        }
    }

    /// Exports everything, readable or not.
    pub async fn export(&self) -> Backup {
        let (entries, is_complete) = self.everything().await;
        let export = Export::upgrading(entries);
        let is_battle = |key: &&String| Kind::of(key) == Some(Kind::Battle);
        Backup {
            battles: export.entries().keys().filter(is_battle).count(),
            files: export.to_texts(MAX_EXPORT_BYTES),
            is_complete,
        }
    }

    /// Adds what an export holds to what is here, all at once or not at all.
    pub async fn import(&self, export: Export) -> Result<ImportSummary, StorageError> {
        let guard = self.lock().await;
        self.save_unsaved().await;
        drop(guard);
        let (stored, is_complete) = self.everything().await;
        if !is_complete || self.has_unsaved() {
            return Err(StorageError);
        }
        let mut stored: BTreeMap<String, Value> = stored.into_iter().collect();
        let (writes, summary) = additions(export, &stored);
        let keys: Vec<String> = writes.iter().map(|(key, _)| key.clone()).collect();
        let seen: Vec<Value> = keys
            .iter()
            .map(|key| stored.remove(key).unwrap_or_default())
            .collect();

        // Whatever another tab has written since it was read stands.
        let update = move |now: Vec<Value>| {
            let is_as_seen = seen.into_iter().zip(now).map(|(seen, now)| seen == now);
            let checked = writes.into_iter().zip(is_as_seen);
            checked
                .filter_map(|(write, is_as_seen)| is_as_seen.then_some(write))
                .collect()
        };
        let _guard = self.lock().await;
        self.0.storage.update(keys, Box::new(update)).await?;
        Ok(summary)
    }
}
