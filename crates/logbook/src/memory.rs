//! Storage in memory, for a widget and for tests.

use std::cell::RefCell;
use std::future::ready;
use std::ops::Range;
use std::rc::Rc;

use futures::FutureExt;
use futures::channel::oneshot;
use futures::future::LocalBoxFuture;
use splatter_core::Value;

use crate::storage::{Entries, Storage, StorageError, Update};

/// A way in which storage can misbehave.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// Every call fails.
    Blocked,
    /// A transaction fails unless it only deletes.
    Full,
    /// Transactions wait until the fault is lifted.
    Stalled,
    /// Transactions fail at once, and take place all the same when the fault is lifted.
    TimedOut,
}

/// Storage that lasts as long as any of its clones, which share it as tabs share a database.
#[derive(Clone, Default)]
pub struct MemoryStorage(Rc<RefCell<Memory>>);

#[derive(Default)]
struct Memory {
    /// In the order of their keys.
    entries: Entries,
    fault: Option<Fault>,
    waiting: Vec<Waiting>,
}

struct Waiting {
    keys: Vec<String>,
    update: Update,
    done: oneshot::Sender<Result<(), StorageError>>,
}

impl Memory {
    fn search(&self, key: &str) -> Result<usize, usize> {
        self.entries
            .binary_search_by(|(stored, _)| stored.as_str().cmp(key))
    }

    fn put(&mut self, key: String, value: Value) {
        match (self.search(&key), value) {
            (Ok(index), Value::Null) => {
                self.entries.remove(index);
            }
            (Err(_), Value::Null) => {}
            (Ok(index), value) => self.entries[index].1 = value,
            (Err(index), value) => self.entries.insert(index, (key, value)),
        }
    }

    fn transact(&mut self, keys: &[String], update: Update) -> Result<(), StorageError> {
        let value = |key: &String| match self.search(key) {
            Ok(index) => self.entries[index].1.clone(),
            Err(_) => Value::Null,
        };
        let writes = update(keys.iter().map(value).collect());
        let needs_room = writes.iter().any(|(_, value)| *value != Value::Null);
        if needs_room && self.fault == Some(Fault::Full) {
            return Err(StorageError);
        }
        for (key, value) in writes {
            self.put(key, value);
        }
        Ok(())
    }
}

impl MemoryStorage {
    /// All that it holds.
    pub fn entries(&self) -> Entries {
        self.0.borrow().entries.clone()
    }

    /// Writes a value directly, as another version of the app might.
    pub fn put(&self, key: &str, value: Value) {
        self.0.borrow_mut().put(key.into(), value);
    }

    /// Replaces the fault. Transactions that were waiting take place first.
    pub fn set_fault(&self, fault: Option<Fault>) {
        let mut memory = self.0.borrow_mut();
        for Waiting { keys, update, done } in std::mem::take(&mut memory.waiting) {
            // The caller may have stopped waiting.
            let _ = done.send(memory.transact(&keys, update));
        }
        memory.fault = fault;
    }
}

impl Storage for MemoryStorage {
    fn read(
        &self,
        keys: Range<String>,
        limit: u32,
    ) -> LocalBoxFuture<'static, Result<Entries, StorageError>> {
        let memory = self.0.borrow();
        if matches!(memory.fault, Some(Fault::Blocked | Fault::TimedOut)) {
            return ready(Err(StorageError)).boxed_local();
        }
        let (Ok(first) | Err(first)) = memory.search(&keys.start);
        let found = memory.entries[first..]
            .iter()
            .take_while(|(key, _)| *key < keys.end)
            .take(limit as usize);
        ready(Ok(found.cloned().collect())).boxed_local()
    }

    fn update(
        &self,
        keys: Vec<String>,
        update: Update,
    ) -> LocalBoxFuture<'static, Result<(), StorageError>> {
        let mut memory = self.0.borrow_mut();
        let outcome = match memory.fault {
            None | Some(Fault::Full) => memory.transact(&keys, update),
            Some(Fault::Blocked) => Err(StorageError),
            Some(fault @ (Fault::Stalled | Fault::TimedOut)) => {
                let (done, outcome) = oneshot::channel();
                memory.waiting.push(Waiting { keys, update, done });
                if fault == Fault::Stalled {
                    return async { outcome.await.unwrap_or(Err(StorageError)) }.boxed_local();
                }
                Err(StorageError)
            }
        };
        ready(outcome).boxed_local()
    }
}
