//! The parts that set one side's throw against the other's: pairs, cancels and rounds.

use serde::{Deserialize, Serialize};

#[cfg(test)]
use super::describe::within;
use super::guards::Guards;
use super::id::Id;
use super::rule::Ties;
#[cfg(test)]
use crate::limits;

/// The sides' numbered dice, compared highest with highest.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema, ts_rs::TS))]
pub struct Pairs {
    /// The higher die of a pair adds 1 to this tally of its side.
    pub tally: Id,
    /// Who wins a tie. Nobody, by default.
    #[cfg_attr(test, ts(inline))]
    pub ties: Option<Ties>,
    /// The most pairs that are compared.
    #[cfg_attr(test, schemars(transform = within(limits::PAIRS)))]
    pub most: Option<u32>,
}

/// A tally that takes points off the enemy's.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema, ts_rs::TS))]
pub struct Cancel {
    /// The side's own tally.
    pub by: Id,
    /// The enemy's tallies, in the order in which they are cancelled.
    #[cfg_attr(test, schemars(transform = within(limits::TALLIES)))]
    pub tallies: Vec<Id>,
    /// When it applies.
    #[serde(flatten)]
    pub guards: Guards,
}

/// A fight until one side has no pieces. Each hit removes one.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema, ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Rounds {
    /// Pieces, in the order in which default play loses them. The rest follow in the file's order.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(test, schemars(transform = within(limits::Limit::new(0, limits::PIECES.max))))]
    pub loss_order: Vec<Id>,
    /// Whether owners choose their losses.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub choose_losses: bool,
    /// Whether the attacker may stop after any round, which is the defender's win.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub retreat: bool,
    /// The most rounds.
    #[cfg_attr(test, schemars(transform = within(limits::ROUNDS)))]
    pub limit: Option<u32>,
    /// Who wins at the limit, or when neither side can hit. The defender, by default.
    #[cfg_attr(test, ts(inline))]
    pub undecided: Option<Ties>,
}
