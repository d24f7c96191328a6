//! The bars of a distribution's chart.

use splatter_core::{Distribution, Odds, Phrase, Side};
use splatter_i18n::msg;

/// Tails this thin are added to the bar at that end.
const THIN_TAIL: f64 = 0.002;

/// A run of values.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bar {
    /// Its lowest value.
    pub from: i32,
    /// Its highest value.
    pub to: i32,
    /// The chance of any of them.
    pub chance: f64,
}

impl Bar {
    /// The side that wins at each of its values, if they are margins in a battle with these odds.
    pub fn winner(&self, odds: &Odds) -> Option<Side> {
        let at = |margin: i32| match margin {
            1.. => Some(Side::Attacker),
            0 => winner_of_ties(odds),
            _ => Some(Side::Defender),
        };
        at(self.from).filter(|side| at(self.to) == Some(*side))
    }

    /// The short label under it. A dash beside a minus sign cannot be read, so such a range is in words.
    pub fn label(&self) -> Phrase {
        if (0..self.to).contains(&self.from) {
            msg!("ui.short-range", from = self.from, to = self.to)
        } else {
            self.description()
        }
    }

    /// Its values in full.
    pub fn description(&self) -> Phrase {
        if self.from == self.to {
            msg!("ui.exactly", from = self.from)
        } else {
            msg!("ui.range", from = self.from, to = self.to)
        }
    }
}

/// The side whose wins are its leads and the level scores. None if anything else decides some of those.
fn winner_of_ties(odds: &Odds) -> Option<Side> {
    let margin = odds.margin.as_ref()?;
    [(Side::Attacker, 1), (Side::Defender, -1)]
        .into_iter()
        .find(|(side, sign)| {
            let not_behind = margin.iter().filter(|(margin, _)| margin * sign >= 0);
            let chance: f64 = not_behind.map(|(_, chance)| chance).sum();
            (chance - odds.wins.of(Some(*side))).abs() < THIN_TAIL
        })
        .map(|(side, _)| side)
}

/// About `count` bars that together hold every value that can occur. Wide bars break between 0 and 1,
/// where the lead changes.
pub fn bars(distribution: &Distribution, count: i32) -> Vec<Bar> {
    let low = distribution.min + thin_tail(&mut distribution.p.iter());
    let last = distribution.min + distribution.p.len() as i32 - 1;
    let high = (last - thin_tail(&mut distribution.p.iter().rev())).max(low);
    let width = (high - low) / count + 1;
    let possible = || distribution.iter().filter(|(_, chance)| *chance > 0.0);
    let each_fits = possible().count() <= count as usize;
    let bin = |value: i32| {
        if each_fits {
            value
        } else {
            (value.clamp(low, high) - 1).div_euclid(width)
        }
    };
    let mut bars: Vec<Bar> = Vec::new();
    for (value, chance) in possible() {
        match bars.last_mut().filter(|bar| bin(bar.to) == bin(value)) {
            Some(bar) => {
                bar.to = value;
                bar.chance += chance;
            }
            None => bars.push(Bar {
                from: value,
                to: value,
                chance,
            }),
        }
    }
    bars
}

/// How many of the first chances together make a thin tail.
fn thin_tail(chances: &mut dyn Iterator<Item = &f64>) -> i32 {
    let sums = chances.scan(0.0, |sum, chance| {
        *sum += chance;
        Some(*sum)
    });
    sums.take_while(|sum| *sum < THIN_TAIL).count() as i32
}
