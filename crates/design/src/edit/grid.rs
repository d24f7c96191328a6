//! The chart as a grid: its headings, its rows and columns, and what its cells say.

use crate::file::{Chart, ChartResult, Column, ColumnBy, GameFile, Id, Term, Ties};
use crate::limits::{self, Limit};
use crate::sheet::{ratio, read_column};
use crate::wording::{DefaultName, Wording};

/// What a cell with no effect shows.
const BLANK: &str = "–";

/// One direction of the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Axis {
    /// A row.
    Row,
    /// A column.
    Column,
}

impl Axis {
    /// How many a chart can have.
    pub fn limit(self) -> Limit {
        match self {
            Axis::Row => limits::ROWS,
            Axis::Column => limits::COLUMNS,
        }
    }
}

impl GameFile {
    /// The chart's row numbers, or its column headings.
    pub fn headings(&self, axis: Axis) -> Vec<String> {
        let Some(chart) = self.chart() else {
            return Vec::new();
        };
        let heading = |column: &Column| match column {
            Column::Ratio(ratio) => ratio.clone(),
            Column::Number(number) if chart.by == ColumnBy::Difference && *number > 0.0 => {
                format!("+{number}")
            }
            Column::Number(number) => number.to_string(),
        };
        match axis {
            Axis::Row => (chart.first_row()..=i32::MAX)
                .take(chart.cells.len())
                .map(|row| row.to_string())
                .collect(),
            Axis::Column => chart.columns.iter().map(heading).collect(),
        }
    }

    /// Takes a heading that was typed. False if it is not one of the chart's kind, and then nothing changes.
    pub fn set_heading(&mut self, column: usize, text: &str) -> bool {
        let Some(chart) = self.chart_mut() else {
            return false;
        };
        let change = chart
            .columns
            .get_mut(column)
            .zip(read_column(text, chart.by));
        change.map(|(column, typed)| *column = typed).is_some()
    }

    /// The result in a cell.
    pub fn cell(&self, row: usize, column: usize) -> Option<&ChartResult> {
        let chart = self.chart()?;
        let id = chart.cells.get(row)?.get(column)?;
        chart.results.iter().find(|result| result.term.id == *id)
    }

    /// Gives a cell the result with this code or name, in any case. A new code becomes a result. False if the chart
    /// has no room for another, and then nothing changes.
    pub fn set_cell(
        &mut self,
        row: usize,
        column: usize,
        code: &str,
        wording: &impl Wording,
    ) -> bool {
        let has_cell = self.cell(row, column).is_some();
        let Some(chart) = self.chart_mut().filter(|_| has_cell) else {
            return true;
        };
        let Some(result) = chart.result_for(code, wording) else {
            return false;
        };
        chart.cells[row][column] = result;
        true
    }

    /// Adds a copy of a row or a column, before or after it. A new column gets a heading that keeps the order.
    pub fn copy_line(&mut self, axis: Axis, index: usize, goes_after: bool) {
        let count = self.headings(axis).len();
        let can_add = index < count && count < axis.limit().max as usize;
        let Some(chart) = self.chart_mut().filter(|_| can_add) else {
            return;
        };
        let at = index + usize::from(goes_after);
        match axis {
            Axis::Row => {
                chart.cells.insert(at, chart.cells[index].clone());
                if at == 0 {
                    chart.move_first_row(-1);
                }
            }
            Axis::Column => {
                chart.columns.insert(at, chart.heading_before(at));
                for row in chart.cells.iter_mut().filter(|row| index < row.len()) {
                    row.insert(at, row[index].clone());
                }
            }
        }
    }

    /// Removes a row or a column, unless it is the only one. Without its first row, the others keep their numbers.
    pub fn remove_line(&mut self, axis: Axis, index: usize) {
        let count = self.headings(axis).len();
        let can_remove = index < count && count > axis.limit().min as usize;
        let Some(chart) = self.chart_mut().filter(|_| can_remove) else {
            return;
        };
        match axis {
            Axis::Row => {
                chart.cells.remove(index);
                if index == 0 {
                    chart.move_first_row(1);
                }
            }
            Axis::Column => {
                chart.columns.remove(index);
                for row in chart.cells.iter_mut().filter(|row| index < row.len()) {
                    row.remove(index);
                }
            }
        }
    }
}

impl Chart {
    /// The result that a blank cell has.
    pub(super) fn blank_result(&self) -> Option<&ChartResult> {
        self.results
            .iter()
            .find(|result| is_blank(&result.code("en")))
    }

    /// Cells that had it are left dangling, and there is a blank result for them to take.
    pub(super) fn remove_result(&mut self, index: usize, wording: &impl Wording) {
        let removed = self.results.remove(index);
        let is_in_use = self.cells.iter().flatten().any(|id| *id == removed.term.id);
        if is_in_use && !is_blank(&removed.code("en")) {
            self.result_for(BLANK, wording);
        }
    }

