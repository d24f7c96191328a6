//! Rerolls of any dice that a player chooses. Default play makes none.

use super::Forces;
use crate::dice::face_log::Throw;
use crate::play::context::PlayContext;
use crate::play::question::{Answer, BACK, DicePick, KEEP, Offer, Question, REROLL};
use crate::prelude::*;

/// For each of the sheet's pieces and each of its dice, every face that it has shown, oldest first.
pub(super) type Throws = Vec<Vec<Vec<usize>>>;

impl Forces {
    pub(super) fn allows_rerolls(&self) -> bool {
        self.rules
            .reroll
            .as_ref()
            .is_some_and(|when| when.iter().all(|condition| self.holds(condition)))
    }

    /// Asks about each piece's dice in turn, until the player has kept them all. Returns the first
    /// unanswered question, if any.
    pub(super) fn offer_rerolls(
        &self,
        side: Side,
        throws: &mut Throws,
        context: &mut PlayContext,
    ) -> Result<Option<Question>> {
        let questions = self.questions(side);
        let mut position = 0;
        while let Some((index, question)) = questions.get(position) {
            let Some(answer) = context.ask(question)? else {
                return Ok(Some(self.with_suggestion(question.clone(), *index, throws)));
            };
            match answer.choice.as_str() {
                KEEP => position += 1,
                BACK => position -= 1,
                _ => self.reroll(*index, &answer, throws, context)?,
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
        for (index, question) in self.questions(side) {
            while let Some(answer) = context.given(&question)? {
                self.reroll(index, &answer, throws, context)?;
            }
        }
        Ok(())
    }

    /// The index of each piece that a side has, and the question about it.
    fn questions(&self, side: Side) -> Vec<(usize, Question)> {
        let mut questions: Vec<(usize, Question)> = Vec::new();
        for index in self.fielded(side) {
            let mut question = self.question(side, index);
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
    fn reroll(
        &self,
        index: usize,
        answer: &Answer,
        throws: &mut Throws,
        context: &mut PlayContext,
    ) -> Result<()> {
        let piece = &self.rules.sheet.pieces[index];
        for &die in &answer.dice {
            let faces = &mut throws[index][die];
            let throw = Throw::Reroll(faces.len() - 1);
            faces.push(context.face(answer.side, piece.term.id(), die, throw, &piece.die)?);
        }
        Ok(())
    }

    /// The question about the piece at `index`. It suggests no dice, so it holds whatever they show.
    fn question(&self, side: Side, index: usize) -> Question {
        let piece = &self.rules.sheet.pieces[index].term;
        let count = self.counts[side][index] as usize;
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
        let matcher = self.matcher(question.side).for_piece(index);
        let is_idle = |die: &usize| {
            let shown = throws[index][*die].last();
            shown.is_some_and(|&face| matcher.effect(&faces[face]).is_idle())
        };
        if let Some(pick) = &mut question.offers[0].dice {
            pick.suggested = pick.allowed.iter().copied().filter(is_idle).collect();
        }
        question
    }
}
