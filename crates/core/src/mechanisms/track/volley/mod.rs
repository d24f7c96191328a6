//! One class's dice: thrown, rerolled, then applied.

mod apply;
mod rerolls;

use super::Forces;
use super::play::BattleState;
use super::reroll::{Source, is_blank};
use super::troops::Target;
use super::units::{Attempt, Class, FaceKind};
use crate::dice::face_log::Throw;
use crate::play::context::PlayContext;
use crate::play::report::{Group, Roll};
use crate::prelude::*;

pub(super) struct Volley<'a> {
    forces: &'a Forces,
    side: Side,
    class: Class,
    group: Group,
    /// The dice thrown to see whether the commander falls.
    risks: Group,
    /// For each die, the sources that have rerolled it.
    rerolled_by: Vec<Vec<Source>>,
}

/// A die that is yet to be applied, as far as the odds need to know it.
#[derive(Clone, PartialEq)]
pub(super) struct TableDie {
    /// None if it is idle.
    pub(super) kind: Option<FaceKind>,
    /// Whether each source has rerolled it.
    pub(super) rerolled_by: [bool; Source::ALL.len()],
}

/// What one face would do if it were applied alone.
#[derive(Clone, Copy, PartialEq)]
struct FaceEffect {
    advances: bool,
    target: Option<Target>,
    removes_militia: bool,
    may_sail: bool,
}

impl FaceEffect {
    /// Default play never sails away, so that option does not make a die useful.
    fn is_idle(self) -> bool {
        !self.advances && !self.removes_militia
    }

    /// Whether this does anything that `other` does not.
    fn adds_to(self, other: FaceEffect) -> bool {
        (self.advances && !other.advances)
            || (self.target.is_some() && self.target != other.target)
            || (self.removes_militia && !other.removes_militia)
            || (self.may_sail && !other.may_sail)
    }
}

impl<'a> Volley<'a> {
    pub(super) fn throw(
        forces: &'a Forces,
        side: Side,
        class: Class,
        dice: u32,
        turn: u32,
        context: &mut PlayContext,
        state: &BattleState,
    ) -> Result<Volley<'a>> {
        let die = forces.rules.die();
        let mut volley = Volley {
            forces,
            side,
            class,
            group: Group::new(forces.rules.class(class), die, 2 * turn),
            risks: Group {
                extra: true,
                ..Group::new(&forces.rules.term("risk"), die, 2 * turn + 1)
            },
            rerolled_by: vec![Vec::new(); dice as usize],
        };
        for index in 0..dice as usize {
            let face = context.face(side, class.id(), index, Throw::First, die)?;
            volley.group.rolls.push(volley.pending(face, state));
        }
        Ok(volley)
    }

    pub(super) fn table(&self) -> Vec<TableDie> {
        let die = |(roll, sources): (&Roll, &Vec<Source>)| TableDie {
            kind: self.face_kind(roll.face).filter(|_| !roll.idle),
            rerolled_by: Source::ALL.map(|source| sources.contains(&source)),
        };
        self.group
            .rolls
            .iter()
            .zip(&self.rerolled_by)
            .map(die)
            .collect()
    }

    pub(super) fn into_groups(self) -> impl Iterator<Item = Group> {
        [self.group, self.risks]
            .into_iter()
            .filter(|group| !group.rolls.is_empty())
    }

    fn face_kind(&self, face: usize) -> Option<FaceKind> {
        self.class.reads(&self.group.die.faces()[face])
    }

    fn attempt(&self, face: usize) -> Attempt {
        self.face_kind(face).map_or(Attempt::NOTHING, |face_kind| {
            self.forces.attempt(self.class, face_kind)
        })
    }

    fn effect(&self, face: usize, state: &BattleState) -> FaceEffect {
        let attempt = self.attempt(face);
        let own = &state.troops[self.side];
        let enemy = &state.troops[self.side.enemy()];
        let target = enemy.target(attempt.targets);
        FaceEffect {
            advances: attempt.manoeuvres || target.is_some(),
            target,
            removes_militia: attempt.removes_militia && enemy.has(Class::Militia),
            may_sail: attempt.sails
                && own.has(self.class)
                && own.units() > 1
                && state.sailed[self.side].is_none(),
        }
    }

    /// A die that has been thrown and not yet applied.
    fn pending(&self, face: usize, state: &BattleState) -> Roll {
        let effect = self.effect(face, state);
        let reason = match self.face_kind(face) {
            _ if effect.may_sail => Phrase::new("may-sail"),
            _ if effect.is_idle() => self.idle_reason(face),
            Some(FaceKind::Hit) => Phrase::new("shows-hit"),
            Some(FaceKind::Joker) => Phrase::new("shows-joker"),
            _ => Phrase::new("shows-flag"),
        };
        Roll {
            idle: effect.is_idle(),
            ..Roll::new(face, reason)
        }
    }

    /// Why a face has done nothing.
    fn idle_reason(&self, face: usize) -> Phrase {
        let attempt = self.attempt(face);
        match self.face_kind(face) {
            _ if is_blank(&self.group.die.faces()[face]) => Phrase::new("blank"),
            _ if self.class == Class::Militia => Phrase::new("flags-only"),
            None => Phrase::new("wrong-shape"),
            Some(face_kind) => match self.forces.blocker(self.class, face_kind) {
                Some(condition) => {
                    Phrase::new("blocked").with("by", self.forces.rules.term(condition.id()))
                }
                None if !attempt.targets.is_empty() => Phrase::new("nothing-to-hit"),
                None if attempt.removes_militia => Phrase::new("no-militia"),
                None if attempt.sails => Phrase::new("none-sails"),
                None => Phrase::new("no-joker"),
            },
        }
    }
}
