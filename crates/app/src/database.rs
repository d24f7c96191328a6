//! IndexedDB as a store of JSON data by key. A write to `localStorage` can be lost when the browser is killed.

use std::cell::Cell;
use std::rc::Rc;

use js_sys::{Array, Promise};
use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use splatter_core::Value;
use splatter_ui::Storage;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{IdbDatabase, IdbRequest, IdbTransactionMode, Window};

const NAME: &str = "flag-and-splatter";
const STORE: &str = "entries";
/// A request can hang for good, in Safari above all. The dice must not.
const PATIENCE_MS: i32 = 2000;

pub(crate) struct Database {
    window: Window,
    /// None if it could not be opened and read. Nothing is then written, so nothing unread is overwritten.
    connection: Option<IdbDatabase>,
}

impl Database {
    /// The database and all that it holds.
    pub(crate) async fn open(window: &Window) -> (Database, Vec<(String, Value)>) {
        let (connection, entries) = load(window).await.ok().unzip();
        (Database { window: window.clone(), connection }, entries.unwrap_or_default())
    }

    fn write(&self, key: &str, value: &Value, finish: &dyn Fn(bool) -> JsValue) -> Result<(), JsValue> {
        let connection = self.connection.as_ref().ok_or(JsValue::NULL)?;
        let transaction = connection.transaction_with_str_and_mode(STORE, IdbTransactionMode::Readwrite)?;
        transaction
            .object_store(STORE)?
            .put_with_key(&value.serialize(&Serializer::json_compatible())?, &key.into())?;
        transaction.set_oncomplete(Some(finish(true).unchecked_ref()));
        // A failed write, on a full disk too, ends in an abort.
        transaction.set_onabort(Some(finish(false).unchecked_ref()));
        self.window.set_timeout_with_callback_and_timeout_and_arguments_0(
            finish(false).unchecked_ref(),
            PATIENCE_MS,
        )?;
        Ok(())
    }
}

impl Storage for Database {
    fn save(&self, key: &str, value: &Value, done: Box<dyn FnOnce(bool)>) {
        let done = Rc::new(Cell::new(Some(done)));
        let finish = |saved: bool| {
            let done = done.clone();
            Closure::<dyn Fn()>::new(move || done.take().into_iter().for_each(|done| done(saved)))
                .into_js_value()
        };
        if self.write(key, value, &finish).is_err() {
            done.take().into_iter().for_each(|done| done(false));
        }
    }
}

async fn load(window: &Window) -> Result<(IdbDatabase, Vec<(String, Value)>), JsValue> {
    let opening = window.indexed_db()?.ok_or(JsValue::NULL)?.open_with_u32(NAME, 1)?;
    let request = opening.clone();
    let create = move || {
        drop(
            request
                .result()
                .and_then(|database| database.unchecked_into::<IdbDatabase>().create_object_store(STORE)),
        );
    };
    opening.set_onupgradeneeded(Some(Closure::<dyn Fn()>::new(create).into_js_value().unchecked_ref()));
    let connection: IdbDatabase = outcome(window, &opening).await?.unchecked_into();

    // Left open, it would block a later version's upgrade in another tab.
    let own = connection.clone();
    connection.set_onversionchange(Some(
        Closure::<dyn Fn()>::new(move || own.close()).into_js_value().unchecked_ref(),
    ));

    let store = connection.transaction_with_str(STORE)?.object_store(STORE)?;
    let (keys, values) = (store.get_all_keys()?, store.get_all()?);
    // A transaction's requests finish in order.
    let values: Array = outcome(window, &values).await?.unchecked_into();
    let keys: Array = keys.result()?.unchecked_into();
    let entry = |(key, value): (JsValue, JsValue)| {
        let text = js_sys::JSON::stringify(&value).ok().and_then(|text| text.as_string()).unwrap_or_default();
        Some((key.as_string()?, Value::parse(&text).unwrap_or(text.into())))
    };
    Ok((connection, keys.iter().zip(values.iter()).filter_map(entry).collect()))
}

async fn outcome(window: &Window, request: &IdbRequest) -> Result<JsValue, JsValue> {
    let finished = Promise::new(&mut |resolve, reject| {
        request.set_onsuccess(Some(&resolve));
        request.set_onerror(Some(&reject));
        let _ = window.set_timeout_with_callback_and_timeout_and_arguments_0(&reject, PATIENCE_MS);
    });
    JsFuture::from(finished).await?;
    request.result()
}
