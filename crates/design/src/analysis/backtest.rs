//! How well a game's odds agree with what really happened.

use splatter_core::{Error, Game, ReportKind};

use super::engagement::Engagement;
use super::sliced::{Sliced, solve_odds};

/// A game's odds for every [`Engagement`].
#[derive(Clone, Debug, PartialEq)]
pub struct Backtest {
    /// Each engagement, with the exact chance that the game gives its winner.
    pub chances: Vec<(&'static Engagement, f64)>,
}

impl Backtest {
    /// Whether a historical winner's chance is so low that the game got it wrong.
    pub fn is_miss(chance: f64) -> bool {
        chance < 0.1
    }

    /// Whether a game has a verdict or rounds, and room for every engagement in the diary game's pieces.
    pub fn fits(game: &Game) -> bool {
        game.kind() == ReportKind::Pool
            && (game.file().get("verdict").is_some() || game.sheet().has_rounds)
            && Engagement::all().iter().all(|one| one.battle(game).is_ok())
    }

    /// Fails if the game has no room for an engagement, or its odds are too costly.
    pub fn of(game: &Game) -> Sliced<Result<Backtest, Error>> {
        let game = game.clone();
        Sliced::new(async move { Backtest::solve(&game).await })
    }

    pub(super) async fn solve(game: &Game) -> Result<Backtest, Error> {
        let mut chances = Vec::new();
        for engagement in Engagement::all() {
            let wins = solve_odds(&engagement.battle(game)?).await?.wins;
            chances.push((engagement, wins.of(Some(engagement.winner))));
        }
        Ok(Backtest { chances })
    }

    /// How many historical winners had better than even chances.
    pub fn favorites(&self) -> usize {
        self.chances
            .iter()
            .filter(|(_, chance)| *chance > 0.5)
            .count()
    }

    /// The engagements that are misses.
    pub fn misses(&self) -> impl Iterator<Item = &'static Engagement> {
        let misses = self
            .chances
            .iter()
            .filter(|(_, chance)| Self::is_miss(*chance));
        misses.map(|(engagement, _)| *engagement)
    }

    /// How many are not.
    pub fn plausible(&self) -> usize {
        self.chances.len() - self.misses().count()
    }

    /// The historical winners' mean chance, which moves with the smallest edit.
    pub fn mean(&self) -> f64 {
        let sum: f64 = self.chances.iter().map(|(_, chance)| chance).sum();
        sum / self.chances.len().max(1) as f64
    }
}
