//! What one die or game does to battles at different odds.

use splatter_core::{Amount, Battle, Distribution, Error, Odds, Side, Term};

use super::candidate::{Candidate, RATIOS, Ratio, ratio};
use super::sliced::{Sliced, next_slice, solve_bloody_nose, solve_odds};

/// Upsets are looked for up to these odds to 1.
const MAX_POOL_ODDS: u32 = 20;
const MAX_STRENGTH_ODDS: u32 = 1000;
const LIKELY_UPSET: f64 = 0.01;

/// What is known of a candidate.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Figures {
    /// Each piece's chance of a result, against an enemy that has every piece.
    pub results: Vec<(Term, f64)>,
    /// The range of a contest's die.
    pub spread: Option<Spread>,
    /// What comes of even forces, or of those that are set where there is no ratio.
    pub outcomes: Vec<Outcome>,
    /// The attacker's chance at each of [`RATIOS`], where the game allows such forces.
    pub wins: [Option<f64>; RATIOS.len()],
    /// How often the winner takes more hits than it deals, at each of [`RATIOS`].
    pub bloody_noses: [Option<f64>; RATIOS.len()],
    /// The attacker's chance of dealing any hit, at each of [`RATIOS`].
    pub hits: [Option<f64>; RATIOS.len()],
    /// The longest odds at which an upset can happen at all.
    pub upset: Option<Upset>,
    /// The longest at which it happens once in a hundred, unless that is the same.
    pub likely_upset: Option<Upset>,
    /// Why it has no line in the chart of wins, or only part of one.
    pub gap: Option<Gap>,
}

/// One figure of a battle's odds.
#[derive(Clone, Debug, PartialEq)]
pub enum Outcome {
    /// The chance of a result on the attacker's chart.
    Result(Term, f64),
    /// The chance that a lone side succeeds.
    Success(f64),
    /// The mean of one of the attacker's tallies.
    MeanTally(Term, f64),
    /// The mean of the pieces that a side loses in a battle of rounds.
    MeanLosses(Side, f64),
}

/// Why figures are missing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gap {
    /// There is no enemy to be in a ratio to.
    OneSided,
    /// This side has nothing that it can have more or less of.
    NoForce(Side),
    /// The game allows none of the ratios with these forces.
    NotAllowed,
    /// Nobody wins in this game.
    NoWinner,
    /// Some of the odds would take too long.
    TooCostly,
}

/// The range of a numeric die.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spread {
    /// Its lowest face.
    pub lowest: u32,
    /// Its highest face.
    pub highest: u32,
    /// The one divided by the other, to two decimal places.
    pub factor: Amount,
}

/// The longest whole odds to 1 at which the smaller side, attacking or defending, can still win.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Upset {
    /// It cannot win from 1 : 2 on.
    Never,
    /// It can win at these odds, and at no longer ones.
    UpTo {
        /// The odds to 1.
        odds: u32,
        /// Its chance there.
        chance: f64,
    },
    /// It can win at these odds, and no longer ones were tried.
    AtLeast {
        /// The odds to 1.
        odds: u32,
        /// Its chance there.
        chance: f64,
    },
}

impl Candidate {
    /// Fails only if the odds of even forces are too costly.
    pub fn figures(&self) -> Sliced<Result<Figures, Error>> {
        let candidate = self.clone();
        Sliced::new(async move { candidate.solve_figures().await })
    }

    pub(super) async fn solve_figures(&self) -> Result<Figures, Error> {
        let mut figures = self.solve_facts().await?;
        if let Some(battle) = self.sample() {
            figures.outcomes = self.outcomes(&solve_odds(&battle).await?);
        }
        let mut is_allowed = false;
        for (index, ratio) in RATIOS.into_iter().enumerate() {
            if let Some(battle) = self.battle(ratio) {
                is_allowed = true;
                if figures.solve_point(index, &battle).await.is_err() {
                    figures.gap = Some(Gap::TooCostly);
                }
            }
        }
        let lacks_force = |side: &Side| self.subjects(*side).is_empty();
        if self.game.sheet().sides.len() == 1 {
            figures.gap = Some(Gap::OneSided);
        } else if let Some(side) = Side::BOTH.into_iter().find(lacks_force) {
            figures.gap = Some(Gap::NoForce(side));
        } else if !is_allowed {
            figures.gap = Some(Gap::NotAllowed);
        } else if figures.wins.iter().all(Option::is_none) {
            figures.gap.get_or_insert(Gap::NoWinner);
        }
        Ok(figures)
    }

    /// The figures that the editor shows, which has the odds of the opening battle already.
    pub(super) async fn solve_facts(&self) -> Result<Figures, Error> {
        let mut figures = Figures {
            results: self.results().await,
            spread: self.spread(),
            ..Figures::default()
        };
        let even = self.odds(ratio(1, 1)).await?;
        if even.is_some_and(|odds| odds.verdicts.is_empty()) {
            return Ok(figures);
        }
        if self.solve_upsets(&mut figures).await.is_err() {
            figures.gap = Some(Gap::TooCostly);
        }
        Ok(figures)
    }

