//! The inputs to playing a battle: a source of faces, and the players' answers.

use crate::dice::die::Die;
use crate::dice::face_log::{FaceLogs, Throw};
use crate::dice::face_source::FaceSource;
use crate::odds::budget::{self, Budget, FULL_BUDGET, Sliced};
use crate::play::question::{Answer, BACK, KEEP, MAX_ANSWERS, Question, REROLL, REST};
use crate::prelude::*;

/// The budget cost of one answer. Play runs out of budget before a record can exceed [`MAX_ANSWERS`].
const ANSWER_COST: u64 = FULL_BUDGET / MAX_ANSWERS as u64;
/// What a face counts for.
const FACE_COST: u64 = 50;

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
    budget: Budget,
    /// The answers given, then those that default play has added.
    pub(crate) answers: Vec<Answer>,
    /// How many of them were given.
    given_count: usize,
    /// The indices in `answers` of those that were used, in order of use.
    pub(crate) used: Vec<usize>,
    /// For each question asked so far, its default answer and the index at which the search for its
    /// next answer resumes. That keeps play linear in the answers.
    cursors: Vec<(Answer, usize)>,
    /// Whether each side has left its other choices to default play.
    plays_default: PerSide<bool>,
    /// The reroll questions that were answered with "keep".
    pub(crate) kept: Vec<Question>,
    /// In a correction, what was `kept` before it. A "keep" answer lapses if its question now offers
    /// rerolls that the player had not been offered.
    pub(crate) kept_before: Option<Vec<Question>>,
    /// The indices of the answers that have lapsed.
    pub(crate) lapsed: Vec<usize>,
}

impl PlayContext {
    /// A context that replays a battle from its logged faces, and throws no new dice.
    pub(crate) fn replay(throws: &PerSide<FaceLogs>, answers: &[Answer]) -> Result<PlayContext> {
        let faces = FaceSource::from_logs(throws.clone());
        PlayContext::new(faces, answers, PlayMode::Replay)
    }

    pub(crate) fn new(
        face_source: FaceSource,
        answers: &[Answer],
        mode: PlayMode,
    ) -> Result<PlayContext> {
        let mut context = PlayContext {
            face_source,
            mode,
            budget: Budget::new(FULL_BUDGET),
            answers: answers.into(),
            given_count: answers.len(),
            used: Vec::new(),
            cursors: Vec::new(),
            plays_default: PerSide::from_fn(|side| answers.contains(&Answer::default_play(side))),
            kept: Vec::new(),
            kept_before: None,
            lapsed: Vec::new(),
        };
        context.spend(answers.len() as u64 * ANSWER_COST)?;
        Ok(context)
    }

    pub(crate) fn allows_rerolls(&self) -> bool {
        self.mode != PlayMode::FinalFaces
    }

    /// Whether the answers are a record's, and so may run past an open question.
    pub(crate) fn is_replay(&self) -> bool {
        self.mode == PlayMode::Replay
    }

    /// Counts `work` that is about to be done, in the units of the odds' budget.
    pub(crate) fn spend(&mut self, work: u64) -> Result<()> {
        self.budget.reserve(work).map_err(|_| too_long_to_play())
    }

    /// Runs a calculation that the odds also make, and counts its work.
    pub(crate) fn run_with_budget<'a, T>(
        &'a mut self,
        work: impl FnOnce(&'a mut Budget) -> Sliced<'a, T>,
    ) -> Result<T> {
        budget::finish(work(&mut self.budget)).map_err(|_| too_long_to_play())
    }

    /// Counts the work of [`FaceSource::face`], and does it.
    pub(crate) fn face(
        &mut self,
        side: Side,
        log: &str,
        index: usize,
        throw: Throw,
        die: &Die,
    ) -> Result<usize> {
        self.spend(FACE_COST)?;
        self.face_source.face(side, log, index, throw, die)
    }

    /// The answer to `question`, or none if play must stop for it.
    pub(crate) fn ask(&mut self, question: &Question) -> Result<Option<Answer>> {
        if let Some(answer) = self.given(question)? {
            return Ok(Some(answer));
        }
        let stops = matches!(self.mode, PlayMode::Ask | PlayMode::Replay);
        if stops && !self.plays_default[question.side] {
            return Ok(None);
        }
        self.spend(ANSWER_COST)?;
        self.used.push(self.answers.len());
        self.answers.push(question.default.clone());
        Ok(Some(question.default.clone()))
    }

