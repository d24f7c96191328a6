//! Plays one exchange of dice: a whole battle, or one of its rounds.

use super::plan::Plan;
use super::progress::Progress;
use super::throw::SideThrow;
use super::{Cancel, Pairs, Parts, Stop};
use crate::game::sheet::MAX_DICE_A_SIDE;
use crate::mechanisms::pool::effect::counted;
use crate::mechanisms::pool::play::{describe_hits, set_points, set_verdict};
use crate::mechanisms::pool::{Forces, Rules};
use crate::play::context::{PlayContext, too_long_to_play};
use crate::play::question::Question;
use crate::play::report::{Loss, Report, Roll, SideReport};
use crate::prelude::*;

/// The work of keeping one die in a report. It bounds the memory that a long battle takes.
const DIE_COST: u64 = 1000;

pub(super) struct Exchange {
    /// The sides that play. Each has every one of the sheet's tallies.
    pub(super) sides: Vec<SideReport>,
    pub(super) question: Option<Question>,
    /// False if it stopped for a question, or for real dice.
    pub(super) is_over: bool,
    /// The hits that have a target. Once some are cancelled or subtracted, the dice no longer say which
    /// targets the rest fall on, and this is empty.
    dealt: PerSide<Vec<Loss>>,
    progress: Progress,
}

struct Player<'a> {
    parts: &'a Parts,
    forces: &'a Forces,
    round: u32,
    /// One for each side that plays.
    plans: &'a [Plan],
    context: &'a mut PlayContext,
    exchange: Exchange,
}

pub(super) fn play(
    parts: &Parts,
    forces: &Forces,
    round: u32,
    context: &mut PlayContext,
) -> Result<Exchange> {
    let rules = &forces.rules;
    let mut plans = Vec::new();
    let mut sides = Vec::new();
    for &side in &rules.sheet.sides {
        let plan =
            context.run_with_budget(|budget| Box::pin(Plan::new(parts, forces, side, budget)))?;
        sides.push(SideReport {
            tallies: rules.sheet.tallies.clone(),
            bonuses: plan.bonuses.clone(),
            notes: parts.modify(forces, side).notes,
            ..SideReport::new(side)
        });
        plans.push(plan);
    }
    let mut player = Player {
        parts,
        forces,
        round,
        plans: &plans,
        context,
        exchange: Exchange {
            sides,
            question: None,
            is_over: false,
            dealt: PerSide::default(),
            progress: Progress::default(),
        },
    };
    player.exchange.is_over = player.play()?;
    let mut exchange = player.exchange;
    for (report, plan) in exchange.sides.iter_mut().zip(&plans) {
        let hits = plan.hits(|tally| report.total(tally));
        report.hits = rules.deals_hits(report.side).then_some(hits);
        set_points(rules, report);
    }
    Ok(exchange)
}

impl<'a> Player<'a> {
    /// Returns whether it got to the end.
    fn play(&mut self) -> Result<bool> {
        self.first_throws()?;
        if self.has_stopped() {
            return Ok(false);
        }
        if let Some(pairs) = &self.parts.pairs {
            compare_pairs(pairs, &mut self.exchange.sides);
        }
        for index in 0..self.parts.follow_ups.len() {
            self.begin_follow_up(index);
            for &side in &self.forces.rules.sheet.sides {
                self.follow_up(index, side)?;
                if self.has_stopped() {
                    return Ok(false);
                }
            }
        }
        self.read_chart();
        for (index, cancel) in self.parts.cancels.iter().enumerate() {
            self.cancel(index, cancel);
        }
        Ok(true)
    }

    /// What comes next depends on the dice, so play cannot go on past real ones that are missing.
    fn has_stopped(&self) -> bool {
        self.exchange.question.is_some() || self.context.face_source.lacks_real_dice()
    }

