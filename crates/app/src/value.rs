//! Stored JavaScript data as a [`Value`], from which the store reads its types.
//!
//! `serde_wasm_bindgen::from_value` does the same, but its error messages put a floating-point printer
//! into the first download.

use js_sys::{Array, Object};
use splatter_core::Value;
use wasm_bindgen::{JsCast, JsValue};

/// Far deeper than anything that the app stores. It is also what stops an object that contains itself.
const MAX_DEPTH: u32 = 64;

/// Null for nothing. What is not JSON data reads as `false`, and so as something unreadable that must be kept.
pub(crate) fn from_js(stored: &JsValue) -> Value {
    convert(stored, 0).unwrap_or(Value::Bool(false))
}

fn convert(data: &JsValue, depth: u32) -> Option<Value> {
    if data.is_undefined() || data.is_null() {
        Some(Value::Null)
    } else if let Some(text) = data.as_string() {
        Some(text.into())
    } else if let Some(number) = data.as_f64() {
        Some(number.into())
    } else if let Some(flag) = data.as_bool() {
        Some(flag.into())
    } else if depth == MAX_DEPTH || !data.is_object() {
        None
    } else if Array::is_array(data) {
        let items = data.unchecked_ref::<Array>().iter();
        items
            .map(|item| convert(&item, depth + 1))
            .collect::<Option<_>>()
            .map(Value::List)
    } else {
        let member = |entry: JsValue| {
            let entry: Array = entry.unchecked_into();
            Some((
                entry.get(0).as_string()?,
                convert(&entry.get(1), depth + 1)?,
            ))
        };
        let entries = Object::entries(data.unchecked_ref());
        entries
            .iter()
            .map(member)
            .collect::<Option<_>>()
            .map(Value::Object)
    }
}
