//! Rerolls of any dice that a player chooses. Default play makes none.

use super::Forces;
use crate::play::context::PlayContext;
use crate::play::question::{DicePick, KEEP, Offer, Question, REROLL};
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

    /// Asks about each piece's dice until the player keeps them. Returns the first unanswered
    /// question, if any.
    pub(super) fn offer_rerolls(
        &self,
        side: Side,
        throws: &mut Throws,
        context: &mut PlayContext,
    ) -> Result<Option<Question>> {
        for index in self.fielded(side) {
            let piece = &self.rules.sheet.pieces[index];
            let dice = &mut throws[index];
            loop {
                let question = self.question(side, index, dice);
                let Some(answer) = context.ask(&question)? else {
                    return Ok(Some(question));
                };
                if answer.choice == KEEP {
                    break;
                }
                for die in answer.dice {
                    let face = context.face_source.face(
                        side,
                        &format!("{}/{die}", piece.term.id()),
                        dice[die].len() - 1,
                        &piece.die,
                    )?;
                    dice[die].push(face);
                }
            }
        }
        Ok(None)
    }

    fn question(&self, side: Side, index: usize, dice: &[Vec<usize>]) -> Question {
        let piece = &self.rules.sheet.pieces[index].term;
        let effects = self.effects(side, index);
        let allowed: Vec<usize> = (0..dice.len()).collect();
        let is_idle = |die: &usize| {
            dice[*die]
                .last()
                .is_some_and(|face| effects[*face].is_idle())
        };
        let pick = DicePick {
            suggested: allowed.iter().copied().filter(is_idle).collect(),
            limit: dice.len(),
            allowed,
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
}
