//! The battle that is being fought. Its parts are drawn afresh for each step, and follow the clock from there.

use std::sync::Arc;
use std::time::Duration;

use leptos::prelude::*;
use splatter_core::Side;
use splatter_i18n::t;
use splatter_logbook::{BattleId, Seat};
use splatter_session::{AppPage, Event, Phase, RollTimeline};

use super::context::ResultContext;
use super::tray::Trays;
use super::verdict::LiveVerdict;
use crate::art::Icon;
use crate::context::{Surroundings, use_translator};
use crate::controls::Keyed;
use crate::runtime::{ChoiceViews, SessionHandle, use_session};
use crate::table::Stage;

/// The result, in one piece or with a half for each player.
#[component]
pub(crate) fn ResultPane() -> impl IntoView {
    let session = use_session();
    let t = use_translator();
    let layout = move || match session.assets().pages() {
        Some(pages) if session.peek(|session| session.is_face_to_face()) => (pages.face_to_face)(),
        _ => view! {
            <LiveVerdict />
            <LiveTrack />
            <LiveTable />
        }
        .into_any(),
    };
    view! {
        <section class="result" part="result" role=Surroundings::section_role() aria-label=t!(t, "ui.result")>
            <Keyed key=session.select(|session| u32::from(session.is_face_to_face()))>{layout()}</Keyed>
        </section>
    }
}

/// The latest step, and the side of the player in `seat`, if one is given.
fn latest_step(
    session: SessionHandle,
    seat: Option<Seat>,
) -> Option<(Arc<RollTimeline>, Option<Side>)> {
    session.peek(|session| {
        let battle = session.battle()?;
        let side = Side::BOTH
            .into_iter()
            .find(|side| Some(battle.saved.attacker.of(*side)) == seat);
        Some((battle.timeline.clone(), side))
    })
}

/// The track, in a game that has one.
#[component]
pub fn LiveTrack() -> impl IntoView {
    let session = use_session();
    // It outlasts each step, so that the markers slide from where they stood.
    view! {
        <Keyed key=session.select(|session| session.game_version())>
            {session.assets().choices().map(|views| (views.track)())}
        </Keyed>
    }
}

/// The dice, the checklist and the open question: everyone's, or only those of the player in `seat`.
#[component]
pub fn LiveTable(#[prop(optional)] seat: Option<Seat>) -> impl IntoView {
    let session = use_session();
    let has_links = session.host().storage.is_some() && seat != Some(Seat::Far);
    // Each step is drawn afresh, and so begins scrolled to its top.
    let version = table_version(session);
    let content = move || {
        let (timeline, only) = latest_step(session, seat).filter(|_| version.get() > 0)?;
        let context = ResultContext::live(timeline, only);
        let choice = |pick: fn(ChoiceViews) -> fn(ResultContext) -> AnyView| {
            session
                .assets()
                .choices()
                .map(|views| pick(views)(context.clone()))
        };
        let advanced = session.assets().advanced();
        let table = view! {
            <div class="table">
                <div class="trays" tabindex="0">
                    <Trays context=context.clone() />
                    {advanced.map(|views| (views.battle_chart)(context.clone()))}
                    <div class="aftermath">
                        {choice(|views| views.checklist)}
                        {has_links.then(|| view! { <BattleLinks /> }.into_any())}
                        {choice(|views| views.course)}
                        {choice(|views| views.turns)}
                        {advanced.map(|views| (views.rounds)(context.clone()))}
                    </div>
                </div>
                {choice(|views| views.question)}
                <Stage context=context.clone() />
            </div>
        };
        Some(table.into_any())
    };
    view! { <Keyed key=version>{content()}</Keyed> }
}

/// Changes with each step of a battle, and is 0 while the table is held back.
///
/// The first throw of a visit runs code and loads fonts for the first time. Its table comes a frame after its
/// verdict, because both together would hold up a slow phone. For the same reason the table is built, laid out
/// and painted in three tasks.
fn table_version(session: SessionHandle) -> Memo<u32> {
    let is_rolling = session.select(|session| session.phase() == Phase::Rolling);
    let version = session.select(|session| session.battle_version());
    let has_thrown = RwSignal::new(false);
    Memo::new(move |_| {
        if has_thrown.get() || !is_rolling.get() {
            return version.get() + 1;
        }
        let build = move || _ = has_thrown.try_set(true);
        // Asking for a size makes the browser lay the page out.
        let lay_out = || _ = document().body().map(|body| body.offset_height());
        request_animation_frame(move || {
            set_timeout(build, Duration::ZERO);
            set_timeout(lay_out, Duration::ZERO);
        });
        0
    })
}

/// The ways from a finished battle to its label and its link, and from real dice to their faces.
#[component]
fn BattleLinks() -> impl IntoView {
    let session = use_session();
    let t = use_translator();
    let link = move |icon: &'static str, label: String, page: fn(BattleId) -> AppPage| {
        let open = move |_| {
            if let Some(id) = session.peek(|session| Some(session.battle()?.saved.id.clone())) {
                session.send(Event::Open(page(id).into()));
            }
        };
        view! { <button type="button" class="link" on:click=open><Icon name=icon /> <span>{label}</span></button> }
    };
    let share_label =
        match session.peek(|session| session.battle().is_some_and(|it| it.saved.is_received)) {
            true => t!(t, "ui.send-result"),
            false => t!(t, "ui.share"),
        };
    view! {
        <div
            class="battle-links"
            data-sharing
            hidden=session.select(|session| session.battle().is_none() || session.question().is_some())
            data-waiting=session.select(|session| session.phase() == Phase::Rolling)
        >
            {link("pen", t!(t, "ui.add-label"), AppPage::Battle)}
            {link("share", share_label, |id| AppPage::Share(Some(id)))}
        </div>
        <div
            class="battle-links"
            hidden=session.select(|session| session.record().is_none_or(|record| !record.has_real_dice()))
        >
            {link("pen", t!(t, "ui.change-face"), |_| AppPage::Faces)}
        </div>
    }
}
