//! What a die or a game does to battles.

use splatter_core::{Battle, Die, Error, Game, Side, Term, Value};

use crate::tree::object;

/// The attacker's force to the defender's, from the worst to the best.
pub const RATIOS: [[u32; 2]; 11] = [
    [1, 5],
    [1, 4],
    [1, 3],
    [1, 2],
    [2, 3],
    [1, 1],
    [3, 2],
    [2, 1],
    [3, 1],
    [4, 1],
    [5, 1],
];
/// How many pieces the smaller side has in a pool game, or a multiple of it if the piece has a minimum.
const SMALLER_SIDE: u32 = 2;
/// Upsets are looked for up to these odds to 1.
const LONGEST: [u32; 2] = [20, 1000];

/// One thing to compare: a contest with one of its dice, or a pool game in which both sides field one piece.
#[derive(Clone, Debug, PartialEq)]
pub struct Subject {
    /// The game.
    pub game: Game,
    /// The place of the die in a contest, or of the piece in a pool game.
    pub place: usize,
    /// For a pool game, the conditions that are not the default.
    pub conditions: Vec<String>,
}

/// The longest whole odds to 1 at which the smaller side, attacking or defending, can still win.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Upset {
    /// 1 if it never can.
    pub odds: u32,
    /// Its chance at those odds.
    pub chance: f64,
    /// Whether no longer odds were tried.
    pub is_at_limit: bool,
}

/// What is known of a subject. A game with no winner has only its pieces' chances.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Figures {
    /// Each piece's chance of a result, against an enemy that has one of every piece.
    pub results: Vec<(Term, f64)>,
    /// The attacker's chance at each of [`RATIOS`], where the game allows such forces.
    pub wins: Vec<Option<f64>>,
    /// How often the winner takes more hits than it deals, at each of [`RATIOS`].
    pub bloody_noses: Vec<Option<f64>>,
    /// The longest odds at which an upset can happen at all.
    pub upset: Option<Upset>,
    /// The longest at which it happens once in a hundred.
    pub likely_upset: Option<Upset>,
}

impl Subject {
    /// A game as it stands by default.
    pub fn of(game: &Game) -> Subject {
        Subject {
            game: game.clone(),
            place: 0,
            conditions: Vec::new(),
        }
    }

    /// The die of a contest.
    pub fn numeric_die(&self) -> Option<&Die> {
        self.game
            .sheet()
            .dice
            .get(self.place)
            .filter(|_| self.game.sheet().pieces.is_empty())
    }

    /// A numeric die's lowest and highest face.
    pub fn spread(&self) -> Option<[u32; 2]> {
        let numbers = || {
            Some(
                self.numeric_die()?
                    .faces()
                    .iter()
                    .filter_map(|face| face.number),
            )
        };
        Some([numbers()?.min()?, numbers()?.max()?])
    }

    /// Fails only if the odds are too costly.
    pub fn figures(&self) -> Result<Figures, Error> {
        let mut figures = Figures {
            results: self.results(),
            ..Figures::default()
        };
        if self.game.sheet().sides.len() < 2
            || self
                .wins([1, 1])?
                .is_some_and(|(_, has_winner)| !has_winner)
        {
            return Ok(figures);
        }
        for ratio in RATIOS {
            figures
                .wins
                .push(self.wins(ratio)?.map(|([attacker, _], _)| attacker));
            figures.bloody_noses.push(
                self.battle(ratio)
                    .map_or(Ok(None), |battle| battle.bloody_nose())?,
            );
        }
        (figures.upset, figures.likely_upset) = (self.upset(f64::MIN_POSITIVE)?, self.upset(0.01)?);
        Ok(figures)
    }

    /// Each piece's chance of a result, against an enemy that has every piece.
    pub fn results(&self) -> Vec<(Term, f64)> {
        let sheet = self.game.sheet();
        let counts: Vec<_> = sheet
            .pieces
            .iter()
            .map(|piece| (piece.term.id(), piece.min.max(1).into()))
            .collect();
        let forces: Vec<_> = sheet
            .sides
            .iter()
            .map(|side| (side.id(), object(&[("pieces", object(&counts))])))
            .collect();
        self.read(&forces)
            .map(|battle| battle.chances_of_a_result(Side::Attacker))
            .unwrap_or_default()
    }

    fn read(&self, forces: &[(&str, Value)]) -> Option<Battle> {
        let setting = match self.numeric_die() {
            Some(die) => ("die", die.term().id().into()),
            None => (
                "conditions",
                Value::List(
                    self.conditions
                        .iter()
                        .map(|id| id.as_str().into())
                        .collect(),
                ),
            ),
        };
        self.game
            .muster(&object(&[&[setting], forces].concat()))
            .ok()?
            .check()
            .ok()
    }

    /// None where the game does not allow forces in just this ratio.
    fn battle(&self, ratio: [u32; 2]) -> Option<Battle> {
        let Some(piece) = self.game.sheet().pieces.get(self.place) else {
            return self.read(&Side::BOTH.map(|side| {
                (
                    side.id(),
                    object(&[("strength", ratio[side as usize].into())]),
                )
            }));
        };
        let counts = ratio.map(|part| {
            part * piece.min.max(1).next_multiple_of(SMALLER_SIDE) / ratio[0].min(ratio[1])
        });
        let force = |side: Side| {
            object(&[(
                "pieces",
                object(&[(piece.term.id(), counts[side as usize].into())]),
            )])
        };
        // Other pieces' minimums would add to both sides.
        self.read(&Side::BOTH.map(|side| (side.id(), force(side))))
            .filter(|battle| battle.dice() == counts[0] + counts[1])
    }

    /// Each side's chance, and whether the game has a winner at all.
    fn wins(&self, ratio: [u32; 2]) -> Result<Option<([f64; 2], bool)>, Error> {
        let odds = self.battle(ratio).map(|battle| battle.odds()).transpose()?;
        Ok(odds.map(|odds| {
            (
                [odds.wins.attacker, odds.wins.defender],
                !odds.verdicts.is_empty(),
            )
        }))
    }

    /// A smaller side's chance only falls as the odds lengthen, so the range can be halved.
    fn upset(&self, least: f64) -> Result<Option<Upset>, Error> {
        let limit = LONGEST[usize::from(self.numeric_die().is_some())];
        let chance = |odds| -> Result<Option<f64>, Error> {
            Ok(self
                .wins([1, odds])?
                .zip(self.wins([odds, 1])?)
                .map(|(attacking, defending)| attacking.0[0].max(defending.0[1])))
        };
        let (mut low, mut high) = (1, limit + 1);
        while high - low > 1 {
            let middle = (low + high) / 2;
            if chance(middle)?.is_some_and(|chance| chance >= least) {
                low = middle
            } else {
                high = middle
            }
        }
        let is_at_limit = low == limit || self.battle([1, low + 1]).is_none();
        Ok(chance(low)?.map(|chance| Upset {
            odds: low,
            chance,
            is_at_limit,
        }))
    }
}
