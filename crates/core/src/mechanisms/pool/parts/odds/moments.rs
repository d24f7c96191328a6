//! The chances after each round of a battle.

use super::rounds::odds_from;
use crate::mechanisms::pool::Forces;
use crate::mechanisms::pool::parts::Parts;
use crate::odds::budget::Budget;
use crate::odds::moment::{Moment, Stage};
use crate::play::question::CASUALTY;
use crate::play::report::Report;
use crate::prelude::*;

/// A longer battle has a moment for only every second round, or every third, and so on.
const MAX_MOMENTS: usize = 24;

pub(in crate::mechanisms::pool::parts) async fn moments(
    parts: &Parts,
    start: &Forces,
    report: &Report,
    budget: &mut Budget,
) -> Result<Vec<Moment>> {
    let Some(rounds) = &parts.rounds else {
        return Ok(Vec::new());
    };
    let owes_losses = report.question.as_ref().is_some_and(|it| it.id == CASUALTY);
    let fought = report.rounds.len() - usize::from(owes_losses);
    let step = fought.div_ceil(MAX_MOMENTS).max(1);
    let mut moments = Vec::new();
    for count in (0..fought).step_by(step).chain([fought]) {
        let mut forces = start.clone();
        let mut stage = Stage::Start;
        if let Some(round) = report.rounds[..count].last() {
            stage = Stage::AfterRound(count as u32 - 1);
            for side in Side::BOTH {
                for (piece, (_, left)) in start.fielded(side).zip(&round.left[side]) {
                    forces.counts[side][piece] = *left;
                }
            }
        }
        let limit = rounds.limit.map(|limit| limit - count as u32);
        let no_losses = [(PerSide::default(), 1.0)];
        let odds = odds_from(parts, rounds, &forces, &no_losses, limit, budget).await?;
        moments.push(Moment::new(stage, odds.wins));
    }
    Ok(moments)
}
