use splatter_core::{Battle, Phrase};

use super::*;
use crate::support::{assert_close, assert_refused, battle, resolve, to_value};

const PURSUIT: &str = "pursuit-of-elevated-status";

fn raid(raider: &str, path: &[&str], conditions: &[&str]) -> Json {
    json!({"game": "bt-raid", "raider": raider, "path": path, "conditions": conditions})
}

#[test]
fn a_light_unit_intercepts_on_more_faces() {
    for (space, stopping) in [("other", &[FLAG][..]), ("light", &[FLAG, TRIANGLE, JOKER])] {
        for face in [FLAG, TRIANGLE, SQUARE, JOKER, BLANK] {
            let raid_dice = vec![FLAG; usize::from(!stopping.contains(&face))];
            let report = resolve(
                &raid("light", &[space], &[]),
                &json!({"defender": {"path": [face]}, "attacker": {"raid": raid_dice}}),
            );
            assert_eq!(
                report["winner"],
                if stopping.contains(&face) {
                    "defender"
                } else {
                    "attacker"
                }
            );
        }
    }
}

#[test]
fn an_intercepted_raid_ends_there() {
    let report = resolve(
        &raid("indian", &["other"; 3], &[]),
        &json!({"defender": {"path": [BLANK, FLAG]}}),
    );
    assert_eq!(
        reasons(&report["defender"]["dice"]),
        ["slips-past 1", "intercepts 2"]
    );
    assert_eq!(checklist(&report), ["attacker: raider-returns"]);
    let too_many = value!({"defender": {"path": [FLAG, BLANK]}});
    assert_refused(
        battle(&raid("indian", &["other"; 3], &[])).resolve(&too_many, &[]),
        "too-many-faces",
        "faces.defender.path",
    );
}

#[test]
fn a_successful_indian_goes_to_the_losses_box_and_any_other_raider_returns() {
    let after = |raider, face: &str| {
        checklist(&resolve(
            &raid(raider, &[], &[]),
            &json!({"attacker": {"raid": [face]}}),
        ))
    };
    assert_eq!(
        after("indian", JOKER),
        [
            "attacker: mark-raided",
            "attacker: score-raid",
            "attacker: raider-to-losses"
        ]
    );
    assert_eq!(after("light", TRIANGLE)[2], "attacker: raider-returns");
    assert_eq!(after("indian", SQUARE), ["attacker: raider-returns"]);
}

#[test]
fn a_raids_whole_chance_is_that_of_every_step() {
    let chance = |conditions| {
        battle(&raid("indian", &["other", "light"], conditions))
            .odds()
            .unwrap()
            .wins
            .attacker
    };
    assert_close(chance(&[]), 2.0 / 3.0 * (1.0 / 3.0) * (2.0 / 3.0));
    assert_close(chance(&[PURSUIT]), 2.0 / 9.0 * 2.0 * (8.0 / 9.0));
}

#[test]
fn pursuit_rerolls_one_interception_and_one_failed_raid() {
    let winner = |second: &str| {
        let throws = json!({"defender": {"path": [FLAG, second], "path/0": [BLANK]}, "attacker": {"raid": [BLANK], "raid/0": [FLAG]}});
        to_json(
            &scripted(
                &raid("indian", &["other"; 2], &[PURSUIT]),
                &throws,
                &json!([]),
            )
            .unwrap()
            .report()
            .to_value(),
        )["winner"]
            .clone()
    };
    assert_eq!([winner(BLANK), winner(FLAG)], ["attacker", "defender"]);
    assert_refused(
        Battle::read(&to_value(&raid("light", &[], &[PURSUIT]))),
        "illegal-card",
        "conditions[0]",
    );
}

#[test]
fn a_rally_throws_one_die_plus_the_rating_and_light_stacks_also_use_jokers() {
    for (conditions, rating, chance) in [
        (&[][..], 0, 1.0 / 3.0),
        (&[], 2, 19.0 / 27.0),
        (&["light-only"], 0, 0.5),
        (&["light-only"], 3, 15.0 / 16.0),
    ] {
        let rally = battle(
            &json!({"game": "bt-rally", "conditions": conditions, "attacker": {"pieces": {"commander": rating}}}),
        );
        assert_eq!(rally.dice(), 1 + rating);
        assert_close(rally.odds().unwrap().wins.attacker, chance);
    }
}

#[test]
fn the_form_says_that_pursuit_is_limited_while_it_is_on() {
    let notes = |conditions| {
        battle(&raid("indian", &[], conditions))
            .muster()
            .form()
            .notes
    };
    assert_eq!(notes(&[PURSUIT]), [Phrase::new("pursuit-is-limited")]);
    assert_eq!(notes(&[]), []);
}
