//! The keys of a symbol pool.

use serde::{Deserialize, Serialize};
use splatter_core::Side;

#[cfg(test)]
use super::describe::{IdOr, TermKeys, within};
use super::die::Die;
use super::id::Id;
#[cfg(test)]
use super::rule::legal;
use super::rule::{PoolRule, Verdict};
use super::term::{Term, ids_or_objects};
use super::text::Text;
#[cfg(test)]
use crate::limits;

/// A symbol pool: each piece rolls a die, and rules turn the symbols into tallies.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema, ts_rs::TS))]
#[cfg_attr(test, schemars(rename = "pool"))]
#[serde(rename_all = "camelCase")]
pub struct Pool {
    /// How the game is played. A pool is the default.
    #[cfg_attr(test, ts(inline))]
    pub mechanism: Option<PoolMechanism>,
    /// How many sides roll: 2, the default, or 1.
    #[cfg_attr(test, schemars(transform = within(limits::BATTLE_SIDES)))]
    pub sides: Option<u32>,
    /// Names and art for the symbols on the faces.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[serde(deserialize_with = "ids_or_objects")]
    #[cfg_attr(test, schemars(with = "Vec<IdOr<Term>>", transform = within(limits::DECLARED)))]
    pub symbols: Vec<Term>,
    /// Names and art for the pieces' tags.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[serde(deserialize_with = "ids_or_objects")]
    #[cfg_attr(test, schemars(with = "Vec<IdOr<Term>>", transform = within(limits::DECLARED)))]
    pub tags: Vec<Term>,
    /// The dice that the pieces roll.
    #[cfg_attr(test, schemars(transform = within(limits::DICE)))]
    pub dice: Vec<Die>,
    /// What a side can field, in the order in which they roll.
    #[cfg_attr(test, schemars(transform = within(limits::PIECES)))]
    pub pieces: Vec<Piece>,
    /// What a battle can name in its `conditions`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(test, schemars(transform = within(limits::CHOICES)))]
    pub choices: Vec<Choice>,
    /// What the dice add up to.
    #[serde(deserialize_with = "ids_or_objects")]
    #[cfg_attr(test, schemars(with = "Vec<IdOr<Tally>>", transform = within(limits::TALLIES)))]
    #[cfg_attr(test, ts(as = "Vec<IdOr<Tally>>"))]
    pub tallies: Vec<Tally>,
    /// Each symbol on a face takes the first rule that fits.
    #[cfg_attr(test, schemars(transform = within(limits::RULES)))]
    pub rules: Vec<PoolRule>,
    /// The most dice on a side.
    #[cfg_attr(test, schemars(transform = within(limits::MAX_DICE)))]
    pub max_dice: Option<u32>,
    /// The sides that may have no dice, as long as the other has some.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(test, schemars(transform = within(limits::EMPTY_SIDES)))]
    #[cfg_attr(test, ts(inline))]
    pub may_be_empty: Vec<SideId>,
    /// Players may throw any dice again, while every condition in `rerollWhen` holds.
    #[cfg_attr(test, ts(inline))]
    pub reroll: Option<Reroll>,
    /// The conditions that `reroll` needs.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(test, schemars(transform = within(limits::CONDITIONS)))]
    pub reroll_when: Vec<Id>,
    /// What gives the throw a winner.
    #[cfg_attr(test, schemars(with = "Option<legal::Verdict>"))]
    #[cfg_attr(test, ts(as = "Option<legal::Verdict>"))]
    pub verdict: Option<Verdict>,
}

/// The `mechanism` of a pool.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema, ts_rs::TS), schemars(inline))]
#[serde(rename_all = "lowercase")]
pub enum PoolMechanism {
    /// A symbol pool.
    Pool,
}

/// A side, as a game file names it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema, ts_rs::TS), schemars(inline))]
#[serde(rename_all = "lowercase")]
pub enum SideId {
    /// The attacker.
    Attacker,
    /// The defender.
    Defender,
}

/// Which dice may be thrown again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema, ts_rs::TS), schemars(inline))]
#[serde(rename_all = "lowercase")]
pub enum Reroll {
    /// Any dice, until the player keeps them.
    Any,
}