    async fn solve_upsets(&self, figures: &mut Figures) -> Result<(), Error> {
        figures.upset = self.upset(f64::MIN_POSITIVE).await?;
        let likely = self.upset(LIKELY_UPSET).await?;
        figures.likely_upset = likely.filter(|likely| Some(*likely) != figures.upset);
        Ok(())
    }

    async fn results(&self) -> Vec<(Term, f64)> {
        let mut results = Vec::new();
        for piece in &self.game.sheet().pieces {
            next_slice().await;
            let side = piece.side.unwrap_or(Side::Attacker);
            let trial = self.trial_of(&piece.term, side);
            let chances = trial.map_or(Vec::new(), |battle| battle.chances_of_a_result(side));
            // A die that is summed, or compared with another, has no face that misses.
            let is_numbered = piece.die.faces().iter().all(|face| face.number.is_some());
            results.extend(chances.into_iter().filter(|(term, chance)| {
                *term == piece.term && (!is_numbered || (0.0 < *chance && *chance < 1.0))
            }));
        }
        results
    }

    fn outcomes(&self, odds: &Odds) -> Vec<Outcome> {
        let sheet = self.game.sheet();
        if sheet.has_rounds {
            let losses = Side::BOTH.into_iter().filter_map(|side| {
                Some(Outcome::MeanLosses(
                    side,
                    odds.hits[side.enemy()].as_ref()?.mean(),
                ))
            });
            return losses.collect();
        }
        if sheet.chart.is_some() {
            let results = odds.results.attacker.iter().cloned();
            return results
                .map(|(result, chance)| Outcome::Result(result, chance))
                .collect();
        }
        let has_verdict = !odds.verdicts.is_empty();
        if has_verdict && self.has_ratios() {
            return Vec::new();
        }
        let success = has_verdict.then_some(Outcome::Success(odds.wins.attacker));
        let tallies = odds.tallies.attacker.iter();
        let means = tallies.map(|(tally, odds)| Outcome::MeanTally(tally.clone(), odds.mean()));
        success.into_iter().chain(means).collect()
    }

    fn spread(&self) -> Option<Spread> {
        let faces = self.die().filter(|_| self.is_contest())?.faces();
        let numbers = faces.iter().filter_map(|face| face.number);
        let lowest = numbers.clone().min()?;
        let highest = numbers.max()?;
        let hundredths = (f64::from(highest * 100) / f64::from(lowest)).round() as i64;
        Some(Spread {
            lowest,
            highest,
            factor: Amount::from_thousandths(hundredths * 10),
        })
    }

    async fn odds(&self, ratio: Ratio) -> Result<Option<Odds>, Error> {
        match self.battle(ratio) {
            Some(battle) => solve_odds(&battle).await.map(Some),
            None => Ok(None),
        }
    }

    /// The better of the smaller side's chances at these odds to 1, attacking and defending. A chart may
    /// forbid the attack, and then only the defence counts.
    async fn upset_chance(&self, odds: u32) -> Result<Option<f64>, Error> {
        let attacking = self.odds(ratio(1, odds)).await?;
        let defending = self.odds(ratio(odds, 1)).await?;
        let chances = [
            attacking.map(|odds| odds.wins.attacker),
            defending.map(|odds| odds.wins.defender),
        ];
        Ok(chances.into_iter().flatten().reduce(f64::max))
    }

    /// The chance only falls as the odds lengthen, so a binary search finds where it drops below `min_chance`.
    async fn upset(&self, min_chance: f64) -> Result<Option<Upset>, Error> {
        let max_odds = if self.is_by_ratio() {
            MAX_STRENGTH_ODDS
        } else {
            MAX_POOL_ODDS
        };
        let mut odds = 1;
        let mut too_long = max_odds + 1;
        while too_long - odds > 1 {
            let middle = odds.midpoint(too_long);
            if self
                .upset_chance(middle)
                .await?
                .is_some_and(|chance| chance >= min_chance)
            {
                odds = middle;
            } else {
                too_long = middle;
            }
        }
        let Some(chance) = self.upset_chance(odds).await? else {
            return Ok(None);
        };
        let mut longer = [ratio(1, odds + 1), ratio(odds + 1, 1)].into_iter();
        let longer_was_tried = odds < max_odds && longer.any(|ratio| self.battle(ratio).is_some());
        Ok(Some(match (longer_was_tried, odds) {
            (false, _) => Upset::AtLeast { odds, chance },
            (true, 1) => Upset::Never,
            (true, _) => Upset::UpTo { odds, chance },
        }))
    }
}

impl Figures {
    /// Fills in the charts' points for the ratio at `index`.
    async fn solve_point(&mut self, index: usize, battle: &Battle) -> Result<(), Error> {
        let odds = solve_odds(battle).await?;
        if !battle.muster().game().sheet().has_rounds {
            let hits = odds.hits.attacker.as_ref();
            self.hits[index] = hits.filter(|hits| hits.mean() > 0.0).map(chance_of_any);
        }
        if !odds.verdicts.is_empty() {
            self.wins[index] = Some(odds.wins.attacker);
            self.bloody_noses[index] = solve_bloody_nose(battle).await?;
        }
        Ok(())
    }
}

fn chance_of_any(hits: &Distribution) -> f64 {
    let some = hits.iter().filter(|(count, _)| *count > 0);
    some.map(|(_, chance)| chance).sum()
}
