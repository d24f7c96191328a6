//! What each state of a pass is worth, worked out backward from the end.
//!
//! The answers to one question lead to many of the same states, so this is done once for all of them.

use super::ordered_map::OrderedMap;
use super::pass::{Branch, Pass, PassResult, State};
use super::{ending, margins};
use crate::mechanisms::track::Forces;
use crate::odds::budget::Budget;
use crate::odds::distribution::Distribution;
use crate::prelude::*;

/// What follows from a state, for the side that is rolling.
#[derive(Clone)]
pub(super) struct Worth {
    /// The chance that the attacker wins, by how far the marker has moved since the pass began. Only the
    /// distances that the earlier dice can reach are kept.
    pub(super) attacker_wins: Vec<f64>,
    /// The hits that are yet to be dealt.
    pub(super) hits: f64,
    pub(super) commander_falls: f64,
}

/// The worth of some states, between two classes.
pub(super) struct Values(OrderedMap<Worth>);

pub(super) struct Solver<'a> {
    pub(super) forces: &'a Forces,
    pub(super) side: Side,
    pub(super) pass: &'a Pass<'a>,
    /// The results of the other side's rolling.
    pub(super) enemy: &'a [PassResult],
}

impl Solver<'_> {
    /// The worth of every state in `first`, where the next class to roll is the pass's class at `index`.
    ///
    /// A forward pass lists the reachable states class by class, and a backward pass evaluates them.
    pub(super) async fn values(
        &self,
        first: &[Vec<Branch>],
        index: usize,
        budget: &mut Budget,
    ) -> Result<Values> {
        let mut layers = Vec::new();
        let mut states = distinct(first, budget).await?;
        for index in index..self.pass.classes.len() {
            let mut turn = self.pass.turn(index);
            let mut changes = Vec::new();
            for &state in &states {
                changes.push(turn.changes(state, budget).await?);
            }
            let next = distinct(&changes, budget).await?;
            layers.push((index, core::mem::replace(&mut states, next), changes));
        }

        let mut values = OrderedMap::new();
        for state in states {
            let worth = self.worth_at_the_end(state, budget).await?;
            values.entry(state.key(), || worth);
        }
        let mut values = Values(values);
        for (index, states, changes) in layers.into_iter().rev() {
            let mut earlier = OrderedMap::new();
            for (state, changes) in states.iter().zip(changes) {
                let worth = values
                    .worth_of(&changes, self.distances(index), budget)
                    .await?;
                earlier.entry(state.key(), || worth);
            }
            values = Values(earlier);
        }
        Ok(values)
    }

    /// The length of [`Worth::attacker_wins`] before the class at `index`: 1 more than the earlier dice.
    fn distances(&self, index: usize) -> usize {
        let force = &self.forces.sides[self.side];
        let earlier = self.pass.classes[..index].iter();
        1 + earlier
            .map(|class| force.dice(*class) as usize)
            .sum::<usize>()
    }

    async fn worth_at_the_end(&self, state: State, budget: &mut Budget) -> Result<Worth> {
        let own = self.pass.result(Branch {
            state,
            marker: self.pass.start.marker.clone(),
            hits: Distribution::certain(0),
        });
        let mut attacker_wins = vec![0.0; self.distances(self.pass.classes.len())];
        let sign = if self.side == Side::Attacker { 1 } else { -1 };
        for enemy in self.enemy {
            let ends = PerSide::from_fn(|side| if side == self.side { &own } else { enemy });
            let margins = margins(self.forces, ends, budget).await?;
            budget
                .spend((margins.p.len() * attacker_wins.len()) as u64 * 2)
                .await?;
            for (moved, wins) in (0..).zip(&mut attacker_wins) {
                for (margin, chance) in margins.iter() {
                    if ending(ends, margin + sign * moved).winner() == Side::Attacker {
                        *wins += chance;
                    }
                }
            }
        }
        Ok(Worth {
            attacker_wins,
            hits: 0.0,
            commander_falls: own.loses_commander.into(),
        })
    }
}

impl Values {
    /// The worth of an earlier state, whose `changes` lead to states in `self`. `distances` is the length
    /// of its `attacker_wins`.
    pub(super) async fn worth_of(
        &self,
        changes: &[Branch],
        distances: usize,
        budget: &mut Budget,
    ) -> Result<Worth> {
        let mut worth = Worth {
            attacker_wins: vec![0.0; distances],
            hits: 0.0,
            commander_falls: 0.0,
        };
        for change in changes {
            budget
                .spend((change.marker.p.len() * distances) as u64 + 20)
                .await?;
            let next = &self.0.values[self.0.index(change.state.key())];
            for (moved, chance) in change.marker.iter() {
                let later = &next.attacker_wins[moved as usize..];
                for (wins, later) in worth.attacker_wins.iter_mut().zip(later) {
                    *wins += chance * later;
                }
            }
            let chance: f64 = change.hits.p.iter().sum();
            worth.hits += change.hits.mean() + chance * next.hits;
            worth.commander_falls += chance * next.commander_falls;
        }
        Ok(worth)
    }
}

async fn distinct(changes: &[Vec<Branch>], budget: &mut Budget) -> Result<Vec<State>> {
    let mut states = OrderedMap::new();
    for changes in changes {
        // This also bounds the memory, since the changes are kept.
        budget.spend(changes.len() as u64 * 200).await?;
        for change in changes {
            states.entry(change.state.key(), || change.state);
        }
    }
    Ok(states.values)
}
