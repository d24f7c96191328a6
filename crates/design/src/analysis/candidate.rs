//! What one die or game does to battles at different odds.

use splatter_core::{Amount, Battle, Die, Error, Game, Odds, ReportKind, Side, Term};

use super::sliced::{Sliced, solve_odds};
use crate::file::{self, Force, json};
use crate::wording::Wording;

/// The attacker's force to the defender's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Ratio {
    /// The attacker's share.
    pub attacker: u32,
    /// The defender's share.
    pub defender: u32,
}

const fn ratio(attacker: u32, defender: u32) -> Ratio {
    Ratio { attacker, defender }
}

/// The ratios that are compared, from the attacker's worst to its best.
pub const RATIOS: [Ratio; 11] = [
    ratio(1, 5),
    ratio(1, 4),
    ratio(1, 3),
    ratio(1, 2),
    ratio(2, 3),
    ratio(1, 1),
    ratio(3, 2),
    ratio(2, 1),
    ratio(3, 1),
    ratio(4, 1),
    ratio(5, 1),
];

/// How many pieces the smaller side has in a pool game, or a multiple of it if the piece has a minimum.
const SMALLER_SIDE: u32 = 2;
/// Upsets are looked for up to these odds to 1.
const MAX_POOL_ODDS: u32 = 20;
const MAX_CONTEST_ODDS: u32 = 1000;
const LIKELY_UPSET: f64 = 0.01;

/// One thing to compare: a contest with one of its dice, or a pool game in which both sides field one piece.
#[derive(Clone, Debug, PartialEq)]
pub struct Candidate {
    /// The game.
    pub game: Game,
    /// Which of [`Candidate::subjects`] is compared.
    pub index: usize,
    /// In a pool game, the conditions that are chosen.
    pub conditions: Vec<String>,
}