    /// The id of the result with this code or name, which is added if it is new. None if there is no room for it.
    pub(super) fn result_for(&mut self, code: &str, wording: &impl Wording) -> Option<Id> {
        if let Some(known) = self.find_result(code, wording.language()) {
            return Some(known.term.id.clone());
        }
        self.add_result(code, wording)
    }

    /// Gives the id of a new result with this code. None if there is no room for it.
    pub(super) fn add_result(&mut self, code: &str, wording: &impl Wording) -> Option<Id> {
        if self.results.len() >= limits::RESULTS.max as usize {
            return None;
        }
        let code = if is_blank(code) { BLANK } else { code.trim() };
        let (name, winner) = usual_meaning(code);
        let is_taken = |id: &Id| self.results.iter().any(|result| result.term.id == *id);
        let id = Id::unique(if code == BLANK { "no effect" } else { code }, is_taken);
        let name = name.map_or_else(|| code.to_owned(), |name| wording.default_name(name));
        self.results.push(ChartResult {
            term: Term::named(id.clone(), name),
            short: (code.chars().count() <= limits::SHORT.max as usize).then(|| code.into()),
            winner,
            ..ChartResult::default()
        });
        Some(id)
    }

    pub(super) fn find_result(&self, code: &str, language: &str) -> Option<&ChartResult> {
        if is_blank(code) {
            return self.blank_result();
        }
        let lower = code.trim().to_lowercase();
        let results = || self.results.iter();
        results()
            .find(|result| result.code(language) == code.trim())
            .or_else(|| results().find(|result| result.code(language).to_lowercase() == lower))
            .or_else(|| {
                results().find(|result| result.term.label(language).to_lowercase() == lower)
            })
    }

    fn move_first_row(&mut self, by: i32) {
        let most = limits::MAGNITUDE.max.cast_signed();
        self.set_first_row(self.first_row().saturating_add(by).clamp(-most, most));
    }

    /// A heading for a new column at `index`: the next step at either end, and otherwise one between its neighbours.
    fn heading_before(&self, index: usize) -> Column {
        let left = index.checked_sub(1).map(|left| self.columns[left].terms());
        let right = self.columns.get(index).map(Column::terms);
        if self.by != ColumnBy::Ratio {
            return Column::Number(match (left, right) {
                (Some((left, _)), Some((right, _))) if right - left >= 2.0 => {
                    left.midpoint(right).floor()
                }
                (Some((left, _)), Some((right, _))) => {
                    (left.midpoint(right) * 1000.0).round() / 1000.0
                }
                (Some((left, _)), None) => left + 1.0,
                (None, right) => right.map_or(1.0, |(right, _)| right - 1.0),
            });
        }
        match (left, right) {
            (Some(left), Some(right)) => {
                let rounded = |sum: f64| (sum * 1000.0).round() / 1000.0;
                ratio(rounded(left.0 + right.0), rounded(left.1 + right.1))
            }
            (Some((own, enemy)), None) => ratio((own / enemy).floor() + 1.0, 1.0),
            (None, right) => ratio(
                1.0,
                right.map_or(1.0, |(own, enemy)| (enemy / own).floor() + 1.0),
            ),
        }
    }
}

/// Whether a code is nothing, or only dashes.
fn is_blank(code: &str) -> bool {
    code.chars()
        .all(|letter| letter.is_whitespace() || matches!(letter, '-' | '–' | '—' | '−'))
}

/// What most games mean by a code: its name, and whose win it is. `DR2` is a win as `DR` is, but keeps its own name.
pub(super) fn usual_meaning(code: &str) -> (Option<DefaultName>, Option<Ties>) {
    let letters: String = code
        .to_lowercase()
        .chars()
        .filter(|letter| !matches!(letter, ' ' | '.'))
        .collect();
    let stem = letters.trim_end_matches(|letter: char| letter.is_ascii_digit());
    let (name, winner) = match stem {
        "ae" | "aelim" => (DefaultName::AttackerEliminated, Some(Ties::Defender)),
        "ar" | "aback" => (DefaultName::AttackerRetreats, Some(Ties::Defender)),
        "dr" | "dback" => (DefaultName::DefenderRetreats, Some(Ties::Attacker)),
        "de" | "delim" => (DefaultName::DefenderEliminated, Some(Ties::Attacker)),
        "ex" | "exch" => (DefaultName::Exchange, None),
        BLANK | "•" | "·" | "ne" => (DefaultName::NoEffect, None),
        _ => return (None, None),
    };
    ((stem == letters).then_some(name), winner)
}
