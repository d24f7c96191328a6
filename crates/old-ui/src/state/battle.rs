//! A battle's course: thrown, saved, shown, and then answered or corrected.

use leptos::prelude::*;
use splatter_core::{Answer, RealDice, Record, Seed, Value};
use splatter_logbook::{Entry, versioned};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::shelf::{TAPPED, game_key};
use super::{SETTLED, Screen, State, Step, Switch, Timer, publish};
use crate::host::Cue;
use crate::words::key;

/// Longer than the gap within a double tap, and shorter than it takes to read a result.
const GUARD_MS: u32 = 400;

impl State {
    pub(crate) fn answer(self, answer: Answer) {
        self.throw(&Step::Answer(answer));
    }

    /// Takes the battle one step on, with the app's dice or the table's.
    pub(crate) fn throw(self, step: &Step) {
        self.change_settings(&|settings| settings.set(Switch::Invited, true));
        let model = self.now();
        let has_real_dice = model.settings.is_on(Switch::RealDice);
        let mut no_faces = RealDice::showing(&[]);
        let dice = match fresh_seed() {
            _ if has_real_dice => (&mut no_faces).into(),
            Some(seed) => seed.into(),
            None => return self.notify(&key("ui.no-entropy")),
        };
        match step.take(model.record(), dice) {
            Some(Ok(record)) => self.commit(step, record, !has_real_dice),
            Some(Err(_)) if has_real_dice => self.ask_for_faces(step),
            Some(Err(error)) => self.notify(&key("ui.failed").with("cause", error.to_string())),
            None => {}
        }
    }

    /// The faces that have been entered for the next step, with that step.
    pub(crate) fn tapped(self) -> Option<Value> {
        let model = self.now();
        let tapped = self
            .shared()
            .shelf
            .borrow_mut()
            .get(&game_key(TAPPED, model.game()))
            .cloned();
        tapped.filter(|tapped| tapped.get("after") == Some(&model.moment()))
    }

    pub(crate) fn is_entering(self) -> bool {
        self.now().settings.is_on(Switch::RealDice)
            && self
                .tapped()
                .is_some_and(|tapped| tapped.get("faces").is_some())
    }

    /// Faces already entered for the same step stand, so that a slip onto Back loses none.
    fn ask_for_faces(self, step: &Step) {
        let (model, step) = (self.now(), step.to_value());
        if self
            .tapped()
            .is_none_or(|tapped| tapped.get("step") != Some(&step))
        {
            self.shelve(
                &game_key(TAPPED, model.game()),
                versioned(&[("after", model.moment()), ("step", step)]),
            );
        }
        self.open(Screen::RealDice);
    }

    /// Saves the `record` that a step has made. Nothing of it is shown until then.
    pub(crate) fn commit(self, step: &Step, record: Record, tumbles: bool) {
        let model = self.now();
        if model.is_saving {
            return;
        }
        let entropy = entropy();
        let before = model
            .entry()
            .filter(|_| !matches!(step, Step::Begin(_)))
            .cloned();
        let new = Entry {
            campaign: self
                .shared()
                .shelf
                .borrow()
                .campaign(&model.settings.campaign)
                .unwrap_or_default()
                .key,
            attacker: model.desk.attacker,
            ..Entry::new(record.clone(), js_sys::Date::now(), entropy)
        };
        let key = before.as_ref().unwrap_or(&new).key.clone();
        let seen = if tumbles {
            before.as_ref().map(|before| before.record.clone())
        } else {
            Some(record)
        };
        let entry = move |stored: &Value| match &before {
            Some(before) => before.followed_by(new.record.clone(), stored, entropy),
            None => new.clone(),
        };
        self.update(&|model| model.is_saving = true);
        self.shelve_desk(&model.desk);
        let saved = move |entry: Entry| {
            if !tumbles {
                self.shelve(&game_key(TAPPED, entry.game()), versioned(&[]));
            }
            self.perform(&entry, seen.as_ref());
        };
        self.save_battle(&key, Box::new(entry), Box::new(saved));
    }

