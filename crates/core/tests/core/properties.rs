//! What holds for any battle of any game. The battles come from seeded walks over each game's form.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use splatter_core::form::Control;
use splatter_core::{Battle, Game, Muster, Record, Side};

use crate::support::{seed, to_json};

pub(crate) fn config(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1759),
        failure_persistence: None,
        ..Config::default()
    }
}

/// A muster reached from a built-in game's start by setting fields and swapping sides.
pub(crate) fn musters() -> impl Strategy<Value = Muster> {
    let edits = prop::collection::vec(
        (
            any::<prop::sample::Index>(),
            0..5,
            prop::bool::weighted(0.05),
        ),
        0..40,
    );
    // The boxed game has far more edge cases than the others.
    let game = prop_oneof![Just(1), 0..Game::built_in().len()];
    (game, edits).prop_map(|(game, edits)| {
        let mut muster = Game::built_in()[game].start();
        for (field, value, swaps) in edits {
            let fields: Vec<_> = muster.form().fields().cloned().collect();
            let field = field.get(&fields);
            muster.set(
                field.key,
                if field.control == Control::Amount {
                    value * 1250
                } else {
                    value
                },
            );
            if swaps {
                muster.swap();
            }
        }
        muster
    })
}

pub(crate) fn battles() -> impl Strategy<Value = Battle> {
    musters().prop_filter_map("a side is empty", |muster| muster.check().ok())
}

proptest! {
    #![proptest_config(config(200))]

    #[test]
    fn chances_sum_to_one(battle in battles()) {
        let odds = battle.odds().unwrap();
        let mut sums = vec![odds.wins.attacker + odds.wins.defender + odds.wins.none];
        let per_side = Side::BOTH.map(|side| odds.tallies[side].iter().map(|(_, tally)| tally).chain(&odds.hits[side]));
        sums.extend(per_side.into_iter().flatten().chain(&odds.margin).map(|spread| spread.p.iter().sum::<f64>()));
        prop_assert!(sums.iter().all(|sum| (sum - 1.0).abs() < 1e-9), "{sums:?}");
        prop_assert!(battle.quick_odds().is_none_or(|quick| quick == odds));
    }

    #[test]
    fn a_replay_is_identical(battle in battles(), number: u64) {
        let report = battle.roll(seed(number), &[]).unwrap();
        prop_assert_eq!(&battle.roll(seed(number), &[]).unwrap(), &report);
        prop_assert_eq!(&battle.step(seed(number), &report.answers).unwrap(), &report);
    }

    #[test]
    fn resolving_a_rolls_faces_agrees_with_the_roll(battle in battles(), number: u64) {
        let report = battle.roll(seed(number), &[]).unwrap();
        let [rolled, resolved] = [&report, &battle.resolve(&report.faces(), &[]).unwrap()].map(|report| to_json(&report.to_value()));
        for pointer in ["/winner", "/rout", "/verdict", "/faces"] {
            prop_assert_eq!(rolled.pointer(pointer), resolved.pointer(pointer));
        }
        for key in ["score", "flags", "hits", "losses", "stepsLost"] {
            prop_assert_eq!([&rolled["attacker"][key], &rolled["defender"][key]], [&resolved["attacker"][key], &resolved["defender"][key]]);
        }
    }

    #[test]
    fn any_answers_lead_to_an_end_that_is_stored_and_resolved_alike(battle in battles(), mut luck: u64) {
        let mut record = Record::begin(&battle, seed(luck)).unwrap();
        while let Some(question) = record.report().question.clone() {
            prop_assert_eq!(&Record::read(&record.to_value()).unwrap(), &record);
            luck = luck.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            let offer = &question.offers[(luck >> 33) as usize % question.offers.len()];
            let dice: Vec<usize> = offer.dice.iter()
                .flat_map(|pick| pick.allowed.iter().copied().filter(|die| luck >> (20 + die) & 1 == 1).take(pick.limit))
                .collect();
            record = record.answer(&question.answer(offer, &dice), seed(luck)).unwrap();
        }
        let report = record.report();
        let resolved = battle.resolve(&report.faces(), &report.answers).unwrap();
        prop_assert_eq!(&resolved.verdict, &report.verdict);
        prop_assert_eq!(resolved.sides.iter().map(|side| &side.losses).collect::<Vec<_>>(), report.sides.iter().map(|side| &side.losses).collect::<Vec<_>>());
        if let Some(survivors) = &report.survivors {
            prop_assert_eq!(&Muster::read(&survivors.to_value()).unwrap(), survivors);
        }
    }
}
