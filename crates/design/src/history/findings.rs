//! What a backtest shows of the set as a whole.

use splatter_core::Side;

use super::backtest::{Backtest, EPSILON};
use super::number::{is_blank, read_number, write_number};
use super::role::Role;

/// A count this many standard deviations from what was expected comes by luck about one time in twenty.
const SURPRISE_THRESHOLD: f64 = 2.0;
/// Where each [`Band`] begins, in percent.
const BANDS: [u32; 4] = [50, 65, 80, 95];
/// A column with more different texts than this is prose.
const MAX_CATEGORIES: usize = 12;
const MIN_BATTLES: usize = 3;
const MAX_SUSPECTS: usize = 3;

/// How often something happened, beside how often the game expects it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Band {
    /// The battles.
    pub battles: usize,
    /// In how many it happened.
    pub actual: usize,
    /// The sum of its chances.
    pub expected: f64,
    variance: f64,
}

impl Band {
    fn of(events: impl Iterator<Item = (f64, bool)>) -> Band {
        let mut band = Band::default();
        for (chance, happened) in events {
            band.battles += 1;
            band.actual += usize::from(happened);
            band.expected += chance;
            band.variance += chance * (1.0 - chance);
        }
        band
    }

    /// How far the count is above what was expected, in standard deviations. It has a continuity correction of 0.5.
    fn surprise(&self) -> f64 {
        let excess = self.actual as f64 - self.expected;
        (excess.abs() - 0.5).max(0.0).copysign(excess) / self.variance.sqrt().max(0.1)
    }
}

/// Whether the game's favourites win as often as it says.
#[derive(Clone, Debug, PartialEq)]
pub struct Calibration {
    /// The favourite's wins, by the lowest and highest of its chance in percent. Empty bands are left out.
    pub bands: Vec<(u32, u32, Band)>,
    /// The same for all the battles.
    pub all: Band,
    /// What that comes to.
    pub confidence: Confidence,
}

/// How sure a game is of its favourites, beside how sure it should be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Confidence {
    /// They won less often than luck explains.
    TooSure,
    /// They won about as often as it says.
    Fair,
    /// They won more often than luck explains.
    TooUnsure,
}

/// How often the winner lost more men than the loser.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BloodyNoses {
    /// The battles in which both sides' losses are known.
    pub battles: usize,
    /// In how many it did.
    pub actual: usize,
    /// In how many the game expects it, if it has hits.
    pub expected: Option<f64>,
}

/// Battles that share something which the game knows nothing of, and that one side won unexpectedly often.
#[derive(Clone, Debug, PartialEq)]
pub struct Suspect {
    /// The column's heading.
    pub heading: String,
    /// What those battles have in it, such as `works` or `≥ 1758`.
    pub value: String,
    /// The side.
    pub side: Side,
    /// Its wins.
    pub wins: Band,
}

impl Backtest {
    /// Whether chances come true as often as they say.
    pub fn calibration(&self) -> Calibration {
        let favorites = || {
            // An even battle has no favourite.
            let uneven = self
                .battles()
                .filter(|(_, it)| (it.attacker_chance - it.defender_chance).abs() > EPSILON);
            uneven.map(|(engagement, forecast)| {
                let (attacker, defender) = (forecast.attacker_chance, forecast.defender_chance);
                let favorite = if attacker > defender {
                    Side::Attacker
                } else {
                    Side::Defender
                };
                // No drawn battle is tested, so these are the chances given that somebody won.
                let chance = attacker.max(defender) / (attacker + defender);
                (chance, engagement.winner == favorite)
            })
        };
        let band_of = |chance: f64| {
            BANDS
                .iter()
                .rposition(|from| chance * 100.0 >= f64::from(*from))
        };
        let bands = BANDS.iter().enumerate().map(|(index, from)| {
            let band =
                Band::of(favorites().filter(|(chance, _)| band_of(*chance).unwrap_or(0) == index));
            (*from, BANDS.get(index + 1).copied().unwrap_or(100), band)
        });
        let all = Band::of(favorites());
        Calibration {
            bands: bands.filter(|(.., band)| band.battles > 0).collect(),
            confidence: match all.surprise() {
                surprise if surprise < -SURPRISE_THRESHOLD => Confidence::TooSure,
                surprise if surprise > SURPRISE_THRESHOLD => Confidence::TooUnsure,
                _ => Confidence::Fair,
            },
            all,
        }
    }

    /// None if no battle has both sides' losses.
    pub fn bloody_noses(&self) -> Option<BloodyNoses> {
        let known = self.battles().filter_map(|(engagement, forecast)| {
            let (losses, winner) = (engagement.losses, engagement.winner);
            Some((
                losses[winner]? > losses[winner.enemy()]?,
                forecast.bloody_nose,
            ))
        });
        let known: Vec<_> = known.collect();
        (!known.is_empty()).then(|| BloodyNoses {
            battles: known.len(),
            actual: known.iter().filter(|(lost_more, _)| *lost_more).count(),
            expected: known.iter().map(|(_, chance)| *chance).sum(),
        })
    }

    /// The values in unused columns that go with unexpected wins, the most surprising first.
    pub fn suspects(&self) -> Vec<Suspect> {
        let mut suspects = Vec::new();
        for (column, role) in self.lineup.roles.iter().enumerate() {
            if !matches!(role, Role::Unused | Role::Army(_)) {
                continue;
            }
            let categories = self.categories(column);
            let mut values: Vec<&String> = categories.iter().flatten().collect();
            values.sort();
            values.dedup();
            for (value, side) in values
                .into_iter()
                .flat_map(|value| Side::BOTH.map(|side| (value, side)))
            {
                let those = self
                    .battles()
                    .filter(|(it, _)| categories[it.row].as_ref() == Some(value));
                let wins = Band::of(those.map(|(engagement, forecast)| match side {
                    Side::Attacker => (forecast.attacker_chance, engagement.winner == side),
                    Side::Defender => (forecast.defender_chance, engagement.winner == side),
                }));
                let is_subset = (MIN_BATTLES..self.forecasts.len()).contains(&wins.battles);
                if is_subset && wins.surprise() > SURPRISE_THRESHOLD {
                    let heading = self.set.columns[column].heading.clone();
                    suspects.push(Suspect {
                        heading,
                        value: value.clone(),
                        side,
                        wins,
                    });
                }
            }
        }
        suspects.sort_by(|one, other| other.wins.surprise().total_cmp(&one.wins.surprise()));
        // The attacker's army and the defender's pick out the same battles.
        suspects.dedup_by_key(|suspect| (suspect.side, suspect.wins));
        suspects.truncate(MAX_SUSPECTS);
        suspects
    }

    /// Each row's category: its text, or in a column of many numbers, which half it is in.
    fn categories(&self, column: usize) -> Vec<Option<String>> {
        let set = &self.set;
        let cells = set.cells(column);
        if set.has_numbers(column) && set.distinct(column, MIN_BATTLES).is_none() {
            let mut numbers: Vec<f64> = set.cells(column).filter_map(read_number).collect();
            numbers.sort_by(f64::total_cmp);
            let median = numbers[numbers.len() / 2];
            let half = |number: f64| {
                format!(
                    "{} {}",
                    if number > median { ">" } else { "≤" },
                    write_number(median)
                )
            };
            return cells.map(|cell| read_number(cell).map(half)).collect();
        }
        let is_prose = set.distinct(column, MAX_CATEGORIES).is_none();
        cells
            .map(|cell| (!is_prose && !is_blank(cell)).then(|| cell.to_lowercase()))
            .collect()
    }
}
