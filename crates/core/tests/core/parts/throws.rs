//! Rerolls, changes, pairs, follow-ups and cancels.

use serde_json::{Value as Json, json};
use splatter_core::{FaceKey, RealDice, Record, Side};

use super::{bare_file_of, reasons, resolved};
use crate::support::{assert_refused, battle, scripted, seed, to_value, with};

fn x_wing(attacker: &[&str], defender: &[&str]) -> Json {
    json!({
        "game": "x-wing",
        "attacker": {"pieces": {"red": 4}, "conditions": attacker},
        "defender": {"pieces": {"green": 3}, "conditions": defender},
    })
}

#[test]
fn a_lock_asks_once_before_the_defender_throws() {
    let red = json!(["blank", "focus", "hit", "critical"]);
    for (conditions, suggested) in [(&["lock"][..], &[0, 1][..]), (&["lock", "focus"], &[0])] {
        let throws = json!({"attacker": {"red": red}, "defender": {}});
        let record = scripted(&x_wing(conditions, &[]), &throws, &json!([])).unwrap();
        assert!(record.report().sides[1].groups.is_empty());
        let question = record.report().question.clone().unwrap();
        let pick = question.offers[0].dice.as_ref().unwrap();
        assert_eq!(
            (&pick.allowed[..], &pick.suggested[..]),
            (&[0, 1, 2, 3][..], suggested)
        );
        assert_eq!(
            question.default,
            question.answer(&question.offers[0], suggested)
        );

        let by_hand = record
            .answer(&question.answer(&question.offers[0], &[2]), seed(1))
            .unwrap();
        let report = by_hand.report();
        let rerolled: Vec<usize> = report.sides[0]
            .rolls()
            .map(|roll| roll.earlier.len())
            .collect();
        assert_eq!((rerolled, &report.question), (vec![0, 0, 1, 0], &None));
    }
}

#[test]
fn tokens_change_dice_and_evades_cancel_hits_before_criticals() {
    let faces = json!({
        "attacker": {"red": ["critical", "focus", "hit", "critical"]},
        "defender": {"green": ["focus", "blank", "blank"]},
    });
    let report = resolved(&x_wing(&["focus"], &["focus", "evade"]), &faces);
    assert_eq!(
        reasons(&report, Side::Attacker),
        ["scores", "cancelled", "cancelled", "scores"]
    );
    assert_eq!(
        reasons(&report, Side::Defender),
        ["changed-by", "changed-by", "blank"]
    );
    let attacker = &report.sides[0];
    assert_eq!(
        (attacker.hits, attacker.tally(0), attacker.tally(1)),
        (Some(2), 0, 2)
    );
    assert_eq!(
        (report.sides[1].hits, report.sides[1].tallies.len()),
        (None, 1)
    );
    assert_eq!(report.faces(), to_value(&faces));
}

#[test]
fn leadership_rerolls_the_first_misses_once() {
    let led = json!({"pieces": {"unit": 9}, "numbers": {"leadership": 2}});
    let round = json!({"game": "wotr-round", "attacker": led, "defender": {"pieces": {"unit": 1}, "conditions": ["fortified"]}});
    let throws = json!({
        "attacker": {"unit": ["6", "5", "1", "2", "6"], "unit/1": ["6"], "unit/2": ["5"]},
        "defender": {"unit": ["5"]},
    });
    let record = scripted(&round, &throws, &json!([])).unwrap();
    let report = record.report();
    assert_eq!(
        reasons(report, Side::Attacker),
        ["scores", "scores", "too-low", "too-low", "scores"]
    );
    assert_eq!(
        report.sides[0].rolls().nth(3).unwrap().reason.arg("number"),
        Some(&6.into())
    );
    assert_eq!((report.sides[1].hits, report.answers.len()), (Some(1), 0));
}

#[test]
fn the_highest_dice_are_paired_and_the_defender_wins_ties() {
    let game = with(bare_file_of("risk"), "/rounds", Json::Null);
    let side = json!({"pieces": {"army": 5}});
    let round = json!({"game": game, "attacker": side, "defender": side});
    let report = resolved(
        &round,
        &json!({"attacker": {"army": ["2", "6", "4"]}, "defender": {"army": ["3", "6"]}}),
    );
    assert_eq!(
        reasons(&report, Side::Attacker),
        ["unpaired", "ties-with", "beats"]
    );
    assert_eq!(reasons(&report, Side::Defender), ["loses-to", "wins-tie"]);
}

