//! Each player's results and faces, beside what fair dice would give.

use std::collections::BTreeMap;

use splatter_core::{Battle, Die, Face, Game, PerSide, Record, Side, Term};

use crate::battle::{SavedBattle, Seat};
use crate::game::write_muster;
use crate::statistics::{chance_of_straying, chi_square_tail};
use crate::value::fingerprint;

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
    /// Each version of each game so far.
    games: Vec<Game>,
    /// What the odds expect of each muster so far, by its game's index and its fingerprint.
    expectations: BTreeMap<(usize, u128), Expectation>,
}

/// What luck needs of a muster's odds. It is empty if they are too costly.
#[derive(Clone, Copy, Debug, Default)]
struct Expectation {
    /// None in a game that has no winner.
    wins: Option<PerSide<f64>>,
    hits: PerSide<Option<f64>>,
}

impl Expectation {
    fn of(battle: &Battle) -> Expectation {
        let Ok(odds) = battle.odds() else {
            return Expectation::default();
        };
        let wins = PerSide::from_fn(|side| odds.wins.of(Some(side)));
        Expectation {
            wins: (!odds.verdicts.is_empty()).then_some(wins),
            hits: PerSide::from_fn(|side| odds.hits[side].as_ref().map(|hits| hits.mean())),
        }
    }
}

/// One player's luck.
#[derive(Clone, Debug)]
pub struct Player {
    /// Who it is.
    pub who: Who,
    /// Their seat, if their opponent has the same name.
    pub seat: Option<Seat>,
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
    /// How many battles, in games that have a winner.
    pub battles: u32,
    /// How many were won.
    pub wins: u32,
    /// The sum of the chances of winning.
    pub expected_wins: f64,
    /// The hits dealt, in games that have hits, whether or not they have a winner.
    pub hits: u32,
    /// The sum of the mean hits.
    pub expected_hits: f64,
}

/// Every throw of one kind of die, those that were rerolled included.
#[derive(Clone, Debug)]
pub struct FaceCounts {
    /// The die.
    pub die: Die,
    /// The games that it was thrown in. Games share a die that has the same id and faces in each.
    pub games: Vec<Game>,
    /// How often each of its faces came up.
    pub counts: Vec<u32>,
}

impl Luck {
    /// Counts a battle in. One that is unfinished, a side roll, or without exact odds adds only its faces.
    pub fn add(&mut self, record: &Record, who: &dyn Fn(Side) -> Who) {
        self.add_record(record, Seat::Near, who);
    }

    /// Like [`Luck::add`], but it tells two players of the same name apart by their seats.
    pub fn add_saved(&mut self, battle: &SavedBattle, who: &dyn Fn(Side) -> Who) {
        self.add_record(&battle.record, battle.attacker, who);
    }

    fn add_record(&mut self, record: &Record, attacker: Seat, who: &dyn Fn(Side) -> Who) {
        let report = record.report();
        let game = report.battle.muster().game();
        let expected = if report.question.is_none() && game.part_of().is_none() {
            self.expectation(&report.battle)
        } else {
            Expectation::default()
        };
        let are_namesakes = who(Side::Attacker) == who(Side::Defender);
        for side in &report.sides {
            let seat = are_namesakes.then(|| attacker.of(side.side));
            let player = self.player(who(side.side), seat);
            for group in side.groups.iter().filter(|group| !group.rolls.is_empty()) {
                let counts = player.counts(&group.die, game.part_of().unwrap_or(game));
                for roll in &group.rolls {
                    for face in roll.earlier.iter().chain([&roll.face]) {
                        counts[*face] += 1;
                    }
                }
            }
            let results = &mut player.results[side.side];
            if let Some((hits, mean)) = side.hits.zip(expected.hits[side.side]) {
                results.hits += hits;
                results.expected_hits += mean;
            }
            if let Some(wins) = expected.wins {
                results.battles += 1;
                results.wins += u32::from(report.winner == Some(side.side));
                results.expected_wins += wins[side.side];
                player.chances.push(wins[side.side]);
            }
        }
    }

    fn expectation(&mut self, battle: &Battle) -> Expectation {
        let muster = battle.muster();
        let key = (
            self.game_index(muster.game()),
            fingerprint(&write_muster(muster)),
        );
        *self
            .expectations
            .entry(key)
            .or_insert_with(|| Expectation::of(battle))
    }

    /// Comparing games is quick, where hashing a file with images for each battle is not.
    fn game_index(&mut self, game: &Game) -> usize {
        let known = self.games.iter().rposition(|known| known == game);
        known.unwrap_or_else(|| {
            self.games.push(game.clone());
            self.games.len() - 1
        })
    }

    fn player(&mut self, who: Who, seat: Option<Seat>) -> &mut Player {
        let index = self
            .players
            .iter()
            .position(|player| player.who == who && player.seat == seat)
            .unwrap_or(self.players.len());
        if index == self.players.len() {
            self.players.push(Player {
                who,
                seat,
                results: PerSide::default(),
                dice: Vec::new(),
                chances: Vec::new(),
            });
        }
        &mut self.players[index]
    }
}

/// Whether two dice fall the same, whatever they are called and however they are drawn.
fn is_same_die(one: &Die, other: &Die) -> bool {
    let is_same_face = |(one, other): (&Face, &Face)| {
        one.term.id() == other.term.id()
            && one.copies == other.copies
            && one
                .symbols
                .iter()
                .map(Term::id)
                .eq(other.symbols.iter().map(Term::id))
    };
    one.term().id() == other.term().id()
        && one.faces().len() == other.faces().len()
        && one.faces().iter().zip(other.faces()).all(is_same_face)
}

impl Player {
    fn counts(&mut self, die: &Die, game: &Game) -> &mut [u32] {
        let index = self
            .dice
            .iter()
            .position(|known| is_same_die(&known.die, die))
            .unwrap_or(self.dice.len());
        if index == self.dice.len() {
            self.dice.push(FaceCounts {
                die: die.clone(),
                games: Vec::new(),
                counts: vec![0; die.faces().len()],
            });
        }
        let FaceCounts { games, counts, .. } = &mut self.dice[index];
        let is_known =
            |known: &Game| known.id() == game.id() && known.is_built_in() == game.is_built_in();
        if !games.iter().any(is_known) {
            games.push(game.clone());
        }
        counts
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
