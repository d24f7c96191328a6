//! Looks for the die that fits a set best, among those that are made of its own faces.

use std::ops::ControlFlow;
use std::sync::Arc;

use splatter_core::{Die, Game, ReportKind};

use super::backtest::{Backtest, COIN, EPSILON, Forecast, forecasts};
use crate::analysis::Sliced;
use crate::file::{Faces, GameFile, Mechanism};

/// How many of the best dice a search keeps.
const BEST_KEPT: usize = 5;

/// One die of a game, to be tuned against a set.
#[derive(Clone, Debug, PartialEq)]
pub struct Tuner {
    /// The game as it is.
    pub backtest: Arc<Backtest>,
    /// The index of the die among the game's.
    pub die: usize,
    /// The indexes of the sides that must stay as they are.
    pub locked: Vec<usize>,
}

/// A die, and how well it does.
#[derive(Clone, Debug, PartialEq)]
pub struct Scored {
    /// The face on each side, as an index in the present die's [`Die::faces`].
    pub sides: Vec<usize>,
    /// Its [`Backtest::score`].
    pub score: f64,
    /// Its [`Backtest::fit`].
    pub fit: f64,
    /// How many of its sides differ from the present die's.
    pub changes: usize,
}

/// What a search has found.
#[derive(Clone, Debug, PartialEq)]
pub struct Search {
    /// How many dice it scored. It passes over any that break the game, or whose odds are too costly.
    pub scored: usize,
    /// Whether it came to its end, and was not stopped.
    pub is_complete: bool,
    /// The best dice, the very best first. Between equals, that is the one with the fewest changes.
    pub best: Vec<Scored>,
    /// The present die's rank among them all, counting from 1.
    pub rank: usize,
    /// The mean score of each battle under the die that fits all the other battles best.
    pub left_out_score: f64,
    /// What that shows.
    pub result: SearchResult,
}

/// Whether tuning does better than a coin on battles that it has not seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SearchResult {
    /// It does not.
    NoBetterThanACoin,
    /// It does, by less than two standard errors.
    PerhapsLuck,
    /// It does by more.
    BeatsACoin,
}

impl Tuner {
    /// The most dice that a search tries.
    pub const MAX_DICE: u64 = 20_000;

    /// The dice that can be tuned. A contest's battles throw its first, and the boxed game's die is code.
    pub fn dice_of(game: &Game) -> &[Die] {
        let dice = &game.sheet().dice;
        match game.kind() {
            ReportKind::Pool => dice,
            ReportKind::Contest => &dice[..1],
            _ => &[],
        }
    }

    /// The die as it is.
    pub fn present_die(&self) -> &Die {
        &self.backtest.game.sheet().dice[self.die]
    }

    /// The face on each of its sides.
    pub fn present_sides(&self) -> Vec<usize> {
        let die = self.present_die();
        (0..die.sides()).map(|side| die.face_on(side)).collect()
    }

    /// The ids of the locked faces, which outlast a change in the order of the sides.
    pub fn locked_faces(&self) -> Vec<String> {
        let die = self.present_die();
        self.locked
            .iter()
            .map(|side| die.faces()[die.face_on(*side as u32)].term.id().to_owned())
            .collect()
    }

    /// Locks a side for each of those ids, as far as the die has them.
    pub fn lock_faces(&mut self, ids: &[String]) {
        for id in ids {
            let die = self.present_die();
            let shows_it = |side: &usize| die.faces()[die.face_on(*side as u32)].term.id() == id;
            let side = self.free_sides().into_iter().find(shows_it);
            self.locked.extend(side);
        }
    }

    fn free_sides(&self) -> Vec<usize> {
        let sides = 0..self.present_die().sides() as usize;
        sides.filter(|side| !self.locked.contains(side)).collect()
    }

    /// How many dice a search would try. None if that is over [`Tuner::MAX_DICE`].
    pub fn count(&self) -> Option<u64> {
        // Combinations with repetition: C(faces + free sides - 1, free sides).
        let faces = self.present_die().faces().len() as u64;
        (1..=self.free_sides().len() as u64).try_fold(1, |count, side| {
            Some(count * (faces - 1 + side) / side).filter(|count| *count <= Tuner::MAX_DICE)
        })
    }

