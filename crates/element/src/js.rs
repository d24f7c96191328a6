//! Values and errors on their way to JavaScript.

use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use splatter_core::{Error, Value};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./error.js")]
extern "C" {
    #[wasm_bindgen(js_name = splatterError)]
    pub(crate) fn js_error(code: &str, path: &str, message: &str) -> JsValue;
}

pub(crate) fn engine_error(error: &Error) -> JsValue {
    js_error(error.code().as_str(), error.path(), &error.to_string())
}

pub(crate) fn to_js(value: &Value) -> JsValue {
    value
        .serialize(&Serializer::json_compatible())
        .unwrap_or(JsValue::NULL)
}
