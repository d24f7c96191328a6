//! Exact odds under default play.
//!
//! While dice are independent, a convolution gives them. Otherwise [`throw`] follows one throw die by die,
//! [`exchange`] follows both sides from part to part, and [`rounds`] chains exchanges together.

mod advice;
mod exchange;
mod moments;
mod rounds;
mod states;
mod throw;

pub(super) use advice::advise;
pub(super) use moments::moments;
pub(super) use rounds::can_hit;

use self::exchange::Outcomes;
use super::Parts;
use super::plan::Plan;
use super::progress::Progress;
use crate::mechanisms::pool::odds::{self as convolution, Volley};
use crate::mechanisms::pool::{Forces, Rules, Verdict};
use crate::odds::budget::Budget;
use crate::odds::distribution::Distribution;
use crate::odds::{Odds, Wins};
use crate::prelude::*;

impl Parts {
    /// Whether an exchange is only a first throw, in which no die affects another.
    fn is_plain(&self) -> bool {
        self.rerolls.is_empty()
            && self.changes.is_empty()
            && self.follow_ups.is_empty()
            && self.chart.is_none()
            && !self.links_sides()
    }

    /// Whether one side's dice can change what the other's do.
    fn links_sides(&self) -> bool {
        self.pairs.is_some()
            || !self.cancels.is_empty()
            || self.follow_ups.iter().any(|follow_up| follow_up.of_enemy)
    }
}

/// One for each side that plays.
async fn plans(parts: &Parts, forces: &Forces, budget: &mut Budget) -> Result<Vec<Plan>> {
    let mut plans = Vec::new();
    for &side in &forces.rules.sheet.sides {
        plans.push(Plan::new(parts, forces, side, budget).await?);
    }
    Ok(plans)
}

fn volleys<'a>(rules: &'a Rules, plans: &[Plan]) -> Vec<Volley<'a>> {
    plans.iter().map(|plan| plan.volley(rules)).collect()
}

/// The outcomes of both sides together if they are linked, and otherwise of each alone.
async fn independent_outcomes(
    parts: &Parts,
    rules: &Rules,
    plans: &[Plan],
    budget: &mut Budget,
) -> Result<Vec<Outcomes>> {
    let sides: Vec<(Side, &Plan)> = Side::BOTH.into_iter().zip(plans).collect();
    let mut all = Vec::new();
    for sides in sides.chunks(if parts.links_sides() { 2 } else { 1 }) {
        all.push(exchange::outcomes(parts, rules, sides, &Progress::default(), budget).await?);
    }
    Ok(all)
}

pub(super) async fn odds(parts: &Parts, forces: &Forces, budget: &mut Budget) -> Result<Odds> {
    let rules = &forces.rules;
    let mut odds = if let Some(rounds) = &parts.rounds {
        rounds::odds_from(
            parts,
            rounds,
            forces,
            &[(PerSide::default(), 1.0)],
            rounds.limit,
            budget,
        )
        .await?
    } else {
        let plans = plans(parts, forces, budget).await?;
        if parts.is_plain() {
            convolution::odds(forces, &volleys(rules, &plans), budget).await?
        } else {
            one_exchange(parts, forces, &plans, budget).await?
        }
    };
    let asks = parts.rerolls.iter().filter(|reroll| reroll.ask);
    let applies = |guards| Side::BOTH.iter().any(|&side| forces.passes(side, guards));
    if asks.map(|reroll| &reroll.selection.guards).any(applies) {
        odds.assumes.get_or_insert(Phrase::new("assumes-rerolls"));
    }
    Ok(odds)
}

async fn one_exchange(
    parts: &Parts,
    forces: &Forces,
    plans: &[Plan],
    budget: &mut Budget,
) -> Result<Odds> {
    let rules = &forces.rules;
    let mut odds = forces.empty_odds();
    let mut margin = Distribution::certain(0);
    let mut chart_wins = Wins::default();
    for outcomes in independent_outcomes(parts, rules, plans, budget).await? {
        let part = outcomes.ends.marginal(&|end| end.margin, budget).await?;
        margin = margin.plus(&part, budget).await?;
        for (side, tallies, results) in &outcomes.sides {
            if rules.deals_hits(*side) {
                odds.hits[*side] = Some(outcomes.hits(*side, budget).await?);
            }
            for (index, (tally, totals)) in rules.sheet.tallies.iter().zip(tallies).enumerate() {
                if rules.shows_tally(*side, index) {
                    odds.tallies[*side].push((tally.clone(), totals.clone()));
                }
            }
            let named = rules.sheet.chart.iter().flat_map(|chart| &chart.results);
            for (result, &chance) in named.zip(results) {
                odds.results[*side].push((result.term.clone(), chance));
                chart_wins.add(result.winner, chance);
            }
        }
    }
    rules.decide(margin, &mut odds);
    if let Some(chart) = rules.sheet.chart.as_ref().filter(|it| it.has_winners()) {
        odds.wins = chart_wins;
        odds.verdicts = Odds::side_verdicts();
        odds.verdicts.truncate(rules.sheet.sides.len());
        if chart.results.iter().any(|result| result.winner.is_none()) {
            odds.verdicts.insert(1, (None, Phrase::new("no-winner")));
        }
    }
    Ok(odds)
}

pub(super) async fn bloody_nose(
    parts: &Parts,
    forces: &Forces,
    verdict: &Verdict,
    budget: &mut Budget,
) -> Result<f64> {
    let rules = &forces.rules;
    let plans = plans(parts, forces, budget).await?;
    let mut bonuses = plans.iter().flat_map(|plan| &plan.bonuses);
    if parts.is_plain() && bonuses.all(|bonus| *bonus >= 0) {
        return convolution::bloody_nose(verdict, &volleys(rules, &plans), budget).await;
    }
    // Each state is the margin and the attacker's lead in hits.
    let mut both = states::States::certain((0, 0));
    for outcomes in independent_outcomes(parts, rules, &plans, budget).await? {
        let mut next = states::States::default();
        for (&(margin, lead), chance) in both.iter() {
            for (end, of_end) in outcomes.ends.iter() {
                let lead = lead + i64::from(end.hits[0]) - i64::from(end.hits[1]);
                next.add((margin + end.margin, lead), chance * of_end);
            }
            next.charge(outcomes.ends.len(), budget).await?;
        }
        both = next;
    }
    let bloody = both
        .iter()
        .filter(|((margin, lead), _)| verdict.is_bloody_nose(*margin, *lead));
    Ok(bloody.map(|(_, chance)| chance).sum())
}
