//! With a fixed order of loss, a battle of rounds is a Markov chain on the two sides' losses.
//!
//! Many states have the same plans, as Risk's do once each side throws its most dice. Each plan is worked
//! out once, and each pair of them once if the sides are linked.

use alloc::collections::BTreeMap;

use super::exchange;
use crate::mechanisms::pool::Forces;
use crate::mechanisms::pool::parts::plan::Plan;
use crate::mechanisms::pool::parts::progress::Progress;
use crate::mechanisms::pool::parts::rounds::units;
use crate::mechanisms::pool::parts::{Parts, Rounds};
use crate::odds::Odds;
use crate::odds::budget::Budget;
use crate::odds::distribution::Distribution;
use crate::prelude::*;

/// The work of finding one state's plans, in the budget's units.
const STATE_COST: u64 = 100;

/// One row of a round's joint distribution of hits: a number of hits by the attacker, its chance, and the
/// distribution of the defender's hits given that number.
type Row<'a> = (i32, f64, &'a Distribution);
type OwnedRow = (i32, f64, Distribution);

/// Finds and keeps what a round can do in each state.
struct RoundCache<'a> {
    parts: &'a Parts,
    rounds: &'a Rounds,
    start: &'a Forces,
    /// For each side and each number of its losses, the smallest number of losses that gives its enemy
    /// the same plan. Cache keys use it, so that equivalent states share an entry.
    equivalent_losses: PerSide<Vec<u32>>,
    /// For each side, the index in `plans` by (own losses, the enemy's losses mapped through `equivalent_losses`).
    known: PerSide<BTreeMap<(u32, u32), usize>>,
    /// For each side, the index in `plans` of each distinct plan.
    indices: PerSide<BTreeMap<Arc<Plan>, usize>>,
    plans: Vec<Arc<Plan>>,
    /// If the sides are not linked, the hits of each plan.
    hits: Vec<Distribution>,
    /// If they are, the rows of each pair of plans.
    linked: BTreeMap<(usize, usize), Vec<OwnedRow>>,
}

impl<'a> RoundCache<'a> {
    fn new(parts: &'a Parts, rounds: &'a Rounds, start: &'a Forces) -> RoundCache<'a> {
        let counts_enemy = parts
            .chart
            .as_ref()
            .is_some_and(|it| it.counts_enemy_pieces());
        let equivalent_losses = |side: Side| {
            // Guards see only which kinds of piece the enemy still has.
            let mut equivalent_losses = Vec::new();
            for &piece in &rounds.loss_order {
                let first = equivalent_losses.len() as u32;
                let losses = first..first + start.counts[side][piece];
                equivalent_losses
                    .extend(losses.map(|lost| if counts_enemy { lost } else { first }));
            }
            equivalent_losses
        };
        RoundCache {
            parts,
            rounds,
            start,
            equivalent_losses: PerSide::from_fn(equivalent_losses),
            known: PerSide::default(),
            indices: PerSide::default(),
            plans: Vec::new(),
            hits: Vec::new(),
            linked: BTreeMap::new(),
        }
    }

    /// The index of a side's plan.
    async fn plan(&mut self, side: Side, lost: PerSide<u32>, budget: &mut Budget) -> Result<usize> {
        let key = (
            lost[side],
            self.equivalent_losses[side.enemy()][lost[side.enemy()] as usize],
        );
        if let Some(&index) = self.known[side].get(&key) {
            return Ok(index);
        }
        let mut forces = self.start.clone();
        for side in Side::BOTH {
            self.rounds.lose(&mut forces.counts[side], lost[side]);
        }
        let plan = Arc::new(Plan::new(self.parts, &forces, side, budget).await?);
        let index = *self.indices[side]
            .entry(plan.clone())
            .or_insert(self.plans.len());
        if index == self.plans.len() {
            let rules = &forces.rules;
            if self.parts.is_plain() {
                self.hits.push(plan.volley(rules).hits(budget).await?);
            } else if !self.parts.links_sides() {
                let alone = exchange::outcomes(
                    self.parts,
                    rules,
                    &[(side, &plan)],
                    &Progress::default(),
                    budget,
                )
                .await?;
                self.hits.push(alone.hits(side, budget).await?);
            }
            self.plans.push(plan);
        }
        self.known[side].insert(key, index);
        Ok(index)
    }

    /// Every outcome of a round, for sides that have lost so many and both have pieces left.
    async fn rows(&mut self, lost: PerSide<u32>, budget: &mut Budget) -> Result<Vec<Row<'_>>> {
        budget.spend(STATE_COST).await?;
        let attacker = self.plan(Side::Attacker, lost, budget).await?;
        let defender = self.plan(Side::Defender, lost, budget).await?;
        if !self.parts.links_sides() {
            let hits = self.hits[attacker].iter();
            let rows = hits.map(|(hits, chance)| (hits, chance, &self.hits[defender]));
            return Ok(rows.collect());
        }
        if !self.linked.contains_key(&(attacker, defender)) {
            let rows = self.linked_rows(attacker, defender, budget).await?;
            self.linked.insert((attacker, defender), rows);
        }
        let rows = self.linked[&(attacker, defender)].iter();
        Ok(rows
            .map(|(hits, chance, taken)| (*hits, *chance, taken))
            .collect())
    }

