use serde_json::{Value as Json, json};
use splatter_core::Game;

use super::{bare_file_of, file_of};
use crate::support::{assert_refused, to_value, with};

#[test]
fn a_wrong_part_is_refused_where_it_is_wrong() {
    let verdict = json!({"score": ["hits"]});
    let cases: Vec<(&str, &str, Json, &str, Option<&str>)> = vec![
        (
            "odds-table",
            "chart.columns.2",
            json!("1:2"),
            "conflict",
            None,
        ),
        (
            "odds-table",
            "chart.columns.2",
            json!("1-1"),
            "wrong-type",
            None,
        ),
        (
            "odds-table",
            "chart.columns.2",
            json!("1:0"),
            "wrong-type",
            None,
        ),
        (
            "odds-table",
            "chart.cells.0.0",
            json!("xx"),
            "unknown-name",
            None,
        ),
        (
            "odds-table",
            "chart.of",
            json!("mass"),
            "unknown-name",
            None,
        ),
        (
            "odds-table",
            "chart.eachSide",
            json!(true),
            "conflict",
            Some("chart"),
        ),
        (
            "odds-table",
            "chart.results.0.short",
            json!("x".repeat(13)),
            "too-large",
            None,
        ),
        (
            "odds-table",
            "modifiers.0.amount",
            json!("strength"),
            "conflict",
            None,
        ),
        (
            "odds-table",
            "modifiers.0.amount",
            json!(true),
            "wrong-type",
            None,
        ),
        (
            "odds-table",
            "modifiers.0.tally",
            json!("roll"),
            "unknown-key",
            None,
        ),
        (
            "odds-table",
            "chart",
            Json::Null,
            "conflict",
            Some("modifiers[0].effect"),
        ),
        (
            "odds-table",
            "numbers.1.max",
            json!(-21),
            "out-of-range",
            None,
        ),
        (
            "odds-table",
            "numbers.1.default",
            json!(21),
            "out-of-range",
            None,
        ),
        (
            "odds-table",
            "numbers.1.id",
            json!("die"),
            "duplicate",
            Some("numbers[1]"),
        ),
        ("fire-table", "chart.by", json!("ratio"), "conflict", None),
        ("fire-table", "chart.runsOn", json!(true), "conflict", None),
        (
            "fire-table",
            "chart.columns.0",
            json!(0.0001),
            "out-of-range",
            None,
        ),
        ("fire-table", "rounds", json!({}), "conflict", None),
        (
            "fire-table",
            "rules.0.side",
            json!("attacker"),
            "conflict",
            None,
        ),
        (
            "fire-table",
            "rules.0.symbol",
            json!("hit"),
            "conflict",
            Some("rules[0].sum"),
        ),
        (
            "fire-table",
            "dice.0.faces.1",
            json!({"id": "two", "symbols": []}),
            "wrong-type",
            None,
        ),
        ("risk", "verdict", verdict, "conflict", None),
        (
            "risk",
            "tallies.0.loss",
            json!(false),
            "conflict",
            Some("rounds"),
        ),
        ("risk", "rounds.limit", json!(1001), "out-of-range", None),
        (
            "aa-land",
            "rounds.lossOrder",
            json!(["tank", "tank"]),
            "duplicate",
            Some("rounds.lossOrder[1]"),
        ),
        (
            "x-wing",
            "changes.0.to",
            json!("surge"),
            "unknown-face",
            None,
        ),
        (
            "x-wing",
            "reroll",
            json!("any"),
            "conflict",
            Some("rerolls"),
        ),
        ("x-wing", "tallies.2.worth", json!(2), "conflict", None),
        (
            "x-wing",
            "choices.0.when",
            json!(["lock"]),
            "unknown-condition",
            Some("choices[0].when[0]"),
        ),
        ("cc-memoir", "pieces.0.min", json!(1), "conflict", None),
        (
            "hit-wound-save",
            "followUps.0.id",
            json!("attack"),
            "duplicate",
            Some("followUps[0]"),
        ),
        (
            "hit-wound-save",
            "rules.0.enemy",
            json!("to-save"),
            "unknown-name",
            None,
        ),
        (
            "bt-diary",
            "pieces.0.side",
            json!("defender"),
            "unknown-key",
            None,
        ),
    ];
    for (game, keys, json, code, path) in cases {
        let file = with(
            bare_file_of(game),
            &format!("/{}", keys.replace('.', "/")),
            json,
        );
        let step = |key: &str| match key.parse::<usize>() {
            Ok(index) => format!("[{index}]"),
            Err(_) => format!(".{key}"),
        };
        let own_path: String = keys.split('.').map(step).collect();
        assert_refused(
            Game::read(&to_value(&file)),
            code,
            path.unwrap_or(&own_path[1..]),
        );
    }
}

#[test]
fn a_copy_without_prose_explains_each_of_its_parts() {
    for (game, count) in [
        ("odds-table", 4),
        ("risk", 6),
        ("x-wing", 8),
        ("hit-wound-save", 8),
    ] {
        let explanation = Game::read(&to_value(&file_of(game))).unwrap().explanation();
        assert_eq!(explanation.len(), count, "{game}");
    }
}
