//! Changes to a set of battles.

use splatter_core::{Game, Side, Term};

use super::role::Role;
use super::set::{BattleSet, OwnScale, Scale};
use super::table::Table;
use super::words::Words;

/// One change. Rows and columns are given by their indexes.
#[derive(Clone, Debug, PartialEq)]
pub enum SetEdit {
    /// Renames the set.
    Name(String),
    /// Sets the cell in a row and a column.
    Cell(usize, usize, String),
    /// Adds an empty row at the end.
    AddRow,
    /// Removes a row.
    RemoveRow(usize),
    /// Gives a column a role in a game. The other side's matching column follows, unless it has been given one.
    Role(usize, Role, Game),
    /// Says whether a column counts men, for both sides.
    CountsMen(usize, bool),
    /// Sets the scale of a column that does not, for both sides.
    OwnScale(usize, OwnScale),
    /// Says which option a text in a column stands for. None is a switch that is off.
    Option(usize, String, Option<Term>),
    /// Says which side won where the winners' column has a text.
    Winner(usize, String, Side),
    /// Says how many men make a piece.
    Scale(Scale),
    /// Sets [`BattleSet::blanks_are_zero`].
    BlanksAreZero(bool),
    /// Sets [`BattleSet::loss_weight`].
    LossWeight(u32),
}

impl BattleSet {
    /// Makes a change. One to a row or a column that is not there does nothing.
    pub fn apply(&mut self, edit: SetEdit) -> Option<()> {
        match edit {
            SetEdit::Name(name) => {
                self.name = name.trim().chars().take(BattleSet::MAX_NAME).collect();
            }
            SetEdit::Cell(row, column, text) => {
                *self.rows.get_mut(row)?.get_mut(column)? =
                    text.trim().chars().take(Table::MAX_CELL).collect();
            }
            SetEdit::AddRow if self.rows.len() < Table::MAX_ROWS => {
                self.rows.push(vec![String::new(); self.columns.len()]);
            }
            SetEdit::RemoveRow(row) if row < self.rows.len() => drop(self.rows.remove(row)),
            SetEdit::AddRow | SetEdit::RemoveRow(_) => return None,
            SetEdit::Role(column, role, game) => self.give_role(column, role, &game)?,
            SetEdit::CountsMen(column, is_men) => {
                for column in self.with_opposite_column(column)? {
                    self.columns[column].is_men = Some(is_men);
                }
            }
            SetEdit::OwnScale(column, scale) => {
                for column in self.with_opposite_column(column)? {
                    self.columns[column].own_scale = Some(scale);
                }
            }
            SetEdit::Option(column, text, option) => {
                let id = option.as_ref().map_or("", Term::id).to_owned();
                self.columns
                    .get_mut(column)?
                    .options
                    .insert(text.to_lowercase(), id);
            }
            SetEdit::Winner(column, text, side) => {
                self.columns
                    .get_mut(column)?
                    .options
                    .insert(text.to_lowercase(), side.id().into());
            }
            SetEdit::Scale(scale) => self.scale = scale,
            SetEdit::BlanksAreZero(are_zero) => self.blanks_are_zero = are_zero,
            SetEdit::LossWeight(weight) => {
                self.loss_weight = weight.min(BattleSet::MAX_LOSS_WEIGHT);
            }
        }
        Some(())
    }

    fn give_role(&mut self, column: usize, role: Role, game: &Game) -> Option<()> {
        let offered = Role::all(game);
        let opposite = self.with_opposite_column(column)?.get(1).copied();
        let opposite = opposite.filter(|opposite| {
            !self.columns[*opposite]
                .roles
                .iter()
                .any(|role| offered.contains(role))
        });
        let mirrored = role.mirrored().filter(|role| offered.contains(role));
        for (column, role) in [(column, role)].into_iter().chain(opposite.zip(mirrored)) {
            for other in self.columns.iter_mut().filter(|_| !role.adds_up()) {
                other.roles.retain(|given| *given != role);
            }
            // What it means in other games stays.
            let roles = &mut self.columns[column].roles;
            roles.retain(|given| !offered.contains(given));
            roles.push(role);
        }
        Some(())
    }

    /// A column, and then the one with the same heading for the other side, if there is one.
    fn with_opposite_column(&self, column: usize) -> Option<Vec<usize>> {
        let own = Words::of(&self.columns.get(column)?.heading);
        let enemy = own.side().map(|side| side.enemy());
        let opposite = self.columns.iter().position(|other| {
            let other = Words::of(&other.heading);
            enemy.is_some()
                && other.side() == enemy
                && other.without_side() == own.clone().without_side()
        });
        Some([column].into_iter().chain(opposite).collect())
    }
}
