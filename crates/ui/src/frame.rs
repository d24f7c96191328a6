//! The whole roller: the title, the battle's two panes, the buttons, and any page over them.

use leptos::context::Provider;
use leptos::ev::{KeyboardEvent, MouseEvent, PointerEvent};
use leptos::prelude::*;
use splatter_i18n::t;
use splatter_session::display::announcement;
use splatter_session::{Event, Page};
use web_sys::Element;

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

/// The roller, drawn afresh for each language.
#[component]
pub(crate) fn Frame() -> impl IntoView {
    let session = use_session();
    FocusManager::provide();
    let locale_index = session.select(|session| {
        let locales = &session.config().locales;
        locales
            .iter()
            .position(|locale| *locale == session.locale())
            .unwrap_or(0) as u32
    });
    view! {
        <Keyed key=locale_index>
            <Provider value=translator(session.peek(|session| session.locale()))>
                <Screens />
            </Provider>
        </Keyed>
    }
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
    view! {
        <div
            class="roller"
            part="roller"
            lang=t.locale().tag
            data-theme=session.select(|session| session.settings().theme.name())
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
    // In someone else's page, the name that matters is theirs.
    let product = (!Surroundings::is_widget())
        .then(|| view! { <p class="product">{t!(t, "ui.product")}</p> }.into_any());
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
