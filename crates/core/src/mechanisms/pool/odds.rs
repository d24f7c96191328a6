//! Dice are independent, so any sum of tallies is a convolution of one small distribution for each die.

use super::effect::Effect;
use super::{Forces, total};
use crate::dice::die::Die;
use crate::odds::budget::Budget;
use crate::odds::distribution::Distribution;
use crate::odds::{Odds, Wins};
use crate::prelude::*;

/// The cost of trying one rule for one symbol, in multiplications.
const MATCH_COST: u64 = 2;

pub(super) async fn odds(forces: &Forces, budget: &mut Budget) -> Result<Odds> {
    let rules = &forces.rules;
    let mut odds = Odds {
        assumes: forces.allows_rerolls().then(|| Phrase::new("no-rerolls")),
        ..Odds::default()
    };
    let mut scores = PerSide::from_fn(|_| Distribution::certain(0));
    for &side in &rules.sheet.sides {
        let dice = SideDice::new(forces, side, budget).await?;
        for (index, tally) in rules.sheet.tallies.iter().enumerate() {
            let sum = dice.sum_of(&[index], budget).await?;
            odds.tallies[side].push((tally.clone(), sum));
        }
        odds.hits[side] = Some(match rules.losses[..] {
            [only] => odds.tallies[side][only].1.clone(),
            _ => dice.sum_of(&rules.losses, budget).await?,
        });
        if let Some(verdict) = &rules.verdict {
            scores[side] = dice.sum_of(&verdict.score, budget).await?;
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
    let margin = scores
        .attacker
        .plus(&scores.defender.negated(), budget)
        .await?;
    for (margin, chance) in margin.iter() {
        odds.wins.add(verdict.condition.winner(margin), chance);
    }
    Ok(Odds {
        margin: Some(margin),
        verdicts: verdict.condition.verdicts(),
        ..odds
    })
}

/// Needs the joint distribution of the margin and the lead in hits, so it packs both into one
/// number.
pub(super) async fn bloody_nose(forces: &Forces, budget: &mut Budget) -> Result<Option<f64>> {
    let rules = &forces.rules;
    let Some(verdict) = rules
        .verdict
        .as_ref()
        .filter(|_| rules.sheet.sides.len() == 2 && !rules.losses.is_empty())
    else {
        return Ok(None);
    };
    let attacker = SideDice::new(forces, Side::Attacker, budget).await?;
    let defender = SideDice::new(forces, Side::Defender, budget).await?;
    let most = |tallies: &[usize]| attacker.most(tallies) + defender.most(tallies);
    let reach = most(&rules.losses);
    // This bounds the memory, and keeps every value within an i32.
    budget.reserve(((most(&verdict.score) + 1) * (2 * reach + 1)).saturating_mul(100))?;
    let reach = reach as i32;
    let base = 2 * reach + 1;
    let both = |adds: &[u32]| {
        total(adds, &verdict.score) as i32 * base + total(adds, &rules.losses) as i32
    };
    let ahead = attacker.sum(&both, budget).await?;
    let behind = defender.sum(&both, budget).await?;
    let mut chance = 0.0;
    for (value, mass) in ahead.plus(&behind.negated(), budget).await?.iter() {
        let margin = (value + reach).div_euclid(base);
        let lead = (value + reach).rem_euclid(base) - reach;
        let bleeds = verdict.condition.winner(margin).is_some_and(|winner| {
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

/// The dice that one side rolls, by kind of piece.
struct SideDice<'a>(Vec<PieceDice<'a>>);

struct PieceDice<'a> {
    die: &'a Die,
    count: u32,
    /// The effect of each of the die's faces.
    effects: Vec<Effect<'a>>,
}

impl<'a> SideDice<'a> {
    async fn new(forces: &'a Forces, side: Side, budget: &mut Budget) -> Result<SideDice<'a>> {
        let rules = &forces.rules;
        let symbol_cost = rules.rules.len() as u64 * MATCH_COST;
        let faces = forces
            .fielded(side)
            .flat_map(|index| rules.sheet.pieces[index].die.faces());
        let symbols: usize = faces.map(|face| face.symbols.len()).sum();
        budget.reserve(symbols as u64 * symbol_cost)?;

        budget.pace(forces.matchers_cost(side)).await;
        let side_matcher = forces.matcher(side);
        let mut pieces = Vec::new();
        for index in forces.fielded(side) {
            let matcher = side_matcher.for_piece(index);
            let die = &rules.sheet.pieces[index].die;
            let mut effects = Vec::new();
            for face in die.faces() {
                budget.pace(face.symbols.len() as u64 * symbol_cost).await;
                effects.push(matcher.effect(face));
            }
            pieces.push(PieceDice {
                die,
                count: forces.counts[side][index],
                effects,
            });
        }
        Ok(SideDice(pieces))
    }

    /// The most that the dice can add to these tallies.
    fn most(&self, tallies: &[usize]) -> u64 {
        let most = |piece: &PieceDice| {
            let totals = piece
                .effects
                .iter()
                .map(|effect| total(&effect.adds, tallies));
            u64::from(totals.max().unwrap_or(0)) * u64::from(piece.count)
        };
        self.0.iter().map(most).sum()
    }

    /// The distribution of the total of these tallies.
    async fn sum_of(&self, tallies: &[usize], budget: &mut Budget) -> Result<Distribution> {
        self.sum(&|adds| total(adds, tallies) as i32, budget).await
    }

    /// The distribution of the dice's total, where `value_of` values what one die adds to the tallies.
    async fn sum(
        &self,
        value_of: &(dyn Fn(&[u32]) -> i32 + Sync),
        budget: &mut Budget,
    ) -> Result<Distribution> {
        let mut sum = Distribution::certain(0);
        for PieceDice {
            die,
            count,
            effects,
        } in &self.0
        {
            let mut one = Distribution::default();
            for (face, effect) in die.faces().iter().zip(effects) {
                one.add(
                    value_of(&effect.adds),
                    f64::from(face.copies) / f64::from(die.sides()),
                );
            }
            let all = one.repeated(*count, budget).await?;
            sum = sum.plus(&all, budget).await?;
        }
        Ok(sum)
    }
}
