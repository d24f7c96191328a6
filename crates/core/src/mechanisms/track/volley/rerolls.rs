use super::Volley;
use crate::dice::face_log::Throw;
use crate::mechanisms::track::play::{BattleState, Interrupt, ask};
use crate::mechanisms::track::reroll::{Source, is_blank};
use crate::mechanisms::track::units::Class;
use crate::play::context::PlayContext;
use crate::play::question::{DicePick, Offer, Question, REROLL};
use crate::play::report::Roll;
use crate::prelude::*;

impl Volley<'_> {
    /// Asks for rerolls until the player keeps the dice or has no real choice left.
    pub(in crate::mechanisms::track) fn offer_rerolls(
        &mut self,
        context: &mut PlayContext,
        state: &mut BattleState,
    ) -> Result<(), Interrupt> {
        while let Some(question) = self.question(state).filter(|_| context.allows_rerolls()) {
            let answer = if self.could_gain(&question, state) {
                Some(ask(context, question)?)
            } else {
                context.given(&question)?
            };
            let Some(answer) = answer else { break };
            let Some(source) = Source::ALL
                .into_iter()
                .find(|source| source.id() == answer.choice)
            else {
                break;
            };
            for &index in &answer.dice {
                self.reroll(index, source, context, state)?;
                if source == Source::Commander && self.commander_falls(index, context, state)? {
                    break;
                }
            }
        }
        Ok(())
    }

    fn question(&self, state: &BattleState) -> Option<Question> {
        let offers: Vec<Offer> = Source::ALL
            .into_iter()
            .filter_map(|source| self.offer(source, state))
            .collect();
        let first = offers.first()?.clone();
        let prompt = Phrase::new("may-reroll")
            .with("side", self.side)
            .with("piece", &self.group.piece);
        let mut question = Question::new(REROLL, self.side, prompt, offers);
        question.piece = Some(self.group.piece.clone());
        let suggestions = question
            .offers
            .iter()
            .filter_map(|offer| Some((offer, &offer.dice.as_ref()?.suggested[..])));
        let (offer, dice) = suggestions
            .into_iter()
            .find(|(_, dice)| !dice.is_empty())
            .unwrap_or((&first, &[]));
        question.default = question.answer(offer, dice);
        Some(question)
    }

    fn offer(&self, source: Source, state: &BattleState) -> Option<Offer> {
        let force = &self.forces.sides[self.side];
        let rerolls = state.rerolls[self.side];
        let left = rerolls.available(source, self.class, force) as usize;
        let allowed: Vec<usize> = (0..self.group.rolls.len())
            .filter(|&die| !self.rerolled_by[die].contains(&source))
            .collect();
        let limit = Some(left.min(allowed.len())).filter(|limit| *limit > 0)?;
        let suggested = allowed
            .iter()
            .copied()
            .filter(|&die| self.group.rolls[die].idle)
            .take(limit)
            .collect();
        let commander = rerolls
            .commander(force)
            .filter(|_| source == Source::Commander);
        let name = self
            .forces
            .rules
            .term(commander.map_or(source.id(), |commander| commander.id()));
        let label = if source == Source::Highlanders {
            Phrase::new("free-rerolls")
        } else {
            Phrase::new("rerolls-left")
        };
        Some(Offer {
            warning: commander.map(|_| Phrase::new("risks-commander").with("name", &name)),
            dice: Some(DicePick {
                allowed,
                suggested,
                limit,
            }),
            ..Offer::new(source.id(), label.with("source", name).with("left", left))
        })
    }

    /// Whether a reroll could help: some die on offer is idle, has a better face, or would find no
    /// target left after the other dice. If not, play does not stop to ask.
    fn could_gain(&self, question: &Question, state: &BattleState) -> bool {
        let effects: Vec<_> = (0..self.group.die.faces().len())
            .map(|face| self.effect(face, state))
            .collect();
        let enemy = &state.troops[self.side.enemy()];
        let in_surplus = |face: usize| {
            let targets = self.attempt(face).targets;
            let shares = |roll: &&Roll| {
                self.attempt(roll.face)
                    .targets
                    .iter()
                    .any(|class| targets.contains(class))
            };
            let steps: u32 = targets
                .iter()
                .map(|class: &Class| enemy.steps(*class))
                .sum();
            let lifts = state.markers[self.side].min(0).unsigned_abs();
            self.group.rolls.iter().filter(shares).count() as u32 > steps + lifts
        };
        let mut on_offer = question
            .offers
            .iter()
            .filter_map(|offer| offer.dice.as_ref())
            .flat_map(|pick| &pick.allowed);
        on_offer.any(|&die| {
            let face = self.group.rolls[die].face;
            let own = effects[face];
            own.is_idle() || in_surplus(face) || effects.iter().any(|other| other.adds_to(own))
        })
    }

    fn reroll(
        &mut self,
        index: usize,
        source: Source,
        context: &mut PlayContext,
        state: &mut BattleState,
    ) -> Result<()> {
        let old = &self.group.rolls[index];
        let throw = Throw::Reroll(old.earlier.len());
        let face = context.face(self.side, self.class.id(), index, throw, &self.group.die)?;
        self.group.rolls[index] = Roll {
            earlier: [&old.earlier[..], &[old.face]].concat(),
            ..self.pending(face, state)
        };
        self.rerolled_by[index].push(source);
        state.rerolls[self.side] = state.rerolls[self.side].after(source, 1);
        Ok(())
    }

    /// Called after a commander rerolls the die at `index`. On a blank, throws a risk die. If that
    /// is blank too, he falls.
    fn commander_falls(
        &mut self,
        index: usize,
        context: &mut PlayContext,
        state: &mut BattleState,
    ) -> Result<bool> {
        let force = &self.forces.sides[self.side];
        let die = &self.group.die;
        if !is_blank(&die.faces()[self.group.rolls[index].face]) {
            return Ok(false);
        }
        let face = context.face(self.side, self.class.id(), index, Throw::Risk, die)?;
        let falls = is_blank(&die.faces()[face]);
        let in_command = |state: &BattleState| {
            state.rerolls[self.side]
                .commander(force)
                .map(|commander| self.forces.rules.term(commander.id()))
        };
        let name = in_command(state);
        if falls {
            state.rerolls[self.side] = state.rerolls[self.side].after_fall(force);
        }
        let reason = match in_command(state) {
            _ if !falls => Phrase::new("commander-survives"),
            Some(successor) => Phrase::new("commander-replaced").with("successor", successor),
            None => Phrase::new("commander-falls"),
        };
        let reason = name
            .into_iter()
            .fold(reason, |reason, name| reason.with("name", name));
        self.risks.caused_by.push(index);
        self.risks.rolls.push(Roll {
            idle: !falls,
            ..Roll::new(face, reason)
        });
        Ok(falls)
    }
}
