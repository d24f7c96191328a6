//! Exact odds, and the tools that the mechanisms use to work them out.

pub(crate) mod advice;
pub(crate) mod budget;
pub(crate) mod details;
pub(crate) mod distribution;
pub(crate) mod moment;
pub(crate) mod solver;

use crate::amount::Amount;
use crate::odds::distribution::Distribution;
use crate::prelude::*;
use crate::side::winner_id;

/// The chance of each verdict. The three add up to 1.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Wins {
    /// The attacker wins.
    pub attacker: f64,
    /// The defender wins.
    pub defender: f64,
    /// Neither does.
    pub none: f64,
}

impl Wins {
    /// The chance of this winner.
    pub fn of(&self, winner: Option<Side>) -> f64 {
        winner.map_or(self.none, |side| {
            PerSide {
                attacker: self.attacker,
                defender: self.defender,
            }[side]
        })
    }

    pub(crate) fn add(&mut self, winner: Option<Side>, chance: f64) {
        let sum = match winner {
            Some(Side::Attacker) => &mut self.attacker,
            Some(Side::Defender) => &mut self.defender,
            None => &mut self.none,
        };
        *sum = (*sum + chance).min(1.0);
    }
}

impl From<Wins> for Value {
    fn from(wins: Wins) -> Value {
        object! { "attacker" => wins.attacker, "defender" => wins.defender, "none" => wins.none }
    }
}

/// One pair of throws in a strength contest.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Outcome {
    /// Each side's face.
    pub throws: PerSide<Term>,
    /// The attacker's score minus the defender's.
    pub margin: Amount,
    /// Who wins with these throws.
    pub winner: Option<Side>,
    /// The chance of this pair.
    pub chance: f64,
}

/// A battle's exact odds.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Odds {
    /// Who wins.
    pub wins: Wins,
    /// The label of each verdict in this game, from the attacker's best to its worst.
    pub verdicts: Vec<(Option<Side>, Phrase)>,
    /// The attacker's score minus the defender's, where scores are whole numbers.
    pub margin: Option<Distribution>,
    /// The hits that each side deals, where the game has hits.
    pub hits: PerSide<Option<Distribution>>,
    /// The distribution of each tally, for each side.
    pub tallies: PerSide<Vec<(Term, Distribution)>>,
    /// The chance of each of a chart's results, for each side that rolls on it.
    pub results: PerSide<Vec<(Term, f64)>>,
    /// The chance that each side is routed, where the game has routs.
    pub routed: Option<PerSide<f64>>,
    /// In a strength contest, every pair of faces, ordered by the attacker's and then the defender's.
    pub outcomes: Vec<Outcome>,
    /// The strategy that these odds assume, where players have choices.
    pub assumes: Option<Phrase>,
}

impl Odds {
    /// The verdicts of a battle that one side must win.
    pub(crate) fn side_verdicts() -> Vec<(Option<Side>, Phrase)> {
        Side::BOTH
            .map(|side| (Some(side), Phrase::new("side").with("side", side)))
            .into()
    }

    /// The odds as the JavaScript API gives them.
    pub fn to_value(&self) -> Value {
        let per_side =
            |make: &dyn Fn(Side) -> Value| Value::from(PerSide::from_fn(make)).unless_empty();
        let tallies = |side| {
            Value::object(
                self.tallies[side]
                    .iter()
                    .map(|(tally, odds)| (tally.id(), odds)),
            )
        };
        let outcomes = self.outcomes.iter().map(|outcome| {
            object! {
                "attacker" => &outcome.throws.attacker,
                "defender" => &outcome.throws.defender,
                "margin" => outcome.margin,
                "winner" => winner_id(outcome.winner),
                "p" => outcome.chance,
            }
        });
        let results = |side| {
            let results: &[(Term, f64)] = &self.results[side];
            Value::object(
                results
                    .iter()
                    .map(|(result, chance)| (result.id(), *chance)),
            )
        };
        object! {
            "wins" => self.wins,
            "meanHits" => per_side(&|side| self.hits[side].as_ref().map(Distribution::mean).into()),
            "routed" => self.routed,
            "margin" => self.margin.as_ref(),
            "hits" => per_side(&|side| self.hits[side].as_ref().into()),
            "tallies" => per_side(&|side| tallies(side).unless_empty()),
            "results" => results(Side::Attacker).unless_empty(),
            "defenderResults" => results(Side::Defender).unless_empty(),
            "outcomes" => Value::list(outcomes).unless_empty(),
            "assumes" => self.assumes.as_ref(),
        }
    }
}
