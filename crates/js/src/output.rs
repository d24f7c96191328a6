//! Turns the engine's answers into JavaScript values.
//!
//! serde-wasm-bindgen would call JavaScript three times for each number. The odds are mostly long lists
//! of numbers, so here such a list is copied at once.

use js_sys::{Array, Object};
use splatter_core::Value;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    type PlainObject;

    #[wasm_bindgen(method, indexing_setter)]
    fn set(object: &PlainObject, key: &str, value: JsValue);

    #[wasm_bindgen(js_namespace = Array, js_name = from)]
    fn array_of_numbers(numbers: &[f64]) -> JsValue;
}

pub(crate) fn to_js(value: &Value) -> JsValue {
    match value {
        Value::Null => JsValue::NULL,
        Value::Bool(flag) => (*flag).into(),
        Value::Number(_) => number(value).into(),
        Value::String(text) => text.into(),
        Value::List(items) => match items.iter().map(number).collect::<Option<Vec<f64>>>() {
            Some(numbers) => array_of_numbers(&numbers),
            None => items.iter().map(to_js).collect::<Array>().into(),
        },
        Value::Object(members) => {
            let object: PlainObject = Object::new().unchecked_into();
            for (key, member) in members {
                object.set(key, to_js(member));
            }
            object.into()
        }
    }
}

fn number(value: &Value) -> Option<f64> {
    match value {
        // Adding zero turns -0 into 0.
        Value::Number(number) => Some(number + 0.0),
        _ => None,
    }
}
