//! The user's games, and the ways to a new one: from nothing, from a copy, or from a file.

mod import;
mod own_games;

use leptos::prelude::*;
use splatter_core::Game;
use splatter_design::{NewGame, Route, is_data, title};
use splatter_i18n::t;
use splatter_ui::controls::Chip;
use splatter_ui::game::Emblem;
use splatter_ui::use_translator;

use self::import::ImportForm;
use self::own_games::{OwnGames, Trash};
use crate::controls::ChipLink;
use crate::handle::use_workshop;

#[component]
pub(crate) fn LibraryScreen() -> impl IntoView {
    let workshop = use_workshop();
    let t = use_translator();
    let has_games = workshop.select(|workspace| !workspace.own_games().is_empty());
    let templates = Game::at_hand().iter().filter(|game| is_data(game));
    let templates = templates
        .enumerate()
        .map(|(index, game)| view! { <Template game=game.clone() index /> });
    view! {
        <div class="page-column library">
            <OwnGames />
            <Show when=move || has_games.get()>
                <ChipLink label=t!(t, "ws.publish") to=Route::Publish />
            </Show>
            <h2>{t!(t, "ws.from-nothing")}</h2>
            <div class="chips">
                <Chip label=t!(t, "ws.with-symbols") on_press=move |()| workshop.create(&NewGame::Pool) />
                <Chip label=t!(t, "ws.with-numbers") on_press=move |()| workshop.create(&NewGame::Contest) />
                <Chip label=t!(t, "ws.with-chart") on_press=move |()| workshop.create(&NewGame::Chart) />
            </div>
            <h2>{t!(t, "ws.from-a-copy")}</h2>
            <div class="games" data-small=true>{templates.collect_view()}</div>
            <ImportForm />
            <Trash />
        </div>
    }
}

/// A built-in game, as a button that starts a copy of it.
#[component]
fn Template(game: Game, index: usize) -> impl IntoView {
    let workshop = use_workshop();
    let t = use_translator();
    let copy = NewGame::CopyOf(game.clone());
    let family = game.variant().map(|_| t.text(game.name()));
    view! {
        <button type="button" class="game" title=title(&game, &workshop.words) on:click=move |_| workshop.create(&copy)>
            <Emblem game=game.clone() index />
            <span class="game-text">
                <span class="game-name">{t.text(game.variant().unwrap_or(game.name()))}</span>
                <span class="game-title" aria-hidden="true">{family}</span>
            </span>
        </button>
    }
}
