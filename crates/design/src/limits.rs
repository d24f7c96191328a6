//! The limits of a game file, for forms and the JSON Schema.
//!
//! The core's reader enforces them. A test holds each of these to what the reader accepts.

/// The least and the most of something: entries in a list, characters in a text, or a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limit {
    /// The least that is legal.
    pub min: u32,
    /// The most that is legal.
    pub max: u32,
}

impl Limit {
    /// The limit from `min` to `max`.
    pub const fn new(min: u32, max: u32) -> Limit {
        Limit { min, max }
    }

    /// The legal value nearest to `value`.
    pub fn clamp(self, value: u32) -> u32 {
        value.min(self.max).max(self.min)
    }
}

/// The versions of the format.
pub const FORMAT: Limit = Limit::new(1, 2);
/// A file's revision.
pub const REVISION: Limit = Limit::new(1, 1_000_000);
/// Characters in an id.
pub const ID: Limit = Limit::new(1, 40);
/// Characters in a name.
pub const NAME: Limit = Limit::new(1, 120);
/// Characters in a paragraph.
pub const PROSE: Limit = Limit::new(1, 4000);
/// Characters in a term's `art`.
pub const ART: Limit = Limit::new(0, 40);
/// Languages in a text.
pub const LANGUAGES: Limit = Limit::new(1, 20);
/// Sections of written rules.
pub const SECTIONS: Limit = Limit::new(0, 20);
/// Paragraphs in a section.
pub const PARAGRAPHS: Limit = Limit::new(1, 30);

/// Dice in a game.
pub const DICE: Limit = Limit::new(1, 50);
/// Sides of a die, counting copies.
pub const DIE_SIDES: Limit = Limit::new(2, 100);
/// Distinct faces of a die with symbols.
pub const FACES: Limit = Limit::new(1, DIE_SIDES.max);
/// Copies of a face.
pub const COPIES: Limit = Limit::new(1, DIE_SIDES.max);
/// Symbols on a face.
pub const FACE_SYMBOLS: Limit = Limit::new(0, 10);

/// Sides that roll in a battle.
pub const BATTLE_SIDES: Limit = Limit::new(1, 2);
/// Sides that may have no dice.
pub const EMPTY_SIDES: Limit = Limit::new(0, 2);
/// Declared symbols, and declared tags.
pub const DECLARED: Limit = Limit::new(0, 200);
/// Pieces in a game.
pub const PIECES: Limit = Limit::new(1, 50);
/// Tags on a piece.
pub const PIECE_TAGS: Limit = Limit::new(0, 10);
/// A game's `maxDice`, and a piece's `max`.
pub const MAX_DICE: Limit = Limit::new(1, 1000);
/// A piece's `min`.
pub const MIN_DICE: Limit = Limit::new(0, MAX_DICE.max);
/// Choices in a game.
pub const CHOICES: Limit = Limit::new(0, 20);
/// Options of a choice.
pub const OPTIONS: Limit = Limit::new(1, 20);
/// Conditions that a rule or a reroll needs.
pub const CONDITIONS: Limit = Limit::new(0, 20);
/// Tallies in a game, and in a verdict's score.
pub const TALLIES: Limit = Limit::new(1, 12);
/// Rules in a game.
pub const RULES: Limit = Limit::new(0, 200);
/// Symbols that one rule reads.
pub const RULE_SYMBOLS: Limit = Limit::new(1, 200);
/// What a rule adds to a tally.
pub const ADD: Limit = Limit::new(1, 100);
/// The score that a one-sided verdict needs.
pub const AT_LEAST: Limit = Limit::new(1, 1_000_000);

/// Dice that each of a piece throws.
pub const PIECE_DICE: Limit = Limit::new(0, 100);
/// The number on a face in a pool game.
pub const POOL_FACE_NUMBER: Limit = Limit::new(0, 1000);
/// Numbers that players enter.
pub const NUMBERS: Limit = Limit::new(0, 20);
/// How far from 0, on either side, a whole number or a quantity can be.
pub const MAGNITUDE: Limit = Limit::new(0, 1000);
/// Values that a quantity is looked up among.
pub const LOOKUP_VALUES: Limit = Limit::new(1, 100);
/// Modifiers in a game.
pub const MODIFIERS: Limit = Limit::new(0, 50);
/// Each of a game's rerolls, changes, follow-ups and cancels.
pub const STEPS: Limit = Limit::new(0, 8);
/// Faces that a reroll or a change names.
pub const SELECTED_FACES: Limit = Limit::new(0, 100);
/// Pairs that are compared.
pub const PAIRS: Limit = Limit::new(1, 1000);
/// Columns of a chart.
pub const COLUMNS: Limit = Limit::new(1, 50);
/// Rows of a chart.
pub const ROWS: Limit = Limit::new(1, 100);
/// Results of a chart.
pub const RESULTS: Limit = Limit::new(1, 100);
/// Characters in a cell of a chart.
pub const SHORT: Limit = Limit::new(1, 12);
/// The `limit` of a battle of rounds.
pub const ROUNDS: Limit = Limit::new(1, 1000);

/// The number on a face in a contest.
pub const FACE_NUMBER: Limit = Limit::new(1, 1000);
/// A contest's `breaksAt`.
pub const BREAKS_AT: Limit = Limit::new(2, 100);
/// A whole strength with which a side can roll.
pub const STRENGTH: Limit = Limit::new(1, 1_000_000);
