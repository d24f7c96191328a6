//! The battles that a game file holds: the one to open on, and its worked example.

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use splatter_core::{Side, Value};

#[cfg(test)]
use super::describe::AnyObject;
use super::id::Id;

/// A battle without its `game`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Battle {
    /// In a contest, the die to throw.
    pub die: Option<Id>,
    /// In a pool game, the options that hold.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub conditions: Vec<Id>,
    /// The values of the battle's own numbers.
    #[serde(default, skip_serializing_if = "IndexMap::is_empty")]
    pub numbers: IndexMap<Id, f64>,
    /// The attacker's force.
    pub attacker: Option<Force>,
    /// The defender's, unless the game is one-sided.
    pub defender: Option<Force>,
}

/// One side of a [`Battle`].
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Force {
    /// In a pool game, a count for each piece. One that is left out counts its minimum.
    pub pieces: Option<IndexMap<Id, u32>>,
    /// The options of its own that hold.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub conditions: Vec<Id>,
    /// The values of its own numbers.
    #[serde(default, skip_serializing_if = "IndexMap::is_empty")]
    pub numbers: IndexMap<Id, f64>,
    /// In a contest, its strength.
    pub strength: Option<f64>,
}

/// A worked example for the rules screen.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema, ts_rs::TS))]
pub struct Example {
    /// A battle, without `game`.
    #[cfg_attr(test, schemars(with = "AnyObject"), ts(type = "object"))]
    pub battle: Battle,
    /// The faces that each side threw.
    #[cfg_attr(test, schemars(with = "AnyObject"), ts(type = "object"))]
    pub faces: Value,
}

impl Battle {
    /// A side's force.
    pub fn force(&self, side: Side) -> Option<&Force> {
        match side {
            Side::Attacker => self.attacker.as_ref(),
            Side::Defender => self.defender.as_ref(),
        }
    }

    /// A side's force, to change.
    pub fn force_mut(&mut self, side: Side) -> &mut Option<Force> {
        match side {
            Side::Attacker => &mut self.attacker,
            Side::Defender => &mut self.defender,
        }
    }
}

impl Force {
    /// So many of each piece.
    pub fn of_pieces<'a>(counts: impl IntoIterator<Item = (&'a str, u32)>) -> Force {
        let counts = counts.into_iter().map(|(id, count)| (id.into(), count));
        Force {
            pieces: Some(counts.collect()),
            ..Force::default()
        }
    }

    /// A force in a contest.
    pub fn of_strength(strength: u32) -> Force {
        Force {
            strength: Some(strength.into()),
            ..Force::default()
        }
    }
}
