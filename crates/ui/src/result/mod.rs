//! The result screen: the core's report, drawn.

mod checklist;
mod question;
mod track;
mod tray;

use std::sync::Arc;

use splatter_core::{Report, SideReport};

use crate::pages::{chance_of, odds_charts};
use crate::prelude::*;
use crate::state::{Forecast, SETTLED, Stage};

/// A stage, and whether its dice follow the clock or lie still as an example's do.
#[derive(Clone)]
struct Scene {
    state: State,
    stage: Arc<Stage>,
    is_live: bool,
}

impl Scene {
    /// Reads the clock.
    fn clock(&self) -> impl Fn() -> u32 + Copy + use<> {
        let (state, is_live) = (self.state, self.is_live);
        move || if is_live { state.clock() } else { SETTLED }
    }
}

pub(crate) fn result(state: State) -> View {
    // Each part is drawn afresh for each step of the battle, and follows the clock by itself from there.
    let part = move |draw: fn(&Scene) -> View, otherwise: fn(State) -> View| {
        let scene = move || {
            state.now().shown.as_ref().map(|shown| Scene { state, stage: shown.stage.clone(), is_live: true })
        };
        keyed(
            move || state.now().step,
            move || scene().map_or_else(|| otherwise(state), |scene| draw(&scene)),
        )
    };
    // Only a wide screen has room for this pane before there is a result to put in it.
    let trays = part(|scene| tray::trays(scene).child(checklist::checklist(scene)), odds_charts);
    el("section", "result")
        .attr("aria-label", &state.say("ui.result"))
        .child(keyed(
            move || verdict(state),
            move || verdict(state).map_or_else(fragment, |verdict| verdict.draw()),
        ))
        .child(track::track(state))
        .child(div("trays").attr("tabindex", "0").child(trays))
        .child(part(question::panel, |_| fragment()))
}

/// A finished report that does not move and cannot be changed.
pub(crate) fn example(state: State, report: &Report) -> View {
    let scene = Scene { state, stage: Arc::new(Stage::settled(report)), is_live: false };
    div("example")
        .child(Verdict::of(state, report, &[]).draw())
        .child(tray::trays(&scene))
        .child(checklist::checklist(&scene))
}

#[derive(PartialEq)]
struct Verdict {
    side: Option<Side>,
    title: String,
    remarks: String,
}

impl Verdict {
    fn of(state: State, report: &Report, more: &[Phrase]) -> Verdict {
        let asked = report.question.as_ref().map(|question| question.side);
        let title = report.verdict.clone().or(asked.map(|side| key("ui.turn-of").with("side", side)));
        Verdict {
            side: report.winner.or(asked),
            title: title.map(|title| state.tell(&title)).unwrap_or_default(),
            remarks: sentences(state, &[&report.remarks, more].concat()),
        }
    }

    fn draw(&self) -> View {
        div("verdict")
            .maybe("data-side", self.side.map(Side::id))
            .child(el("h2", "").flag("data-long", self.title.len() > 24).text(&self.title))
            .child(el("p", "remarks").text(&self.remarks))
    }
}

fn verdict(state: State) -> Option<Verdict> {
    let model = state.now();
    let record = model.record()?;
    if model.is_tumbling {
        return Some(Verdict { side: None, title: state.say("ui.rolling"), remarks: String::new() });
    }
    let (report, mut more) = (record.report(), Vec::new());
    // The forecast is of the muster, which a wide screen lets the player change beside this result.
    if let Forecast::Known(odds) = &model.forecast
        && model.desk.battle.as_ref() == Some(&report.battle)
        && report.verdict.is_some()
        && !odds.verdicts.is_empty()
    {
        more.push(key("ui.had-chance").with("chance", chance_of(state, &odds.wins, report.winner)));
    }
    more.extend(record.is_corrected().then(|| key("ui.corrected")));
    Some(Verdict::of(state, report, &more))
}

fn sentences(state: State, phrases: &[Phrase]) -> String {
    phrases.iter().map(|phrase| state.tell(phrase)).collect::<Vec<_>>().join(" ")
}

/// What the live region says: each result or question once, when its dice have landed.
pub(crate) fn announcement(state: State) -> String {
    let model = state.now();
    let is_due = model.is_showing_result() && !model.is_tumbling && !model.is_saving;
    let Some(report) = model.record().filter(|_| is_due).map(|record| record.report()) else {
        return String::new();
    };
    let mut phrases: Vec<Phrase> =
        report.verdict.iter().map(|verdict| key("ui.sentence").with("words", verdict.clone())).collect();
    phrases.extend_from_slice(&report.remarks);
    match &report.question {
        Some(question) => phrases.push(question.prompt.clone()),
        None => phrases.extend(report.sides.iter().filter_map(totals)),
    }
    sentences(state, &phrases)
}

fn totals(side: &SideReport) -> Option<Phrase> {
    let mut totals: Vec<Phrase> =
        side.rolls().filter(|_| side.strength.is_some()).map(|roll| roll.reason.clone()).collect();
    for (place, tally) in side.tallies.iter().enumerate() {
        totals.push(key("count").with("what", tally).with("count", side.tally(place)));
    }
    (!totals.is_empty()).then(|| key("ui.totals").with("side", side.side).with("totals", totals))
}
