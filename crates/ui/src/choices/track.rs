use leptos::prelude::*;
use splatter_core::Side;
use splatter_i18n::{msg, t};
use splatter_session::display::{Armies, TrackLayout};

use crate::context::use_translator;

/// The track, on which both markers move as the dice land. With no layout, it is hidden.
#[component]
pub fn Track(
    layout: Memo<Option<TrackLayout>>,
    #[prop(into)] armies: Signal<Armies>,
) -> impl IntoView {
    let t = use_translator();
    let now = move || layout.get().unwrap_or_default();
    let label = Memo::new(move |_| {
        let markers = now().markers;
        let marker = |side| {
            armies
                .read()
                .name_in(msg!("ui.marker-at", side = side, space = markers[side]))
        };
        t!(t, "ui.track", markers = Side::BOTH.map(marker).to_vec())
    });
    let spaces = move || {
        let layout = now();
        let spaces = layout.spaces().map(|space| {
            let number = if layout.is_numbered(space) {
                t.number(space.into())
            } else {
                String::new()
            };
            let class = if space > 0 {
                "space"
            } else {
                "space space-low"
            };
            view! { <span class=class><span>{number}</span></span> }.into_any()
        });
        spaces.collect_view().into_any()
    };
    let marker = move |side: Side| {
        let offset = Memo::new(move |_| (now().markers[side] - now().low).to_string());
        let initial = Memo::new(move |_| {
            let name = t.format(&armies.read().name_in(msg!("side", side = side)));
            name.chars().take(1).collect::<String>()
        });
        view! {
            <div class="marker" data-side=side.id() style=("--at", offset)>
                <span>{initial}</span>
            </div>
        }
    };
    view! {
        <div
            class="track"
            role="img"
            aria-label=label
            hidden=Memo::new(move |_| layout.get().is_none())
            style=("--spaces", Memo::new(move |_| now().spaces().count().to_string()))
        >
            <div class="spaces">{spaces}</div>
            {marker(Side::Attacker)}
            {marker(Side::Defender)}
        </div>
    }
}
