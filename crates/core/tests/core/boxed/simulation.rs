//! Battles too large to enumerate: seeded rolls against the odds.

use splatter_core::{Distribution, Side};

use super::*;
use crate::support::{battle, seed};

const ROLLS: u32 = 12_000;

fn assert_rolls_agree_with_odds(battle_json: &Json) {
    let battle = battle(battle_json);
    let odds = battle.odds().unwrap();
    let reports: Vec<_> = (0..ROLLS)
        .map(|number| {
            let report = battle.roll(seed(number.into()), &[]).unwrap();
            let margin = report.sides[0].score().unwrap() - report.sides[1].score().unwrap();
            (
                report.winner,
                report.rout,
                margin.thousandths() as i32 / 1000,
                Side::BOTH.map(|side| report.side(side).unwrap().hits),
            )
        })
        .collect();
    // Each count must lie within 4.5 standard deviations, with slack of 2 for the rarest outcomes.
    let agree = |what: &str, chance: f64, count: usize| {
        let mean = f64::from(ROLLS) * chance;
        let deviation = (f64::from(ROLLS) * chance * (1.0 - chance)).sqrt();
        assert!(
            (count as f64 - mean).abs() <= 4.5 * deviation + 2.0,
            "{what}: {count}, expected {mean:.1}"
        );
    };
    let spread = |what: &str, odds: &Distribution, values: Vec<i32>| {
        odds.iter().for_each(|(value, chance)| {
            agree(
                what,
                chance,
                values.iter().filter(|found| **found == value).count(),
            );
        });
    };
    spread(
        "margin",
        odds.margin.as_ref().unwrap(),
        reports.iter().map(|report| report.2).collect(),
    );
    for side in Side::BOTH {
        let won = || reports.iter().filter(|report| report.0 == Some(side));
        agree("wins", odds.wins.of(Some(side)), won().count());
        agree(
            "routs",
            odds.routed.unwrap()[side.enemy()],
            won().filter(|report| report.1 == Some(true)).count(),
        );
        spread(
            "hits",
            odds.hits[side].as_ref().unwrap(),
            reports
                .iter()
                .map(|report| report.3[side as usize].unwrap() as i32)
                .collect(),
        );
    }
}

#[test]
fn with_every_source_of_rerolls_and_reserves() {
    assert_rolls_agree_with_odds(&boxed(
        &json!({
            "pieces": {"light": 2, "highland": 2, "metropolitan": 3, "colonial": 2, "fleet": 1, "artillery": 2},
            "conditions": ["landing", "perfect-volleys", "lucky-cannonball"], "commander": "howe", "reserves": ["wolfe", "forbes"],
        }),
        &json!({
            "pieces": {"light": 2, "indian": 2, "metropolitan": 2, "bastion": 1, "artillery": 1, "militia": 3},
            "reduced": {"bastion": 1, "artillery": 1}, "card": "lucky-cannonball", "commander": "levis", "reserves": ["rigaud", "montcalm"],
        }),
    ));
}

#[test]
fn with_retreated_units_and_forces_small_enough_to_wipe_out() {
    assert_rolls_agree_with_odds(&boxed(
        &json!({"pieces": {"indian": 2, "colonial": 1}, "reduced": {"colonial": 1}, "commander": "levis", "reserves": ["pouchot"]}),
        &json!({
            "pieces": {"indian": 2, "highland": 1, "militia": 2}, "reduced": {"highland": 1}, "retreated": {"indian": 1},
            "card": "perfect-volleys", "commander": "howe", "reserves": ["bradstreet"],
        }),
    ));
}

#[test]
fn the_costliest_forces_still_have_odds() {
    for pieces in [
        json!({"highland": 20, "metropolitan": 20}),
        json!({"highland": 10, "metropolitan": 10, "colonial": 10, "artillery": 10}),
        json!({"light": 4, "indian": 4, "highland": 6, "metropolitan": 6, "colonial": 6, "fleet": 6, "artillery": 8}),
    ] {
        let attacker = json!({
            "pieces": pieces, "modifier": -5, "commander": "levis", "reserves": ["howe", "wolfe"],
            "conditions": ["landing", "marshal-troops", "routed", "out-of-supply", "perfect-volleys", "lucky-cannonball"],
        });
        let defender = json!({"pieces": {"light": 3, "metropolitan": 10, "fleet": 2, "artillery": 2, "bastion": 2, "militia": 3}});
        let wins = battle(&boxed(&attacker, &defender)).odds().unwrap().wins;
        assert!((wins.attacker + wins.defender - 1.0).abs() < 1e-9);
    }
}
