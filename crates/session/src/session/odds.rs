//! Odds that follow the muster, and never make a tap wait.

use std::sync::Arc;

use splatter_core::Odds;
use splatter_i18n::msg;

use super::{OddsState, Phase, Session};
use crate::command::Command;
use crate::event::OddsJob;
use crate::muster::MusterState;

/// Forces that are kept to compare others with, and their odds.
#[derive(Clone, Debug)]
pub struct Pinned {
    /// The forces.
    pub muster: Arc<MusterState>,
    /// Their odds.
    pub odds: Arc<Odds>,
}

impl Session {
    /// Whether the muster's odds are shown. Beside a battle that is under way, they would be out of date.
    pub fn shows_odds_bar(&self) -> bool {
        self.settings.odds && !(self.is_showing_result() && self.question().is_some())
    }

    /// The forces that are pinned, if they are of this game and the odds are shown.
    pub fn pinned(&self) -> Option<&Pinned> {
        let pinned = self.pinned.as_ref().filter(|_| self.settings.odds);
        pinned.filter(|pinned| pinned.muster.muster.game() == self.game())
    }

    /// Pins the forces, and goes back to them so that they can be changed.
    pub(super) fn pin(&mut self) {
        if let OddsState::Known(odds) = &self.odds {
            self.pinned = Some(Pinned {
                muster: self.muster.clone(),
                odds: odds.clone(),
            });
            self.navigate(Vec::new());
            self.guard();
            self.notify(msg!("ui.pinned-now"));
        }
    }

    /// Asks for the odds of the muster as it is now.
    pub(super) fn solve_odds(&mut self) {
        self.pause_odds();
        let is_wanted = self.settings.odds && self.muster.battle.is_some();
        self.odds = if is_wanted {
            OddsState::Working
        } else {
            OddsState::None
        };
        self.resume_odds();
    }

    /// Calls off the odds that are being worked out, which would cost a throw its frames.
    pub(super) fn pause_odds(&mut self) {
        if matches!(self.odds, OddsState::Working) {
            self.odds_job = OddsJob(self.odds_job.0.wrapping_add(1));
            self.run(Command::CancelOdds);
        }
    }

    pub(super) fn resume_odds(&mut self) {
        if matches!(self.odds, OddsState::Working)
            && self.phase != Phase::Rolling
            && let Some(battle) = self.muster.battle.clone()
        {
            self.odds_job = OddsJob(self.odds_job.0.wrapping_add(1));
            self.run(Command::SolveOdds(self.odds_job, battle));
        }
    }

    pub(super) fn on_odds_solved(&mut self, job: OddsJob, odds: Option<Arc<Odds>>) {
        if job == self.odds_job {
            self.odds = odds.map_or(OddsState::TooCostly, OddsState::Known);
        }
    }

    /// A version token that changes with [`Session::odds`].
    pub fn odds_version(&self) -> u32 {
        let state = match self.odds {
            OddsState::None => 0,
            OddsState::Working => 1,
            OddsState::Known(_) => 2,
            OddsState::TooCostly => 3,
        };
        self.odds_job.0.wrapping_mul(4) + state
    }
}
