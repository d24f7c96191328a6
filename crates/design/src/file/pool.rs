//! The keys of a symbol pool.

use serde::{Deserialize, Serialize};
use splatter_core::Side;

use super::chart::Chart;
use super::clash::{Cancel, Pairs, Rounds};
#[cfg(test)]
use super::describe::{IdOr, TermKeys, within};
use super::die::{Die, Faces};
use super::guards::{Conditions, Scope, SideId};
use super::id::Id;
use super::number::{GameNumber, Quantity};
#[cfg(test)]
use super::rule::legal;
use super::rule::{PoolRule, Verdict};
use super::term::{Term, ids_or_objects};
use super::text::Text;
use super::throw::{Change, FollowUp, Modifier, RerollRule};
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
    /// What players enter before they roll. Format 2.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[serde(deserialize_with = "ids_or_objects")]
    #[cfg_attr(test, schemars(with = "Vec<IdOr<GameNumber>>", transform = within(limits::NUMBERS)))]
    #[cfg_attr(test, ts(as = "Vec<IdOr<GameNumber>>"))]
    pub numbers: Vec<GameNumber>,
    /// What the dice add up to.
    #[serde(deserialize_with = "ids_or_objects")]
    #[cfg_attr(test, schemars(with = "Vec<IdOr<Tally>>", transform = within(limits::TALLIES)))]
    #[cfg_attr(test, ts(as = "Vec<IdOr<Tally>>"))]
    pub tallies: Vec<Tally>,
    /// Each symbol on a face, and each numbered face, takes the first rule that fits.
    #[cfg_attr(test, schemars(with = "Vec<legal::Rule>", transform = within(limits::RULES)))]
    #[cfg_attr(test, ts(as = "Vec<legal::Rule>"))]
    pub rules: Vec<PoolRule>,
    /// What changes the dice, a tally or the chart's column, in order. Format 2.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(test, schemars(transform = within(limits::MODIFIERS)))]
    pub modifiers: Vec<Modifier>,
    /// Dice that are thrown again, in order. Format 2.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(test, schemars(transform = within(limits::STEPS)))]
    pub rerolls: Vec<RerollRule>,
    /// Dice that are turned to another face, in order. Format 2.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(test, schemars(transform = within(limits::STEPS)))]
    pub changes: Vec<Change>,
    /// Further throws, in order. Format 2.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(test, schemars(transform = within(limits::STEPS)))]
    pub follow_ups: Vec<FollowUp>,
    /// The highest dice, compared. Format 2.
    pub pairs: Option<Pairs>,
    /// A results table. Format 2.
    pub chart: Option<Chart>,
    /// Saves, shields and evades, in order. Format 2.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(test, schemars(transform = within(limits::STEPS)))]
    pub cancels: Vec<Cancel>,
    /// A fight to the end. Format 2.
    pub rounds: Option<Rounds>,
    /// The most pieces on a side.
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

/// Which dice may be thrown again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema, ts_rs::TS), schemars(inline))]
#[serde(rename_all = "lowercase")]
pub enum Reroll {
    /// Any dice, until the player keeps them.
    Any,
}

/// A kind of piece, each of which rolls one die unless it says otherwise.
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
    /// How many dice each throws. 1 by default. Format 2.
    #[cfg_attr(test, schemars(transform = within(limits::PIECE_DICE)))]
    pub dice: Option<u32>,
    /// The one side that can have it. Format 2.
    #[cfg_attr(test, ts(inline))]
    pub side: Option<SideId>,
    /// When it is offered.
    #[serde(flatten)]
    pub conditions: Conditions,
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
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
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
    /// Whose it is. Without this it belongs to the battle. Format 2.
    #[cfg_attr(test, ts(inline))]
    pub side: Option<Scope>,
    /// When it is offered.
    #[serde(flatten)]
    pub conditions: Conditions,
    /// Whether the next battle keeps what was chosen.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub lasting: bool,
}

