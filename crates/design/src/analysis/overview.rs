//! The figures that stay in sight beside the editor.

use std::sync::Arc;

use splatter_core::{Battle, Error, Game, Odds, Value};

use super::sliced::{Sliced, solve_odds};
use crate::file::{GameFile, json};
use crate::history::{Backtest, BattleSet};

/// The keys of a game file that appear in no figure and no label of one.
const PROSE_KEYS: [&str; 5] = ["name", "variant", "summary", "credit", "about"];

/// A game at a glance.
#[derive(Clone, Debug, PartialEq)]
pub struct Overview {
    /// The odds of its opening battle, unless they are too costly. With no `verdicts`, show the mean tallies.
    pub odds: Result<Arc<Odds>, Error>,
    /// Its backtest, if it can have one.
    pub backtest: Option<Arc<Backtest>>,
}

impl Overview {
    /// Works out the figures, with a backtest against `set`.
    pub fn of(game: &Game, set: Arc<BattleSet>) -> Sliced<Overview> {
        let game = game.clone();
        Sliced::new(async move {
            let odds = match opening_battle(&game) {
                Ok(battle) => solve_odds(&battle).await.map(Arc::new),
                Err(error) => Err(error),
            };
            let backtest = Backtest::solve(set, game).await.ok();
            let backtest = backtest.filter(|it| !it.forecasts.is_empty()).map(Arc::new);
            Overview { odds, backtest }
        })
    }

    /// Whether two versions of a game differ only in their titles and prose, and so have the same figures.
    pub fn is_same_for(one: &Game, other: &Game) -> bool {
        rules(one).eq(rules(other))
    }
}

fn rules(game: &Game) -> impl Iterator<Item = &(String, Value)> {
    let members = match game.file() {
        Value::Object(members) => &members[..],
        _ => &[],
    };
    let members = members.iter();
    members.filter(|(key, _)| !PROSE_KEYS.contains(&key.as_str()))
}

pub(crate) fn opening_battle(game: &Game) -> Result<Battle, Error> {
    game.start().check().or_else(|error| {
        // An imported game may have no opening battle, and the editor then shows a default one.
        let file = GameFile::from_value(game.file()).map_err(|_| error)?;
        game.muster(&json::to_value(&file.playable_opening(game)))?
            .check()
    })
}
