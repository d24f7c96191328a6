//! Reads the tables in an xlsx workbook. Only [`read_workbook`] reaches its libraries, so they can be a download of
//! their own.

use std::collections::BTreeMap;
use std::io::{Cursor, Read};

use calamine::{DataRef, Reader, SheetType, SheetVisible, Xlsx};
use zip::ZipArchive;

use super::number::write_number;
use super::table::{FileError, Table, put_cell};

/// A small archive can unpack to any size.
const MAX_UNPACKED_BYTES: usize = 12_000_000;

/// [`read_workbook`].
pub type WorkbookReader = fn(&[u8]) -> Result<Vec<Table>, FileError>;

/// The table of each visible sheet that has one. There is at least one.
pub fn read_workbook(bytes: &[u8]) -> Result<Vec<Table>, FileError> {
    if bytes.len() > Table::MAX_BYTES {
        return Err(FileError::TooLarge);
    }
    check_unpacked_size(bytes)?;
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(|_| FileError::Damaged)?;
    let mut tables = Vec::new();
    for sheet in workbook.sheets_metadata().to_vec() {
        if (sheet.typ, sheet.visible) != (SheetType::WorkSheet, SheetVisible::Visible) {
            continue;
        }
        let lines = read_sheet(&mut workbook, &sheet.name)?;
        match Table::find(sheet.name, lines) {
            Err(FileError::NoTable) => {}
            table => tables.push(table?),
        }
    }
    if tables.is_empty() {
        return Err(FileError::NoTable);
    }
    Ok(tables)
}

/// Refuses a workbook that unpacks to too much, or whose `uniqueCount` of shared strings is impossibly high, since
/// the reader allocates that many without checking.
fn check_unpacked_size(bytes: &[u8]) -> Result<(), FileError> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(|_| FileError::Damaged)?;
    let mut bytes_left = MAX_UNPACKED_BYTES;
    for index in 0..archive.len() {
        let entry = archive.by_index(index).map_err(|_| FileError::Damaged)?;
        let mut content = Vec::new();
        let read = entry.take(bytes_left as u64 + 1).read_to_end(&mut content);
        let size = read.map_err(|_| FileError::Damaged)?;
        bytes_left = bytes_left.checked_sub(size).ok_or(FileError::TooLarge)?;

        let text = String::from_utf8_lossy(&content);
        let declared_counts = text.split("uniqueCount").skip(1).filter_map(|rest| {
            let value = rest.trim_start_matches(|letter: char| {
                "=\"'+".contains(letter) || letter.is_whitespace()
            });
            value.split(['"', '\'']).next()?.parse::<u64>().ok()
        });
        if declared_counts.max() > Some(size as u64) {
            return Err(FileError::Damaged);
        }
    }
    Ok(())
}

/// Cell by cell, since one stray cell far from the table would make a range of millions.
fn read_sheet(
    workbook: &mut Xlsx<Cursor<&[u8]>>,
    name: &str,
) -> Result<Vec<Vec<String>>, FileError> {
    let mut cells = workbook
        .worksheet_cells_reader(name)
        .map_err(|_| FileError::Damaged)?;
    let mut lines = BTreeMap::<u32, Vec<String>>::new();
    while let Some(cell) = cells.next_cell().map_err(|_| FileError::Damaged)? {
        let (row, column) = cell.get_position();
        let text = text_of(cell.get_value());
        if !text.trim().is_empty() {
            let line = (row as usize).saturating_add(1);
            put_cell(lines.entry(row).or_default(), column as usize, &text, line)?;
        }
        if lines.len() > Table::MAX_LINES {
            return Err(FileError::TooManyRows);
        }
    }
    Ok(lines.into_values().collect())
}

fn text_of(value: &DataRef) -> String {
    match value {
        DataRef::Int(number) => number.to_string(),
        DataRef::Float(number) => write_number(*number),
        DataRef::SharedString(text) => (*text).to_owned(),
        DataRef::String(text) | DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => {
            text.clone()
        }
        DataRef::Bool(is_true) => is_true.to_string(),
        // A date is never a count, as its serial number would seem to be. The last is that of the year 9999.
        DataRef::DateTime(date) if (0.0..=2_958_465.0).contains(&date.as_f64()) => {
            let (year, month, day, ..) = date.to_ymd_hms_milli();
            format!("{year}-{month:02}-{day:02}")
        }
        DataRef::DateTime(_) => "#DATE".to_owned(),
        DataRef::Error(error) => error.to_string(),
        DataRef::Empty => String::new(),
    }
}
