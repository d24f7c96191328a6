use serde_json::{Value as Json, json};
use splatter_core::{Battle, Seed, Value};

use crate::support::{assert_refused, battle, to_value, with};

fn diary() -> Json {
    json!({"game": "bt-diary", "attacker": {"pieces": {"light": 2}}, "defender": {"pieces": {"regular": 1}}})
}

#[test]
fn a_bad_battle_names_its_code_and_path() {
    for (pointer, value, code, path) in [
        ("/game", json!("chess"), "unknown-game", "game"),
        ("/game", json!(7), "wrong-type", "game"),
        ("/game", Json::Null, "missing", "game"),
        ("/terrain", json!("settled"), "unknown-key", "terrain"),
        ("/conditions", json!("settled"), "wrong-type", "conditions"),
        (
            "/conditions",
            json!(["swamp"]),
            "unknown-condition",
            "conditions[0]",
        ),
        (
            "/conditions",
            json!(["settled", "wilderness"]),
            "conflict",
            "conditions[1]",
        ),
        ("/defender", Json::Null, "missing", "defender"),
        ("/defender/pieces", Json::Null, "missing", "defender.pieces"),
        (
            "/defender/pieces",
            json!({"regular": 0}),
            "nothing-to-roll",
            "defender.pieces",
        ),
        (
            "/attacker/strength",
            json!(3),
            "unknown-key",
            "attacker.strength",
        ),
        (
            "/attacker/pieces/lihgt",
            json!(1),
            "unknown-piece",
            "attacker.pieces.lihgt",
        ),
        (
            "/attacker/pieces/light",
            json!(-1),
            "out-of-range",
            "attacker.pieces.light",
        ),
        (
            "/attacker/pieces/light",
            json!(1.5),
            "out-of-range",
            "attacker.pieces.light",
        ),
        (
            "/attacker/pieces/light",
            json!(1e300),
            "out-of-range",
            "attacker.pieces.light",
        ),
        (
            "/attacker/pieces/light",
            json!("2"),
            "wrong-type",
            "attacker.pieces.light",
        ),
        (
            "/attacker/pieces/regular",
            json!(999),
            "too-many-dice",
            "attacker.pieces",
        ),
    ] {
        assert_refused(
            Battle::read(&to_value(&with(diary(), pointer, value))),
            code,
            path,
        );
    }
    assert_refused(Battle::read(&value!([])), "wrong-type", "");
}

#[test]
fn a_message_says_what_would_be_right() {
    let error = Battle::read(&to_value(&with(
        diary(),
        "/attacker/pieces/lihgt",
        json!(1),
    )))
    .unwrap_err();
    let expected = "attacker.pieces.lihgt: unknown piece \"lihgt\"; expected one of: light, regular, redcoat, artillery";
    assert_eq!(error.to_string(), expected);
}

#[test]
fn a_bad_strength_or_die_is_refused() {
    let melee = json!({"game": "coleman-melee", "attacker": {"strength": 1_000_000}, "defender": {"strength": 0.001}});
    assert!(Battle::read(&to_value(&melee)).is_ok());
    for strength in [0.0, -1.0, -0.0001, 0.0001, 1.0005, 1_000_000.001, 1e300] {
        let battle = with(melee.clone(), "/attacker/strength", json!(strength));
        assert_refused(
            Battle::read(&to_value(&battle)),
            "out-of-range",
            "attacker.strength",
        );
    }
    assert_refused(
        Battle::read(&to_value(&with(melee, "/die", json!("d20")))),
        "unknown-die",
        "die",
    );
}

#[test]
fn bad_faces_are_refused() {
    let faces =
        json!({"attacker": {"light": ["flag", "blank"]}, "defender": {"regular": ["flag"]}});
    for (pointer, value, code, path) in [
        (
            "/attacker/light",
            json!(["flag"]),
            "too-few-faces",
            "faces.attacker.light",
        ),
        (
            "/defender",
            Json::Null,
            "too-few-faces",
            "faces.defender.regular",
        ),
        (
            "/attacker/light",
            json!(["flag", "flag", "flag"]),
            "too-many-faces",
            "faces.attacker.light",
        ),
        (
            "/attacker/redcoat",
            json!(["flag"]),
            "too-many-faces",
            "faces.attacker.redcoat",
        ),
        (
            "/attacker/light/1",
            json!("hit"),
            "unknown-face",
            "faces.attacker.light[1]",
        ),
        (
            "/attacker/light",
            json!("flag"),
            "wrong-type",
            "faces.attacker.light",
        ),
        (
            "/attacker/horse",
            json!([]),
            "unknown-piece",
            "faces.attacker.horse",
        ),
        ("/neutral", json!({}), "unknown-key", "faces.neutral"),
    ] {
        assert_refused(
            battle(&diary()).resolve(&to_value(&with(faces.clone(), pointer, value)), &[]),
            code,
            path,
        );
    }
}

#[test]
fn a_bad_seed_is_refused() {
    let digits = "0123456789abcdef".repeat(2);
    for text in [
        digits.clone(),
        format!("fs2-{digits}"),
        format!("fs1-{digits}0"),
        format!("fs1-+{}", &digits[1..]),
    ] {
        assert_refused(Seed::read(&value!(text)), "bad-seed", "seed");
    }
    assert_refused(Seed::read(&value!(42)), "wrong-type", "seed");
}

#[test]
fn text_that_is_not_json_or_too_large_is_refused() {
    let error = Value::parse("{\n  \"game\": nope}").unwrap_err();
    assert!(error.to_string().contains("line 2"), "{error}");
    assert_refused(Value::parse("{} {}"), "not-json", "");
    assert_refused(Value::parse(&"[".repeat(100_000)), "too-large", "");
    assert_refused(
        Value::parse(&format!("\"{}\"", "x".repeat(3_000_000))),
        "too-large",
        "",
    );
    assert_eq!(Value::parse("\u{feff}[1]\r\n").unwrap(), value!([1]));
}

#[test]
fn a_key_given_twice_is_refused() {
    let text = r#"{"game": "bt-diary", "attacker": {"pieces": {"light": 1, "light": 2}}, "defender": {"pieces": {"light": 1}}}"#;
    assert_refused(
        Battle::read(&Value::parse(text).unwrap()),
        "duplicate",
        "attacker.pieces.light",
    );
}
