//! A correction hands dice from one piece to another that has the same die.

use proptest::prelude::*;
use serde_json::{Value as Json, json};
use splatter_core::form::Control;
use splatter_core::{Answer, RealDice, Record, Side};

use crate::properties::{battles, config};
use crate::support::{battle, scripted, seed, to_json, with};

fn attack(game: &str, pieces: &Json) -> Json {
    json!({"game": game, "attacker": {"pieces": pieces}, "defender": {"pieces": {"light": 1}}})
}

fn three_regulars() -> Record {
    let throws = json!({"attacker": {"regular": ["joker", "flag", "blank"]}, "defender": {"light": ["blank"]}});
    scripted(
        &attack("bt-diary", &json!({"regular": 3})),
        &throws,
        &json!([]),
    )
    .unwrap()
}

/// Corrects a record with no dice to throw.
#[track_caller]
fn correct(record: &Record, to: &Json) -> Record {
    assert_eq!(record.dice_added_by(&battle(to)), 0);
    let corrected = record
        .correct(&battle(to), &mut RealDice::showing(&[]))
        .unwrap();
    assert_eq!(Record::read(&corrected.to_value()).unwrap(), corrected);
    corrected
}

fn faces(record: &Record) -> Json {
    to_json(&record.report().faces())["attacker"].clone()
}

#[test]
fn regulars_corrected_to_redcoats_keep_their_faces() {
    let diary = |pieces: Json| attack("bt-diary", &pieces);
    let redcoats = correct(&three_regulars(), &diary(json!({"redcoat": 3})));
    assert_eq!(
        faces(&redcoats),
        json!({"redcoat": ["joker", "flag", "blank"]})
    );
    let mixed = correct(
        &redcoats,
        &diary(json!({"light": 1, "regular": 1, "redcoat": 1})),
    );
    assert_eq!(
        faces(&mixed),
        json!({"light": ["flag"], "regular": ["blank"], "redcoat": ["joker"]})
    );
    let both = battle(&diary(json!({"regular": 3, "redcoat": 3})));
    assert_eq!(redcoats.dice_added_by(&both), 3, "no face is used twice");
}

#[test]
fn a_spare_die_is_used_before_a_new_one_and_after_those_on_the_table() {
    let diary = |pieces: Json| attack("bt-diary", &pieces);
    let two = correct(&three_regulars(), &diary(json!({"regular": 2})));
    let with_light = correct(&two, &diary(json!({"regular": 2, "light": 1})));
    assert_eq!(faces(&with_light)["light"], json!(["blank"]));

    let light_spare = correct(&with_light, &diary(json!({"regular": 2})));
    let relabelled = correct(&light_spare, &diary(json!({"regular": 1, "light": 1})));
    assert_eq!(
        faces(&relabelled),
        json!({"light": ["flag"], "regular": ["joker"]})
    );
}

#[test]
fn another_die_or_the_other_side_is_thrown_anew() {
    let three_dice = |pieces: Json| battle(&attack("bt-three-dice", &pieces));
    let regulars = Record::begin(&three_dice(json!({"regular": 2})), seed(1)).unwrap();
    assert_eq!(
        regulars.dice_added_by(&three_dice(json!({"redcoat": 2}))),
        0
    );
    assert_eq!(regulars.dice_added_by(&three_dice(json!({"light": 2}))), 2);

    let fewer = attack("bt-diary", &json!({"regular": 2}));
    let moved = with(fewer, "/defender/pieces/regular", json!(1));
    assert_eq!(three_regulars().dice_added_by(&battle(&moved)), 1);
}

