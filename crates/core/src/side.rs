use core::ops::{Index, IndexMut};

use crate::prelude::*;

/// One of a battle's two sides. The only side of a one-sided game is the attacker.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    /// The side that rolls first.
    Attacker,
    /// The side that rolls second.
    Defender,
}

impl Side {
    /// Both sides, in the order in which they roll.
    pub const BOTH: [Side; 2] = [Side::Attacker, Side::Defender];

    /// The other side.
    pub fn enemy(self) -> Side {
        match self {
            Side::Attacker => Side::Defender,
            Side::Defender => Side::Attacker,
        }
    }

    /// `attacker` or `defender`.
    pub fn id(self) -> &'static str {
        match self {
            Side::Attacker => "attacker",
            Side::Defender => "defender",
        }
    }
}

/// A winner's id in JSON.
pub(crate) fn winner_id(winner: Option<Side>) -> &'static str {
    winner.map_or("none", Side::id)
}

/// One `T` for each side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PerSide<T> {
    /// The attacker's.
    pub attacker: T,
    /// The defender's.
    pub defender: T,
}

impl<T> PerSide<T> {
    /// Makes each side's value, the attacker's first.
    pub fn from_fn(mut make: impl FnMut(Side) -> T) -> Self {
        PerSide {
            attacker: make(Side::Attacker),
            defender: make(Side::Defender),
        }
    }

    /// Swaps the two values.
    pub fn swap(&mut self) {
        core::mem::swap(&mut self.attacker, &mut self.defender);
    }

    pub(crate) fn try_from_fn(mut make: impl FnMut(Side) -> Result<T>) -> Result<Self> {
        Ok(PerSide {
            attacker: make(Side::Attacker)?,
            defender: make(Side::Defender)?,
        })
    }
}

impl<T> Index<Side> for PerSide<T> {
    type Output = T;
    fn index(&self, side: Side) -> &T {
        match side {
            Side::Attacker => &self.attacker,
            Side::Defender => &self.defender,
        }
    }
}

impl<T> IndexMut<Side> for PerSide<T> {
    fn index_mut(&mut self, side: Side) -> &mut T {
        match side {
            Side::Attacker => &mut self.attacker,
            Side::Defender => &mut self.defender,
        }
    }
}

impl<T: Into<Value>> From<PerSide<T>> for Value {
    fn from(both: PerSide<T>) -> Value {
        object! { "attacker" => both.attacker.into(), "defender" => both.defender.into() }
    }
}
