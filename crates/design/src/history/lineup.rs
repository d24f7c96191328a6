//! A set's rows as a game's battles, and what is wrong with those that are not.

use splatter_core::{Error, Game, PerSide, Side, Term, Value};

use super::role::Role;
use super::rows::{name_of, read_rows};
use super::set::BattleSet;

/// A set's rows, as one game reads them.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Lineup {
    /// Each column's role.
    pub roles: Vec<Role>,
    /// The rows that are battles of the game.
    pub engagements: Vec<Engagement>,
    /// What is wrong with the others, and with any losses.
    pub problems: Vec<Problem>,
}

/// A row that is a battle.
#[derive(Clone, Debug, PartialEq)]
pub struct Engagement {
    /// Its index among the set's rows.
    pub row: usize,
    /// What it is called, or empty.
    pub name: String,
    /// Who won.
    pub winner: Side,
    /// The men that each side lost, where that is known.
    pub losses: PerSide<Option<f64>>,
    /// How many men make a piece in it.
    pub men_per_piece: f64,
    /// Its forces and conditions, for [`Game::muster`].
    pub battle: Value,
}

/// Something in a row that cannot be used.
#[derive(Clone, Debug, PartialEq)]
pub struct Problem {
    /// The row's index.
    pub row: usize,
    /// The column's index, unless it is about the whole row.
    pub column: Option<usize>,
    /// What is wrong.
    pub fault: Fault,
}

/// What is wrong with a cell or a row.
#[derive(Clone, Debug, PartialEq)]
pub enum Fault {
    /// A number or a winner is missing.
    Blank,
    /// It is not a number, or is a count below 0.
    NotANumber,
    /// It names neither side.
    NotASide,
    /// The row sums up the others.
    Total,
    /// Nobody won.
    Draw,
    /// It is none of its condition's options.
    NotAnOption,
    /// The game does not allow the battle, or cannot give its odds.
    Refused(Error),
}

impl Lineup {
    /// Reads every row.
    pub fn of(set: &BattleSet, game: &Game) -> Lineup {
        read_rows(set, game)
    }

    /// What a row is called, or empty.
    pub fn name_of(&self, set: &BattleSet, row: usize) -> String {
        name_of(set, &self.roles, row)
    }

    /// The winners' texts that could not be read in some row, or that the designer has mapped to a side, in lower case.
    pub fn unclear_winners(&self, set: &BattleSet, column: usize) -> Vec<String> {
        let unread = self
            .problems
            .iter()
            .filter(|problem| problem.fault == Fault::NotASide);
        let unread: Vec<String> = unread
            .map(|problem| set.rows[problem.row][column].to_lowercase())
            .collect();
        let mut texts = set.distinct(column, set.rows.len()).unwrap_or_default();
        texts.retain(|text| unread.contains(text) || set.said_winner(column, text).is_some());
        texts
    }

    /// The game's pieces that are in none of the battles, so that tuning knows nothing of them.
    pub fn untested_pieces(&self, game: &Game) -> Vec<Term> {
        let is_in = |id: &str, battle: &Value, side: Side| {
            let count = battle
                .get(side.id())
                .and_then(|force| force.get("pieces")?.get(id));
            count.is_some_and(|count| *count != 0.into())
        };
        let is_tested = |id: &str| {
            self.engagements
                .iter()
                .any(|it| Side::BOTH.iter().any(|side| is_in(id, &it.battle, *side)))
        };
        let pieces = game
            .sheet()
            .pieces
            .iter()
            .filter(|piece| piece.min == 0 && !is_tested(piece.term.id()));
        pieces.map(|piece| piece.term.clone()).collect()
    }

    /// Whether some number is missing that [`BattleSet::blanks_are_zero`] would supply.
    pub fn has_blank_counts(&self) -> bool {
        let mut blanks = self
            .problems
            .iter()
            .filter(|problem| problem.fault == Fault::Blank);
        blanks.any(|blank| {
            blank.column.is_some_and(|column| {
                matches!(self.roles[column], Role::Force(..) | Role::Number(_))
            })
        })
    }
}