    /// Throws the dice of a follow-up, or with none, of the pieces.
    fn throw(&mut self, side: Side, follow_up: Option<(usize, u32)>) -> Result<SideThrow<'a>> {
        let plan = &self.plans[side as usize];
        let planned = match follow_up {
            Some((index, count)) => (&plan.follow_ups[index][..], count as usize),
            None => (&plan.dice[..], usize::MAX),
        };
        let game = (self.parts, self.forces);
        SideThrow::new(game, (side, self.round), planned, plan.limits, self.context)
    }

    fn first_throws(&mut self) -> Result<()> {
        let sides = &self.forces.rules.sheet.sides;
        // As in format 1, a player who can reroll any dice has seen the enemy's.
        let together = if self.forces.allows_either_rerolls() {
            2
        } else {
            1
        };
        for sides in sides.chunks(together) {
            let mut throws = Vec::new();
            for &side in sides {
                throws.push((side, self.throw(side, None)?));
            }
            for (side, mut throw) in throws {
                throw.reroll_any(&mut self.exchange.question, self.context)?;
                self.finish_throw(side, throw, 0)?;
            }
            if self.has_stopped() {
                break;
            }
        }
        Ok(())
    }

    fn finish_throw(&mut self, side: Side, mut throw: SideThrow, turn: u32) -> Result<()> {
        if self.exchange.question.is_none() {
            self.exchange.question = throw.reroll(self.context)?;
        }
        let (table, reroll) = throw.table();
        self.exchange.progress.tables[side] = Some(table);
        self.exchange.progress.reroll = reroll;
        for group in throw.count(turn, &mut self.exchange.dealt[side], self.context)? {
            self.context.spend(group.rolls.len() as u64 * DIE_COST)?;
            self.exchange.sides[side as usize].groups.push(group);
        }
        Ok(())
    }

    /// Both sides count their dice before either throws them.
    fn begin_follow_up(&mut self, index: usize) {
        let mut progress = Progress {
            follow_up: Some(index),
            ..Progress::default()
        };
        for report in &self.exchange.sides {
            let tallies = 0..report.tallies.len();
            progress.totals[report.side] = tallies.map(|tally| report.total(tally)).collect();
        }
        self.exchange.progress = progress;
    }

    fn follow_up(&mut self, index: usize, side: Side) -> Result<()> {
        if self.plans[side as usize].follow_ups[index].is_empty() {
            return Ok(());
        }
        let follow_up = &self.parts.follow_ups[index];
        let totals = &self.exchange.progress.totals[follow_up.counted_side(side)];
        let count = totals[follow_up.tally].max(0) as u32;
        if count > MAX_DICE_A_SIDE {
            return Err(too_long_to_play());
        }
        let throw = self.throw(side, Some((index, count)))?;
        self.finish_throw(side, throw, index as u32 + 1)
    }

    fn read_chart(&mut self) {
        let (Some(lookup), Some(chart)) = (&self.parts.chart, &self.forces.rules.sheet.chart)
        else {
            return;
        };
        for (report, plan) in self.exchange.sides.iter_mut().zip(self.plans) {
            let Some(column) = plan.column else { continue };
            let (result, cell) = chart.look_up(column, report.total(lookup.row));
            for (bonus, added) in report.bonuses.iter_mut().zip(&lookup.adds[result]) {
                *bonus += *added as i32;
            }
            report.cell = Some(cell);
        }
    }

    /// Both sides cancel at once, so each has the points that it had before.
    fn cancel(&mut self, index: usize, cancel: &Cancel) {
        let sides = &mut self.exchange.sides;
        let points = PerSide::from_fn(|side| sides[side as usize].total(cancel.by));
        for side in Side::BOTH {
            if !self.plans[side as usize].cancels[index] {
                continue;
            }
            let enemy = &mut sides[side.enemy() as usize];
            for (tally, taken) in cancel.spread(points[side], |tally| enemy.total(tally)) {
                take_off(enemy, tally, taken as u32, cancel.by);
                if taken > 0 {
                    self.exchange.dealt[side.enemy()].clear();
                }
            }
        }
    }
}

