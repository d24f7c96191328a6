//! Keeps three things in step: the codes in the source, the core's English, and the English locale.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use serde_json::{Value as Json, json};
use splatter_core::{Answer, Arg, Battle, Error, Game, Phrase, Value};

use crate::support::{battle, seed, to_json, to_value, with};

fn path(relative: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(relative)
}

fn messages(file: &str) -> BTreeMap<String, String> {
    let text = fs::read_to_string(path(file)).unwrap();
    let entries = text.lines().filter_map(|line| line.split_once(" = "));
    entries
        .map(|(code, message)| (code.into(), message.into()))
        .collect()
}

fn english() -> BTreeMap<String, String> {
    messages("src/text/errors.txt")
}

fn collect_source_codes(folder: &Path, codes: &mut BTreeSet<String>) {
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            collect_source_codes(&path, codes);
        } else if path.extension() == Some("rs".as_ref()) {
            for rest in fs::read_to_string(path).unwrap().split("\"error.").skip(1) {
                codes.insert(format!("error.{}", rest.split('"').next().unwrap()));
            }
        }
    }
}

fn collect_phrase_codes(phrase: &Phrase, codes: &mut BTreeSet<String>) {
    codes.insert(phrase.code().into());
    for name in ["cause", "expected"] {
        if let Some(Arg::Phrase(inner)) = phrase.arg(name) {
            collect_phrase_codes(inner, codes);
        }
    }
}

#[test]
fn the_english_locale_says_what_the_core_says() {
    assert_eq!(messages("../i18n/locales/en/errors.txt"), english());
}

#[test]
fn every_code_has_a_message_and_every_message_is_used() {
    let mut codes = BTreeSet::new();
    collect_source_codes(&path("src"), &mut codes);
    assert_eq!(codes, english().into_keys().collect());
}

fn diary() -> Json {
    let side = json!({"pieces": {"light": 1}});
    json!({"game": "bt-diary", "attacker": side, "defender": side})
}

fn bad_battle(pointer: &str, value: Json) -> Error {
    Battle::read(&to_value(&with(diary(), pointer, value))).unwrap_err()
}

fn bad_game(pointer: &str, value: Json) -> Error {
    let file = to_json(Game::built_in()[0].file());
    Game::read(&to_value(&with(file, pointer, value))).unwrap_err()
}

fn bad_faces(faces: Json) -> Error {
    let faces = with(json!({}), "/attacker/light", faces);
    battle(&diary())
        .resolve(&to_value(&faces), &[])
        .unwrap_err()
}

fn bad_reroll(choice: &str) -> Error {
    let file = with(to_json(Game::built_in()[0].file()), "/reroll", json!("any"));
    let battle = with(
        with(diary(), "/game", file),
        "/attacker/pieces/light",
        json!(2),
    );
    let answers = value!([{"side": "attacker", "question": "reroll", "piece": "light", "choice": choice, "dice": [7]}]);
    let answers = Answer::read_all(&answers).unwrap();
    crate::support::battle(&battle)
        .roll(seed(1), &answers)
        .unwrap_err()
}

#[test]
fn a_phrase_has_the_path_and_the_arguments() {
    let phrase = bad_battle("/attacker/x", json!(1)).phrase();
    assert_eq!(
        to_json(&Value::from(&phrase)),
        json!({"code": "error.at", "args": {
            "path": "attacker.x",
            "cause": {"code": "error.unknown", "args": {
                "what": {"code": "error.what.key", "args": {}},
                "name": "x",
                "known": ["pieces"],
            }},
        }})
    );
    assert_eq!(
        Value::parse("").unwrap_err().phrase().code(),
        "error.not-json"
    );
}

