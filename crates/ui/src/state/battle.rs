//! A battle's course: thrown, saved, shown, and then answered or corrected.

use leptos::prelude::*;
use splatter_core::{Answer, Battle, Error, Record, Seed};

use super::{SETTLED, Screen, State, Timer};
use crate::words::key;

/// Longer than the gap within a double tap, and shorter than it takes to read a result.
const GUARD_MS: u32 = 400;

impl State {
    pub(crate) fn roll(self, battle: &Battle) {
        self.change_settings(&|settings| settings.invited = true);
        self.throw(None, &|seed| Record::begin(battle, seed));
    }

    pub(crate) fn correct(self, battle: &Battle) {
        if let Some(record) = self.now().record() {
            self.throw(Some(record.clone()), &|seed| record.correct(battle, seed));
        }
    }

    pub(crate) fn answer(self, answer: &Answer) {
        if let Some(record) = self.now().record() {
            self.throw(Some(record.clone()), &|seed| record.answer(answer, seed));
        }
    }

    /// Takes the battle one step on from `before`. Nothing of the step is shown until it has been saved.
    fn throw(self, before: Option<Record>, step: &dyn Fn(Seed) -> Result<Record, Error>) {
        if self.now().is_saving {
            return;
        }
        let mut bytes = [0; 16];
        if getrandom::fill(&mut bytes).is_err() {
            return self.notify(&key("ui.no-entropy"));
        }
        let record = match step(Seed::from_bytes(bytes)) {
            Ok(record) => record,
            Err(error) => return self.notify(&key("ui.failed").with("cause", error.to_string())),
        };
        self.update(&|model| model.is_saving = true);
        self.shelve_record(&record.clone(), Box::new(move || self.perform(&record, before.as_ref())));
    }

    fn perform(self, record: &Record, before: Option<&Record>) {
        self.update(&|model| (model.is_saving, model.notice) = (false, None));
        if self.now().game() != record.report().battle.muster().game() {
            return;
        }
        self.update(&|model| model.show(Some(record.clone()), before));
        self.open(Screen::Result);
        self.update(&|model| model.is_tumbling = true);
        let motion = window().match_media("(prefers-reduced-motion: reduce)").ok().flatten();
        if motion.is_some_and(|reduced| reduced.matches()) {
            self.settle();
        } else {
            self.tick(0, js_sys::Date::now());
        }
    }

    /// Moves the clock on. Moments are reckoned from when the animation `began`, so that delays do not add up.
    fn tick(self, now: u32, began: f64) {
        let Some(next) = self.now().shown.as_ref().and_then(|shown| shown.stage.next_moment(now)) else {
            return self.settle();
        };
        self.shared().clock.set(now);
        self.follow_the_dice();
        let elapsed = move || (js_sys::Date::now() - began) as u32;
        let wait = next.saturating_sub(elapsed().max(now));
        self.after(Timer::Animation, wait, Box::new(move || self.tick(next.max(elapsed()), began)));
    }

    /// Lands every die that is still in the air.
    pub(crate) fn settle(self) {
        let model = self.now();
        if !model.is_tumbling {
            return;
        }
        self.stop(Timer::Animation);
        self.shared().clock.set(SETTLED);
        self.update(&|model| model.is_tumbling = false);
        self.guard();
        self.follow_the_dice();
        if let (Some(record), None, Some(listener)) =
            (model.record(), model.question(), &self.shared().host.on_report)
        {
            listener(record.report());
        }
    }

    pub(crate) fn guard(self) {
        self.update(&|model| model.is_guarded = true);
        self.after(Timer::Guard, GUARD_MS, Box::new(move || self.update(&|model| model.is_guarded = false)));
    }

    /// A battle in turns can outgrow the screen, so the trays scroll to whatever has just come into play.
    pub(super) fn follow_the_dice(self) {
        let scroll = move || {
            let Some(trays) = self.find(".trays") else { return };
            let in_turns = self.now().record().is_some_and(|record| record.report().in_turns);
            let top = trays.get_bounding_client_rect().top() as i32 - trays.scroll_top();
            let edges = |selector: &str| self.find(selector).map(|found| found.get_bounding_client_rect());
            let target = match (in_turns, self.clock()) {
                (false, clock) => (clock == 0).then_some(0),
                (true, SETTLED) => {
                    edges(".trays .checklist").map(|list| list.top() as i32 - top).or_else(|| {
                        // With a question open, the dice that led up to it.
                        let asked = self.now().question().map(|question| question.side.id());
                        edges(&format!(".trays [data-side={}]", asked?))
                            .map(|tray| tray.bottom() as i32 - top - trays.client_height())
                    })
                }
                (true, _) => edges("[data-newest]")
                    .map(|group| group.bottom() as i32 - top - trays.client_height() + 12),
            };
            target.inspect(|target| trays.set_scroll_top(*target));
        };
        self.after(Timer::Scroll, 0, Box::new(scroll));
    }
}
