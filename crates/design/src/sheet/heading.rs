//! The headings of a results table, as people and spreadsheets write them.

use super::SheetFault;
use crate::file::{Column, ColumnBy};
use crate::limits;

/// Numbers are in thousandths.
const ONE: i64 = 1000;
const MAX_HEADING_BYTES: usize = 60;

const OPEN_ENDS: [&str; 15] = [
    "ormore", "orless", "orhigher", "orlower", "orbetter", "orworse", "andup", "ouplus", "oumoins",
    "etplus", "etmoins", "+", "-", "≤", "≥",
];
/// How the months begin, in English and French.
const MONTHS: [&str; 18] = [
    "jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec", "fév",
    "avr", "mai", "jui", "aoû", "déc",
];

/// A column's heading or a row's number.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Heading {
    shape: Shape,
    /// Whether it has a plus or a minus.
    is_signed: bool,
    /// -1 after `<`, 1 after `>`, and otherwise 0.
    strict_offset: i64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Shape {
    /// `3`
    Single(i64),
    /// `1:3`
    Ratio(i64, i64),
    /// `1-3` or `1 to 3`, which is a ratio or a range.
    Pair(i64, i64),
}

impl Heading {
    /// Fails with `unreadable`, unless there is more to say.
    pub(super) fn read(text: &str, unreadable: SheetFault) -> Result<Heading, SheetFault> {
        if text.len() > MAX_HEADING_BYTES {
            return Err(unreadable);
        }
        if is_date(text) {
            return Err(SheetFault::Date);
        }
        let text = simplified(text);
        if is_fraction_of_a_day(&text) {
            return Err(SheetFault::Time);
        }
        let (strict_offset, text) = split_comparison(&text);
        let text = OPEN_ENDS
            .iter()
            .find_map(|end| text.strip_suffix(end))
            .unwrap_or(text);
        let shape = read_shape(text).ok_or(unreadable)?;
        Ok(Heading {
            shape,
            is_signed: text.starts_with(['+', '-']),
            strict_offset,
        })
    }

    /// Whether it can only be a ratio.
    pub(super) fn is_ratio(self) -> bool {
        matches!(self.shape, Shape::Ratio(..))
    }

    /// The least and the most that it covers, unless it is a ratio.
    fn span(self) -> Option<(i64, i64)> {
        let (low, high) = match self.shape {
            Shape::Single(value) => (value, value),
            Shape::Pair(one, other) => (one.min(other), one.max(other)),
            Shape::Ratio(..) => return None,
        };
        Some((
            low + self.strict_offset * ONE,
            high + self.strict_offset * ONE,
        ))
    }

    /// The first and the last row that it stands for.
    pub(super) fn rows(self) -> Option<(i32, i32)> {
        let most = i64::from(limits::MAGNITUDE.max) * ONE;
        let whole =
            |value: i64| (value % ONE == 0 && value.abs() <= most).then_some((value / ONE) as i32);
        let (low, high) = self.span()?;
        Some((whole(low)?, whole(high)?))
    }

    /// The column that it stands for in a chart of this kind.
    pub(super) fn column(self, by: ColumnBy) -> Option<Column> {
        if by != ColumnBy::Ratio {
            return Some(Column::Number(self.span()?.0 as f64 / ONE as f64));
        }
        let (mut own, mut enemy) = match self.shape {
            Shape::Single(own) => (own, ONE),
            Shape::Ratio(own, enemy) | Shape::Pair(own, enemy) => (own, enemy),
        };
        if self.is_signed || own <= 0 || enemy <= 0 {
            return None;
        }
        match self.strict_offset {
            -1 if own > enemy => own -= (own - enemy).min(enemy),
            -1 => enemy += own,
            1 if own < enemy => enemy -= (enemy - own).min(own),
            1 => own += enemy,
            _ => {}
        }
        Some(ratio(own as f64 / ONE as f64, enemy as f64 / ONE as f64))
    }
}

/// The heading `own:enemy`.
pub(crate) fn ratio(own: f64, enemy: f64) -> Column {
    Column::Ratio(format!("{own}:{enemy}"))
}

/// What these headings are likely to be. `1-2, 3-5` are ranges, and `1-2, 1-1` ratios, since ranges never overlap.
pub(super) fn guess_kind(headings: &[Heading]) -> ColumnBy {
    let mut spans: Vec<_> = headings
        .iter()
        .filter_map(|heading| heading.span())
        .collect();
    let signed = headings.iter().filter(|heading| heading.is_signed).count();
    // Where ratios and differences are mixed, the fewer are the ones at fault.
    if headings.len() - spans.len() >= signed.max(1) {
        return ColumnBy::Ratio;
    }
    spans.sort_unstable();
    if signed > 0 || spans.first().is_some_and(|(low, _)| *low <= 0) {
        return ColumnBy::Difference;
    }
    let has_pair = headings
        .iter()
        .any(|heading| matches!(heading.shape, Shape::Pair(..)));
    let has_falling_pair = headings
        .iter()
        .any(|heading| matches!(heading.shape, Shape::Pair(one, other) if one >= other));
    let overlap = spans.windows(2).any(|pair| pair[0].1 >= pair[1].0);
    if has_falling_pair || (has_pair && overlap) {
        ColumnBy::Ratio
    } else {
        ColumnBy::Value
    }
}

