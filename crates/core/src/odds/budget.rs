//! Limits the work spent on odds or on play, and cuts that of odds into slices.
//!
//! The solvers are `async` only so that they can stop after a slice and go on later. They wait for nothing,
//! and need no executor.

use core::future::poll_fn;
use core::pin::Pin;
use core::task::{Context, Poll, Waker};

use crate::prelude::*;

/// Enough for any built-in game at its limits.
pub(crate) const FULL_BUDGET: u64 = 100_000_000;
/// For the odds at every stage of one battle.
pub(crate) const MOMENTS_BUDGET: u64 = 4 * FULL_BUDGET;
/// Little enough to fit between two frames on a slow phone. It is also the size of a slice.
pub(crate) const QUICK_BUDGET: u64 = 400_000;

/// A calculation that runs one slice each time it is polled.
pub(crate) type Sliced<'a, T> = Pin<Box<dyn Future<Output = Result<T>> + Send + Sync + 'a>>;

/// Runs the next slice.
pub(crate) fn advance<T>(work: &mut Sliced<T>) -> Poll<Result<T>> {
    work.as_mut().poll(&mut Context::from_waker(Waker::noop()))
}

/// Runs every slice.
pub(crate) fn finish<T>(mut work: Sliced<T>) -> Result<T> {
    loop {
        if let Poll::Ready(result) = advance(&mut work) {
            return result;
        }
    }
}

pub(crate) fn too_costly() -> Error {
    Error::new(ErrorCode::TooCostly, "", Phrase::new("error.too-costly"))
}

/// Counts work, in multiplications. Each method is called before the work that it counts.
pub(crate) struct Budget {
    left: u64,
    /// The work in the current slice.
    slice: u64,
    #[cfg(test)]
    earlier_slices: Vec<u64>,
}

impl Budget {
    pub(crate) fn new(limit: u64) -> Budget {
        Budget {
            left: limit,
            slice: 0,
            #[cfg(test)]
            earlier_slices: Vec::new(),
        }
    }

    /// Counts `work` against the limit. A large job reserves all of its work first, so that a refusal is
    /// quick, and then calls [`Budget::pace`] for each part.
    pub(crate) fn reserve(&mut self, work: u64) -> Result<()> {
        self.left = self.left.checked_sub(work).ok_or_else(too_costly)?;
        Ok(())
    }

    /// Counts `work` against the limit and towards the current slice.
    pub(crate) async fn spend(&mut self, work: u64) -> Result<()> {
        self.reserve(work)?;
        self.pace(work).await;
        Ok(())
    }

    /// Counts `work` towards the current slice. If it does not fit, this pauses and starts another.
    pub(crate) fn pace(&mut self, work: u64) -> impl Future<Output = ()> {
        poll_fn(move |_| {
            if self.slice > 0 && self.slice + work > QUICK_BUDGET {
                #[cfg(test)]
                self.earlier_slices.push(self.slice);
                self.slice = 0;
                return Poll::Pending;
            }
            self.slice += work;
            Poll::Ready(())
        })
    }
}

#[cfg(test)]
impl Budget {
    /// The work in each slice so far.
    pub(crate) fn slices(&self) -> Vec<u64> {
        [&self.earlier_slices[..], &[self.slice]].concat()
    }

    pub(crate) fn left(&self) -> u64 {
        self.left
    }
}
