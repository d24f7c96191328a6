//! The clock that a throw's dice follow.

use std::sync::Arc;
use std::time::Duration;

use leptos::prelude::*;
use splatter_motion::Vec2;
use splatter_session::{RollTimeline, SETTLED};

use super::signal::publish;

/// A stage that is out of sight is never laid out, and is waited for no longer than this.
const STAGE_WAIT_MS: u32 = 400;

/// Plays one timeline at a time. It is apart from the session, because it ticks often.
///
/// It ticks by timers, at the timeline's moments alone, so a throw also ends in a tab that draws no frames.
#[derive(Clone, Copy)]
pub struct RollClock {
    playing: RwSignal<Option<(Arc<RollTimeline>, u32)>>,
    state: StoredValue<State>,
    on_knock: Callback<f32>,
    on_end: Callback<()>,
}

#[derive(Default)]
struct State {
    timer: Option<TimeoutHandle>,
    started_at: Option<f64>,
    /// Which way the dice were flicked, until that throw ends.
    direction: Option<Vec2>,
}

fn now() -> f64 {
    window().performance().map_or(0.0, |clock| clock.now())
}

impl RollClock {
    /// A clock that calls `on_knock` with the strength of each collision, and `on_end` after the throw.
    pub fn new(on_knock: Callback<f32>, on_end: Callback<()>) -> RollClock {
        RollClock {
            playing: RwSignal::new(None),
            state: StoredValue::default(),
            on_knock,
            on_end,
        }
    }

    /// The last moment that it has reached in a timeline, or [`SETTLED`] if it is not playing that one.
    pub fn time_in(self, timeline: &Arc<RollTimeline>) -> u32 {
        match &*self.playing.read() {
            Some((playing, time)) if Arc::ptr_eq(playing, timeline) => *time,
            _ => SETTLED,
        }
    }

    /// How long it has been playing, in milliseconds.
    pub(crate) fn elapsed(self) -> f32 {
        let started_at = self.state.read_value().started_at;
        started_at.map_or(0.0, |started_at| (now() - started_at) as f32)
    }

    /// Holds a timeline at its start, until the stage is ready for it.
    pub fn play(self, timeline: Arc<RollTimeline>) {
        self.state.write_value().started_at = None;
        self.wait(timeline, 0, 0, STAGE_WAIT_MS);
    }

    /// Sets it going, unless it is going already.
    pub(crate) fn start(self) {
        let playing = self.playing.get_untracked();
        if let Some((timeline, _)) =
            playing.filter(|_| self.state.read_value().started_at.is_none())
        {
            self.tick(timeline, 0);
        }
    }

    /// Shows every die at rest.
    pub fn stop(self) {
        self.state.write_value().direction = None;
        self.set(None, None);
    }

    /// Ends the throw now.
    pub(crate) fn skip(self) {
        self.stop();
        self.on_end.run(());
    }

    /// Has the next throw go in a direction.
    pub(crate) fn aim(self, direction: Vec2) {
        self.state.write_value().direction = Some(direction);
    }

    pub(crate) fn direction(self) -> Option<Vec2> {
        self.state.read_value().direction
    }

    pub(crate) fn knock(self, strength: f32) {
        self.on_knock.run(strength);
    }

    fn tick(self, timeline: Arc<RollTimeline>, time: u32) {
        // The timer may outlive the clock's component.
        if self.playing.is_disposed() {
            return;
        }
        self.state.write_value().started_at.get_or_insert_with(now);
        match timeline.next_moment(time) {
            Some(next) => {
                let delay = next.saturating_sub(self.elapsed() as u32);
                self.wait(timeline, time, next, delay);
            }
            None => self.skip(),
        }
    }

    /// Stands at `time` for `delay` milliseconds, and then moves to `next`.
    fn wait(self, timeline: Arc<RollTimeline>, time: u32, next: u32, delay: u32) {
        let playing = (timeline.clone(), time);
        let delay = Duration::from_millis(delay.into());
        let timer = set_timeout_with_handle(move || self.tick(timeline, next), delay);
        self.set(Some(playing), timer.ok());
    }

    fn set(self, playing: Option<(Arc<RollTimeline>, u32)>, timer: Option<TimeoutHandle>) {
        if let Some(pending) = std::mem::replace(&mut self.state.write_value().timer, timer) {
            pending.clear();
        }
        *self.playing.write_untracked() = playing;
        publish(self.playing);
    }
}
