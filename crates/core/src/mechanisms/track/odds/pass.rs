//! One side's rolling, class by class.
//!
//! A state holds only what can affect a later die. The marker above 0 and the hits so far cannot,
//! so each state carries their distributions, which keeps the number of states small.

use super::enemy::{Attack, Enemy, POOLS, Pooling};
use super::ordered_map::OrderedMap;
use super::throws::{Chances, ThrowResult, Thrower};
use crate::mechanisms::track::Forces;
use crate::mechanisms::track::play::BattleState;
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
    /// Known only if the pools are by class.
    pub(super) leaves_fort: bool,
    /// Known only if the rerolls remember it.
    pub(super) loses_commander: bool,
    pub(super) marker: Distribution,
    pub(super) hits: Distribution,
}

#[derive(Clone, Copy)]
pub(super) struct State {
    pub(super) enemy: Enemy,
    /// How far the marker is below 0.
    deficit: u8,
    pub(super) rerolls: Rerolls,
}

/// A state, with distributions of the marker and the hits that each sum to the state's chance.
///
/// In [`Pass::ends`] they are running totals. From [`Turn::changes`] they are what one class adds.
#[derive(Clone)]
pub(super) struct Branch {
    pub(super) state: State,
    pub(super) marker: Distribution,
    pub(super) hits: Distribution,
}

impl State {
    /// Packs the state into one number: the enemy's key, 13 bits of rerolls and 4 bits of deficit.
    pub(super) fn key(&self) -> u128 {
        (self.enemy.key() << 13 | u128::from(self.rerolls.key())) << 4 | u128::from(self.deficit)
    }
}

fn branch(all: &mut OrderedMap<Branch>, state: State) -> &mut Branch {
    all.entry(state.key(), || Branch {
        state,
        marker: Distribution::default(),
        hits: Distribution::default(),
    })
}

/// A callback for each state that a class's turn begins in. It gets the class's attacks, the state and its throws.
type Observer<'a> = dyn FnMut(&[Attack; 2], &Branch, &[ThrowResult]) + Send + Sync + 'a;

/// What is left of one side's rolling.
pub(super) struct Pass<'a> {
    forces: &'a Forces,
    side: Side,
    pub(super) pooling: Pooling,
    /// The classes that have yet to be applied.
    pub(super) classes: Vec<Class>,
    /// Where it begins. Its hits are those from here on.
    pub(super) start: Branch,
}

/// One class's part in a [`Pass`].
pub(super) struct Turn<'a> {
    pass: &'a Pass<'a>,
    class: Class,
    later: &'a [Class],
    pub(super) attacks: [Attack; 2],
    /// How many of the later dice can hit each pool.
    reach: [u8; POOLS],
    chances: Chances,
    /// The throws that have been worked out, by the rerolls and by which faces are useful.
    known: OrderedMap<Vec<ThrowResult>>,
}

impl<'a> Pass<'a> {
    /// The rolling of a side's classes from the one at index `first` in [`Class::ALL`].
    pub(super) fn new(
        forces: &'a Forces,
        side: Side,
        (battle, first): (&BattleState, usize),
        by_class: bool,
    ) -> Pass<'a> {
        let pooling = Pooling::of(&forces.sides[side.enemy()], by_class);
        let classes = Class::units().skip(first);
        let marker = battle.markers[side];
        let state = State {
            enemy: Enemy::new(&battle.troops[side.enemy()], pooling),
            deficit: marker.min(0).unsigned_abs() as u8,
            rerolls: battle.rerolls[side],
        };
        let mut pass = Pass {
            forces,
            side,
            pooling,
            classes: classes
                .filter(|it| forces.sides[side].dice(*it) > 0)
                .collect(),
            start: Branch {
                state,
                marker: Distribution::certain(marker),
                hits: Distribution::certain(0),
            },
        };
        let reach = pass.reach(&pass.classes);
        pass.start.state.enemy.normalize(pooling, &reach);
        pass
    }

    fn attacks(&self, class: Class) -> [Attack; 2] {
        [FaceKind::Hit, FaceKind::Joker]
            .map(|face_kind| self.pooling.attack(self.forces.attempt(class, face_kind)))
    }

    fn reach(&self, classes: &[Class]) -> [u8; POOLS] {
        let force = &self.forces.sides[self.side];
        Pooling::reach(classes.iter().map(|&it| (force.dice(it), self.attacks(it))))
    }

    /// The turn of the class at `index` in `classes`.
    pub(super) fn turn(&self, index: usize) -> Turn<'_> {
        let (class, later) = (self.classes[index], &self.classes[index + 1..]);
        Turn {
            pass: self,
            class,
            later,
            attacks: self.attacks(class),
            reach: self.reach(later),
            chances: chances(self.forces, class),
            known: OrderedMap::new(),
        }
    }

    pub(super) fn result(
        &self,
        Branch {
            state,
            marker,
            hits,
        }: Branch,
    ) -> PassResult {
        PassResult {
            militia_left: state.enemy.militia.into(),
            wipes_out: state.enemy.is_wiped_out(),
            fells_last_bastion: state.enemy.has_lost_last_bastion(self.pooling),
            leaves_fort: state.enemy.steps[Class::Fort as usize] > 0,
            loses_commander: state.rerolls.any_fallen == Some(true),
            marker,
            hits,
        }
    }

    /// Applies every remaining class, and returns the final states.
    pub(super) async fn ends(
        &self,
        observe: &mut Observer<'_>,
        budget: &mut Budget,
    ) -> Result<Vec<PassResult>> {
        let mut branches = vec![self.start.clone()];
        for index in 0..self.classes.len() {
            let mut turn = self.turn(index);
            let mut next = OrderedMap::new();
            for from in &branches {
                let changes = turn.changes(from.state, budget).await?;
                let attacks = turn.attacks;
                observe(&attacks, from, turn.throws(from.state));
                for change in changes {
                    let work =
                        from.marker.sum_cost(&change.marker) + from.hits.sum_cost(&change.hits);
                    budget.spend(work).await?;
                    let to = branch(&mut next, change.state);
                    to.marker.add_sum(&from.marker, &change.marker);
                    to.hits.add_sum(&from.hits, &change.hits);
                }
            }
            branches = next.values;
        }
        Ok(branches.into_iter().map(|end| self.result(end)).collect())
    }
}

