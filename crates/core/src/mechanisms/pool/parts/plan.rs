//! What the parts mean for one side, before any die is thrown.

use super::{MAX_LISTED, Parts, Selection};
use crate::dice::die::Face;
use crate::game::sheet::MAX_DICE_A_SIDE;
use crate::mechanisms::pool::odds::{Batch, Volley};
use crate::mechanisms::pool::{Forces, Rules};
use crate::odds::budget::{Budget, too_costly};
use crate::prelude::*;

/// The work of checking one part's guards, in the budget's units.
const PART_COST: u64 = 200;
/// A limit that no throw can reach.
pub(super) const UNLIMITED: u16 = u16::MAX;

/// How many more dice each reroll and each change can act on. Reroll `i` is at index `i`, and change `i`
/// at `MAX_LISTED + i`.
pub(super) type Limits = [u16; 2 * MAX_LISTED];

/// Sides with equal plans have equal odds, whatever their forces.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Plan {
    /// The first throw.
    pub(super) dice: Vec<PlannedBatch>,
    /// For each follow-up, the most dice that it can throw. Empty if it does not apply or can add nothing.
    pub(super) follow_ups: Vec<Vec<PlannedBatch>>,
    /// What each throw begins with.
    pub(super) limits: Limits,
    /// What each tally begins at.
    pub(super) bonuses: Vec<i32>,
    /// How many hits each point of a tally is.
    pub(super) worth: Vec<u32>,
    /// Whether each cancel applies.
    pub(super) cancels: Vec<bool>,
    /// The chart's column, if the side rolls on it.
    pub(super) column: Option<usize>,
}

/// A batch, and what default play does with its dice.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct PlannedBatch {
    pub(super) batch: Batch,
    /// For each reroll, whether it takes each face.
    pub(super) rerolls: Vec<Vec<bool>>,
    /// For each change, the face that it turns each face into.
    changes: Vec<Vec<Option<usize>>>,
}

impl Selection {
    pub(super) fn fits(&self, rules: &Rules, thrower: usize) -> bool {
        match &self.piece {
            Some(tag) => rules.throwers[thrower].has_tag(tag),
            None => thrower < rules.sheet.pieces.len(),
        }
    }

    /// Whether it lists `face`. A selection that lists no faces returns `otherwise`.
    pub(super) fn lists(&self, face: &Face, otherwise: bool) -> bool {
        let mut faces = self.faces.iter();
        faces.any(|listed| listed.id() == face.term.id()) || (self.faces.is_empty() && otherwise)
    }

    fn limit(&self, forces: &Forces, side: Side) -> u16 {
        match &self.up_to {
            _ if !forces.passes(side, &self.guards) => 0,
            Some(up_to) => up_to.count(forces, side) as u16,
            None => UNLIMITED,
        }
    }
}

impl PlannedBatch {
    /// The first face that adds the same as `face`, and is rerolled and changed alike.
    pub(super) fn first_equivalent_face(&self, face: usize) -> usize {
        let is_like = |&other: &usize| {
            self.batch.adds[other] == self.batch.adds[face]
                && self.rerolls.iter().all(|takes| takes[other] == takes[face])
                && self.changes.iter().all(|to| to[other] == to[face])
        };
        (0..face).find(is_like).unwrap_or(face)
    }

    /// The first reroll from `first` on that has dice left and takes `face`, as an index into the limits.
    pub(super) fn reroll(&self, face: usize, first: usize, limits: &Limits) -> Option<usize> {
        (first..self.rerolls.len()).find(|&index| limits[index] > 0 && self.rerolls[index][face])
    }

    /// The first change that has dice left and takes `face`: its index in the limits, and the new face.
    pub(super) fn change(&self, face: usize, limits: &Limits) -> Option<(usize, usize)> {
        let mut changes = (MAX_LISTED..).zip(&self.changes);
        changes.find_map(|(index, to)| Some((index, to[face].filter(|_| limits[index] > 0)?)))
    }

    /// The face that `face` is sure to be changed into, however the other dice fall.
    pub(super) fn sure_change(&self, face: usize, limits: &Limits) -> Option<usize> {
        let unlimited = limits.map(|limit| if limit == UNLIMITED { limit } else { 0 });
        self.change(face, &unlimited).map(|(_, to)| to)
    }

    /// Whether `face` adds nothing to any tally.
    pub(super) fn is_idle(&self, face: usize) -> bool {
        self.batch.adds[face].iter().all(|added| *added == 0)
    }

