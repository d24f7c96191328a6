//! One side's rolling, class by class.
//!
//! A state holds only what can change a later die. The marker above 0 and the hits so far cannot, so each
//! state carries their distributions instead of splitting on them.

use super::keyed::Keyed;
use super::prospects::{Blow, Enemy, Pooling};
use super::throws::{Chances, Throw, Thrower};
use crate::mechanisms::track::Forces;
use crate::mechanisms::track::reroll::{Rerolls, is_blank};
use crate::mechanisms::track::units::{Class, Show};
use crate::odds::budget::Budget;
use crate::odds::distribution::Distribution;
use crate::prelude::*;

/// Roughly what it costs to follow one throw from one state, in multiplications.
const WORK_PER_THROW: u64 = 40;

/// A way in which a side's rolling can leave the enemy. Each distribution sums to the chance of it.
pub(super) struct End {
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

fn branch(all: &mut Keyed<Branch>, state: State) -> &mut Branch {
    let key = (state.enemy.key() << 12 | state.rerolls.key()) << 4 | u64::from(state.deficit);
    all.entry(key, || Branch {
        state,
        marker: Distribution::default(),
        hits: Distribution::default(),
    })
}

pub(super) async fn ends(forces: &Forces, side: Side, budget: &mut Budget) -> Result<Vec<End>> {
    let (force, enemy) = (&forces.sides[side], &forces.sides[side.enemy()]);
    let pooling = Pooling::of(enemy);
    let classes: Vec<Class> = Class::units()
        .filter(|class| force.dice(*class) > 0)
        .collect();
    let blows =
        |class| [Show::Hit, Show::Joker].map(|show| pooling.blow(forces.attempt(class, show)));
    let reach = |classes: &[Class]| {
        Pooling::reach(
            classes
                .iter()
                .map(|&class| (force.dice(class), blows(class))),
        )
    };

    let start = forces.start(side).marker;
    let mut enemy = Enemy::new(enemy, pooling);
    enemy.settle(pooling, &reach(&classes));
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

    for (place, &class) in classes.iter().enumerate() {
        let later = &classes[place + 1..];
        let (blows, reach) = (blows(class), reach(later));
        let chances = chances(forces, class);
        let settle = |enemy: &mut Enemy| enemy.settle(pooling, &reach);
        let (mut known, mut next) = (Keyed::new(), Keyed::new());
        for from in &branches {
            let State { enemy, rerolls, .. } = from.state;
            let [hit, joker] = [0, 1].map(|blow| u8::from(enemy.feels(&blows[blow])));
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
            for change in changes(from.state, throws, &blows, &settle, later.is_empty()) {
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
               }| End {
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
    let chance = |show| die.chance(|face| class.reads(&die.faces()[face]) == Some(show));
    Chances {
        hit: chance(Show::Hit),
        joker: chance(Show::Joker),
        flag: if forces.attempt(class, Show::Flag).manoeuvres {
            chance(Show::Flag)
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
    blows: &[Blow; 2],
    settle: &dyn Fn(&mut Enemy),
    is_last: bool,
) -> Vec<Branch> {
    let mut all = Keyed::new();
    for throw in throws {
        let State {
            mut enemy,
            mut deficit,
            ..
        } = from;
        let (by_hits, lost_to_hits) = enemy.take(&blows[0], throw.hits as u8, &mut deficit);
        let (by_jokers, lost_to_jokers) = enemy.take(&blows[1], throw.jokers as u8, &mut deficit);
        let (moved, lost) = (
            i32::from(by_hits + by_jokers),
            i32::from(lost_to_hits + lost_to_jokers),
        );
        settle(&mut enemy);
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