impl<'a> Turn<'a> {
    pub(super) fn thrower(&self, from: State) -> Thrower<'a> {
        let [hit, joker] = self
            .attacks
            .map(|it| f64::from(from.enemy.is_affected_by(&it)));
        Thrower {
            force: &self.pass.forces.sides[self.pass.side],
            class: self.class,
            later: self.later,
            chances: Chances {
                hit: self.chances.hit * hit,
                joker: self.chances.joker * joker,
                ..self.chances
            },
        }
    }

    /// Computes the throws from a state unless they are cached, and returns their index in `known`.
    fn cache_throws(&mut self, from: State) -> usize {
        let thrower = self.thrower(from);
        let Chances { hit, joker, .. } = thrower.chances;
        let key = from.rerolls.key() << 2 | u64::from(hit > 0.0) << 1 | u64::from(joker > 0.0);
        self.known
            .entry(key.into(), || thrower.throws(from.rerolls));
        self.known.index(key.into())
    }

    fn throws(&mut self, from: State) -> &[ThrowResult] {
        let index = self.cache_throws(from);
        &self.known.values[index]
    }

    /// The states that the class leads to under default play, each with how far the marker moves and the
    /// hits dealt.
    pub(super) async fn changes(
        &mut self,
        from: State,
        budget: &mut Budget,
    ) -> Result<Vec<Branch>> {
        let index = self.cache_throws(from);
        self.changes_by(from, &self.known.values[index], budget)
            .await
    }

    /// Like [`Turn::changes`], for the given `throws`.
    pub(super) async fn changes_by(
        &self,
        from: State,
        throws: &[ThrowResult],
        budget: &mut Budget,
    ) -> Result<Vec<Branch>> {
        let ends = throws.iter().map(|throw| throw.ends.len() as u64);
        budget.spend(ends.sum::<u64>() * WORK_PER_THROW).await?;
        let normalize = |enemy: &mut Enemy| enemy.normalize(self.pass.pooling, &self.reach);
        Ok(changes(
            from,
            throws,
            &self.attacks,
            &normalize,
            self.later.is_empty(),
        ))
    }
}

impl State {
    /// The enemy after a throw's hits and jokers, the deficit, how far they move the marker, and the
    /// steps that they take.
    pub(super) fn after(self, throw: &ThrowResult, attacks: &[Attack; 2]) -> (Enemy, u8, i32, i32) {
        let State {
            mut enemy,
            mut deficit,
            ..
        } = self;
        let (by_hits, lost_to_hits) = enemy.take(&attacks[0], throw.hits as u8, &mut deficit);
        let (by_jokers, lost_to_jokers) = enemy.take(&attacks[1], throw.jokers as u8, &mut deficit);
        let moved = i32::from(by_hits + by_jokers);
        (
            enemy,
            deficit,
            moved,
            i32::from(lost_to_hits + lost_to_jokers),
        )
    }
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
    throws: &[ThrowResult],
    attacks: &[Attack; 2],
    normalize: &dyn Fn(&mut Enemy),
    is_last: bool,
) -> Vec<Branch> {
    let mut all = OrderedMap::new();
    for throw in throws {
        let (mut enemy, deficit, moved, lost) = from.after(throw, attacks);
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
