//! A box in which a number is typed.

use splatter_core::form::{Control, Field};
use splatter_core::{Amount, Phrase};
use splatter_i18n::msg;

/// A value and its limits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct NumberRange {
    /// The value now.
    pub value: i32,
    /// The lowest legal value.
    pub min: i32,
    /// The highest legal value.
    pub max: i32,
    /// Whether all three are in thousandths.
    pub is_decimal: bool,
}

/// What has been typed into a box, which may not be how its value is written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NumberDraft {
    text: String,
    /// The value when the typing began.
    before: i32,
    /// The value that the text has left.
    after: i32,
}

/// What a keystroke comes to.
#[derive(Debug, PartialEq)]
pub struct Typed {
    /// The value to set. Text that makes no sense leaves the value as it was before the typing began.
    pub value: i32,
    /// What the box now holds.
    pub draft: NumberDraft,
    /// What is wrong with it.
    pub complaint: Option<Phrase>,
}

impl From<&Field> for NumberRange {
    fn from(field: &Field) -> NumberRange {
        NumberRange {
            value: field.value,
            min: field.min,
            max: field.max,
            is_decimal: field.control == Control::Amount,
        }
    }
}

impl NumberRange {
    /// The range of any amount, at this one.
    pub fn of_amount(amount: Amount) -> NumberRange {
        NumberRange {
            value: amount.thousandths() as i32,
            min: 0,
            max: Amount::MAX.thousandths() as i32,
            is_decimal: true,
        }
    }

    /// The value so many whole steps up or down, within the limits.
    pub fn stepped(self, steps: i32) -> i32 {
        let step = if self.is_decimal { 1000 } else { 1 };
        self.value
            .saturating_add(steps * step)
            .max(self.min)
            .min(self.max)
    }

    /// A value of this range, as a number to show.
    pub fn amount(self, value: i32) -> Amount {
        if self.is_decimal {
            Amount::from_thousandths(value.into())
        } else {
            value.into()
        }
    }

    /// The value that `text` stands for, if it is within the limits. An empty box is the value nearest 0.
    pub fn read(self, text: &str, decimal_mark: char) -> Option<i32> {
        let value = match plain(text.trim_ascii(), decimal_mark).as_str() {
            "" => self.min.max(0).min(self.max),
            text if self.is_decimal => Amount::parse(text)?.thousandths().try_into().ok()?,
            text => match text.strip_prefix('−') {
                Some(size) => size.parse::<i32>().ok()?.checked_neg()?,
                None => text.parse().ok()?,
            },
        };
        (self.min..=self.max).contains(&value).then_some(value)
    }

    /// The text of a draft, until the value changes in some other way.
    pub fn drafted(self, draft: Option<&NumberDraft>) -> Option<&str> {
        self.current(draft).map(|draft| draft.text.as_str())
    }

    fn current(self, draft: Option<&NumberDraft>) -> Option<&NumberDraft> {
        draft.filter(|draft| draft.after == self.value)
    }

    /// Takes the box's new `text`.
    pub fn typed(self, draft: Option<&NumberDraft>, text: String, decimal_mark: char) -> Typed {
        let before = self.current(draft).map_or(self.value, |draft| draft.before);
        let read = self.read(&text, decimal_mark);
        // A lone sign or point is on its way to being a number.
        let is_wrong = read.is_none() && !matches!(text.trim_ascii(), "-" | "−" | "." | ",");
        let value = read.unwrap_or(before);
        Typed {
            value,
            draft: NumberDraft {
                text,
                before,
                after: value,
            },
            complaint: is_wrong.then(|| self.complaint()),
        }
    }

    /// What to say of text that cannot be read.
    pub fn complaint(self) -> Phrase {
        let complaint = if self.is_decimal {
            msg!("ui.bad-amount")
        } else {
            msg!("ui.bad-count")
        };
        complaint
            .with("min", self.amount(self.min))
            .with("max", self.amount(self.max))
    }
}

/// A number with no marks between its thousands, and a point before its decimals. A comma that cannot be
/// between thousands, as in `7,5`, is a decimal mark in any language.
fn plain(text: &str, decimal_mark: char) -> String {
    let is_space = |c: char| matches!(c, ' ' | '\u{a0}' | '\u{202f}');
    let is_separator = |c: char| is_space(c) || (c == ',' && decimal_mark != ',');
    let whole = text.split(['.', decimal_mark]).next().unwrap_or(text);
    let mut groups = whole.split(is_separator);
    let is_grouped = groups
        .next()
        .is_some_and(|first| (1..=3).contains(&first.len()) && !first.starts_with('0'))
        && groups.all(|group| group.len() == 3);
    let kept = text
        .char_indices()
        .filter(|(index, c)| !(is_grouped && *index < whole.len() && is_separator(*c)));
    kept.map(|(_, c)| if c == ',' { '.' } else { c }).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    const COUNT: NumberRange = NumberRange {
        value: 3,
        min: -2,
        max: 998,
        is_decimal: false,
    };

    #[test]
    fn text_that_goes_wrong_brings_back_the_value_from_before_the_typing() {
        let first = COUNT.typed(None, "50".into(), '.');
        assert_eq!((first.value, &first.complaint), (50, &None));
        let range = NumberRange { value: 50, ..COUNT };
        let second = range.typed(Some(&first.draft), "5000".into(), '.');
        assert_eq!(second.value, 3);
        assert_eq!(second.complaint.unwrap().code(), "ui.bad-count");
        assert_eq!(COUNT.drafted(Some(&second.draft)), Some("5000"));
        assert_eq!(range.drafted(Some(&second.draft)), None);
    }

    #[test]
    fn signs_decimals_and_an_empty_box_are_read() {
        let read = ["", " 7 ", "-1", "−2", "−3", "2.5", "many"].map(|text| COUNT.read(text, '.'));
        assert_eq!(
            read,
            [Some(0), Some(7), Some(-1), Some(-2), None, None, None]
        );
        let amount = NumberRange::of_amount(Amount::ZERO);
        assert_eq!([amount.stepped(1), amount.stepped(-1)], [1000, 0]);
    }

    #[test]
    fn numbers_are_read_as_each_language_writes_them() {
        let amount = NumberRange::of_amount(Amount::ZERO);
        for (text, english, french) in [
            ("7,5", Some(7_500), Some(7_500)),
            ("7.5", Some(7_500), Some(7_500)),
            ("1,500", Some(1_500_000), Some(1_500)),
            ("12,375", Some(12_375_000), Some(12_375)),
            ("0,375", Some(375), Some(375)),
            ("1 500", Some(1_500_000), Some(1_500_000)),
            ("1\u{202f}500", Some(1_500_000), Some(1_500_000)),
            ("1,500.25", Some(1_500_250), None),
            ("1 500,25", None, Some(1_500_250)),
            ("1 5", None, None),
            ("12x", None, None),
        ] {
            let read = ['.', ','].map(|mark| amount.read(text, mark));
            assert_eq!(read, [english, french], "{text}");
        }
    }
}