    async fn linked_rows(
        &self,
        attacker: usize,
        defender: usize,
        budget: &mut Budget,
    ) -> Result<Vec<OwnedRow>> {
        let sides = [
            (Side::Attacker, &*self.plans[attacker]),
            (Side::Defender, &*self.plans[defender]),
        ];
        let outcomes = exchange::outcomes(
            self.parts,
            &self.start.rules,
            &sides,
            &Progress::default(),
            budget,
        )
        .await?;
        let most = units(self.start, Side::Attacker) as i32;
        let mut rows: Vec<OwnedRow> = Vec::new();
        // The ends are in order of the attacker's hits.
        for (end, chance) in outcomes.ends.iter() {
            let [hits, taken] = end.hits;
            if rows.last().is_none_or(|(last, _, _)| *last != hits) {
                budget.spend(taken.min(most) as u64 + STATE_COST).await?;
                rows.push((hits, 0.0, Distribution::default()));
            }
            if let Some((_, total, distribution)) = rows.last_mut() {
                *total += chance;
                distribution.add(taken.min(most), chance);
            }
        }
        for (_, total, distribution) in &mut rows {
            budget.spend(distribution.p.len() as u64 * 20).await?;
            distribution
                .p
                .iter_mut()
                .for_each(|chance| *chance /= *total);
        }
        Ok(rows)
    }
}

/// The chance that a round has any hit.
fn chance_of_a_hit(rows: &[Row]) -> f64 {
    let chance = |&(hits, chance, taken): &Row| match hits {
        0 => {
            chance
                * taken
                    .iter()
                    .filter(|(hits, _)| *hits > 0)
                    .map(|(_, it)| it)
                    .sum::<f64>()
        }
        _ => chance,
    };
    rows.iter().map(chance).sum()
}

/// Whether a round between these forces, which both have pieces, can have a hit.
pub(in crate::mechanisms::pool::parts) async fn can_hit(
    parts: &Parts,
    forces: &Forces,
    budget: &mut Budget,
) -> Result<bool> {
    let Some(rounds) = &parts.rounds else {
        return Ok(true);
    };
    let mut cache = RoundCache::new(parts, rounds, forces);
    Ok(chance_of_a_hit(&cache.rows(PerSide::default(), budget).await?) > 0.0)
}

/// The chance of each state: by the defender's losses, and then by the attacker's.
struct Grid(Vec<Vec<f64>>);

impl Grid {
    /// Adds the outcomes of a round from the state `lost`, which has this `chance`. Returns the work.
    fn add_round(&mut self, lost: PerSide<u32>, chance: f64, rows: &[Row]) -> u64 {
        let last_row = self.0.len() - 1;
        let mut work = 0;
        let mut rows = rows.iter().peekable();
        while let Some(&(hits, mut of_row, taken)) = rows.next() {
            let row = last_row.min(lost.defender as usize + hits as usize);
            // Hits beyond the defender's last piece all lead to the same states.
            let is_alike = |next: &&Row| row == last_row && core::ptr::eq(next.2, taken);
            while let Some(next) = rows.next_if(is_alike) {
                of_row += next.1;
            }
            let Some((wiped_out, cells)) = self.0[row].split_last_mut() else {
                continue;
            };
            let first = cells.len().min(lost.attacker as usize + taken.min as usize);
            let cells = &mut cells[first..];
            let (survived, beyond) = taken.p.split_at(cells.len().min(taken.p.len()));
            let weight = chance * of_row;
            for (cell, of_cell) in cells.iter_mut().zip(survived) {
                *cell += weight * of_cell;
            }
            *wiped_out += weight * beyond.iter().sum::<f64>();
            work += taken.p.len() as u64 + 10;
        }
        work
    }
}