/// Whether a spreadsheet has made a date of something like `1-3` or `1/2`: `3-Jan`, `janv-03` or `01/03/2025`.
pub(super) fn is_date(text: &str) -> bool {
    let text = text.to_lowercase();
    let parts: Vec<&str> = text
        .split(['-', '/', '.', ' '])
        .filter(|part| !part.is_empty())
        .collect();
    let is_digits = |part: &&str| part.bytes().all(|byte| byte.is_ascii_digit());
    let is_month =
        |part: &&str| part.len() <= 5 && MONTHS.iter().any(|month| part.starts_with(month));
    match &parts[..] {
        [one, other] | [one, other, _] if parts.iter().any(is_month) => {
            text.contains('-') && (is_digits(one) || is_digits(other))
        }
        [one, _, third, ..] => {
            parts[..3].iter().all(is_digits) && (one.len() == 4 || third.len() == 4)
        }
        _ => false,
    }
}

/// Lower case, with no spaces, and one way to write each mark. A `~` stands for "to".
fn simplified(text: &str) -> String {
    let lower = text.to_lowercase();
    let words = lower.split_whitespace().map(|word| match word {
        "to" | "à" | "contre" | "vs" => "~",
        word => word,
    });
    let marks = words.flat_map(str::chars).filter_map(|mark| match mark {
        '‐' | '‑' | '–' | '—' | '−' => Some('-'),
        '∶' | '：' => Some(':'),
        // A spreadsheet's ways to keep a cell as text.
        '\'' | '"' => None,
        other => Some(other),
    });
    marks.collect()
}

/// A spreadsheet holds the time 1:03 as 0.04375.
fn is_fraction_of_a_day(text: &str) -> bool {
    let decimals = text.strip_prefix("0.").or(text.strip_prefix("0,"));
    decimals
        .is_some_and(|digits| digits.len() > 3 && digits.bytes().all(|byte| byte.is_ascii_digit()))
}

fn split_comparison(text: &str) -> (i64, &str) {
    let marks = [
        ("<=", 0),
        (">=", 0),
        ("=<", 0),
        ("=>", 0),
        ("≤", 0),
        ("≥", 0),
        ("=", 0),
        ("<", -1),
        (">", 1),
    ];
    let mut splits = marks
        .iter()
        .filter_map(|(mark, strict_offset)| Some((*strict_offset, text.strip_prefix(mark)?)));
    splits.next().unwrap_or((0, text))
}

fn read_shape(text: &str) -> Option<Shape> {
    if text.contains(':') {
        return read_ratio_or_time(text);
    }
    // `+2,3` and `+2/+3` are two differences, where `2,5` is a decimal and `2/3` a ratio.
    let is_signed = text.starts_with(['+', '-']) || text.contains("/+") || text.contains("/-");
    if let Some((own, enemy)) = text.split_once('/').filter(|_| !is_signed) {
        return Some(Shape::Ratio(read_number(own)?, read_number(enemy)?));
    }
    let mut marks = text.char_indices().skip(1);
    match marks
        .find(|(_, mark)| matches!(mark, '~' | '-') || (is_signed && matches!(mark, ',' | '/')))
    {
        Some((at, mark)) => {
            let (one, other) = (&text[..at], &text[at + 1..]);
            let shares_minus =
                matches!(mark, ',' | '/') && one.starts_with('-') && !other.starts_with(['+', '-']);
            let sign = if shares_minus { -1 } else { 1 };
            Some(Shape::Pair(read_number(one)?, sign * read_number(other)?))
        }
        None => read_number(text).map(Shape::Single),
    }
}

/// A spreadsheet shows `1:3` as `1:03`, `01:03:00` or `1:03:00 AM`.
fn read_ratio_or_time(text: &str) -> Option<Shape> {
    let is_afternoon = text.ends_with("pm");
    let text = text.trim_end_matches("am").trim_end_matches("pm");
    let parts: Vec<i64> = text.split(':').map(read_number).collect::<Option<_>>()?;
    match parts[..] {
        [own, enemy] | [own, enemy, 0] if is_afternoon => {
            Some(Shape::Ratio(own % (12 * ONE) + 12 * ONE, enemy))
        }
        [own, enemy] | [own, enemy, 0] => Some(Shape::Ratio(own, enemy)),
        _ => None,
    }
}

/// In thousandths. It may have a sign, a decimal point or comma, or a half.
fn read_number(text: &str) -> Option<i64> {
    let text = text.replace(',', ".").replace('½', ".5");
    let is_plain = text
        .chars()
        .all(|mark| mark.is_ascii_digit() || matches!(mark, '.' | '+' | '-'));
    let value: f64 = text.parse().ok().filter(|_| is_plain)?;
    let thousandths = value * ONE as f64;
    let is_exact = (thousandths - thousandths.round()).abs() < 1e-6;
    (is_exact && value.abs() <= f64::from(limits::STRENGTH.max))
        .then_some(thousandths.round() as i64)
}
