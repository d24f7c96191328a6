//! Works out a strength from figures, points and factors.

use crate::amount::Amount;
use crate::input::node::Node;
use crate::prelude::*;

/// The sum of figures × points over some rows, times each factor.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Worksheet {
    /// The troops.
    pub rows: Vec<WorksheetRow>,
    /// Terrain, morale and whatever else the players agree on.
    pub factors: Vec<WorksheetFactor>,
}

/// Troops of one kind.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct WorksheetRow {
    /// The player's name for them.
    pub name: String,
    /// How many there are.
    pub figures: Amount,
    /// What each is worth.
    pub points: Amount,
}

/// Something that multiplies the whole strength.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct WorksheetFactor {
    /// The player's name for it.
    pub name: String,
    /// What it multiplies by.
    pub times: Amount,
}

impl Worksheet {
    /// The most rows, and the most factors.
    pub const MAX_LINES: usize = 8;
    /// The most characters in a name.
    pub const MAX_NAME: usize = 40;

    /// The strength, rounded once, half up, to three decimal places. None if that is 0 or over [`Amount::MAX`].
    pub fn strength(&self) -> Option<Amount> {
        let size = |amount: Amount| {
            u64::try_from(amount.thousandths())
                .ok()
                .filter(|_| amount <= Amount::MAX)
        };
        let mut sum = 0u64;
        for row in &self.rows {
            sum = sum.checked_add(size(row.figures)? * size(row.points)?)?;
        }
        // Long multiplication in base 1000, lowest digit first, since each factor adds three decimals.
        let mut digits = vec![sum % 1000, sum / 1000 % 1000, sum / 1_000_000 % 1000];
        let carry_into = |digits: &mut Vec<u64>, mut carry: u64| {
            while carry > 0 {
                digits.push(carry % 1000);
                carry /= 1000;
            }
        };
        carry_into(&mut digits, sum / 1_000_000_000);
        for factor in &self.factors {
            let times = size(factor.times)?;
            let mut carry = 0;
            for digit in &mut digits {
                carry += *digit * times;
                *digit = carry % 1000;
                carry /= 1000;
            }
            carry_into(&mut digits, carry);
        }
        let dropped = 1 + self.factors.len();
        let round_up = digits.get(dropped - 1).is_some_and(|digit| *digit >= 500);
        let kept = digits
            .iter()
            .skip(dropped)
            .rev()
            .try_fold(0u64, |high, digit| {
                high.checked_mul(1000)?.checked_add(*digit)
            })?;
        let strength =
            Amount::from_thousandths(i64::try_from(kept.checked_add(round_up.into())?).ok()?);
        Some(strength).filter(|strength| *strength > Amount::ZERO && *strength <= Amount::MAX)
    }

    /// Reads a stored worksheet.
    pub fn read(value: &Value) -> Result<Worksheet> {
        let node = Node::root(value);
        node.allow_keys("rows factors")?;
        let name = |line: Node| {
            line.required("name")?
                .text(Worksheet::MAX_NAME)
                .map(String::from)
        };
        let mut sheet = Worksheet::default();
        for row in node.child("rows").items(Worksheet::MAX_LINES)? {
            row.allow_keys("name figures points")?;
            let figures = row.required("figures")?.amount()?;
            let points = row.required("points")?.amount()?;
            sheet.rows.push(WorksheetRow {
                name: name(row)?,
                figures,
                points,
            });
        }
        for factor in node.child("factors").items(Worksheet::MAX_LINES)? {
            factor.allow_keys("name times")?;
            sheet.factors.push(WorksheetFactor {
                name: name(factor)?,
                times: factor.required("times")?.amount()?,
            });
        }
        Ok(sheet)
    }

    /// The inverse of [`Worksheet::read`].
    pub fn to_value(&self) -> Value {
        let row = |row: &WorksheetRow| object! { "name" => row.name.as_str(), "figures" => row.figures, "points" => row.points };
        let factor = |factor: &WorksheetFactor| object! { "name" => factor.name.as_str(), "times" => factor.times };
        object! { "rows" => Value::list(self.rows.iter().map(row)), "factors" => Value::list(self.factors.iter().map(factor)) }
    }
}
