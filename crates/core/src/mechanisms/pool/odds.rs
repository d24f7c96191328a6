//! While dice are independent, any sum of tallies is a convolution of one small distribution for each die.

use super::{Forces, Rules, Verdict};
use crate::odds::Odds;
use crate::odds::budget::Budget;
use crate::odds::distribution::Distribution;
use crate::prelude::*;

/// The cost of trying one rule for one symbol, in multiplications.
const MATCH_COST: u64 = 2;

/// Dice of one thrower that the rules treat alike.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Batch {
    pub(super) thrower: usize,
    pub(super) count: u32,
    /// What each of the die's faces adds to each tally.
    pub(super) adds: Vec<Vec<u32>>,
}

/// All that one side throws at once, and what it has without throwing.
pub(super) struct Volley<'a> {
    pub(super) rules: &'a Rules,
    pub(super) batches: Vec<Batch>,
    /// What each tally begins at.
    pub(super) bonuses: Vec<i32>,
    /// How many hits each point of a tally is.
    pub(super) worth: Vec<u32>,
}

impl Rules {
    /// A weight for each tally: 1 for those at `indices`.
    pub(super) fn weights(&self, indices: &[usize]) -> Vec<u32> {
        let tallies = 0..self.sheet.tallies.len();
        tallies
            .map(|index| indices.contains(&index).into())
            .collect()
    }
}

impl Forces {
    /// A side's batches, given the number of dice of each thrower in `counts`.
    pub(super) async fn batches(
        &self,
        side: Side,
        counts: &[u32],
        budget: &mut Budget,
    ) -> Result<Vec<Batch>> {
        let rules = &self.rules;
        let symbol_cost = rules.rules.len() as u64 * MATCH_COST;
        budget.spend(self.matchers_cost()).await?;
        let side_matcher = self.matcher(side);
        let mut batches = Vec::new();
        for (thrower, &count) in counts.iter().enumerate().filter(|(_, count)| **count > 0) {
            for (count, matcher) in side_matcher.for_thrower(thrower).runs(count) {
                let mut adds = Vec::new();
                for face in rules.throwers[thrower].die.faces() {
                    let symbols = face.symbols.len().max(1) as u64;
                    budget.spend(symbols * symbol_cost).await?;
                    adds.push(matcher.effect(face).adds);
                }
                batches.push(Batch {
                    thrower,
                    count,
                    adds,
                });
            }
        }
        Ok(batches)
    }
}

/// The volleys of format 1.
pub(super) async fn one_die_each<'a>(
    forces: &'a Forces,
    budget: &mut Budget,
) -> Result<Vec<Volley<'a>>> {
    let rules = &*forces.rules;
    let mut volleys = Vec::new();
    for &side in &rules.sheet.sides {
        volleys.push(Volley {
            rules,
            batches: forces.batches(side, &forces.counts[side], budget).await?,
            bonuses: vec![0; rules.sheet.tallies.len()],
            worth: rules.weights(&rules.losses),
        });
    }
    Ok(volleys)
}

