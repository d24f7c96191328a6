//! The result for two players with the screen between them. The far player's half is turned round.

use splatter_logbook::Seat;

use super::{live_track, live_verdict, question_panel, trays};
use crate::actions::actions;
use crate::prelude::*;

pub(crate) fn facing(state: State) -> View {
    fragment()
        .child(half(state, Seat::Far))
        .child(live_track(state))
        .child(half(state, Seat::Near))
}

fn half(state: State, seat: Seat) -> View {
    let is_asked = move || {
        let model = state.now();
        model
            .entry()
            .zip(model.question())
            .is_some_and(|(entry, asked)| entry.attacker.of(asked.side) == seat)
    };
    let is_far = seat == Seat::Far;
    div("half")
        .attr("data-seat", if is_far { "far" } else { "near" })
        .live_flag("data-asked", is_asked)
        .child(if is_far {
            el("h2", "unseen").text(&state.say("ui.far"))
        } else {
            fragment()
        })
        // A screen reader needs the verdict once.
        .child(
            div("half-verdict")
                .maybe("aria-hidden", is_far.then_some("true"))
                .child(live_verdict(state)),
        )
        .child(trays(state, Some(seat)))
        .child(question_panel(state, Some(seat)))
        .child(if is_far {
            actions(state).live_flag("hidden", move || !is_asked())
        } else {
            fragment()
        })
}