/// Something that the dice add up to.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema, ts_rs::TS))]
pub struct Tally {
    /// Its id, name and picture.
    #[serde(flatten)]
    #[cfg_attr(test, schemars(with = "TermKeys"))]
    pub term: Term,
    /// Whether these are hits on the enemy.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub loss: bool,
    /// With `loss`, how many hits each counts for. Format 2.
    pub worth: Option<Quantity>,
    /// The one side that shows it. Format 2.
    #[cfg_attr(test, ts(inline))]
    pub side: Option<SideId>,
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

    /// Whether it has a verdict that is not switched off.
    pub fn has_verdict(&self) -> bool {
        self.verdict.as_ref().is_some_and(|verdict| !verdict.off)
    }

    /// Whether it has rounds, and two sides to fight them.
    pub fn is_fought_in_rounds(&self) -> bool {
        self.rounds.is_some() && !self.is_one_sided()
    }

    /// Whether nothing but the chart's results decides who wins.
    pub fn lets_chart_decide(&self) -> bool {
        let each_side_rolls =
            self.chart.as_ref().is_some_and(|chart| chart.each_side) && !self.is_one_sided();
        !(each_side_rolls || self.has_verdict() || self.is_fought_in_rounds())
    }

    /// Whether any die has numbers.
    pub fn has_numbered_dice(&self) -> bool {
        self.dice.iter().any(|die| die.numbers().is_some())
    }

    /// The symbols on every face, with repeats.
    pub(crate) fn symbols_on_faces(&self) -> impl Iterator<Item = &Id> {
        let faces = self.dice.iter().flat_map(Die::symbol_faces);
        faces.flat_map(|face| &face.symbols)
    }

    pub(crate) fn texts_mut(&mut self) -> Vec<&mut Text> {
        let mut terms: Vec<&mut Term> = Vec::new();
        let mut texts: Vec<&mut Text> = Vec::new();
        terms.extend(&mut self.symbols);
        terms.extend(&mut self.tags);
        terms.extend(self.pieces.iter_mut().map(|piece| &mut piece.term));
        terms.extend(self.numbers.iter_mut().map(|number| &mut number.term));
        terms.extend(self.tallies.iter_mut().map(|tally| &mut tally.term));
        terms.extend(self.follow_ups.iter_mut().map(|throw| &mut throw.term));
        for die in &mut self.dice {
            terms.push(&mut die.term);
            if let Faces::Symbols(faces) = &mut die.faces {
                terms.extend(faces.iter_mut().map(|face| &mut face.term));
            }
        }
        for choice in &mut self.choices {
            terms.push(&mut choice.term);
            terms.extend(&mut choice.options);
        }
        texts.extend(self.modifiers.iter_mut().flat_map(|one| &mut one.name));
        let rerolls = self.rerolls.iter_mut().map(|one| &mut one.selection);
        let changes = self.changes.iter_mut().map(|one| &mut one.selection);
        texts.extend(rerolls.chain(changes).flat_map(|one| &mut one.name));
        if let Some(chart) = &mut self.chart {
            texts.extend(&mut chart.name);
            for result in &mut chart.results {
                terms.push(&mut result.term);
                texts.extend(&mut result.short);
            }
        }
        if let Some(verdict) = &mut self.verdict {
            texts.extend(&mut verdict.success);
            texts.extend(&mut verdict.failure);
        }
        texts.extend(terms.into_iter().flat_map(Term::texts_mut));
        texts
    }
}

impl Piece {
    /// Whether this side can have it.
    pub fn is_for(&self, side: Side) -> bool {
        self.side.is_none_or(|own| own == side.into())
    }

    /// Whether rules can call it this.
    pub fn has_tag(&self, tag: &Id) -> bool {
        self.term.id == *tag || self.tags.contains(tag)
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
            ..Tally::default()
        }
    }
}
