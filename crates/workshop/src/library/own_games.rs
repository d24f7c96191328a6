//! The user's games, and those that they have deleted.

use leptos::prelude::*;
use splatter_design::{DeletedGame, Route, Workspace, title};
use splatter_i18n::t;
use splatter_logbook::{Deletion, OwnGame};
use splatter_ui::controls::{Chip, IconButton, Paragraph};
use splatter_ui::game::Emblem;
use splatter_ui::use_translator;

use crate::handle::use_workshop;

#[component]
pub(super) fn OwnGames() -> impl IntoView {
    let workshop = use_workshop();
    let t = use_translator();
    let games = workshop.select(|workspace| workspace.own_games().to_vec());
    let is_unreadable = workshop.select(Workspace::is_unreadable);
    let last_deletion = workshop.select(|workspace| workspace.last_deletion().cloned());
    let undo = move |()| {
        if let Some(deletion) = last_deletion.get_untracked() {
            workshop.restore(deletion);
        }
    };
    view! {
        <Show when=move || is_unreadable.get()>
            <Paragraph class="fault" text=t!(t, "ws.not-read") />
            <Chip label=t!(t, "ui.try-again") on_press=move |()| workshop.refresh() />
        </Show>
        <Show when=move || games.read().is_empty() fallback=move || view! { <h2>{t!(t, "ui.own-games")}</h2> }>
            <Paragraph text=t!(t, "ws.welcome") />
        </Show>
        <For each=move || games.get() key=|own| (own.id.clone(), own.stamp) let:own>
            <OwnGameRow own />
        </For>
        <Show when=move || last_deletion.read().is_some()>
            <Chip label=t!(t, "ws.undelete") on_press=undo />
        </Show>
    }
}

#[component]
fn OwnGameRow(own: OwnGame) -> impl IntoView {
    let workshop = use_workshop();
    let t = use_translator();
    let OwnGame { id, game, .. } = own;
    let name = title(&game, &workshop.words);
    let href = Route::Editor(id.as_str().to_owned()).href();
    let delete_label = t!(t, "ws.delete", name = name.clone());
    view! {
        <div class="own-game">
            <a class="game" href=href>
                <Emblem game index=0 />
                <span class="game-name">{name}</span>
            </a>
            <IconButton icon="close" label=delete_label on_press=move |()| workshop.delete(&id) />
        </div>
    }
}

/// The deleted games that can still be restored, if there are any.
#[component]
pub(super) fn Trash() -> impl IntoView {
    let t = use_translator();
    let trash = use_workshop().select(|workspace| workspace.trash().to_vec());
    view! {
        <Show when=move || !trash.read().is_empty()>
            <h2>{t!(t, "ws.trash")}</h2>
            <Paragraph class="advice" text=t!(t, "ws.trash-advice", days = Deletion::DAYS_KEPT) />
        </Show>
        <For each=move || trash.get() key=|deleted| (deleted.deletion.clone(), deleted.id.clone()) let:deleted>
            <DeletedGameRow deleted />
        </For>
    }
}

#[component]
fn DeletedGameRow(deleted: DeletedGame) -> impl IntoView {
    let workshop = use_workshop();
    let t = use_translator();
    let name = title(&deleted.game, &workshop.words);
    let label = t!(t, "ws.restore-named", name = name.clone());
    view! {
        <div class="counter deleted-game">
            <span>{name}</span>
            <button type="button" class="chip" aria-label=label on:click=move |_| workshop.restore(deleted.deletion.clone())>
                {t!(t, "ws.restore")}
            </button>
        </div>
    }
}
