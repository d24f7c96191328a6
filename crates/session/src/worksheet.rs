//! Edits to a strength worksheet.

use splatter_core::{Amount, Worksheet, WorksheetFactor, WorksheetRow};

/// One of a worksheet's two tables.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WorksheetTable {
    /// The troops, each with its figures and their points.
    Troops,
    /// The factors by which the troops' total is multiplied.
    Factors,
}

/// A change to one line of a worksheet, which is given by its index.
#[derive(Clone, Debug, PartialEq)]
pub enum WorksheetEdit {
    /// Adds a line.
    Add(WorksheetTable),
    /// Removes a line.
    Remove(WorksheetTable, usize),
    /// Sets a line's name.
    Name(WorksheetTable, usize, String),
    /// Sets the number in a column of a line.
    Number(WorksheetTable, usize, usize, Amount),
}

impl WorksheetTable {
    /// How many lines it has.
    pub fn len(self, sheet: &Worksheet) -> usize {
        match self {
            WorksheetTable::Troops => sheet.rows.len(),
            WorksheetTable::Factors => sheet.factors.len(),
        }
    }

    /// A line's name, and its number in each column.
    pub fn line(self, sheet: &Worksheet, index: usize) -> Option<(&str, Vec<Amount>)> {
        match self {
            WorksheetTable::Troops => {
                let row = sheet.rows.get(index)?;
                Some((&row.name, vec![row.figures, row.points]))
            }
            WorksheetTable::Factors => {
                let factor = sheet.factors.get(index)?;
                Some((&factor.name, vec![factor.times]))
            }
        }
    }

    fn line_mut(
        self,
        sheet: &mut Worksheet,
        index: usize,
    ) -> Option<(&mut String, Vec<&mut Amount>)> {
        match self {
            WorksheetTable::Troops => {
                let row = sheet.rows.get_mut(index)?;
                Some((&mut row.name, vec![&mut row.figures, &mut row.points]))
            }
            WorksheetTable::Factors => {
                let factor = sheet.factors.get_mut(index)?;
                Some((&mut factor.name, vec![&mut factor.times]))
            }
        }
    }
}

impl WorksheetEdit {
    /// An edit of a line that is not there changes nothing.
    pub(crate) fn apply(self, sheet: &mut Worksheet) {
        match self {
            WorksheetEdit::Add(table) if table.len(sheet) >= Worksheet::MAX_LINES => {}
            WorksheetEdit::Add(WorksheetTable::Troops) => sheet.rows.push(blank_troops()),
            WorksheetEdit::Add(WorksheetTable::Factors) => sheet.factors.push(WorksheetFactor {
                name: String::new(),
                times: 1.into(),
            }),
            WorksheetEdit::Remove(table, index) if index >= table.len(sheet) => {}
            WorksheetEdit::Remove(WorksheetTable::Troops, index) => {
                sheet.rows.remove(index);
            }
            WorksheetEdit::Remove(WorksheetTable::Factors, index) => {
                sheet.factors.remove(index);
            }
            WorksheetEdit::Name(table, index, text) => {
                if let Some((name, _)) = table.line_mut(sheet, index) {
                    *name = text.chars().take(Worksheet::MAX_NAME).collect();
                }
            }
            WorksheetEdit::Number(table, index, column, amount) => {
                if let Some((_, mut numbers)) = table.line_mut(sheet, index)
                    && let Some(number) = numbers.get_mut(column)
                {
                    **number = amount;
                }
            }
        }
    }
}

fn blank_troops() -> WorksheetRow {
    WorksheetRow {
        points: 1.into(),
        ..WorksheetRow::default()
    }
}

/// A worksheet as it is shown, which always has a line of troops to fill in.
pub(crate) fn with_a_line(sheet: &Worksheet) -> Worksheet {
    let mut sheet = sheet.clone();
    if sheet.rows.is_empty() {
        sheet.rows.push(blank_troops());
    }
    sheet
}
