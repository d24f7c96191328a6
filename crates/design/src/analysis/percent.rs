//! Chances to a tenth of a percent.

use splatter_core::Amount;

/// A sum of exact chances can fall this far short of 1 by rounding alone.
const ROUNDING_ERROR: f64 = 1e-12;

/// A chance to show, in percent. One that is not certain never reads as if it were.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Percent {
    /// Possible, but less than this: "<0.1%".
    Below(Amount),
    /// The nearest tenth of a percent.
    Rounded(Amount),
    /// Not certain, but more than this: ">99.9%".
    Above(Amount),
}

impl Percent {
    /// From a chance between 0 and 1.
    pub fn of(chance: f64) -> Percent {
        let tenths = |count: i64| Amount::from_thousandths(count * 100);
        match (chance.clamp(0.0, 1.0) * 1000.0).round() as i64 {
            0 if chance > 0.0 => Percent::Below(tenths(1)),
            1000 if chance < 1.0 - ROUNDING_ERROR => Percent::Above(tenths(999)),
            count => Percent::Rounded(tenths(count)),
        }
    }
}
