//! The store: typed reads and writes over a [`Storage`] that may be full, slow, blocked or shared.
//!
//! This file has the read and write paths. Each submodule adds the methods for one kind of data.

mod backup;
mod battles;
mod campaigns;
mod games;
mod library;
mod play;
mod receive;
mod recent;
mod rules;
mod scan;
mod sets;
mod trash;

use std::cell::{Cell, RefCell};
use std::ops::Range;
use std::rc::Rc;

use futures::channel::oneshot;
use splatter_core::{Game, Value};

pub use self::backup::Backup;
pub use self::battles::BattleEdit;
pub use self::games::ReadError;
pub use self::library::SaveOutcome;
pub use self::play::{GameState, SavedMuster};
pub use self::receive::Arrival;
pub use self::recent::LastBattles;
pub use self::scan::{Scan, ScanBatch};
pub use self::sets::StoredSet;
pub use self::trash::Deletion;
use crate::document::Document;
use crate::game::{GameLoader, GameRef};
use crate::key::after;
use crate::memory::MemoryStorage;
use crate::storage::{Entries, Storage, StorageError};
use crate::transaction::{Replaces, Transaction, Unsaved, find, slots, sorted};

/// Typed access to everything that is stored. Clones share their state.
///
/// A write that the storage refuses is held in memory, where reads find it, and is tried again after
/// the next write that works. So saving gives no error, and [`Store::has_unsaved`] says how things stand.
#[derive(Clone)]
pub struct Store(Rc<Shared>);

struct Shared {
    storage: Rc<dyn Storage>,
    loader: Rc<dyn GameLoader>,
    keeps_history: bool,
    unsaved: RefCell<Vec<Unsaved>>,
    /// Resolves when the most recently queued write has finished.
    last_write: Cell<Option<oneshot::Receiver<()>>>,
    /// Counts the writes that have failed.
    failures: Cell<u32>,
    /// The users' games that were read last, since checking a large file takes a while.
    games: RefCell<Vec<(GameRef, Game)>>,
    met_unreadable: Cell<bool>,
    offered: RefCell<Vec<Game>>,
}

/// A change to the values under some keys. It is run again if its first transaction fails.
type Change = Rc<dyn Fn(&mut Transaction)>;

/// What a transaction found, and what it wrote or would have written.
type Attempt = (Entries, Entries);

impl Store {
    /// A store over `storage`.
    pub fn new(storage: Rc<dyn Storage>, loader: Rc<dyn GameLoader>) -> Store {
        Store::with(storage, loader, true)
    }

    /// A store for a widget. It is in memory, and keeps only each game's last battle.
    pub fn temporary(loader: Rc<dyn GameLoader>) -> Store {
        Store::with(Rc::new(MemoryStorage::default()), loader, false)
    }

    fn with(storage: Rc<dyn Storage>, loader: Rc<dyn GameLoader>, keeps_history: bool) -> Store {
        Store(Rc::new(Shared {
            storage,
            loader,
            keeps_history,
            unsaved: RefCell::default(),
            last_write: Cell::default(),
            failures: Cell::default(),
            games: RefCell::default(),
            met_unreadable: Cell::default(),
            offered: RefCell::default(),
        }))
    }

    /// Whether anything is held only in memory, and would be lost by a reload.
    pub fn has_unsaved(&self) -> bool {
        !self.0.unsaved.borrow().is_empty()
    }

    /// Waits for every write that has been asked for, as a page must before it leaves.
    pub async fn flush(&self) {
        let _guard = self.lock().await;
    }

    /// The loader that it was given.
    pub fn loader(&self) -> &dyn GameLoader {
        &*self.0.loader
    }

    /// Whether something that was looked for is there, but cannot be read.
    pub fn has_met_unreadable(&self) -> bool {
        self.0.met_unreadable.get()
    }

    /// A first-in, first-out lock. Waits for earlier holders, and is held until the returned guard is dropped.
    async fn lock(&self) -> oneshot::Sender<()> {
        let (guard, ended) = oneshot::channel();
        if let Some(earlier) = self.0.last_write.replace(Some(ended)) {
            // The guard never sends. Dropping it cancels the channel, which ends this wait.
            let _ = earlier.await;
        }
        guard
    }

    fn unsaved_where(&self, is_wanted: &dyn Fn(&String) -> bool) -> Vec<Unsaved> {
        let unsaved = self.0.unsaved.borrow();
        let wanted = unsaved.iter().filter(|unsaved| is_wanted(&unsaved.key));
        wanted.cloned().collect()
    }

    /// All that is in a range of keys. If storage fails, what is unsaved there is still an answer.
    async fn read(&self, keys: Range<String>) -> Result<Transaction, StorageError> {
        let guard = self.lock().await;
        let unsaved = self.unsaved_where(&|key| keys.contains(key));
        let reading = self.0.storage.read(keys, u32::MAX);
        drop(guard);
        match reading.await {
            Ok(stored) => Ok(Transaction::new(stored, &unsaved)),
            Err(error) if unsaved.is_empty() => Err(error),
            Err(_) => Ok(Transaction::blind(&unsaved)),
        }
    }

