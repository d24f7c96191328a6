//! The ways from the muster to other games, to the last result and to a new version.

use leptos::prelude::*;
use splatter_core::Game;
use splatter_i18n::t;
use splatter_session::display::{headline, player_name};
use splatter_session::{Destination, Event, Setting};

use crate::art::Icon;
use crate::context::use_translator;
use crate::controls::{Chip, IconButton, LinkButton};
use crate::runtime::use_session;

/// A chip that says which player attacks, and changes that.
#[component]
pub(super) fn Players() -> impl IntoView {
    let session = use_session();
    let t = use_translator();
    let label = session.select(move |session| {
        let name = player_name(session.campaign(), session.muster().attacker);
        match session.game().sheet().sides.len() {
            2 => t!(t, "ui.attacks", name = name),
            _ => t!(t, "ui.rolls", name = name),
        }
    });
    let is_shown = session.select(|session| session.shows_players());
    move || {
        let chip = || {
            view! {
                <button
                    type="button"
                    class="chip players"
                    title=t!(t, "ui.other-player")
                    on:click=move |_| session.send(Event::SwapPlayers)
                >
                    <span>{label}</span>
                    <Icon name="swap" />
                </button>
            }
            .into_any()
        };
        is_shown.get().then(chip).into_any()
    }
}

/// A game's side rolls, or a side roll's game and its other side rolls.
#[component]
pub(super) fn RelatedGames() -> impl IntoView {
    let session = use_session();
    let t = use_translator();
    let game = session.peek(|session| session.game().clone());
    let main = game.part_of().unwrap_or(&game);
    let is_related = |other: &&Game| **other != game && other.part_of().unwrap_or(other) == main;
    let chips = Game::at_hand().iter().filter(is_related).map(|other| {
        let choose = move |()| session.send(Event::GoTo(Destination::Game(other.clone())));
        view! { <Chip label=t.text(other.variant().unwrap_or(other.name())) on_press=choose /> }
            .into_any()
    });
    chips.collect_view()
}

/// Says that real dice are half entered, and offers to go on with them or to discard them.
#[component]
pub(super) fn HalfEntered() -> impl IntoView {
    let session = use_session();
    let t = use_translator();
    let count = session.select(|session| session.faces_entered());
    let banner = move |count: usize| {
        view! {
            <div class="banner half-entered">
                <span>{t!(t, "ui.faces-entered", count = count)}</span>
                <Chip label=t!(t, "ui.continue") on_press=move |()| session.send(Event::ContinueRealDice) />
                <Chip label=t!(t, "ui.discard") on_press=move |()| session.send(Event::DiscardRealDice) />
            </div>
        }
        .into_any()
    };
    move || (count.get() > 0).then(|| banner(count.get())).into_any()
}

/// The way back to the last result.
#[component]
pub(super) fn LastRoll() -> impl IntoView {
    let session = use_session();
    let t = use_translator();
    let label = session.select(move |session| {
        let verdict = session
            .record()
            .and_then(|record| headline(record.report()));
        let verdict = verdict.filter(|_| !session.is_correcting() && !session.is_showing_result());
        verdict
            .map(|verdict| t!(t, "ui.last-roll", verdict = verdict))
            .unwrap_or_default()
    });
    view! {
        <LinkButton
            label
            hidden=Signal::derive(move || label.read().is_empty())
            on_press=move |()| session.send(Event::ShowResult)
        />
    }
}

#[component]
pub(super) fn UpdateOffer() -> impl IntoView {
    let session = use_session();
    let t = use_translator();
    let update = move |()| {
        if let Some(device) = &session.host().device {
            device.update();
        }
    };
    view! {
        <LinkButton
            class="link update"
            label=t!(t, "ui.update")
            hidden=session.select(|session| !session.offers_update())
            on_press=update
        />
    }
}

/// One line that offers other rules, until it is used or dismissed.
#[component]
pub(super) fn Invitation() -> impl IntoView {
    let session = use_session();
    let t = use_translator();
    let game = session.peek(|session| session.game().clone());
    let games = &session.host().games;
    let is_offered = |id: &str| games.is_empty() || games.iter().any(|game| game.id() == id);
    let (id, text) = game.invitation().filter(|(id, _)| is_offered(id))?;
    let destination = Destination::BuiltInGame(id.into());
    let invitation = view! {
        <div class="invitation" hidden=session.select(|session| session.settings().invited)>
            <LinkButton label=t.text(text) on_press=move |()| session.send(Event::GoTo(destination.clone())) />
            <IconButton
                icon="close"
                label=t!(t, "ui.dismiss")
                on_press=move |()| session.send(Event::Set(Setting::DismissInvitation))
            />
        </div>
    };
    Some(invitation.into_any())
}
