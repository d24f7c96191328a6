//! The track, on which both markers move as the dice land.

use crate::prelude::*;

const LOWEST: i32 = -2;
const FEWEST_SPACES: i32 = 11;
/// With more spaces than this, only every fifth is numbered.
const MOST_NUMBERED: i32 = 16;

/// Where a side's marker began, and where it stands now.
fn marker(state: State, side: Side) -> (i32, i32) {
    let model = state.now();
    let Some(stage) = model.shown.as_ref().map(|shown| &shown.stage).filter(|stage| stage.report.on_track)
    else {
        return (0, 0);
    };
    let place = stage.report.sides.iter().position(|report| report.side == side).unwrap_or(0);
    let whole = |score: splatter_core::Amount| (score.thousandths() / 1000) as i32;
    (whole(stage.report.sides[place].start.unwrap_or_default()), whole(stage.totals(place, state.clock()).0))
}

/// The lowest and highest space. The track grows only as the markers do, so it gives nothing away.
fn ends(state: State) -> (i32, i32) {
    let [attacker, defender] = Side::BOTH.map(|side| marker(state, side));
    let low = LOWEST.min(attacker.0).min(defender.0);
    (low, (low + FEWEST_SPACES - 1).max(attacker.1).max(defender.1))
}

fn spaces(state: State) -> View {
    let (low, high) = ends(state);
    let every = if high - low >= MOST_NUMBERED { 5 } else { 1 };
    (low..high + 1).fold(div("spaces"), |all, at| {
        let number = if at % every == 0 { state.words().number(at.into()) } else { String::new() };
        all.child(span(if at > 0 { "space" } else { "space space-low" }).text(&number))
    })
}

/// It outlasts each step of the battle, so that the markers slide from where they stood.
pub(super) fn track(state: State) -> View {
    let at = move |side| marker(state, side).1;
    let counter = |side: Side| {
        let initial = span("").text(&state.tell(&key("ui.initial").with("side", side)));
        div("marker")
            .attr("data-side", side.id())
            .var("--at", move || at(side) - ends(state).0)
            .child(initial)
    };
    div("track")
        .attr("role", "img")
        .live("aria-label", move || {
            state.tell(
                &key("ui.track").with("attacker", at(Side::Attacker)).with("defender", at(Side::Defender)),
            )
        })
        .live_flag("hidden", move || !state.now().record().is_some_and(|record| record.report().on_track))
        .var("--spaces", move || ends(state).1 - ends(state).0 + 1)
        .child(keyed(move || ends(state), move || spaces(state)))
        .child(counter(Side::Attacker))
        .child(counter(Side::Defender))
}
