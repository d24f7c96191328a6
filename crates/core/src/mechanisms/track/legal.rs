//! Which musters are legal. Both the reader and the form use these rules.
//!
//! Each reason is the code of an error phrase.

use super::Forces;
use super::army::{Card, Commander, Condition};
use super::units::{Class, Shape};
use crate::prelude::*;

/// Why something is not allowed: the error's code, and the code of its phrase.
pub(super) type Violation = (ErrorCode, &'static str);

impl Forces {
    /// Why this side can never have this class.
    pub(super) fn permanent_violation(&self, side: Side, class: Class) -> Option<Violation> {
        if class.is_works() && side == Side::Attacker {
            return Some((ErrorCode::IllegalWorks, "error.attacker-works"));
        }
        let foreign = self.army(side).is_some_and(|army| !army.can_field(class));
        foreign.then_some((ErrorCode::IllegalUnit, "error.foreign-unit"))
    }

    /// Why this side cannot have this class, given the rest of the muster.
    pub(super) fn unit_violation(&self, side: Side, class: Class) -> Option<Violation> {
        let has = |side: Side, class| self.sides[side].count(class) > 0;
        self.permanent_violation(side, class).or(match class {
            Class::Fort | Class::Bastion
                if has(
                    side,
                    if class == Class::Fort {
                        Class::Bastion
                    } else {
                        Class::Fort
                    },
                ) =>
            {
                Some((ErrorCode::IllegalWorks, "error.both-works"))
            }
            Class::Militia if self.attacking.is_some() && has(side.enemy(), class) => {
                Some((ErrorCode::IllegalUnit, "error.both-militia"))
            }
            _ => None,
        })
    }

    /// The limit on reduced units of this class, and the reason for it.
    pub(super) fn most_reduced(&self, side: Side, class: Class) -> (u32, &'static str) {
        let force = &self.sides[side];
        let partner = Class::ALL
            .into_iter()
            .find(|other| class.is_m() && other.is_m() && *other != class);
        if class.unit().steps < 2 {
            (0, "error.never-reduced")
        } else if force.count(class) == 0 {
            (0, "error.reduced-absent")
        } else if partner.is_some_and(|partner| force.reduced[partner as usize] > 0) {
            (0, "error.reduced-brigades")
        } else {
            (1, "error.two-reduced")
        }
    }

    /// The limit on retreated units of this class, and the reason for it.
    pub(super) fn most_retreated(&self, side: Side, class: Class) -> (u32, &'static str) {
        if class.is_works() || class == Class::Militia {
            (0, "error.never-retreated")
        } else {
            (self.sides[side].count(class), "error.many-retreated")
        }
    }

    /// Why `commander` cannot be at `index` in this side's line of command.
    pub(super) fn commander_violation(
        &self,
        side: Side,
        index: usize,
        commander: Commander,
    ) -> Option<&'static str> {
        let (_, army) = commander.known_as?;
        if self.army(side).is_some_and(|own| own != army) {
            return Some("error.foreign-commander");
        }
        let serving = self.sides[side].commanders.iter().take(index);
        let opposed = self
            .sides
            .attacker
            .commanders
            .iter()
            .filter(|_| side == Side::Defender);
        serving
            .chain(opposed)
            .any(|other| *other == commander)
            .then_some("error.commander-twice")
    }

    pub(super) fn card_violation(&self, side: Side, card: Card) -> Option<&'static str> {
        if card
            .army()
            .zip(self.army(side))
            .is_some_and(|(whose, own)| whose != own)
        {
            return Some("error.foreign-card");
        }
        match card {
            Card::WildernessAmbush if self.light_units(side) == 0 => Some("error.card-light"),
            Card::WildernessAmbush if self.has(Condition::Settled) => Some("error.card-wilderness"),
            Card::IndomitableAbatis if side == Side::Attacker => Some("error.card-defender"),
            Card::CoupDeMain if self.sides[side.enemy()].count(Class::Fort) == 0 => {
                Some("error.card-fort")
            }
            _ => None,
        }
    }

    /// How many ▲ units a side has.
    pub(super) fn light_units(&self, side: Side) -> u32 {
        Class::units()
            .filter(|class| class.is(Shape::Triangle))
            .map(|class| self.sides[side].count(class))
            .sum()
    }
}
