//! The views that only a battle with choices, a track or an aftermath has. The first game has none of
//! these, so they are downloaded with the games that do.

mod advice;
mod checklist;
mod course;
mod question;
mod track;
mod turns;

use leptos::prelude::*;
use splatter_i18n::t;
use splatter_session::display::{Armies, TrackLayout};
use splatter_session::{AppPage, Event};

pub use self::checklist::Checklist;
use self::course::CourseChart;
use self::question::QuestionPanel;
pub use self::track::Track;
pub use self::turns::Turns;
use crate::art::Icon;
use crate::context::use_translator;
use crate::runtime::{ChoiceViews, use_session};

/// These views, for a [`Loader`](crate::Loader) to hand back.
pub fn views() -> ChoiceViews {
    ChoiceViews {
        track: || view! { <CurrentTrack /> }.into_any(),
        send: || view! { <SendButton /> }.into_any(),
        course: |context| view! { <CourseChart context /> }.into_any(),
        question: |context| view! { <QuestionPanel context /> }.into_any(),
        checklist: |context| view! { <Checklist context /> }.into_any(),
        turns: |context| view! { <Turns context /> }.into_any(),
        styles: include_str!(concat!(env!("OUT_DIR"), "/choices.css")),
    }
}

#[component]
fn CurrentTrack() -> impl IntoView {
    let session = use_session();
    let clock = session.clock();
    let layout = session.select(move |session| {
        let timeline = &session.battle()?.timeline;
        TrackLayout::at(timeline, clock.time_in(timeline))
    });
    let armies = session.select(|session| {
        let report = session.record().map(|record| record.report());
        report.map(Armies::of_report).unwrap_or_default()
    });
    view! { <Track layout armies /> }
}

/// Hands an unfinished battle to a player who is elsewhere.
#[component]
fn SendButton() -> impl IntoView {
    let session = use_session();
    let t = use_translator();
    let open = move |_| {
        let id = session.peek(|session| session.battle_to_send().cloned());
        if id.is_some() {
            session.send(Event::Open(AppPage::Share(id).into()));
        }
    };
    view! {
        <button
            type="button"
            class="link send"
            aria-label=t!(t, "ui.send-battle")
            title=t!(t, "ui.send-battle")
            hidden=session.select(|session| session.battle_to_send().is_none())
            on:click=open
        >
            <Icon name="share" />
            {t!(t, "ui.send")}
        </button>
    }
}
