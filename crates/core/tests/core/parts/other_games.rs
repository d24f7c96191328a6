//! Games that are not built in, written from the parts alone. Each answer is worked out by hand.

use serde_json::{Value as Json, json};
use splatter_core::Side;

use super::resolved;
use crate::support::{assert_close, battle};

/// Twilight Imperium's space combat: d10s, ships with several dice, and a nebula that helps the defender.
fn space_combat(attacker: &Json, defender: &Json) -> Json {
    let hits_on = |piece, number| json!({"piece": piece, "atLeast": number, "add": {"hits": 1}});
    let game = json!({
        "format": 2, "id": "space", "name": "Space combat",
        "dice": [{"id": "d10", "faces": (1..=10).collect::<Vec<_>>()}],
        "pieces": [{"id": "cruiser", "die": "d10"}, {"id": "war-sun", "die": "d10", "dice": 3}],
        "choices": [{"id": "nebula", "side": "defender", "options": ["nebula"]}],
        "tallies": [{"id": "hits", "loss": true}],
        "rules": [
            {"piece": "cruiser", "when": ["nebula"], "atLeast": 6, "add": {"hits": 1}},
            hits_on("cruiser", 7), hits_on("war-sun", 3),
        ],
        "rounds": {"chooseLosses": true, "retreat": true},
    });
    json!({"game": game, "attacker": attacker, "defender": defender})
}

#[test]
fn space_combat_goes_on_until_a_ship_hits() {
    let cruiser = json!({"pieces": {"cruiser": 1}});
    let in_nebula = json!({"pieces": {"cruiser": 1}, "conditions": ["nebula"]});
    let wins = battle(&space_combat(&cruiser, &in_nebula))
        .odds()
        .unwrap()
        .wins;
    let anyone_hits = 1.0 - 0.6 * 0.5;
    assert_close(wins.attacker, 0.4 * 0.5 / anyone_hits);
    assert_close(wins.defender, 0.6 * 0.5 / anyone_hits);
    assert_close(wins.none, 0.4 * 0.5 / anyone_hits);

    let war_sun = battle(&space_combat(&json!({"pieces": {"war-sun": 1}}), &cruiser));
    let misses = 0.2_f64.powi(3);
    assert_eq!(war_sun.dice(), 4);
    assert_close(
        war_sun.odds().unwrap().wins.attacker,
        (1.0 - misses) * 0.6 / (1.0 - misses * 0.6),
    );
}

/// Star Wars: Legion's attack: an aim token rerolls two dice, surges may convert, and each hit is saved.
#[test]
fn a_squad_aims_converts_surges_and_is_blocked() {
    let face = |id, copies| json!({"id": id, "copies": copies, "symbols": [id]});
    let game = json!({
        "format": 2, "id": "squads", "name": "Squads",
        "dice": [
            {"id": "black", "faces": [face("hit", 4), face("surge", 1), face("blank", 3)]},
            {"id": "red", "faces": [face("block", 3), face("blank", 3)]},
        ],
        "pieces": [{"id": "trooper", "die": "black", "side": "attacker"}],
        "choices": [{"id": "surges", "side": "attacker", "options": ["surges"]}],
        "numbers": [{"id": "aim", "side": "attacker", "max": 2}],
        "tallies": [{"id": "wounds", "loss": true, "side": "attacker"}, {"id": "blocks", "side": "defender"}],
        "rules": [{"symbol": "hit", "add": {"wounds": 1}}, {"symbol": "block", "add": {"blocks": 1}}],
        "rerolls": [{"upTo": {"by": "aim", "values": [0, 2, 4]}, "ask": true}],
        "changes": [{"when": ["surges"], "faces": ["surge"], "to": "hit"}],
        "followUps": [{"id": "defence", "die": "red", "side": "defender", "tally": "wounds", "ofEnemy": true}],
        "cancels": [{"by": "blocks", "tallies": ["wounds"]}],
    });
    let wounds = |aim, conditions: &[&str]| {
        let attacker =
            json!({"pieces": {"trooper": 3}, "numbers": {"aim": aim}, "conditions": conditions});
        let odds = battle(&json!({"game": game, "attacker": attacker}))
            .odds()
            .unwrap();
        assert_eq!(odds.hits.defender, None);
        odds.hits.attacker.unwrap().mean()
    };
    assert_close(wounds(0, &[]), 3.0 * 0.5 * 0.5);
    // Every miss is rerolled, but for one when all three miss.
    let rerolled = 3.0 * 0.375 - 0.375_f64.powi(3);
    assert_close(wounds(1, &["surges"]), (3.0 + rerolled) * 0.625 * 0.5);
}

/// As in card-driven games of the Great War: each side fires on a table, and the greater loss loses.
#[test]
fn both_sides_fire_on_a_table_and_the_higher_result_wins() {
    let result =
        |id, losses: u32| json!({"id": id, "add": (losses > 0).then(|| json!({"losses": losses}))});
    let game = json!({
        "format": 2, "id": "trenches", "name": "Trenches",
        "dice": [{"id": "d3", "faces": [1, 2, 3]}],
        "pieces": [{"id": "die", "die": "d3", "min": 1, "max": 1}],
        "choices": [{"id": "trench", "side": "defender", "options": ["trench"]}],
        "numbers": [{"id": "strength", "side": "each", "min": 1, "max": 20}],
        "tallies": ["roll", {"id": "losses", "loss": true}],
        "rules": [{"sum": "roll"}],
        "modifiers": [
            {"effect": "shift-left", "amount": 1, "enemyWhen": ["trench"]},
            {"effect": "shift-right", "amount": 1, "when": ["trench"]},
        ],
        "chart": {
            "by": "value", "of": "strength", "columns": [1, 3, 6], "row": "roll", "eachSide": true,
            "results": [result("none", 0), result("one", 1), result("two", 2)],
            "cells": [["none", "none", "one"], ["none", "one", "one"], ["one", "one", "two"]],
        },
        "verdict": {"score": ["losses"]},
    });
    let assault = json!({
        "game": game,
        "attacker": {"numbers": {"strength": 7}},
        "defender": {"numbers": {"strength": 4}, "conditions": ["trench"]},
    });
    // The attacker deals 0, 1 or 1, and the defender 1, 1 or 2.
    let odds = battle(&assault).odds().unwrap();
    assert_close(odds.wins.attacker, 0.0);
    assert_close(odds.wins.none, 4.0 / 9.0);
    assert_close(odds.hits.defender.unwrap().mean(), 4.0 / 3.0);

    let report = resolved(
        &assault,
        &json!({"attacker": {"die": ["2"]}, "defender": {"die": ["3"]}}),
    );
    assert_eq!(report.winner, Some(Side::Defender));
    assert_eq!(
        (report.sides[0].hits, report.sides[1].hits),
        (Some(1), Some(2))
    );
    assert_eq!(report.remarks[0].code(), "both-results");
}

/// Dice Wars: the higher sum wins, and the defender wins ties.
#[test]
fn the_higher_sum_takes_the_territory() {
    let game = json!({
        "format": 2, "id": "sums", "name": "Sums",
        "dice": [{"id": "d6", "faces": [1, 2, 3, 4, 5, 6]}],
        "pieces": [{"id": "dice", "die": "d6"}],
        "tallies": ["total"], "rules": [{"sum": "total"}],
        "verdict": {"score": ["total"], "ties": "defender"},
    });
    let side = |dice| json!({"pieces": {"dice": dice}});
    let odds = battle(&json!({"game": game, "attacker": side(2), "defender": side(1)})).odds();
    assert_close(odds.unwrap().wins.attacker, 181.0 / 216.0);
}
