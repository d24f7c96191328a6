//! Exact odds under default play.
//!
//! Losses remove no dice, so each side's rolling is solved separately, in [`pass`]. Only militia
//! depend on the other side's results. They roll last, so they are handled here.

mod enemy;
mod ordered_map;
mod pass;
mod throws;

use self::pass::PassResult;
use super::units::{Class, FaceKind};
use super::{Ending, Forces};
use crate::odds::Odds;
use crate::odds::budget::Budget;
use crate::odds::distribution::Distribution;
use crate::prelude::*;

pub(super) async fn odds(forces: &Forces, budget: &mut Budget) -> Result<Odds> {
    let ends = PerSide {
        attacker: pass::ends(forces, Side::Attacker, budget).await?,
        defender: pass::ends(forces, Side::Defender, budget).await?,
    };
    let die = forces.rules.die();
    let flag = die.chance(|face| Class::Militia.reads(&die.faces()[face]) == Some(FaceKind::Flag));
    let mut odds = Odds {
        verdicts: Odds::side_verdicts(),
        assumes: Some(Phrase::new("default-play")),
        ..Odds::default()
    };
    let mut margins = Distribution::default();
    let mut routed = PerSide::<f64>::default();
    for attacker in &ends.attacker {
        for defender in &ends.defender {
            let militia_flags =
                |enemy: &PassResult| Distribution::binomial(enemy.militia_left, flag);
            let ahead = attacker
                .marker
                .plus(&militia_flags(defender), budget)
                .await?;
            let behind = defender
                .marker
                .plus(&militia_flags(attacker), budget)
                .await?;
            for (margin, chance) in ahead.plus(&behind.negated(), budget).await?.iter() {
                let wiped_out = PerSide {
                    attacker: defender.wipes_out,
                    defender: attacker.wipes_out,
                };
                let ending = Ending {
                    margin,
                    wiped_out,
                    last_bastion_fell: attacker.fells_last_bastion,
                };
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
