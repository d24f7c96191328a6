//! The game picker.

use js_sys::JsString;
use leptos::html::Input;
use leptos::prelude::*;
use splatter_i18n::t;
use splatter_session::display::game_title;
use splatter_session::{Destination, Event, GameGroup, ListedGame, Picker, Setting};
use splatter_ui::art::Icon;
use splatter_ui::controls::{IconButton, Keyed, Paragraph, aria};
use splatter_ui::game::Emblem;
use splatter_ui::{PageLayout, use_session, use_translator};

/// As long as a game's name can be.
const MAX_QUERY: &str = "120";

#[component]
pub(crate) fn GamesPage() -> impl IntoView {
    let session = use_session();
    let t = use_translator();
    let is_widget = session.peek(|session| session.is_widget());
    let picker = LocalResource::new(move || {
        let store = session.store();
        session.peek(|session| Picker::load(session, store, t, decompose))
    });
    let query = RwSignal::new(String::new());
    let list = move || {
        let picker = picker.get()?;
        Some(view! {
            <Games picker query />
            {(!is_widget).then(|| view! { <WorkshopLink class="link" label=t!(t, "ui.to-workshop") /> })}
        })
    };
    view! { <PageLayout title=t!(t, "ui.games")><SearchBox query />{list}</PageLayout> }
}

fn decompose(text: &str) -> String {
    JsString::from(text).normalize("NFKD").into()
}

/// It does not take the focus when the page opens, which would bring up a phone's keyboard.
#[component]
fn SearchBox(query: RwSignal<String>) -> impl IntoView {
    let t = use_translator();
    let input = NodeRef::<Input>::new();
    let clear = move |()| {
        query.set(String::new());
        if let Some(input) = input.get_untracked() {
            input.set_value("");
            let _ = input.focus();
        }
    };
    view! {
        <div class="game-search" role="search">
            <Icon name="search" />
            <input
                type="search"
                node_ref=input
                autocomplete="off"
                autocapitalize="none"
                spellcheck="false"
                maxlength=MAX_QUERY
                aria-label=t!(t, "ui.search-games")
                placeholder=t!(t, "ui.search-games")
                on:input=move |event| query.set(event_target_value(&event))
            />
            <IconButton
                icon="close"
                label=t!(t, "ui.clear-search")
                on_press=clear
                is_waiting=Signal::derive(move || query.read().is_empty())
            />
        </div>
    }
}

/// Every group, or else what the `query` finds.
#[component]
fn Games(picker: Picker, query: RwSignal<String>) -> impl IntoView {
    let t = use_translator();
    let groups = StoredValue::new(picker.groups.clone());
    let found = Memo::new(move |_| picker.search(&query.read()));
    let version = Memo::new(move |last: Option<&u32>| {
        found.track();
        last.map_or(0, |last| last.wrapping_add(1))
    });
    let status = move || match found.read().as_ref().map(Vec::len) {
        None => String::new(),
        Some(0) => t!(
            t,
            "ui.no-games-found",
            query = query.read().trim().to_owned()
        ),
        Some(count) => t!(t, "ui.games-found", count = count),
    };
    let list = move || match found.get() {
        None => {
            let groups = groups.get_value().into_iter();
            let groups = groups.map(|group| view! { <Group group /> });
            groups.collect_view().into_any()
        }
        Some(games) if games.is_empty() => {
            view! { <Paragraph class="advice" text=t!(t, "ui.search-advice") /> }.into_any()
        }
        Some(games) => view! { <Tiles games is_brief=false /> }.into_any(),
    };
    view! {
        <p class="status" role="status">{status}</p>
        <Keyed key=version>{list()}</Keyed>
    }
}

#[component]
fn Group(group: GameGroup) -> impl IntoView {
    view! {
        <h2>{use_translator().format(&group.title)}</h2>
        <Tiles games=group.games is_brief=group.is_shortcuts />
    }
}

#[component]
fn Tiles(games: Vec<ListedGame>, is_brief: bool) -> impl IntoView {
    let tiles = games.into_iter();
    let tiles = tiles.map(|listed| view! { <Tile listed is_brief /> });
    view! { <ul class="game-list">{tiles.collect_view()}</ul> }
}

#[component]
fn Tile(listed: ListedGame, is_brief: bool) -> impl IntoView {
    let session = use_session();
    let t = use_translator();
    let ListedGame { game, name, emblem } = listed;
    let is_current =
        session.peek(|session| *session.game().part_of().unwrap_or(session.game()) == game);
    let summary = game.summary().filter(|_| !is_brief);
    let summary = summary.map(|text| view! { <span class="game-summary">{t.text(text)}</span> });
    let star_label = t!(t, "ui.favourite", game = game_title(&game));
    let is_favourite = session.select({
        let game = game.clone();
        move |session| session.settings().is_favourite(&game)
    });
    let toggle = {
        let game = game.clone();
        move |_| {
            let setting = Setting::Favourite(game.clone(), !is_favourite.get_untracked());
            session.send(Event::Set(setting));
        }
    };
    let destination = Destination::Game(game.clone());
    view! {
        <li>
            <button
                type="button"
                class="game"
                aria-current=is_current.then_some("true")
                on:click=move |_| session.send(Event::GoTo(destination.clone()))
            >
                <Emblem game index=emblem />
                <span class="game-text">
                    <span class="game-name">{t.format(&name)}</span>
                    {summary}
                </span>
            </button>
            <button type="button" class="icon-button" aria-label=star_label aria-pressed=aria(is_favourite) on:click=toggle>
                <Icon name="star" />
            </button>
        </li>
    }
}

#[component]
pub(crate) fn WorkshopLink(class: &'static str, label: String) -> impl IntoView {
    use_session().host().site.has_workshop.then(|| {
        view! {
            <a class=class href="workshop.html">
                <span>{label}</span>
                <Icon name="on" />
            </a>
        }
    })
}
