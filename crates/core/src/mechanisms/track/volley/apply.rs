use super::Volley;
use crate::amount::Amount;
use crate::mechanisms::track::play::{BattleState, Interrupt, ask};
use crate::mechanisms::track::troops::{Target, Troops};
use crate::mechanisms::track::units::{Class, FaceKind};
use crate::play::context::PlayContext;
use crate::play::question::{Offer, Question};
use crate::prelude::*;

const STAY: &str = "stay";
const SAIL: &str = "sail";
const SAIL_REDUCED: &str = "sail-reduced";

impl Volley<'_> {
    /// Applies the class's hits, then its jokers, then its flags.
    pub(in crate::mechanisms::track) fn apply(
        &mut self,
        context: &mut PlayContext,
        state: &mut BattleState,
    ) -> Result<(), Interrupt> {
        let mut may_sail = true;
        for face_kind in FaceKind::IN_ORDER {
            for index in 0..self.group.rolls.len() {
                if self.face_kind(self.group.rolls[index].face) == Some(face_kind) {
                    self.apply_die(index, face_kind, &mut may_sail, context, state)?;
                }
            }
        }
        Ok(())
    }

    fn apply_die(
        &mut self,
        index: usize,
        face_kind: FaceKind,
        may_sail: &mut bool,
        context: &mut PlayContext,
        state: &mut BattleState,
    ) -> Result<(), Interrupt> {
        let side = self.side;
        let face = self.group.rolls[index].face;
        let effect = self.effect(face, state);
        let marker = state.markers[side] + i32::from(effect.advances);
        // Ask before changing anything, so that a battle which stops here shows the state before
        // this die.
        let victim = match effect.target.filter(|_| marker > 0) {
            Some(Target::EitherM) => Some(self.ask_who_takes_the_loss(context, state)?),
            Some(Target::Class(class)) => Some(class),
            None => None,
        };
        let mut effects = Vec::new();
        if effect.may_sail
            && core::mem::take(may_sail)
            && self.ask_whether_to_sail(context, state)?
        {
            effects.push(Phrase::new("sails"));
        }
        let enemy = &mut state.troops[side.enemy()];
        if effect.removes_militia {
            enemy.lose_step(Class::Militia);
            effects.push(Phrase::new("removes-militia"));
        }
        if let Some(class) = victim {
            effects.push(self.loss(class, enemy));
            enemy.lose_step(class);
        } else if effect.target.is_some() {
            effects.push(Phrase::new("lifts").with("marker", marker));
        }
        state.markers[side] = marker;

        let idle = effect.is_idle() && effects.is_empty();
        let reason = match face_kind {
            _ if idle => self.idle_reason(face),
            FaceKind::Hit => Phrase::new("hit").with("effects", effects),
            FaceKind::Joker => Phrase::new("joker").with("effects", effects),
            FaceKind::Flag => Phrase::new("flag").with("marker", marker),
        };
        let roll = &mut self.group.rolls[index];
        roll.points = Amount::from(i32::from(effect.advances));
        roll.adds = vec![
            u32::from(face_kind == FaceKind::Flag && !idle),
            u32::from(victim.is_some()),
        ];
        roll.idle = idle;
        roll.reason = reason;
        Ok(())
    }

    /// What a loss to this class does.
    fn loss(&self, class: Class, troops: &Troops) -> Phrase {
        let loss = if troops.is_on_last_step(class) {
            Phrase::new("eliminates")
        } else {
            Phrase::new("reduces")
        };
        loss.with("target", self.forces.rules.class(class))
    }

    fn ask_who_takes_the_loss(
        &self,
        context: &mut PlayContext,
        state: &BattleState,
    ) -> Result<Class, Interrupt> {
        let owner = self.side.enemy();
        let offer = |class: Class| {
            let label = if state.troops[owner].is_on_last_step(class) {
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
            context,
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

    fn ask_whether_to_sail(
        &self,
        context: &mut PlayContext,
        state: &mut BattleState,
    ) -> Result<bool, Interrupt> {
        let own = &mut state.troops[self.side];
        let has_reduced = own.has_reduced(self.class);
        let has_full = own.steps(self.class) > 1;
        let mut offers = vec![Offer::new(STAY, Phrase::new("stay"))];
        if has_reduced && has_full {
            offers.push(Offer::new(SAIL, Phrase::new("sail-full")));
            offers.push(Offer::new(SAIL_REDUCED, Phrase::new("sail-reduced")));
        } else {
            offers.push(Offer::new(SAIL, Phrase::new("sail")));
        }
        let answer = ask(
            context,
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
            state.sailed[self.side] = Some(reduced);
        }
        Ok(answer.choice != STAY)
    }
}
