//! Numbers as people write them in a spreadsheet.

/// What may stand between groups of three digits.
const GROUP_MARKS: [char; 8] = [',', '.', ' ', '\u{a0}', '\u{202f}', '\u{2009}', '\'', '’'];
const ABOUT: [&str; 6] = ["~", "≈", "ca.", "c.", "about", "env."];
const LARGEST: f64 = 1e9;

/// Reads `1200`, `1,200`, `1 200`, `1.200`, `c. 1200`, `2.5`, `2,5` and `1.2E+03`.
/// Three digits after a mark are thousands, unless an exponent follows.
pub(super) fn read_number(cell: &str) -> Option<f64> {
    let cell = cell.trim();
    let cell = ABOUT
        .iter()
        .find_map(|word| cell.strip_prefix(word))
        .map_or(cell, str::trim_start);
    let (sign, unsigned) = match cell.strip_prefix(['-', '−']) {
        Some(rest) => (-1.0, rest),
        None => (1.0, cell.strip_prefix('+').unwrap_or(cell)),
    };
    let digits = whole_digits(unsigned)
        .or_else(|| decimal_digits(unsigned))
        .or_else(|| scientific_digits(unsigned))?;
    let number = digits.parse::<f64>().ok()?;
    (number <= LARGEST).then_some(sign * number)
}

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

fn whole_digits(text: &str) -> Option<String> {
    let Some(mark) = text.chars().find(|letter| GROUP_MARKS.contains(letter)) else {
        return is_digits(text).then(|| text.to_owned());
    };
    let (first, rest) = text.split_once(mark)?;
    let is_grouped = is_digits(first)
        && first.len() <= 3
        && !first.starts_with('0')
        && rest
            .split(mark)
            .all(|group| is_digits(group) && group.len() == 3);
    is_grouped.then(|| text.replace(mark, ""))
}

fn decimal_digits(text: &str) -> Option<String> {
    let (whole, decimals) = text.rsplit_once([',', '.'])?;
    let mark = text.as_bytes()[whole.len()];
    let digits = whole_digits(whole).filter(|_| !whole.as_bytes().contains(&mark))?;
    is_digits(decimals).then(|| format!("{digits}.{decimals}"))
}

/// A spreadsheet always signs the exponent, which tells `1E+03` from a label such as `1e3`.
fn scientific_digits(text: &str) -> Option<String> {
    let (mantissa, exponent) = text.split_once(['E', 'e'])?;
    let is_number = mantissa.splitn(2, [',', '.']).all(is_digits)
        && exponent.strip_prefix(['+', '-']).is_some_and(is_digits);
    is_number.then(|| text.replace(',', "."))
}

/// Writes a number so that [`read_number`] cannot take its decimals for thousands.
pub(crate) fn write_number(number: f64) -> String {
    let text = number.to_string();
    match text.split_once('.') {
        Some((_, decimals)) if decimals.len() == 3 => text + "0",
        _ => text,
    }
}

/// Whether a cell is empty, or holds only a dash.
pub(super) fn is_blank(cell: &str) -> bool {
    matches!(cell.trim(), "" | "-" | "–" | "—")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_read_as_people_write_them() {
        for cell in [
            "1200",
            "1,200",
            "1 200",
            "1\u{a0}200",
            "1\u{202f}200",
            "1.200",
            "1’200",
            " c. 1,200 ",
            "~1200",
            "1200.0",
            "1,200.00",
            "1.200,00",
            "+1200",
            "1.20E+03",
            "1,200E+03",
            "12e+2",
        ] {
            assert_eq!(read_number(cell), Some(1200.0), "{cell}");
        }
        for (cell, number) in [
            ("2,5", 2.5),
            ("0.125", 0.125),
            ("−2", -2.0),
            ("1,234,567", 1_234_567.0),
        ] {
            assert_eq!(read_number(cell), Some(number), "{cell}");
        }
        assert_eq!(read_number(&write_number(1.125)), Some(1.125));
    }

    #[test]
    fn nothing_else_is_a_number() {
        for cell in [
            "",
            "-",
            "?",
            "n/a",
            "300-400",
            "12 men",
            "1,20,0",
            "1 20",
            "1,200,5",
            "1e3",
            "E+03",
            "1E+",
            "1E+999",
            "NaN",
            "inf",
            "12%",
            "#REF!",
            "99999999999",
            "1759-09-13",
        ] {
            assert_eq!(read_number(cell), None, "{cell}");
        }
    }
}