    fn new(parts: &Parts, rules: &Rules, batch: Batch, limits: &Limits) -> PlannedBatch {
        let thrower = batch.thrower;
        let faces = rules.throwers[thrower].die.faces();
        let mut dice = PlannedBatch {
            batch,
            rerolls: Vec::new(),
            changes: Vec::new(),
        };
        for change in &parts.changes {
            let to = faces.iter().position(|it| it.term.id() == change.to.id());
            let to = to.filter(|_| change.selection.fits(rules, thrower));
            let changed = |(index, face)| {
                to.filter(|to| *to != index && change.selection.lists(face, dice.is_idle(index)))
            };
            let changes = faces.iter().enumerate().map(changed).collect();
            dice.changes.push(changes);
        }
        // A face that an unlimited change will make useful does not count as idle, so it is not rerolled.
        let mut rerolls = Vec::new();
        for reroll in &parts.rerolls {
            let takes = |(index, face)| {
                let counts_as = dice.sure_change(index, limits).unwrap_or(index);
                let selection = &reroll.selection;
                selection.fits(rules, thrower) && selection.lists(face, dice.is_idle(counts_as))
            };
            rerolls.push(faces.iter().enumerate().map(takes).collect());
        }
        PlannedBatch { rerolls, ..dice }
    }
}

impl Plan {
    pub(super) async fn new(
        parts: &Parts,
        forces: &Forces,
        side: Side,
        budget: &mut Budget,
    ) -> Result<Plan> {
        let rules = &forces.rules;
        let listed = parts.rerolls.len() + parts.changes.len();
        let guarded = listed + parts.modifiers.len() + parts.follow_ups.len() + parts.cancels.len();
        let pieces = rules.sheet.pieces.len();
        budget
            .spend((1 + guarded + pieces) as u64 * PART_COST)
            .await?;

        let modified = parts.modify(forces, side);
        let mut counts = modified.dice;
        if counts.iter().sum::<u32>() > MAX_DICE_A_SIDE {
            return Err(too_costly());
        }
        let applies = |guards| forces.passes(side, guards);
        let follow_ups = parts.follow_ups.iter();
        counts.extend(follow_ups.map(|it| MAX_DICE_A_SIDE * u32::from(applies(&it.guards))));
        let mut limits = [0; 2 * MAX_LISTED];
        for (limit, reroll) in limits.iter_mut().zip(&parts.rerolls) {
            *limit = reroll.selection.limit(forces, side);
        }
        for (limit, change) in limits[MAX_LISTED..].iter_mut().zip(&parts.changes) {
            *limit = change.selection.limit(forces, side);
        }

        let chart = parts.chart.as_ref();
        let mut plan = Plan {
            dice: Vec::new(),
            follow_ups: parts.follow_ups.iter().map(|_| Vec::new()).collect(),
            limits,
            bonuses: modified.bonuses,
            worth: parts
                .worth
                .iter()
                .map(|it| it.count(forces, side))
                .collect(),
            cancels: parts.cancels.iter().map(|it| applies(&it.guards)).collect(),
            column: chart.and_then(|chart| chart.nearest_column(forces, side, modified.shift)),
        };
        for batch in forces.batches(side, &counts, budget).await? {
            let faces = batch.adds.len();
            budget
                .spend((faces * (1 + listed * faces)) as u64 * 10)
                .await?;
            let list = match batch.thrower.checked_sub(pieces) {
                Some(follow_up) => &mut plan.follow_ups[follow_up],
                None => &mut plan.dice,
            };
            list.push(PlannedBatch::new(parts, rules, batch, &limits));
        }
        for dice in &mut plan.follow_ups {
            let mut adds = dice.iter().flat_map(|dice| &dice.batch.adds).flatten();
            if adds.all(|added| *added == 0) {
                dice.clear();
            }
        }
        Ok(plan)
    }

    /// The first throw, for a game in which nothing else happens.
    pub(super) fn volley<'a>(&self, rules: &'a Rules) -> Volley<'a> {
        Volley {
            rules,
            batches: self.dice.iter().map(|dice| dice.batch.clone()).collect(),
            bonuses: self.bonuses.clone(),
            worth: self.worth.clone(),
        }
    }

    /// The hits that these totals of the tallies deal.
    pub(super) fn hits(&self, total: impl Fn(usize) -> i32) -> u32 {
        let worth = self.worth.iter().enumerate();
        let hits = worth.map(|(tally, worth)| i64::from(total(tally)) * i64::from(*worth));
        hits.sum::<i64>().clamp(0, i32::MAX.into()) as u32
    }
}

/// Takes one die off the limit at `index`.
pub(super) fn use_one(limits: &mut Limits, index: usize) {
    if limits[index] != UNLIMITED {
        limits[index] -= 1;
    }
}

/// Each of `dice`, once for each die in it.
pub(super) fn each_die(dice: &[PlannedBatch]) -> impl Iterator<Item = &PlannedBatch> {
    dice.iter()
        .flat_map(|dice| core::iter::repeat_n(dice, dice.batch.count as usize))
}
