//! Rounds a decimal number to the nearest `f64`. `str::parse` does the same, but its tables would add 10 KB to
//! every download.

use crate::prelude::*;

/// A tie between two floats has at most 768 digits. Later digits matter only in being zero or not.
const MAX_DIGITS: usize = 800;
/// The highest power of 5 that fits in a `u32`.
const MAX_FIVES: u32 = 13;
const FRACTION_BITS: i32 = 52;
/// The power of 2 that the smallest float is.
const MIN_EXPONENT: i32 = -1074;

/// The float nearest to `digits` × 10^`exponent`, with ties to even. It is infinite if that is too large.
pub(super) fn nearest_float(digits: &[u8], exponent: i32) -> f64 {
    let zeros = digits.iter().take_while(|digit| **digit == 0).count();
    let digits = &digits[zeros..];
    let magnitude = exponent.saturating_add(digits.len() as i32);
    if digits.is_empty() || magnitude < -330 {
        return 0.0;
    }
    if magnitude > 310 {
        return f64::INFINITY;
    }

    let (kept, rest) = digits.split_at(digits.len().min(MAX_DIGITS));
    let mut number = Binary {
        words: Vec::new(),
        // 10^n is 2^n × 5^n. The twos go here, and the fives into the words.
        exponent: exponent + rest.len() as i32,
        is_inexact: rest.iter().any(|digit| *digit != 0),
    };
    for &digit in kept {
        number.multiply_add(10, digit.into());
    }
    number.scale_by_fives(number.exponent);
    number.round()
}

/// A whole number of any size, times 2^`exponent`.
struct Binary {
    /// The lowest first. The last is not 0.
    words: Vec<u32>,
    exponent: i32,
    /// Whether the true value is a little more than this.
    is_inexact: bool,
}

impl Binary {
    fn multiply_add(&mut self, factor: u32, addend: u32) {
        let mut carry = u64::from(addend);
        for word in &mut self.words {
            carry += u64::from(*word) * u64::from(factor);
            *word = carry as u32;
            carry >>= 32;
        }
        if carry > 0 {
            self.words.push(carry as u32);
        }
    }

    fn divide(&mut self, divisor: u32) {
        let mut remainder = 0;
        for word in self.words.iter_mut().rev() {
            let dividend = remainder << 32 | u64::from(*word);
            *word = (dividend / u64::from(divisor)) as u32;
            remainder = dividend % u64::from(divisor);
        }
        self.words.pop_if(|word| *word == 0);
        self.is_inexact |= remainder > 0;
    }

    /// Multiplies by 5^`power`.
    fn scale_by_fives(&mut self, power: i32) {
        let mut fives = power.unsigned_abs();
        if power < 0 {
            // Each division costs at most one word. Two more leave enough bits to round.
            for _ in 0..fives.div_ceil(MAX_FIVES) + 2 {
                self.words.insert(0, 0);
                self.exponent -= 32;
            }
        }
        while fives > 0 {
            let step = fives.min(MAX_FIVES);
            fives -= step;
            if power < 0 {
                self.divide(5_u32.pow(step));
            } else {
                self.multiply_add(5_u32.pow(step), 0);
            }
        }
    }

    /// The bit that stands for 2^`power`.
    fn bit(&self, power: i32) -> bool {
        usize::try_from(power - self.exponent).is_ok_and(|index| {
            let word = self.words.get(index / 32);
            word.is_some_and(|word| word >> (index % 32) & 1 == 1)
        })
    }

    fn round(&self) -> f64 {
        let unused_bits = self.words.last().map_or(0, |word| word.leading_zeros());
        let highest = self.exponent + 32 * self.words.len() as i32 - unused_bits as i32 - 1;
        let lowest = (highest - FRACTION_BITS).max(MIN_EXPONENT);
        let mut mantissa = 0_u64;
        for power in (lowest..=highest).rev() {
            mantissa = mantissa << 1 | u64::from(self.bit(power));
        }
        let is_past_half =
            self.is_inexact || (self.exponent..lowest - 1).any(|power| self.bit(power));
        if self.bit(lowest - 1) && (is_past_half || mantissa % 2 == 1) {
            mantissa += 1;
        }
        // The mantissa's leading bit, and any carry out of it, add to the exponent's field.
        let bits = (((lowest - MIN_EXPONENT) as u64) << FRACTION_BITS) + mantissa;
        f64::from_bits(bits.min(f64::INFINITY.to_bits()))
    }
}
