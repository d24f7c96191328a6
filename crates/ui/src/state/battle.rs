//! A battle's course: thrown, saved, shown, and then answered or corrected.

use leptos::prelude::*;
use splatter_core::{Answer, Battle, Error, Question, Record, Seed};

use super::{SETTLED, Screen, Signals, Stage, State, shelf};
use crate::words::key;

/// Longer than the gap within a double tap, and shorter than it takes to read a result.
const GUARD_MS: u32 = 400;

impl State {
    pub(crate) fn question(self) -> Option<Question> {
        self.signals().stage.read().as_ref().and_then(|stage| stage.record.report().question.clone())
    }

    pub(crate) fn is_unfinished(self) -> bool {
        self.signals().stage.read().as_ref().is_some_and(|stage| stage.record.report().question.is_some())
    }

    pub(crate) fn is_tumbling(self) -> bool {
        self.signals().clock.get() != SETTLED
    }

    pub(crate) fn roll(self, battle: &Battle) {
        self.change_settings(&|settings| settings.invited = true);
        self.throw(None, &|seed| Record::begin(battle, seed));
    }

    pub(crate) fn correct(self, battle: &Battle) {
        let Some(record) = self.record() else { return };
        self.throw(Some(record.clone()), &|seed| record.correct(battle, seed));
    }

    pub(crate) fn answer(self, answer: &Answer) {
        let Some(record) = self.record() else { return };
        self.throw(Some(record.clone()), &|seed| record.answer(answer, seed));
    }

    /// Chooses among the open question's offers, and marks the dice that the core suggests for it.
    pub(crate) fn choose_offer(self, place: usize) {
        let pick = self.question().and_then(|question| question.offers.get(place)?.dice.clone());
        self.signals().offer.set(place);
        self.signals().marks.set(pick.map(|pick| pick.suggested).unwrap_or_default());
    }

    /// Takes the battle one step on from `before`. Nothing of the step is shown until it has been saved.
    fn throw(self, before: Option<Record>, step: &dyn Fn(Seed) -> Result<Record, Error>) {
        let saving = self.signals().saving;
        if saving.get_untracked() {
            return;
        }
        let mut bytes = [0; 16];
        if getrandom::fill(&mut bytes).is_err() {
            return self.notify(key("ui.no-entropy"));
        }
        let record = match step(Seed::from_bytes(bytes)) {
            Ok(record) => record,
            Err(error) => return self.notify(key("ui.failed").with("cause", error.to_string())),
        };
        let muster = record.report().battle.muster().clone();
        saving.set(true);
        self.shelve(&shelf::muster_key(muster.game()), &shelf::muster_value(&muster));
        let (entry, value) = (shelf::record_key(muster.game()), record.to_value());
        let show = move || {
            saving.set(false);
            if *self.signals().game.read_untracked() == *muster.game() {
                self.perform(Stage::after(before.as_ref().map(Record::report), record));
            }
        };
        self.shelve_then(&entry, &value, Box::new(show));
    }

    fn perform(self, stage: Stage) {
        self.set_stage(Some(stage));
        self.open(Screen::Result);
        let still = window().match_media("(prefers-reduced-motion: reduce)").ok().flatten().is_some_and(|query| query.matches());
        self.signals().clock.set(0);
        if still { self.settle() } else { self.tick(0, js_sys::Date::now()) }
    }

    pub(super) fn set_stage(self, stage: Option<Stage>) {
        let signals = self.signals();
        signals.animation.stop();
        signals.clock.set(SETTLED);
        signals.stage.set(stage);
        self.choose_offer(self.question().map_or(0, |question| question.default_offer()));
    }

    /// Waits for the next moment of the animation that `began`, by the wall clock so that delays do not add up.
    fn tick(self, now: u32, began: f64) {
        let Signals { stage, clock, animation, .. } = self.signals();
        let Some(next) = stage.read_untracked().as_ref().and_then(|stage| stage.tiles.next_moment(now)) else {
            return self.settle();
        };
        let elapsed = move || (js_sys::Date::now() - began) as u32;
        animation.start(next.saturating_sub(elapsed().max(now)), move || {
            let now = next.max(elapsed()).min(SETTLED - 1);
            clock.set(now);
            self.tick(now, began);
        });
    }

    /// Lands every die that is still in the air.
    pub(crate) fn settle(self) {
        let Signals { clock, animation, host, .. } = self.signals();
        if clock.get_untracked() == SETTLED {
            return;
        }
        animation.stop();
        clock.set(SETTLED);
        self.guard();
        let finished = self.record().filter(|record| record.report().question.is_none());
        if let Some((record, listener)) = finished.zip(host.get_value().on_report.clone()) {
            listener(record.report());
        }
    }

    pub(crate) fn guard(self) {
        let Signals { guarded, guard_timer, .. } = self.signals();
        guarded.set(true);
        guard_timer.start(GUARD_MS, move || guarded.set(false));
    }
}
