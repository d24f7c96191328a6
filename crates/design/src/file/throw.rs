//! The parts that act on a side's throw: modifiers, rerolls, changes and follow-ups.

use serde::{Deserialize, Serialize};

#[cfg(test)]
use super::describe::{TermKeys, within};
use super::guards::Guards;
use super::id::Id;
use super::number::Quantity;
use super::term::Term;
use super::text::Text;
#[cfg(test)]
use crate::limits;

/// Something that changes a side's dice, one of its tallies, or the chart's column.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema, ts_rs::TS))]
pub struct Modifier {
    /// What the result calls it. By default, its first condition or its number.
    pub name: Option<Text>,
    /// What it does.
    #[cfg_attr(test, ts(inline))]
    pub effect: Effect,
    /// By how much. A negative amount does the opposite.
    pub amount: Quantity,
    /// The tag of the pieces whose dice it changes.
    pub piece: Option<Id>,
    /// The tally that `add` or `subtract` changes.
    pub tally: Option<Id>,
    /// When it applies.
    #[serde(flatten)]
    pub guards: Guards,
}

/// What a modifier does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema, ts_rs::TS), schemars(inline))]
#[serde(rename_all = "kebab-case")]
pub enum Effect {
    /// Adds dice to the first piece that fits.
    AddDice,
    /// Takes dice from the last piece that fits.
    RemoveDice,
    /// Takes away the dice over the amount.
    CapDice,
    /// Adds to a tally.
    Add,
    /// Takes from a tally.
    Subtract,
    /// Moves the chart's column to the right.
    ShiftRight,
    /// Moves it to the left.
    ShiftLeft,
}

/// The dice that a reroll or a change acts on.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema, ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Selection {
    /// What the result calls it. By default, its first condition or its number.
    pub name: Option<Text>,
    /// A tag, or a follow-up's id. By default, every piece.
    pub piece: Option<Id>,
    /// The ids of the faces that it acts on. By default, the dice that do nothing.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(test, schemars(transform = within(limits::SELECTED_FACES)))]
    pub faces: Vec<Id>,
    /// The most dice, taken in the order thrown.
    pub up_to: Option<Quantity>,
    /// When it applies.
    #[serde(flatten)]
    pub guards: Guards,
}

/// Dice that are thrown again, once.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema, ts_rs::TS))]
pub struct RerollRule {
    /// Which dice.
    #[serde(flatten)]
    pub selection: Selection,
    /// Whether the player chooses the dice.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub ask: bool,
}

/// Dice that are turned to another face.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema, ts_rs::TS))]
pub struct Change {
    /// Which dice.
    #[serde(flatten)]
    pub selection: Selection,
    /// The id of the new face.
    pub to: Id,
}

/// A further throw, of a die for every point in a tally.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema, ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct FollowUp {
    /// Its name, and the id that rules call it by.
    #[serde(flatten)]
    #[cfg_attr(test, schemars(with = "TermKeys"))]
    pub term: Term,
    /// The die that it throws.
    pub die: Id,
    /// The tally that says how many.
    pub tally: Id,
    /// Whether that is the enemy's tally.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub of_enemy: bool,
    /// When it is thrown.
    #[serde(flatten)]
    pub guards: Guards,
}

impl Effect {
    /// Whether it changes how many dice are thrown.
    pub fn is_on_dice(self) -> bool {
        matches!(self, Effect::AddDice | Effect::RemoveDice | Effect::CapDice)
    }

    /// Whether it changes a tally.
    pub fn is_on_tally(self) -> bool {
        matches!(self, Effect::Add | Effect::Subtract)
    }

    /// Whether it moves the chart's column.
    pub fn is_shift(self) -> bool {
        matches!(self, Effect::ShiftRight | Effect::ShiftLeft)
    }
}
