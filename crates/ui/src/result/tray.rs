//! Each side's tray: its dice by piece, and its totals counting up.
//!
//! The props `side` and `group` are indexes in the report.

use leptos::prelude::*;
use splatter_core::ReportKind;
use splatter_i18n::{isolate, t};
use splatter_session::display::{Labels, RowLayout, side_name, tray_notes};
use splatter_session::{IN_ROWS_MS, SETTLED, is_in_question, is_thrown_in_turns};

use super::context::ResultContext;
use super::die::TrayTile;
use crate::art::{Picture, RichText, has_picture};
use crate::context::{Surroundings, use_translator};
use crate::controls::Paragraph;
use crate::runtime::use_session;

/// A longer checklist leaves a small phone no room for one tray above the other.
const FEW_TASKS: usize = 3;

/// The tray of each side that has something to show.
#[component]
pub fn Trays(context: ResultContext) -> impl IntoView {
    let layout = RowLayout::of(use_translator(), &context.timeline);
    let labels = layout.labels;
    let is_in_turns = is_thrown_in_turns(context.report().kind());
    let report = context.report();
    let notes = report
        .sides
        .iter()
        .map(|side| tray_notes(report, side).len());
    let notes = notes.max().unwrap_or(0);
    let tasks = context.report().checklist.len();
    let trays = context.sides().into_iter();
    let trays = trays.map(|side| view! { <Tray context=context.clone() side labels is_overflowing=layout.is_overflowing /> }.into_any());
    // The largest cell for each number of rows. `tray.css` has the room that a felt has.
    let cells = (1..).zip(&layout.widths).map(|(rows, width): (u32, _)| {
        format!("min(var(--across)*100/{width},var(--down)/{rows} - var(--labels))")
    });
    let fit = format!("max({})", cells.collect::<Vec<_>>().join(","));
    view! {
        <div
            class="sides"
            data-captions=layout.caption_rows.is_some()
            data-crowded=matches!(labels, Labels::NamesBefore | Labels::PicturesBefore)
            data-pictures=labels == Labels::PicturesBefore
            data-long-checklist={tasks > FEW_TASKS}
            data-alone=context.report().sides.len() == 1
            data-turns=is_in_turns
            data-notes={notes > 0}
            data-trays=context.sides().len().to_string()
            data-overflowing=layout.is_overflowing
            style=("--fit", (!layout.is_overflowing).then_some(fit))
            style=("--note-lines", Some(notes.to_string()))
            style=("--paired", layout.paired.map(|dice| dice.to_string()))
            style=("--tasks", Some(tasks.to_string()))
            style=("--caption-rows", layout.caption_rows.map(|rows| rows.to_string()))
            style=("--rows", Some(layout.least_rows.to_string()))
        >
            {trays.collect_view()}
        </div>
    }
}

#[component]
fn Tray(
    context: ResultContext,
    side: usize,
    labels: Labels,
    is_overflowing: bool,
) -> impl IntoView {
    let t = use_translator();
    let report = context.report();
    let own = &report.sides[side];
    let kind = report.kind();
    let is_product = kind == ReportKind::Contest;
    let name = t.format(&side_name(report, own));

    let score = || view! { <Score context=context.clone() side /> }.into_any();
    let mut groups = Vec::new();
    for (group, dice) in own.groups.iter().enumerate() {
        if !is_in_question(report, own.side, dice)
            && !context.timeline.tiles(side, group).is_empty()
        {
            groups
                .push(view! { <DiceGroup context=context.clone() side group labels /> }.into_any());
        }
    }
    let is_empty = groups.is_empty();
    if is_product {
        let strength = t.number(own.strength.unwrap_or_default());
        groups.insert(
            0,
            view! { <span class="factor">{strength + " ×"}</span> }.into_any(),
        );
        groups.push(view! { <span class="factor">"=" {score()}</span> }.into_any());
    }
    let has_rounds = !report.forces[own.side].is_empty();
    let views = use_session().assets().advanced().filter(|_| has_rounds);
    let forces = views.map(|views| (views.forces)(context.clone(), own.side));
    // A lone tally is the hits, which the enemy's forces show better.
    let tallies = (0..own.tallies.len())
        .filter(|_| !has_rounds || own.tallies.len() > 1)
        .map(|tally| view! { <Tally context=context.clone() side tally /> }.into_any());
    let notes = tray_notes(report, own).into_iter();
    let notes = notes.map(|note| view! { <Paragraph text=t.format(note) /> }.into_any());
    view! {
        <section
            class="tray"
            part="tray"
            role=Surroundings::section_role()
            aria-label=name
            data-side=own.side.id()
            data-product=is_product
            data-empty=is_empty
        >
            <div class="tray-head">
                <h3>{name.clone()}</h3>
                <div class="tallies">{tallies.collect_view()}</div>
                {(!is_product && own.start.is_some()).then(score)}
                {forces}
            </div>
            <div class="felt" data-rolling=context.is_before(IN_ROWS_MS)>
                <div class="rows"><div class="groups" tabindex=is_overflowing.then_some("0")>{groups}</div></div>
                <div class="tray-notes" data-waiting=context.is_before(SETTLED)>{notes.collect_view()}</div>
            </div>
        </section>
    }
}

#[component]
fn Tally(context: ResultContext, side: usize, tally: usize) -> impl IntoView {
    let t = use_translator();
    let term = context.report().sides[side].tallies[tally].clone();
    let name = isolate(t.text(term.name())) + " ";
    let name_class = if has_picture(&term) {
        "unseen"
    } else {
        "tally-name"
    };
    let count = Memo::new(move |_| {
        let count = context.timeline.tally(side, tally, context.time());
        t.number(count.into())
    });
    view! {
        <span class="tally">
            <Picture term />
            <span class=name_class>{name}</span>
            {count}
        </span>
    }
}

#[component]
fn Score(context: ResultContext, side: usize) -> impl IntoView {
    let t = use_translator();
    let score = Memo::new(move |_| t.number(context.timeline.score(side, context.time())));
    view! {
        <span class="score">
            <span class="unseen">{t!(t, "ui.score") + " "}</span>
            {score}
        </span>
    }
}

/// The dice that one kind of piece threw. Its name stands over the first of them.
#[component]
fn DiceGroup(context: ResultContext, side: usize, group: usize, labels: Labels) -> impl IntoView {
    let t = use_translator();
    let dice = &context.report().sides[side].groups[group];
    let name = t.text(dice.piece.name());
    let count = context.timeline.tiles(side, group).len();
    let has_caption = labels == Labels::Names && !is_thrown_in_turns(context.report().kind());
    let width = labels.name_width(&name, count).to_string();
    let tiles = (0..count).map(|index| {
        let heading = (index == 0).then(|| {
            view! {
                <span class="group-name" aria-hidden="true">
                    <Picture term=dice.piece.clone() />
                    <span><RichText text=name.clone() /></span>
                </span>
            }
            .into_any()
        });
        view! {
            <li class="tile">
                {heading}
                <TrayTile context=context.clone() side group index has_caption />
            </li>
        }
        .into_any()
    });
    let tiles = tiles.collect_view();
    view! { <ul aria-label=name style=("--name", Some(width)) style=("--dice", Some(count.to_string()))>{tiles}</ul> }
}
