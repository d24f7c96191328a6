//! Advice at a reroll, a casualty or the end of a round.

use super::{Outcomes, exchange, plans, rounds};
use crate::mechanisms::pool::Forces;
use crate::mechanisms::pool::parts::plan::{Plan, use_one};
use crate::mechanisms::pool::parts::progress::Progress;
use crate::mechanisms::pool::parts::rounds::{RETREAT, units};
use crate::mechanisms::pool::parts::{Parts, Rounds, Stop};
use crate::odds::advice::{Advice, Outlook, Position};
use crate::odds::budget::Budget;
use crate::play::question::Answer;
use crate::play::report::Report;
use crate::prelude::*;

pub(in crate::mechanisms::pool::parts) async fn advise(
    parts: &Parts,
    start: &Forces,
    position: &Position<'_>,
    budget: &mut Budget,
) -> Result<Advice> {
    let mut report = Report::new(&position.report.battle);
    let Some((forces, stop)) =
        parts.play_until_stop(start, &mut position.replay(&[])?, &mut report)?
    else {
        return Ok(Advice::default());
    };
    let adviser = Adviser {
        parts,
        start,
        forces: &forces,
        position,
        rounds_played: report.rounds.len() as u32,
    };
    let (options, kinds) = match (stop, &parts.rounds) {
        (Stop::Reroll(progress), _) => adviser.rerolls(&progress, budget).await?,
        (Stop::BetweenRounds(losses), Some(rounds)) => {
            let options = adviser.between_rounds(rounds, losses, budget).await?;
            (options, Vec::new())
        }
        (Stop::BetweenRounds(_), None) => return Ok(Advice::default()),
    };
    let rules = &start.rules;
    let has_winner = rules.verdict.is_some()
        || parts.rounds.is_some()
        || rules
            .sheet
            .chart
            .as_ref()
            .is_some_and(|it| it.has_winners());
    Ok(Advice::new(position.question, options, kinds, has_winner))
}

struct Adviser<'a> {
    parts: &'a Parts,
    start: &'a Forces,
    /// What is left of `start`.
    forces: &'a Forces,
    position: &'a Position<'a>,
    rounds_played: u32,
}