/// A kind of piece, each of which rolls one die.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema, ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Piece {
    /// Its id, name and picture.
    #[serde(flatten)]
    #[cfg_attr(test, schemars(with = "TermKeys"))]
    pub term: Term,
    /// The die that it rolls.
    pub die: Id,
    /// What rules can call it, besides its id.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(test, schemars(transform = within(limits::PIECE_TAGS)))]
    pub tags: Vec<Id>,
    /// The fewest that a side can have. 0 by default.
    #[cfg_attr(test, schemars(transform = within(limits::MIN_DICE)))]
    pub min: Option<u32>,
    /// The most that a side can have.
    #[cfg_attr(test, schemars(transform = within(limits::MAX_DICE)))]
    pub max: Option<u32>,
    /// Whether it does not count towards `maxDice`.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub exempt_from_max: bool,
}

/// Conditions of which one holds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema, ts_rs::TS))]
pub struct Choice {
    /// Its id and name.
    #[serde(flatten)]
    #[cfg_attr(test, schemars(with = "TermKeys"))]
    pub term: Term,
    /// The first is the default. A lone option is a switch, off by default.
    #[serde(deserialize_with = "ids_or_objects")]
    #[cfg_attr(test, schemars(with = "Vec<IdOr<Term>>", transform = within(limits::OPTIONS)))]
    #[cfg_attr(test, ts(as = "Vec<IdOr<Term>>"))]
    pub options: Vec<Term>,
    /// Whether the next battle keeps what was chosen.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub lasting: bool,
}

/// Something that the dice add up to.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema, ts_rs::TS))]
pub struct Tally {
    /// Its id, name and picture.
    #[serde(flatten)]
    #[cfg_attr(test, schemars(with = "TermKeys"))]
    pub term: Term,
    /// Whether these are hits on the enemy.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub loss: bool,
}

impl Pool {
    /// Whether the attacker rolls alone.
    pub fn is_one_sided(&self) -> bool {
        self.sides == Some(1)
    }

    /// The sides that roll.
    pub fn rolling_sides(&self) -> &'static [Side] {
        if self.is_one_sided() {
            &[Side::Attacker]
        } else {
            &Side::BOTH
        }
    }

    /// Every option of every choice.
    pub fn conditions(&self) -> impl Iterator<Item = &Term> {
        self.choices.iter().flat_map(|choice| &choice.options)
    }

    /// The symbols on every face, with repeats.
    pub(crate) fn symbols_on_faces(&self) -> impl Iterator<Item = &Id> {
        let faces = self.dice.iter().flat_map(|die| &die.faces);
        faces.flat_map(|face| &face.symbols)
    }

    pub(crate) fn texts_mut(&mut self) -> Vec<&mut Text> {
        let mut terms: Vec<&mut Term> = Vec::new();
        terms.extend(&mut self.symbols);
        terms.extend(&mut self.tags);
        terms.extend(self.pieces.iter_mut().map(|piece| &mut piece.term));
        terms.extend(self.tallies.iter_mut().map(|tally| &mut tally.term));
        for die in &mut self.dice {
            terms.push(&mut die.term);
            terms.extend(die.faces.iter_mut().map(|face| &mut face.term));
        }
        for choice in &mut self.choices {
            terms.push(&mut choice.term);
            terms.extend(&mut choice.options);
        }
        let mut texts: Vec<_> = terms.into_iter().flat_map(Term::texts_mut).collect();
        if let Some(verdict) = &mut self.verdict {
            texts.extend(&mut verdict.success);
            texts.extend(&mut verdict.failure);
        }
        texts
    }
}

impl Choice {
    /// Whether it is one condition that is on or off.
    pub fn is_switch(&self) -> bool {
        self.options.len() == 1
    }

    /// The option that holds unless a battle says otherwise. A switch has none.
    pub fn default_option(&self) -> Option<&Term> {
        self.options.first().filter(|_| !self.is_switch())
    }
}

impl From<Id> for Tally {
    fn from(id: Id) -> Tally {
        Tally {
            term: id.into(),
            loss: false,
        }
    }
}
