//! The sources of rerolls, and how many each has left. Both rolling and odds use this.

use super::army::{Commander, SideCondition};
use super::forces::Force;
use super::units::{Class, Shape, id_enum};
use crate::dice::die::Face;

const CARD_REROLLS: u8 = 3;

id_enum! {
    /// A source of rerolls. Default play uses them in this order.
    Source {
        Highlanders = "highlanders",
        PerfectVolleys = "perfect-volleys",
        LuckyCannonball = "lucky-cannonball",
        Commander = "commander",
    }
}

/// A commander falls when his reroll is blank and the risk die that follows is blank too.
pub(super) fn is_blank(face: &Face) -> bool {
    face.symbols.is_empty()
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Rerolls {
    /// The rerolls left, by source. The Highlanders' rerolls are not counted here.
    left: [u8; Source::ALL.len()],
    /// How many commanders have fallen, which is also the index of the current one.
    pub(super) fallen: u8,
    /// Whether any commander has fallen, or None if that is not tracked. [`Rerolls::usable_by`] resets
    /// `fallen` to merge states, but leaves this.
    pub(super) any_fallen: Option<bool>,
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
            any_fallen: None,
        }
    }

    /// The same rerolls, which from now on remember whether a commander has fallen.
    pub(super) fn remembering_falls(mut self) -> Rerolls {
        self.any_fallen = Some(self.fallen > 0);
        self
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

    /// The next commander takes over the remaining rerolls, up to his rating.
    pub(super) fn after_fall(mut self, force: &Force) -> Rerolls {
        self.fallen += 1;
        self.any_fallen = self.any_fallen.map(|_| true);
        let rating = self
            .commander(force)
            .map_or(0, |commander| commander.rating as u8);
        self.left[Source::Commander as usize] = self.left[Source::Commander as usize].min(rating);
        self
    }

    /// Drops the rerolls that none of the `later` classes can use, so that equivalent states
    /// compare equal.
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

    /// A unique key for this value, below 2^13.
    pub(super) fn key(self) -> u64 {
        let falls = u64::from(self.fallen) << 1 | u64::from(self.any_fallen == Some(true));
        self.left
            .iter()
            .fold(falls, |key, left| key << 2 | u64::from(*left))
    }
}
