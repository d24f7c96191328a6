use leptos::prelude::*;
use splatter_core::Side;
use splatter_i18n::t;
use splatter_session::display::TrackLayout;

use crate::context::use_translator;

/// The track, on which both markers move as the dice land. With no layout, it is hidden.
#[component]
pub fn Track(layout: Memo<Option<TrackLayout>>) -> impl IntoView {
    let t = use_translator();
    let now = move || layout.get().unwrap_or_default();
    let label = Memo::new(move |_| {
        let markers = now().markers;
        t!(
            t,
            "ui.track",
            attacker = markers.attacker,
            defender = markers.defender
        )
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
        view! {
            <div class="marker" data-side=side.id() style=("--at", offset)>
                <span>{t!(t, "ui.initial", side = side)}</span>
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
