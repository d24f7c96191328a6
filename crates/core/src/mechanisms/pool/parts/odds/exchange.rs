//! Follows the totals of one side, or of two that are linked, from part to part. A tally that nothing
//! later needs is set aside, which merges the states that differ only in it.

use super::states::{States, Totals, add_totals, to_totals};
use super::throw::{ThrowOdds, Thrown};
use crate::game::sheet::MAX_DICE_A_SIDE;
use crate::mechanisms::pool::Rules;
use crate::mechanisms::pool::parts::Parts;
use crate::mechanisms::pool::parts::plan::{Plan, each_die};
use crate::mechanisms::pool::parts::progress::{Progress, Table, TableDie};
use crate::odds::budget::{Budget, too_costly};
use crate::odds::distribution::Distribution;
use crate::prelude::*;

/// Each side's totals, the attacker's first. Those of a side that is not followed stay 0.
type State = [Totals; 2];

/// What an exchange comes to.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct End {
    /// The hits that each side deals, the attacker's first.
    pub(super) hits: [i32; 2],
    pub(super) margin: i32,
}

pub(super) struct Outcomes {
    pub(super) ends: States<End>,
    /// Each side that was followed, the distribution of each of its tallies, and the chance of each of
    /// the chart's results if it rolls on it.
    pub(super) sides: Vec<(Side, Vec<Distribution>, Vec<f64>)>,
}

impl Outcomes {
    pub(super) async fn hits(&self, side: Side, budget: &mut Budget) -> Result<Distribution> {
        self.ends
            .marginal(&|end| end.hits[side as usize], budget)
            .await
    }
}

struct Solver<'a> {
    parts: &'a Parts,
    rules: &'a Rules,
    sides: &'a [(Side, &'a Plan)],
    budget: &'a mut Budget,
    states: States<State>,
    /// The distribution of each tally that has been set aside. The others' are empty.
    tallies: PerSide<Vec<Distribution>>,
}

pub(super) async fn outcomes(
    parts: &Parts,
    rules: &Rules,
    sides: &[(Side, &Plan)],
    progress: &Progress,
    budget: &mut Budget,
) -> Result<Outcomes> {
    let mut solver = Solver {
        parts,
        rules,
        sides,
        budget,
        states: States::default(),
        tallies: PerSide::from_fn(|_| vec![Distribution::default(); rules.sheet.tallies.len()]),
    };
    solver.current_throws(progress).await?;
    for index in progress.follow_up.map_or(0, |current| current + 1)..parts.follow_ups.len() {
        solver.drop_unneeded_tallies(index).await?;
        solver.follow_up(index).await?;
    }
    solver.finish().await
}

