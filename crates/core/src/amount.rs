use core::fmt;
use core::iter::Sum;
use core::ops::{Add, Sub};

use crate::prelude::*;

/// An exact decimal with up to three places. Unlike with floats, 0.3 × 1 equals 0.1 × 3.
#[doc(alias("decimal", "fixed_point"))]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Amount(i64);

impl Amount {
    /// Zero.
    pub const ZERO: Amount = Amount(0);
    /// The most that can be entered: 1,000,000.
    pub const MAX: Amount = Amount(1_000_000_000);

    /// Creates an amount from a number of thousandths.
    pub const fn from_thousandths(thousandths: i64) -> Amount {
        Amount(thousandths)
    }

    /// The amount in thousandths.
    pub const fn thousandths(self) -> i64 {
        self.0
    }

    /// Parses typed input from 0 to [`Amount::MAX`], with up to three decimals after a point or a
    /// comma. `1,000` is refused as ambiguous: it means a thousand in English and one in French.
    pub fn parse(text: &str) -> Option<Amount> {
        let text = text.trim();
        let (whole, fraction) = text.split_once(['.', ',']).unwrap_or((text, ""));
        let ambiguous = text.contains(',') && fraction.len() == 3 && !matches!(whole, "" | "0");
        if ambiguous || fraction.len() > 3 || whole.len() > 12 || whole.len() + fraction.len() == 0
        {
            return None;
        }
        let padded = whole
            .chars()
            .chain(fraction.chars().chain(core::iter::repeat('0')).take(3));
        let mut thousandths = 0;
        for digit in padded {
            thousandths = thousandths * 10 + i64::from(digit.to_digit(10)?);
        }
        Some(Amount(thousandths)).filter(|amount| *amount <= Amount::MAX)
    }

    /// Tolerates floating-point error, as in `0.1 * 3`, but refuses a real fourth decimal.
    pub(crate) fn from_f64(number: f64) -> Option<Amount> {
        let scaled = number * 1000.0;
        let nearest = (scaled + 0.5) as i64;
        let exact = (scaled - nearest as f64).abs() <= scaled * 1e-13;
        Some(Amount(nearest)).filter(|amount| exact && *amount <= Amount::MAX)
    }

    /// The cause of the error for an amount that is out of range.
    pub(crate) fn out_of_range() -> Phrase {
        Phrase::new("error.amount").with("limit", Amount::MAX)
    }

    pub(crate) fn times(self, factor: u32) -> Amount {
        Amount(self.0 * i64::from(factor))
    }
}

impl From<i32> for Amount {
    fn from(whole: i32) -> Amount {
        Amount(i64::from(whole) * 1000)
    }
}

impl From<Amount> for Value {
    fn from(amount: Amount) -> Value {
        Value::Number(amount.0 as f64 / 1000.0)
    }
}

impl Add for Amount {
    type Output = Amount;
    fn add(self, other: Amount) -> Amount {
        Amount(self.0.saturating_add(other.0))
    }
}

impl Sub for Amount {
    type Output = Amount;
    fn sub(self, other: Amount) -> Amount {
        Amount(self.0.saturating_sub(other.0))
    }
}

impl Sum for Amount {
    fn sum<I: Iterator<Item = Amount>>(amounts: I) -> Amount {
        amounts.fold(Amount::ZERO, Add::add)
    }
}

impl fmt::Display for Amount {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let size = self.0.unsigned_abs();
        let sign = if self.0 < 0 { "-" } else { "" };
        let text = format!("{sign}{}.{:03}", size / 1000, size % 1000);
        out.write_str(text.trim_end_matches('0').trim_end_matches('.'))
    }
}