/// Takes points off a tally: from the last dice first, and then from its bonus.
fn take_off(report: &mut SideReport, tally: usize, mut points: u32, by: usize) {
    let rolls = report.groups.iter_mut().flat_map(|group| &mut group.rolls);
    for roll in rolls.rev() {
        let taken = points.min(roll.adds[tally]);
        if taken == 0 {
            continue;
        }
        points -= taken;
        roll.adds[tally] -= taken;
        let left = report.tallies.iter().zip(&roll.adds);
        let left = left.filter(|(_, count)| **count > 0);
        let left: Vec<Phrase> = left.map(|(tally, count)| counted(tally, *count)).collect();
        roll.idle = left.is_empty();
        roll.reason = match roll.idle {
            true => Phrase::new("cancelled"),
            false => Phrase::new("partly-cancelled").with("tallies", left),
        }
        .with("by", &report.tallies[by]);
    }
    report.bonuses[tally] -= points as i32;
}

/// A side's numbered dice with their numbers, from the highest.
fn ranked(report: &mut SideReport) -> Vec<(u32, &mut Roll)> {
    let mut ranked: Vec<(u32, &mut Roll)> = Vec::new();
    for group in &mut report.groups {
        for roll in &mut group.rolls {
            let face = &group.die.faces()[roll.changed_to.unwrap_or(roll.face)];
            if let Some(number) = face.number {
                let rank = ranked.partition_point(|(other, _)| *other >= number);
                ranked.insert(rank, (number, roll));
            }
        }
    }
    ranked
}

fn compare_pairs(pairs: &Pairs, sides: &mut [SideReport]) {
    let [attacker, defender] = sides else { return };
    let mut dice = PerSide {
        attacker: ranked(attacker),
        defender: ranked(defender),
    };
    let count = dice.attacker.len().min(dice.defender.len());
    let count = count.min(pairs.most as usize);
    for rank in 0..count {
        let numbers = PerSide::from_fn(|side| dice[side][rank].0);
        let winner = pairs.winner(numbers);
        for side in Side::BOTH {
            let roll = &mut dice[side][rank].1;
            let wins = winner == Some(side);
            let reason = match (wins, numbers.attacker == numbers.defender) {
                (true, false) => Phrase::new("beats"),
                (true, true) => Phrase::new("wins-tie"),
                (false, _) if !roll.idle => continue,
                (false, false) => Phrase::new("loses-to"),
                (false, true) => Phrase::new("ties-with"),
            };
            roll.reason = reason.with("number", numbers[side.enemy()]);
            roll.adds[pairs.tally] += u32::from(wins);
            roll.idle = !wins;
        }
    }
    for side in Side::BOTH {
        for (_, roll) in dice[side].iter_mut().skip(count).filter(|(_, it)| it.idle) {
            roll.reason = Phrase::new("unpaired");
        }
    }
}

impl Exchange {
    pub(super) fn stop(&self) -> Option<Stop> {
        self.question.as_ref()?;
        Some(Stop::Reroll(Box::new(self.progress.clone())))
    }

    /// Makes it the whole of `report`.
    pub(super) fn conclude(mut self, rules: &Rules, report: &mut Report) {
        report.sides = self.sides;
        report.question = self.question;
        if !self.is_over {
            return;
        }
        for side in &report.sides {
            if side.bonuses.iter().any(|bonus| *bonus < 0) {
                self.dealt[side.side].clear();
            }
        }
        describe_hits(rules, self.dealt, report);
        set_verdict(rules, report);
        let Some((chart, cell)) = rules
            .sheet
            .chart
            .as_ref()
            .zip(report.sides[0].cell.as_ref())
        else {
            return;
        };
        report.result = Some(cell.result.clone());
        let result = match report.sides.get(1).and_then(|side| side.cell.as_ref()) {
            Some(defenders) => Phrase::new("both-results")
                .with("attacker", &cell.result)
                .with("defender", &defenders.result),
            None => Phrase::from(&cell.result),
        };
        if rules.verdict.is_some() {
            report.remarks.insert(0, result);
        } else {
            report.winner = chart.results[chart.cells[cell.row][cell.column]].winner;
            report.verdict = Some(result);
        }
    }
}
