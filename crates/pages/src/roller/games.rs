//! The game picker.

use leptos::prelude::*;
use splatter_core::Game;
use splatter_i18n::t;
use splatter_session::display::game_title;
use splatter_session::{Destination, Event, GameGroup, game_groups};
use splatter_ui::art::Icon;
use splatter_ui::game::Emblem;
use splatter_ui::{PageLayout, use_session, use_translator};

/// So many titles show a summary of each game. The rest are small tiles.
const TITLES_IN_FULL: usize = 2;

#[component]
pub(crate) fn GamesPage() -> impl IntoView {
    let session = use_session();
    let t = use_translator();
    let widget = session.peek(|session| session.config().widget.clone());
    let is_widget = widget.is_some();
    let groups = LocalResource::new(move || {
        let store = session.store();
        let current = session.peek(|session| session.game().clone());
        let given = widget.as_ref().map(|widget| widget.start.game().clone());
        async move { game_groups(&store, &current, given.as_ref()).await }
    });
    let list = move || {
        let groups = groups.get()?.into_iter().enumerate();
        Some(view! {
            {groups.map(|(rank, group)| view! { <Group group is_small={rank >= TITLES_IN_FULL} /> }).collect_view()}
            {(!is_widget).then(|| view! { <WorkshopLink class="link" label=t!(t, "ui.to-workshop") /> })}
        })
    };
    view! { <PageLayout title=t!(t, "ui.games")>{list}</PageLayout> }
}

#[component]
fn Group(group: GameGroup, is_small: bool) -> impl IntoView {
    let t = use_translator();
    // Side rolls are reached from their game.
    let games = group
        .games
        .into_iter()
        .enumerate()
        .filter(|(_, game)| game.part_of().is_none());
    view! {
        <h2>{t.format(&group.title)}</h2>
        <div class="games" data-small=is_small>
            {games.map(|(index, game)| view! { <GameTile game index /> }).collect_view()}
        </div>
    }
}

#[component]
fn GameTile(game: Game, index: usize) -> impl IntoView {
    let session = use_session();
    let t = use_translator();
    let is_current =
        session.peek(|session| *session.game().part_of().unwrap_or(session.game()) == game);
    let name = if game.is_built_in() {
        t.text(game.variant().unwrap_or(game.name()))
    } else {
        t.format(&game_title(&game))
    };
    let summary = game.summary().map(|summary| t.text(summary));
    let destination = Destination::Game(game.clone());
    view! {
        <button
            type="button"
            class="game"
            aria-current=is_current.then_some("true")
            on:click=move |_| session.send(Event::GoTo(destination.clone()))
        >
            <Emblem game index />
            <span class="game-text">
                <span class="game-name">{name}</span>
                <span class="game-summary">{summary}</span>
            </span>
            <Icon name="check" />
        </button>
    }
}

#[component]
pub(crate) fn WorkshopLink(class: &'static str, label: String) -> impl IntoView {
    view! {
        <a class=class href="workshop.html">
            <span>{label}</span>
            <Icon name="on" />
        </a>
    }
}
