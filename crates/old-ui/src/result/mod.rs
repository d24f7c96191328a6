//! The result screen: the core's report, drawn.

mod checklist;
mod facing;
mod question;
mod replay;
mod track;
mod tray;

use std::sync::Arc;

use splatter_core::{Record, Report, SideReport};
use splatter_logbook::Seat;

pub(crate) use self::facing::facing;
pub(crate) use self::replay::{example, replay};
use crate::odds::{chance_of, odds_charts};
use crate::prelude::*;
use crate::state::{Forecast, SETTLED, Stage, Switch};

/// What a scene's dice follow.
#[derive(Clone, Copy, PartialEq)]
enum Clock {
    /// The battle that is being fought, which alone can be answered.
    Live,
    Replay,
    Still,
}

impl Clock {
    fn read(self, state: State) -> u32 {
        match self {
            Clock::Live => state.clock(),
            Clock::Replay => state.shared().replay.get(),
            Clock::Still => SETTLED,
        }
    }
}

#[derive(Clone)]
struct Scene {
    state: State,
    stage: Arc<Stage>,
    clock: Clock,
    /// The one side to draw, where each player has half of the screen.
    only: Option<Side>,
}

impl Scene {
    /// Reads the clock.
    fn clock(&self) -> impl Fn() -> u32 + Copy + use<> {
        let (state, clock) = (self.state, self.clock);
        move || clock.read(state)
    }

    fn shows(&self, side: Side) -> bool {
        self.only.is_none_or(|only| only == side)
    }
}

/// The views that only a battle with turns, choices or an aftermath has.
#[derive(Clone, Copy)]
pub(crate) struct Turns {
    track: fn(State) -> View,
    question: fn(&Scene) -> View,
    checklist: fn(&Scene) -> View,
}

impl Turns {
    pub(crate) const ALL: Turns = Turns {
        track: live_track,
        question: question::panel,
        checklist: checklist::checklist,
    };

    /// They draw nothing until the extras are here, and until then no battle has such parts.
    fn of(state: State) -> Turns {
        let none = Turns {
            track: |_| fragment(),
            question: |_| fragment(),
            checklist: |_| fragment(),
        };
        state.now().extras.map_or(none, |extras| extras.turns)
    }
}

/// Whether the result is in two halves. A game with one side has nothing to put in the other.
pub(crate) fn is_facing(state: State) -> bool {
    let model = state.now();
    let is_wanted = model.settings.is_on(Switch::Facing) && model.annex.is_some();
    is_wanted
        && model
            .record()
            .is_some_and(|record| record.report().sides.len() == 2)
}

pub(crate) fn result(state: State) -> View {
    let draw = move || match state.now().annex.filter(|_| is_facing(state)) {
        Some(annex) => (annex.facing)(state),
        None => fragment()
            .child(live_verdict(state))
            .child((Turns::of(state).track)(state))
            .child(trays(state, None))
            .child(question_panel(state, None)),
    };
    region(state, "result", &state.say("ui.result")).child(keyed(
        move || (is_facing(state), state.now().extras.is_some()),
        draw,
    ))
}

/// A part that is drawn afresh for each step of the battle, and follows the clock by itself from there.
fn part(
    state: State,
    seat: Option<Seat>,
    draw: fn(&Scene) -> View,
    otherwise: fn(State) -> View,
) -> View {
    let scene = move || {
        let shown = state.now().shown.clone()?;
        let only = Side::BOTH
            .into_iter()
            .find(|side| Some(shown.entry.attacker.of(*side)) == seat);
        Some(Scene {
            state,
            stage: shown.stage.clone(),
            clock: Clock::Live,
            only,
        })
    };
    keyed(
        move || state.now().step,
        move || scene().map_or_else(|| otherwise(state), |scene| draw(&scene)),
    )
}

fn live_verdict(state: State) -> View {
    keyed(
        move || verdict(state),
        move || verdict(state).map_or_else(fragment, |verdict| verdict.draw()),
    )
}

fn live_track(state: State) -> View {
    track::track(
        state,
        Arc::new(move || state.now().shown.as_ref().map(|shown| shown.stage.clone())),
        Clock::Live,
    )
}

