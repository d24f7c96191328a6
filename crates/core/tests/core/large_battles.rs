//! Battles at the limits of the format: each is played and stored, or refused for its cost.

use serde_json::{Value as Json, json};
use splatter_core::{Answer, Battle, Record, Side, Value};

use crate::support::{assert_refused, battle, seed};

fn armada(pieces: &Json) -> Battle {
    battle(&json!({"game": "sw-armada", "conditions": ["rerolls"], "attacker": {"pieces": pieces}}))
}

/// The answer that rerolls every die in question.
fn reroll_all(record: &Record) -> Answer {
    let question = record.report().question.as_ref().unwrap();
    let offer = &question.offers[0];
    question.answer(offer, &offer.dice.as_ref().unwrap().allowed)
}

/// One red die that has been rerolled `count` times.
fn rerolled(count: usize) -> Value {
    let mut record = Record::begin(&armada(&json!({"red": 1})), seed(1))
        .unwrap()
        .to_value();
    let answer = value!({"side": "attacker", "question": "reroll", "piece": "red", "choice": "any", "dice": [0]});
    record.insert("answers", Value::List(vec![answer; count]));
    let throws =
        value!({"attacker": {"red": ["hit"], "red/0": vec!["hit"; count]}, "defender": {}});
    record.insert("throws", throws);
    record
}

#[test]
fn a_record_with_over_a_thousand_answers_is_read_as_it_was_written() {
    for count in [1000, 50_000] {
        let record = Record::read(&rerolled(count)).unwrap();
        let record = record.answer(&reroll_all(&record), seed(2)).unwrap();
        assert_eq!(record.report().answers.len(), count + 1);
        assert!(Record::read(&record.to_value()).unwrap() == record);
    }
}

#[test]
fn a_record_with_thousands_of_rerolled_dice_is_read_as_it_was_written() {
    let red = Record::begin(&armada(&json!({"red": 1000})), seed(1)).unwrap();
    let red = red.answer(&reroll_all(&red), seed(2)).unwrap();
    let blue = red
        .correct(&armada(&json!({"blue": 1000})), seed(3))
        .unwrap();
    let blue = blue.answer(&reroll_all(&blue), seed(4)).unwrap();
    assert!(Record::read(&blue.to_value()).unwrap() == blue);
}

#[test]
fn play_refuses_too_many_answers_or_faces() {
    let attack = armada(&json!({"red": 1000}));
    let many_faces = vec![reroll_all(&Record::begin(&attack, seed(1)).unwrap()); 2000];
    assert_refused(
        attack.roll(seed(1), &many_faces).map(drop),
        "too-costly",
        "",
    );
    let many_answers = vec![Answer::default_play(Side::Attacker); 100_001];
    assert_refused(
        attack.roll(seed(1), &many_answers).map(drop),
        "too-costly",
        "",
    );
}

/// Every list is as long as the format allows, and each rule misses each symbol for a reason of its own.
fn costliest_battle() -> Battle {
    let named = |prefix: &str, count| {
        (0..count)
            .map(|index| format!("{prefix}{index}"))
            .collect::<Vec<_>>()
    };
    let symbols = named("s", 200);
    let face = |id| json!({"id": id, "symbols": symbols[190..]});
    let rule = |tag| json!({"symbol": symbols, "enemy": tag, "add": {"hits": 1}});
    let game = json!({
        "format": 1, "id": "costly", "name": "Costly", "reroll": "any",
        "symbols": symbols, "tags": named("t", 200), "tallies": ["hits"],
        "dice": [{"id": "die", "faces": named("f", 100).into_iter().map(face).collect::<Json>()}],
        "pieces": named("p", 50).into_iter().map(|id| json!({"id": id, "die": "die"})).collect::<Json>(),
        "rules": named("t", 200).into_iter().map(rule).collect::<Json>(),
    });
    let mut pieces: Json = named("p", 50).into_iter().map(|id| (id, 1)).collect();
    pieces["p0"] = json!(951);
    battle(&json!({"game": game, "attacker": {"pieces": pieces}, "defender": {"pieces": pieces}}))
}

#[test]
fn the_costliest_game_can_reroll_its_dice_a_thousand_times() {
    let battle = costliest_battle();
    assert_eq!(battle.muster().form().notes.len(), 100);
    let answers = vec![reroll_all(&Record::begin(&battle, seed(1)).unwrap()); 1000];
    let report = battle.roll(seed(1), &answers).unwrap();
    let roll = &report.sides[0].groups[0].rolls[0];
    assert_eq!(
        (roll.earlier.len(), roll.reason.code()),
        (1000, "no-target")
    );
}
