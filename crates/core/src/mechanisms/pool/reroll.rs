//! Rerolls of any dice that a player chooses. Default play makes none.

use super::Forces;
use crate::dice::face_log::Throw;
use crate::play::context::PlayContext;
use crate::play::question::{Answer, BACK, DicePick, KEEP, Offer, Question, REROLL};
use crate::play::report::log_name;
use crate::prelude::*;

/// For each thrower and each of its dice, every face that it has shown, oldest first.
pub(super) type Throws = Vec<Vec<Vec<usize>>>;

impl Forces {
    pub(super) fn allows_rerolls(&self, side: Side) -> bool {
        let guards = self.rules.reroll.as_ref();
        guards.is_some_and(|guards| self.passes(side, guards))
    }

    pub(super) fn allows_either_rerolls(&self) -> bool {
        let mut sides = self.rules.sheet.sides.iter();
        sides.any(|&side| self.allows_rerolls(side))
    }

    /// Asks about each piece's dice in turn, until the player has kept them all. Returns the first
    /// unanswered question, if any.
    pub(super) fn offer_rerolls(
        &self,
        side: Side,
        round: u32,
        throws: &mut Throws,
        context: &mut PlayContext,
    ) -> Result<Option<Question>> {
        let questions = self.questions(side, throws);
        let mut position = 0;
        while let Some((index, question)) = questions.get(position) {
            let Some(answer) = context.ask(question)? else {
                return Ok(Some(self.with_suggestion(question.clone(), *index, throws)));
            };
            match answer.choice.as_str() {
                KEEP => position += 1,
                BACK => position -= 1,
                _ => self.reroll(*index, round, &answer, throws, context)?,
            }
        }
        Ok(None)
    }

    /// Makes the rerolls that a record holds beyond its open question. A correction can reopen an
    /// earlier question, and faces that players have seen must stay on the table.
    pub(super) fn replay_later_rerolls(
        &self,
        side: Side,
        throws: &mut Throws,
        context: &mut PlayContext,
    ) -> Result<()> {
        for (index, question) in self.questions(side, throws) {
            while let Some(answer) = context.given(&question)? {
                self.reroll(index, 0, &answer, throws, context)?;
            }
        }
        Ok(())
    }

    /// The index of each piece that has thrown, and the question about it.
    fn questions(&self, side: Side, throws: &Throws) -> Vec<(usize, Question)> {
        let mut questions: Vec<(usize, Question)> = Vec::new();
        for index in (0..throws.len()).filter(|&index| !throws[index].is_empty()) {
            let mut question = self.question(side, index, throws[index].len());
            if let Some((previous, _)) = questions.last() {
                let piece = &self.rules.sheet.pieces[*previous].term;
                let label = Phrase::new("back-to").with("piece", piece);
                question.offers.push(Offer::new(BACK, label));
            }
            questions.push((index, question));
        }
        questions
    }

    /// Throws the dice that `answer` names among those of the piece at `index`.
    pub(super) fn reroll(
        &self,
        index: usize,
        round: u32,
        answer: &Answer,
        throws: &mut Throws,
        context: &mut PlayContext,
    ) -> Result<()> {
        let piece = &self.rules.throwers[index];
        let log = log_name(&piece.term, round);
        for &die in &answer.dice {
            let faces = &mut throws[index][die];
            let throw = Throw::Reroll(faces.len() - 1);
            faces.push(context.face(answer.side, &log, die, throw, &piece.die)?);
        }
        Ok(())
    }

    /// The question about the piece at `index`. It suggests no dice, so it holds whatever they show.
    fn question(&self, side: Side, index: usize, count: usize) -> Question {
        let piece = &self.rules.sheet.pieces[index].term;
        let pick = DicePick {
            allowed: (0..count).collect(),
            suggested: Vec::new(),
            limit: count,
        };
        let offer = Offer {
            dice: Some(pick),
            ..Offer::new("any", Phrase::new("any-rerolls"))
        };
        let prompt = Phrase::new("may-reroll")
            .with("side", side)
            .with("piece", piece);
        let mut question = Question::new(REROLL, side, prompt, vec![offer]);
        question.piece = Some(piece.clone());
        question.default = question.answer(&question.offers[0], &[]);
        question
    }

    /// Suggests the idle dice of the piece at `index`.
    fn with_suggestion(&self, mut question: Question, index: usize, throws: &Throws) -> Question {
        let faces = self.rules.sheet.pieces[index].die.faces();
        let matcher = self.matcher(question.side).for_thrower(index);
        let is_idle = |die: &usize| {
            let shown = throws[index][*die].last();
            let matcher = matcher.for_die(*die as u32);
            shown.is_some_and(|&face| matcher.effect(&faces[face]).is_idle())
        };
        if let Some(pick) = &mut question.offers[0].dice {
            pick.suggested = pick.allowed.iter().copied().filter(is_idle).collect();
        }
        question
    }
}
