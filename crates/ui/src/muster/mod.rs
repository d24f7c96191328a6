//! The muster screen: the core's form, drawn.

mod field;
mod headings;
mod links;
mod rows;

use leptos::prelude::*;
use splatter_core::Side;
use splatter_i18n::t;
use splatter_session::{Event, MusterSection, Page};

use self::headings::Headings;
use self::links::{HalfEntered, Invitation, LastRoll, Players, RelatedGames, UpdateOffer};
use self::rows::Lines;
use crate::art::{DieSides, Icon};
use crate::context::{Surroundings, use_translator};
use crate::controls::{Keyed, Paragraph, aria};
use crate::runtime::use_session;

/// The forces of the next battle, or of the one that is being corrected. Each game begins scrolled to its top.
#[component]
pub(crate) fn MusterPane() -> impl IntoView {
    view! { <Keyed key=use_session().select(|session| session.game_version())><MusterSheet /></Keyed> }
}

#[component]
fn MusterSheet() -> impl IntoView {
    let session = use_session();
    let t = use_translator();
    let rows = session.select(|session| session.muster().form.rows.len().to_string());
    view! {
        <section
            class="muster"
            part="muster"
            role=Surroundings::section_role()
            aria-label=t!(t, "ui.muster")
            style=("--rows", rows)
        >
            <MusterForm />
        </section>
    }
}

/// One game's form.
#[component]
fn MusterForm() -> impl IntoView {
    let session = use_session();
    let t = use_translator();
    let is_locked = session.peek(|session| session.is_locked());
    let form = session.peek(|session| session.muster().form.clone());
    // Beside a battle it shows before the first change, which would otherwise move the rows under the finger.
    let hides_banner = session.select(|session| !session.is_correcting());
    view! {
        <p class="banner" hidden=hides_banner>{t!(t, "ui.correcting")}</p>
        <HalfEntered />
        <UpdateOffer />
        <Lines section=MusterSection::Settings />
        {form.headings.is_some().then(|| view! { <Headings /> }.into_any())}
        <Lines section=MusterSection::Forces />
        {(form.has_worksheet && !is_locked).then(|| view! { <WorksheetButtons /> }.into_any())}
        <div class="chips" hidden=is_locked>
            <Players />
            {(!form.folds.is_empty()).then(|| view! { <FoldButton /> }.into_any())}
            <RelatedGames />
        </div>
        <Lines section=MusterSection::Folds />
        <ChosenDie />
        {session.assets().advanced().map(|views| (views.muster_chart)())}
        <Notes />
        <LastRoll />
        <Invitation />
    }
}

#[component]
fn FoldButton() -> impl IntoView {
    let session = use_session();
    let t = use_translator();
    view! {
        <button
            type="button"
            class="chip fold"
            aria-expanded=aria(session.select(|session| session.are_folds_open()))
            on:click=move |_| session.send(Event::ToggleFolds)
        >
            {t!(t, "ui.fold")}
            <Icon name="down" />
        </button>
    }
}

#[component]
fn WorksheetButtons() -> impl IntoView {
    let session = use_session();
    let t = use_translator();
    let button = move |side: Side| {
        view! {
            <button
                type="button"
                class="chip"
                aria-label=t!(t, "ui.worksheet-of", side = side)
                on:click=move |_| session.send(Event::Open(Page::Worksheet(side)))
            >
                {t!(t, "ui.worksheet")}
            </button>
        }
    };
    view! { <div class="worksheets">{button(Side::Attacker)} {button(Side::Defender)}</div> }
}

/// The die that will be thrown, where the form shows it.
#[component]
fn ChosenDie() -> impl IntoView {
    let die = use_session().select(|session| session.muster().form.die.clone());
    move || {
        die.get()
            .map(|die| view! { <DieSides die /> }.into_any())
            .into_any()
    }
}

/// What a player should know before rolling.
#[component]
fn Notes() -> impl IntoView {
    let t = use_translator();
    let notes = use_session().select(move |session| {
        let notes = session.muster_notes();
        notes.iter().map(|note| t.format(note)).collect::<Vec<_>>()
    });
    move || {
        let notes = notes
            .get()
            .into_iter()
            .map(|text| view! { <Paragraph class="note" text /> }.into_any());
        view! { <div class="notes">{notes.collect_view()}</div> }.into_any()
    }
}
