//! Makes a muster legal again after a change. Each step returns the names of what it had to drop.

use core::mem::take;

use super::Forces;
use super::army::{Army, Commander};
use super::file::MAX_RESERVES;
use super::units::Class;
use crate::prelude::*;

impl Forces {
    /// Moves what only one army can have to that army's side. Units that either army can have stay.
    pub(super) fn follow_armies(&mut self) -> Vec<Phrase> {
        let british = match self.attacking {
            Some(Army::British) => Side::Attacker,
            Some(Army::French) => Side::Defender,
            None => return Vec::new(),
        };
        self.move_cards();
        let mut dropped = self.move_commanders();
        dropped.extend(self.move_highlanders(british));
        dropped
    }

    /// Exchanges the cards if one is with the wrong army and neither is with its own.
    fn move_cards(&mut self) {
        let is_own = Side::BOTH.map(|side| {
            let army = self.sides[side].card?.army()?;
            Some(self.army(side) == Some(army))
        });
        if is_own.contains(&Some(false)) && !is_own.contains(&Some(true)) {
            let PerSide { attacker, defender } = &mut self.sides;
            core::mem::swap(&mut attacker.card, &mut defender.card);
        }
    }

    fn move_commanders(&mut self) -> Vec<Phrase> {
        let leaving: PerSide<Vec<Commander>> = PerSide::from_fn(|side| {
            let own = self.army(side);
            let is_foreign = |commander: &mut Commander| {
                commander
                    .known_as
                    .is_some_and(|(_, army)| Some(army) != own)
            };
            self.sides[side]
                .commanders
                .extract_if(.., is_foreign)
                .collect()
        });
        let mut dropped = Vec::new();
        for side in Side::BOTH {
            for &commander in &leaving[side.enemy()] {
                let line = &mut self.sides[side].commanders;
                if line.len() <= MAX_RESERVES {
                    line.push(commander);
                } else {
                    dropped.push(self.name(commander.id()));
                }
            }
        }
        dropped
    }

    fn move_highlanders(&mut self, british: Side) -> Option<Phrase> {
        let index = Class::Highland as usize;
        let french = &mut self.sides[british.enemy()];
        let count = take(&mut french.pieces[index]);
        let reduced = take(&mut french.reduced[index]);
        let retreated = take(&mut french.retreated[index]);

        let force = &mut self.sides[british];
        let room = self.rules.sheet.room_for(&force.pieces, index) - force.pieces[index];
        let moved = count.min(room);
        force.pieces[index] += moved;
        force.reduced[index] += reduced;
        force.retreated[index] += retreated;
        (moved < count).then(|| self.counted(Class::Highland, count - moved))
    }

    pub(super) fn drop_illegal(&mut self) -> Vec<Phrase> {
        let mut dropped = Vec::new();
        for side in Side::BOTH {
            for class in Class::ALL {
                dropped.extend(self.drop_illegal_units(side, class));
            }
            // Any commander that is refused here is in the battle twice, so he is not lost.
            for commander in take(&mut self.sides[side].commanders) {
                if self
                    .commander_violation(side, usize::MAX, commander)
                    .is_none()
                {
                    self.sides[side].commanders.push(commander);
                }
            }
        }
        for side in Side::BOTH {
            if let Some(card) = self.sides[side].card
                && self.card_violation(side, card).is_some()
            {
                self.sides[side].card = None;
                dropped.push(self.name(card.id()));
            }
        }
        dropped
    }

    fn drop_illegal_units(&mut self, side: Side, class: Class) -> Vec<Phrase> {
        let index = class as usize;
        let count = self.sides[side].count(class);
        if count > 0 && self.unit_violation(side, class).is_some() {
            let force = &mut self.sides[side];
            force.pieces[index] = 0;
            force.reduced[index] = 0;
            force.retreated[index] = 0;
            return vec![self.counted(class, count)];
        }

        let (most_reduced, _) = self.most_reduced(side, class);
        let (most_retreated, _) = self.most_retreated(side, class);
        let piece = self.rules.class(class);
        let force = &mut self.sides[side];
        let mut dropped = Vec::new();
        if force.reduced[index] > most_reduced {
            force.reduced[index] = most_reduced;
            dropped.push(Phrase::new("one-reduced").with("piece", piece));
        }
        if force.retreated[index] > most_retreated {
            force.retreated[index] = most_retreated;
            dropped.push(Phrase::new("retreated").with("piece", piece));
        }
        dropped
    }

    fn name(&self, id: &str) -> Phrase {
        (&self.rules.term(id)).into()
    }

    /// So many units of a class, such as "2 bastions".
    pub(super) fn counted(&self, class: Class, count: u32) -> Phrase {
        Phrase::new("count")
            .with("what", self.rules.class(class))
            .with("count", count)
    }
}
