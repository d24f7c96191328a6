//! Where the markers start, and why.

use super::Forces;
use super::army::{Card, SideCondition};
use super::units::Class;
use crate::prelude::*;

pub(super) const MAX_MODIFIER: i32 = 5;
const MAX_PENALTY: i32 = 5;
/// From this many units, being out of supply costs 2.
const LARGE_FORCE: u32 = 8;

pub(super) struct Start {
    pub(super) marker: i32,
    causes: Vec<Phrase>,
}

impl Start {
    pub(super) fn phrase(&self) -> Phrase {
        let phrase = if self.causes.is_empty() {
            Phrase::new("starts")
        } else {
            Phrase::new("starts-because")
        };
        let causes = match &self.causes[..] {
            // A single cause is shown without its amount, which would repeat the total.
            [only] => only
                .arg("cause")
                .map(|cause| Phrase::new("cause").with("cause", cause.clone()))
                .into_iter()
                .collect(),
            causes => causes.to_vec(),
        };
        phrase.with("marker", self.marker).with("causes", causes)
    }

    /// Moves the marker by the sum of `shifts`, clamped to ±`cap`.
    fn shift(&mut self, shifts: Vec<(Term, i32)>, cap: i32) {
        let sum: i32 = shifts.iter().map(|(_, shift)| shift).sum();
        let counted = sum.clamp(-cap, cap);
        self.marker += counted;
        self.causes.extend(
            shifts
                .into_iter()
                .map(|(cause, by)| Phrase::new("shift").with("cause", cause).with("by", by)),
        );
        self.causes
            .extend((counted != sum).then(|| Phrase::new("capped").with("at", counted)));
    }
}

impl Forces {
    pub(super) fn start(&self, side: Side) -> Start {
        let force = &self.sides[side];
        let enemy = &self.sides[side.enemy()];
        let large = force.total() - force.count(Class::Militia) >= LARGE_FORCE;
        let condition = |condition: SideCondition, by| {
            (condition.id(), if force.has(condition) { by } else { 0 })
        };
        let card = |card: Card, by| (card.id(), if force.card == Some(card) { by } else { 0 });
        let fort = if force.count(Class::Artillery) > 0 {
            ("fort-with-artillery", -1)
        } else {
            ("fort-without-artillery", -2)
        };
        let surprise = force.card == Some(Card::SurpriseLanding);
        let penalties = [
            condition(SideCondition::Landing, if surprise { 0 } else { -1 }),
            condition(SideCondition::MarshalTroops, -1),
            condition(SideCondition::Routed, -1),
            condition(SideCondition::OutOfSupply, if large { -2 } else { -1 }),
            (
                fort.0,
                if enemy.count(Class::Fort) > 0 {
                    fort.1
                } else {
                    0
                },
            ),
        ];
        let modifiers = [
            card(
                Card::WildernessAmbush,
                if self.light_units(side) >= 3 { 2 } else { 1 },
            ),
            card(Card::CoupDeMain, 1),
            (
                Card::IndomitableAbatis.id(),
                if enemy.card == Some(Card::IndomitableAbatis) {
                    -2
                } else {
                    0
                },
            ),
            ("modifier", force.modifier),
        ];
        let named = |shifts: &[(&str, i32)]| {
            shifts
                .iter()
                .filter(|(_, by)| *by != 0)
                .map(|&(id, by)| (self.rules.term(id), by))
                .collect()
        };
        let mut start = Start {
            marker: 0,
            causes: Vec::new(),
        };
        start.shift(named(&penalties), MAX_PENALTY);
        start.shift(named(&modifiers), MAX_MODIFIER);
        start
    }

    /// Whether the attacker has more than three times the units of a defender that has no fort or
    /// bastion. Only the side that moves can overwhelm.
    pub(super) fn attacker_overwhelms(&self) -> bool {
        let PerSide { attacker, defender } = &self.sides;
        attacker.total() > 3 * defender.total() && !defender.has_works()
    }
}
