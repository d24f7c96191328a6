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

#[test]
fn the_order_of_a_records_throws_has_no_meaning() {
    let battle = with(diary(1, &[]), "/attacker/pieces/artillery", json!(1));
    let record = Record::begin(&crate::support::battle(&battle), seed(1)).unwrap();
    let sorted = to_value(&to_json(&record.to_value()));
    assert_ne!(sorted.get("throws"), record.to_value().get("throws"));
    assert_eq!(Record::read(&sorted).unwrap(), record);
}

#[test]
fn a_raid_of_final_faces_can_be_stored_without_its_rerolls() {
    let raid = json!({"game": "bt-raid", "raider": "indian", "conditions": ["pursuit-of-elevated-status"]});
    let record =
        Record::of_faces(&battle(&raid), &value!({"attacker": {"raid": ["blank"]}})).unwrap();
    let stored = Record::read(&record.to_value()).unwrap();
    assert_eq!(stored.report().faces(), record.report().faces());
}

#[test]
fn an_answer_that_takes_no_dice_is_stored_without_them() {
    let rout = json!({"game": "bt-boxed", "attacker": {"pieces": {"light": 3}}, "defender": {"pieces": {"colonial": 1, "light": 1}}});
    let throws = json!({"attacker": {"light": vec!["flag"; 3]}, "defender": {"colonial": ["blank"], "light": ["blank"]}});
    let record = scripted(&rout, &throws, &json!([])).unwrap();
    let question = record.report().checklist[1].choice.as_ref().unwrap();
    let record = record
        .answer(&question.answer(&question.offers[1], &[0]), seed(1))
        .unwrap();
    assert_eq!(Record::read(&record.to_value()).unwrap(), record);
}
