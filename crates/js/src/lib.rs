//! The engine's WebAssembly bindings. `www/lib/` has the JavaScript wrapper and the types.

mod input;
mod output;

use splatter_core::{Battle, Error, Game, Options, Seed, Value};
use wasm_bindgen::prelude::*;

use crate::input::Input;
use crate::output::to_js;

/// Smaller and faster than the standard library's allocator for wasm.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

type JsResult = Result<JsValue, JsValue>;

/// The built-in games, each with its sheet.
#[wasm_bindgen]
pub fn games() -> JsResult {
    reply(|| {
        Ok(Value::List(
            Game::built_in().iter().map(Game::describe).collect(),
        ))
    })
}

/// A battle's exact odds.
#[wasm_bindgen]
pub fn odds(battle: JsValue, with_details: bool) -> JsResult {
    reply(|| {
        let battle = read_battle(battle)?;
        let mut odds = battle.odds()?.to_value();
        // Details that cost too much are left out.
        if with_details && let Ok(Some(details)) = battle.details() {
            details.add_to(&mut odds);
        }
        Ok(odds)
    })
}

/// What each answer leads to, at the question where `step` stops.
#[wasm_bindgen]
pub fn advise(battle: JsValue, options: JsValue) -> JsResult {
    seeded(battle, options, |battle, seed, answers| {
        Ok(battle.advise(seed, answers)?.to_value())
    })
}

/// Rolls a whole battle.
#[wasm_bindgen]
pub fn roll(battle: JsValue, options: JsValue) -> JsResult {
    seeded(battle, options, |battle, seed, answers| {
        Ok(battle.roll(seed, answers)?.to_value())
    })
}

/// Rolls a battle as far as its next question.
#[wasm_bindgen]
pub fn step(battle: JsValue, options: JsValue) -> JsResult {
    seeded(battle, options, |battle, seed, answers| {
        Ok(battle.step(seed, answers)?.to_value())
    })
}

/// The report for dice that were rolled elsewhere.
#[wasm_bindgen]
pub fn resolve(battle: JsValue, faces: JsValue, options: JsValue) -> JsResult {
    reply(|| {
        let battle = read_battle(battle)?;
        let faces = read(faces, "faces")?;
        let options = Options::read_unseeded(&read(options, "options")?)?;
        Ok(battle.resolve(&faces, &options.answers)?.to_value())
    })
}

type Play = fn(&Battle, Seed, &[splatter_core::Answer]) -> Result<Value, Error>;

fn seeded(battle: JsValue, options: JsValue, play: Play) -> JsResult {
    let battle = read_battle(battle).map_err(|error| to_js_error(&error))?;
    let options = read(options, "options").and_then(|options| Options::read(&options));
    let options = options.map_err(|error| to_js_error(&error))?;
    let seed = options.seed.map_or_else(fresh_seed, Ok)?;
    reply(|| play(&battle, seed, &options.answers))
}

fn fresh_seed() -> Result<Seed, JsValue> {
    let mut bytes = [0; 16];
    let cause = "crypto.getRandomValues is not available here; pass a seed";
    getrandom::fill(&mut bytes).map_err(|_| js_error("no-entropy", "", cause))?;
    Ok(Seed::from_bytes(bytes))
}

fn read_battle(battle: JsValue) -> Result<Battle, Error> {
    Battle::read(&Value::deserialize_from(Input(Ok(battle)))?)
}

fn read(argument: JsValue, name: &str) -> Result<Value, Error> {
    Value::deserialize_from(Input(Ok(argument))).map_err(|error| error.within(name))
}

fn reply(call: impl FnOnce() -> Result<Value, Error>) -> JsResult {
    let value = call().map_err(|error| to_js_error(&error))?;
    Ok(to_js(&value))
}

fn to_js_error(error: &Error) -> JsValue {
    js_error(error.code().as_str(), error.path(), &error.to_string())
}

fn js_error(code: &str, path: &str, message: &str) -> JsValue {
    let error = js_sys::Error::new(message);
    for (key, value) in [("code", code), ("path", path)] {
        // A new Error is extensible, so this cannot fail.
        let _ = js_sys::Reflect::set(&error, &key.into(), &value.into());
    }
    error.into()
}
