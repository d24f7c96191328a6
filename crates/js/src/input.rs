//! Lets serde read a JavaScript value.
//!
//! serde-wasm-bindgen's own reader does not catch what a getter or a revoked proxy throws. An exception
//! that passes through wasm leaks its stack, and a few hundred of them kill the engine.

use serde::de::value::{Error, MapDeserializer, SeqDeserializer};
use serde::de::{Deserializer, Error as _, IntoDeserializer, Visitor};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["Object", "prototype", "toString"], js_name = call)]
    fn kind_of(value: &JsValue) -> Result<String, JsValue>;

    #[wasm_bindgen(catch, js_namespace = Object)]
    fn keys(object: &JsValue) -> Result<js_sys::Array, JsValue>;
}

/// A JavaScript value, or the exception that was thrown while getting it.
pub(crate) struct Input(pub(crate) Result<JsValue, JsValue>);

impl<'de> Deserializer<'de> for Input {
    type Error = Error;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        let threw = |_| Error::custom("reading it threw an exception");
        let value = self.0.map_err(threw)?;
        if value.is_null_or_undefined() {
            return visitor.visit_unit();
        } else if let Some(boolean) = value.as_bool() {
            return visitor.visit_bool(boolean);
        } else if let Some(number) = value.as_f64() {
            return visitor.visit_f64(number);
        } else if let Some(text) = value.as_string() {
            return visitor.visit_str(&text);
        }
        let member = |key: &JsValue| js_sys::Reflect::get(&value, key);
        match kind_of(&value).map_err(threw)?.as_str() {
            "[object Array]" => {
                let length = member(&"length".into())
                    .map_err(threw)?
                    .as_f64()
                    .unwrap_or(0.0) as u32;
                visitor.visit_seq(SeqDeserializer::new(
                    (0..length).map(|index| Input(member(&index.into()))),
                ))
            }
            "[object Object]" => {
                let members = keys(&value)
                    .map_err(threw)?
                    .into_iter()
                    .map(|key| (Input(Ok(key.clone())), Input(member(&key))));
                visitor.visit_map(MapDeserializer::new(members))
            }
            kind => Err(Error::custom(format_args!("found {kind}"))),
        }
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 i128 u8 u16 u32 u64 u128 f32 f64 char str string bytes byte_buf option unit
        unit_struct newtype_struct seq tuple tuple_struct map struct enum identifier ignored_any
    }
}

impl IntoDeserializer<'_> for Input {
    type Deserializer = Input;

    fn into_deserializer(self) -> Input {
        self
    }
}
