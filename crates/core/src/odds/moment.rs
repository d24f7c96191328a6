//! How the chance of winning moved during a battle.

use crate::dice::face_log::FaceLogs;
use crate::odds::Wins;
use crate::play::report::Report;
use crate::prelude::*;

/// The exact chances at one stage of a battle, given the dice until then and default play afterwards.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Moment {
    /// When it was.
    pub stage: Stage,
    /// Who would win from there.
    pub wins: Wins,
}

/// How far a battle has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stage {
    /// No die has been thrown.
    Start,
    /// The groups with this [`turn`](crate::Group::turn) have been applied.
    AfterTurn(u32),
    /// The losses of this [`round`](crate::Group::round) have been taken.
    AfterRound(u32),
}

impl Moment {
    pub(crate) fn new(stage: Stage, wins: Wins) -> Moment {
        Moment { stage, wins }
    }
}

/// A battle with the dice that it has thrown.
#[derive(Clone, Copy)]
pub(crate) struct Played<'a> {
    pub(crate) report: &'a Report,
    pub(crate) throws: &'a PerSide<FaceLogs>,
}