    /// The changes of one side that raise the fit most, the best first.
    pub fn single_changes(self) -> Sliced<Vec<Scored>> {
        Sliced::new(async move {
            let (file, present) = (self.bare_file(), self.present_sides());
            let mut free = self.free_sides();
            free.sort_by_key(|side| present[*side]);
            free.dedup_by_key(|side| present[*side]);
            let mut best = Vec::new();
            for side in free {
                for face in
                    (0..self.present_die().faces().len()).filter(|face| *face != present[side])
                {
                    let mut sides = present.clone();
                    sides[side] = face;
                    if let Some((scored, _)) = self.try_die(file.as_ref(), sides).await
                        && scored.fit > self.backtest.fit() + EPSILON
                    {
                        keep_if_among_best(&mut best, scored);
                    }
                }
            }
            best
        })
    }

    /// Tries every die. `on_progress` is told how many have been tried, and can stop it. None if none could be scored.
    pub fn search(
        self,
        on_progress: impl Fn(u64) -> ControlFlow<()> + 'static,
    ) -> Sliced<Option<Search>> {
        Sliced::new(async move {
            self.count()?;
            let (file, weight) = (self.bare_file(), self.backtest.set.loss_weight);
            let present_fit = self.backtest.fit();
            let (mut best, mut scored, mut rank) = (Vec::new(), 0, 1);
            // Leave-one-out cross-validation. For each battle: the best total fit of the others so far, and its own
            // score under that die.
            let mut left_out = vec![(f64::NEG_INFINITY, 0.0); self.backtest.forecasts.len()];
            let mut free_faces = vec![0; self.free_sides().len()];
            let mut tried = 0;
            let is_complete = loop {
                if let Some((die, forecasts)) = self
                    .try_die(file.as_ref(), self.arranged(&free_faces))
                    .await
                {
                    let total = die.fit * forecasts.len() as f64;
                    for (best, forecast) in left_out.iter_mut().zip(&forecasts) {
                        let others = total - forecast.fit(weight);
                        if others > best.0 + EPSILON {
                            *best = (others, forecast.score());
                        }
                    }
                    scored += 1;
                    rank += usize::from(die.fit > present_fit + EPSILON);
                    keep_if_among_best(&mut best, die);
                }
                tried += 1;
                if !next_combination(&mut free_faces, self.present_die().faces().len()) {
                    break true;
                }
                if on_progress(tried).is_break() {
                    break false;
                }
            };
            let scores: Vec<f64> = left_out.iter().map(|(_, score)| *score).collect();
            let (left_out_score, result) = against_a_coin(&scores);
            (scored > 0).then_some(Search {
                scored,
                is_complete,
                best,
                rank,
                left_out_score,
                result,
            })
        })
    }

    /// The die with these faces on its free sides. A face that is there already keeps its side.
    fn arranged(&self, free_faces: &[usize]) -> Vec<usize> {
        let mut sides = self.present_sides();
        let mut unplaced = free_faces.to_vec();
        let mut changed = self.free_sides();
        changed.retain(|side| {
            let kept = unplaced.iter().position(|face| *face == sides[*side]);
            kept.map(|index| unplaced.remove(index)).is_none()
        });
        for (side, face) in changed.into_iter().zip(unplaced) {
            sides[side] = face;
        }
        sides
    }

    /// The game's file, without what would only slow each check of it down.
    fn bare_file(&self) -> Option<GameFile> {
        let mut file = GameFile::from_value(self.backtest.game.file()).ok()?;
        file.fill_in();
        file.head.about.clear();
        file.head.example = None;
        Some(GameFile::new(file.head, file.mechanism))
    }

