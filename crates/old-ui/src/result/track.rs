//! The track, on which both markers move as the dice land.

use std::sync::Arc;

use super::Clock;
use crate::prelude::*;
use crate::state::Stage;
use crate::view::Reactive;

const LOWEST: i32 = -2;
const FEWEST_SPACES: i32 = 11;
/// With more spaces than this, only every fifth is numbered.
const MOST_NUMBERED: i32 = 16;

#[derive(Clone)]
struct Track {
    state: State,
    stage: Arc<dyn Reactive<Option<Arc<Stage>>>>,
    clock: Clock,
}

impl Track {
    fn stage(&self) -> Option<Arc<Stage>> {
        (self.stage)().filter(|stage| stage.report.on_track)
    }

    /// Where a side's marker began, and where it stands now.
    fn marker(&self, side: Side) -> (i32, i32) {
        let Some(stage) = self.stage() else {
            return (0, 0);
        };
        let place = stage
            .report
            .sides
            .iter()
            .position(|report| report.side == side)
            .unwrap_or(0);
        let whole = |score: splatter_core::Amount| (score.thousandths() / 1000) as i32;
        let now = stage.totals(place, self.clock.read(self.state)).0;
        (
            whole(stage.report.sides[place].start.unwrap_or_default()),
            whole(now),
        )
    }

    /// The lowest and highest space. The track grows only as the markers do, so it gives nothing away.
    fn ends(&self) -> (i32, i32) {
        let [attacker, defender] = Side::BOTH.map(|side| self.marker(side));
        let low = LOWEST.min(attacker.0).min(defender.0);
        (
            low,
            (low + FEWEST_SPACES - 1).max(attacker.1).max(defender.1),
        )
    }

    fn spaces(&self) -> View {
        let (low, high) = self.ends();
        let every = if high - low >= MOST_NUMBERED { 5 } else { 1 };
        (low..high + 1).fold(div("spaces"), |all, at| {
            let number = if at % every == 0 {
                self.state.words().number(at.into())
            } else {
                String::new()
            };
            let class = if at > 0 { "space" } else { "space space-low" };
            all.child(span(class).child(span("").text(&number)))
        })
    }

    fn counter(&self, side: Side) -> View {
        let track = self.clone();
        div("marker")
            .attr("data-side", side.id())
            .var("--at", move || track.marker(side).1 - track.ends().0)
            .child(span("").text(&self.state.tell(&key("ui.initial").with("side", side))))
    }

    fn describe(&self) -> String {
        let [attacker, defender] = Side::BOTH.map(|side| self.marker(side).1);
        self.state.tell(
            &key("ui.track")
                .with("attacker", attacker)
                .with("defender", defender),
        )
    }
}

/// It outlasts each `stage` of the battle, so that the markers slide from where they stood.
pub(super) fn track(
    state: State,
    stage: Arc<dyn Reactive<Option<Arc<Stage>>>>,
    clock: Clock,
) -> View {
    let track = Track {
        state,
        stage,
        clock,
    };
    let [for_label, for_hiding, for_width, for_ends, for_spaces] = [(); 5].map(|()| track.clone());
    div("track")
        .attr("role", "img")
        .live("aria-label", move || for_label.describe())
        .live_flag("hidden", move || for_hiding.stage().is_none())
        .var("--spaces", move || {
            for_width.ends().1 - for_width.ends().0 + 1
        })
        .child(keyed(move || for_ends.ends(), move || for_spaces.spaces()))
        .child(track.counter(Side::Attacker))
        .child(track.counter(Side::Defender))
}
