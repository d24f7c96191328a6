//! The clock that a throw's dice follow.

use std::sync::Arc;
use std::time::Duration;

use leptos::prelude::*;
use splatter_session::{RollTimeline, SETTLED};

use super::signal::publish;

/// Plays one timeline at a time. It is apart from the session, because it ticks often.
#[derive(Clone, Copy)]
pub struct RollClock {
    playing: RwSignal<Option<(Arc<RollTimeline>, u32)>>,
    timer: StoredValue<Option<TimeoutHandle>>,
    on_land: Callback<()>,
    on_end: Callback<()>,
}

impl RollClock {
    /// A clock that calls `on_land` whenever dice land, and `on_end` after the last have.
    pub fn new(on_land: Callback<()>, on_end: Callback<()>) -> RollClock {
        RollClock {
            playing: RwSignal::new(None),
            timer: StoredValue::new(None),
            on_land,
            on_end,
        }
    }

    /// How far it has played a timeline, or [`SETTLED`] if it is not playing that one.
    pub fn time_in(self, timeline: &Arc<RollTimeline>) -> u32 {
        match &*self.playing.read() {
            Some((playing, time)) if Arc::ptr_eq(playing, timeline) => *time,
            _ => SETTLED,
        }
    }

    /// Plays a timeline from its start.
    pub fn play(self, timeline: Arc<RollTimeline>) {
        self.tick(timeline, 0);
    }

    /// Shows every die at rest.
    pub fn stop(self) {
        self.set(None, None);
    }

    /// It steps from one moment to the next, so a slow phone falls behind and still shows each whole tumble.
    fn tick(self, timeline: Arc<RollTimeline>, time: u32) {
        // The timer may outlive the clock's component.
        if self.playing.is_disposed() {
            return;
        }
        if timeline.lands_at(time) {
            self.on_land.run(());
        }
        let Some(next) = timeline.next_moment(time) else {
            self.stop();
            return self.on_end.run(());
        };
        let playing = (timeline.clone(), time);
        let delay = Duration::from_millis((next - time).into());
        let timer = set_timeout_with_handle(move || self.tick(timeline, next), delay);
        self.set(Some(playing), timer.ok());
    }

    fn set(self, playing: Option<(Arc<RollTimeline>, u32)>, timer: Option<TimeoutHandle>) {
        if let Some(pending) = std::mem::replace(&mut *self.timer.write_value(), timer) {
            pending.clear();
        }
        *self.playing.write_untracked() = playing;
        publish(self.playing);
    }
}