    async fn read_key(&self, key: &str) -> Result<Transaction, StorageError> {
        self.read(key.into()..after(key)).await
    }

    /// Reads a key's slots, and gives the value in the first that `is_readable`, or null.
    async fn read_slot(
        &self,
        key: &str,
        is_readable: &dyn Fn(&Value) -> bool,
    ) -> Result<Value, ReadError> {
        let last = slots(key).pop().unwrap_or_default();
        let found = self.read(key.into()..after(&last)).await?;
        self.remember_rules(&found).await?;
        let slot = found.slot(key, is_readable).unwrap_or(last);
        let value = found.value(&slot);
        if slot != key && !is_readable(value) {
            self.0.met_unreadable.set(true);
        }
        Ok(value.clone())
    }

    async fn read_document<T: Document>(&self, key: &str) -> Result<Option<T>, ReadError> {
        let value = self
            .read_slot(key, &|value| T::decode(value).is_some())
            .await?;
        Ok(T::decode(&value))
    }

    /// Makes a change, in storage or else in memory, and gives what it wrote.
    async fn write(&self, keys: Vec<String>, change: Change) -> Entries {
        let failures = self.0.failures.get();
        let _guard = self.lock().await;
        // If a write failed while this one was queued, skip storage. Otherwise each queued write would wait
        // for its own timeout.
        let outcome = if self.0.failures.get() == failures {
            self.transact(&keys, change.clone()).await
        } else {
            Err(None)
        };
        let (stored, writes) = match outcome {
            Ok(writes) => {
                self.save_unsaved().await;
                return writes;
            }
            Err(Some((stored, writes))) => (Some(stored), writes),
            Err(None) => {
                let unsaved = self.unsaved_where(&|key| keys.contains(key));
                let mut transaction = Transaction::blind(&unsaved);
                change(&mut transaction);
                (None, transaction.into_writes())
            }
        };
        self.hold(&keys, &writes, stored.as_ref());
        writes
    }

    /// Makes a change in storage or not at all, and gives what it wrote.
    async fn try_write(&self, keys: Vec<String>, change: Change) -> Result<Entries, StorageError> {
        let _guard = self.lock().await;
        let writes = self
            .transact(&keys, change)
            .await
            .map_err(|_| StorageError)?;
        self.save_unsaved().await;
        Ok(writes)
    }

    /// One transaction, which also saves whatever is unsaved under its keys.
    ///
    /// The error is `Some` if `change` ran but the commit failed, and `None` if storage could not be read.
    async fn transact(&self, keys: &[String], change: Change) -> Result<Entries, Option<Attempt>> {
        let unsaved = self.unsaved_where(&|key| keys.contains(key));
        let attempt = Rc::new(Cell::new(None));
        let update = {
            let keys = keys.to_vec();
            let attempt = attempt.clone();
            move |values: Vec<Value>| {
                let stored = sorted(keys.into_iter().zip(values));
                let mut transaction = Transaction::new(stored.clone(), &unsaved);
                change(&mut transaction);
                let writes = transaction.into_writes();
                attempt.set(Some((stored, writes.clone())));
                writes
            }
        };
        let outcome = self.0.storage.update(keys.to_vec(), Box::new(update)).await;
        match (outcome, attempt.take()) {
            (Ok(()), Some((_, writes))) => {
                let mut unsaved = self.0.unsaved.borrow_mut();
                unsaved.retain(|unsaved| !keys.contains(&unsaved.key));
                Ok(writes)
            }
            (_, attempt) => {
                self.0.failures.update(|failures| failures.wrapping_add(1));
                Err(attempt)
            }
        }
    }

    /// Holds the `writes` of a failed transaction, which include whatever was unsaved under its `keys`.
    fn hold(&self, keys: &[String], writes: &Entries, stored: Option<&Entries>) {
        let earlier = self.0.unsaved.take();
        let is_superseded = |key| keys.contains(key) || find(writes, key).is_some();
        let kept = earlier
            .iter()
            .filter(|unsaved| !is_superseded(&unsaved.key));
        let new = writes.iter().map(|(key, value)| Unsaved {
            key: key.clone(),
            value: value.clone(),
            replaces: match stored {
                Some(stored) => find(stored, key).cloned().map(Replaces::Value),
                None => earlier
                    .iter()
                    .find(|unsaved| unsaved.key == *key)
                    .map(|unsaved| unsaved.replaces.clone()),
            }
            .unwrap_or(Replaces::Unknown),
        });
        self.0.unsaved.replace(kept.cloned().chain(new).collect());
    }

    async fn save_unsaved(&self) {
        let unsaved = self.unsaved_where(&|_| true);
        let keys: Vec<String> = unsaved.iter().flat_map(Unsaved::keys).collect();
        if !keys.is_empty() {
            // If this fails they stay unsaved.
            let _ = self.transact(&keys, Rc::new(|_| {})).await;
        }
    }
}
