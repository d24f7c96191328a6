//! One tile's die.

use leptos::prelude::*;
use splatter_core::Die;
use splatter_i18n::msg;
use splatter_session::Tile;
use splatter_session::display::describe_die;

use super::context::ResultContext;
use crate::art::{DieFace, Icon, RichText};
use crate::context::{use_notifier, use_translator};

/// A die in a tray, with a caption that says why it did nothing or was changed. `side`, `group` and `index` say which tile it is.
///
/// Until the die has been counted, this is only the empty square that it slides to.
#[component]
pub(super) fn TrayTile(
    context: ResultContext,
    side: usize,
    group: usize,
    index: usize,
    has_caption: bool,
) -> impl IntoView {
    let tile = &context.timeline.tiles(side, group)[index];
    let id = tile.id.to_string();
    let is_shown = context.has_reached(tile.shown_at);
    move || {
        if !is_shown.get() {
            return view! { <div class="die" data-tile=id.clone() /> }.into_any();
        }
        let t = use_translator();
        let notifier = use_notifier();
        let tile = context.timeline.tiles(side, group)[index].clone();
        let group = &context.report().sides[side].groups[group];
        let description = describe_die(group, &tile);
        let label = t.format(&description);
        let is_idle = tile.roll.idle;
        let is_changed = tile.roll.changed_to.is_some();
        let is_cancelled = tile.roll.reason.code() == "cancelled";
        let caption = (has_caption && (is_idle || is_changed)).then(|| {
            let text = t.caption(&tile.roll.reason);
            view! { <span class="caption" aria-hidden="true"><RichText text /></span> }.into_any()
        });
        // A name or a caption has room for two words. The whole of both is a tap away.
        let explanation = msg!("ui.die-of", piece = &group.piece, die = description);
        view! {
            <div class="die" role="img" aria-label=label data-idle=is_idle data-cancelled=is_cancelled on:click=move |_| notifier.show(explanation.clone())>
                <TileFace die=group.die.clone() tile />
            </div>
            {caption}
        }
        .into_any()
    }
}

/// The face that a tile counts as, with the size of its stack, whether it was rerolled, and the face that it was
/// changed from.
#[component]
pub(crate) fn TileFace(die: Die, tile: Tile) -> impl IntoView {
    let count = tile.count;
    let was_rerolled = !tile.roll.earlier.is_empty();
    let thrown = tile.roll.changed_to.map(|_| {
        view! { <div class="die-thrown"><DieFace die=die.clone() index=tile.roll.face /></div> }
            .into_any()
    });
    view! {
        <DieFace die index=tile.roll.changed_to.unwrap_or(tile.roll.face) />
        {thrown}
        {(count > 1).then(|| view! { <span class="die-count">{format!("×{count}")}</span> }.into_any())}
        {was_rerolled.then(|| view! { <span class="die-again"><Icon name="again" /></span> }.into_any())}
    }
}
