//! Finds the table of battles among a sheet's cells.

use std::collections::BTreeMap;

use super::number::read_number;
use super::words::Words;

/// How many rows are looked at to tell the delimiter, and where the headings are.
const ROWS_SAMPLED: usize = 40;
/// A line that is put after the text. Only a quote that is never closed takes it into a cell.
const END: &str = "\0";

/// A sheet's headings and rows. Every row is as long as the headings.
#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    /// Its sheet's name in a workbook, or empty.
    pub name: String,
    /// Its headings.
    pub headings: Vec<String>,
    /// Its rows, without the empty ones.
    pub rows: Vec<Vec<String>>,
}

/// Why a file gives no table. Lines count from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FileError {
    /// It is over [`Table::MAX_BYTES`].
    TooLarge,
    /// It has more than [`Table::MAX_ROWS`].
    TooManyRows,
    /// It has more than [`Table::MAX_COLUMNS`].
    TooManyColumns,
    /// A cell on this line is longer than [`Table::MAX_CELL`].
    LongCell(usize),
    /// A quote on this line is never closed.
    OpenQuote(usize),
    /// Its encoding has lost a letter on this line.
    Garbled(usize),
    /// It is neither text nor xlsx.
    OtherFormat,
    /// It is a damaged or locked workbook.
    Damaged,
    /// It has no row of headings with a row under it.
    NoTable,
}

impl Table {
    /// The largest file.
    pub const MAX_BYTES: usize = 2_000_000;
    /// The most battles.
    pub const MAX_ROWS: usize = 2000;
    /// The most columns.
    pub const MAX_COLUMNS: usize = 60;
    /// The most characters in a cell.
    pub const MAX_CELL: usize = 2000;
    /// The most rows that are not empty, with room for titles and headings.
    pub(super) const MAX_LINES: usize = Table::MAX_ROWS + ROWS_SAMPLED;

    /// Reads text whose cells are separated by tabs, semicolons or commas.
    pub fn read(text: &str) -> Result<Table, FileError> {
        if text.len() > Table::MAX_BYTES {
            return Err(FileError::TooLarge);
        }
        if text.contains('\0') {
            return Err(FileError::OtherFormat);
        }
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
        let text = text.replace('\r', "\n") + "\n" + END;
        let is_garbled = |line: &str| line.contains(char::REPLACEMENT_CHARACTER);
        if let Some(index) = text.lines().position(is_garbled) {
            return Err(FileError::Garbled(index + 1));
        }
        // A wrong delimiter cuts the rows into different numbers of cells.
        let regularity = |delimiter: &u8| {
            let mut rows_by_width = BTreeMap::<usize, usize>::new();
            for record in records(&text, *delimiter).take(ROWS_SAMPLED) {
                *rows_by_width.entry(record.len()).or_default() += 1;
            }
            let tables = rows_by_width.into_iter().filter(|(width, _)| *width > 1);
            tables.map(|(width, rows)| (rows, width)).max()
        };
        let delimiter = b",;\t".iter().copied().max_by_key(regularity);

        let mut lines = Vec::new();
        for record in records(&text, delimiter.unwrap_or(b',')) {
            let line = record.position().map_or(0, |at| at.line() as usize);
            if record.as_slice() == END {
                break;
            }
            if record.as_slice().ends_with(END) {
                return Err(FileError::OpenQuote(line));
            }
            let mut cells = Vec::new();
            for (column, text) in record.iter().enumerate() {
                put_cell(&mut cells, column, text, line)?;
            }
            if !cells.is_empty() {
                lines.push(cells);
            }
            if lines.len() > Table::MAX_LINES {
                return Err(FileError::TooManyRows);
            }
        }
        Table::find(String::new(), lines)
    }

    /// The table among a sheet's lines, without the columns that are empty.
    pub(super) fn find(name: String, lines: Vec<Vec<String>>) -> Result<Table, FileError> {
        let (mut headings, mut rows) = headings_and_rows(lines).ok_or(FileError::NoTable)?;
        match rows.len() {
            0 => return Err(FileError::NoTable),
            count if count > Table::MAX_ROWS => return Err(FileError::TooManyRows),
            _ => {}
        }

        let is_used = |column: &usize| {
            let mut lines = rows.iter().chain([&headings]);
            lines.any(|line| line.get(*column).is_some_and(|cell| !cell.is_empty()))
        };
        let used: Vec<usize> = (0..Table::MAX_COLUMNS).filter(is_used).collect();
        for line in rows.iter_mut().chain([&mut headings]) {
            let cell = |column: &usize| line.get(*column).cloned().unwrap_or_default();
            *line = used.iter().map(cell).collect();
        }
        Ok(Table {
            name,
            headings,
            rows,
        })
    }
}

