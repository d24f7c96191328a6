use serde_json::{Value as Json, json};
use splatter_core::{Battle, Muster, Side};

use super::{bare_file_of, resolved};
use crate::support::{assert_refused, to_json, to_value, with};

const RATIOS: [&str; 9] = [
    "1:3", "1:2", "1:1", "3:2", "2:1", "3:1", "4:1", "5:1", "6:1",
];

fn attack(game: &Json, attacker: f64, defender: f64, shift: i32) -> Json {
    let side = |strength| json!({"numbers": {"strength": strength}});
    json!({"game": game, "numbers": {"shift": shift}, "attacker": side(attacker), "defender": side(defender)})
}

fn column(battle: &Json) -> Option<usize> {
    let form = Muster::read(&to_value(battle)).unwrap().form();
    assert_eq!(form.chart_columns.defender, None);
    form.chart_columns.attacker
}

fn odds_table(changes: &[(&str, Json)]) -> Json {
    let change =
        |file, (key, json): &(&str, Json)| with(file, &format!("/chart/{key}"), json.clone());
    changes.iter().fold(bare_file_of("odds-table"), change)
}

#[test]
fn the_column_is_the_highest_that_the_ratio_reaches_exactly() {
    for (attacker, defender, shift, expected) in [
        (0.3, 0.1, 0, "3:1"),
        (2.999, 1.0, 0, "2:1"),
        (3.0, 2.0, 0, "3:2"),
        (1.0, 2.001, 0, "1:3"),
        (0.001, 1_000_000.0, 0, "1:3"),
        (1_000_000.0, 0.001, 0, "6:1"),
        (1.0, 9.0, 1, "1:2"),
        (20.0, 1.0, -1, "5:1"),
        (1.0, 1.0, -20, "1:3"),
    ] {
        let found = column(&attack(&json!("odds-table"), attacker, defender, shift));
        assert_eq!(RATIOS[found.unwrap()], expected, "{attacker} to {defender}");
    }
}

#[test]
fn columns_can_run_on_past_the_ends() {
    let game = odds_table(&[("runsOn", json!(true))]);
    for (attacker, defender, shift, expected) in [
        (7.9, 1.0, -1, "6:1"),
        (8.0, 1.0, -3, "5:1"),
        (6.5, 1.0, -1, "5:1"),
        (1.0, 4.0, 1, "1:3"),
        (1.0, 3.1, 2, "1:2"),
        (1.0, 5.0, 3, "1:2"),
        (1.0, 5.1, 3, "1:3"),
    ] {
        let found = column(&attack(&game, attacker, defender, shift));
        assert_eq!(RATIOS[found.unwrap()], expected, "{attacker} to {defender}");
    }
    // Below a first column of 3:2 come 1:1 and then 1:2.
    let columns = json!([
        "3:2", "2:1", "3:1", "4:1", "5:1", "6:1", "7:1", "8:1", "9:1"
    ]);
    let game = odds_table(&[("runsOn", json!(true)), ("columns", columns)]);
    assert_eq!(column(&attack(&game, 1.2, 1.0, 2)), Some(1));
    assert_eq!(column(&attack(&game, 0.9, 1.0, 3)), Some(1));
}

#[test]
fn an_attack_below_the_first_column_can_be_forbidden() {
    let forbidding = odds_table(&[("forbidBelow", json!(true))]);
    let weak = attack(&forbidding, 1.0, 3.5, 2);
    assert_refused(
        Battle::read(&to_value(&weak)),
        "out-of-range",
        "attacker.numbers.strength",
    );
    assert_eq!(
        Muster::read(&to_value(&weak)).unwrap().form().notes[0].code(),
        "below-chart"
    );
    assert_eq!(column(&weak), None);
    assert_eq!(column(&attack(&forbidding, 1.0, 3.0, -2)), Some(0));

    let running_on = with(forbidding, "/chart/runsOn", json!(true));
    assert_eq!(column(&attack(&running_on, 1.0, 3.5, 2)), Some(1));
    assert_eq!(column(&attack(&running_on, 1.0, 3.0, -1)), None);
}

#[test]
fn a_column_can_go_by_the_difference() {
    let columns = json!([-3, -2, -1, 0, 0.5, 2, 3, 4, 10]);
    let game = odds_table(&[("by", json!("difference")), ("columns", columns)]);
    for (attacker, defender, expected) in [
        (1.0, 9.0, 0),
        (2.0, 3.5, 1),
        (4.0, 4.0, 3),
        (0.8, 0.3, 4),
        (10.9, 1.0, 7),
    ] {
        assert_eq!(
            column(&attack(&game, attacker, defender, 0)),
            Some(expected)
        );
    }
}

#[test]
fn the_throw_finds_the_cell_and_its_winner() {
    let battle = with(
        attack(&json!("odds-table"), 11.0, 4.0, -1),
        "/numbers/modifier",
        json!(-2),
    );
    for (face, row, result, winner) in [
        ("1", 0, "ar", Some(Side::Defender)),
        ("5", 3, "ex", None),
        ("6", 4, "dr", Some(Side::Attacker)),
    ] {
        let report = resolved(&battle, &json!({"attacker": {"die": [face]}}));
        assert_eq!(report.winner, winner);
        let report = to_json(&report.to_value());
        assert_eq!(report["result"], result);
        assert_eq!(
            report["attacker"]["cell"],
            json!({"column": 3, "row": row, "result": result})
        );
    }
}
