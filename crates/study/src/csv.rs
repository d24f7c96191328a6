//! Tables for a spreadsheet.

/// One cell of a table.
#[derive(Clone, Debug, PartialEq)]
pub enum Cell {
    /// Text, which may be a stranger's.
    Text(String),
    /// A number, or none where there is no answer.
    Number(Option<f64>),
}

/// RFC 4180, after a byte order mark, without which Excel misreads accents. Text that a spreadsheet would take
/// for a formula has an apostrophe put before it.
pub fn csv(rows: &[Vec<Cell>]) -> String {
    let write = |cell: &Cell| match cell {
        Cell::Text(text) => {
            let is_formula = text.trim_start().starts_with(['=', '+', '-', '@'])
                || text.starts_with(['\t', '\r']);
            format!(
                "\"{}{}\"",
                if is_formula { "'" } else { "" },
                text.replace('"', "\"\"")
            )
        }
        Cell::Number(number) => number
            .and_then(|number| serde_json::to_string(&number).ok())
            .unwrap_or_default()
            .trim_end_matches(".0")
            .into(),
    };
    let lines = rows
        .iter()
        .map(|row| row.iter().map(write).collect::<Vec<_>>().join(",") + "\r\n");
    lines.fold(String::from('\u{feff}'), |text, line| text + &line)
}
