//! Reflection, for the APIs that a browser may lack and that so cannot be bound by name.

use js_sys::{Array, Function, Promise, Reflect};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::EventTarget;

/// `object[name]`, or undefined if there is no object.
pub(crate) fn member(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &name.into()).unwrap_or_default()
}

/// Calls a method at once, and gives what it promises. None if it is missing, throws or rejects.
pub(crate) fn call(
    object: &JsValue,
    name: &str,
    arguments: &Array,
) -> impl Future<Output = Option<JsValue>> + use<> {
    let outcome = Reflect::apply(
        member(object, name).unchecked_ref::<Function>(),
        object,
        arguments,
    );
    let promised = outcome
        .ok()
        .map(|outcome| JsFuture::from(Promise::resolve(&outcome)));
    async { promised?.await.ok() }
}

/// Calls a method whose outcome does not matter.
pub(crate) fn call_and_forget(object: &JsValue, name: &str, arguments: &Array) {
    let _outcome = call(object, name, arguments);
}

/// A function that lives for as long as JavaScript holds it.
pub(crate) fn function(body: Box<dyn Fn(JsValue)>) -> Function {
    Closure::wrap(body).into_js_value().unchecked_into()
}

pub(crate) fn listen(target: &EventTarget, event: &str, listener: Box<dyn Fn(JsValue)>) {
    let _ = target.add_event_listener_with_callback(event, &function(listener));
}