#[test]
fn a_die_takes_its_reroll_and_its_risk_along() {
    let led = |pieces: Json| {
        with(
            attack("bt-boxed", &pieces),
            "/attacker/commander",
            json!("wolfe"),
        )
    };
    let throws = json!({
        "attacker": {
            "metropolitan": ["joker", "joker"], "metropolitan/0": ["flag"],
            "metropolitan/1": ["blank"], "metropolitan/1/risk": ["blank"],
        },
        "defender": {"light": ["blank"]},
    });
    let reroll = json!([{"side": "attacker", "question": "reroll", "piece": "metropolitan", "choice": "commander", "dice": [0, 1]}]);
    let record = scripted(&led(json!({"metropolitan": 2})), &throws, &reroll).unwrap();
    let corrected = correct(&record, &led(json!({"metropolitan": 1, "colonial": 1})));
    assert_eq!(
        faces(&corrected),
        json!({"metropolitan": ["flag"], "colonial": ["blank"]})
    );
    assert_eq!(
        corrected.report().checklist[0].text.code(),
        "remove-commander"
    );
}

#[test]
fn a_class_that_has_yet_to_roll_takes_no_spare_die() {
    let led = |metropolitans| {
        let forces = attack(
            "bt-boxed",
            &json!({"metropolitan": metropolitans, "artillery": 1}),
        );
        with(forces, "/attacker/commander", json!("wolfe"))
    };
    let throws = json!({"attacker": {"metropolitan": ["blank", "flag"]}, "defender": {}});
    let asked = scripted(&led(2), &throws, &json!([])).unwrap();
    assert_eq!(
        to_json(&correct(&asked, &led(1)).to_value())["throws"],
        throws
    );
}

/// Each die that a side has thrown, as its first face, its rerolls and its risk die.
fn thrown_dice(record: &Record, side: Side) -> Vec<Json> {
    let throws = &to_json(&record.to_value())["throws"][side.id()];
    let mut dice = Vec::new();
    for (log, faces) in throws
        .as_object()
        .unwrap()
        .iter()
        .filter(|(key, _)| !key.contains('/'))
    {
        for (index, face) in faces.as_array().unwrap().iter().enumerate() {
            let rerolls = throws[format!("{log}/{index}")].as_array().cloned();
            dice.push(json!([
                face,
                rerolls.unwrap_or_default(),
                throws[format!("{log}/{index}/risk")]
            ]));
        }
    }
    dice
}

fn continues(later: &Json, earlier: &Json) -> bool {
    let rerolls = |die: &Json| die[1].as_array().unwrap().clone();
    later[0] == earlier[0]
        && rerolls(later).starts_with(&rerolls(earlier))
        && (earlier[2].is_null() || later[2] == earlier[2])
}

proptest! {
    #![proptest_config(config(300))]

    #[test]
    fn no_correction_loses_a_face(battle in battles(), edits: [[(prop::sample::Index, u8); 3]; 4], luck: u64) {
        let mut record = Record::begin(&battle, seed(luck)).unwrap();
        for (round, edits) in (1..).zip(edits) {
            if let Some(question) = &record.report().question {
                let answer = if round == 3 { Answer::default_play(question.side) } else { question.default.clone() };
                record = record.answer(&answer, seed(luck ^ round)).unwrap();
            }
            let mut muster = record.report().battle.muster().clone();
            for (field, value) in edits {
                let fields: Vec<_> = muster.form().fields().filter(|field| field.control != Control::Amount).cloned().collect();
                muster.set(field.get(&fields).key, i32::from(value % 4));
            }
            let Ok(battle) = muster.check() else { continue };
            let corrected = record.correct(&battle, seed(luck ^ (round << 8))).unwrap();
            prop_assert_eq!(&Record::read(&corrected.to_value()).unwrap(), &corrected);
            for side in Side::BOTH {
                let before = thrown_dice(&record, side);
                let after = thrown_dice(&corrected, side);
                for die in &before {
                    let count = |dice: &[Json]| dice.iter().filter(|other| continues(other, die)).count();
                    prop_assert!(count(&after) >= count(&before), "{die} is gone");
                }
            }
            record = corrected;
        }
    }
}