    /// The next answer that was given to `question`.
    pub(crate) fn given(&mut self, question: &Question) -> Result<Option<Answer>> {
        while let Some(index) = self.next_answer_to(question) {
            let mut answer = self.answers[index].clone();
            if self.is_replay() {
                trim(&mut answer, question);
            }
            match rejection(&answer, question) {
                None => {}
                Some(_) if self.is_replay() => continue,
                Some(cause) => return Err(bad_answer(index, cause)),
            }
            if answer.choice == KEEP {
                let covers = |kept: &[Question]| kept.iter().any(|old| old.covers(question));
                if self
                    .kept_before
                    .as_deref()
                    .is_some_and(|kept| !covers(kept))
                {
                    self.lapsed.push(index);
                    continue;
                }
                if !covers(&self.kept) {
                    self.kept.push(question.clone());
                }
            }
            self.used.push(index);
            return Ok(Some(answer));
        }
        Ok(None)
    }

    /// The index of the next given answer that is meant for `question`. No index is returned twice.
    fn next_answer_to(&mut self, question: &Question) -> Option<usize> {
        let mut cursors = self.cursors.iter();
        let known = cursors.position(|(default, _)| default.is_for(question));
        let cursor = known.unwrap_or(self.cursors.len());
        if known.is_none() {
            self.cursors.push((question.default.clone(), 0));
        }
        let (_, next) = &mut self.cursors[cursor];
        let found = (*next..self.given_count).find(|&index| self.answers[index].is_for(question));
        *next = found.map_or(self.given_count, |index| index + 1);
        found
    }

    /// The answers that were used, or an error for an answer to a question that was never asked.
    pub(crate) fn finish(&self) -> Result<Vec<Answer>> {
        let mut is_used = vec![false; self.answers.len()];
        let mut used = Vec::new();
        for &index in &self.used {
            is_used[index] = true;
            used.push(self.answers[index].clone());
        }
        for (index, answer) in self.answers.iter().enumerate() {
            let may_go_unused = answer.question == REST
                || self.is_replay()
                || (answer.question == REROLL && !self.allows_rerolls());
            if !may_go_unused && !is_used[index] {
                return Err(bad_answer(index, Phrase::new("error.not-asked")));
            }
        }
        Ok(used)
    }
}

pub(crate) fn too_long_to_play() -> Error {
    Error::new(
        ErrorCode::TooCostly,
        "",
        Phrase::new("error.too-long-to-play"),
    )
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
        answer.dice.retain(|&die| pick.position(die).is_some());
        answer.dice.truncate(pick.limit);
    }
}

/// Why `answer` is not valid for `question`, if it is not.
pub(crate) fn rejection(answer: &Answer, question: &Question) -> Option<Phrase> {
    if question.id == REROLL && answer.choice == KEEP {
        return (!answer.dice.is_empty()).then(|| Phrase::new("error.keep-dice"));
    }
    let offers = question.offers.iter();
    let Some(offer) = offers.clone().find(|offer| answer.takes(offer)) else {
        let mut known: Vec<&str> = offers.clone().map(|offer| offer.id).collect();
        known.dedup();
        known.extend((question.id == REROLL).then_some(KEEP));
        let mut name = &answer.choice;
        if let Some(unit) = answer
            .unit
            .as_ref()
            .filter(|_| known.contains(&name.as_str()))
        {
            name = unit;
            known = offers.flat_map(|offer| &offer.unit).map(Term::id).collect();
        }
        return Some(
            Phrase::new("error.not-offered")
                .with("name", name.clone())
                .with("known", Arg::verbatim_list(&known)),
        );
    };
    if offer.id == BACK && !answer.dice.is_empty() {
        return Some(Phrase::new("error.back-dice"));
    }
    let pick = offer.dice.as_ref()?;
    let mut is_picked = vec![false; pick.allowed.len()];
    let fits = |&die: &usize| {
        let position = pick.position(die);
        position.is_some_and(|position| !core::mem::replace(&mut is_picked[position], true))
    };
    let legal = (1..=pick.limit).contains(&answer.dice.len()) && answer.dice.iter().all(fits);
    (!legal).then(|| {
        Phrase::new("error.reroll-dice")
            .with("limit", pick.limit)
            .with("allowed", pick.allowed.clone())
    })
}
