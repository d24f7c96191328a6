//! A game's odds held against engagements that were really fought.

mod engagement;

use leptos::prelude::*;
use splatter_core::Game;
use splatter_design::{Backtest, NewGame, Percent, Route};
use splatter_i18n::t;
use splatter_ui::controls::{Chip, Paragraph};
use splatter_ui::use_translator;

use self::engagement::EngagementRow;
use crate::controls::{ChipLink, GameDropdown, TooCostly, Working};
use crate::handle::{go_to, use_workshop};
use crate::solve::solve;

/// Tests the game with this `name`, or else the first built-in one that fits.
#[component]
pub(crate) fn HistoryScreen(name: Option<String>) -> impl IntoView {
    let workshop = use_workshop();
    let t = use_translator();
    let games = workshop.select(|workspace| {
        let fitting = workspace.games().filter(|(_, game)| Backtest::fits(game));
        let fitting = fitting.map(|(name, game)| (name.to_owned(), game.clone()));
        fitting.collect::<Vec<_>>()
    });
    let chosen = Memo::new(move |_| {
        let games = games.read();
        let named = games.iter().find(|(known, _)| Some(known) == name.as_ref());
        let built_in = games.iter().find(|(_, game)| game.is_built_in());
        named.or(built_in).cloned()
    });
    let game = Signal::derive(move || chosen.get().map(|(_, game)| game));
    let backtest = solve(move || Some(Backtest::of(&game.get()?)), || false);
    let results = move || match (backtest.value.get(), game.get_untracked()) {
        (Some(Ok(backtest)), Some(game)) => view! { <Results game backtest /> }.into_any(),
        (Some(Err(_)), _) => view! { <TooCostly /> }.into_any(),
        _ => view! { <Working /> }.into_any(),
    };
    view! {
        <div class="page-column">
            <Paragraph text=t!(t, "ws.history-about") />
            <GameDropdown games chosen=game on_choose=|(name, _): (String, Game)| go_to(&Route::History(Some(name))) />
            {move || chosen.get().map(|(name, game)| view! { <EditButton name game /> })}
            {results}
        </div>
    }
}

#[component]
fn EditButton(name: String, game: Game) -> impl IntoView {
    let workshop = use_workshop();
    let t = use_translator();
    if !game.is_built_in() {
        return view! { <ChipLink label=t!(t, "ws.edit") to=Route::Editor(name) /> }.into_any();
    }
    let copy = NewGame::CopyOf(game);
    view! { <Chip label=t!(t, "ws.edit-copy") on_press=move |()| workshop.create(&copy) /> }
        .into_any()
}

#[component]
fn Results(game: Game, backtest: Backtest) -> impl IntoView {
    let t = use_translator();
    let all = backtest.chances.len();
    let favorites = t!(t, "ws.out-of", count = backtest.favorites(), all = all);
    let plausible = t!(t, "ws.out-of", count = backtest.plausible(), all = all);
    let mean = Percent::of(backtest.mean()).format(t);
    let misses = t.format(&backtest.misses_phrase());
    let rows = backtest.chances.into_iter().map(|(engagement, chance)| {
        view! { <EngagementRow game=game.clone() engagement chance /> }
    });
    view! {
        <div class="card totals">
            <Total figure=favorites label=t!(t, "ws.favourites") />
            <Total figure=plausible label=t!(t, "ws.plausible") />
            <Total figure=mean label=t!(t, "ws.mean-chance") />
        </div>
        <Paragraph text=misses />
        <Paragraph class="banner" text=t!(t, "ws.caveats") />
        <div class="card">{rows.collect_view()}</div>
        <Paragraph class="advice" text=t!(t, "ws.scaling") />
    }
}

#[component]
fn Total(figure: String, label: String) -> impl IntoView {
    view! { <div><span class="big">{figure + " "}</span><span class="advice">{label}</span></div> }
}
