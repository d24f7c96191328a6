//! The keys of a strength contest.

use serde::{Deserialize, Serialize};

#[cfg(test)]
use super::describe::{TermKeys, each_within, within};
use super::term::Term;
#[cfg(test)]
use crate::limits;

/// A strength contest: each side multiplies its strength by one throw, and the higher product wins.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema, ts_rs::TS))]
#[cfg_attr(test, schemars(rename = "contest"))]
#[serde(rename_all = "camelCase")]
pub struct Contest {
    /// How the game is played.
    #[cfg_attr(test, ts(inline))]
    pub mechanism: ContestMechanism,
    /// The dice to choose from. The first is the default.
    #[cfg_attr(test, schemars(transform = within(limits::DICE)))]
    pub dice: Vec<NumericDie>,
    /// For a morale throw: a side runs when the other's product is this many times its own.
    #[cfg_attr(test, schemars(transform = within(limits::BREAKS_AT)))]
    pub breaks_at: Option<u32>,
}

/// The `mechanism` of a contest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema, ts_rs::TS), schemars(inline))]
#[serde(rename_all = "lowercase")]
pub enum ContestMechanism {
    /// A strength contest.
    Contest,
}

/// A die with numbers.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema, ts_rs::TS))]
pub struct NumericDie {
    /// Its id, name and colour.
    #[serde(flatten)]
    #[cfg_attr(test, schemars(with = "TermKeys"))]
    pub term: Term,
    /// The number on each side.
    #[cfg_attr(test, schemars(transform = within(limits::DIE_SIDES)))]
    #[cfg_attr(test, schemars(transform = each_within(limits::FACE_NUMBER)))]
    pub faces: Vec<u32>,
}
