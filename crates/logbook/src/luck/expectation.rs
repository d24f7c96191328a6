//! What the exact odds expected of each muster, worked out once.

use std::collections::BTreeMap;
use std::task::Poll;

use splatter_core::{Battle, Game, Odds, PerSide, Term};

use crate::game::write_muster;
use crate::value::fingerprint;

/// What luck needs of a muster's odds. It is empty if they are too costly.
#[derive(Clone, Debug, Default)]
pub(super) struct Expectation {
    /// None in a game that has no winner.
    pub(super) wins: Option<PerSide<f64>>,
    pub(super) hits: PerSide<Option<f64>>,
    /// The chance of each result of the chart, for a side that rolls on it once.
    pub(super) results: PerSide<Vec<(Term, f64)>>,
}

impl Expectation {
    fn of(battle: &Battle, odds: Option<Odds>) -> Expectation {
        let Some(odds) = odds else {
            return Expectation::default();
        };
        let wins = PerSide::from_fn(|side| odds.wins.of(Some(side)));
        let has_rounds = battle.muster().game().sheet().has_rounds;
        Expectation {
            wins: (!odds.verdicts.is_empty()).then_some(wins),
            hits: PerSide::from_fn(|side| odds.hits[side].as_ref().map(|hits| hits.mean())),
            results: if has_rounds {
                PerSide::default()
            } else {
                odds.results
            },
        }
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Expectations {
    /// Each version of each game so far.
    games: Vec<Game>,
    /// By the index of the muster's game, and its fingerprint.
    known: BTreeMap<(usize, u128), Expectation>,
}

impl Expectations {
    pub(super) fn of(&mut self, battle: &Battle) -> Expectation {
        let key = self.key(battle);
        let solve = || Expectation::of(battle, battle.odds().ok());
        self.known.entry(key).or_insert_with(solve).clone()
    }

    /// Works it out in slices, with a `pause` after each but the last.
    pub(super) async fn prepare(&mut self, battle: &Battle, pause: &mut impl AsyncFnMut()) {
        let key = self.key(battle);
        if self.known.contains_key(&key) {
            return;
        }
        let mut solver = battle.odds_solver();
        let odds = loop {
            match solver.advance() {
                Poll::Ready(odds) => break odds.ok(),
                Poll::Pending => pause().await,
            }
        };
        self.known.insert(key, Expectation::of(battle, odds));
    }

    /// Comparing games is quick, where hashing a file with images for each battle is not.
    fn key(&mut self, battle: &Battle) -> (usize, u128) {
        let muster = battle.muster();
        let known = self.games.iter().rposition(|known| known == muster.game());
        let game = known.unwrap_or_else(|| {
            self.games.push(muster.game().clone());
            self.games.len() - 1
        });
        (game, fingerprint(&write_muster(muster)))
    }
}
