//! Each limit against the core's reader. The JSON Schema is made from the same constants.

use serde_json::{Value as Json, json};
use splatter_core::Game;
use splatter_design::limits::{self, Limit};

use crate::support::parse;

/// Each case says how to make a file in which one thing has a given size. `tests/engine/schema.spec.js` holds the
/// schema to the built engine with the same cases.
const CASES: &str = include_str!("files/limits.json");

const LIMITS: &[(&str, Limit)] = &[
    ("FORMAT", limits::FORMAT),
    ("REVISION", limits::REVISION),
    ("ID", limits::ID),
    ("NAME", limits::NAME),
    ("PROSE", limits::PROSE),
    ("ART", limits::ART),
    ("LANGUAGES", limits::LANGUAGES),
    ("SECTIONS", limits::SECTIONS),
    ("PARAGRAPHS", limits::PARAGRAPHS),
    ("DICE", limits::DICE),
    ("DIE_SIDES", limits::DIE_SIDES),
    ("FACES", limits::FACES),
    ("COPIES", limits::COPIES),
    ("FACE_SYMBOLS", limits::FACE_SYMBOLS),
    ("BATTLE_SIDES", limits::BATTLE_SIDES),
    ("EMPTY_SIDES", limits::EMPTY_SIDES),
    ("DECLARED", limits::DECLARED),
    ("PIECES", limits::PIECES),
    ("PIECE_TAGS", limits::PIECE_TAGS),
    ("MAX_DICE", limits::MAX_DICE),
    ("MIN_DICE", limits::MIN_DICE),
    ("CHOICES", limits::CHOICES),
    ("OPTIONS", limits::OPTIONS),
    ("CONDITIONS", limits::CONDITIONS),
    ("TALLIES", limits::TALLIES),
    ("RULES", limits::RULES),
    ("RULE_SYMBOLS", limits::RULE_SYMBOLS),
    ("ADD", limits::ADD),
    ("AT_LEAST", limits::AT_LEAST),
    ("PIECE_DICE", limits::PIECE_DICE),
    ("POOL_FACE_NUMBER", limits::POOL_FACE_NUMBER),
    ("NUMBERS", limits::NUMBERS),
    ("MAGNITUDE", limits::MAGNITUDE),
    ("LOOKUP_VALUES", limits::LOOKUP_VALUES),
    ("MODIFIERS", limits::MODIFIERS),
    ("STEPS", limits::STEPS),
    ("SELECTED_FACES", limits::SELECTED_FACES),
    ("PAIRS", limits::PAIRS),
    ("COLUMNS", limits::COLUMNS),
    ("ROWS", limits::ROWS),
    ("RESULTS", limits::RESULTS),
    ("SHORT", limits::SHORT),
    ("ROUNDS", limits::ROUNDS),
    ("FACE_NUMBER", limits::FACE_NUMBER),
    ("BREAKS_AT", limits::BREAKS_AT),
    ("STRENGTH", limits::STRENGTH),
];

/// Expands the placeholders that `limits.json` explains.
fn expand(template: &Json, size: u32) -> Json {
    let numbered = |item: &Json, number: u32| -> Json {
        serde_json::from_str(&item.to_string().replace('#', &number.to_string())).unwrap()
    };
    match template {
        Json::String(text) if text == "$number" => size.into(),
        Json::String(text) if text == "$letters" => "a".repeat(size as usize).into(),
        Json::String(text) if text == "$languages" => (0..size)
            .map(|number| (format!("l{number}"), "a"))
            .collect(),
        Json::Array(items) if items.first() == Some(&json!("$repeat")) => (0..size)
            .map(|number| numbered(&items[1], number))
            .collect(),
        Json::Array(items) => items.iter().map(|item| expand(item, size)).collect(),
        Json::Object(members) => members
            .iter()
            .map(|(key, member)| (key.clone(), expand(member, size)))
            .collect(),
        other => other.clone(),
    }
}

fn is_legal(all: &Json, case: &Json, size: u32) -> bool {
    let mut file = all[case["base"].as_str().unwrap_or("pool")].clone();
    for (key, member) in expand(&case["keys"], size).as_object().unwrap() {
        file[key] = member.clone();
    }
    Game::read(&parse(&file.to_string()))
        .is_ok_and(|game| file.get("start").is_none() || game.start().check().is_ok())
}

#[test]
fn the_core_accepts_each_limit_and_nothing_past_it() {
    let all: Json = serde_json::from_str(CASES).unwrap();
    for (name, limit) in LIMITS {
        let cases = all["cases"].as_array().unwrap().iter();
        let cases: Vec<_> = cases.filter(|case| case["limit"] == *name).collect();
        let bounds = [limit.min, limit.max];
        for size in bounds {
            let is_reached = cases.iter().any(|case| is_legal(&all, case, size));
            assert!(is_reached, "{name}: the core refuses {size}");
        }
        for case in cases {
            assert!(!is_legal(&all, case, limit.max + 1), "{case}");
            assert!(
                limit.min == 0 || !is_legal(&all, case, limit.min - 1),
                "{case}"
            );
            let is_partial = case["partial"] == true;
            assert!(
                is_partial || bounds.iter().all(|size| is_legal(&all, case, *size)),
                "{case}"
            );
        }
    }
}

#[test]
fn no_limit_is_left_out_of_that_test() {
    let source = include_str!("../../src/limits.rs");
    let declared: Vec<&str> = source
        .lines()
        .filter_map(|line| Some(line.strip_prefix("pub const ")?.split_once(':')?.0))
        .collect();
    assert_eq!(
        declared,
        Vec::from_iter(LIMITS.iter().map(|(name, _)| *name))
    );
}
