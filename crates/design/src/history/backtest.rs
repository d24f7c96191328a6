//! How well a game's odds agree with what really happened.

use std::collections::HashMap;
use std::f64::consts::LN_2;
use std::sync::Arc;

use splatter_core::{Error, Game, Odds, PerSide, ReportKind, Side};
use splatter_logbook::to_json;

use super::lineup::{Engagement, Fault, Lineup, Problem};
use super::role::Role;
use super::set::BattleSet;
use crate::analysis::{Sliced, opening_battle, solve_bloody_nose, solve_odds};

/// The score of tossing a coin for each battle.
pub const COIN: f64 = -LN_2;
/// No chance counts as less, or one battle that the game calls impossible would outweigh all the others.
const MIN_CHANCE: f64 = 0.001;
/// Scores that are this close differ only by rounding.
pub(super) const EPSILON: f64 = 1e-9;

/// A game's odds for each battle of a set.
#[derive(Clone, Debug, PartialEq)]
pub struct Backtest {
    /// The set.
    pub set: Arc<BattleSet>,
    /// The game.
    pub game: Game,
    /// The set as the game reads it.
    pub lineup: Lineup,
    /// One for each of the lineup's engagements.
    pub forecasts: Vec<Forecast>,
}

/// What a game expects of one battle.
#[derive(Clone, Debug, PartialEq)]
pub struct Forecast {
    /// The historical winner's chance.
    pub chance: f64,
    /// The attacker's.
    pub attacker_chance: f64,
    /// The defender's.
    pub defender_chance: f64,
    /// The hits that each side can expect to take, in a game with hits.
    pub hits_taken: PerSide<Option<f64>>,
    /// The mean score of the sides whose losses are known.
    pub loss_score: Option<f64>,
    /// The chance that the game's winner takes more hits than it deals, where both sides' losses are known.
    pub bloody_nose: Option<f64>,
}

/// Why a game cannot be held against a set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unfit {
    /// Only one side has forces.
    OneSided,
    /// Its battles have no winner.
    NoWinner,
    /// No column says who won.
    NoWinnerColumn,
    /// No column gives this side any force.
    NoForce(Side),
}

fn score_of(chance: f64) -> f64 {
    chance.max(MIN_CHANCE).ln()
}

fn mean(values: impl Iterator<Item = f64>) -> Option<f64> {
    let (sum, count) = values.fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
    (count > 0.0).then(|| sum / count)
}

impl Unfit {
    /// What is wrong with a game, whatever the set.
    pub fn of_game(game: &Game) -> Option<Unfit> {
        if game.sheet().sides.len() < 2 || game.kind() == ReportKind::Raid {
            return Some(Unfit::OneSided);
        }
        let odds = opening_battle(game).ok()?.quick_odds()?;
        odds.verdicts.is_empty().then_some(Unfit::NoWinner)
    }

    fn of_roles(roles: &[Role], game: &Game) -> Option<Unfit> {
        let lacks_force = |side: &Side| {
            let is_force =
                |role: &Role| matches!(role, Role::Force(..)) && role.side() == Some(*side);
            Role::all(game).iter().any(is_force) && !roles.iter().any(is_force)
        };
        match roles.contains(&Role::Winner) {
            true => Side::BOTH.into_iter().find(lacks_force).map(Unfit::NoForce),
            false => Some(Unfit::NoWinnerColumn),
        }
    }
}

impl Forecast {
    fn new(engagement: &Engagement, odds: &Odds) -> Forecast {
        let hits_on = |side: Side| odds.hits[side.enemy()].as_ref();
        let loss_score = |side: Side| {
            let lost = (engagement.losses[side]? / engagement.men_per_piece).round();
            let chance = hits_on(side)?
                .iter()
                .find(|(hits, _)| f64::from(*hits) == lost);
            Some(score_of(chance.map_or(0.0, |(_, chance)| chance)))
        };
        let hits_taken = |side| hits_on(side).map(|hits| hits.mean());
        Forecast {
            chance: odds.wins.of(Some(engagement.winner)),
            attacker_chance: odds.wins.attacker,
            defender_chance: odds.wins.defender,
            hits_taken: PerSide {
                attacker: hits_taken(Side::Attacker),
                defender: hits_taken(Side::Defender),
            },
            loss_score: mean(Side::BOTH.into_iter().filter_map(loss_score)),
            bloody_nose: None,
        }
    }

    /// Whether the winner's chance is so low that the game got it wrong.
    pub fn is_miss(&self) -> bool {
        self.chance < 0.1
    }

    /// The natural logarithm of the winner's chance, taken as at least 0.001.
    pub fn score(&self) -> f64 {
        score_of(self.chance)
    }

    /// The score, and `loss_weight` percent of the losses' score.
    pub fn fit(&self, loss_weight: u32) -> f64 {
        self.score() + self.loss_score.unwrap_or(0.0) * f64::from(loss_weight) / 100.0
    }
}

/// Each engagement's forecast. Those with the same forces share one calculation.
pub(super) async fn forecasts(
    game: &Game,
    engagements: &[Engagement],
) -> Vec<Result<Forecast, Error>> {
    let mut known = HashMap::<String, Result<Odds, Error>>::new();
    let mut forecasts = Vec::new();
    for engagement in engagements {
        let key = to_json(&engagement.battle);
        if !known.contains_key(&key) {
            let odds = async { solve_odds(&game.muster(&engagement.battle)?.check()?).await };
            known.insert(key.clone(), odds.await);
        }
        let odds = known[&key].as_ref().map_err(Error::clone);
        forecasts.push(odds.map(|odds| Forecast::new(engagement, odds)));
    }
    forecasts
}

