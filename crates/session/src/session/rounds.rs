//! The choices of a battle of rounds. Each has a button under the thumb, and losses are picked among the forces.

use std::iter::repeat_n;

use splatter_core::{Answer, Offer, Phrase, Question, RealDice, Record, Side, Term};
use splatter_i18n::msg;
use splatter_logbook::{Selection, Step};

use super::{Action, Session};
use crate::config::Environment;
use crate::display::{left_after, size};

/// What a battle's open question is about: its kind, its side and its round.
fn asked(record: &Record) -> Option<(&'static str, Side, usize)> {
    let report = record.report();
    let question = report.question.as_ref()?;
    Some((question.id, question.side, report.rounds.len()))
}

fn count_of(losses: &[&Offer], piece: &Term) -> u32 {
    let of_kind = losses
        .iter()
        .filter(|offer| offer.unit.as_ref() == Some(piece));
    of_kind.count() as u32
}

impl Session {
    /// The three buttons, if the open question is about a round's losses or about the next round.
    pub(super) fn round_actions(&self) -> Option<[Option<Action>; 3]> {
        let first = match self.question()?.id {
            "round" => Action::FightToEnd,
            "casualty" if self.marked().is_empty() => Action::AlwaysUsualLosses,
            "casualty" => Action::UnpickLosses,
            _ => return None,
        };
        let second = match self.answer_for(Action::Retreat) {
            Some(_) => Some(Action::Retreat),
            None => (!self.is_locked()).then_some(Action::Correct),
        };
        Some([Some(first), second, Some(Action::Answer)])
    }

    /// The answer that one of the lesser buttons gives, if the open question offers it.
    pub(super) fn answer_for(&self, action: Action) -> Option<Answer> {
        let id = match action {
            Action::FightToEnd => "end",
            Action::Retreat => "retreat",
            _ => "always",
        };
        let question = self.question()?;
        let offer = question.offers.iter().find(|offer| offer.id == id)?;
        Some(question.answer(offer, &[]))
    }

    /// What the main button says, unless the chosen offer's own label does.
    pub(super) fn round_label(&self) -> Option<Phrase> {
        let question = self.question()?;
        if question.id == "round" {
            let label = if self.settings.real_dice {
                msg!("ui.enter-round")
            } else {
                msg!("ui.roll-round")
            };
            return Some(label.with("round", self.record()?.report().rounds.len() + 1));
        }
        let mut losses = Vec::new();
        for piece in question
            .offers
            .iter()
            .filter_map(|offer| offer.unit.as_ref())
        {
            let count = self.losses_pending(piece);
            losses.extend((count > 0).then(|| msg!("count", what = piece, count = count)));
        }
        (!losses.is_empty()).then(|| msg!("ui.lose", losses = losses))
    }

    fn casualty_question(&self) -> Option<&Question> {
        self.question().filter(|question| question.id == "casualty")
    }

    /// The offer of each loss that has been picked, in that order. The selection marks them by their indexes.
    pub(super) fn picked_offers(&self) -> Vec<&Offer> {
        let offer = |index: &usize| self.casualty_question()?.offers.get(*index);
        self.marked().iter().filter_map(offer).collect()
    }

    /// The same as answers.
    pub(super) fn picked_losses(&self) -> Vec<Answer> {
        let answer = |offer| Some(self.question()?.answer(offer, &[]));
        self.picked_offers()
            .into_iter()
            .filter_map(answer)
            .collect()
    }

    /// The battle once these losses have been taken, as far as the core asks about them. None if that calls for dice.
    pub(super) fn record_after(&self, losses: &[Answer]) -> Option<Record> {
        let start = self.record()?;
        let mut record = start.clone();
        for loss in losses {
            if asked(&record) == asked(start) {
                record = record.answer(loss, &mut RealDice::showing(&[])).ok()?;
            }
        }
        Some(record)
    }

    /// The offer of each loss that is due: those that are picked, and then the usual ones, in whose order the offers are.
    fn all_losses(&self) -> Option<Vec<&Offer>> {
        let question = self.casualty_question()?;
        let left = &self.record()?.report().rounds.last()?.left[question.side];
        let mut losses = self.picked_offers();
        let due = self.losses_due()? as usize;
        for offer in &question.offers {
            let kind = left
                .iter()
                .find(|(kind, _)| Some(kind) == offer.unit.as_ref());
            let picked = losses.iter().filter(|loss| **loss == offer).count();
            let spare = kind
                .map_or(0, |(_, count)| *count as usize)
                .saturating_sub(picked);
            losses.extend(repeat_n(offer, spare.min(due.saturating_sub(losses.len()))));
        }
        Some(losses)
    }

    /// How many of a kind the main button would take as losses.
    pub fn losses_pending(&self, piece: &Term) -> u32 {
        count_of(&self.all_losses().unwrap_or_default(), piece)
    }

    /// How many losses the open question is about.
    pub fn losses_due(&self) -> Option<u32> {
        let side = self.casualty_question()?.side;
        let report = self.record()?.report();
        let round = report.rounds.last()?;
        let before = left_after(report, report.rounds.len() - 1, side);
        Some(round.hits[side.enemy()] + size(&round.left[side]) - size(before))
    }

    /// Picks one more of a kind. Once there are enough, it takes the place of the oldest pick of another kind.
    pub(super) fn pick_loss(&mut self, piece: &Term) -> Option<()> {
        let question = self.casualty_question().filter(|_| !self.is_busy())?;
        let mut offers = question.offers.iter();
        let offer = offers.position(|offer| offer.unit.as_ref() == Some(piece))?;
        let left = &self.record()?.report().rounds.last()?.left[question.side];
        let picked = count_of(&self.picked_offers(), piece);
        left.iter()
            .find(|(kind, count)| kind == piece && *count > picked)?;
        let mut marked = self.marked().to_vec();
        if marked.len() as u32 >= self.losses_due()? {
            marked.remove(marked.iter().position(|other| *other != offer)?);
        }
        marked.push(offer);
        self.select(Selection { offer: 0, marked });
        Some(())
    }

    /// Takes the picked losses and the usual rest as one step. The core asks for them one by one, and not about any that is forced.
    pub(super) fn take_picked_losses(&mut self, environment: &dyn Environment) -> Option<()> {
        let question = self.casualty_question()?;
        let losses = self.all_losses()?.into_iter();
        let steps: Vec<Step> = losses
            .map(|offer| Step::Answer(question.answer(offer, &[])))
            .collect();
        let first = steps.first().filter(|step| self.can_take(step))?;
        let start = self.record()?.clone();
        let has_real_dice = self.settings.real_dice;
        let mut record = start.clone();
        for step in &steps {
            let next = if asked(&record) != asked(&start) {
                None
            } else if has_real_dice {
                let played = step.play(Some(&record), (&mut RealDice::showing(&[])).into());
                played.and_then(Result::ok)
            } else {
                Some(self.play(step, Some(&record), environment)?)
            };
            let Some(next) = next else { break };
            record = next;
        }
        // With no retreat to ask about, the last loss calls for the next round's real dice, and is a step of its own.
        if record == start {
            self.throw(first.clone(), environment);
        } else {
            self.commit(first, record, has_real_dice, environment);
        }
        Some(())
    }
}
