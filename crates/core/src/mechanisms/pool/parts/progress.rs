//! How far an exchange has got, so that the odds can go on from there.

use super::plan::{Limits, Plan, PlannedBatch, each_die};
use super::{MAX_LISTED, Parts};
use crate::prelude::*;

/// The default is an exchange that has not begun.
#[derive(Clone, Default)]
pub(super) struct Progress {
    /// The index of the follow-up that is being thrown, or none for the first throw.
    pub(super) follow_up: Option<usize>,
    /// Each side's tallies before that follow-up.
    pub(super) totals: PerSide<Vec<i32>>,
    /// The dice of that throw, for each side that has made it.
    pub(super) tables: PerSide<Option<Table>>,
    /// The index of the reroll that is being asked about, if it is a part's.
    pub(super) reroll: Option<usize>,
}

/// One side's throw, before any change.
#[derive(Clone)]
pub(super) struct Table {
    /// In the order of its plan.
    pub(super) dice: Vec<TableDie>,
    pub(super) limits: Limits,
}

/// The default is a die that is yet to be thrown.
#[derive(Clone, Copy, Default)]
pub(super) struct TableDie {
    /// None if it has yet to be thrown or rerolled.
    pub(super) face: Option<usize>,
    /// The index of the first reroll that can still take it, or [`MAX_LISTED`] if none can.
    pub(super) next_reroll: usize,
}

impl TableDie {
    pub(super) fn throw_again(&mut self) {
        *self = TableDie {
            face: None,
            next_reroll: MAX_LISTED,
        };
    }
}

impl Progress {
    /// What the plan has for the throw that is being made.
    pub(super) fn planned<'a>(&self, plan: &'a Plan) -> &'a [PlannedBatch] {
        self.follow_up
            .map_or(&plan.dice, |index| &plan.follow_ups[index])
    }

    /// For each of a thrower's dice, its index on the side's table, and a number that like dice share.
    pub(super) fn kinds(
        &self,
        side: Side,
        thrower: usize,
        plan: &Plan,
        parts: &Parts,
    ) -> Vec<(usize, usize)> {
        let table = self.tables[side].iter().flat_map(|table| &table.dice);
        let mut known = Vec::new();
        let mut kinds = Vec::new();
        for (index, (dice, die)) in each_die(self.planned(plan)).zip(table).enumerate() {
            let Some(face) = die.face.filter(|_| dice.batch.thrower == thrower) else {
                continue;
            };
            // A pair is won by the number itself.
            let kind = (
                dice,
                dice.first_equivalent_face(face),
                parts.pairs.is_some().then_some(face),
            );
            let is_same = |other: &(&PlannedBatch, _, _)| {
                core::ptr::eq(other.0, dice) && (other.1, other.2) == (kind.1, kind.2)
            };
            let position = known.iter().position(is_same);
            kinds.push((index, position.unwrap_or(known.len())));
            known.extend(position.is_none().then_some(kind));
        }
        kinds
    }
}
