//! A distribution over states that are too scattered for an array.

use alloc::collections::BTreeMap;

use crate::mechanisms::pool::MAX_TALLIES;
use crate::odds::budget::{Budget, too_costly};
use crate::odds::distribution::Distribution;
use crate::prelude::*;

/// The work of adding to one state's chance, in the budget's units.
const STATE_COST: u64 = 60;
/// This bounds the memory.
const MAX_STATES: usize = 200_000;

/// The total of each of a side's tallies.
pub(super) type Totals = [i32; MAX_TALLIES];

pub(super) fn add_totals(left: &Totals, right: &Totals) -> Totals {
    core::array::from_fn(|tally| left[tally] + right[tally])
}

pub(super) fn to_totals(adds: &[u32]) -> Totals {
    core::array::from_fn(|tally| adds.get(tally).map_or(0, |added| *added as i32))
}

pub(super) struct States<T>(BTreeMap<T, f64>);

impl<T> Default for States<T> {
    fn default() -> Self {
        States(BTreeMap::new())
    }
}

impl<T: Ord + Sync> States<T> {
    pub(super) fn certain(state: T) -> Self {
        let mut states = States::default();
        states.add(state, 1.0);
        states
    }

    /// A state that can happen keeps a chance above 0, however unlikely it is.
    pub(super) fn add(&mut self, state: T, chance: f64) {
        let sum = self.0.entry(state).or_insert(0.0);
        *sum = (*sum + chance).max(f64::MIN_POSITIVE);
    }

    pub(super) fn len(&self) -> usize {
        self.0.len()
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = (&T, f64)> {
        self.0.iter().map(|(state, chance)| (state, *chance))
    }

    /// Counts the work of so many additions to it.
    pub(super) async fn charge(&self, additions: usize, budget: &mut Budget) -> Result<()> {
        if self.len() > MAX_STATES {
            return Err(too_costly());
        }
        budget.spend(additions as u64 * STATE_COST).await
    }

    /// The distribution of one number in the states.
    pub(super) async fn marginal(
        &self,
        value: &(dyn Fn(&T) -> i32 + Sync),
        budget: &mut Budget,
    ) -> Result<Distribution> {
        let values = self.0.keys().map(value);
        let (min, max) = (values.clone().min().unwrap_or(0), values.max().unwrap_or(0));
        // The second term bounds the memory.
        let span = u64::from(max.abs_diff(min));
        budget.spend(self.len() as u64 * 5 + span * 20).await?;
        let mut p = vec![0.0; span as usize + 1];
        for (state, chance) in self.iter() {
            p[value(state).abs_diff(min) as usize] += chance;
        }
        Ok(Distribution { min, p })
    }
}
