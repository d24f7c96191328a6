//! Dice are independent, so any sum of tallies is a convolution of one small distribution for each die.

use super::effect::Effect;
use super::{Forces, total};
use crate::distribution::{Budget, Distribution};
use crate::odds::{Odds, Wins};
use crate::prelude::*;

/// Trying a rule on a symbol takes about as long as so many multiplications.
const MATCH_COST: u64 = 10;

pub(super) fn odds(forces: &Forces, budget: &mut Budget) -> Result<Odds> {
    let rules = &forces.rules;
    let mut odds = Odds {
        assumes: forces.allows_rerolls().then(|| Phrase::new("no-rerolls")),
        ..Odds::default()
    };
    let mut scores = PerSide::from_fn(|_| Distribution::certain(0));
    for &side in &rules.sheet.sides {
        let effects = effects(forces, side, budget)?;
        let mut sum_of = |tallies: &[usize]| {
            sum(
                forces,
                side,
                &effects,
                &|adds| total(adds, tallies) as i32,
                budget,
            )
        };
        for (place, tally) in rules.sheet.tallies.iter().enumerate() {
            odds.tallies[side].push((tally.clone(), sum_of(&[place])?));
        }
        odds.hits[side] = Some(match rules.losses[..] {
            [only] => odds.tallies[side][only].1.clone(),
            _ => sum_of(&rules.losses)?,
        });
        if let Some(verdict) = &rules.verdict {
            scores[side] = sum_of(&verdict.score)?;
        }
    }

    let Some(verdict) = &rules.verdict else {
        return Ok(Odds {
            wins: Wins {
                none: 1.0,
                ..Wins::default()
            },
            ..odds
        });
    };
    let margin = scores.attacker.plus(&scores.defender.negated(), budget)?;
    margin
        .iter()
        .for_each(|(margin, chance)| odds.wins.add(verdict.test.winner(margin), chance));
    Ok(Odds {
        margin: Some(margin),
        verdicts: verdict.test.verdicts(),
        ..odds
    })
}

/// The margin and the lead in hits are followed together, as the two digits of one number.
pub(super) fn bloody_nose(forces: &Forces, budget: &mut Budget) -> Result<Option<f64>> {
    let rules = &forces.rules;
    let Some(verdict) = rules
        .verdict
        .as_ref()
        .filter(|_| rules.sheet.sides.len() == 2 && !rules.losses.is_empty())
    else {
        return Ok(None);
    };
    let effects = PerSide::try_from_fn(|side| effects(forces, side, budget))?;
    let most = |tallies: &[usize]| -> u64 {
        let of_piece = |side: Side, (place, effects): &(usize, Vec<Effect>)| {
            let best = effects
                .iter()
                .map(|effect| total(&effect.adds, tallies))
                .max()
                .unwrap_or(0);
            u64::from(best) * u64::from(forces.counts[side][*place])
        };
        Side::BOTH
            .iter()
            .flat_map(|side| {
                effects[*side]
                    .iter()
                    .map(move |piece| of_piece(*side, piece))
            })
            .sum()
    };
    let reach = most(&rules.losses);
    // This bounds the memory, and keeps every value within an i32.
    budget.spend(((most(&verdict.score) + 1) * (2 * reach + 1)).saturating_mul(100))?;
    let (reach, base) = (reach as i32, 2 * reach as i32 + 1);
    let both = |adds: &[u32]| {
        total(adds, &verdict.score) as i32 * base + total(adds, &rules.losses) as i32
    };
    let sums = PerSide::try_from_fn(|side| sum(forces, side, &effects[side], &both, budget))?;
    let mut chance = 0.0;
    for (value, mass) in sums.attacker.plus(&sums.defender.negated(), budget)?.iter() {
        let (margin, lead) = (
            (value + reach).div_euclid(base),
            (value + reach).rem_euclid(base) - reach,
        );
        let bleeds = verdict.test.winner(margin).is_some_and(|winner| {
            if winner == Side::Attacker {
                lead < 0
            } else {
                lead > 0
            }
        });
        chance += if bleeds { mass } else { 0.0 };
    }
    Ok(Some(chance))
}

/// The place of each piece that a side has, with the effect of each face.
fn effects<'a>(
    forces: &'a Forces,
    side: Side,
    budget: &mut Budget,
) -> Result<Vec<(usize, Vec<Effect<'a>>)>> {
    let rules = &forces.rules;
    let shown = forces
        .fielded(side)
        .flat_map(|place| rules.sheet.pieces[place].die.faces())
        .map(|face| face.symbols.len() as u64);
    budget.spend(
        shown.sum::<u64>()
            * rules
                .rules
                .iter()
                .map(|rule| rule.symbols.len() as u64)
                .sum::<u64>()
            * MATCH_COST,
    )?;
    Ok(forces
        .fielded(side)
        .map(|place| (place, forces.effects(side, place)))
        .collect())
}

/// The sum over a side's dice of the `worth` of what each adds to the tallies.
fn sum(
    forces: &Forces,
    side: Side,
    effects: &[(usize, Vec<Effect>)],
    worth: &dyn Fn(&[u32]) -> i32,
    budget: &mut Budget,
) -> Result<Distribution> {
    let mut sum = Distribution::certain(0);
    for (place, effects) in effects {
        let (die, mut one) = (
            &forces.rules.sheet.pieces[*place].die,
            Distribution::default(),
        );
        for (face, effect) in die.faces().iter().zip(effects) {
            one.add(
                worth(&effect.adds),
                f64::from(face.copies) / f64::from(die.sides()),
            );
        }
        sum = sum.plus(&one.repeated(forces.counts[side][*place], budget)?, budget)?;
    }
    Ok(sum)
}
