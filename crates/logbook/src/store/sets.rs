//! The workshop's sets of historical battles. The store does not interpret their contents.

use std::rc::Rc;

use splatter_core::Value;

use super::{SaveOutcome, Store};
use crate::document::{Document, SetDocument, TrashDocument};
use crate::key::{Kind, SetId, TrashId};
use crate::storage::StorageError;
use crate::transaction::Transaction;
use crate::value::{is_same, members};

/// A set of battles, as it is stored.
#[derive(Clone, Debug, PartialEq)]
pub struct StoredSet {
    /// Where it is stored.
    pub id: SetId,
    /// The set.
    pub set: Value,
    /// When it was saved, in milliseconds since 1970.
    pub time: f64,
    /// A random number that tells this version from others.
    pub stamp: u32,
}

fn stored_set((key, value): &(String, Value)) -> Option<StoredSet> {
    let id = SetId::parse(key)?;
    let SetDocument { set, time, stamp } = SetDocument::decode(value)?;
    Some(StoredSet {
        id,
        set,
        time,
        stamp,
    })
}

impl Store {
    /// Every set that can be read, the newest first.
    pub async fn sets(&self) -> Result<Vec<StoredSet>, StorageError> {
        let found = self.read(Kind::Set.range()).await?;
        Ok(found.entries().filter_map(stored_set).collect())
    }

    /// The sets that a deletion took.
    pub async fn deleted_sets(&self, id: &TrashId) -> Result<Vec<StoredSet>, StorageError> {
        let trash = self.read_key(&id.0).await?.get::<TrashDocument>(&id.0);
        let entries = trash
            .as_ref()
            .map_or(&[][..], |trash| members(&trash.entries));
        Ok(entries.iter().filter_map(stored_set).collect())
    }

    /// Saves a set that was edited from the version with the stamp `edited_from`. Any other is kept beside it.
    pub async fn save_set(&self, stored: StoredSet, edited_from: Option<u32>) -> SaveOutcome {
        let StoredSet {
            id: SetId(key),
            set,
            time,
            stamp,
        } = stored;
        let keys = vec![key.clone()];
        let document = SetDocument { set, time, stamp };
        let change = move |transaction: &mut Transaction| {
            let is_replaced = |other: SetDocument| {
                Some(other.stamp) == edited_from || is_same(&other.set, &document.set)
            };
            if !transaction.get(&key).is_some_and(is_replaced) {
                transaction.move_aside(&key);
            }
            transaction.put(&key, &document);
        };
        match self.write(keys, Rc::new(change)).await.len() {
            1 => SaveOutcome::Saved,
            _ => SaveOutcome::KeptBoth,
        }
    }
}
