use serde_json::{Value as Json, json};
use splatter_core::Record;

use crate::support::{assert_refused, battle, scripted, seed, to_json, to_value, with};

fn diary(redcoats: u32, conditions: &[&str]) -> Json {
    json!({"game": "bt-diary", "conditions": conditions, "attacker": {"pieces": {"redcoat": redcoats}}, "defender": {"pieces": {"regular": 1}}})
}

fn thrown() -> Record {
    let throws =
        json!({"attacker": {"redcoat": ["joker", "flag"]}, "defender": {"regular": ["flag"]}});
    scripted(&diary(2, &[]), &throws, &json!([])).unwrap()
}

fn redcoats(record: &Record) -> Vec<Json> {
    to_json(&record.report().faces())["attacker"]["redcoat"]
        .as_array()
        .unwrap()
        .clone()
}

#[test]
fn a_correction_keeps_the_dice_and_changes_the_verdict() {
    let corrected = thrown()
        .correct(&battle(&diary(2, &["settled"])), seed(1))
        .unwrap();
    assert_eq!(redcoats(&corrected), ["joker", "flag"]);
    assert_ne!(corrected.report().winner, thrown().report().winner);
    assert!(corrected.is_corrected() && !thrown().is_corrected());
    assert_eq!(Record::read(&corrected.to_value()).unwrap(), corrected);
}

#[test]
fn a_correction_throws_only_the_dice_that_it_adds() {
    let larger = battle(&diary(5, &[]));
    assert_eq!(thrown().dice_added_by(&larger), 3);
    let faces = redcoats(&thrown().correct(&larger, seed(1)).unwrap());
    assert_eq!(
        (&faces[..2], faces.len()),
        (&[json!("joker"), json!("flag")][..], 5)
    );
}

#[test]
fn a_die_taken_away_and_put_back_shows_the_same_face() {
    let many = battle(&diary(30, &[]));
    let one = battle(&diary(1, &[]));
    let first = Record::begin(&many, seed(1)).unwrap();
    let smaller = Record::read(&first.correct(&one, seed(2)).unwrap().to_value()).unwrap();
    assert_eq!(smaller.dice_added_by(&many), 0);
    assert_eq!(
        redcoats(&smaller.correct(&many, seed(3)).unwrap()),
        redcoats(&first)
    );
}

#[test]
fn a_correction_that_changes_nothing_is_not_one() {
    assert_eq!(
        thrown().correct(&battle(&diary(2, &[])), seed(1)).unwrap(),
        thrown()
    );
}

#[test]
fn a_damaged_or_newer_record_is_refused() {
    let stored = to_json(&thrown().to_value());
    for (pointer, value, code, path) in [
        ("/format", json!(2), "newer-format", "format"),
        ("/revision", json!(2), "newer-format", "revision"),
        (
            "/battle/game",
            json!("chess"),
            "unknown-game",
            "battle.game",
        ),
        (
            "/throws/attacker/redcoat",
            json!(["flag"]),
            "too-few-faces",
            "throws.attacker.redcoat",
        ),
        (
            "/throws/attacker/redcoat/1",
            json!("six"),
            "unknown-face",
            "throws.attacker.redcoat[1]",
        ),
    ] {
        assert_refused(
            Record::read(&to_value(&with(stored.clone(), pointer, value))),
            code,
            path,
        );
    }
}

#[test]
fn a_game_reads_a_record_that_names_no_game() {
    let record = thrown();
    let game = record.report().battle.muster().game();
    assert_refused(
        game.record(&record.to_value()),
        "unknown-key",
        "battle.game",
    );

    let stored = with(to_json(&record.to_value()), "/battle/game", Json::Null);
    assert_eq!(game.record(&to_value(&stored)).unwrap(), record);
    for (pointer, value, code, path) in [
        ("/revision", json!(2), "newer-format", "revision"),
        (
            "/battle/attacker/pieces",
            json!({}),
            "nothing-to-roll",
            "battle.attacker.pieces",
        ),
    ] {
        let damaged = to_value(&with(stored.clone(), pointer, value));
        assert_refused(game.record(&damaged), code, path);
    }
}
