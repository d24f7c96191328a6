//! The parts of format 2: modifiers, rerolls, changes, pairs, follow-ups, a chart, cancels and rounds.
//!
//! A [`Plan`](plan::Plan) says what they mean for one side before any die is thrown. Play and the odds both
//! follow it.

mod chart;
mod exchange;
mod explain;
mod file;
mod modifier;
mod odds;
mod plan;
mod progress;
mod rounds;
mod throw;

pub(crate) use file::MECHANISM;

use self::chart::Lookup;
use self::modifier::Modifier;
use self::progress::Progress;
use super::guards::Guards;
use super::quantity::Quantity;
use super::{Forces, Procedure, Rules, Verdict};
use crate::dice::face_source::DiceGroup;
use crate::game::sheet::MAX_DICE_A_SIDE;
use crate::odds::Odds;
use crate::odds::advice::{Advice, Position};
use crate::odds::budget::{Budget, Sliced};
use crate::odds::moment::Moment;
use crate::play::context::PlayContext;
use crate::play::muster::nothing_to_roll;
use crate::play::report::{Report, SideReport, log_name};
use crate::prelude::*;

/// The most rerolls, and the most changes or cancels, that a file can list.
const MAX_LISTED: usize = 8;
const MAX_ROUNDS: u32 = 1000;

struct Parts {
    modifiers: Vec<Modifier>,
    /// For each tally, how many hits a point of it is.
    worth: Vec<Quantity>,
    rerolls: Vec<Reroll>,
    changes: Vec<Change>,
    pairs: Option<Pairs>,
    follow_ups: Vec<FollowUp>,
    chart: Option<Lookup>,
    cancels: Vec<Cancel>,
    rounds: Option<Rounds>,
}

/// The dice that a reroll or a change acts on.
struct Selection {
    name: Option<Phrase>,
    guards: Guards,
    /// A thrower's tag. With none, every piece fits, and no follow-up.
    piece: Option<Term>,
    /// With none, it acts on the dice that do nothing.
    faces: Vec<Term>,
    up_to: Option<Quantity>,
}

struct Reroll {
    selection: Selection,
    /// Whether the player chooses the dice.
    ask: bool,
}

struct Change {
    selection: Selection,
    to: Term,
}

struct Pairs {
    /// The index of the tally that the higher die adds 1 to.
    tally: usize,
    ties: Option<Side>,
    most: u32,
}

struct FollowUp {
    /// Its index among the throwers.
    thrower: usize,
    guards: Guards,
    /// The index of the tally that gives its number of dice.
    tally: usize,
    of_enemy: bool,
}

struct Cancel {
    guards: Guards,
    /// The index of the side's own tally.
    by: usize,
    /// The indices of the enemy's tallies.
    tallies: Vec<usize>,
}

struct Rounds {
    /// The index of every piece, in the order in which default play loses them.
    loss_order: Vec<usize>,
    choose_losses: bool,
    retreat: bool,
    limit: Option<u32>,
    undecided: Option<Side>,
}

impl Pairs {
    fn winner(&self, numbers: PerSide<u32>) -> Option<Side> {
        match numbers.attacker.cmp(&numbers.defender) {
            core::cmp::Ordering::Greater => Some(Side::Attacker),
            core::cmp::Ordering::Less => Some(Side::Defender),
            core::cmp::Ordering::Equal => self.ties,
        }
    }
}

impl FollowUp {
    /// The side whose tally gives `side` its dice.
    fn counted_side(&self, side: Side) -> Side {
        if self.of_enemy { side.enemy() } else { side }
    }
}

impl Cancel {
    /// How much `points` take off each of the enemy's tallies, given their totals.
    fn spread(&self, points: i32, total: impl Fn(usize) -> i32) -> Vec<(usize, i32)> {
        let mut left = points.max(0);
        let take = |&tally: &usize| {
            let taken = left.min(total(tally).max(0));
            left -= taken;
            (tally, taken)
        };
        self.tallies.iter().map(take).collect()
    }
}

/// Where play has stopped for a question.
enum Stop {
    Reroll(Box<Progress>),
    /// With the losses that each side has yet to take.
    BetweenRounds(PerSide<u32>),
}

impl Parts {
    /// If it stops for a question, returns the forces that are left, and where it stopped.
    fn play_until_stop(
        &self,
        forces: &Forces,
        context: &mut PlayContext,
        report: &mut Report,
    ) -> Result<Option<(Forces, Stop)>> {
        if let Some(rounds) = &self.rounds {
            return rounds::play(self, rounds, forces, context, report);
        }
        let exchange = exchange::play(self, forces, 0, context)?;
        let stop = exchange.stop();
        exchange.conclude(&forces.rules, report);
        Ok(stop.map(|stop| (forces.clone(), stop)))
    }
}

impl Procedure for Parts {
    fn dice(&self, forces: &Forces, side: Side) -> Vec<u32> {
        self.modify(forces, side).dice
    }

