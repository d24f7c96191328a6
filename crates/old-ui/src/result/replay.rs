//! A battle that is not the one being fought: a game's example, a saved battle, or a link's.

use std::sync::Arc;

use splatter_core::{Record, Report};

use super::{Clock, Scene, Verdict, checklist, provenance, track, tray};
use crate::prelude::*;
use crate::state::{SETTLED, Stage, Timer, prefers_stillness, publish};

/// A finished report that does not move.
pub(crate) fn example(state: State, report: &Report) -> View {
    let scene = Scene {
        state,
        stage: Arc::new(Stage::settled(report)),
        clock: Clock::Still,
        only: None,
    };
    div("example")
        .child(Verdict::of(state, report, &[]).draw())
        .child(tray::trays(&scene))
        .child(checklist::checklist(&scene))
}

/// A battle as it ended, with a button that throws it again, die by die and to the same faces.
pub(crate) fn replay(state: State, record: &Record) -> View {
    let stage = Arc::new(Stage::after(None, record.report()));
    let scene = Scene {
        state,
        stage: stage.clone(),
        clock: Clock::Replay,
        only: None,
    };
    state.stop(Timer::Replay);
    publish(&state.shared().replay, SETTLED);
    let (clock, for_track) = (scene.clock(), stage.clone());
    let press = move || {
        tick(
            state,
            stage.clone(),
            if clock() == SETTLED { 0 } else { SETTLED },
        )
    };
    let label = move || {
        if clock() == SETTLED {
            state.say("ui.replay")
        } else {
            state.say("ui.skip")
        }
    };
    let verdict = Verdict::of(state, record.report(), &provenance(record)).draw();
    div("example")
        .child(verdict.live_flag("data-waiting", move || clock() < SETTLED))
        .child(match prefers_stillness() {
            true => fragment(),
            false => button("chip replay")
                .on_click(press)
                .child(icon("again"))
                .child(live_text(label)),
        })
        .child(track::track(
            state,
            Arc::new(move || Some(for_track.clone())),
            Clock::Replay,
        ))
        .child(tray::trays(&scene))
        .child(checklist::checklist(&scene))
}

fn tick(state: State, stage: Arc<Stage>, now: u32) {
    let next = stage.next_moment(now);
    state.stop(Timer::Replay);
    publish(&state.shared().replay, next.map_or(SETTLED, |_| now));
    if let Some(next) = next {
        state.after(
            Timer::Replay,
            next - now,
            Box::new(move || tick(state, stage, next)),
        );
    }
}
