//! Engagements of the French and Indian War, as battles.

use std::sync::LazyLock;

use serde::{Deserialize, Deserializer};
use splatter_core::{Battle, Error, Game, Side};

use crate::file::{self, Force, json};

/// How many pieces the men of the larger side make.
const LARGER_SIDE_PIECES: u32 = 10;
const GUNS_PER_PIECE: u32 = 15;
const MAX_ARTILLERY: u32 = 3;
/// The diary game's condition for settled country.
const SETTLED: &str = "settled";

/// One engagement. Its totals are approximate. Its troop types, terrain and attacker are model-labelled.
#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Engagement {
    /// A key for it in a list.
    pub id: String,
    /// What it is called in English.
    pub name: String,
    /// When it was fought.
    pub year: u32,
    /// Who won.
    #[serde(deserialize_with = "side")]
    pub winner: Side,
    /// Where it was fought.
    pub terrain: Terrain,
    /// What is weak in its figures, in English.
    pub note: String,
    /// Where its totals come from.
    pub sources: Vec<String>,
    #[serde(rename = "attacker_side")]
    attacking_army: Army,
    attacker: Troops,
    defender: Troops,
    basis: String,
}

/// One of the two sides of the war.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Army {
    /// The British.
    British,
    /// The French and their allies.
    French,
}

/// The country that an engagement was fought in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Terrain {
    /// Forest and frontier.
    Wilderness,
    /// Farms and towns.
    Settled,
}

/// One side of an engagement, in men and guns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub struct Troops {
    /// Regular soldiers.
    pub regulars: u32,
    /// Provincials and militia.
    pub provincials: u32,
    /// Light troops.
    pub light: u32,
    /// Guns.
    pub guns: u32,
    /// Killed and wounded.
    pub casualties: u32,
}

impl Engagement {
    /// All of them, oldest first.
    pub fn all() -> &'static [Engagement] {
        static ALL: LazyLock<Vec<Engagement>> = LazyLock::new(|| {
            serde_json::from_str(include_str!("../../engagements.json"))
                .expect("the tests read this file")
        });
        &ALL
    }

    /// A side's men and guns.
    pub fn troops(&self, side: Side) -> Troops {
        match side {
            Side::Attacker => self.attacker,
            Side::Defender => self.defender,
        }
    }

    /// Which army was on a side.
    pub fn army(&self, side: Side) -> Army {
        match (side, self.attacking_army) {
            (Side::Attacker, army) => army,
            (Side::Defender, Army::British) => Army::French,
            (Side::Defender, Army::French) => Army::British,
        }
    }

    /// Whether its figures are mostly estimates.
    pub fn is_estimated(&self) -> bool {
        self.basis != "sourced"
    }

    /// The engagement in a game's pieces, which must include the diary game's four.
    pub fn battle(&self, game: &Game) -> Result<Battle, Error> {
        let mut battle = file::Battle {
            attacker: Some(self.force(Side::Attacker)),
            defender: Some(self.force(Side::Defender)),
            ..file::Battle::default()
        };
        let mut options = game
            .sheet()
            .choices
            .iter()
            .flat_map(|choice| &choice.options);
        if self.terrain == Terrain::Settled && options.any(|option| option.id() == SETTLED) {
            battle.conditions.push(SETTLED.into());
        }
        game.muster(&json::to_value(&battle))?.check()
    }

    fn force(&self, side: Side) -> Force {
        let troops = self.troops(side);
        let larger_side = self.attacker.men().max(self.defender.men());
        let [regulars, provincials, light] = troops.in_pieces(larger_side);
        let redcoats = match self.army(side) {
            Army::British => regulars,
            Army::French => 0,
        };
        let artillery = troops.guns.div_ceil(GUNS_PER_PIECE).min(MAX_ARTILLERY);
        Force::of_pieces([
            ("light", light),
            ("regular", regulars - redcoats + provincials),
            ("redcoat", redcoats),
            ("artillery", artillery),
        ])
    }
}

impl Troops {
    /// All its men.
    pub fn men(self) -> u32 {
        self.regulars + self.provincials + self.light
    }

    /// Its regulars, provincials and light troops, each rounded half up. A side that would have no piece gets
    /// one of its commonest type.
    fn in_pieces(self, larger_side: u32) -> [u32; 3] {
        let men = [self.regulars, self.provincials, self.light];
        let mut pieces =
            men.map(|men| (2 * men * LARGER_SIDE_PIECES + larger_side) / (2 * larger_side));
        if pieces == [0; 3] {
            let most = men.iter().max();
            let commonest = men.iter().position(|count| Some(count) == most);
            pieces[commonest.unwrap_or(0)] = 1;
        }
        pieces
    }
}

fn side<'de, D: Deserializer<'de>>(source: D) -> Result<Side, D::Error> {
    let id = String::deserialize(source)?;
    let side = Side::BOTH.into_iter().find(|side| side.id() == id);
    side.ok_or_else(|| serde::de::Error::unknown_variant(&id, &["attacker", "defender"]))
}
