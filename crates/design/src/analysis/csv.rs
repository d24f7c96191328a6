//! Tables for a spreadsheet.

use crate::history::write_number;

/// One cell of a table.
#[derive(Clone, Debug, PartialEq)]
pub enum Cell {
    /// Text, which may be a stranger's.
    Text(String),
    /// A number.
    Number(f64),
    /// No answer.
    Empty,
}

/// RFC 4180, after a byte order mark, without which Excel misreads accents.
pub fn csv(rows: &[Vec<Cell>]) -> String {
    let mut text = String::from('\u{feff}');
    for row in rows {
        let cells: Vec<String> = row.iter().map(Cell::to_csv).collect();
        text += &cells.join(",");
        text += "\r\n";
    }
    text
}

impl Cell {
    fn to_csv(&self) -> String {
        match self {
            Cell::Text(text) => {
                // An apostrophe keeps a spreadsheet from running the text as a formula.
                let guard = if looks_like_a_formula(text) { "'" } else { "" };
                format!("\"{guard}{}\"", text.replace('"', "\"\""))
            }
            Cell::Number(number) if number.abs() >= 1.0 => write_number(*number),
            // JSON gives the shortest exact form, with an exponent for a tiny chance.
            Cell::Number(number) => {
                let json = serde_json::Value::from(*number).to_string();
                json.trim_end_matches(".0").to_owned()
            }
            Cell::Empty => String::new(),
        }
    }
}

fn looks_like_a_formula(text: &str) -> bool {
    text.starts_with(['\t', '\r']) || text.trim_start().starts_with(['=', '+', '-', '@'])
}
