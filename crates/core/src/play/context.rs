//! The inputs to playing a battle: a source of faces, and the players' answers.

use crate::dice::face_source::FaceSource;
use crate::play::question::{Answer, KEEP, Question, REROLL, REST};
use crate::prelude::*;

/// How play treats questions and answers.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum PlayMode {
    /// Default play makes each choice that has no answer.
    DefaultPlay,
    /// Play stops at the first choice that has no answer.
    Ask,
    /// Like `DefaultPlay`, but the given faces are final, so there are no rerolls.
    FinalFaces,
    /// Like `Ask`, but an answer that does not fit is skipped, because the muster may have been
    /// corrected since.
    Replay,
}

pub(crate) struct PlayContext {
    pub(crate) face_source: FaceSource,
    mode: PlayMode,
    /// The answers given, then those that default play has added.
    pub(crate) answers: Vec<Answer>,
    /// The indices in `answers` of those that were used, in order of use.
    pub(crate) used: Vec<usize>,
    skipped: Vec<usize>,
    /// The reroll questions that were answered with "keep", each with the index of that answer.
    pub(crate) kept: Vec<(usize, Question)>,
}

impl PlayContext {
    pub(crate) fn new(face_source: FaceSource, answers: &[Answer], mode: PlayMode) -> PlayContext {
        PlayContext {
            face_source,
            mode,
            answers: answers.into(),
            used: Vec::new(),
            skipped: Vec::new(),
            kept: Vec::new(),
        }
    }

    pub(crate) fn allows_rerolls(&self) -> bool {
        self.mode != PlayMode::FinalFaces
    }

    /// The answer to `question`, or none if play must stop for it.
    pub(crate) fn ask(&mut self, question: &Question) -> Result<Option<Answer>> {
        if let Some(answer) = self.given(question)? {
            return Ok(Some(answer));
        }
        let stops = matches!(self.mode, PlayMode::Ask | PlayMode::Replay);
        if stops && !self.answers.contains(&Answer::default_play(question.side)) {
            return Ok(None);
        }
        self.used.push(self.answers.len());
        self.answers.push(question.default.clone());
        Ok(Some(question.default.clone()))
    }

    /// The next answer that was given to `question`.
    pub(crate) fn given(&mut self, question: &Question) -> Result<Option<Answer>> {
        for (index, answer) in self.answers.iter().enumerate() {
            let is_for_this = answer.side == question.side
                && answer.question == question.id
                && answer.piece == question.default.piece;
            if !is_for_this || self.used.contains(&index) || self.skipped.contains(&index) {
                continue;
            }
            let mut answer = answer.clone();
            if self.mode == PlayMode::Replay {
                trim(&mut answer, question);
            }
            match rejection(&answer, question) {
                None => {
                    self.used.push(index);
                    self.kept
                        .extend((answer.choice == KEEP).then(|| (index, question.clone())));
                    return Ok(Some(answer));
                }
                Some(_) if self.mode == PlayMode::Replay => self.skipped.push(index),
                Some(cause) => return Err(bad_answer(index, cause)),
            }
        }
        Ok(None)
    }

    /// The answers that were used, or an error for an answer to a question that was never asked.
    pub(crate) fn finish(&self) -> Result<Vec<Answer>> {
        for (index, answer) in self.answers.iter().enumerate() {
            let may_go_unused = answer.question == REST
                || self.mode == PlayMode::Replay
                || (answer.question == REROLL && !self.allows_rerolls());
            if !may_go_unused && !self.used.contains(&index) {
                return Err(bad_answer(index, Phrase::new("error.not-asked")));
            }
        }
        Ok(self
            .used
            .iter()
            .map(|&index| self.answers[index].clone())
            .collect())
    }
}

fn bad_answer(index: usize, cause: Phrase) -> Error {
    Error::new(ErrorCode::BadAnswer, &format!("answers[{index}]"), cause)
}

/// Cuts a reroll down to what is still legal. Dropping it whole would undo faces that players have
/// seen.
fn trim(answer: &mut Answer, question: &Question) {
    let offer = question
        .offers
        .iter()
        .find(|offer| offer.id == answer.choice);
    if let Some(pick) = offer.and_then(|offer| offer.dice.as_ref()) {
        answer.dice.retain(|die| pick.allowed.contains(die));
        answer.dice.truncate(pick.limit);
    }
}

/// Why `answer` is not valid for `question`, if it is not.
pub(crate) fn rejection(answer: &Answer, question: &Question) -> Option<Phrase> {
    if question.id == REROLL && answer.choice == KEEP {
        return (!answer.dice.is_empty()).then(|| Phrase::new("error.keep-dice"));
    }
    let Some(offer) = question
        .offers
        .iter()
        .find(|offer| offer.id == answer.choice)
    else {
        let mut known: Vec<&str> = question.offers.iter().map(|offer| offer.id).collect();
        known.extend((question.id == REROLL).then_some(KEEP));
        return Some(
            Phrase::new("error.not-offered")
                .with("name", answer.choice.clone())
                .with("known", Arg::verbatim_list(&known)),
        );
    };
    let pick = offer.dice.as_ref()?;
    let fits = |(index, die)| pick.allowed.contains(die) && !answer.dice[..index].contains(die);
    let legal =
        (1..=pick.limit).contains(&answer.dice.len()) && answer.dice.iter().enumerate().all(fits);
    (!legal).then(|| {
        Phrase::new("error.reroll-dice")
            .with("limit", pick.limit)
            .with("allowed", pick.allowed.clone())
    })
}
