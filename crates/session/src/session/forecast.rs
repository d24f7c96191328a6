//! The odds during a battle: advice at its open question, and how the chance has moved. Neither makes a tap wait.

use std::sync::Arc;
use std::task::Poll;

use splatter_core::{Advice, Answer, Moment, Outlook, Record, Solver};
use splatter_logbook::{Selection, Step};

use super::choice::{is_asked_again, opening_selection};
use super::{Phase, Session};
use crate::command::Command;
use crate::event::{Event, OddsJob};
use crate::timeline::is_thrown_in_turns;

/// What is known of the battle's odds.
#[derive(Debug, Default)]
pub(super) struct Forecast {
    /// The version of the battle that it is for. None while the odds are hidden.
    version: Option<u32>,
    /// The picked losses that the advice takes as given.
    given: Vec<Answer>,
    last_job: OddsJob,
    advice_job: Option<OddsJob>,
    advice: Option<Arc<Advice>>,
    moments_job: Option<OddsJob>,
    moments: Arc<[Moment]>,
    /// What the answer that led to this step could expect, before its dice were thrown.
    before: Option<Outlook>,
}

/// A part of a battle's odds that is to be worked out, a slice at a time.
#[derive(Debug)]
pub struct Calculation {
    job: OddsJob,
    work: Work,
}

#[derive(Debug)]
enum Work {
    Advice(Solver<Advice>),
    Moments(Solver<Vec<Moment>>),
}

impl Calculation {
    /// Does the next slice. The last gives the event to send back.
    pub fn advance(&mut self) -> Poll<Event> {
        let job = self.job;
        match &mut self.work {
            Work::Advice(solver) => solver
                .advance()
                .map(|advice| Event::Advised(job, advice.ok().map(Arc::new))),
            Work::Moments(solver) => solver
                .advance()
                .map(|moments| Event::MomentsSolved(job, moments.unwrap_or_default().into())),
        }
    }
}

impl Session {
    /// Whether a calculation is still wanted.
    pub fn awaits(&self, calculation: &Calculation) -> bool {
        [self.forecast.advice_job, self.forecast.moments_job].contains(&Some(calculation.job))
    }

    /// Whether the advice is being worked out.
    pub(crate) fn is_advising(&self) -> bool {
        self.forecast.advice_job.is_some()
    }

    /// The advice at the open question. None while the odds are hidden, unfinished or too costly.
    pub(crate) fn advice(&self) -> Option<&Advice> {
        self.forecast.advice.as_deref()
    }

    /// Whether the advice takes some picked losses as given, and is about the next.
    pub(crate) fn has_given_losses(&self) -> bool {
        !self.forecast.given.is_empty()
    }

    /// What the answer that is picked leads to.
    pub(crate) fn outlook(&self) -> Option<&Outlook> {
        let advice = self.advice()?;
        let picks = self.picked_losses();
        let option = match picks.get(self.forecast.given.len()) {
            None if picks.is_empty() => advice.option_for(&self.chosen_answer()?),
            // A loss that leaves no choice is not asked about.
            last => last
                .and_then(|it| advice.option_for(it))
                .or(advice.options.first()),
        };
        Some(&option?.outlook)
    }

    /// What the last answer could expect, before the dice of this step.
    pub(crate) fn outlook_before(&self) -> Option<&Outlook> {
        self.forecast.before.as_ref()
    }

    /// The chances at each stage of the battle so far, if it has stages.
    pub(crate) fn moments(&self) -> &[Moment] {
        &self.forecast.moments
    }

    /// Notes what a step that is about to be shown could expect.
    pub(super) fn note_outlook(&mut self, step: &Step) {
        let is_picked = |answer| {
            !self.picked_losses().is_empty() || Some(answer) == self.chosen_answer().as_ref()
        };
        self.forecast.before = match step {
            Step::Answer(answer) if is_picked(answer) => self.outlook().copied(),
            // The other buttons leave the choice to default play.
            Step::Answer(_) => self
                .advice()
                .and_then(|it| Some(it.options.first()?.outlook)),
            Step::Begin(_) | Step::Correct(_) | Step::Face(..) => None,
        };
    }

