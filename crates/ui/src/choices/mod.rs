//! The views that only a battle with choices, a track or an aftermath has. The first game has none of
//! these, so they are downloaded with the games that do.

mod checklist;
mod question;
mod track;
mod turns;

use leptos::prelude::*;
use splatter_session::display::{Armies, TrackLayout};

pub use self::checklist::Checklist;
use self::question::QuestionPanel;
pub use self::track::Track;
pub use self::turns::Turns;
use crate::runtime::{ChoiceViews, use_session};

/// These views, for a [`Loader`](crate::Loader) to hand back.
pub fn views() -> ChoiceViews {
    ChoiceViews {
        track: || view! { <CurrentTrack /> }.into_any(),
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
