//! The numbers that players enter, and the quantities that read them.

use serde::{Deserialize, Serialize};

#[cfg(test)]
use super::describe::{TermKeys, each_signed, signed, strength_or_signed, within};
use super::guards::{Conditions, Scope};
use super::id::Id;
use super::term::Term;
use crate::limits;

/// The `max` of a whole number that names none.
const DEFAULT_MAX: f64 = 100.0;

/// A number that players enter before they roll.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema, ts_rs::TS))]
pub struct GameNumber {
    /// Its id and name.
    #[serde(flatten)]
    #[cfg_attr(test, schemars(with = "TermKeys"))]
    pub term: Term,
    /// Whose it is. Without this it belongs to the battle.
    #[cfg_attr(test, ts(inline))]
    pub side: Option<Scope>,
    /// When it is offered.
    #[serde(flatten)]
    pub conditions: Conditions,
    /// The least that it can be. 0 by default.
    #[cfg_attr(test, schemars(transform = strength_or_signed))]
    pub min: Option<f64>,
    /// The most that it can be. 100 by default, or 1,000,000 with `decimals`.
    #[cfg_attr(test, schemars(transform = strength_or_signed))]
    pub max: Option<f64>,
    /// What it is unless a battle says otherwise. By default the value in range that is nearest 0.
    #[cfg_attr(test, schemars(transform = strength_or_signed))]
    pub default: Option<f64>,
    /// Whether it is a strength, above 0 and to three decimals. Only a chart can read one.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub decimals: bool,
    /// Whether the next battle keeps what was entered.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub lasting: bool,
}

/// A whole number, a number's id, a tag whose pieces are counted, or a value that is looked up.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema, ts_rs::TS))]
#[serde(untagged)]
pub enum Quantity {
    /// That whole number.
    Fixed(#[cfg_attr(test, schemars(transform = signed))] i32),
    /// The number with that id, or how many of the side's pieces have that tag.
    Named(Id),
    /// One of a list of values.
    Lookup(Lookup),
}

/// A value for each value of a number, or for each count of pieces.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema, ts_rs::TS))]
pub struct Lookup {
    /// A number's id, or a tag.
    pub by: Id,
    /// The first is for the number's `min`, or for no pieces. Past the last it is 0.
    #[cfg_attr(test, schemars(transform = within(limits::LOOKUP_VALUES), transform = each_signed))]
    pub values: Vec<i32>,
}

impl GameNumber {
    /// The least and the most that it can be. A strength must also be above 0.
    pub fn range(&self) -> (f64, f64) {
        let min = self.min.unwrap_or(0.0);
        let usual_max = if self.decimals {
            limits::STRENGTH.max.into()
        } else {
            DEFAULT_MAX
        };
        (min, self.max.unwrap_or(usual_max.max(min)))
    }
}

impl Quantity {
    /// The number or the tag that it reads.
    pub fn source(&self) -> Option<&Id> {
        match self {
            Quantity::Fixed(_) => None,
            Quantity::Named(id) | Quantity::Lookup(Lookup { by: id, .. }) => Some(id),
        }
    }
}

impl From<Id> for GameNumber {
    fn from(id: Id) -> GameNumber {
        GameNumber {
            term: id.into(),
            ..GameNumber::default()
        }
    }
}