impl Backtest {
    /// Holds a game against a set.
    pub fn of(set: Arc<BattleSet>, game: Game) -> Sliced<Result<Backtest, Unfit>> {
        Sliced::new(async move {
            let mut backtest = Backtest::solve(set, game).await?;
            backtest.add_bloody_noses().await;
            Ok(backtest)
        })
    }

    /// All but [`Forecast::bloody_nose`].
    pub(crate) async fn solve(set: Arc<BattleSet>, game: Game) -> Result<Backtest, Unfit> {
        if let Some(unfit) =
            Unfit::of_game(&game).or_else(|| Unfit::of_roles(&set.roles(&game), &game))
        {
            return Err(unfit);
        }
        let mut lineup = Lineup::of(&set, &game);
        let solved = forecasts(&game, &lineup.engagements).await;
        let mut forecasts = Vec::new();
        for (engagement, forecast) in std::mem::take(&mut lineup.engagements)
            .into_iter()
            .zip(solved)
        {
            match forecast {
                Ok(forecast) => {
                    forecasts.push(forecast);
                    lineup.engagements.push(engagement);
                }
                Err(error) => {
                    let (row, fault) = (engagement.row, Fault::Refused(error));
                    lineup.problems.push(Problem {
                        row,
                        column: None,
                        fault,
                    });
                }
            }
        }
        Ok(Backtest {
            set,
            game,
            lineup,
            forecasts,
        })
    }

    async fn add_bloody_noses(&mut self) {
        for (engagement, forecast) in self.lineup.engagements.iter().zip(&mut self.forecasts) {
            let battle = self
                .game
                .muster(&engagement.battle)
                .and_then(|muster| muster.check());
            if let (Ok(battle), Some(_), Some(_)) = (
                battle,
                engagement.losses.attacker,
                engagement.losses.defender,
            ) {
                forecast.bloody_nose = solve_bloody_nose(&battle).await.ok().flatten();
            }
        }
    }

    /// Each battle that was tested, with its forecast.
    pub fn battles(&self) -> impl Iterator<Item = (&Engagement, &Forecast)> {
        self.lineup.engagements.iter().zip(&self.forecasts)
    }

    /// How many historical winners had better than even chances.
    pub fn favorites(&self) -> usize {
        self.forecasts
            .iter()
            .filter(|forecast| forecast.chance > 0.5 + EPSILON)
            .count()
    }

    /// How many had 10% or more.
    pub fn plausible(&self) -> usize {
        self.forecasts
            .iter()
            .filter(|forecast| !forecast.is_miss())
            .count()
    }

    /// The mean [`Forecast::score`]. It is 0 with no battles.
    pub fn score(&self) -> f64 {
        mean(self.forecasts.iter().map(Forecast::score)).unwrap_or(0.0)
    }

    /// The mean score of the losses, in the battles where they are known. None if there are none, or no hits.
    pub fn loss_score(&self) -> Option<f64> {
        mean(
            self.forecasts
                .iter()
                .filter_map(|forecast| forecast.loss_score),
        )
    }

    /// The mean [`Forecast::fit`], with the set's weight. It is what tuning raises.
    pub fn fit(&self) -> f64 {
        mean(
            self.forecasts
                .iter()
                .map(|forecast| forecast.fit(self.set.loss_weight)),
        )
        .unwrap_or(0.0)
    }
}

/// What an edit did to the fit.
#[derive(Clone, Debug, PartialEq)]
pub struct FitChange {
    /// The fit before.
    pub before: f64,
    /// The fit now.
    pub after: f64,
    /// Whether the losses have a weight in it.
    pub counts_losses: bool,
    /// The battles whose fit rose, the largest change first.
    pub better: Vec<Engagement>,
    /// Those whose fit fell, likewise.
    pub worse: Vec<Engagement>,
}

impl FitChange {
    /// None unless the two are of the same battles and weight, and some battle's fit differs.
    pub fn between(before: &Backtest, after: &Backtest) -> Option<FitChange> {
        let weight = after.set.loss_weight;
        let rows = |test: &Backtest| {
            Vec::from_iter(test.battles().map(|(it, _)| (it.row, it.name.clone())))
        };
        if weight != before.set.loss_weight || rows(before) != rows(after) {
            return None;
        }
        let pairs = after.battles().zip(&before.forecasts);
        let gains =
            pairs.map(|((engagement, now), then)| (now.fit(weight) - then.fit(weight), engagement));
        let mut gains: Vec<_> = gains.filter(|(gain, _)| gain.abs() > EPSILON).collect();
        gains.sort_by(|(one, _), (other, _)| other.abs().total_cmp(&one.abs()));
        let those = |rose: bool| {
            let those = gains.iter().filter(|(gain, _)| (*gain > 0.0) == rose);
            those.map(|(_, engagement)| (*engagement).clone()).collect()
        };
        (!gains.is_empty()).then(|| FitChange {
            before: before.fit(),
            after: after.fit(),
            counts_losses: weight > 0 && after.loss_score().is_some(),
            better: those(true),
            worse: those(false),
        })
    }
}
