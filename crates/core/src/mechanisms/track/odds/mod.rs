//! Exact odds under default play.
//!
//! Losses remove no dice, so each side's rolling is solved separately, in [`pass`]. Only militia
//! depend on the other side's results. They roll last, so they are handled here.

mod advice;
mod details;
mod enemy;
mod ordered_map;
mod pass;
mod rerolled;
mod throws;
mod values;

pub(super) use advice::{advise, moments};
pub(super) use details::details;

use self::pass::{Pass, PassResult};
use super::play::BattleState;
use super::units::{Class, FaceKind};
use super::{Ending, Forces};
use crate::odds::Odds;
use crate::odds::budget::Budget;
use crate::odds::distribution::Distribution;
use crate::prelude::*;

/// The margin once the militia have rolled, after these results of the two passes. It sums to their chance.
async fn margins(
    forces: &Forces,
    ends: PerSide<&PassResult>,
    budget: &mut Budget,
) -> Result<Distribution> {
    let die = forces.rules.die();
    let flag = die.chance(|face| Class::Militia.reads(&die.faces()[face]) == Some(FaceKind::Flag));
    let flags =
        PerSide::from_fn(|side| Distribution::binomial(ends[side.enemy()].militia_left, flag));
    let ahead = ends.attacker.marker.plus(&flags.attacker, budget).await?;
    let behind = ends.defender.marker.plus(&flags.defender, budget).await?;
    ahead.plus(&behind.negated(), budget).await
}

fn ending(ends: PerSide<&PassResult>, margin: i32) -> Ending {
    Ending {
        margin,
        wiped_out: PerSide::from_fn(|side| ends[side.enemy()].wipes_out),
        last_bastion_fell: ends.attacker.fells_last_bastion,
    }
}

pub(super) async fn odds(forces: &Forces, budget: &mut Budget) -> Result<Odds> {
    let start = BattleState::new(forces);
    let mut ends: PerSide<Vec<PassResult>> = PerSide::default();
    for side in Side::BOTH {
        let pass = Pass::new(forces, side, (&start, 0), false);
        ends[side] = pass.ends(&mut |_, _, _| {}, budget).await?;
    }
    let mut odds = Odds {
        verdicts: Odds::side_verdicts(),
        assumes: Some(Phrase::new("default-play")),
        ..Odds::default()
    };
    let mut margins = Distribution::default();
    let mut routed = PerSide::<f64>::default();
    for attacker in &ends.attacker {
        for defender in &ends.defender {
            let ends = PerSide { attacker, defender };
            for (margin, chance) in self::margins(forces, ends, budget).await?.iter() {
                let ending = ending(ends, margin);
                odds.wins.add(Some(ending.winner()), chance);
                routed[ending.winner().enemy()] += if ending.is_rout() { chance } else { 0.0 };
                margins.add(margin, chance);
            }
        }
    }
    for side in Side::BOTH {
        let mut hits = Distribution::default();
        for end in &ends[side] {
            hits.add_scaled(&end.hits, 0, 1.0);
        }
        odds.tallies[side].push((forces.rules.term("hits"), hits.clone()));
        odds.hits[side] = Some(hits);
    }
    Ok(Odds {
        margin: Some(margins),
        routed: Some(routed),
        ..odds
    })
}
