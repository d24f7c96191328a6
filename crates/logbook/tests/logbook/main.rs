//! The logbook, through its public surface.

mod exports;
mod links;
mod luck;

use serde_json::{Value as Json, json};
use splatter_core::{Battle, Record, Seed, Value};

fn value(json: &Json) -> Value {
    Value::deserialize_from(json).unwrap()
}

/// One regular against another, with these faces. The attacker's chance is 1/4.
fn duel(attacker: &str, defender: &str) -> Record {
    let side = json!({"pieces": {"regular": 1}});
    let battle = json!({"game": "bt-diary", "attacker": side, "defender": side});
    let throws = json!({"attacker": {"regular": [attacker]}, "defender": {"regular": [defender]}});
    Record::read(&value(
        &json!({"format": 1, "revision": 1, "battle": battle, "throws": throws}),
    ))
    .unwrap()
}

/// A boxed battle that has stopped at the attacker's reroll.
fn unfinished() -> Record {
    let battle = json!({
        "game": "bt-boxed",
        "attacker": {"army": "british", "pieces": {"metropolitan": 6}, "commander": "wolfe"},
        "defender": {"pieces": {"colonial": 4}},
    });
    let record = Record::begin(&Battle::read(&value(&battle)).unwrap(), seed(1)).unwrap();
    assert!(record.report().question.is_some());
    record
}

fn seed(number: u8) -> Seed {
    Seed::from_bytes([number; 16])
}