#[test]
fn every_message_with_arguments_is_filled_in() {
    let keys = |count| {
        (0..count)
            .map(|key| (format!("k{key}"), json!("x")))
            .collect::<Json>()
    };
    let bytes = serde::de::value::BytesDeserializer::<serde::de::value::Error>::new(b"");
    let contest = value!({"game": "coleman-melee", "attacker": {"strength": 0.0001}});
    let changed = |id: &str, pointer, json| {
        let file = to_json(Game::read(&id.into()).unwrap().file());
        Game::read(&to_value(&with(file, pointer, json))).unwrap_err()
    };
    let too_far =
        value!({"game": "cc-memoir", "conditions": ["from-armour"], "numbers": {"range": 4}});
    let cases = [
        (
            changed("risk", "/format", json!(1)),
            "modifiers: this needs \"format\": 2",
        ),
        (
            changed("fire-table", "/numbers/0/default", json!(0.5)),
            "numbers[0].default: expected a number from 1 to 1000000, to three decimal places",
        ),
        (
            changed("hit-wound-save", "/tallies/1/worth", json!(101)),
            "tallies[1].worth: a point can be worth 100 hits at most, and this can be more",
        ),
        (
            changed("odds-table", "/chart/cells/1", json!(["ae", "ar"])),
            "chart.cells[1]: this row has 2 cells for 9 columns",
        ),
        (
            Battle::read(&too_far).unwrap_err(),
            "numbers.range: there is no attack at 4: it is out of reach",
        ),
        (
            Value::parse(&" ".repeat(2_000_001)).unwrap_err(),
            "the input is over 2 MB",
        ),
        (
            Value::parse(&"[".repeat(40)).unwrap_err(),
            "the input is nested over 32 deep, or contains itself",
        ),
        (
            Value::parse("[1 2]").unwrap_err(),
            "this is not JSON: expected a comma or ] at line 1, column 4",
        ),
        (
            Value::deserialize_from(bytes).unwrap_err(),
            "this is not plain JSON data: invalid type: byte array, expected an object, array, string, number, boolean or null",
        ),
        (
            Battle::read(&contest).unwrap_err(),
            "attacker.strength: expected a number above 0 and up to 1000000, to three decimal places",
        ),
        (
            bad_battle("/conditions", json!(1)),
            "conditions: expected an array, found a number",
        ),
        (
            bad_battle("/conditions", json!(["{name}"])),
            "conditions[0]: unknown condition \"{name}\"; expected one of: wilderness, settled",
        ),
        (
            bad_battle("/conditions", json!(["settled", "wilderness"])),
            "conditions[1]: \"wilderness\" and \"settled\" cannot both hold; give one",
        ),
        (
            bad_battle("/conditions", json!(vec![0; 101])),
            "conditions: 101 entries are too many; the limit is 100",
        ),
        (
            bad_battle("/attacker", keys(1101)),
            "attacker: an object can have 1100 keys",
        ),
        (
            bad_battle("/attacker/pieces/light", json!(-1)),
            "attacker.pieces.light: expected a whole number from 0 to 1000",
        ),
        (
            bad_battle("/attacker/pieces/regular", json!(1000)),
            "attacker.pieces: 1001 are too many for one side; the limit is 1000",
        ),
        (
            bad_game("/summary", json!("x".repeat(1 << 20))),
            "a game file can be 1 MB",
        ),
        (
            bad_game("/format", json!(3)),
            "format: version 3 needs a newer Flag & Splatter; this one reads up to 2",
        ),
        (
            bad_game("/id", json!("A")),
            "id: an id is 1 to 40 lower-case letters, digits and hyphens",
        ),
        (
            bad_game("/name", json!("x".repeat(121))),
            "name: the limit is 120 characters",
        ),
        (
            bad_game("/name", keys(21)),
            "name: the limit is 20 languages",
        ),
        (
            bad_game("/tags", json!(["a", "a"])),
            "tags[1]: \"a\" is given twice",
        ),
        (
            bad_game("/dice/0/faces", json!([])),
            "dice[0].faces: a die has 2 to 100 sides, counting copies",
        ),
        (
            Battle::read(&value!({"game": "sw-rebellion-combat", "conditions": ["x"]}))
                .unwrap_err(),
            "conditions[0]: unknown condition \"x\"; there are none here",
        ),
        (
            bad_faces(json!([])),
            "faces.attacker.light: die 1 has no face; give one for each die that was thrown",
        ),
        (
            bad_faces(json!(["flag", "flag"])),
            "faces.attacker.light: found 2 faces for 1 dice",
        ),
        (
            bad_reroll("all"),
            "answers[0]: \"all\" is not on offer; expected one of: any, keep",
        ),
        (
            bad_reroll("any"),
            "answers[0]: expected 1 to 2 different dice among: 0, 1",
        ),
    ];
    let mut covered = BTreeSet::new();
    for (error, message) in cases {
        assert_eq!(error.to_string(), message);
        collect_phrase_codes(&error.phrase(), &mut covered);
    }
    for (code, message) in english() {
        assert!(
            !message.contains('{') || covered.contains(&code),
            "{code} needs a case here"
        );
    }
}
