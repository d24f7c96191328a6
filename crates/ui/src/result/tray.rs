//! Each side's tray: its dice by piece, and its totals counting up as they land.
//!
//! The props `side` and `group` are indexes in the report.

use leptos::html::{Div, Section};
use leptos::prelude::*;
use splatter_core::ReportKind;
use splatter_i18n::t;
use splatter_session::display::side_name;
use splatter_session::{SETTLED, Tile, is_in_question, is_thrown_in_turns};

use super::context::ResultContext;
use super::die::TrayTile;
use super::scroll::{Edge, scroll_to_when};
use crate::art::{Picture, RichText, has_picture};
use crate::context::{Surroundings, use_translator};
use crate::controls::Paragraph;

/// The room that is left under the dice that are in the air, in pixels.
const ROOM_UNDER_NEWEST: i32 = 12;

/// The tray of each side that has something to show.
#[component]
pub fn Trays(context: ResultContext) -> impl IntoView {
    let sides = context.report().sides.iter().enumerate();
    sides
        .filter(|(_, side)| {
            context.shows(side.side) && (!side.groups.is_empty() || side.start.is_some())
        })
        .map(|(side, _)| view! { <Tray context=context.clone() side /> }.into_any())
        .collect_view()
}

#[component]
fn Tray(context: ResultContext, side: usize) -> impl IntoView {
    let t = use_translator();
    let report = context.report();
    let own = &report.sides[side];
    let kind = report.kind();
    let is_product = kind == ReportKind::Contest;
    let name = if report.sides.len() > 1 {
        t.format(&side_name(report, own))
    } else {
        t!(t, "ui.throw")
    };

    let tray = NodeRef::<Section>::new();
    // With a question open, the dice that led up to it stay in view.
    if is_thrown_in_turns(kind)
        && report
            .question
            .as_ref()
            .is_some_and(|question| question.side == own.side)
    {
        let element = move || tray.try_get_untracked()?;
        scroll_to_when(context.has_reached(SETTLED), Edge::Bottom(0), element);
    }

    let score = || view! { <Score context=context.clone() side /> }.into_any();
    let mut groups = Vec::new();
    for (group, dice) in own.groups.iter().enumerate() {
        if !is_in_question(report, own.side, dice) {
            groups.push(view! { <DiceGroup context=context.clone() side group /> }.into_any());
        }
    }
    if is_product {
        let strength = t.number(own.strength.unwrap_or_default());
        groups.insert(
            0,
            view! { <span class="factor">{strength + " ×"}</span> }.into_any(),
        );
        groups.push(view! { <span class="factor">"=" {score()}</span> }.into_any());
    }
    let tallies = (0..own.tallies.len())
        .map(|tally| view! { <Tally context=context.clone() side tally /> }.into_any());
    let notes = own
        .notes
        .iter()
        .map(|note| view! { <Paragraph text=t.format(note) /> }.into_any());
    // Where a marker began is known beforehand. Losses are not.
    let notes_are_known = if kind == ReportKind::Track {
        0
    } else {
        SETTLED
    };
    view! {
        <section
            node_ref=tray
            class="tray"
            part="tray"
            role=Surroundings::section_role()
            aria-label=name
            data-side=own.side.id()
            data-turns=is_thrown_in_turns(kind)
            data-product=is_product
        >
            <div class="tray-head">
                <h3>{name.clone()}</h3>
                <div class="tallies">{tallies.collect_view()}</div>
                {(!is_product && own.start.is_some()).then(score)}
            </div>
            <div class="groups">{groups}</div>
            <div class="tray-notes" data-waiting=context.is_before(notes_are_known)>{notes.collect_view()}</div>
        </section>
    }
}

#[component]
fn Tally(context: ResultContext, side: usize, tally: usize) -> impl IntoView {
    let t = use_translator();
    let term = context.report().sides[side].tallies[tally].clone();
    let name = t.text(term.name()) + " ";
    let name_class = if has_picture(&term) { "unseen" } else { "" };
    let count = Memo::new(move |_| {
        context
            .timeline
            .tally(side, tally, context.time())
            .to_string()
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

/// The dice that one kind of piece threw.
#[component]
fn DiceGroup(context: ResultContext, side: usize, group: usize) -> impl IntoView {
    let t = use_translator();
    let piece = context.report().sides[side].groups[group].piece.clone();
    let name = t.text(piece.name());
    let tiles = context.timeline.tiles(side, group);
    let is_in_turns = is_thrown_in_turns(context.report().kind());
    let entrance = if is_in_turns {
        context.timeline.entrance(side, group)
    } else {
        0
    };
    let is_newest = context.is_between(entrance, tiles.iter().map(Tile::end).max().unwrap_or(0));

    let node = NodeRef::<Div>::new();
    if is_in_turns {
        let element = move || Some(node.try_get_untracked()??.into());
        scroll_to_when(is_newest, Edge::Bottom(ROOM_UNDER_NEWEST), element);
    }
    let tiles = tiles.iter().map(|tile| {
        view! { <TrayTile context=context.clone() side group tile=tile.clone() /> }.into_any()
    });
    view! {
        <div node_ref=node class="group" data-waiting=context.is_before(entrance) data-newest=is_newest>
            <div class="group-name">
                <Picture term=piece />
                <RichText text=name.clone() />
            </div>
            <ul aria-label=name>{tiles.collect_view()}</ul>
        </div>
    }
}
