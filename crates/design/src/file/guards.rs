//! Whom a part is for, and when.

use serde::{Deserialize, Serialize};
use splatter_core::Side;

#[cfg(test)]
use super::describe::within;
use super::id::Id;
#[cfg(test)]
use crate::limits;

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

/// The sides that set a choice or a number for themselves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema, ts_rs::TS), schemars(inline))]
#[serde(rename_all = "lowercase")]
pub enum Scope {
    /// The attacker alone.
    Attacker,
    /// The defender alone.
    Defender,
    /// Each side.
    Each,
}

/// The conditions that something needs, and those that rule it out.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema, ts_rs::TS))]
pub struct Conditions {
    /// All these conditions must hold.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(test, schemars(transform = within(limits::CONDITIONS)))]
    pub when: Vec<Id>,
    /// None of these conditions may hold. Format 2.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(test, schemars(transform = within(limits::CONDITIONS)))]
    pub unless: Vec<Id>,
}

/// What must hold for a part to apply to a side.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema, ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Guards {
    /// The one side that it applies to. Format 2.
    #[cfg_attr(test, ts(inline))]
    pub side: Option<SideId>,
    /// Some enemy piece must have this tag. Only a two-sided game can have it.
    pub enemy: Option<Id>,
    /// What must hold for the battle or this side.
    #[serde(flatten)]
    pub conditions: Conditions,
    /// All these conditions must hold for the enemy. Format 2.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(test, schemars(transform = within(limits::CONDITIONS)))]
    pub enemy_when: Vec<Id>,
}

impl From<Side> for SideId {
    fn from(side: Side) -> SideId {
        match side {
            Side::Attacker => SideId::Attacker,
            Side::Defender => SideId::Defender,
        }
    }
}

impl From<SideId> for Side {
    fn from(side: SideId) -> Side {
        match side {
            SideId::Attacker => Side::Attacker,
            SideId::Defender => Side::Defender,
        }
    }
}

impl Scope {
    /// Whether this side has one of its own.
    pub fn includes(self, side: Side) -> bool {
        match self {
            Scope::Attacker => side == Side::Attacker,
            Scope::Defender => side == Side::Defender,
            Scope::Each => true,
        }
    }
}