/// The odds of `forces` that fight for at most `limit` rounds, or with no limit, to the end.
///
/// `first` is the distribution of the losses that they take before the first of those rounds.
pub(super) async fn odds_from(
    parts: &Parts,
    rounds: &Rounds,
    forces: &Forces,
    first: &[(PerSide<u32>, f64)],
    limit: Option<u32>,
    budget: &mut Budget,
) -> Result<Odds> {
    let start = PerSide::from_fn(|side| units(forces, side));
    let width = start.attacker as usize + 1;
    let size = width as u64 * u64::from(start.defender + 1);
    budget.reserve(size * 5)?;
    let mut grid = Grid(vec![vec![0.0; width]; start.defender as usize + 1]);
    for (lost, chance) in first {
        let lost = PerSide::from_fn(|side| lost[side].min(start[side]) as usize);
        grid.0[lost.defender][lost.attacker] += chance;
    }
    let mut cache = RoundCache::new(parts, rounds, forces);
    let states = || {
        let row = move |defender| (0..start.attacker).map(move |attacker| (attacker, defender));
        let states = (0..start.defender).flat_map(row);
        states.map(|(attacker, defender)| PerSide { attacker, defender })
    };

    // The grid is updated in place, and a round moves probability only to states with as many losses or more.
    // - With no limit, states are visited from the fewest losses up. What a state passes on is visited
    //   later in the same pass, so one pass plays the whole battle.
    // - With a limit, they are visited from the most losses down. What a state passes on lands in states
    //   already visited, so each pass plays exactly one round.
    for _ in 0..limit.unwrap_or(1) {
        budget.reserve(size * 2)?;
        let mut states = states();
        while let Some(lost) = match limit {
            Some(_) => states.next_back(),
            None => states.next(),
        } {
            budget.pace(2).await;
            let (row, column) = (lost.defender as usize, lost.attacker as usize);
            let mut chance = grid.0[row][column];
            if chance == 0.0 {
                continue;
            }
            let rows = cache.rows(lost, budget).await?;
            let of_a_hit = chance_of_a_hit(&rows);
            if of_a_hit == 0.0 {
                continue;
            }
            if limit.is_none() {
                // A round with no hit is repeated until one has a hit, so condition on a hit. The share
                // that `add_round` then puts back in this cell is cleared below.
                chance /= of_a_hit;
            }
            grid.0[row][column] = 0.0;
            let work = grid.add_round(lost, chance, &rows);
            budget.spend(work + rows.len() as u64).await?;
            if limit.is_none() {
                grid.0[row][column] = 0.0;
            }
        }
    }
    Ok(summarise(&grid, rounds, forces, budget).await)
}

async fn summarise(grid: &Grid, rounds: &Rounds, forces: &Forces, budget: &mut Budget) -> Odds {
    let start = PerSide::from_fn(|side| units(forces, side));
    let mut odds = forces.empty_odds();
    let mut hits: PerSide<Distribution> = PerSide::default();
    for (defender, row) in (0..).zip(&grid.0) {
        budget.pace(row.len() as u64 * 8).await;
        for (attacker, &chance) in (0..).zip(row).filter(|(_, chance)| **chance > 0.0) {
            let lost: PerSide<u32> = PerSide { attacker, defender };
            let left = PerSide::from_fn(|side| start[side] - lost[side]);
            odds.wins.add(rounds.winner(left), chance);
            for side in Side::BOTH {
                hits[side].add(lost[side.enemy()] as i32, chance);
            }
        }
    }
    odds.hits = PerSide::from_fn(|side| Some(core::mem::take(&mut hits[side])));
    odds.verdicts = Odds::side_verdicts();
    if odds.wins.none > 0.0 {
        odds.verdicts.insert(1, (None, Phrase::new("no-winner")));
    }
    if rounds.choose_losses {
        odds.assumes
            .get_or_insert(Phrase::new("assumes-usual-losses"));
    } else if rounds.retreat {
        odds.assumes
            .get_or_insert(Phrase::new("assumes-no-retreat"));
    }
    odds
}
