//! Engagements of the French and Indian War, and how well a game's odds agree with them.

use splatter_core::{Battle, Error, Game, Side, Value};

use crate::tree::{at, items, literal, object};

/// A historical winner with less chance than this is a miss.
pub const UNLIKELY: f64 = 0.1;
const LARGER_SIDE: u32 = 10;
const GUNS_A_PIECE: u32 = 15;
const MOST_ARTILLERY: u32 = 3;

/// One side, in men and guns.
#[derive(Clone, Debug, PartialEq)]
pub struct Force {
    /// Regulars, provincials and light troops.
    pub men: [u32; 3],
    /// Its guns.
    pub guns: u32,
    /// Its killed and wounded.
    pub casualties: u32,
    /// Whether it is the British one.
    pub is_british: bool,
}

/// One engagement. Its totals are approximate. Its troop types, terrain and attacker are model-labelled.
#[derive(Clone, Debug, PartialEq)]
pub struct Engagement {
    /// What it is called in English.
    pub name: String,
    /// When it was fought.
    pub year: u32,
    /// Who won.
    pub winner: Side,
    /// Whether it was fought in settled country.
    pub is_settled: bool,
    /// The attacker and the defender.
    pub forces: [Force; 2],
    /// Whether its figures are mostly estimates.
    pub is_estimated: bool,
    /// What is weak in its figures, in English.
    pub note: String,
    /// Where its totals come from.
    pub sources: Vec<String>,
}

/// A game held against every engagement.
#[derive(Clone, Debug, PartialEq)]
pub struct Trial {
    /// The historical winner's exact chance in each.
    pub chances: Vec<f64>,
}

impl Engagement {
    /// All of them, oldest first.
    pub fn all() -> Vec<Engagement> {
        items(&literal(include_str!("../engagements.json")))
            .iter()
            .map(Engagement::read)
            .collect()
    }

    fn read(row: &Value) -> Engagement {
        let text = |key| at(row, key).as_str().unwrap_or_default();
        let number = |path: &str| {
            if let Value::Number(number) = at(row, path) {
                *number as u32
            } else {
                0
            }
        };
        let force = |side: Side| {
            let number = |key| number(&format!("{}/{key}", side.id()));
            let is_british = (text("attacker_side") == "british") == (side == Side::Attacker);
            Force {
                men: ["regulars", "provincials", "light"].map(number),
                guns: number("guns"),
                casualties: number("casualties"),
                is_british,
            }
        };
        Engagement {
            name: text("name").into(),
            year: number("year"),
            winner: if text("winner") == "attacker" {
                Side::Attacker
            } else {
                Side::Defender
            },
            is_settled: text("terrain") == "settled",
            forces: Side::BOTH.map(force),
            is_estimated: text("basis") != "sourced",
            note: text("note").into(),
            sources: items(at(row, "sources"))
                .iter()
                .filter_map(Value::as_str)
                .map(String::from)
                .collect(),
        }
    }

    /// The engagement in a game's pieces, which must include the diary's four.
    pub fn battle(&self, game: &Game) -> Result<Battle, Error> {
        let larger = self
            .forces
            .iter()
            .map(|force| force.men.iter().sum())
            .max()
            .unwrap_or(1);
        let has_terrain = game
            .sheet()
            .choices
            .iter()
            .flat_map(|choice| &choice.options)
            .any(|option| option.id() == "settled");
        let mut battle =
            object(&Side::BOTH.map(|side| (side.id(), self.forces[side as usize].pieces(larger))));
        battle.insert(
            "conditions",
            (self.is_settled && has_terrain)
                .then(|| Value::List(vec!["settled".into()]))
                .into(),
        );
        game.muster(&battle)?.check()
    }
}

impl Force {
    fn pieces(&self, larger: u32) -> Value {
        // Rounded half up, in whole numbers.
        let mut pieces = self
            .men
            .map(|men| (2 * men * LARGER_SIDE + larger) / (2 * larger));
        if pieces == [0; 3] {
            pieces[(0..3).rev().max_by_key(|kind| self.men[*kind]).unwrap_or(0)] = 1;
        }
        let [regulars, provincials, light] = pieces;
        let redcoats = if self.is_british { regulars } else { 0 };
        let artillery = self.guns.div_ceil(GUNS_A_PIECE).min(MOST_ARTILLERY);
        let counts = [
            ("light", light),
            ("regular", regulars - redcoats + provincials),
            ("redcoat", redcoats),
            ("artillery", artillery),
        ];
        object(&[(
            "pieces",
            object(&counts.map(|(piece, count)| (piece, count.into()))),
        )])
    }
}

impl Trial {
    /// Whether a game has two sides, a winner, and room for every engagement in the diary's pieces.
    pub fn fits(game: &Game, engagements: &[Engagement]) -> bool {
        let is_pool = game.file().get("verdict").is_some();
        is_pool
            && engagements
                .iter()
                .all(|engagement| engagement.battle(game).is_ok())
    }

    /// Fails if the game does not fit, or its odds are too costly.
    pub fn of(game: &Game, engagements: &[Engagement]) -> Result<Trial, Error> {
        let chance = |engagement: &Engagement| {
            Ok(engagement
                .battle(game)?
                .odds()?
                .wins
                .of(Some(engagement.winner)))
        };
        Ok(Trial {
            chances: engagements
                .iter()
                .map(chance)
                .collect::<Result<_, Error>>()?,
        })
    }

    /// How many historical winners had better than even chances.
    pub fn favourites(&self) -> usize {
        self.chances.iter().filter(|chance| **chance > 0.5).count()
    }

    /// How many were no miss.
    pub fn plausible(&self) -> usize {
        self.chances
            .iter()
            .filter(|chance| **chance >= UNLIKELY)
            .count()
    }

    /// The historical winners' mean chance, which moves with the smallest edit.
    pub fn mean(&self) -> f64 {
        self.chances.iter().sum::<f64>() / self.chances.len().max(1) as f64
    }
}
