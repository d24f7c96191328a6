//! What the store needs from a database.

use std::ops::Range;

use futures::future::LocalBoxFuture;
use splatter_core::Value;

/// Stored values with their keys.
pub type Entries = Vec<(String, Value)>;

/// Takes the values of a transaction's keys, null where there is none, and says what to write.
/// Writing null deletes.
pub type Update = Box<dyn FnOnce(Vec<Value>) -> Entries>;

/// The storage is full, blocked, closed, or too slow to answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StorageError;

/// JSON data by key, which other tabs may be using at the same time.
///
/// Calls take effect in the order in which they are made, and every future ends.
pub trait Storage {
    /// Up to `limit` entries, in the order of their keys.
    fn read(
        &self,
        keys: Range<String>,
        limit: u32,
    ) -> LocalBoxFuture<'static, Result<Entries, StorageError>>;

    /// Reads `keys` and writes what `update` returns, in one transaction.
    ///
    /// A transaction that has failed by being too slow may still take place later.
    fn update(
        &self,
        keys: Vec<String>,
        update: Update,
    ) -> LocalBoxFuture<'static, Result<(), StorageError>>;
}
