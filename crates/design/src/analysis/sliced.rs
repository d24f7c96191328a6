//! Work that can be put down between slices.

use std::future::poll_fn;
use std::mem;
use std::pin::Pin;
use std::task::{Context, Poll, Waker};

use splatter_core::{Battle, Error, Odds};

/// Figures that are worked out a slice at a time. Drop it to call the work off.
#[must_use = "it does no work until it is advanced"]
pub struct Sliced<T>(Pin<Box<dyn Future<Output = T>>>);

impl<T> Sliced<T> {
    /// `work` must wait for nothing but this file's functions, since nothing wakes it.
    pub(crate) fn new(work: impl Future<Output = T> + 'static) -> Sliced<T> {
        Sliced(Box::pin(work))
    }

    /// Does one slice. Do not call it again once it is ready.
    pub fn advance(&mut self) -> Poll<T> {
        let mut context = Context::from_waker(Waker::noop());
        self.0.as_mut().poll(&mut context)
    }

    /// Does all that is left.
    pub fn finish(mut self) -> T {
        loop {
            if let Poll::Ready(answer) = self.advance() {
                return answer;
            }
        }
    }
}

/// Ends this slice.
pub(super) async fn next_slice() {
    let mut has_paused = false;
    poll_fn(|_| match mem::replace(&mut has_paused, true) {
        true => Poll::Ready(()),
        false => Poll::Pending,
    })
    .await;
}

/// A battle's odds. They begin a new slice, so that many cheap battles do not add up to a long one.
pub(crate) async fn solve_odds(battle: &Battle) -> Result<Odds, Error> {
    next_slice().await;
    let mut solver = battle.odds_solver();
    poll_fn(|_| solver.advance()).await
}

/// The chance that a battle's winner takes more hits than it deals, in the same way.
pub(crate) async fn solve_bloody_nose(battle: &Battle) -> Result<Option<f64>, Error> {
    next_slice().await;
    let mut advance = battle.bloody_nose_solver();
    poll_fn(|_| advance()).await
}
