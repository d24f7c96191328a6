//! IndexedDB as a store of JSON data by key. A write to `localStorage` can be lost when the browser is killed.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use js_sys::{Array, Promise};
use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use splatter_core::Value;
use splatter_logbook::{Entries, Entry};
use splatter_ui::{Change, Pending, Storage};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{
    IdbDatabase, IdbKeyRange, IdbObjectStore, IdbRequest, IdbTransaction, IdbTransactionMode,
    Window,
};

use crate::script::{call, function, member};

const NAME: &str = "flag-and-splatter";
const STORE: &str = "entries";
/// A request can hang for good, in Safari above all. The dice must not.
const PATIENCE_MS: i32 = 2000;
/// Giving up on a read at the start means saving nothing until a reload, so reads get longer.
const READING_PATIENCE_MS: i32 = 8000;
/// An import takes longer, by about this much for each entry on a slow phone.
const PATIENCE_MS_EACH: i32 = 10;

pub(crate) struct Database {
    window: Window,
    connection: Rc<RefCell<IdbDatabase>>,
    has_asked_to_persist: Cell<bool>,
}

impl Database {
    pub(crate) async fn open(window: &Window) -> Result<Database, JsValue> {
        let connection = Rc::new(RefCell::new(Database::connect(window).await?));
        Ok(Database {
            window: window.clone(),
            connection,
            has_asked_to_persist: Cell::new(false),
        })
    }

    /// Safari drops the connection of a page that has been out of sight. The call that finds this out fails, and
    /// what it would have written is tried again after the next.
    fn transaction(&self, mode: IdbTransactionMode) -> Result<IdbTransaction, JsValue> {
        self.connection
            .borrow()
            .transaction_with_str_and_mode(STORE, mode)
            .inspect_err(|_| {
                let (window, connection) = (self.window.clone(), self.connection.clone());
                spawn_local(async move {
                    Database::connect(&window)
                        .await
                        .into_iter()
                        .for_each(|new| connection.replace(new).close());
                });
            })
    }

    /// Opens whichever version is there. Each value says its own format, so a later version's are safe.
    async fn connect(window: &Window) -> Result<IdbDatabase, JsValue> {
        let opening = window.indexed_db()?.ok_or(JsValue::NULL)?.open(NAME)?;
        let request = opening.clone();
        let create = move |_| {
            drop(request.result().and_then(|new| {
                new.unchecked_into::<IdbDatabase>()
                    .create_object_store(STORE)
            }));
        };
        opening.set_onupgradeneeded(Some(&function(Box::new(create))));
        let connection: IdbDatabase = outcome(window, &opening).await?.unchecked_into();
        // Left open, it would block a later version's upgrade in another tab.
        let own = connection.clone();
        connection.set_onversionchange(Some(&function(Box::new(move |_| own.close()))));
        Ok(connection)
    }

    fn begin_change(
        &self,
        keys: &[String],
        change: Change,
        finish: &Rc<dyn Fn(bool)>,
    ) -> Result<(), JsValue> {
        let transaction = self.transaction(IdbTransactionMode::Readwrite)?;
        let ending = |saved: bool| {
            let finish = finish.clone();
            function(Box::new(move |_| finish(saved)))
        };
        transaction.set_oncomplete(Some(&ending(true)));
        // A failed write, on a full disk too, ends in an abort.
        transaction.set_onabort(Some(&ending(false)));
        let patience = PATIENCE_MS + PATIENCE_MS_EACH * keys.len() as i32;
        self.window
            .set_timeout_with_callback_and_timeout_and_arguments_0(&ending(false), patience)?;

        let (store, mut reads) = (transaction.object_store(STORE)?, Vec::new());
        for key in keys {
            reads.push(store.get(&key.into())?);
        }
        // The request holds this function, so if the function held on to the request neither could ever be freed.
        let (last, work) = (
            reads.last().cloned(),
            Cell::new(Some((change, reads, store, transaction))),
        );
        let write = move |_| {
            let Some((change, reads, store, transaction)) = work.take() else {
                return;
            };
            let stored = reads
                .iter()
                .map(|read| to_value(&read.result().unwrap_or_default()))
                .collect();
            if put(&store, &change(stored)).is_err() {
                let _ = transaction.abort();
            }
        };
        match last {
            // A transaction's requests finish in order.
            Some(last) => last.set_onsuccess(Some(&function(Box::new(write)))),
            None => write(JsValue::NULL),
        }
        Ok(())
    }

    fn tab(&self) -> Option<web_sys::Storage> {
        self.window.session_storage().ok()?
    }
}

impl Storage for Database {
    fn read(&self, from: &str, end: &str, limit: u32) -> Pending<Option<Entries>> {
        let ask = || {
            let range = IdbKeyRange::bound_with_lower_open_and_upper_open(
                &from.into(),
                &end.into(),
                false,
                true,
            )?;
            let store = self
                .transaction(IdbTransactionMode::Readonly)?
                .object_store(STORE)?;
            let keys = store.get_all_keys_with_key_and_limit(&range, limit)?;
            Ok::<_, JsValue>((keys, store.get_all_with_key_and_limit(&range, limit)?))
        };
        let (requests, window) = (ask(), self.window.clone());
        Box::pin(async move {
            let (keys, values) = requests.ok()?;
            let values: Array = outcome(&window, &values).await.ok()?.unchecked_into();
            let keys: Array = keys.result().ok()?.unchecked_into();
            let entry =
                |(key, value): (JsValue, JsValue)| Some((key.as_string()?, to_value(&value)));
            Some(keys.iter().zip(values.iter()).filter_map(entry).collect())
        })
    }

    fn change(&self, keys: &[String], change: Change, done: Box<dyn FnOnce(bool)>) {
        let done = Cell::new(Some(done));
        let finish: Rc<dyn Fn(bool)> =
            Rc::new(move |saved| done.take().into_iter().for_each(|done| done(saved)));
        if self.begin_change(keys, change, &finish).is_err() {
            finish(false);
        }
        // Firefox asks the user, so this waits until there is a battle to keep.
        if keys.iter().any(|key| key.starts_with(Entry::PREFIX))
            && !self.has_asked_to_persist.replace(true)
        {
            drop(self.persist());
        }
    }

    fn bookmark(&self) -> String {
        self.tab()
            .and_then(|tab| tab.get_item(NAME).ok()?)
            .unwrap_or_default()
    }

    fn set_bookmark(&self, key: &str) {
        self.tab().map(|tab| tab.set_item(NAME, key));
    }

    fn persist(&self) -> Pending<bool> {
        let asking = call(
            &member(&self.window.navigator(), "storage"),
            "persist",
            &Array::new(),
        );
        Box::pin(async { asking.await.is_some_and(|granted| granted.is_truthy()) })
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

/// Null for nothing. What is not JSON data reads as text, and so as something unreadable that must be kept.
fn to_value(stored: &JsValue) -> Value {
    if stored.is_undefined() {
        return Value::Null;
    }
    let text = js_sys::JSON::stringify(stored)
        .ok()
        .and_then(|text| text.as_string())
        .unwrap_or_default();
    Value::parse(&text).unwrap_or(text.into())
}

async fn outcome(window: &Window, request: &IdbRequest) -> Result<JsValue, JsValue> {
    let finished = Promise::new(&mut |resolve, reject| {
        request.set_onsuccess(Some(&resolve));
        request.set_onerror(Some(&reject));
        let _ = window
            .set_timeout_with_callback_and_timeout_and_arguments_0(&reject, READING_PATIENCE_MS);
    });
    JsFuture::from(finished).await?;
    request.result()
}
