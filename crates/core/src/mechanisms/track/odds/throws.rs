//! The possible results of one class's dice after default play's rerolls.
//!
//! Whether a die is rerolled depends only on whether it is idle. So the number of useful dice is
//! found first, and then split into hits, jokers and flags.

use super::ordered_map::OrderedMap;
use crate::mechanisms::track::forces::Force;
use crate::mechanisms::track::reroll::{Rerolls, Source};
use crate::mechanisms::track::units::Class;
use crate::odds::distribution::Distribution;
use crate::prelude::*;

/// One die's chance of each useful face, which is 0 where that face would be idle.
#[derive(Clone, Copy)]
pub(super) struct Chances {
    pub(super) hit: f64,
    pub(super) joker: f64,
    pub(super) flag: f64,
    pub(super) blank: f64,
}

/// A result with fixed numbers of hits and jokers, and any number of flags.
pub(super) struct ThrowResult {
    pub(super) hits: u32,
    pub(super) jokers: u32,
    /// For each state of the rerolls, the joint chance of this result, that state and each number
    /// of flags.
    pub(super) ends: Vec<(Rerolls, Distribution)>,
}

pub(super) struct Thrower<'a> {
    pub(super) force: &'a Force,
    pub(super) class: Class,
    /// The classes that roll after this one.
    pub(super) later: &'a [Class],
    pub(super) chances: Chances,
}

/// The chance of each number of useful dice, for each state of the rerolls.
pub(super) type Useful = OrderedMap<(Rerolls, Distribution)>;

pub(super) fn useful_for(all: &mut Useful, rerolls: Rerolls) -> &mut Distribution {
    &mut all
        .entry(rerolls.key().into(), || (rerolls, Distribution::default()))
        .1
}

impl Thrower<'_> {
    pub(super) fn throws(&self, rerolls: Rerolls) -> Vec<ThrowResult> {
        self.split(&self.useful(rerolls), self.force.dice(self.class))
    }

    /// Splits at most so many useful `dice` into hits, jokers and flags.
    pub(super) fn split(&self, useful: &Useful, dice: u32) -> Vec<ThrowResult> {
        let Chances {
            hit, joker, flag, ..
        } = self.chances;
        let share = |part: f64, whole: f64| if part > 0.0 { part / whole } else { 0.0 };
        let split = |chance| {
            (0..=dice)
                .map(|count| Distribution::binomial(count, chance))
                .collect::<Vec<_>>()
        };
        let flags_among = split(share(flag, hit + joker + flag));
        let hits_among = split(share(hit, hit + joker));

        let mut by_attacks: Vec<Useful> = (0..=dice).map(|_| OrderedMap::new()).collect();
        for &(rerolls, ref useful) in &useful.values {
            for (count, chance) in useful.iter().filter(|(_, chance)| *chance > 0.0) {
                for (flags, split) in flags_among[count as usize].iter() {
                    useful_for(&mut by_attacks[(count - flags) as usize], rerolls)
                        .add(flags, chance * split);
                }
            }
        }
        let mut throws = Vec::new();
        for (attacks, ends) in by_attacks
            .iter()
            .enumerate()
            .filter(|(_, ends)| !ends.values.is_empty())
        {
            for (hits, chance) in hits_among[attacks].iter() {
                let scaled = |(rerolls, flags): &(Rerolls, Distribution)| {
                    let mut part = Distribution::default();
                    part.add_scaled(flags, 0, chance);
                    (*rerolls, part)
                };
                throws.push(ThrowResult {
                    hits: hits as u32,
                    jokers: attacks as u32 - hits as u32,
                    ends: ends.values.iter().map(scaled).collect(),
                });
            }
        }
        throws
    }

    pub(super) fn useful_chance(&self) -> f64 {
        self.chances.hit + self.chances.joker + self.chances.flag
    }

    fn useful(&self, rerolls: Rerolls) -> Useful {
        let dice = self.force.dice(self.class);
        let mut all = OrderedMap::new();
        *useful_for(&mut all, rerolls) = Distribution::binomial(dice, self.useful_chance());
        for source in Source::ALL {
            let mut next = OrderedMap::new();
            for (rerolls, useful) in &all.values {
                for (count, chance) in useful.iter().filter(|(_, chance)| *chance > 0.0) {
                    let idle = dice - count as u32;
                    if source == Source::Commander {
                        self.command(*rerolls, idle, count, chance, &mut next);
                    } else {
                        let used = idle.min(rerolls.available(source, self.class, self.force));
                        let gained = Distribution::binomial(used, self.useful_chance());
                        useful_for(&mut next, rerolls.after(source, used))
                            .add_scaled(&gained, count, chance);
                    }
                }
            }
            all = next;
        }
        all
    }

    /// The commander rerolls the `untried` idle dice one at a time, while he or a successor can.
    fn command(&self, rerolls: Rerolls, untried: u32, useful: i32, chance: f64, all: &mut Useful) {
        if untried == 0 || rerolls.available(Source::Commander, self.class, self.force) == 0 {
            return useful_for(all, rerolls.usable_by(self.later, self.force)).add(useful, chance);
        }
        let spent = rerolls.after(Source::Commander, 1);
        let falls = self.chances.blank * self.chances.blank;
        self.command(
            spent,
            untried - 1,
            useful + 1,
            chance * self.useful_chance(),
            all,
        );
        self.command(
            spent,
            untried - 1,
            useful,
            chance * (1.0 - self.useful_chance() - falls),
            all,
        );
        self.command(
            spent.after_fall(self.force),
            untried - 1,
            useful,
            chance * falls,
            all,
        );
    }
}
