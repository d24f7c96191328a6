//! One class's dice: thrown, rerolled, then applied.

mod apply;
mod rerolls;

use super::Forces;
use super::play::Field;
use super::reroll::{Source, is_blank};
use super::troops::Target;
use super::units::{Attempt, Class, Show};
use crate::play::report::{Group, Roll};
use crate::play::table::Table;
use crate::prelude::*;

pub(super) struct Volley<'a> {
    forces: &'a Forces,
    side: Side,
    class: Class,
    group: Group,
    /// The dice thrown for the commander's life.
    risks: Group,
    /// For each die, the sources that have rerolled it.
    rerolled_by: Vec<Vec<Source>>,
}

/// What one face would do if it were applied alone.
#[derive(Clone, Copy, PartialEq)]
struct Prospect {
    advances: bool,
    target: Option<Target>,
    removes_militia: bool,
    may_sail: bool,
}

impl Prospect {
    /// Default play keeps its fleets, so the chance to sail away counts for nothing here.
    fn is_idle(self) -> bool {
        !self.advances && !self.removes_militia
    }

    /// Whether this does anything that `other` does not.
    fn adds_to(self, other: Prospect) -> bool {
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
        table: &mut Table,
        field: &Field,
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
        for place in 0..dice as usize {
            let face = table.cup.face(side, class.id(), place, die)?;
            volley.group.rolls.push(volley.waiting(face, field));
        }
        Ok(volley)
    }

    pub(super) fn into_groups(self) -> impl Iterator<Item = Group> {
        [self.group, self.risks]
            .into_iter()
            .filter(|group| !group.rolls.is_empty())
    }

    fn show(&self, face: usize) -> Option<Show> {
        self.class.reads(&self.group.die.faces()[face])
    }

    fn attempt(&self, face: usize) -> Attempt {
        self.show(face).map_or(Attempt::NOTHING, |show| {
            self.forces.attempt(self.class, show)
        })
    }

    fn prospect(&self, face: usize, field: &Field) -> Prospect {
        let (attempt, own, enemy) = (
            self.attempt(face),
            &field.troops[self.side],
            &field.troops[self.side.enemy()],
        );
        let target = enemy.target(attempt.targets);
        Prospect {
            advances: attempt.manoeuvres || target.is_some(),
            target,
            removes_militia: attempt.removes_militia && enemy.has(Class::Militia),
            may_sail: attempt.sails
                && own.has(self.class)
                && own.units() > 1
                && field.sailed[self.side].is_none(),
        }
    }

    /// A die that has been thrown and not yet applied.
    fn waiting(&self, face: usize, field: &Field) -> Roll {
        let prospect = self.prospect(face, field);
        let reason = match self.show(face) {
            _ if prospect.may_sail => Phrase::new("may-sail"),
            _ if prospect.is_idle() => self.excuse(face),
            Some(Show::Hit) => Phrase::new("shows-hit"),
            Some(Show::Joker) => Phrase::new("shows-joker"),
            _ => Phrase::new("shows-flag"),
        };
        Roll {
            idle: prospect.is_idle(),
            ..Roll::new(face, reason)
        }
    }

    /// Why a face has done nothing.
    fn excuse(&self, face: usize) -> Phrase {
        let attempt = self.attempt(face);
        match self.show(face) {
            _ if is_blank(&self.group.die.faces()[face]) => Phrase::new("blank"),
            _ if self.class == Class::Militia => Phrase::new("flags-only"),
            None => Phrase::new("wrong-shape"),
            Some(show) => match self.forces.blocker(self.class, show) {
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
