//! The whole roller: the title, the battle's two panes, the buttons, and any page over them.

use leptos::context::Provider;
use leptos::ev::{KeyboardEvent, MouseEvent, PointerEvent};
use leptos::html::Div;
use leptos::prelude::*;
use splatter_core::{Game, Side};
use splatter_i18n::t;
use splatter_session::display::announcement;
use splatter_session::{Event, Page};
use splatter_site::Color;
use web_sys::{Element, HtmlElement};

use crate::actions::ActionBar;
use crate::art::Icon;
use crate::browser::translator;
use crate::context::{Surroundings, use_translator};
use crate::controls::{IconButton, Keyed, Notices, TapGuard, keep_focus};
use crate::muster::MusterPane;
use crate::odds::OddsBar;
use crate::page::{FocusManager, PageOutlet};
use crate::result::ResultPane;
use crate::runtime::use_session;
use crate::table::ReadyDice;

/// The roller, drawn afresh for each language, and for each game that names its sides.
#[component]
pub(crate) fn Frame() -> impl IntoView {
    let session = use_session();
    FocusManager::provide();
    let t = session.select(|session| translator(session.locale()).for_game(Some(session.game())));
    let version = Memo::new(move |last: Option<&u32>| {
        t.with(|_| last.map_or(0, |last| last.wrapping_add(1)))
    });
    view! {
        <Keyed key=version>
            <Provider value=t.get()>
                <Screens />
            </Provider>
        </Keyed>
    }
}

/// The custom properties for the colours that a game gives its sides, each made readable on either theme's page.
fn army_colors(game: &Game, page: Option<Color>) -> String {
    let mut css = String::new();
    for side in Side::BOTH {
        let Some(color) = game
            .armies()
            .and_then(|armies| Color::parse(armies[side].color()?))
        else {
            continue;
        };
        let [light, dark] = [Color::LIGHT_PAGE, Color::DARK_PAGE]
            .map(|usual| color.readable_on(page.unwrap_or(usual)));
        let side = side.id();
        css += &format!(
            "--splatter-{side}:{color};--{side}-on-light:{light};--{side}-on-dark:{dark};"
        );
    }
    css
}

#[component]
fn Screens() -> impl IntoView {
    let session = use_session();
    let t = use_translator();
    let has_page = session.select(|session| session.page().is_some());
    let notice = session.select(move |session| {
        session
            .notice()
            .map(|notice| t.format(notice))
            .unwrap_or_default()
    });
    // A message faces the player whose half of the screen was touched last.
    let is_for_far_player = RwSignal::new(false);
    let note_seat = move |event: PointerEvent| {
        let half = event_target::<Element>(&event).closest("[data-seat=far]");
        is_for_far_player.set(matches!(half, Ok(Some(_))));
    };
    let keep_focus = keep_focus();
    let take_key = move |event: KeyboardEvent| {
        keep_focus(&event);
        if event.key() == "Escape" && has_page.get_untracked() {
            event.stop_propagation();
            session.send(Event::Back);
        }
    };
    let taps = TapGuard::default();
    provide_context(taps);
    let page = session.select(|session| session.page_version());
    Effect::watch(move || page.get(), move |_, _, _| taps.guard(), false);
    let screen_click = move |click: MouseEvent| {
        // Back is in the same position on every page, and is tapped quickly on purpose.
        let target = event_target::<Element>(&click);
        if matches!(target.closest(".page > .top"), Ok(Some(_))) {
            taps.note(&click);
        } else {
            taps.screen(&click);
        }
    };
    let (fixed_theme, background) = (
        session.host().fixed_theme(),
        session.host().site.colors.background,
    );
    let colors = session.peek(|session| army_colors(session.game(), background));
    let roller = NodeRef::<Div>::new();
    // The CSP forbids the attribute, but not its object.
    roller.on_load(move |roller| HtmlElement::style(&roller).set_css_text(&colors));
    view! {
        <div
            node_ref=roller
            class="roller"
            part="roller"
            lang=t.locale().tag
            data-theme=session.select(move |session| fixed_theme.unwrap_or(session.settings().theme).name())
            data-far-notice=is_for_far_player
            on:keydown=take_key
            on:pointerdown=note_seat
            on:click:capture=screen_click
        >
            <div
                class="battle"
                hidden=has_page
                data-result=session.select(|session| session.is_showing_result())
                data-facing=session.select(|session| session.is_face_to_face())
            >
                <Header />
                <MusterPane />
                <ResultPane />
                <ReadyDice />
                <OddsBar />
                <ActionBar main_button=FocusManager::main_button() />
            </div>
            <PageOutlet />
            <Notices text=notice />
            <div class="unseen" role="status">
                {session.select(move |session| announcement(t, session))}
            </div>
        </div>
    }
}

#[component]
fn Header() -> impl IntoView {
    let session = use_session();
    let t = use_translator();
    let open = move |page: Page| move |()| session.send(Event::Open(page.clone()));
    let warning = session.select(move |session| {
        if session.has_unsaved() {
            t!(t, "ui.not-saving")
        } else {
            String::new()
        }
    });
    let site = session.host().site.clone();
    // In someone else's page, the name that matters is theirs.
    let name = site
        .name
        .clone()
        .or((!Surroundings::is_widget()).then(|| t!(t, "ui.product")));
    let product = name.map(|name| match site.logo.clone() {
        Some(logo) => view! { <p class="product"><img src=logo alt=name /></p> }.into_any(),
        None => view! { <p class="product" data-own=site.name.is_some()>{name}</p> }.into_any(),
    });
    let title = if session.peek(|session| session.is_locked()) {
        view! { <span class="title"><GameTitle has_arrow=false /></span> }.into_any()
    } else {
        view! {
            <button
                type="button"
                class="title"
                title=t!(t, "ui.change-game")
                on:click=move |_| session.send(Event::Open(Page::Games))
            >
                <GameTitle has_arrow=true />
            </button>
        }
        .into_any()
    };
    view! {
        <div class="top" part="header">
            {product}
            {view! { <h1>{title}</h1> }.attr("aria-level", Surroundings::top_heading_level())}
            <IconButton icon="book" label=t!(t, "ui.rules") on_press=open(Page::Rules) />
            <IconButton icon="menu" label=t!(t, "ui.menu") on_press=open(Page::Menu) />
            <p class="unsaved" role="alert">{warning}</p>
        </div>
    }
}

#[component]
fn GameTitle(has_arrow: bool) -> impl IntoView {
    let session = use_session();
    let t = use_translator();
    let name = session.select(move |session| t.text(session.game().name()));
    let variant = session.select(move |session| {
        session
            .game()
            .variant()
            .map(|variant| t.text(variant))
            .unwrap_or_default()
    });
    view! {
        <span class="title-name"><span>{name}</span> {has_arrow.then(|| view! { <Icon name="down" /> }.into_any())}</span>
        <span class="title-variant">{variant}</span>
    }
}