fn trays(state: State, seat: Option<Seat>) -> View {
    // Only a wide screen has room for this pane before there is a result to put in it.
    let trays = part(
        state,
        seat,
        |scene| tray::trays(scene).child((Turns::of(scene.state).checklist)(scene)),
        odds_charts,
    );
    div("trays")
        .attr("tabindex", "0")
        .child(trays)
        .child(if seat == Some(Seat::Far) {
            fragment()
        } else {
            keepsakes(state)
        })
}

fn question_panel(state: State, seat: Option<Seat>) -> View {
    part(state, seat, Turns::of(state).question, |_| fragment())
}

/// The ways from a finished battle to its label and its link, where battles are saved.
fn keepsakes(state: State) -> View {
    if state.shared().host.storage.is_none() {
        return fragment();
    }
    let open = |picture, label: Phrase, screen| {
        let open = move || {
            state
                .now()
                .entry()
                .into_iter()
                .for_each(|entry| state.open_on(screen, &entry.key))
        };
        button("link")
            .child(icon(picture))
            .text(&state.tell(&label))
            .on_click(open)
    };
    div("keepsakes")
        .live_flag("hidden", move || {
            state
                .now()
                .entry()
                .is_none_or(|entry| entry.is_unfinished())
        })
        .live_flag("data-waiting", move || state.now().is_tumbling)
        .child(open("pen", key("ui.add-label"), Screen::Battle))
        .child(open("share", key("ui.share"), Screen::Share))
}

/// What a reader should know about how a battle came to be as it is.
pub(crate) fn provenance(record: &Record) -> Vec<Phrase> {
    let real = record.has_real_dice().then(|| key("ui.with-real-dice"));
    real.into_iter()
        .chain(record.is_corrected().then(|| key("ui.corrected")))
        .collect()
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
        let title = report
            .verdict
            .clone()
            .or(asked.map(|side| key("ui.turn-of").with("side", side)));
        Verdict {
            side: report.winner.or(asked),
            title: title.map(|title| state.tell(&title)).unwrap_or_default(),
            remarks: sentences(state, &[&report.remarks, more].concat()),
        }
    }

    fn draw(&self) -> View {
        div("verdict")
            .attr("part", "verdict")
            .maybe("data-side", self.side.map(Side::id))
            .child(
                el("h2", "")
                    .flag("data-long", self.title.len() > 24)
                    .text(&self.title),
            )
            .child(el("p", "remarks").text(&self.remarks))
    }
}

fn verdict(state: State) -> Option<Verdict> {
    let model = state.now();
    let record = model.record()?;
    if model.is_tumbling {
        return Some(Verdict {
            side: None,
            title: state.say("ui.rolling"),
            remarks: String::new(),
        });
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
    more.extend(provenance(record));
    Some(Verdict::of(state, report, &more))
}

fn sentences(state: State, phrases: &[Phrase]) -> String {
    phrases
        .iter()
        .map(|phrase| state.tell(phrase))
        .collect::<Vec<_>>()
        .join(" ")
}

/// What the live region says: each result or question once, when its dice have landed.
pub(crate) fn announcement(state: State) -> String {
    let model = state.now();
    let is_due = model.is_showing_result() && !model.is_tumbling && !model.is_saving;
    let Some(report) = model
        .record()
        .filter(|_| is_due)
        .map(|record| record.report())
    else {
        return String::new();
    };
    let mut phrases: Vec<Phrase> = report
        .verdict
        .iter()
        .map(|verdict| key("ui.sentence").with("words", verdict.clone()))
        .collect();
    phrases.extend_from_slice(&report.remarks);
    match &report.question {
        Some(question) => phrases.push(question.prompt.clone()),
        None => phrases.extend(report.sides.iter().filter_map(totals)),
    }
    sentences(state, &phrases)
}

pub(crate) fn totals(side: &SideReport) -> Option<Phrase> {
    let mut totals: Vec<Phrase> = side
        .rolls()
        .filter(|_| side.strength.is_some())
        .map(|roll| roll.reason.clone())
        .collect();
    for (place, tally) in side.tallies.iter().enumerate() {
        totals.push(
            key("count")
                .with("what", tally)
                .with("count", side.tally(place)),
        );
    }
    (!totals.is_empty()).then(|| {
        key("ui.totals")
            .with("side", side.side)
            .with("totals", totals)
    })
}
