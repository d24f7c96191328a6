use super::Volley;
use crate::amount::Amount;
use crate::mechanisms::track::play::{Field, Halt, ask};
use crate::mechanisms::track::troops::{Target, Troops};
use crate::mechanisms::track::units::{Class, Show};
use crate::play::question::{Offer, Question};
use crate::play::table::Table;
use crate::prelude::*;

const STAY: &str = "stay";
const SAIL: &str = "sail";
const SAIL_REDUCED: &str = "sail-reduced";

impl Volley<'_> {
    /// Applies the class's hits, then its jokers, then its flags.
    pub(in crate::mechanisms::track) fn apply(
        &mut self,
        table: &mut Table,
        field: &mut Field,
    ) -> Result<(), Halt> {
        let mut may_sail = true;
        for show in Show::IN_ORDER {
            for place in 0..self.group.rolls.len() {
                if self.show(self.group.rolls[place].face) == Some(show) {
                    self.apply_die(place, show, &mut may_sail, table, field)?;
                }
            }
        }
        Ok(())
    }

    fn apply_die(
        &mut self,
        place: usize,
        show: Show,
        may_sail: &mut bool,
        table: &mut Table,
        field: &mut Field,
    ) -> Result<(), Halt> {
        let (side, face) = (self.side, self.group.rolls[place].face);
        let prospect = self.prospect(face, field);
        let marker = field.markers[side] + i32::from(prospect.advances);
        // Any question comes first, so that a battle which stops for it stands as it did before this die.
        let victim = match prospect.target.filter(|_| marker > 0) {
            Some(Target::EitherM) => Some(self.ask_who_takes_the_loss(table, field)?),
            Some(Target::Class(class)) => Some(class),
            None => None,
        };
        let mut effects = Vec::new();
        if prospect.may_sail
            && core::mem::take(may_sail)
            && self.ask_whether_to_sail(table, field)?
        {
            effects.push(Phrase::new("sails"));
        }
        let enemy = &mut field.troops[side.enemy()];
        if prospect.removes_militia {
            enemy.lose_step(Class::Militia);
            effects.push(Phrase::new("removes-militia"));
        }
        if let Some(class) = victim {
            effects.push(self.loss(class, enemy));
            enemy.lose_step(class);
        } else if prospect.target.is_some() {
            effects.push(Phrase::new("lifts").with("marker", marker));
        }
        field.markers[side] = marker;

        let idle = prospect.is_idle() && effects.is_empty();
        let reason = match show {
            _ if idle => self.excuse(face),
            Show::Hit => Phrase::new("hit").with("effects", effects),
            Show::Joker => Phrase::new("joker").with("effects", effects),
            Show::Flag => Phrase::new("flag").with("marker", marker),
        };
        let roll = &mut self.group.rolls[place];
        roll.points = Amount::from(i32::from(prospect.advances));
        roll.adds = vec![
            u32::from(show == Show::Flag && !idle),
            u32::from(victim.is_some()),
        ];
        (roll.idle, roll.reason) = (idle, reason);
        Ok(())
    }

    /// What a loss to this class does.
    fn loss(&self, class: Class, troops: &Troops) -> Phrase {
        let loss = if troops.is_frail(class) {
            Phrase::new("eliminates")
        } else {
            Phrase::new("reduces")
        };
        loss.with("target", self.forces.rules.class(class))
    }

    fn ask_who_takes_the_loss(&self, table: &mut Table, field: &Field) -> Result<Class, Halt> {
        let owner = self.side.enemy();
        let offer = |class: Class| {
            let label = if field.troops[owner].is_frail(class) {
                Phrase::new("lose-reduced")
            } else {
                Phrase::new("reduce")
            };
            Offer::new(
                class.id(),
                label.with("piece", self.forces.rules.class(class)),
            )
        };
        let offers = vec![offer(Class::Metropolitan), offer(Class::Highland)];
        let answer = ask(
            table,
            Question::new(
                "loss",
                owner,
                Phrase::new("picks-loss").with("side", owner),
                offers,
            ),
        )?;
        Ok(if answer.choice == Class::Highland.id() {
            Class::Highland
        } else {
            Class::Metropolitan
        })
    }

    fn ask_whether_to_sail(&self, table: &mut Table, field: &mut Field) -> Result<bool, Halt> {
        let own = &mut field.troops[self.side];
        let (has_reduced, has_full) = (own.has_reduced(self.class), own.steps(self.class) > 1);
        let mut offers = vec![Offer::new(STAY, Phrase::new("stay"))];
        if has_reduced && has_full {
            offers.push(Offer::new(SAIL, Phrase::new("sail-full")));
            offers.push(Offer::new(SAIL_REDUCED, Phrase::new("sail-reduced")));
        } else {
            offers.push(Offer::new(SAIL, Phrase::new("sail")));
        }
        let answer = ask(
            table,
            Question::new(
                SAIL,
                self.side,
                Phrase::new("picks-sail").with("side", self.side),
                offers,
            ),
        )?;
        if answer.choice != STAY {
            let reduced = answer.choice == SAIL_REDUCED || !has_full;
            own.withdraw(self.class, reduced);
            field.sailed[self.side] = Some(reduced);
        }
        Ok(answer.choice != STAY)
    }
}
