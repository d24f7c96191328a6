//! Going back to an earlier piece's dice.

use serde_json::{Value as Json, json};
use splatter_core::{Answer, Battle, Record, Report};

use crate::support::{assert_refused, battle, seed, to_json};

fn armada(pieces: &Json) -> Battle {
    battle(&json!({"game": "sw-armada", "conditions": ["rerolls"], "attacker": {"pieces": pieces}}))
}

fn three_colours() -> Battle {
    armada(&json!({"red": 1, "blue": 1, "black": 1}))
}

/// The answer to the open question, made as a screen makes it.
fn choose(report: &Report, choice: &str) -> Answer {
    let question = report.question.as_ref().unwrap();
    match choice {
        "keep" => question.answer(&question.offers[0], &[]),
        "reroll" => question.answer(&question.offers[0], &[0]),
        _ => question.answer(&question.offers[1], &[]),
    }
}

fn play(mut record: Record, choices: &[&str]) -> Record {
    for choice in choices {
        record = record
            .answer(&choose(record.report(), choice), seed(2))
            .unwrap();
        assert_eq!(Record::read(&record.to_value()).unwrap(), record);
    }
    record
}

fn begin(choices: &[&str]) -> Record {
    play(Record::begin(&three_colours(), seed(1)).unwrap(), choices)
}

fn asked(record: &Record) -> Option<&str> {
    Some(record.report().question.as_ref()?.piece.as_ref()?.id())
}

/// How often each colour's first die has been rerolled.
fn rerolls(report: &Report) -> Vec<usize> {
    let groups = report.sides[0].groups.iter();
    groups.map(|group| group.rolls[0].earlier.len()).collect()
}

#[test]
fn every_colour_but_the_first_offers_to_go_back() {
    let offers =
        |choices| to_json(&begin(choices).report().to_value())["question"]["offers"].clone();
    assert_eq!(offers(&[]).as_array().unwrap().len(), 1);
    assert_eq!(
        offers(&["keep", "keep"])[1],
        json!({"id": "back", "label": {"code": "back-to", "args": {"piece": "blue"}}})
    );
}

#[test]
fn going_back_keeps_the_later_rerolls() {
    let back = begin(&["keep", "keep", "reroll", "back", "back"]);
    assert_eq!(
        (asked(&back), rerolls(back.report())),
        (Some("red"), vec![0, 0, 1])
    );
    let done = play(back, &["reroll", "keep", "keep", "keep"]);
    assert_eq!(
        (asked(&done), rerolls(done.report())),
        (None, vec![1, 0, 1])
    );
}

#[test]
fn a_seed_shows_the_same_faces_after_going_back() {
    let battle = three_colours();
    let mut answers = Vec::new();
    let mut report = battle.step(seed(1), &answers).unwrap();
    for choice in ["keep", "reroll", "back", "reroll", "keep", "keep", "keep"] {
        let blue = report.sides[0].groups[1].clone();
        answers.push(choose(&report, choice));
        report = battle.step(seed(1), &answers).unwrap();
        assert!(answers.len() == 2 || report.sides[0].groups[1] == blue);
    }
    assert_eq!(
        (&report.answers, rerolls(&report)),
        (&answers, vec![1, 1, 0])
    );
    let resolved = battle.resolve(&report.faces(), &answers).unwrap();
    assert_eq!(resolved.verdict, report.verdict);
}

#[test]
fn going_back_is_refused_from_the_first_colour_or_with_dice() {
    for (choices, piece, dice) in [(&[][..], "red", json!([])), (&["keep"], "blue", json!([0]))] {
        let back = value!([{"side": "attacker", "question": "reroll", "piece": piece, "choice": "back", "dice": dice}]);
        let back = &Answer::read_all(&back).unwrap()[0];
        assert_refused(begin(choices).answer(back, seed(2)), "bad-answer", "");
    }
}

#[test]
fn a_correction_that_reopens_one_colour_leaves_the_others_rerolled() {
    let done = begin(&["keep", "reroll", "keep", "keep"]);
    let more_red = armada(&json!({"red": 2, "blue": 1, "black": 1}));
    let corrected = done.correct(&more_red, seed(3)).unwrap();
    assert_eq!(
        (asked(&corrected), rerolls(corrected.report())),
        (Some("red"), vec![0, 1, 0])
    );
    assert_eq!(asked(&play(corrected, &["keep"])), None);
}

#[test]
fn a_reroll_made_after_going_back_outlasts_the_colour_that_led_there() {
    let done = begin(&["keep", "back", "reroll", "keep", "keep", "keep"]);
    let corrected = done
        .correct(&armada(&json!({"red": 1, "black": 1})), seed(3))
        .unwrap();
    assert_eq!(
        (asked(&corrected), rerolls(corrected.report())),
        (None, vec![1, 0])
    );
}