/// Passes over titles above the headings, joins headings that take two rows, and drops any row that repeats them.
fn headings_and_rows(mut lines: Vec<Vec<String>>) -> Option<(Vec<String>, Vec<Vec<String>>)> {
    let sample = &lines[..lines.len().min(ROWS_SAMPLED)];
    let widest = sample.iter().map(|line| filled(line).count()).max()?;
    let is_headings = |line: &Vec<String>| {
        let count = filled(line).count();
        let numbers = filled(line).filter(|cell| read_number(cell).is_some());
        count >= 2 && 2 * count > widest && 4 * numbers.count() < count
    };
    let one_row = sample.iter().position(is_headings);
    let two_rows = sample
        .windows(2)
        .position(|pair| is_two_row_header(&pair[0], &pair[1]))
        .filter(|upper| one_row.is_none_or(|one_row| *upper <= one_row));
    let (headings, last) = match (two_rows, one_row) {
        (Some(upper), _) => (
            join_header_rows(&lines[upper], &lines[upper + 1]),
            upper + 1,
        ),
        (None, Some(only)) => (lines[only].clone(), only),
        (None, None) => return None,
    };
    let mut rows = lines.split_off(last + 1);
    rows.retain(|row| *row != lines[last]);
    Some((headings, rows))
}

fn records(text: &str, delimiter: u8) -> impl Iterator<Item = csv::StringRecord> {
    let mut builder = csv::ReaderBuilder::new();
    builder
        .has_headers(false)
        .flexible(true)
        .delimiter(delimiter);
    // It reads valid text from memory, and takes any line, so it has no error to give.
    builder
        .from_reader(text.as_bytes())
        .into_records()
        .flatten()
}

/// Puts a cell in its column, unless it is empty.
pub(super) fn put_cell(
    row: &mut Vec<String>,
    column: usize,
    text: &str,
    line: usize,
) -> Result<(), FileError> {
    if text.chars().nth(Table::MAX_CELL).is_some() {
        return Err(FileError::LongCell(line));
    }
    let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
    if text.is_empty() {
        return Ok(());
    }
    if column >= Table::MAX_COLUMNS {
        return Err(FileError::TooManyColumns);
    }
    row.resize(row.len().max(column + 1), String::new());
    // An export puts an apostrophe before whatever a spreadsheet would take for a formula.
    row[column] = match text.strip_prefix('\'') {
        Some(guarded) if guarded.starts_with(['=', '+', '-', '@']) => guarded.to_owned(),
        _ => text,
    };
    Ok(())
}

fn filled(line: &[String]) -> impl Iterator<Item = &String> {
    line.iter().filter(|cell| !cell.is_empty())
}

/// Whether `upper` is the first row of a two-row header, as "Attacker" and "Defender" over "Men, Guns, Men, Guns".
fn is_two_row_header(upper: &[String], lower: &[String]) -> bool {
    let sides = filled(upper).map(|cell| Words::of(cell));
    let sides = sides.filter(|words| words.len() == 1 && words.side().is_some());
    let is_repeated = |cell: &&String| filled(lower).filter(|other| other == cell).count() > 1;
    let has_groups = sides.count() >= 2
        || (filled(upper).count() >= 2 && filled(lower).filter(is_repeated).count() >= 4);
    let is_doubled =
        filled(upper).any(|cell| filled(upper).filter(|other| *other == cell).count() > 1);
    // If `upper` is full and has no repeats, it is the only row of headings, and `lower` is the first battle.
    let is_partial = is_doubled || filled(upper).count() < upper.len().max(lower.len());
    has_groups && is_partial && filled(lower).all(|cell| read_number(cell).is_none())
}

/// Joins a two-row header. A merged cell in `upper` carries on over the empty cells to its right.
fn join_header_rows(upper: &[String], lower: &[String]) -> Vec<String> {
    let mut group = "";
    let heading = |column: usize| {
        let [over, own] = [upper, lower].map(|line| line.get(column).map_or("", String::as_str));
        if !over.is_empty() {
            group = if own.is_empty() { "" } else { over };
        }
        match own {
            "" => over.to_owned(),
            _ => format!("{group} {own}").trim_start().to_owned(),
        }
    };
    (0..upper.len().max(lower.len())).map(heading).collect()
}
