//! Splits pasted text into cells, and finds the table among them.

use std::mem;

use super::heading::Heading;
use super::{SheetError, SheetFault};

/// How much of a cell an error quotes.
const QUOTED_CHARACTERS: usize = 30;

/// A cell's text, and where it stood in the paste, counting from 1.
#[derive(Clone, Debug, Default)]
pub(super) struct Cell {
    pub(super) text: String,
    line: usize,
    position: usize,
}

/// The cells of a table. Each row is as long as the headings.
pub(super) struct Table {
    pub(super) headings: Vec<Cell>,
    /// Each row's number. Empty if the rows have none.
    pub(super) numbers: Vec<Cell>,
    pub(super) rows: Vec<Vec<Cell>>,
}

impl Cell {
    pub(super) fn error(&self, fault: SheetFault) -> SheetError {
        let text = self.text.chars().take(QUOTED_CHARACTERS).collect();
        SheetError::Cell {
            line: self.line,
            position: self.position,
            text,
            fault,
        }
    }

    fn is_filled(&self) -> bool {
        !self.text.is_empty()
    }

    /// Whether it is a heading or a row's number, or was one before a spreadsheet changed it.
    fn is_numeric(&self) -> bool {
        Heading::read(&self.text, SheetFault::NotAHeading) != Err(SheetFault::NotAHeading)
    }

    fn is_ratio(&self) -> bool {
        Heading::read(&self.text, SheetFault::NotAHeading).is_ok_and(Heading::is_ratio)
    }
}

impl Table {
    /// Titles above the table and notes below it are passed over. One with its odds down the side is transposed.
    pub(super) fn find(text: &str) -> Result<Table, SheetError> {
        let mut lines = split(text)?;
        let top = lines.iter().position(|line| is_heading_line(line, 2));
        let top = top.or_else(|| lines.iter().position(|line| is_heading_line(line, 1)));
        let top = top.ok_or(SheetError::NoTable)?;
        let mut body = lines.split_off(top + 1);
        let head = &lines[top];
        let first_heading = head.iter().position(Cell::is_numeric).unwrap_or(0);
        // Without its number, a row that is mostly blank could not be told from a note.
        let has_number =
            |line: &Vec<Cell>| line.iter().take(first_heading + 1).any(Cell::is_numeric);
        if filled(head).count() > 2 && body.iter().any(has_number) {
            body.retain(|line| !is_note(line));
        }

        let first_row = body.first().ok_or(SheetError::NoTable)?;
        let leading = &first_row[..first_row.len().min(first_heading + 1)];
        let number_column = leading.iter().position(Cell::is_numeric);
        let number_column = number_column.or_else(|| {
            leading
                .iter()
                .position(Cell::is_filled)
                .filter(|at| *at < first_heading)
        });
        let (headings_from, cells_from) = match number_column {
            // With no corner cell, the headings begin over the rows' numbers.
            Some(at) => (first_heading.min(at + 1), at + 1),
            None => (first_heading, first_heading),
        };
        let end = head
            .iter()
            .rposition(Cell::is_filled)
            .map_or(0, |last| last + 1);
        let mut table = Table {
            headings: head[headings_from..end].to_vec(),
            numbers: Vec::new(),
            rows: Vec::new(),
        };
        for line in body {
            let row = cut_row(&line, cells_from, table.headings.len())?;
            table
                .numbers
                .extend(number_column.map(|at| line[at].clone()));
            table.rows.push(row);
        }
        if table.numbers.iter().any(Cell::is_ratio) && !table.headings.iter().any(Cell::is_ratio) {
            table.transpose();
        }
        Ok(table)
    }

    fn transpose(&mut self) {
        let column = |index: usize| self.rows.iter().map(|row| row[index].clone()).collect();
        self.rows = (0..self.headings.len()).map(column).collect();
        mem::swap(&mut self.headings, &mut self.numbers);
    }
}

fn filled(line: &[Cell]) -> impl Iterator<Item = &Cell> {
    line.iter().filter(|cell| cell.is_filled())
}

fn is_heading_line(line: &[Cell], min_numeric: usize) -> bool {
    let count = filled(line).filter(|cell| cell.is_numeric()).count();
    count >= min_numeric && count * 2 >= filled(line).count()
}

/// A line such as "AE = attacker eliminated", in one cell or two.
fn is_note(line: &[Cell]) -> bool {
    filled(line).count() <= 2
        && !filled(line).any(Cell::is_numeric)
        && !line
            .last()
            .is_some_and(|last| line.len() > 2 && last.is_filled())
}

fn cut_row(line: &[Cell], from: usize, width: usize) -> Result<Vec<Cell>, SheetError> {
    let Some(row) = line.get(from..from + width) else {
        let missing = Cell {
            text: String::new(),
            line: line[0].line,
            position: line.len() + 1,
        };
        return Err(missing.error(SheetFault::Missing));
    };
    match filled(&line[from + width..]).next() {
        Some(extra) => Err(extra.error(SheetFault::NoHeading)),
        None => Ok(row.to_vec()),
    }
}

/// The lines that are not empty.
fn split(text: &str) -> Result<Vec<Vec<Cell>>, SheetError> {
    let mut text = text
        .trim_start_matches('\u{feff}')
        .replace("\r\n", "\n")
        .replace('\r', "\n");
    let delimiter = commonest_delimiter(&text).unwrap_or_else(|| {
        let lines = text
            .lines()
            .map(|line| line.split_whitespace().collect::<Vec<_>>().join("\t"));
        text = lines.collect::<Vec<_>>().join("\n");
        b'\t'
    });
    text.push('\n');
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(delimiter)
        .from_reader(text.as_bytes());
    let mut record = csv::StringRecord::new();
    let mut lines = Vec::new();
    // It reads valid text from memory, and takes any line, so it has no error to give.
    while reader.read_record(&mut record).unwrap_or(false) {
        let breaks = 1 + record.as_slice().matches('\n').count();
        let line = (reader.position().line() as usize).saturating_sub(breaks);
        let mut cells = Vec::new();
        for (field, position) in record.iter().zip(1..) {
            let text = field.split_whitespace().collect::<Vec<_>>().join(" ");
            let cell = Cell {
                text,
                line,
                position,
            };
            if field.contains('\n') && field.contains(char::from(delimiter)) {
                // With no closing quote, the record has not ended at a line break of its own.
                let line = line + usize::from(field.ends_with('\n'));
                return Err(Cell { line, ..cell }.error(SheetFault::OpenQuote));
            }
            cells.push(cell);
        }
        if cells.iter().any(Cell::is_filled) {
            lines.push(cells);
        }
    }
    Ok(lines)
}

/// None if the cells are separated by spaces, as those of a PDF are.
fn commonest_delimiter(text: &str) -> Option<u8> {
    let lines_with = |delimiter: &u8| {
        text.lines()
            .filter(|line| line.as_bytes().contains(delimiter))
            .count()
    };
    // The last wins a tie, since a comma may be a decimal mark.
    b",;\t"
        .iter()
        .copied()
        .max_by_key(lines_with)
        .filter(|delimiter| lines_with(delimiter) > 1)
}
