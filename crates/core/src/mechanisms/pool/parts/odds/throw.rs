//! Follows one throw die by die. Default play decides about each die from its face and from how many
//! rerolls and changes are left, so those and the totals are all that a state holds.

use super::states::{States, Totals, add_totals, to_totals};
use crate::mechanisms::pool::Rules;
use crate::mechanisms::pool::parts::plan::{Limits, PlannedBatch, UNLIMITED, each_die, use_one};
use crate::mechanisms::pool::parts::progress::{Table, TableDie};
use crate::odds::budget::Budget;
use crate::prelude::*;

/// What the dice so far have given.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Thrown {
    /// The first field, so that states with equal limits sort together and `add_die` can reuse `one_die`.
    limits: Limits,
    pub(super) totals: Totals,
    /// The highest numbers, from the highest, as far as they can be paired.
    pub(super) highest: Vec<u32>,
}

pub(super) struct ThrowOdds<'a> {
    rules: &'a Rules,
    /// How many numbers to keep.
    pairs: usize,
    pub(super) states: States<Thrown>,
}

impl<'a> ThrowOdds<'a> {
    /// An empty throw, to which at most `most` dice will be added. It keeps the `pairs` highest numbers.
    pub(super) fn new(
        rules: &'a Rules,
        limits: &Limits,
        most: usize,
        pairs: usize,
    ) -> ThrowOdds<'a> {
        // A limit that cannot be reached need not be counted down.
        let limits = limits.map(|limit| match usize::from(limit) {
            count if count > 0 && count >= most => UNLIMITED,
            _ => limit,
        });
        let states = States::certain(Thrown {
            limits,
            totals: Totals::default(),
            highest: Vec::new(),
        });
        ThrowOdds {
            rules,
            pairs,
            states,
        }
    }

    /// What a whole throw gives: the dice on `table`, or with none, all of `planned`.
    pub(super) async fn of_all(
        rules: &'a Rules,
        (planned, limits): (&[PlannedBatch], &Limits),
        table: Option<&Table>,
        pairs: usize,
        budget: &mut Budget,
    ) -> Result<States<Thrown>> {
        let count = table.map_or_else(|| each_die(planned).count(), |table| table.dice.len());
        let mut throw = ThrowOdds::new(rules, table.map_or(limits, |it| &it.limits), count, pairs);
        for (index, dice) in each_die(planned).take(count).enumerate() {
            let die = table.map_or_else(TableDie::default, |table| table.dice[index]);
            throw.add_die(dice, die, budget).await?;
        }
        throw.outcomes(budget).await
    }

    pub(super) async fn add_die(
        &mut self,
        dice: &PlannedBatch,
        die: TableDie,
        budget: &mut Budget,
    ) -> Result<()> {
        let mut next = States::default();
        let mut limits = None;
        let mut outcomes = States::default();
        for (state, chance) in self.states.iter() {
            if limits.replace(state.limits) != Some(state.limits) {
                outcomes = self.one_die(dice, die, &state.limits);
                let faces = dice.batch.adds.len();
                next.charge(faces * (1 + dice.rerolls.len()), budget)
                    .await?;
            }
            for (die, of_die) in outcomes.iter() {
                let mut highest = state.highest.clone();
                for &number in &die.highest {
                    highest.insert(highest.partition_point(|it| *it > number), number);
                    highest.truncate(self.pairs);
                }
                let thrown = Thrown {
                    limits: die.limits,
                    totals: add_totals(&state.totals, &die.totals),
                    highest,
                };
                next.add(thrown, chance * of_die);
            }
            let size = 1 + state.highest.len() / 8;
            next.charge(outcomes.len() * size, budget).await?;
        }
        self.states = next;
        Ok(())
    }

    /// What one die gives, and the limits that it leaves.
    fn one_die(&self, dice: &PlannedBatch, shown: TableDie, limits: &Limits) -> States<Thrown> {
        let die = &self.rules.throwers[dice.batch.thrower].die;
        let chances: Vec<f64> = (0..die.faces().len()).map(|it| die.chance_of(it)).collect();
        let mut outcomes = States::default();
        let mut land = |mut face: usize, mut limits: Limits, chance: f64| {
            if let Some((change, to)) = dice.change(face, &limits) {
                use_one(&mut limits, change);
                face = to;
            }
            let number = die.faces()[face].number.filter(|_| self.pairs > 0);
            let thrown = Thrown {
                limits,
                totals: to_totals(&dice.batch.adds[face]),
                highest: number.into_iter().collect(),
            };
            outcomes.add(thrown, chance);
        };
        let mut rerolled = vec![0.0; dice.rerolls.len()];
        let first: Vec<(usize, f64)> = match shown.face {
            Some(face) => vec![(face, 1.0)],
            None => chances.iter().copied().enumerate().collect(),
        };
        for (face, chance) in first {
            match dice.reroll(face, shown.next_reroll, limits) {
                Some(reroll) => rerolled[reroll] += chance,
                None => land(face, *limits, chance),
            }
        }
        for (reroll, of_reroll) in rerolled.into_iter().enumerate().filter(|(_, it)| *it > 0.0) {
            let mut limits = *limits;
            use_one(&mut limits, reroll);
            for (face, chance) in chances.iter().enumerate() {
                land(face, limits, of_reroll * chance);
            }
        }
        outcomes
    }

    /// The states, without the limits that they left.
    pub(super) async fn outcomes(&self, budget: &mut Budget) -> Result<States<Thrown>> {
        let mut outcomes = States::default();
        for (state, chance) in self.states.iter() {
            let mut state = state.clone();
            state.limits = Limits::default();
            outcomes.add(state, chance);
            outcomes.charge(1, budget).await?;
        }
        Ok(outcomes)
    }
}