/// `volleys` has one for each side that plays.
pub(super) async fn odds(
    forces: &Forces,
    volleys: &[Volley<'_>],
    budget: &mut Budget,
) -> Result<Odds> {
    let rules = &forces.rules;
    let mut odds = forces.empty_odds();
    let mut scores = PerSide::from_fn(|_| Distribution::certain(0));
    for (side, volley) in Side::BOTH.into_iter().zip(volleys) {
        let mut hits = None;
        for (index, tally) in rules.sheet.tallies.iter().enumerate() {
            if rules.shows_tally(side, index) {
                let weights = rules.weights(&[index]);
                let sum = volley.sum(&weights, budget).await?;
                if weights == volley.worth {
                    hits = Some(sum.clamped(0, i32::MAX));
                }
                odds.tallies[side].push((tally.clone(), sum));
            }
        }
        if hits.is_none() && rules.deals_hits(side) {
            hits = Some(volley.hits(budget).await?);
        }
        odds.hits[side] = hits;
        if let Some(verdict) = &rules.verdict {
            scores[side] = volley.sum(&rules.weights(&verdict.score), budget).await?;
        }
    }
    let behind = scores.defender.negated();
    let margin = scores.attacker.plus(&behind, budget).await?;
    rules.decide(margin, &mut odds);
    Ok(odds)
}

impl Forces {
    pub(super) fn empty_odds(&self) -> Odds {
        let rerolls = self.allows_either_rerolls();
        Odds {
            assumes: rerolls.then(|| Phrase::new("no-rerolls")),
            ..Odds::default()
        }
    }
}

impl Rules {
    /// Fills in who wins by the verdict, or that nobody does.
    pub(super) fn decide(&self, margin: Distribution, odds: &mut Odds) {
        let Some(verdict) = &self.verdict else {
            odds.wins.none = 1.0;
            return;
        };
        for (margin, chance) in margin.iter() {
            odds.wins.add(verdict.condition.winner(margin), chance);
        }
        odds.margin = Some(margin);
        odds.verdicts = verdict.condition.verdicts();
    }
}

impl Verdict {
    /// Whether the winner by this margin took more hits than it dealt. `lead` is the attacker's in hits.
    pub(super) fn is_bloody_nose(&self, margin: i32, lead: i64) -> bool {
        match self.condition.winner(margin) {
            Some(Side::Attacker) => lead < 0,
            Some(Side::Defender) => lead > 0,
            None => false,
        }
    }
}

/// Needs the joint distribution of the margin and the lead in hits, so it packs both into one
/// number. No tally that counts as hits may begin below 0.
pub(super) async fn bloody_nose(
    verdict: &Verdict,
    volleys: &[Volley<'_>],
    budget: &mut Budget,
) -> Result<f64> {
    let (attacker, defender) = (&volleys[0], &volleys[1]);
    let score = attacker.rules.weights(&verdict.score);
    let reach = attacker.most(&attacker.worth) + defender.most(&defender.worth);
    let most = attacker.most(&score) + defender.most(&score);
    // This bounds the memory, and keeps every value within an i32.
    budget.reserve((most + 1).saturating_mul(2 * reach + 1).saturating_mul(100))?;
    let reach = reach as i32;
    // The packed value is `margin * base + lead`, with `lead` in `-reach..=reach`.
    let base = 2 * reach + 1;
    let both = |volley: &Volley| -> Vec<u32> {
        let weights = score.iter().zip(&volley.worth);
        weights
            .map(|(score, worth)| score * base as u32 + worth)
            .collect()
    };
    let ahead = attacker.sum(&both(attacker), budget).await?;
    let behind = defender.sum(&both(defender), budget).await?;
    let mut chance = 0.0;
    for (value, mass) in ahead.plus(&behind.negated(), budget).await?.iter() {
        let margin = (value + reach).div_euclid(base);
        let lead = (value + reach).rem_euclid(base) - reach;
        if verdict.is_bloody_nose(margin, lead.into()) {
            chance += mass;
        }
    }
    Ok(chance)
}

fn weigh(adds: &[u32], weights: &[u32]) -> u32 {
    let products = adds.iter().zip(weights).map(|(add, weight)| add * weight);
    products.sum()
}

impl Volley<'_> {
    /// The furthest from 0 that the weighted sum of the tallies can be.
    fn most(&self, weights: &[u32]) -> u64 {
        let bonuses: Vec<u32> = self.bonuses.iter().map(|it| it.unsigned_abs()).collect();
        let most = |batch: &Batch| {
            let totals = batch.adds.iter().map(|adds| weigh(adds, weights));
            u64::from(totals.max().unwrap_or(0)) * u64::from(batch.count)
        };
        u64::from(weigh(&bonuses, weights)) + self.batches.iter().map(most).sum::<u64>()
    }

    pub(super) async fn hits(&self, budget: &mut Budget) -> Result<Distribution> {
        Ok(self.sum(&self.worth, budget).await?.clamped(0, i32::MAX))
    }

    /// The distribution of the weighted sum of the tallies.
    async fn sum(&self, weights: &[u32], budget: &mut Budget) -> Result<Distribution> {
        let bonuses = self.bonuses.iter().zip(weights);
        let bonus = bonuses.map(|(bonus, weight)| bonus * *weight as i32).sum();
        let mut sum = Distribution::certain(bonus);
        for batch in &self.batches {
            let die = &self.rules.throwers[batch.thrower].die;
            let mut one = Distribution::default();
            for (face, adds) in batch.adds.iter().enumerate() {
                one.add(weigh(adds, weights) as i32, die.chance_of(face));
            }
            let all = one.repeated(batch.count, budget).await?;
            sum = sum.plus(&all, budget).await?;
        }
        Ok(sum)
    }
}
