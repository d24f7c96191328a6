//! One side's rolling, class by class.
//!
//! A state holds only what can affect a later die. The marker above 0 and the hits so far cannot,
//! so each state carries their distributions, which keeps the number of states small.

use super::enemy::{Attack, Enemy, Pooling};
use super::ordered_map::OrderedMap;
use super::throws::{Chances, Throw, Thrower};
use crate::mechanisms::track::Forces;
use crate::mechanisms::track::reroll::{Rerolls, is_blank};
use crate::mechanisms::track::units::{Class, FaceKind};
use crate::odds::budget::Budget;
use crate::odds::distribution::Distribution;
use crate::prelude::*;

/// Roughly what it costs to follow one throw from one state, in multiplications.
const WORK_PER_THROW: u64 = 40;

/// One state in which a side's rolling can leave the enemy. Each distribution sums to the chance of
/// that state.
pub(super) struct PassResult {
    pub(super) militia_left: u32,
    pub(super) wipes_out: bool,
    pub(super) fells_last_bastion: bool,
    pub(super) marker: Distribution,
    pub(super) hits: Distribution,
}

#[derive(Clone, Copy)]
struct State {
    enemy: Enemy,
    /// How far the marker is below 0.
    deficit: u8,
    rerolls: Rerolls,
}

struct Branch {
    state: State,
    marker: Distribution,
    hits: Distribution,
}

fn branch(all: &mut OrderedMap<Branch>, state: State) -> &mut Branch {
    let key = (state.enemy.key() << 12 | state.rerolls.key()) << 4 | u64::from(state.deficit);
    all.entry(key, || Branch {
        state,
        marker: Distribution::default(),
        hits: Distribution::default(),
    })
}

pub(super) async fn ends(
    forces: &Forces,
    side: Side,
    budget: &mut Budget,
) -> Result<Vec<PassResult>> {
    let force = &forces.sides[side];
    let enemy = &forces.sides[side.enemy()];
    let pooling = Pooling::of(enemy);
    let classes: Vec<Class> = Class::units()
        .filter(|class| force.dice(*class) > 0)
        .collect();
    let attacks = |class| {
        [FaceKind::Hit, FaceKind::Joker]
            .map(|face_kind| pooling.attack(forces.attempt(class, face_kind)))
    };
    let reach = |classes: &[Class]| {
        Pooling::reach(
            classes
                .iter()
                .map(|&class| (force.dice(class), attacks(class))),
        )
    };

    let start = forces.start(side).marker;
    let mut enemy = Enemy::new(enemy, pooling);
    enemy.normalize(pooling, &reach(&classes));
    let state = State {
        enemy,
        deficit: start.min(0).unsigned_abs() as u8,
        rerolls: Rerolls::new(force),
    };
    let mut branches = vec![Branch {
        state,
        marker: Distribution::certain(start),
        hits: Distribution::certain(0),
    }];

    for (index, &class) in classes.iter().enumerate() {
        let later = &classes[index + 1..];
        let attacks = attacks(class);
        let reach = reach(later);
        let chances = chances(forces, class);
        let normalize = |enemy: &mut Enemy| enemy.normalize(pooling, &reach);
        let mut known = OrderedMap::new();
        let mut next = OrderedMap::new();
        for from in &branches {
            let State { enemy, rerolls, .. } = from.state;
            let [hit, joker] =
                [0, 1].map(|attack| u8::from(enemy.is_affected_by(&attacks[attack])));
            let throws = known.entry(rerolls.key() << 2 | u64::from(hit << 1 | joker), || {
                let chances = Chances {
                    hit: chances.hit * f64::from(hit),
                    joker: chances.joker * f64::from(joker),
                    ..chances
                };
                Thrower {
                    force,
                    class,
                    later,
                    chances,
                }
                .throws(rerolls)
            });
            let work = throws
                .iter()
                .map(|throw| throw.ends.len() as u64 * WORK_PER_THROW)
                .sum();
            budget.reserve(work)?;
            budget.pace(work).await;
            for change in changes(from.state, throws, &attacks, &normalize, later.is_empty()) {
                let work = from.marker.sum_cost(&change.marker) + from.hits.sum_cost(&change.hits);
                budget.reserve(work)?;
                budget.pace(work).await;
                let to = branch(&mut next, change.state);
                to.marker.add_sum(&from.marker, &change.marker);
                to.hits.add_sum(&from.hits, &change.hits);
            }
        }
        branches = next.values;
    }

    let end = |Branch {
                   state: State { enemy, .. },
                   marker,
                   hits,
               }| PassResult {
        militia_left: enemy.militia.into(),
        wipes_out: enemy.is_wiped_out(),
        fells_last_bastion: enemy.has_lost_last_bastion(pooling),
        marker,
        hits,
    };
    Ok(branches.into_iter().map(end).collect())
}

fn chances(forces: &Forces, class: Class) -> Chances {
    let die = forces.rules.die();
    let chance = |face_kind| die.chance(|face| class.reads(&die.faces()[face]) == Some(face_kind));
    Chances {
        hit: chance(FaceKind::Hit),
        joker: chance(FaceKind::Joker),
        flag: if forces.attempt(class, FaceKind::Flag).manoeuvres {
            chance(FaceKind::Flag)
        } else {
            0.0
        },
        blank: die.chance(|face| is_blank(&die.faces()[face])),
    }
}

/// The states that `throws` lead to from `from`, each with how far the marker moves and the hits dealt.
fn changes(
    from: State,
    throws: &[Throw],
    attacks: &[Attack; 2],
    normalize: &dyn Fn(&mut Enemy),
    is_last: bool,
) -> Vec<Branch> {
    let mut all = OrderedMap::new();
    for throw in throws {
        let State {
            mut enemy,
            mut deficit,
            ..
        } = from;
        let (by_hits, lost_to_hits) = enemy.take(&attacks[0], throw.hits as u8, &mut deficit);
        let (by_jokers, lost_to_jokers) = enemy.take(&attacks[1], throw.jokers as u8, &mut deficit);
        let moved = i32::from(by_hits + by_jokers);
        let lost = i32::from(lost_to_hits + lost_to_jokers);
        normalize(&mut enemy);
        for &(rerolls, ref flags) in &throw.ends {
            if deficit == 0 || is_last {
                let to = branch(
                    &mut all,
                    State {
                        enemy,
                        deficit: 0,
                        rerolls,
                    },
                );
                to.marker.add_scaled(flags, moved, 1.0);
                to.hits.add(lost, flags.p.iter().sum());
                continue;
            }
            for (count, chance) in flags.iter().filter(|(_, chance)| *chance > 0.0) {
                let to = branch(
                    &mut all,
                    State {
                        enemy,
                        deficit: deficit.saturating_sub(count as u8),
                        rerolls,
                    },
                );
                to.marker.add(moved + count, chance);
                to.hits.add(lost, chance);
            }
        }
    }
    all.values
}
