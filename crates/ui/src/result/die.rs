//! One tile's die.

use leptos::prelude::*;
use splatter_core::Die;
use splatter_session::display::describe_die;
use splatter_session::{Tile, is_thrown_in_turns};

use super::context::ResultContext;
use crate::art::{DieFace, Icon, RichText, TumblingDie};
use crate::context::{use_notifier, use_translator};

/// A die in a tray, with a caption that says what it did. `side` and `group` are indexes in the report.
#[component]
pub(super) fn TrayTile(
    context: ResultContext,
    side: usize,
    group: usize,
    tile: Tile,
) -> impl IntoView {
    let t = use_translator();
    let notifier = use_notifier();
    let group = &context.report().sides[side].groups[group];
    let caption = if is_thrown_in_turns(context.report().kind()) {
        t.format(&tile.roll.reason)
    } else if tile.roll.idle {
        t.caption(&tile.roll.reason)
    } else {
        String::new()
    };
    let description = describe_die(group, &tile);
    let label = t.format(&description);
    let die = group.die.clone();
    let is_idle = tile.roll.idle;
    let has_landed = context.has_reached(tile.end());
    // A caption has room for two words. The whole reason is a tap away.
    let explain = move |_| {
        if has_landed.get_untracked() {
            notifier.show(description.clone());
        }
    };
    view! {
        <li class="tile" data-idle=is_idle data-landed=has_landed on:click=explain>
            <div class="die" role="img" aria-label=label>
                <TileDie context die tile />
            </div>
            <span class="caption" aria-hidden="true"><RichText text=caption /></span>
        </li>
    }
}

/// Nothing until its die is thrown, then that die in the air, and then its face.
#[component]
pub(crate) fn TileDie(context: ResultContext, die: Die, tile: Tile) -> impl IntoView {
    let start = tile.start.unwrap_or(0);
    let is_thrown = context.has_reached(start);
    let has_landed = context.has_reached(tile.end());
    let index = tile.roll.face;
    move || {
        if has_landed.get() {
            let count = tile.count;
            let was_rerolled = !tile.roll.earlier.is_empty();
            view! {
                <DieFace die=die.clone() index />
                {(count > 1).then(|| view! { <span class="die-count">{format!("×{count}")}</span> }.into_any())}
                {was_rerolled.then(|| view! { <span class="die-again"><Icon name="again" /></span> }.into_any())}
            }
            .into_any()
        } else if is_thrown.get() {
            view! { <TumblingDie die=die.clone() index spin={start + index as u32} /> }.into_any()
        } else {
            ().into_any()
        }
    }
}