    fn why_not_ready(&self, forces: &Forces) -> Option<(Phrase, Error)> {
        let sides = &forces.rules.sheet.sides;
        if self.rounds.is_some()
            && let Some(&side) = sides.iter().find(|side| rounds::units(forces, **side) == 0)
        {
            return Some(nothing_to_roll(side));
        }
        let too_low = sides.iter().find_map(|&side| number_too_low(forces, side));
        too_low.or_else(|| self.why_no_attack(forces))
    }

    fn later_group(&self, rules: &Rules, key: &str) -> Option<DiceGroup> {
        let (id, round) = key.split_once('.').unwrap_or((key, "1"));
        let round = round.parse::<u32>().ok()?.checked_sub(1)?;
        let index = rules.throwers.iter().position(|it| it.term.id() == id)?;
        let thrower = &rules.throwers[index];
        let is_later = match round {
            0 => index >= rules.sheet.pieces.len(),
            _ => self.rounds.is_some(),
        };
        (is_later && log_name(&thrower.term, round) == key)
            .then(|| DiceGroup::new(key, &thrower.die, MAX_DICE_A_SIDE))
    }

    fn chart_column(&self, forces: &Forces, side: Side) -> Option<usize> {
        let sides = &forces.rules.sheet.sides;
        let is_entered = |side: &Side| number_too_low(forces, *side).is_none();
        let chart = self
            .chart
            .as_ref()
            .filter(|_| sides.iter().all(is_entered))?;
        chart.column(forces, side, self.modify(forces, side).shift)
    }

    fn play(&self, forces: &Forces, context: &mut PlayContext, report: &mut Report) -> Result<()> {
        let rules = &forces.rules;
        self.play_until_stop(forces, context, report)?;
        for side in &mut report.sides {
            if !context.allows_rerolls() {
                ensure_all_faces_used(side, context)?;
            }
            keep_own_tallies(rules, side);
        }
        Ok(())
    }

    fn odds<'a>(&'a self, forces: &'a Forces, budget: &'a mut Budget) -> Sliced<'a, Odds> {
        Box::pin(odds::odds(self, forces, budget))
    }

    fn moments<'a>(
        &'a self,
        forces: &'a Forces,
        report: &'a Report,
        budget: &'a mut Budget,
    ) -> Sliced<'a, Vec<Moment>> {
        Box::pin(odds::moments(self, forces, report, budget))
    }

    fn advise<'a>(
        &'a self,
        forces: &'a Forces,
        position: &'a Position,
        budget: &'a mut Budget,
    ) -> Sliced<'a, Advice> {
        Box::pin(odds::advise(self, forces, position, budget))
    }

    fn bloody_nose<'a>(
        &'a self,
        forces: &'a Forces,
        verdict: &'a Verdict,
        budget: &'a mut Budget,
    ) -> Sliced<'a, f64> {
        Box::pin(odds::bloody_nose(self, forces, verdict, budget))
    }

    fn explain(&self, rules: &Rules) -> Vec<Phrase> {
        explain::explain(self, rules)
    }
}

/// A number with decimals is under its `min` while it is being entered.
fn number_too_low(forces: &Forces, side: Side) -> Option<(Phrase, Error)> {
    let mut inputs = forces.rules.inputs.iter().zip(&forces.values[side]);
    inputs.find_map(|(input, value)| {
        let range = input.range()?;
        value.filter(|value| *value < range.min)?;
        let has_sides = forces.rules.sheet.sides.len() == 2 && !input.owner.is_under(None);
        let note = match (has_sides, range.min) {
            (true, 1) => Phrase::new("needs-sides-number").with("side", side),
            (false, 1) => Phrase::new("needs-number"),
            _ => Phrase::new("needs-higher-number").with("min", range.amount(range.min)),
        };
        let error = Error::new(
            ErrorCode::OutOfRange,
            &input.path(side),
            range.out_of_range(),
        );
        Some((note.with("number", &input.term), error))
    })
}

/// Fails if `resolve` was given faces for dice that the battle did not throw.
fn ensure_all_faces_used(report: &SideReport, context: &PlayContext) -> Result<()> {
    let groups = report.groups.iter();
    let thrown: Vec<(String, usize)> = groups.map(|it| (it.log(), it.rolls.len())).collect();
    let faces = &context.face_source;
    faces.logs[report.side].0.iter().try_for_each(|log| {
        let used = thrown.iter().find(|(name, _)| *name == log.name);
        faces.ensure_all_used(report.side, &log.name, used.map_or(0, |(_, count)| *count))
    })
}

/// Removes the tallies that only the other side shows. Play uses the sheet's indices, so this comes last.
fn keep_own_tallies(rules: &Rules, report: &mut SideReport) {
    fn keep<T>(rules: &Rules, side: Side, list: &mut Vec<T>) {
        let mut tallies = 0..;
        list.retain(|_| {
            tallies
                .next()
                .is_some_and(|tally| rules.shows_tally(side, tally))
        });
    }
    keep(rules, report.side, &mut report.tallies);
    keep(rules, report.side, &mut report.bonuses);
    for roll in report.groups.iter_mut().flat_map(|group| &mut group.rolls) {
        keep(rules, report.side, &mut roll.adds);
    }
}