    /// Asks for whatever the last event has made stale.
    pub(super) fn update_forecast(&mut self) {
        let version = self.settings.odds.then_some(self.battle_changes);
        let is_new = std::mem::replace(&mut self.forecast.version, version) != version;
        if is_new {
            if let Some(battle) = self.battle.as_mut().filter(|_| version.is_none()) {
                // With the odds hidden, undo the automatic pick of the best answer, which would reveal it.
                battle.selection = opening_selection(&battle.saved);
            }
            self.ask_for_moments();
        }
        let given = self.losses_to_give();
        if is_new || given != self.forecast.given {
            self.ask_for_advice(given);
        }
    }

    fn ask_for_moments(&mut self) {
        let record = self.record().filter(|_| self.settings.odds);
        let has_stages = |record: &&Record| {
            let report = record.report();
            is_thrown_in_turns(report.kind()) || !report.rounds.is_empty()
        };
        let work = record.filter(has_stages).map(Record::moments_solver);
        self.forecast.moments = Arc::default();
        self.forecast.moments_job = self.calculate(work.map(Work::Moments));
    }

    /// The picked losses that the advice should take as given.
    fn losses_to_give(&self) -> Vec<Answer> {
        // The last pick is left out, so that the advice has a figure for each piece that could take its place.
        let mut given = self.picked_losses();
        given.truncate(self.losses_due().unwrap_or(1).saturating_sub(1) as usize);
        // So is a pick after which the other losses are forced, and the next round's dice are due.
        while !given.is_empty() && self.record_after(&given).is_none() {
            given.pop();
        }
        given
    }

    fn ask_for_advice(&mut self, given: Vec<Answer>) {
        let is_wanted = self.settings.odds && self.question().is_some();
        let record = is_wanted.then(|| self.record_after(&given)).flatten();
        let work = record.map(|record| Work::Advice(record.advice_solver()));
        self.forecast.given = given;
        self.forecast.advice = None;
        self.forecast.advice_job = self.calculate(work);
    }

    fn calculate(&mut self, work: Option<Work>) -> Option<OddsJob> {
        let job = OddsJob(self.forecast.last_job.0.wrapping_add(1));
        self.run(Command::Calculate(Calculation { job, work: work? }));
        self.forecast.last_job = job;
        Some(job)
    }

    pub(super) fn on_moments_solved(&mut self, job: OddsJob, moments: Arc<[Moment]>) {
        if self.forecast.moments_job.take_if(|it| *it == job).is_some() {
            self.forecast.moments = moments;
        }
    }

    pub(super) fn on_advised(&mut self, job: OddsJob, advice: Option<Arc<Advice>>) {
        if self.forecast.advice_job.take_if(|it| *it == job).is_some() {
            self.forecast.advice = advice;
            self.select_best();
        }
    }

    /// Picks the best answer, unless the player has picked one. It is not saved, since a reload finds it again.
    fn select_best(&mut self) -> Option<()> {
        let battle = self.battle()?;
        let is_players_own = battle.saved.selection.is_some()
            || battle.selection != opening_selection(&battle.saved)
            || is_asked_again(battle.saved.record.report())
            || self.real_dice_entry().is_some();
        if is_players_own || self.is_saving_throw() {
            return None;
        }
        let advice = self.advice()?;
        let best = &advice.options[advice.best?];
        if advice.option_for(&self.chosen_answer()?) == Some(best) {
            return None;
        }
        let selection = match self.question()?.offers[best.offer].unit {
            Some(_) => Selection {
                offer: 0,
                marked: vec![best.offer],
            },
            None => Selection {
                offer: best.offer,
                marked: best.answer.dice().into(),
            },
        };
        self.battle.as_mut()?.selection = selection;
        // The main button has changed its meaning, perhaps under a finger.
        if self.phase == Phase::Choosing {
            self.guard();
        }
        Some(())
    }
}
