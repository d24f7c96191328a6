//! IndexedDB as storage. A write to `localStorage` can be lost when the browser is killed.

use std::cell::{Cell, RefCell};
use std::ops::Range;
use std::pin::pin;
use std::rc::Rc;

use futures::future::{Either, LocalBoxFuture, select};
use js_sys::{Array, Promise};
use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use splatter_core::Value;
use splatter_logbook::{BattleId, Entries, Storage, StorageError, Update};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    BroadcastChannel, IdbDatabase, IdbKeyRange, IdbObjectStore, IdbRequest, IdbTransaction,
    IdbTransactionMode, Window,
};

use crate::device::request_persistence;
use crate::script::{function, listen};
use crate::value::from_js;

const STORE: &str = "entries";
/// A request can hang for good, in Safari above all. The dice must not.
const WRITE_LIMIT_MS: i32 = 2000;
/// An import takes longer, by about this much for each entry on a slow phone.
const WRITE_LIMIT_MS_PER_KEY: i32 = 10;
/// Giving up on a read at the start means opening without the user's battle, so reads get longer.
const READ_LIMIT_MS: i32 = 8000;

/// Clones share one connection.
#[derive(Clone)]
pub(crate) struct Database(Rc<Shared>);

struct Shared {
    window: Window,
    /// The name of the database, and of the channel on which its changes are announced.
    name: String,
    connection: RefCell<Option<IdbDatabase>>,
    channel: Option<BroadcastChannel>,
    has_asked_to_persist: Cell<bool>,
}

/// An [`Update`] that has yet to be run.
type PendingUpdate = Rc<Cell<Option<Update>>>;

impl Database {
    /// It connects when it is first used.
    pub(crate) fn new(window: &Window, name: String) -> Database {
        Database(Rc::new(Shared {
            window: window.clone(),
            connection: RefCell::default(),
            channel: BroadcastChannel::new(&name).ok(),
            name,
            has_asked_to_persist: Cell::new(false),
        }))
    }

    /// Calls `listener` whenever another tab has written something.
    pub(crate) fn on_foreign_write(&self, listener: Box<dyn Fn(JsValue)>) {
        if let Some(channel) = &self.0.channel {
            listen(channel, "message", listener);
        }
    }

    /// Opens whichever version is there. Each value says its own format, so a later release's are safe.
    async fn connect(&self) -> Result<IdbDatabase, JsValue> {
        if let Some(connection) = self.0.connection.borrow().clone() {
            return Ok(connection);
        }
        let opening = self
            .0
            .window
            .indexed_db()?
            .ok_or(JsValue::NULL)?
            .open(&self.0.name)?;
        let request = opening.clone();
        let create_store = move |_| {
            if let Ok(database) = request.result() {
                // If this fails, so does every transaction.
                let _ = database
                    .unchecked_into::<IdbDatabase>()
                    .create_object_store(STORE);
            }
        };
        opening.set_onupgradeneeded(Some(&function(Box::new(create_store))));
        let connection: IdbDatabase = result_of(&opening).await?.unchecked_into();
        // Left open, it would block a later release's upgrade in another tab.
        let own = connection.clone();
        connection.set_onversionchange(Some(&function(Box::new(move |_| own.close()))));
        self.disconnect();
        self.0.connection.replace(Some(connection.clone()));
        Ok(connection)
    }

    /// Transactions that have begun still run to their end.
    fn disconnect(&self) {
        if let Some(connection) = self.0.connection.take() {
            connection.close();
        }
    }

    async fn transaction(&self, mode: IdbTransactionMode) -> Result<IdbTransaction, JsValue> {
        self.connect()
            .await?
            .transaction_with_str_and_mode(STORE, mode)
    }

    async fn try_read(&self, keys: &Range<String>, limit: u32) -> Result<Entries, JsValue> {
        let store = self
            .transaction(IdbTransactionMode::Readonly)
            .await?
            .object_store(STORE)?;
        let [from, to] = [&keys.start, &keys.end].map(JsValue::from);
        let range = IdbKeyRange::bound_with_lower_open_and_upper_open(&from, &to, false, true)?;
        let keys = store.get_all_keys_with_key_and_limit(&range, limit)?;
        let values = store.get_all_with_key_and_limit(&range, limit)?;
        // A transaction's requests finish in order.
        let values: Array = result_of(&values).await?.unchecked_into();
        let keys: Array = keys.result()?.unchecked_into();
        let entry = |(key, value): (JsValue, JsValue)| Some((key.as_string()?, from_js(&value)));
        Ok(keys.iter().zip(values.iter()).filter_map(entry).collect())
    }