/// What is known of a candidate. A game with no winner has only its pieces' chances.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Figures {
    /// Each piece's chance of a result, against an enemy that has every piece.
    pub results: Vec<(Term, f64)>,
    /// The range of a numeric die.
    pub spread: Option<Spread>,
    /// The attacker's chance at each of [`RATIOS`], where the game allows such forces.
    pub wins: [Option<f64>; RATIOS.len()],
    /// How often the winner takes more hits than it deals, at each of [`RATIOS`].
    pub bloody_noses: [Option<f64>; RATIOS.len()],
    /// The longest odds at which an upset can happen at all.
    pub upset: Option<Upset>,
    /// The longest at which it happens once in a hundred, unless that is the same.
    pub likely_upset: Option<Upset>,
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
    /// A game with its first die or piece, and its default conditions.
    pub fn of(game: &Game) -> Candidate {
        Candidate {
            game: game.clone(),
            index: 0,
            conditions: Vec::new(),
        }
    }

    /// The same game with another die or piece.
    #[must_use]
    pub fn with_index(&self, index: usize) -> Candidate {
        Candidate {
            index,
            ..self.clone()
        }
    }

    /// Whether its die has numbers.
    pub fn is_contest(&self) -> bool {
        self.game.kind() == ReportKind::Contest
    }

    /// What [`Candidate::index`] chooses among: a contest's dice, or a pool game's pieces.
    pub fn subjects(&self) -> Vec<&Term> {
        let sheet = self.game.sheet();
        if self.is_contest() {
            sheet.dice.iter().map(Die::term).collect()
        } else {
            sheet.pieces.iter().map(|piece| &piece.term).collect()
        }
    }

    /// The die that both sides throw.
    pub fn die(&self) -> Option<&Die> {
        let sheet = self.game.sheet();
        if self.is_contest() {
            sheet.dice.get(self.index)
        } else {
            sheet.pieces.get(self.index).map(|piece| &piece.die)
        }
    }

    /// The option that holds for the choice at this index of the game's sheet. None for a switch that is off.
    pub fn option(&self, choice: usize) -> Option<&Term> {
        let options = &self.game.sheet().choices.get(choice)?.options;
        let is_chosen = |option: &&Term| self.conditions.iter().any(|id| id == option.id());
        let default = options.first().filter(|_| options.len() > 1);
        options.iter().find(is_chosen).or(default)
    }

    /// Chooses an option by its id, or with None switches it off.
    pub fn set_option(&mut self, choice: usize, id: Option<&str>) {
        let Some(choice) = self.game.sheet().choices.get(choice) else {
            return;
        };
        let is_option = |id: &str| choice.options.iter().any(|option| option.id() == id);
        self.conditions.retain(|id| !is_option(id));
        self.conditions
            .extend(id.filter(|id| is_option(id)).map(str::to_owned));
    }

    /// What its line is called. A built-in contest for the higher product is known by its die alone.
    pub fn name(&self, wording: &impl Wording) -> String {
        let game = &self.game;
        let game_name = wording.text(game.variant().unwrap_or(game.name()));
        let Some(die) = self.die().filter(|_| self.is_contest()) else {
            return game_name;
        };
        let die_name = wording.text(die.term().name());
        if game.is_built_in() && game.file().get("breaksAt").is_none() {
            die_name
        } else if game.sheet().dice.len() > 1 {
            format!("{game_name} · {die_name}")
        } else {
            game_name
        }
    }

    /// Fails only if the odds are too costly.
    pub fn figures(&self) -> Sliced<Result<Figures, Error>> {
        let candidate = self.clone();
        Sliced::new(async move { candidate.solve_figures().await })
    }

    pub(super) async fn solve_figures(&self) -> Result<Figures, Error> {
        let mut figures = self.solve_facts().await?;
        for (index, ratio) in RATIOS.into_iter().enumerate() {
            let Some(battle) = self.battle(ratio) else {
                continue;
            };
            let odds = solve_odds(&battle).await?;
            if odds.verdicts.is_empty() {
                break;
            }
            figures.wins[index] = Some(odds.wins.attacker);
            figures.bloody_noses[index] = battle.bloody_nose()?;
        }
        Ok(figures)
    }

    /// The figures without the lines of the charts.
    pub(super) async fn solve_facts(&self) -> Result<Figures, Error> {
        let mut figures = Figures {
            results: self.results(),
            spread: self.spread(),
            ..Figures::default()
        };
        let even = self.odds(ratio(1, 1)).await?;
        if even.is_some_and(|odds| odds.verdicts.is_empty()) {
            return Ok(figures);
        }
        figures.upset = self.upset(f64::MIN_POSITIVE).await?;
        let likely = self.upset(LIKELY_UPSET).await?;
        figures.likely_upset = likely.filter(|likely| Some(*likely) != figures.upset);
        Ok(figures)
    }

    fn results(&self) -> Vec<(Term, f64)> {
        let pieces = &self.game.sheet().pieces;
        let one_of_each = pieces
            .iter()
            .map(|piece| (piece.term.id(), piece.min.max(1)));
        let force = Force::of_pieces(one_of_each);
        match self.battle_of(|_| force.clone()) {
            Some(battle) => battle.chances_of_a_result(Side::Attacker),
            None => Vec::new(),
        }
    }

    fn spread(&self) -> Option<Spread> {
        let numbers = self.die()?.faces().iter().filter_map(|face| face.number);
        let lowest = numbers.clone().min()?;
        let highest = numbers.max()?;
        let hundredths = (f64::from(highest * 100) / f64::from(lowest)).round() as i64;
        Some(Spread {
            lowest,
            highest,
            factor: Amount::from_thousandths(hundredths * 10),
        })
    }

    fn battle_of(&self, force: impl Fn(Side) -> Force) -> Option<Battle> {
        let mut battle = file::Battle::default();
        if self.is_contest() {
            battle.die = Some(self.die()?.term().id().into());
        } else {
            battle.conditions = self
                .conditions
                .iter()
                .map(|id| id.as_str().into())
                .collect();
        }
        for &side in &self.game.sheet().sides {
            *battle.force_mut(side) = Some(force(side));
        }
        self.game
            .muster(&json::to_value(&battle))
            .ok()?
            .check()
            .ok()
    }

    /// None where the game does not allow forces in just this ratio, as a one-sided game never does.
    fn battle(&self, ratio: Ratio) -> Option<Battle> {
        let share = |side| match side {
            Side::Attacker => ratio.attacker,
            Side::Defender => ratio.defender,
        };
        if self.is_contest() {
            return self.battle_of(|side| Force::of_strength(share(side)));
        }
        let sheet = self.game.sheet();
        let piece = sheet
            .pieces
            .get(self.index)
            .filter(|_| sheet.sides.len() == 2)?;
        let smaller_side = piece.min.max(1).next_multiple_of(SMALLER_SIDE);
        let count = |side| share(side) * smaller_side / ratio.attacker.min(ratio.defender);
        let battle = self.battle_of(|side| Force::of_pieces([(piece.term.id(), count(side))]))?;
        // Other pieces' minimums would add to both sides, and so change the ratio.
        (battle.dice() == count(Side::Attacker) + count(Side::Defender)).then_some(battle)
    }

    async fn odds(&self, ratio: Ratio) -> Result<Option<Odds>, Error> {
        match self.battle(ratio) {
            Some(battle) => solve_odds(&battle).await.map(Some),
            None => Ok(None),
        }
    }

    /// The better of the smaller side's chances at these odds to 1, attacking and defending.
    async fn upset_chance(&self, odds: u32) -> Result<Option<f64>, Error> {
        let attacking = self.odds(ratio(1, odds)).await?;
        let defending = self.odds(ratio(odds, 1)).await?;
        let both = attacking.zip(defending);
        Ok(both.map(|(attacking, defending)| attacking.wins.attacker.max(defending.wins.defender)))
    }

    /// The chance only falls as the odds lengthen, so a binary search finds where it drops below `min_chance`.
    async fn upset(&self, min_chance: f64) -> Result<Option<Upset>, Error> {
        let max_odds = if self.is_contest() {
            MAX_CONTEST_ODDS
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
        let longer_was_tried = odds < max_odds && self.battle(ratio(1, odds + 1)).is_some();
        Ok(Some(match (longer_was_tried, odds) {
            (false, _) => Upset::AtLeast { odds, chance },
            (true, 1) => Upset::Never,
            (true, _) => Upset::UpTo { odds, chance },
        }))
    }
}
