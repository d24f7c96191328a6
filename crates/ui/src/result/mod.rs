//! The result screen: the core's report, drawn.

mod checklist;
mod question;
mod scene;
mod track;
mod tray;

use leptos::html::Div;
use splatter_core::{Report, SideReport};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

pub(crate) use self::question::dice_in_question;
use self::scene::Scene;
use crate::controls::{block, live, paragraph};
use crate::pages::{chance_of, odds_charts};
use crate::prelude::*;
use crate::state::{Forecast, SETTLED, Stage, Tiles};

pub(crate) fn result(state: State) -> AnyView {
    let signals = state.signals();
    let scroller = NodeRef::<Div>::new();
    follow_the_dice(state, scroller);
    // Each part is drawn afresh for each step of the battle, and follows the clock by itself from there.
    let part = move |draw: fn(Scene, &Stage) -> AnyView| {
        live(move || {
            let stage = signals.stage.get();
            let scene = |stage: &Stage| Scene::new(state, stage.record.report(), &stage.tiles, signals.clock.into());
            untrack(|| stage.map(|stage| draw(scene(&stage), &stage)).into_any())
        })
    };
    // Only a wide screen has room for this pane before there is a result to put in it.
    let has_result = Memo::new(move |_| signals.stage.read().is_some());
    view! {
        <section class="result" aria-label=state.say("ui.result")>
            {part(|scene, stage| verdict(scene, stage.record.is_corrected()))}
            {track::live_track(state)}
            <div class="trays" node_ref=scroller tabindex="0">
                {part(|scene, _| vec![scene.trays(), checklist::checklist(scene, true)].into_any())}
                {live(move || (!has_result.get()).then(|| odds_charts(state)).into_any())}
            </div>
            {part(|scene, _| question::panel(scene))}
        </section>
    }
    .into_any()
}

/// A finished report that does not move and cannot be changed.
pub(crate) fn example(state: State, report: &Report) -> AnyView {
    let scene = Scene::new(state, report, &Tiles::settled(report), Signal::stored(SETTLED));
    block("example", vec![headline(scene, Vec::new()), scene.trays(), checklist::checklist(scene, false)])
}

fn verdict(scene: Scene, is_corrected: bool) -> AnyView {
    let state = scene.state;
    let forecast = expect_context::<ReadSignal<Forecast>>();
    let is_settled = scene.reached(SETTLED);
    live(move || {
        if !is_settled.get() {
            return banner(None, state.say("ui.rolling"), ().into_any());
        }
        let report = scene.report();
        let mut more = Vec::new();
        // The forecast is of the muster, which a wide screen lets the player change beside this result.
        if let Forecast::Known(odds) = forecast.get()
            && state.signals().battle.read().as_ref() == Some(&report.battle)
            && !odds.verdicts.is_empty()
            && report.verdict.is_some()
        {
            more.push(key("ui.had-chance").with("chance", chance_of(state, &odds.wins, report.winner)));
        }
        more.extend(is_corrected.then(|| key("ui.corrected")));
        headline(scene, more)
    })
}

fn headline(scene: Scene, more: Vec<Phrase>) -> AnyView {
    let (state, report) = (scene.state, scene.report());
    let asked = report.question.as_ref().map(|question| question.side);
    let title = report.verdict.clone().or(asked.map(|side| key("ui.turn-of").with("side", side)));
    let remarks: Vec<String> = report.remarks.iter().cloned().chain(more).map(|remark| state.tell(&remark)).collect();
    let title = title.map(|title| state.tell(&title)).unwrap_or_default();
    banner(report.winner.or(asked), title, paragraph(state, "remarks", &remarks.join(" ")))
}

fn banner(side: Option<Side>, title: String, remarks: AnyView) -> AnyView {
    view! {
        <div class="verdict" data-side=side.map(Side::id)>
            <h2 data-long=title.chars().count().gt(&22)>{title.clone()}</h2>
            {remarks}
        </div>
    }
    .into_any()
}

/// A battle in turns can outgrow the screen, so the trays scroll to whatever has just come into play.
fn follow_the_dice(state: State, scroller: NodeRef<Div>) {
    Effect::new(move || {
        let in_turns = state.record().is_some_and(|record| record.report().in_turns);
        let (clock, _) = (state.signals().clock.get(), state.is_showing_result());
        let Some(scroller) = scroller.get() else { return };
        request_animation_frame(move || {
            let find = |selector| scroller.query_selector(selector).ok().flatten().map(JsCast::unchecked_into::<HtmlElement>);
            let bottom = |element: HtmlElement| element.offset_top() + element.offset_height() - scroller.client_height();
            let checklist = find(".checklist").filter(|_| clock == SETTLED);
            let top = match checklist {
                _ if !in_turns => (clock == 0).then_some(0),
                Some(list) => Some(list.offset_top().min(scroller.scroll_height())),
                None if clock == SETTLED => Some(scroller.scroll_height()),
                None => find("[data-newest]").map(|group| bottom(group) + 12),
            };
            top.inspect(|top| scroller.set_scroll_top(*top));
        });
    });
}

/// What the live region says: each result or question once, when its dice have landed.
pub(crate) fn announcement(state: State) -> AnyView {
    let signals = state.signals();
    let text = Memo::new(move |_| {
        let record = state.record().filter(|_| state.is_showing_result() && !state.is_tumbling() && !signals.saving.get())?;
        let report = record.report();
        let mut parts: Vec<String> = report.verdict.iter().map(|verdict| state.tell(verdict) + ".").collect();
        parts.extend(report.remarks.iter().map(|remark| state.tell(remark)));
        match &report.question {
            Some(question) => parts.push(state.tell(&question.prompt)),
            None => parts.extend(report.sides.iter().filter_map(totals).map(|totals| state.tell(&totals))),
        }
        Some(parts.join(" "))
    });
    live(move || text.get().into_any())
}

fn totals(side: &SideReport) -> Option<Phrase> {
    let tallies = side.tallies.iter().enumerate().map(|(place, tally)| key("count").with("what", tally).with("count", side.tally(place)));
    let products = side.rolls().filter(|_| side.strength.is_some()).map(|roll| roll.reason.clone());
    let totals: Vec<Phrase> = tallies.chain(products).collect();
    (!totals.is_empty()).then(|| key("ui.totals").with("side", side.side).with("totals", totals))
}
