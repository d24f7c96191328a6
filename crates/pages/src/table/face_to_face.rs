use leptos::prelude::*;
use splatter_i18n::t;
use splatter_logbook::Seat;
use splatter_session::display::has_panel;
use splatter_ui::result::{LiveTable, LiveTrack, LiveVerdict};
use splatter_ui::{ActionBar, use_session, use_translator};

/// The result for two players with the screen between them. The far player's half is turned round.
#[component]
pub(crate) fn FaceToFace() -> impl IntoView {
    view! {
        <Half seat=Seat::Far />
        <LiveTrack />
        <Half seat=Seat::Near />
    }
}

#[component]
fn Half(seat: Seat) -> impl IntoView {
    let t = use_translator();
    let is_far = seat == Seat::Far;
    let is_asked = use_session().select(move |session| {
        let asked = session.battle().zip(session.question());
        asked.is_some_and(|(battle, question)| battle.saved.attacker.of(question.side) == seat)
    });
    let is_in_panel = use_session().select(move |session| {
        is_asked.get()
            && session
                .record()
                .is_some_and(|record| has_panel(record.report()))
    });
    let tasks = use_session().select(move |session| {
        let count = session.battle().map_or(0, |battle| {
            let tasks = battle.saved.record.report().checklist.iter();
            tasks
                .filter(|task| battle.saved.attacker.of(task.side) == seat)
                .count()
        });
        count.to_string()
    });
    view! {
        <div class="half" data-seat=if is_far { "far" } else { "near" } data-asked=is_asked data-panel=is_in_panel style=("--tasks", tasks)>
            {is_far.then(|| view! { <h2 class="unseen">{t!(t, "ui.far")}</h2> })}
            // A screen reader needs the verdict once.
            <div class="half-verdict" aria-hidden=is_far.then_some("true")>
                <LiveVerdict />
            </div>
            <LiveTable seat />
            {is_far.then(|| view! { <ActionBar hidden=Signal::derive(move || !is_asked.get()) /> })}
        </div>
    }
}
