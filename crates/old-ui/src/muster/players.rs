//! Which of the two players attacks.

use splatter_logbook::{Campaign, Seat};

use crate::prelude::*;
use crate::state::Switch;

/// The name that a game gives the player in `seat`, or else one for the seat.
pub(crate) fn player_name(state: State, campaign: Option<&Campaign>, seat: Seat) -> String {
    match (
        campaign.map(|campaign| campaign.players[seat as usize].trim_ascii()),
        seat,
    ) {
        (Some(""), _) => state.tell(&key("ui.player").with("place", seat as u32 + 1)),
        (Some(name), _) => name.into(),
        (None, Seat::Near) => state.say("ui.near"),
        (None, Seat::Far) => state.say("ui.far"),
    }
}

/// A chip that says who attacks and changes it, for as long as the players are told apart.
pub(super) fn attacker(state: State) -> View {
    let label = move || {
        let model = state.now();
        let campaign = state
            .shared()
            .shelf
            .borrow()
            .campaign(&model.settings.campaign);
        let is_due =
            (campaign.is_some() || model.settings.is_on(Switch::Facing)) && !model.is_correcting();
        let deed = if model.game().sheet().sides.len() == 2 {
            key("ui.attacks")
        } else {
            key("ui.rolls")
        };
        is_due.then(|| {
            state.tell(&deed.with(
                "name",
                player_name(state, campaign.as_ref(), model.desk.attacker),
            ))
        })
    };
    let chip = move || {
        button("chip players")
            .attr("title", &state.say("ui.other-player"))
            .on_click(move || state.set_attacker(state.now().desk.attacker.of(Side::Defender)))
            .child(span("").child(live_text(move || label().unwrap_or_default())))
            .child(icon("swap"))
    };
    keyed(
        move || label().is_some(),
        move || {
            if label().is_some() {
                chip()
            } else {
                fragment()
            }
        },
    )
}