impl Solver<'_> {
    /// Finishes the throw that `progress` has reached, for both sides.
    async fn current_throws(&mut self, progress: &Progress) -> Result<()> {
        let counts = self
            .sides
            .iter()
            .map(|(_, plan)| each_die(&plan.dice).count());
        let pairs = self
            .parts
            .pairs
            .as_ref()
            .filter(|_| progress.follow_up.is_none());
        let paired = counts.fold(pairs.map_or(0, |pairs| pairs.most as usize), usize::min);
        let mut throws =
            [(); 2].map(|()| ThrowOdds::new(self.rules, &Default::default(), 0, 0).states);
        let mut bonuses = State::default();
        for &(side, plan) in self.sides {
            let mut table = progress.tables[side].clone();
            let mut totals = &plan.bonuses;
            if let Some(index) = progress.follow_up {
                totals = &progress.totals[side];
                let follow_up = &self.parts.follow_ups[index];
                let count = progress.totals[follow_up.counted_side(side)][follow_up.tally];
                let count = count.max(0) as usize * usize::from(!plan.follow_ups[index].is_empty());
                if count > MAX_DICE_A_SIDE as usize {
                    return Err(too_costly());
                }
                table.get_or_insert_with(|| Table {
                    dice: vec![TableDie::default(); count],
                    limits: plan.limits,
                });
            }
            bonuses[side as usize][..totals.len()].copy_from_slice(totals);
            let planned = (progress.planned(plan), &plan.limits);
            throws[side as usize] =
                ThrowOdds::of_all(self.rules, planned, table.as_ref(), paired, self.budget).await?;
        }
        for (attacker, of_attacker) in throws[0].iter() {
            for (defender, of_defender) in throws[1].iter() {
                let state = self.compare([attacker, defender], &bonuses);
                self.states.add(state, of_attacker * of_defender);
            }
            self.states.charge(throws[1].len(), self.budget).await?;
        }
        Ok(())
    }

    /// The totals once the pairs have been compared.
    fn compare(&self, thrown: [&Thrown; 2], bonuses: &State) -> State {
        let mut state = [0, 1].map(|side| add_totals(&thrown[side].totals, &bonuses[side]));
        if let Some(pairs) = &self.parts.pairs {
            for (&attacker, &defender) in thrown[0].highest.iter().zip(&thrown[1].highest) {
                if let Some(winner) = pairs.winner(PerSide { attacker, defender }) {
                    state[winner as usize][pairs.tally] += 1;
                }
            }
        }
        state
    }

    /// Whether anything from the follow-up at `next` onward reads or changes this tally.
    fn is_needed(&self, tally: usize, next: usize) -> bool {
        let parts = self.parts;
        let planned = self
            .sides
            .iter()
            .flat_map(|(_, plan)| &plan.follow_ups[next..]);
        let mut thrown = planned.flatten().flat_map(|dice| &dice.batch.adds);
        let mut score = self.rules.verdict.iter().flat_map(|verdict| &verdict.score);
        let mut charted = parts.chart.iter().flat_map(|chart| &chart.adds);
        let mut cancels = parts.cancels.iter();
        self.rules.losses.contains(&tally)
            || score.any(|scored| *scored == tally)
            || parts.follow_ups[next..].iter().any(|it| it.tally == tally)
            || thrown.any(|adds| adds[tally] > 0)
            || parts.chart.as_ref().is_some_and(|chart| chart.row == tally)
            || charted.any(|adds| adds[tally] > 0)
            || cancels.any(|it| it.by == tally || it.tallies.contains(&tally))
    }

    /// Stores the final distribution of a tally in `tallies`, unless it is there already.
    async fn store_tally(&mut self, tally: usize) -> Result<()> {
        for &(side, _) in self.sides {
            if self.tallies[side][tally].p.is_empty() {
                let total = |state: &State| state[side as usize][tally];
                self.tallies[side][tally] = self.states.marginal(&total, self.budget).await?;
            }
        }
        Ok(())
    }

    /// Stores each tally that is not needed from the follow-up at `next` on, and zeroes it in every state,
    /// which merges states.
    async fn drop_unneeded_tallies(&mut self, next: usize) -> Result<()> {
        let mut unneeded: Vec<usize> = (0..self.rules.sheet.tallies.len()).collect();
        unneeded.retain(|&tally| !self.is_needed(tally, next));
        for &tally in &unneeded {
            self.store_tally(tally).await?;
        }
        let mut merged = States::default();
        for (&(mut state), chance) in self.states.iter() {
            for &tally in &unneeded {
                (state[0][tally], state[1][tally]) = (0, 0);
            }
            merged.add(state, chance);
            merged.charge(1, self.budget).await?;
        }
        self.states = merged;
        Ok(())
    }

    async fn follow_up(&mut self, index: usize) -> Result<()> {
        let follow_up = &self.parts.follow_ups[index];
        let count = |state: &State, side| {
            state[follow_up.counted_side(side) as usize][follow_up.tally].max(0) as usize
        };
        // `throws[side][n]` is the distribution of what `n` dice give. A side that does not throw this
        // follow-up has only the entry for 0 dice.
        let mut throws: PerSide<Vec<States<Thrown>>> = PerSide::from_fn(|_| {
            vec![ThrowOdds::new(self.rules, &Default::default(), 0, 0).states]
        });
        for &(side, plan) in self.sides {
            let counts = self.states.iter().map(|(state, _)| count(state, side));
            let most = counts.max().unwrap_or(0);
            let planned = &plan.follow_ups[index];
            if most > MAX_DICE_A_SIDE as usize && !planned.is_empty() {
                return Err(too_costly());
            }
            let mut throw = ThrowOdds::new(self.rules, &plan.limits, most, 0);
            for dice in each_die(planned).take(most) {
                throw
                    .add_die(dice, TableDie::default(), self.budget)
                    .await?;
                throws[side].push(throw.outcomes(self.budget).await?);
            }
        }

        let mut next = States::default();
        for (state, chance) in self.states.iter() {
            let thrown = |side| {
                throws[side]
                    .get(count(state, side))
                    .unwrap_or(&throws[side][0])
            };
            let (attackers, defenders) = (thrown(Side::Attacker), thrown(Side::Defender));
            for (attacker, of_attacker) in attackers.iter() {
                let own = add_totals(&state[0], &attacker.totals);
                for (defender, of_defender) in defenders.iter() {
                    let state = [own, add_totals(&state[1], &defender.totals)];
                    next.add(state, chance * of_attacker * of_defender);
                }
                next.charge(defenders.len(), self.budget).await?;
            }
        }
        self.states = next;
        Ok(())
    }

    /// Reads the chart and cancels.
    async fn finish(mut self) -> Result<Outcomes> {
        let mut results: PerSide<Vec<f64>> = PerSide::default();
        let mut last = States::default();
        for (&(mut state), chance) in self.states.iter() {
            self.read_chart(&mut state, chance, &mut results);
            self.cancel(&mut state);
            last.add(state, chance);
            last.charge(1 + self.parts.cancels.len(), self.budget)
                .await?;
        }
        self.states = last;
        for tally in 0..self.rules.sheet.tallies.len() {
            self.store_tally(tally).await?;
        }

        let mut ends = States::default();
        for (state, chance) in self.states.iter() {
            let mut hits = [0; 2];
            for &(side, plan) in self.sides {
                hits[side as usize] = plan.hits(|tally| state[side as usize][tally]) as i32;
            }
            let score = self.rules.verdict.iter().flat_map(|verdict| &verdict.score);
            let margin = score.map(|&tally| state[0][tally] - state[1][tally]).sum();
            ends.add(End { hits, margin }, chance);
            ends.charge(1, self.budget).await?;
        }
        let sides = self.sides.iter().map(|&(side, _)| {
            let tallies = core::mem::take(&mut self.tallies[side]);
            (side, tallies, core::mem::take(&mut results[side]))
        });
        let sides = sides.collect();
        Ok(Outcomes { ends, sides })
    }

    fn read_chart(&self, state: &mut State, chance: f64, results: &mut PerSide<Vec<f64>>) {
        let (Some(lookup), Some(chart)) = (&self.parts.chart, &self.rules.sheet.chart) else {
            return;
        };
        for &(side, plan) in self.sides {
            let Some(column) = plan.column else { continue };
            let totals = &mut state[side as usize];
            let (result, _) = chart.look_up(column, totals[lookup.row]);
            *totals = add_totals(totals, &to_totals(&lookup.adds[result]));
            results[side].resize(chart.results.len(), 0.0);
            results[side][result] = (results[side][result] + chance).min(1.0);
        }
    }

    fn cancel(&self, state: &mut State) {
        for (index, cancel) in self.parts.cancels.iter().enumerate() {
            let points = state.map(|totals| totals[cancel.by]);
            for &(side, _) in self.sides.iter().filter(|(_, plan)| plan.cancels[index]) {
                let enemy = &mut state[side.enemy() as usize];
                for (tally, taken) in cancel.spread(points[side as usize], |tally| enemy[tally]) {
                    enemy[tally] -= taken;
                }
            }
        }
    }
}
