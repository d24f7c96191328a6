//! The panel in which a player makes a choice. The main button confirms it.
//!
//! The props `side` and `group` are indexes in the report.

use leptos::prelude::*;
use splatter_core::Question;
use splatter_i18n::t;
use splatter_session::display::{describe_die, has_panel, own_pick, rerolls_left, side_name};
use splatter_session::{Event, IN_ROWS_MS, SETTLED, is_in_question};

use super::advice::Choices;
use crate::art::{Icon, Picture};
use crate::context::{Surroundings, use_translator};
use crate::controls::{Paragraph, Segments, aria};
use crate::result::{ResultContext, TileFace};
use crate::runtime::use_session;

#[component]
pub(super) fn QuestionPanel(context: ResultContext) -> impl IntoView {
    let t = use_translator();
    let report = context.report();
    let question = report
        .question
        .clone()
        .filter(|question| context.shows(question.side))?;
    let prompt = t.format(&question.prompt);
    let is_rolling = context.is_before(SETTLED);
    if !has_panel(report) {
        return Some(view! { <Choices label=prompt is_waiting=is_rolling /> }.into_any());
    }
    let side = report
        .sides
        .iter()
        .position(|side| side.side == question.side)?;
    let mut groups = report.sides[side].groups.iter();
    let group = groups.position(|group| is_in_question(report, question.side, group));

    let side_id = question.side.id();
    let content = match group {
        Some(group) => {
            view! { <RerollChoice context=context.clone() question side group /> }.into_any()
        }
        None => view! {
            <div class="question-head">
                <h3>{prompt.clone()}</h3>
                <span class="question-side">{t.format(&side_name(report, &report.sides[side]))}</span>
            </div>
            <Choices label=prompt.clone() is_waiting=is_rolling />
        }
        .into_any(),
    };
    let panel = view! {
        <section
            class="question"
            part="question"
            role=Surroundings::section_role()
            aria-label=prompt
            data-side=side_id
            data-waiting=context.is_before(IN_ROWS_MS)
        >
            {content}
        </section>
    };
    Some(panel.into_any())
}

/// The dice that may be rerolled, and the sources that can pay for it.
#[component]
fn RerollChoice(
    context: ResultContext,
    question: Question,
    side: usize,
    group: usize,
) -> impl IntoView {
    let t = use_translator();
    let report = context.report();
    let piece = report.sides[side].groups[group].piece.clone();
    let name = t.text(piece.name());
    let count = context.timeline.tiles(side, group).len();
    let dice = (0..count)
        .map(|index| view! { <MarkableDie context=context.clone() side group index /> }.into_any());
    let advice = use_session().select(move |session| {
        if let Some(figures) = own_pick(t, session) {
            return figures;
        }
        let advice = t!(t, "ui.tap-to-mark");
        match session
            .chosen_offer()
            .and_then(|offer| offer.warning.as_ref())
        {
            Some(warning) => format!("{advice} {}", t.format(warning)),
            None => advice,
        }
    });
    let left = use_session().select(move |session| {
        let left = rerolls_left(session).map(|left| t!(t, "ui.left-after", count = left));
        left.unwrap_or_default()
    });
    let is_alone = report.sides.len() == 1;
    let chooser = if is_alone {
        (&piece).into()
    } else {
        side_name(report, &report.sides[side])
    };
    // Free rerolls have a sentence in place of a source's name.
    let has_source = question.offers[0].label.code() != "any-rerolls";
    view! {
        <div class="question-head">
            <h3>{t!(t, "ui.your-reroll", name = chooser)}</h3>
            <span class="question-side" hidden=is_alone><Picture term=piece /> {name}</span>
        </div>
        <div class="picks" style=("--dice", Some(count.to_string()))>{dice.collect_view()}</div>
        <div class="payment">
            <span hidden=!has_source>{t!(t, "ui.paid-by")}</span>
            <Sources question />
            <span class="left">{left}</span>
        </div>
        <Choices label=t!(t, "ui.odds") is_waiting=context.is_before(SETTLED) />
        <p class="advice">{advice}</p>
    }
}

#[component]
fn Sources(question: Question) -> impl IntoView {
    let session = use_session();
    let t = use_translator();
    let options: Vec<String> = question
        .offers
        .iter()
        .map(|offer| t.format(&offer.label))
        .collect();
    if let [only] = &options[..] {
        return view! { <Paragraph class="source" text=only.clone() /> }.into_any();
    }
    let chosen =
        session.select(|session| session.battle().map_or(0, |battle| battle.selection.offer));
    let on_choose = move |index: usize| session.send(Event::ChooseOffer(index));
    view! { <Segments label=t!(t, "ui.source") options chosen on_choose /> }.into_any()
}

/// The die at `index` in its group, as a button that marks it for a reroll.
#[component]
fn MarkableDie(context: ResultContext, side: usize, group: usize, index: usize) -> impl IntoView {
    let session = use_session();
    let t = use_translator();
    let tile = context.timeline.tiles(side, group)[index].clone();
    let group = &context.report().sides[side].groups[group];
    let die = group.die.clone();
    let label = t.format(&describe_die(group, &tile));
    let is_marked = session.select(move |session| session.is_marked(index));
    let reason = t.caption(&tile.roll.reason);
    let caption = session.select(move |session| {
        if session.is_marked(index) {
            t!(t, "ui.marked")
        } else if session.can_mark(index) {
            reason.clone()
        } else {
            t!(t, "ui.cannot-reroll")
        }
    });
    let id = tile.id.to_string();
    let is_shown = context.has_reached(tile.shown_at);
    let face = move || {
        is_shown
            .get()
            .then(|| view! { <TileFace die=die.clone() tile=tile.clone() /> }.into_any())
    };
    view! {
        <button
            type="button"
            class="tile"
            aria-label=label
            aria-pressed=aria(is_marked)
            aria-disabled=aria(session.select(move |session| !session.can_mark(index)))
            data-rolling=context.is_before(SETTLED)
            on:click=move |_| session.send(Event::ToggleDie(index))
        >
            <div class="die" data-tile=id>{face} <span class="die-marked"><Icon name="again" /></span></div>
            <span class="caption">{caption}</span>
        </button>
    }
}
