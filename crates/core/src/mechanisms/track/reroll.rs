//! The sources of rerolls, and what is left of each. Rolling and odds both read it.

use super::army::{Commander, SideCondition};
use super::forces::Force;
use super::units::{Class, Shape, id_enum};
use crate::dice::die::Face;

const CARD_REROLLS: u8 = 3;

id_enum! {
    /// In the order in which default play uses them.
    Source {
        Highlanders = "highlanders",
        PerfectVolleys = "perfect-volleys",
        LuckyCannonball = "lucky-cannonball",
        Commander = "commander",
    }
}

/// The face that puts a commander at risk, and then fells him.
pub(super) fn is_blank(face: &Face) -> bool {
    face.symbols.is_empty()
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Rerolls {
    /// By source. The Highlanders' own are not counted.
    left: [u8; Source::ALL.len()],
    /// How many commanders have fallen, which is also the place of the one in command.
    pub(super) fallen: u8,
}

impl Rerolls {
    pub(super) fn new(force: &Force) -> Rerolls {
        let card = |condition| {
            if force.has(condition) {
                CARD_REROLLS
            } else {
                0
            }
        };
        let rating = force
            .commanders
            .first()
            .map_or(0, |commander| commander.rating as u8);
        Rerolls {
            left: [
                0,
                card(SideCondition::PerfectVolleys),
                card(SideCondition::LuckyCannonball),
                rating,
            ],
            fallen: 0,
        }
    }

    pub(super) fn commander(self, force: &Force) -> Option<Commander> {
        force.commanders.get(usize::from(self.fallen)).copied()
    }

    /// How many of a class's dice this source can reroll now.
    pub(super) fn available(self, source: Source, class: Class, force: &Force) -> u32 {
        let serves = match source {
            Source::Highlanders => {
                return if class == Class::Highland {
                    force.dice(class)
                } else {
                    0
                };
            }
            Source::PerfectVolleys => class.is_m(),
            Source::LuckyCannonball => class.is(Shape::Circle),
            Source::Commander => self
                .commander(force)
                .is_some_and(|commander| commander.leads(class)),
        };
        if serves {
            self.left[source as usize].into()
        } else {
            0
        }
    }

    pub(super) fn after(mut self, source: Source, used: u32) -> Rerolls {
        self.left[source as usize] = self.left[source as usize].saturating_sub(used as u8);
        self
    }

    /// The next in line takes over with the rerolls that were left, up to his rating.
    pub(super) fn after_fall(mut self, force: &Force) -> Rerolls {
        self.fallen += 1;
        let rating = self
            .commander(force)
            .map_or(0, |commander| commander.rating as u8);
        self.left[Source::Commander as usize] = self.left[Source::Commander as usize].min(rating);
        self
    }

    /// Forgets whatever none of the `later` classes can use, so that equal prospects compare equal.
    pub(super) fn usable_by(mut self, later: &[Class], force: &Force) -> Rerolls {
        for source in Source::ALL {
            if later
                .iter()
                .all(|class| self.available(source, *class, force) == 0)
            {
                self.left[source as usize] = 0;
            }
        }
        if self.left[Source::Commander as usize] == 0 {
            self.fallen = 0;
        }
        self
    }

    /// A number that differs for different values, below 2^12.
    pub(super) fn key(self) -> u64 {
        self.left.iter().fold(u64::from(self.fallen), |key, left| {
            key << 2 | u64::from(*left)
        })
    }
}
