//! Each player's results and faces, beside what fair dice would give.

mod expectation;
mod faces;

use splatter_core::{Answer, Battle, Game, PerSide, Record, Report, Side, SideReport, Term, Value};

use self::expectation::{Expectation, Expectations};
pub use self::faces::FaceCounts;
use self::faces::count_throws;
use crate::battle::{SavedBattle, Seat};
use crate::statistics::chance_of_straying;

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
    expectations: Expectations,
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
    /// What they dealt in each game that has hits or a chart. One game's hits are not another's.
    pub games: Vec<GameLuck>,
    /// What they threw with each kind of die.
    pub dice: Vec<FaceCounts>,
    /// Their chance in each battle that counts towards `results`.
    chances: Vec<f64>,
}

/// Who won some battles, and what their exact odds expected.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Results {
    /// How many battles, in games that have a winner.
    pub battles: u32,
    /// How many of them ended in a retreat.
    pub retreats: u32,
    /// How many were won. A retreat is a choice and not a throw, so it counts as the chance of winning that
    /// was left. Leaving it out would make a player who retreats from bad dice look lucky.
    pub wins: f64,
    /// The sum of the chances of winning.
    pub expected_wins: f64,
}

/// What a player's dice did in every version of one game.
#[derive(Clone, Debug)]
pub struct GameLuck {
    /// The game.
    pub game: Game,
    /// The hits dealt. None are expected in a game without hits.
    pub hits: Count,
    /// How often each result of its chart came up.
    pub results: Vec<(Term, Count)>,
}

/// How many there were of something, and how many the odds expected.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Count {
    /// What happened.
    pub actual: u32,
    /// The mean.
    pub expected: f64,
}

/// A battle that the odds can judge.
struct Judged {
    battle: Battle,
    /// After a retreat, the battle that was left unfought.
    unfought: Option<Battle>,
}

impl Judged {
    /// None for an unfinished battle, a side roll, and a retreat whose cost cannot be told.
    fn of(report: &Report) -> Option<Judged> {
        let game = report.battle.muster().game();
        if report.question.is_some() || game.part_of().is_some() {
            return None;
        }
        let is_retreat =
            |answer: &Answer| Value::from(answer).get("choice") == Some(&"retreat".into());
        let mut unfought = None;
        if game.sheet().has_rounds && report.answers.iter().any(is_retreat) {
            // The survivors' odds would have all of the rounds again.
            if game.file().get("rounds")?.get("limit").is_some() {
                return None;
            }
            unfought = Some(report.survivors.as_ref()?.check().ok()?);
        }
        let battle = report.battle.clone();
        Some(Judged { battle, unfought })
    }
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

    /// Works out the odds that adding a battle needs, with a `pause` between slices. Adding it is then quick.
    pub async fn prepare(&mut self, record: &Record, pause: &mut impl AsyncFnMut()) {
        if let Some(Judged { battle, unfought }) = Judged::of(record.report()) {
            for battle in [battle].into_iter().chain(unfought) {
                self.expectations.prepare(&battle, pause).await;
            }
        }
    }

    fn add_record(&mut self, record: &Record, attacker: Seat, who: &dyn Fn(Side) -> Who) {
        let report = record.report();
        let game = report.battle.muster().game();
        let odds = Judged::of(report).map(|Judged { battle, unfought }| {
            let left = unfought.map(|battle| self.expectations.of(&battle));
            (self.expectations.of(&battle), left)
        });
        let are_namesakes = who(Side::Attacker) == who(Side::Defender);
        for side in &report.sides {
            let seat = are_namesakes.then(|| attacker.of(side.side));
            let player = self.player(&who(side.side), seat);
            for group in side.groups.iter().filter(|group| !group.rolls.is_empty()) {
                count_throws(&mut player.dice, group, game.part_of().unwrap_or(game));
            }
            if let Some((expected, left)) = &odds {
                player.add_win(side.side, report.winner, expected, left.as_ref());
                player.add_hits(game, side, expected, left.as_ref());
                player.add_result(game, side, expected);
            }
        }
    }

    fn player(&mut self, who: &Who, seat: Option<Seat>) -> &mut Player {
        let new = || Player {
            who: who.clone(),
            seat,
            results: PerSide::default(),
            games: Vec::new(),
            dice: Vec::new(),
            chances: Vec::new(),
        };
        find_or_push(
            &mut self.players,
            |known| known.who == *who && known.seat == seat,
            new,
        )
    }
}

impl Player {
    /// `left` is what was expected of the fighting that a retreat cut short.
    fn add_win(
        &mut self,
        side: Side,
        winner: Option<Side>,
        expected: &Expectation,
        left: Option<&Expectation>,
    ) {
        let won = match left {
            Some(left) => left.wins.map(|wins| wins[side]),
            None => Some(f64::from(winner == Some(side))),
        };
        if let Some((won, chances)) = won.zip(expected.wins) {
            let results = &mut self.results[side];
            results.battles += 1;
            results.retreats += u32::from(left.is_some());
            results.wins += won;
            results.expected_wins += chances[side];
            self.chances.push(chances[side]);
        }
    }

    fn add_hits(
        &mut self,
        game: &Game,
        side: &SideReport,
        expected: &Expectation,
        left: Option<&Expectation>,
    ) {
        let unfought = left.map_or(Some(0.0), |left| left.hits[side.side]);
        if let (Some(hits), Some(mean), Some(unfought)) =
            (side.hits, expected.hits[side.side], unfought)
            && mean > 0.0
        {
            let count = &mut self.game(game).hits;
            count.actual += hits;
            count.expected += mean - unfought;
        }
    }

    fn add_result(&mut self, game: &Game, side: &SideReport, expected: &Expectation) {
        let Some(cell) = &side.cell else { return };
        for (result, chance) in &expected.results[side.side] {
            let results = &mut self.game(game).results;
            let new = || (result.clone(), Count::default());
            let (_, count) = find_or_push(results, |(known, _)| known.id() == result.id(), new);
            count.actual += u32::from(cell.result.id() == result.id());
            count.expected += chance;
        }
    }

    fn game(&mut self, game: &Game) -> &mut GameLuck {
        let new = || GameLuck {
            game: game.clone(),
            hits: Count::default(),
            results: Vec::new(),
        };
        find_or_push(
            &mut self.games,
            |known| is_same_game(&known.game, game),
            new,
        )
    }

    /// The results of attacking and defending together.
    pub fn total(&self) -> Results {
        let PerSide {
            attacker: one,
            defender: other,
        } = self.results;
        Results {
            battles: one.battles + other.battles,
            retreats: one.retreats + other.retreats,
            wins: one.wins + other.wins,
            expected_wins: one.expected_wins + other.expected_wins,
        }
    }

    /// The chance that fair dice put the number of wins this far from what was expected, or further. It is
    /// exact unless there were retreats.
    pub fn rarity(&self) -> f64 {
        chance_of_straying(&self.chances, self.total().wins)
    }
}

/// Whether these are versions of one game.
fn is_same_game(one: &Game, other: &Game) -> bool {
    one.id() == other.id() && one.is_built_in() == other.is_built_in()
}

fn find_or_push<T>(
    items: &mut Vec<T>,
    is_it: impl Fn(&T) -> bool,
    new: impl FnOnce() -> T,
) -> &mut T {
    let index = items.iter().position(is_it).unwrap_or_else(|| {
        items.push(new());
        items.len() - 1
    });
    &mut items[index]
}
