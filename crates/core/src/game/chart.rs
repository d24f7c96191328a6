//! A results table, as an interface shows it.

use crate::prelude::*;
use crate::side::winner_id;
use crate::text::term::Text;

/// A results table. The forces choose a column, and the dice a row.
#[doc(alias("crt", "table"))]
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Chart {
    /// Its heading.
    pub name: Option<Text>,
    /// The heading of each column.
    pub columns: Vec<Phrase>,
    /// The throw that chooses the first row. Each later row is for 1 more.
    pub first_row: i32,
    /// The tally that chooses the row, as an index in [`Sheet::tallies`](crate::Sheet::tallies).
    pub row_tally: usize,
    /// What its cells can hold.
    pub results: Vec<ChartResult>,
    /// By row and then by column, an index into [`Chart::results`].
    pub cells: Vec<Vec<usize>>,
    /// The sides that roll on it.
    pub sides: Vec<Side>,
}

/// One of a chart's results.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct ChartResult {
    /// Its id and name.
    pub term: Term,
    /// What a cell shows for it, if not its name.
    pub short: Option<Text>,
    /// Whose win it is.
    pub winner: Option<Side>,
}

/// Where a throw fell on a chart.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct ChartCell {
    /// An index into [`Chart::columns`].
    pub column: usize,
    /// An index into [`Chart::cells`].
    pub row: usize,
    /// The result there.
    pub result: Term,
}

impl Chart {
    pub(crate) fn describe(&self) -> Value {
        let results = self.results.iter().map(|result| {
            let mut value = result.term.describe();
            value.insert("short", result.short.as_ref().into());
            value.insert("winner", winner_id(result.winner).into());
            value
        });
        let row = |row: &Vec<usize>| Value::list(row.iter().map(|&cell| &self.results[cell].term));
        object! {
            "name" => self.name.as_ref(),
            "columns" => Value::list(&self.columns),
            "firstRow" => self.first_row,
            "results" => Value::list(results),
            "cells" => Value::list(self.cells.iter().map(row)),
            "sides" => self.sides.len(),
        }
    }
}

impl From<&ChartCell> for Value {
    fn from(cell: &ChartCell) -> Value {
        object! { "column" => cell.column, "row" => cell.row, "result" => &cell.result }
    }
}
