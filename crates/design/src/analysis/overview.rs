//! The figures that stay in sight beside the editor.

use splatter_core::{Error, Game, Odds};

use super::backtest::Backtest;
use crate::file::{GameFile, json};

/// A game at a glance.
#[derive(Clone, Debug, PartialEq)]
pub struct Overview {
    /// The odds of its opening battle, unless they are too costly. With no `verdicts`, show the mean tallies.
    pub odds: Result<Odds, Error>,
    /// Its backtest, if it can have one.
    pub backtest: Option<Backtest>,
}

impl Overview {
    /// Works out the figures.
    pub fn of(game: &Game) -> Overview {
        let battle = game.start().check().or_else(|error| {
            // An imported game may have no opening battle, and the editor then shows a default one.
            let file = GameFile::from_value(game.file()).map_err(|_| error)?;
            game.muster(&json::to_value(&file.playable_opening(game)))?
                .check()
        });
        Overview {
            odds: battle.and_then(|battle| battle.odds()),
            backtest: Backtest::fits(game)
                .then(|| Backtest::of(game).ok())
                .flatten(),
        }
    }
}
