//! Dice are independent, so any sum of tallies is a convolution of one small distribution for each die.

use super::{Forces, total};
use crate::distribution::{Budget, Distribution};
use crate::odds::{Odds, Wins};
use crate::prelude::*;

pub(super) fn odds(forces: &Forces, budget: &mut Budget) -> Result<Odds> {
    let rules = &forces.rules;
    let mut odds = Odds::default();
    let mut scores = PerSide::from_fn(|_| Distribution::certain(0));
    for &side in &rules.sheet.sides {
        let effects: Vec<_> =
            forces.fielded(side).map(|place| (place, forces.effects(side, place))).collect();
        let mut sum_of = |tallies: &[usize]| -> Result<Distribution> {
            let mut sum = Distribution::certain(0);
            for (place, effects) in &effects {
                let die = &rules.sheet.pieces[*place].die;
                let mut one = Distribution::default();
                for (face, effect) in die.faces().iter().zip(effects) {
                    one.add(
                        total(&effect.adds, tallies) as i32,
                        f64::from(face.copies) / f64::from(die.sides()),
                    );
                }
                sum = sum.plus(&one.repeated(forces.counts[side][*place], budget)?, budget)?;
            }
            Ok(sum)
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
        return Ok(Odds { wins: Wins { none: 1.0, ..Wins::default() }, ..odds });
    };
    let margin = scores.attacker.plus(&scores.defender.negated(), budget)?;
    margin.iter().for_each(|(margin, chance)| odds.wins.add(verdict.test.winner(margin), chance));
    Ok(Odds { margin: Some(margin), verdicts: verdict.test.verdicts(), ..odds })
}
