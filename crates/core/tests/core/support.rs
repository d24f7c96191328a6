use serde_json::Value as Json;
use splatter_core::{Battle, Error, Record, Seed, Value};

/// A core `Value` from `json!` syntax.
macro_rules! value {
    ($($json:tt)+) => { $crate::support::to_value(&serde_json::json!($($json)+)) };
}

pub(crate) fn to_value(json: &Json) -> Value {
    Value::deserialize_from(json).unwrap()
}

pub(crate) fn to_json(value: &Value) -> Json {
    serde_json::to_value(value).unwrap()
}

pub(crate) fn battle(json: &Json) -> Battle {
    Battle::read(&to_value(json)).unwrap()
}

pub(crate) fn seed(number: u64) -> Seed {
    Seed::from_bytes(u128::from(number).to_be_bytes())
}

pub(crate) fn resolve(battle_json: &Json, faces: &Json) -> Json {
    to_json(
        &battle(battle_json)
            .resolve(&to_value(faces), &[])
            .unwrap()
            .to_value(),
    )
}

/// Plays a battle with every throw scripted.
pub(crate) fn scripted(battle: &Json, throws: &Json, answers: &Json) -> Result<Record, Error> {
    Record::read(
        &value!({"format": 1, "revision": 1, "battle": battle, "throws": throws, "answers": answers}),
    )
}

#[track_caller]
pub(crate) fn assert_close(found: f64, expected: f64) {
    assert!(
        (found - expected).abs() < 1e-12,
        "found {found}, expected {expected}"
    );
}

#[track_caller]
pub(crate) fn assert_refused<T: std::fmt::Debug>(result: Result<T, Error>, code: &str, path: &str) {
    let error = result.expect_err(&format!("{code} at {path}"));
    assert_eq!(
        (error.code().as_str(), error.path()),
        (code, path),
        "{error}"
    );
}

/// `json` with the value at a path such as `/attacker/pieces/light` set.
pub(crate) fn with(mut json: Json, pointer: &str, value: Json) -> Json {
    let mut target = &mut json;
    for key in pointer.split('/').skip(1) {
        target = match key.parse::<usize>() {
            Ok(index) => &mut target[index],
            Err(_) => &mut target[key],
        };
    }
    *target = value;
    json
}
