//! Each player's results and faces, beside what fair dice would give.

use splatter_core::{Die, PerSide, Record, Side};

use crate::statistics::{chance_of_straying, chi_square_tail};

/// The chi-square test is sound once every face is expected this often.
const FEWEST_EXPECTED: f64 = 5.0;

/// Whose luck it is.
#[derive(Clone, Debug, PartialEq)]
pub enum Who {
    /// A player, by name.
    Named(String),
    /// Whoever took this side, in battles that have no players.
    Unnamed(Side),
}

/// Luck over any number of battles.
#[derive(Clone, Debug, Default)]
pub struct Luck {
    /// In the order in which they were met.
    pub players: Vec<Player>,
}

/// One player's luck.
#[derive(Clone, Debug)]
pub struct Player {
    /// Who it is.
    pub who: Who,
    /// Their results as the attacker and as the defender.
    pub results: PerSide<Results>,
    /// What they threw with each kind of die.
    pub dice: Vec<FaceCounts>,
    /// Their chance in each battle that counts towards `results`.
    chances: Vec<f64>,
}

/// What happened in some battles, and what their exact odds expected.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Results {
    /// How many battles.
    pub battles: u32,
    /// How many were won.
    pub wins: u32,
    /// The sum of the chances of winning.
    pub expected_wins: f64,
    /// The hits dealt, in games that have hits.
    pub hits: u32,
    /// The sum of the mean hits.
    pub expected_hits: f64,
}

/// Every throw of one kind of die, those that were rerolled included.
#[derive(Clone, Debug)]
pub struct FaceCounts {
    /// The die.
    pub die: Die,
    /// How often each of its faces came up.
    pub counts: Vec<u32>,
}

impl Luck {
    /// Counts a battle in. One that is unfinished, a side roll, or without exact odds of winning adds only
    /// its faces.
    pub fn add(&mut self, record: &Record, who: &dyn Fn(Side) -> Who) {
        let report = record.report();
        let is_a_battle =
            report.question.is_none() && report.battle.muster().game().part_of().is_none();
        let odds = is_a_battle
            .then(|| report.battle.odds().ok())
            .flatten()
            .filter(|odds| !odds.verdicts.is_empty());
        for side in &report.sides {
            let player = self.player(who(side.side));
            for group in &side.groups {
                let faces = group
                    .rolls
                    .iter()
                    .flat_map(|roll| roll.earlier.iter().chain([&roll.face]));
                faces.for_each(|face| player.counts(&group.die)[*face] += 1);
            }
            let Some(odds) = &odds else { continue };
            let (results, chance) = (
                &mut player.results[side.side],
                odds.wins.of(Some(side.side)),
            );
            results.battles += 1;
            results.wins += u32::from(report.winner == Some(side.side));
            results.expected_wins += chance;
            if let Some((hits, spread)) = side.hits.zip(odds.hits[side.side].as_ref()) {
                results.hits += hits;
                results.expected_hits += spread.mean();
            }
            player.chances.push(chance);
        }
    }

    fn player(&mut self, who: Who) -> &mut Player {
        let index = self
            .players
            .iter()
            .position(|player| player.who == who)
            .unwrap_or(self.players.len());
        if index == self.players.len() {
            self.players.push(Player {
                who,
                results: PerSide::default(),
                dice: Vec::new(),
                chances: Vec::new(),
            });
        }
        &mut self.players[index]
    }
}

impl Player {
    fn counts(&mut self, die: &Die) -> &mut [u32] {
        let index = self
            .dice
            .iter()
            .position(|known| known.die == *die)
            .unwrap_or(self.dice.len());
        if index == self.dice.len() {
            self.dice.push(FaceCounts {
                die: die.clone(),
                counts: vec![0; die.faces().len()],
            });
        }
        &mut self.dice[index].counts
    }

    /// The results of attacking and defending together.
    pub fn total(&self) -> Results {
        let PerSide {
            attacker: one,
            defender: other,
        } = self.results;
        Results {
            battles: one.battles + other.battles,
            wins: one.wins + other.wins,
            expected_wins: one.expected_wins + other.expected_wins,
            hits: one.hits + other.hits,
            expected_hits: one.expected_hits + other.expected_hits,
        }
    }

    /// The exact chance that fair dice put the number of wins this far from what was expected, or further.
    pub fn rarity(&self) -> f64 {
        chance_of_straying(&self.chances, self.total().wins)
    }
}

impl FaceCounts {
    /// How many throws there were.
    pub fn throws(&self) -> u32 {
        self.counts.iter().sum()
    }

    /// How often a fair die would show the face at `index`, on average.
    pub fn expected(&self, index: usize) -> f64 {
        f64::from(self.throws()) * f64::from(self.die.faces()[index].copies)
            / f64::from(self.die.sides())
    }

    /// The chance that a fair die's counts are this uneven, by the chi-square test. None with too few throws.
    pub fn rarity(&self) -> Option<f64> {
        let mut statistic = 0.0;
        for (index, count) in self.counts.iter().enumerate() {
            let expected =
                Some(self.expected(index)).filter(|expected| *expected >= FEWEST_EXPECTED)?;
            statistic += (f64::from(*count) - expected).powi(2) / expected;
        }
        Some(if self.counts.len() > 1 {
            chi_square_tail(statistic, self.counts.len() as u32 - 1)
        } else {
            1.0
        })
    }
}