    async fn try_die(
        &self,
        file: Option<&GameFile>,
        sides: Vec<usize>,
    ) -> Option<(Scored, Vec<Forecast>)> {
        let Backtest {
            game, lineup, set, ..
        } = &*self.backtest;
        let mut file = file?.clone();
        file.rearrange_die(game, self.die, &sides)?;
        file.drop_dangling_refs();
        let forecasts = forecasts(&file.to_game().ok()?, &lineup.engagements).await;
        let forecasts: Vec<Forecast> = forecasts.into_iter().collect::<Result<_, _>>().ok()?;
        let mean = |of: &dyn Fn(&Forecast) -> f64| {
            forecasts.iter().map(of).sum::<f64>() / forecasts.len().max(1) as f64
        };
        let (score, fit) = (
            mean(&Forecast::score),
            mean(&|forecast| forecast.fit(set.loss_weight)),
        );
        let changes = sides
            .iter()
            .zip(self.present_sides())
            .filter(|(new, old)| *new != old)
            .count();
        Some((
            Scored {
                sides,
                score,
                fit,
                changes,
            },
            forecasts,
        ))
    }
}

/// Steps to the next non-decreasing list of faces. False after the last.
fn next_combination(faces: &mut [usize], face_count: usize) -> bool {
    let Some(index) = faces.iter().rposition(|face| face + 1 < face_count) else {
        return false;
    };
    let next = faces[index] + 1;
    faces[index..].fill(next);
    true
}

fn keep_if_among_best(best: &mut Vec<Scored>, die: Scored) {
    let is_ahead = |other: &Scored| match other.fit - die.fit {
        lead if lead.abs() <= EPSILON => other.changes <= die.changes,
        lead => lead > 0.0,
    };
    let index = best.partition_point(is_ahead);
    best.insert(index, die);
    best.truncate(BEST_KEPT);
}

/// The mean of the battles' scores, and whether it beats a coin's by more than luck would.
fn against_a_coin(scores: &[f64]) -> (f64, SearchResult) {
    let count = scores.len().max(1) as f64;
    let mean = scores.iter().sum::<f64>() / count;
    let squares: f64 = scores.iter().map(|score| (score - mean).powi(2)).sum();
    let result = match mean - COIN {
        lead if lead <= EPSILON => SearchResult::NoBetterThanACoin,
        // So few battles say nothing of their own spread.
        _ if scores.len() < 10 => SearchResult::PerhapsLuck,
        lead if lead < 2.0 * (squares / (count - 1.0) / count).sqrt() => SearchResult::PerhapsLuck,
        _ => SearchResult::BeatsACoin,
    };
    (mean, result)
}

impl GameFile {
    /// Gives a die new sides. `die` and `sides` are indexes in `game`, which is this file's last legal version.
    pub(crate) fn rearrange_die(&mut self, game: &Game, die: usize, sides: &[usize]) -> Option<()> {
        let present = game.sheet().dice.get(die)?;
        let ids = sides
            .iter()
            .map(|face| Some(present.faces().get(*face)?.term.id()));
        let ids: Vec<&str> = ids.collect::<Option<_>>()?;
        let numbers = || {
            ids.iter()
                .map(|id| id.parse().ok())
                .collect::<Option<Vec<u32>>>()
        };
        let is_it = |id: &str| id == present.term().id();
        match &mut self.mechanism {
            Mechanism::Contest(contest) => {
                contest
                    .dice
                    .iter_mut()
                    .find(|die| is_it(&die.term.id))?
                    .faces = numbers()?;
            }
            Mechanism::Pool(pool) => {
                let die = pool.dice.iter_mut().find(|die| is_it(&die.term.id))?;
                if die.numbers().is_some() {
                    die.faces = Faces::Numbers(numbers()?);
                    return Some(());
                }
                let mut joined = die.clone();
                joined.join_faces();
                let known = joined.separate_sides();
                let faces = ids
                    .iter()
                    .map(|id| known.iter().find(|face| *face.term.id == **id).cloned());
                die.faces = Faces::Symbols(faces.collect::<Option<_>>()?);
                die.join_neighbors();
            }
        }
        Some(())
    }
}