fn attacks(count: u32, save: u32) -> Json {
    let attacker = json!({"pieces": {"attack": count}, "numbers": {"damage": 3}});
    json!({"game": "hit-wound-save", "attacker": attacker, "defender": {"numbers": {"save": save}}})
}

#[test]
fn each_throw_gives_the_next_its_dice() {
    let attacker = json!({"attack": ["3", "2", "6"], "to-wound": ["4", "5"]});
    let faces = json!({"attacker": attacker, "defender": {"to-save": ["5", "4"]}});
    assert_eq!(resolved(&attacks(3, 5), &faces).sides[0].hits, Some(3));
    let unsaved = resolved(&attacks(3, 7), &json!({"attacker": attacker}));
    assert_eq!(
        (unsaved.sides[0].hits, unsaved.sides[1].groups.len()),
        (Some(6), 0)
    );

    let resolve = |save, faces: &Json| battle(&attacks(3, save)).resolve(&to_value(faces), &[]);
    assert_refused(
        resolve(7, &faces),
        "too-many-faces",
        "faces.defender.to-save",
    );
    let short = with(faces, "/attacker/to-wound", json!(["4"]));
    assert_refused(
        resolve(5, &short),
        "too-few-faces",
        "faces.attacker.to-wound",
    );
}

#[test]
fn a_mistyped_face_of_a_follow_up_can_be_changed() {
    let record = Record::begin(&battle(&attacks(1, 5)), &mut RealDice::showing(&[5, 0])).unwrap();
    let key = FaceKey {
        side: Side::Attacker,
        group: 1,
        roll: 0,
        earlier: None,
    };
    let mut none = RealDice::showing(&[]);
    assert_refused(record.with_face(key, 5, &mut none), "too-few-faces", "");
    assert_eq!(none.calls()[0].side, Side::Defender);
    let changed = record
        .with_face(key, 5, &mut RealDice::showing(&[0]))
        .unwrap();
    assert_eq!(changed.report().sides[0].hits, Some(3));
}

#[test]
fn a_follow_up_of_too_many_dice_is_refused() {
    let game = with(
        bare_file_of("hit-wound-save"),
        "/rules/0/add/strikes",
        json!(100),
    );
    let horde = battle(&with(attacks(200, 5), "/game", game));
    assert_refused(horde.roll(seed(1), &[]), "too-costly", "");
    assert_refused(horde.odds(), "too-costly", "");
}

#[test]
fn free_rerolls_suggest_the_dice_that_will_do_nothing() {
    let suggested = |rule: Json, changes: Json, thrown: Json| {
        let game = json!({
            "format": 2, "id": "test", "name": "Test", "sides": 1, "reroll": "any",
            "dice": [{"id": "die", "faces": [
                {"id": "blank", "symbols": []},
                {"id": "eye", "symbols": ["eye"]},
                {"id": "hit", "symbols": ["hit"]},
            ]}],
            "pieces": [{"id": "piece", "die": "die"}],
            "tallies": [{"id": "hits"}],
            "rules": [rule],
            "changes": changes,
        });
        let battle = json!({"game": game, "attacker": {"pieces": {"piece": 3}}});
        let throws = json!({"attacker": {"piece": thrown}, "defender": {}});
        let record = scripted(&battle, &throws, &json!([])).unwrap();
        let question = record.report().question.clone().unwrap();
        question.offers[0].dice.clone().unwrap().suggested
    };
    let first_only = json!({"symbol": "hit", "add": {"hits": 1}, "firstDice": 1});
    assert_eq!(
        suggested(first_only, Json::Null, json!(["hit", "hit", "blank"])),
        [1, 2]
    );
    let hit = json!({"symbol": "hit", "add": {"hits": 1}});
    let focus = json!([{"faces": ["eye"], "to": "hit"}]);
    assert_eq!(suggested(hit, focus, json!(["hit", "eye", "blank"])), [2]);
}
