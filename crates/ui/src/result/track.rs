//! The track, on which both markers move as the dice land.

use splatter_core::PerSide;

use super::scene::totals;
use crate::controls::{block, live, span};
use crate::prelude::*;

const LOWEST: i32 = -2;
const FEWEST_SPACES: i32 = 11;

/// It outlasts each step of the battle, so that the markers slide from where they stood.
pub(super) fn live_track(state: State) -> AnyView {
    let signals = state.signals();
    // Each side's start, and where its marker is now.
    let markers = Memo::new(move |_| {
        let stage = signals.stage.get().filter(|stage| stage.record.report().on_track)?;
        let at = |side: Side, clock| (totals(stage.record.report(), &stage.tiles, side as usize, clock).0.thousandths() / 1000) as i32;
        let start = |side: Side| (stage.record.report().sides[side as usize].start.unwrap_or_default().thousandths() / 1000) as i32;
        Some(PerSide::from_fn(|side| (start(side), at(side, signals.clock.get()))))
    });
    let at = move |side: Side| markers.get().map_or(0, |markers| markers[side].1);
    let spaces = Memo::new(move |_| {
        let low = markers.get().map_or(0, |markers| markers.attacker.0.min(markers.defender.0)).min(LOWEST);
        [low, (low + FEWEST_SPACES - 1).max(at(Side::Attacker)).max(at(Side::Defender))]
    });
    let count = move || spaces.get()[1] - spaces.get()[0] + 1;
    let numbers = move || {
        let ([low, high], every) = (spaces.get(), if count() > 16 { 5 } else { 1 });
        let space = |at: i32| {
            let number = (at % every == 0).then(|| state.words().number(at.into()));
            span(if at > 0 { "space" } else { "space space-low" }, number.into_any())
        };
        block("spaces", (low..=high).map(space).collect())
    };
    let marker = |side: Side| {
        view! {
            <div class="marker" data-side=side.id() style=("--at", move || (at(side) - spaces.get()[0]).to_string())>
                {span("", state.tell(&key("ui.initial").with("side", side)).into_any())}
            </div>
        }
        .into_any()
    };
    let label = move || state.tell(&key("ui.track").with("attacker", at(Side::Attacker)).with("defender", at(Side::Defender)));
    view! {
        <div class="track" role="img" aria-label=label hidden=move || markers.get().is_none() style=("--spaces", move || count().to_string())>
            {live(numbers)}
            {Vec::from(Side::BOTH.map(marker))}
        </div>
    }
    .into_any()
}