    async fn try_update(&self, keys: &[String], update: PendingUpdate) -> Result<(), JsValue> {
        let transaction = self.transaction(IdbTransactionMode::Readwrite).await?;
        let ended = Promise::new(&mut |resolve, reject| {
            transaction.set_oncomplete(Some(&resolve));
            // A failed write, on a full disk too, ends in an abort.
            transaction.set_onabort(Some(&reject));
        });
        let ended = JsFuture::from(ended);
        let store = transaction.object_store(STORE)?;
        let mut reads = Vec::new();
        for key in keys {
            reads.push(store.get(&key.into())?);
        }

        // It writes in a callback, so that a transaction which is given up on for being slow still lands.
        // The request holds the callback, so the callback must let go of the requests.
        let last = reads.last().cloned();
        let parts = Cell::new(Some((reads, store, transaction)));
        let write = move |_| {
            let Some(((reads, store, transaction), update)) = parts.take().zip(update.take())
            else {
                return;
            };
            let stored = reads
                .iter()
                .map(|read| from_js(&read.result().unwrap_or_default()));
            if put(&store, &update(stored.collect())).is_err() {
                let _ = transaction.abort();
            }
        };
        match last {
            Some(last) => last.set_onsuccess(Some(&function(Box::new(write)))),
            None => write(JsValue::NULL),
        }
        ended.await?;
        Ok(())
    }

    async fn within<T>(
        &self,
        limit_ms: i32,
        work: impl Future<Output = Result<T, JsValue>>,
    ) -> Result<T, StorageError> {
        let timeout = Promise::new(&mut |resolve, _| {
            let _ = self
                .0
                .window
                .set_timeout_with_callback_and_timeout_and_arguments_0(&resolve, limit_ms);
        });
        match select(pin!(work), JsFuture::from(timeout)).await {
            Either::Left((Ok(outcome), _)) => Ok(outcome),
            Either::Left((Err(_), _)) | Either::Right(_) => Err(StorageError),
        }
    }
}

// iOS closes the connection of a page that has been out of sight, so each call tries again with a new one.
impl Storage for Database {
    fn read(
        &self,
        keys: Range<String>,
        limit: u32,
    ) -> LocalBoxFuture<'static, Result<Entries, StorageError>> {
        let database = self.clone();
        Box::pin(async move {
            let read = async {
                if let Ok(entries) = database.try_read(&keys, limit).await {
                    return Ok(entries);
                }
                database.disconnect();
                database.try_read(&keys, limit).await
            };
            database.within(READ_LIMIT_MS, read).await
        })
    }

    fn update(
        &self,
        keys: Vec<String>,
        update: Update,
    ) -> LocalBoxFuture<'static, Result<(), StorageError>> {
        // Firefox asks the user, so this waits until there is a battle to keep.
        let has_battle = keys.iter().any(|key| BattleId::parse(key).is_some());
        if has_battle && !self.0.has_asked_to_persist.replace(true) {
            // The request has been made, whether or not its answer is awaited.
            drop(request_persistence(&self.0.window));
        }
        let database = self.clone();
        let pending = Rc::new(Cell::new(Some(update)));
        Box::pin(async move {
            let write = async {
                let outcome = database.try_update(&keys, pending.clone()).await;
                // An update that has been run was refused by a connection that works.
                let Some(update) = pending.take() else {
                    return outcome;
                };
                database.disconnect();
                database
                    .try_update(&keys, Rc::new(Cell::new(Some(update))))
                    .await
            };
            let limit_ms = WRITE_LIMIT_MS + WRITE_LIMIT_MS_PER_KEY * keys.len() as i32;
            database.within(limit_ms, write).await?;
            if let Some(channel) = &database.0.channel {
                let _ = channel.post_message(&JsValue::NULL);
            }
            Ok(())
        })
    }
}

fn put(store: &IdbObjectStore, entries: &Entries) -> Result<(), JsValue> {
    for (key, value) in entries {
        match value {
            Value::Null => store.delete(&key.into())?,
            value => store.put_with_key(
                &value.serialize(&Serializer::json_compatible())?,
                &key.into(),
            )?,
        };
    }
    Ok(())
}

async fn result_of(request: &IdbRequest) -> Result<JsValue, JsValue> {
    let ended = Promise::new(&mut |resolve, reject| {
        request.set_onsuccess(Some(&resolve));
        request.set_onerror(Some(&reject));
    });
    JsFuture::from(ended).await?;
    request.result()
}