impl Adviser<'_> {
    /// Each distinct answer with its outlook, and for each die in question, a number that like dice share.
    async fn rerolls(
        &self,
        progress: &Progress,
        budget: &mut Budget,
    ) -> Result<(Vec<(Answer, Outlook)>, Vec<usize>)> {
        let question = self.position.question;
        let side = question.side;
        let plans = plans(self.parts, self.forces, budget).await?;
        let throwers = &self.forces.rules.throwers;
        let asked = throwers
            .iter()
            .position(|it| Some(&it.term) == question.piece.as_ref());
        let dice = progress.kinds(side, asked.unwrap_or(0), &plans[side as usize], self.parts);
        let (on_table, kinds): (Vec<usize>, Vec<usize>) = dice.into_iter().unzip();
        let mut options = Vec::new();
        for answer in self.position.answers(&kinds, budget)? {
            let mut progress = progress.clone();
            if let Some(table) = &mut progress.tables[side] {
                budget.spend(table.dice.len() as u64 * 20).await?;
                for &die in &answer.dice {
                    table.dice[on_table[die]].throw_again();
                    progress
                        .reroll
                        .iter()
                        .for_each(|it| use_one(&mut table.limits, *it));
                }
            }
            options.push((answer, self.after(&progress, &plans, budget).await?));
        }
        Ok((options, kinds))
    }

    /// The outlook partway through an exchange.
    async fn after(
        &self,
        progress: &Progress,
        plans: &[Plan],
        budget: &mut Budget,
    ) -> Result<Outlook> {
        let rules = &self.forces.rules;
        let sides: Vec<(Side, &Plan)> = Side::BOTH.into_iter().zip(plans).collect();
        let outcomes = exchange::outcomes(self.parts, rules, &sides, progress, budget).await?;
        let Some(rounds) = &self.parts.rounds else {
            return Ok(self.outlook_of(&outcomes));
        };
        let ends = outcomes.ends.iter().map(|(end, chance)| {
            let lost = PerSide::from_fn(|side| end.hits[side.enemy() as usize] as u32);
            (lost, chance)
        });
        let first: Vec<_> = ends.collect();
        self.outlook_of_rounds(rounds, self.forces, &first, 1, budget)
            .await
    }

    fn outlook_of(&self, outcomes: &Outcomes) -> Outlook {
        let rules = &self.forces.rules;
        let mut outlook = Outlook::default();
        let chart = rules.sheet.chart.as_ref().filter(|it| it.has_winners());
        for (end, chance) in outcomes.ends.iter() {
            for side in Side::BOTH
                .into_iter()
                .filter(|side| rules.deals_hits(*side))
            {
                outlook.mean_hits[side] += f64::from(end.hits[side as usize]) * chance;
            }
            if chart.is_none() {
                let verdict = rules.verdict.as_ref();
                outlook.wins.add(
                    verdict.and_then(|it| it.condition.winner(end.margin)),
                    chance,
                );
            }
        }
        let results = chart.iter().flat_map(|chart| &chart.results);
        for (result, chance) in results.zip(&outcomes.sides[0].2) {
            outlook.wins.add(result.winner, *chance);
        }
        outlook
    }

    /// `losses` are those that each side has yet to take.
    async fn between_rounds(
        &self,
        rounds: &Rounds,
        losses: PerSide<u32>,
        budget: &mut Budget,
    ) -> Result<Vec<(Answer, Outlook)>> {
        let mut options: Vec<(Answer, Outlook)> = Vec::new();
        // Several answers leave the same forces.
        let mut known: Vec<(PerSide<Vec<u32>>, Outlook)> = Vec::new();
        for answer in self.position.answers(&[], budget)? {
            let mut forces = self.forces.clone();
            let mut losses = losses;
            if let Some(piece) = forces.piece_named_by(&answer) {
                forces.counts[answer.side][piece] -= 1;
                losses[answer.side] -= 1;
            }
            for side in Side::BOTH {
                rounds.lose(&mut forces.counts[side], losses[side]);
            }
            let outlook = if answer.choice == RETREAT {
                let mut outlook = self.with_hits_so_far(&forces, Outlook::default());
                outlook.wins.defender = 1.0;
                outlook
            } else if let Some((_, outlook)) = known.iter().find(|it| it.0 == forces.counts) {
                *outlook
            } else {
                let first = [(PerSide::default(), 1.0)];
                let outlook = self
                    .outlook_of_rounds(rounds, &forces, &first, 0, budget)
                    .await?;
                known.push((forces.counts, outlook));
                outlook
            };
            options.push((answer, outlook));
        }
        Ok(options)
    }

    /// The outlook for `forces` once they have taken the losses in `first`, a distribution.
    /// `extra_rounds` is how many rounds of the limit that takes, beyond `rounds_played`.
    async fn outlook_of_rounds(
        &self,
        rounds: &Rounds,
        forces: &Forces,
        first: &[(PerSide<u32>, f64)],
        extra_rounds: u32,
        budget: &mut Budget,
    ) -> Result<Outlook> {
        let limit = rounds
            .limit
            .map(|it| it - self.rounds_played - extra_rounds);
        let odds = rounds::odds_from(self.parts, rounds, forces, first, limit, budget).await?;
        let mean = |side| odds.hits[side].as_ref().map_or(0.0, |hits| hits.mean());
        let outlook = Outlook {
            wins: odds.wins,
            mean_hits: PerSide::from_fn(mean),
            ..Outlook::default()
        };
        Ok(self.with_hits_so_far(forces, outlook))
    }

    fn with_hits_so_far(&self, forces: &Forces, mut outlook: Outlook) -> Outlook {
        for side in Side::BOTH {
            let lost = units(self.start, side) - units(forces, side);
            outlook.mean_hits[side.enemy()] += f64::from(lost);
        }
        outlook
    }
}
