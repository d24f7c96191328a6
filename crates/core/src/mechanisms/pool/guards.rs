//! What makes a rule or a part apply to a side.

use super::Forces;
use super::inputs::{Condition, MAX_INPUTS};
use super::names::{Names, pick};
use crate::input::node::{Node, read_each};
use crate::prelude::*;

/// The keys of [`Guards::read`].
pub(super) const GUARD_KEYS: &str = "side when unless enemyWhen enemy";

#[derive(Default)]
pub(super) struct Guards {
    pub(super) side: Option<Side>,
    /// Conditions that must all hold.
    pub(super) when: Vec<Condition>,
    /// Conditions of which none may hold.
    pub(super) unless: Vec<Condition>,
    /// Conditions that must all hold for the enemy.
    pub(super) enemy_when: Vec<Condition>,
    /// A tag that some enemy piece must have.
    pub(super) enemy: Option<Term>,
}

/// Why a rule does not apply, in the order in which that is checked. When several rules fail, the
/// one that got furthest gives the most useful explanation.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Guard {
    Piece,
    When,
    Enemy,
}

#[derive(Clone, Copy)]
pub(super) enum Failure<'a> {
    /// A guard, and what it required.
    Lacks(Guard, &'a Term),
    /// The rule is not meant for this side or die, and nothing that it could have would change that.
    Excluded,
}

impl Guards {
    pub(super) fn read(node: Node, names: &Names) -> Result<Guards> {
        let sides = &names.sheet.sides;
        if let Some(enemy) = node.optional("enemy") {
            enemy.ensure(sides.len() == 2, ErrorCode::Conflict, "error.no-enemy")?;
        }
        if let Some(enemy_when) = node.optional("enemyWhen") {
            ensure_two_sides(enemy_when, sides)?;
        }
        let enemy = node.optional("enemy").map(|tag| names.tag(tag));
        Ok(Guards {
            side: read_side_member(node, sides)?,
            enemy: enemy.transpose()?,
            enemy_when: read_condition_list(node.child("enemyWhen"), &names.conditions)?,
            ..Guards::read_conditions(node, &names.conditions)?
        })
    }

    /// Reads only `when` and `unless`.
    pub(super) fn read_conditions(node: Node, known: &[Condition]) -> Result<Guards> {
        Ok(Guards {
            when: read_condition_list(node.child("when"), known)?,
            unless: read_condition_list(node.child("unless"), known)?,
            ..Guards::default()
        })
    }
}

impl Forces {
    pub(super) fn passes(&self, side: Side, guards: &Guards) -> bool {
        self.failure(side, guards).is_none()
    }

    /// The first of `guards` that fails for `side`.
    pub(super) fn failure<'a>(&self, side: Side, guards: &'a Guards) -> Option<Failure<'a>> {
        let holds = |side, condition: &Condition| {
            self.values[side][condition.input] == Some(condition.value)
        };
        if guards.side.is_some_and(|only| only != side)
            || guards.unless.iter().any(|unless| holds(side, unless))
            || !guards
                .enemy_when
                .iter()
                .all(|when| holds(side.enemy(), when))
        {
            return Some(Failure::Excluded);
        }
        if let Some(unmet) = guards.when.iter().find(|when| !holds(side, when)) {
            return Some(Failure::Lacks(Guard::When, &unmet.term));
        }
        let tag = guards.enemy.as_ref()?;
        (self.count_tagged(side.enemy(), tag) == 0).then_some(Failure::Lacks(Guard::Enemy, tag))
    }
}

pub(super) fn read_condition_list(list: Node, known: &[Condition]) -> Result<Vec<Condition>> {
    let terms: Vec<&Term> = known.iter().map(|condition| &condition.term).collect();
    read_each(&list.items(MAX_INPUTS)?, &|node| {
        Ok(known[pick(node, &terms, ErrorCode::UnknownCondition)?].clone())
    })
}

pub(super) fn ensure_two_sides(node: Node, sides: &[Side]) -> Result<()> {
    node.ensure(sides.len() == 2, ErrorCode::Conflict, "error.one-side")
}

pub(super) fn read_side(node: Node) -> Result<Side> {
    Ok(Side::BOTH[node.one_of(&Side::BOTH.map(Side::id), ErrorCode::UnknownName)?])
}

/// Reads a side that is set apart from the other, which takes a game of two.
pub(super) fn read_one_side(node: Node, sides: &[Side]) -> Result<Side> {
    ensure_two_sides(node, sides)?;
    read_side(node)
}

pub(super) fn read_side_member(node: Node, sides: &[Side]) -> Result<Option<Side>> {
    let side = node.optional("side");
    side.map(|side| read_one_side(side, sides)).transpose()
}

/// Reads `attacker`, `defender` or `none`.
pub(super) fn read_winner(node: Node, default: Option<Side>) -> Result<Option<Side>> {
    if node.value.is_null() {
        return Ok(default);
    }
    let index = node.one_of(&["attacker", "defender", "none"], ErrorCode::UnknownName)?;
    Ok(Side::BOTH.get(index).copied())
}
