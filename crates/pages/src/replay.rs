//! A battle that is not the one being fought: a game's example, a saved battle, or a link's.

use std::sync::Arc;

use leptos::prelude::*;
use splatter_core::{Record, Report};
use splatter_i18n::{Translator, t};
use splatter_logbook::Players;
use splatter_session::display::{Armies, TrackLayout, Verdict, players_line, provenance};
use splatter_session::{Environment, RollTimeline, SETTLED};
use splatter_ui::advanced::{BattleChart, Rounds};
use splatter_ui::art::Icon;
use splatter_ui::browser::Browser;
use splatter_ui::choices::{Checklist, Track, Turns};
use splatter_ui::result::{ResultContext, Trays, VerdictBanner};
use splatter_ui::table::Stage;
use splatter_ui::{RollClock, use_translator};

/// Has this component and its children call the sides by the names that they have in a battle.
fn translate_for(report: &Report) -> Translator {
    let t = use_translator().for_game(Some(report.battle.muster().game()));
    provide_context(t);
    t
}

/// A finished battle that does not move.
#[component]
pub(crate) fn Example(report: Report) -> impl IntoView {
    let context = ResultContext::replay(Arc::new(RollTimeline::settled(&report)), None);
    view! {
        <div class="example">
            <VerdictBanner verdict=Verdict::of(use_translator(), &report, &[]) />
            <div class="trays"><Trays context=context.clone() /></div>
            <BattleChart context=context.clone() />
            <Checklist context=context.clone() />
            <Rounds context=context.clone() />
            <Turns context />
        </div>
    }
}

/// What has been thrown in a battle that has stopped at a choice.
#[component]
pub(crate) fn DiceSoFar(report: Report) -> impl IntoView {
    translate_for(&report);
    let timeline = Arc::new(RollTimeline::settled(&report));
    let layout = Memo::new({
        let timeline = timeline.clone();
        move |_| TrackLayout::at(&timeline, SETTLED)
    });
    let context = ResultContext::replay(timeline, None);
    view! {
        <div class="example">
            <Track layout armies=Armies::of_report(&report) />
            <div class="trays"><Trays context=context.clone() /></div>
            <Rounds context=context.clone() />
            <Turns context />
        </div>
    }
}

/// A battle as it stands, with a button that throws it again, to the same faces.
#[component]
pub(crate) fn Replay(record: Record, players: Players) -> impl IntoView {
    let t = translate_for(record.report());
    let timeline = Arc::new(RollTimeline::after(None, record.report()));
    let clock = RollClock::new(Callback::new(|_| {}), Callback::new(|()| {}));
    let context = ResultContext::replay(timeline.clone(), Some(clock));
    let is_playing = context.is_before(SETTLED);
    let layout = Memo::new({
        let timeline = timeline.clone();
        move |_| TrackLayout::at(&timeline, clock.time_in(&timeline))
    });
    let mut remarks = Vec::from_iter(players_line(record.report(), &players));
    remarks.extend(provenance(&record));
    let toggle = move |_| {
        if is_playing.get_untracked() {
            clock.stop();
        } else {
            clock.play(timeline.clone());
        }
    };
    let button = view! {
        <button type="button" class="chip replay" on:click=toggle>
            <Icon name="again" />
            {move || if is_playing.get() { t!(t, "ui.skip") } else { t!(t, "ui.replay") }}
        </button>
    };
    view! {
        <div class="example">
            <VerdictBanner verdict=Verdict::of(t, record.report(), &remarks) is_waiting=is_playing />
            {(!Browser.prefers_reduced_motion()).then_some(button)}
            <Track layout armies=Armies::of_report(record.report()) />
            <div class="table">
                <div class="trays"><Trays context=context.clone() /></div>
                <Stage context=context.clone() />
            </div>
            <BattleChart context=context.clone() />
            <Checklist context=context.clone() />
            <Rounds context=context.clone() />
            <Turns context />
        </div>
    }
}