    fn perform(self, entry: &Entry, seen: Option<&Record>) {
        self.update(&|model| (model.is_saving, model.notice) = (false, None));
        if self.now().game() != entry.game() {
            return;
        }
        self.set_bookmark(Some(entry));
        self.update(&|model| model.show(Some(entry.clone()), seen));
        if self.now().page().is_some() {
            self.back();
        }
        self.open(Screen::Result);
        self.update(&|model| model.is_tumbling = true);
        if self
            .now()
            .shown
            .as_ref()
            .is_some_and(|shown| shown.stage.next_moment(0).is_some())
        {
            self.cue(Cue::Throw);
        }
        if prefers_stillness() {
            self.settle();
        } else {
            self.tick(0);
        }
    }

    fn cue(self, cue: Cue) {
        self.shared()
            .host
            .device
            .iter()
            .for_each(|device| device.cue(cue));
    }

    /// Moves the clock on. A slow phone falls behind, and still shows each die's whole tumble.
    fn tick(self, now: u32) {
        let Some(stage) = self.now().shown.as_ref().map(|shown| shown.stage.clone()) else {
            return self.settle();
        };
        if now > 0 && stage.landed(now) > stage.landed(self.clock()) {
            self.cue(Cue::Land);
        }
        let Some(next) = stage.next_moment(now) else {
            return self.settle();
        };
        publish(&self.shared().clock, now);
        if now == 0 || stage.report.in_turns {
            self.follow_the_dice();
        }
        self.after(
            Timer::Animation,
            next - now,
            Box::new(move || self.tick(next)),
        );
    }

    /// Lands every die that is still in the air.
    pub(crate) fn settle(self) {
        let model = self.now();
        if !model.is_tumbling {
            return;
        }
        self.stop(Timer::Animation);
        publish(&self.shared().clock, SETTLED);
        self.update(&|model| model.is_tumbling = false);
        self.guard();
        self.follow_the_dice();
        if let (Some(record), None, Some(guest)) =
            (model.record(), model.question(), &self.shared().host.guest)
        {
            (guest.on_report)(record.report());
        }
    }

    pub(crate) fn guard(self) {
        self.update(&|model| model.is_guarded = true);
        self.after(
            Timer::Guard,
            GUARD_MS,
            Box::new(move || self.update(&|model| model.is_guarded = false)),
        );
    }

    /// A battle in turns can outgrow the screen, so the trays scroll to whatever has just come into play.
    pub(super) fn follow_the_dice(self) {
        let scroll = move || {
            for trays in [".result .trays", ".result [data-seat=near] .trays"]
                .iter()
                .filter_map(|all| self.find(all))
            {
                self.newest_in(&trays)
                    .inspect(|top| trays.set_scroll_top(*top));
            }
        };
        self.after(Timer::Scroll, 0, Box::new(scroll));
    }

    /// How far to scroll. It goes by offsets, since a rectangle is upside down in a half that is turned round.
    fn newest_in(self, trays: &HtmlElement) -> Option<i32> {
        let model = self.now();
        let edges = |selector: &str| {
            let found: HtmlElement = trays.query_selector(selector).ok()??.unchecked_into();
            let holder = found.offset_parent().filter(|holder| holder != &**trays);
            let top = found.offset_top()
                + holder.map_or(0, |holder| {
                    holder.unchecked_into::<HtmlElement>().offset_top()
                });
            Some((top, top + found.offset_height() - trays.client_height()))
        };
        match (
            model.record()?.report().in_turns,
            self.clock(),
            model.question(),
        ) {
            (false, clock, _) => (clock == 0 || prefers_stillness()).then_some(0),
            // With a question open, the dice that led up to it.
            (true, SETTLED, Some(question)) => {
                Some(edges(&format!("[data-side={}]", question.side.id()))?.1)
            }
            (true, SETTLED, None) => Some(edges(".checklist")?.0),
            (true, ..) => Some(edges("[data-newest]")?.1 + 12),
        }
    }
}

pub(crate) fn fresh_seed() -> Option<Seed> {
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes)
        .ok()
        .map(|()| Seed::from_bytes(bytes))
}

pub(crate) fn prefers_stillness() -> bool {
    window()
        .match_media("(prefers-reduced-motion: reduce)")
        .ok()
        .flatten()
        .is_some_and(|reduced| reduced.matches())
}

/// Enough to keep apart the keys of things that are made in the same millisecond. No die comes from it.
pub(crate) fn entropy() -> u32 {
    (js_sys::Math::random() * f64::from(u32::MAX)) as u32
}
