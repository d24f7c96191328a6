//! A link that has come in, through the address or by being pasted.

use leptos::prelude::*;
use splatter_core::Muster;
use splatter_i18n::t;
use splatter_logbook::{Arrival, Link, SavedBattle, SharedBattle};
use splatter_session::display::{arrival_note, game_title, summary, whose_turn};
use splatter_session::{AppPage, Destination, Environment, Event, Page};
use splatter_ui::browser::Browser;
use splatter_ui::controls::{Chip, Paragraph, Status};
use splatter_ui::result::VerdictBanner;
use splatter_ui::{PageLayout, SessionHandle, use_session, use_translator};
use wasm_bindgen_futures::spawn_local;

use crate::refusal::{Input, explain};
use crate::replay::{DiceSoFar, Replay};

#[component]
pub(crate) fn PasteLinkPage() -> impl IntoView {
    let t = use_translator();
    view! { <PageLayout title=t!(t, "ui.paste")><PasteBox /></PageLayout> }
}

#[component]
fn PasteBox() -> impl IntoView {
    let session = use_session();
    let t = use_translator();
    let complaint = RwSignal::new(None);
    let read = move |event| {
        let text = event_target_value(&event);
        match Link::find(&text) {
            Ok(link) => session.send(Event::OpenLink(link.fragment())),
            Err(refusal) => {
                complaint.set((!text.trim().is_empty()).then(|| explain(&refusal, Input::Link)));
            }
        }
    };
    view! {
        <label class="text-box">
            <span>{t!(t, "ui.paste-here")}</span>
            <textarea rows="4" autocapitalize="off" spellcheck="false" on:input=read />
        </label>
        <Status message=complaint />
        <Paragraph class="advice" text=t!(t, "ui.paste-advice") />
    }
}

/// What a link holds. A muster goes straight into the roller, unless a battle is in progress.
#[component]
pub(crate) fn LinkPage(text: String) -> impl IntoView {
    let t = use_translator();
    view! {
        <PageLayout title=t!(t, "ui.link")>
            {match Link::find(&text) {
                Ok(Link::Muster(muster)) => view! { <LinkedMuster muster /> }.into_any(),
                Ok(Link::Battle(battle)) => view! { <LinkedBattle battle /> }.into_any(),
                Err(refusal) => view! {
                    <Paragraph class="banner" text=t.format(&explain(&refusal, Input::Link)) />
                    <PasteBox />
                }
                .into_any(),
            }}
        </PageLayout>
    }
}

#[component]
fn LinkedMuster(muster: Muster) -> impl IntoView {
    let lines = summary(use_translator(), &Link::Muster(muster.clone()));
    view! {
        {lines.into_iter().map(|text| view! { <Paragraph text /> }).collect_view()}
        <LinkButtons muster battle=None />
    }
}

/// Opening it carries a battle that is here already forward. Any other is saved only when asked, since its dice are
/// not this table's.
#[component]
fn LinkedBattle(battle: SharedBattle) -> impl IntoView {
    let session = use_session();
    let battle = battle.into_saved(Browser.now(), Browser.random());
    let received = LocalResource::new(move || {
        let (store, battle) = (session.store(), battle.clone());
        async move {
            // With storage out of reach, the link can still be looked at and played on.
            let received = store
                .receive(battle.clone())
                .await
                .unwrap_or((Arrival::Unknown, battle));
            if matches!(received.0, Arrival::CarriedForward | Arrival::Diverged(_)) {
                session.send(Event::StoreChanged);
            }
            received
        }
    });
    move || {
        let (arrival, battle) = received.get()?;
        Some(view! { <ReceivedBattle arrival battle /> })
    }
}

#[component]
fn ReceivedBattle(arrival: Arrival, battle: SavedBattle) -> impl IntoView {
    let session = use_session();
    let t = use_translator().for_game(Some(battle.game()));
    let is_new = arrival == Arrival::Unknown;
    let go_to = move |battle: SavedBattle| {
        let store = session.store();
        spawn_local(async move {
            if is_new {
                store.add_battle(&battle).await;
            }
            session.send(Event::GoTo(Destination::Battle(battle)));
        });
    };
    let button = |label: String, battle: &SavedBattle| {
        let battle = battle.clone();
        view! { <button type="button" class="main-button page-button" on:click=move |_| go_to(battle.clone())>{label}</button> }
    };
    let own_copy = match &arrival {
        Arrival::Diverged(own) => {
            let id = own.id.clone();
            let on_press = move |()| session.send(Event::Open(AppPage::Battle(id.clone()).into()));
            Some(view! { <Chip label=t!(t, "ui.own-copy") on_press /> })
        }
        _ => None,
    };
    let report = battle.record.report();
    let body = match whose_turn(t, report, &battle.players) {
        Some(verdict) => view! {
            <VerdictBanner verdict />
            {button(t!(t, "ui.play-on"), &battle)}
            {own_copy}
            <Paragraph class="advice" text=t!(t, "ui.on-trust") />
            <DiceSoFar report=report.clone() />
        }
        .into_any(),
        None => view! {
            {(arrival == Arrival::CarriedForward).then(|| button(t!(t, "ui.resolve"), &battle))}
            {own_copy}
            <Replay record=battle.record.clone() players=battle.players.clone() />
            <Paragraph class="banner" text=t!(t, "ui.no-proof") />
            <LinkButtons muster=battle.muster().clone() battle=is_new.then(|| battle.clone()) />
        }
        .into_any(),
    };
    view! {
        {(!battle.label.is_empty()).then(|| view! { <h2>{battle.label.clone()}</h2> })}
        <Paragraph class="advice" text=t.format(&game_title(battle.game())) />
        {arrival_note(&arrival).map(|note| view! { <Paragraph class="banner" text=t.format(&note) /> })}
        {body}
    }
}

#[component]
fn LinkButtons(muster: Muster, battle: Option<SavedBattle>) -> impl IntoView {
    let session = use_session();
    let t = use_translator();
    // The muster, unless it would displace a battle in progress.
    let usable = LocalResource::new(move || {
        let store = session.store();
        let muster = muster.clone();
        async move {
            let muster = store.with_images(muster).await;
            let state = store.game_state(muster.game()).await;
            let displaces =
                state.is_ok_and(|state| session.peek(|session| session.would_displace(&state)));
            (!displaces).then_some(muster)
        }
    });
    let use_button = move || {
        let destination = Destination::Muster(usable.get()??, None);
        let on_press = move |()| session.send(Event::GoTo(destination.clone()));
        Some(view! { <Chip label=t!(t, "ui.use-muster") on_press /> })
    };
    let save_button = battle.map(|battle| {
        let on_press = move |()| spawn_local(save_once(session, battle.clone()));
        view! { <Chip label=t!(t, "ui.keep-battle") on_press /> }
    });
    view! {
        <Show when=move || usable.get() == Some(None)>
            <Paragraph class="advice" text=t!(t, "ui.link-waits") />
        </Show>
        <div class="chips">{use_button} {save_button}</div>
    }
}

/// Adds a battle to the history, unless it is there already, and opens it.
async fn save_once(session: SessionHandle, battle: SavedBattle) {
    let store = session.store();
    let known = store.find_copy_of(&battle).await.ok().flatten();
    if known.is_none() {
        store.add_battle(&battle).await;
        session.send(Event::StoreChanged);
    }
    if session.peek(|session| matches!(session.page(), Some(Page::App(AppPage::Link(_))))) {
        session.send(Event::Replace(
            AppPage::Battle(known.unwrap_or(battle.id)).into(),
        ));
    }
}
