//! The fast odds against the obvious slow way: playing every possible sequence of throws.

use std::collections::BTreeMap;

use serde_json::{Value as Json, json};
use splatter_core::{Distribution, ErrorCode, Report, Side};

use crate::game_files::armada;
use crate::support::{battle, scripted};

/// Calls `visit` with every way in which the battle can go under default play, and its chance.
fn every_report(
    battle_json: &Json,
    throws: &mut Json,
    chance: f64,
    visit: &mut dyn FnMut(&Report, f64),
) {
    let default_play = |side| json!({"side": side, "question": "rest", "choice": "default"});
    let error = match scripted(
        battle_json,
        throws,
        &json!([default_play("attacker"), default_play("defender")]),
    ) {
        Ok(record) => return visit(record.report(), chance),
        Err(error) => error,
    };
    // The error names the face log in which play needs one more face.
    assert_eq!(error.code(), ErrorCode::TooFewFaces, "{error}");
    let [_, side, log] = error.path().split('.').collect::<Vec<_>>()[..] else {
        panic!("{error}")
    };
    let sheet = battle(battle_json).muster().game().sheet().clone();
    let of_piece = sheet
        .pieces
        .iter()
        .find(|piece| piece.term.id() == log)
        .map(|piece| &piece.die);
    let die = of_piece
        .or(sheet.dice.iter().find(|die| die.term().id() == log))
        .unwrap_or(&sheet.dice[0]);
    let before = throws[side][log].as_array().cloned().unwrap_or_default();
    for face in die.faces() {
        throws[side][log] = [&before[..], &[face.term.id().into()]].concat().into();
        every_report(
            battle_json,
            throws,
            chance * f64::from(face.copies) / f64::from(die.sides()),
            visit,
        );
    }
    throws[side][log] = before.into();
}

fn assert_odds_equal_enumeration(battle_json: &Json) {
    let odds = battle(battle_json).odds().unwrap();
    let mut expected: BTreeMap<String, f64> = BTreeMap::new();
    let mut spread = |name: &str, distribution: &Distribution| {
        expected.extend(
            distribution
                .iter()
                .map(|(value, chance)| (format!("{name} {value}"), chance)),
        );
    };
    odds.margin
        .iter()
        .for_each(|margin| spread("margin", margin));
    for side in Side::BOTH {
        odds.hits[side]
            .iter()
            .for_each(|hits| spread(&format!("{side:?} dealt"), hits));
        odds.tallies[side]
            .iter()
            .for_each(|(tally, odds)| spread(&format!("{side:?} {}", tally.id()), odds));
    }
    for winner in [Some(Side::Attacker), Some(Side::Defender), None] {
        expected.insert(format!("winner {winner:?}"), odds.wins.of(winner));
        expected.extend(
            winner
                .zip(odds.routed)
                .map(|(side, routed)| (format!("routed {side:?}"), routed[side])),
        );
    }

    every_report(
        battle_json,
        &mut json!({"attacker": {}, "defender": {}}),
        1.0,
        &mut |report, chance| {
            let mut seen = vec![format!("winner {:?}", report.winner)];
            seen.extend(
                report
                    .winner
                    .filter(|_| report.rout == Some(true))
                    .map(|side| format!("routed {:?}", side.enemy())),
            );
            let score = |side| {
                report
                    .side(side)
                    .and_then(|side| side.score())
                    .unwrap_or_default()
            };
            seen.extend(
                odds.margin
                    .as_ref()
                    .map(|_| format!("margin {}", score(Side::Attacker) - score(Side::Defender))),
            );
            for side in &report.sides {
                seen.extend(
                    side.hits
                        .map(|hits| format!("{:?} dealt {hits}", side.side)),
                );
                for (tally, _) in &odds.tallies[side.side] {
                    let index = side.tallies.iter().position(|own| own == tally).unwrap();
                    seen.push(format!(
                        "{:?} {} {}",
                        side.side,
                        tally.id(),
                        side.tally(index)
                    ));
                }
            }
            seen.into_iter()
                .for_each(|key| *expected.entry(key).or_default() -= chance);
        },
    );
    expected.retain(|_, difference| difference.abs() > 1e-11);
    assert!(expected.is_empty(), "{battle_json} differs by {expected:?}");
}

#[test]
fn diary_battles() {
    for (conditions, attacker, defender) in [
        (
            json!(["settled"]),
            json!({"redcoat": 2, "artillery": 1}),
            json!({"regular": 1, "artillery": 1}),
        ),
        (
            json!([]),
            json!({"light": 1, "redcoat": 1}),
            json!({"light": 3}),
        ),
    ] {
        let battle = json!({"game": "bt-diary", "conditions": conditions, "attacker": {"pieces": attacker}, "defender": {"pieces": defender}});
        assert_odds_equal_enumeration(&battle);
    }
}

#[test]
fn a_one_sided_game_with_double_symbols() {
    let pieces = json!({"red": 3, "black": 2});
    assert_odds_equal_enumeration(
        &json!({"game": armada(), "conditions": ["ships"], "attacker": {"pieces": pieces}}),
    );
}

#[test]
fn contests() {
    for (game, die) in [
        ("coleman-melee", "melee"),
        ("coleman-morale", "d6"),
        ("coleman-morale", "d4"),
    ] {
        assert_odds_equal_enumeration(
            &json!({"game": game, "die": die, "attacker": {"strength": 7.5}, "defender": {"strength": 5}}),
        );
    }
}

#[test]
fn raids_and_rallies() {
    for conditions in [json!([]), json!(["pursuit-of-elevated-status"])] {
        let path = ["light", "other", "light"];
        assert_odds_equal_enumeration(
            &json!({"game": "bt-raid", "raider": "indian", "path": path, "conditions": conditions}),
        );
    }
    assert_odds_equal_enumeration(
        &json!({"game": "bt-rally", "conditions": ["light-only"], "attacker": {"pieces": {"commander": 2}}}),
    );
}

#[test]
fn boxed_battles_with_a_commander_who_can_fall() {
    let attacker = json!({"pieces": {"light": 1, "colonial": 1}, "commander": "rigaud", "reserves": ["pouchot"], "modifier": -1});
    let defender = json!({"pieces": {"light": 1, "colonial": 1, "militia": 1}, "retreated": {"light": 1, "colonial": 1}, "reduced": {"light": 1}});
    assert_odds_equal_enumeration(
        &json!({"game": "bt-boxed", "attacker": attacker, "defender": defender}),
    );
}

#[test]
fn boxed_battles_with_highlanders_a_card_and_dispersing_militia() {
    let attacker = json!({"pieces": {"highland": 1}, "conditions": ["perfect-volleys"], "commander": "forbes"});
    let defender = json!({"pieces": {"colonial": 1, "militia": 2}, "reduced": {"colonial": 1}});
    assert_odds_equal_enumeration(
        &json!({"game": "bt-boxed", "attacker": attacker, "defender": defender}),
    );
}

#[test]
fn boxed_battles_against_a_bastion() {
    let attacker =
        json!({"pieces": {"fleet": 1, "artillery": 2}, "conditions": ["lucky-cannonball"]});
    let defender = json!({"pieces": {"bastion": 1, "fleet": 1}, "reduced": {"bastion": 1, "fleet": 1}, "retreated": {"fleet": 1}});
    assert_odds_equal_enumeration(
        &json!({"game": "bt-boxed", "attacker": attacker, "defender": defender}),
    );
}
