//! A results table that was copied from a spreadsheet.

mod cells;
mod heading;

use self::cells::{Cell, Table};
pub(crate) use self::heading::ratio;
use self::heading::{Heading, guess_kind, is_date};
use crate::file::{Column, ColumnBy};
use crate::limits;

/// Several times the largest table, with long names in its cells.
const MAX_SHEET_BYTES: usize = 200_000;

/// A table as it was read, with rising columns and rows.
#[derive(Debug)]
pub(crate) struct Sheet {
    pub(crate) by: ColumnBy,
    pub(crate) columns: Vec<Column>,
    pub(crate) first_row: i32,
    /// What each cell says, by row and then column.
    pub(crate) cells: Vec<Vec<String>>,
}

/// Why a text cannot fill a chart.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SheetError {
    /// It is too long to be a table.
    TooLarge,
    /// It has no line of headings with rows under it.
    NoTable,
    /// It has more columns than a chart can.
    TooManyColumns,
    /// It has more rows than a chart can.
    TooManyRows,
    /// It has more different results than a chart can.
    TooManyResults,
    /// Its columns are ratios, and only one side rolls.
    NeedsTwoSides,
    /// One of its cells is at fault.
    Cell {
        /// The line of the text, from 1.
        line: usize,
        /// The cell's position in that line, from 1.
        position: usize,
        /// How the cell begins.
        text: String,
        /// What is wrong with it.
        fault: SheetFault,
    },
}

/// What is wrong with a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SheetFault {
    /// It should be a column's heading.
    NotAHeading,
    /// It should be a row's number.
    NotARow,
    /// A spreadsheet has made a date of it.
    Date,
    /// A spreadsheet has made a time of it, and shows that as a fraction of a day.
    Time,
    /// Its column is out of order, or comes twice.
    ColumnOutOfOrder,
    /// Its row does not follow the one before.
    RowOutOfOrder,
    /// Its line ends before it.
    Missing,
    /// It is past the last heading.
    NoHeading,
    /// It is too long to be a result's name.
    TooLong,
    /// It opens a quote that is never closed.
    OpenQuote,
}

impl Sheet {
    pub(crate) fn read(text: &str) -> Result<Sheet, SheetError> {
        if text.len() > MAX_SHEET_BYTES {
            return Err(SheetError::TooLarge);
        }
        let mut table = Table::find(text)?;
        if table.headings.len() > limits::COLUMNS.max as usize {
            return Err(SheetError::TooManyColumns);
        }
        let (by, columns) = read_columns(&mut table)?;
        let spans = read_rows(&mut table)?;
        let mut cells = Vec::new();
        for (row, (first, last)) in table.rows.iter().zip(&spans) {
            let row: Vec<String> = row.iter().map(read_result).collect::<Result<_, _>>()?;
            if cells.len() + last.abs_diff(*first) as usize >= limits::ROWS.max as usize {
                return Err(SheetError::TooManyRows);
            }
            cells.extend((*first..=*last).map(|_| row.clone()));
        }
        Ok(Sheet {
            by,
            columns,
            first_row: spans[0].0,
            cells,
        })
    }
}

/// A heading that was typed into a chart of this kind.
pub(crate) fn read_column(text: &str, by: ColumnBy) -> Option<Column> {
    Heading::read(text, SheetFault::NotAHeading)
        .ok()?
        .column(by)
}

/// Descending columns are reversed, with their cells.
fn read_columns(table: &mut Table) -> Result<(ColumnBy, Vec<Column>), SheetError> {
    let read = |cell: &Cell| {
        Heading::read(&cell.text, SheetFault::NotAHeading).map_err(|fault| cell.error(fault))
    };
    let headings: Vec<Heading> = table.headings.iter().map(read).collect::<Result<_, _>>()?;
    let by = guess_kind(&headings);
    let mut columns = Vec::new();
    for (heading, cell) in headings.iter().zip(&table.headings) {
        columns.push(
            heading
                .column(by)
                .ok_or_else(|| cell.error(SheetFault::NotAHeading))?,
        );
    }
    let values: Vec<f64> = columns.iter().map(Column::value).collect();
    let is_falling = values.first() > values.last();
    let is_in_order = |pair: &[f64]| {
        if is_falling {
            pair[0] > pair[1]
        } else {
            pair[0] < pair[1]
        }
    };
    if let Some(index) = values.windows(2).position(|pair| !is_in_order(pair)) {
        return Err(table.headings[index + 1].error(SheetFault::ColumnOutOfOrder));
    }
    if is_falling {
        columns.reverse();
        table.rows.iter_mut().for_each(|row| row.reverse());
    }
    Ok((by, columns))
}

/// The first and last number of each row. Descending rows are reversed, and those with no numbers count from 1.
fn read_rows(table: &mut Table) -> Result<Vec<(i32, i32)>, SheetError> {
    if table.numbers.is_empty() {
        return Ok((1..).zip(1..).take(table.rows.len()).collect());
    }
    let read = |cell: &Cell| {
        let heading = Heading::read(&cell.text, SheetFault::NotARow);
        let rows = heading.and_then(|heading| heading.rows().ok_or(SheetFault::NotARow));
        rows.map_err(|fault| cell.error(fault))
    };
    let mut spans: Vec<(i32, i32)> = table.numbers.iter().map(read).collect::<Result<_, _>>()?;
    let is_falling = spans.get(1).is_some_and(|second| *second < spans[0]);
    let follows = |pair: &[(i32, i32)]| {
        if is_falling {
            pair[0].0 == pair[1].1 + 1
        } else {
            pair[1].0 == pair[0].1 + 1
        }
    };
    if let Some(index) = spans.windows(2).position(|pair| !follows(pair)) {
        return Err(table.numbers[index + 1].error(SheetFault::RowOutOfOrder));
    }
    if is_falling {
        spans.reverse();
        table.rows.reverse();
    }
    Ok(spans)
}

fn read_result(cell: &Cell) -> Result<String, SheetError> {
    if cell.text.chars().count() > limits::NAME.max as usize {
        Err(cell.error(SheetFault::TooLong))
    } else if is_date(&cell.text) {
        Err(cell.error(SheetFault::Date))
    } else {
        Ok(cell.text.clone())
    }
}
