//! Exact distributions over whole numbers.

use crate::odds::budget::Budget;
use crate::prelude::*;

/// The chance of each whole number from `min` upward.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Distribution {
    /// The number whose chance is `p[0]`.
    pub min: i32,
    /// The chances. The first and the last are above 0.
    pub p: Vec<f64>,
}

impl Distribution {
    /// Each number and its chance, from the lowest.
    pub fn iter(&self) -> impl Iterator<Item = (i32, f64)> + '_ {
        (self.min..).zip(self.p.iter().copied())
    }

    /// The expected value.
    pub fn mean(&self) -> f64 {
        self.iter()
            .fold(0.0, |sum, (value, chance)| sum + f64::from(value) * chance)
    }

    pub(crate) fn certain(value: i32) -> Distribution {
        Distribution {
            min: value,
            p: vec![1.0],
        }
    }

    /// The number of successes in `trials` independent trials.
    pub(crate) fn binomial(trials: u32, chance: f64) -> Distribution {
        if chance <= 0.0 || chance >= 1.0 {
            return Distribution::certain(if chance > 0.0 { trials as i32 } else { 0 });
        }
        // Working outward from the mode needs no powers, and cannot overflow.
        let trials = trials as usize;
        let mode = (((trials + 1) as f64 * chance) as usize).min(trials);
        let step =
            |from: usize| (trials - from) as f64 / (from + 1) as f64 * chance / (1.0 - chance);
        let mut p = vec![1.0; trials + 1];
        for count in mode..trials {
            p[count + 1] = p[count] * step(count);
        }
        for count in (0..mode).rev() {
            p[count] = p[count + 1] / step(count);
        }
        let total: f64 = p.iter().sum();
        for weight in &mut p {
            *weight /= total;
        }
        Distribution { min: 0, p }.with_possible_ends()
    }

    /// Adds `chance` to that of `value`.
    pub(crate) fn add(&mut self, value: i32, chance: f64) {
        if chance > 0.0 {
            self.span(value, 1)[0] += chance;
        }
    }

    /// Adds all of `other`, moved up by `shift` and scaled by `weight`.
    pub(crate) fn add_scaled(&mut self, other: &Distribution, shift: i32, weight: f64) {
        if weight > 0.0 && !other.p.is_empty() {
            let span = self.span(other.min + shift, other.p.len());
            for (sum, chance) in span.iter_mut().zip(&other.p) {
                *sum += chance * weight;
            }
        }
    }

    /// The work of convolving this with `other`.
    pub(crate) fn sum_cost(&self, other: &Distribution) -> u64 {
        self.p.len() as u64 * other.p.len() as u64
    }

    /// Adds the distribution of the sum of `left` and `right`. It cannot pause, so both must be short.
    pub(crate) fn add_sum(&mut self, left: &Distribution, right: &Distribution) {
        let (short, long) = by_length(left, right);
        for (value, chance) in short.iter() {
            self.add_scaled(long, value, chance);
        }
    }

    /// The sum of this and an independent `other`.
    pub(crate) async fn plus(
        &self,
        other: &Distribution,
        budget: &mut Budget,
    ) -> Result<Distribution> {
        budget.reserve(self.sum_cost(other))?;
        let (short, long) = by_length(self, other);
        let mut sum = Distribution::default();
        for (value, chance) in short.iter() {
            budget.pace(long.p.len() as u64).await;
            sum.add_scaled(long, value, chance);
        }
        Ok(sum.with_possible_ends())
    }

    /// The sum of `count` independent copies.
    pub(crate) async fn repeated(&self, count: u32, budget: &mut Budget) -> Result<Distribution> {
        if let [_, chance] = self.p[..] {
            return Ok(Distribution {
                min: self.min * count as i32,
                ..Distribution::binomial(count, chance)
            });
        }
        // Square and multiply, from the highest bit of `count`.
        let mut sum = Distribution::certain(0);
        for bit in (0..u32::BITS - count.leading_zeros()).rev() {
            sum = sum.plus(&sum, budget).await?;
            if count >> bit & 1 == 1 {
                sum = sum.plus(self, budget).await?;
            }
        }
        Ok(sum)
    }

    /// The distribution of the value in `min..=max` that is nearest to this one's.
    pub(crate) fn clamped(&self, min: i32, max: i32) -> Distribution {
        let mut clamped = Distribution::default();
        for (value, chance) in self.iter() {
            clamped.add(value.clamp(min, max), chance);
        }
        clamped
    }

    pub(crate) fn negated(&self) -> Distribution {
        Distribution {
            min: 1 - self.min - self.p.len() as i32,
            p: self.p.iter().rev().copied().collect(),
        }
    }

    /// With hundreds of dice the extremes are too small for an `f64`. They can still happen, so they
    /// must not become 0, which would make a very likely win read as certain.
    fn with_possible_ends(mut self) -> Distribution {
        for end in [0, self.p.len().saturating_sub(1)] {
            if let Some(chance) = self.p.get_mut(end) {
                *chance = chance.max(f64::MIN_POSITIVE);
            }
        }
        self
    }

    /// The entries for `len` values starting at `from`. Grows the distribution to hold them.
    fn span(&mut self, from: i32, len: usize) -> &mut [f64] {
        if self.p.is_empty() {
            self.min = from;
        } else if from < self.min {
            let grown = (self.min - from) as usize;
            self.p.resize(self.p.len() + grown, 0.0);
            self.p.rotate_right(grown);
            self.min = from;
        }
        let start = (from - self.min) as usize;
        if self.p.len() < start + len {
            self.p.resize(start + len, 0.0);
        }
        &mut self.p[start..start + len]
    }
}

/// The shorter and then the longer.
fn by_length<'a>(
    left: &'a Distribution,
    right: &'a Distribution,
) -> (&'a Distribution, &'a Distribution) {
    if left.p.len() < right.p.len() {
        (left, right)
    } else {
        (right, left)
    }
}

impl From<&Distribution> for Value {
    fn from(distribution: &Distribution) -> Value {
        object! { "min" => distribution.min, "p" => Value::list(distribution.p.iter().copied()) }
    }
}
