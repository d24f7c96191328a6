//! What to do on the board.

use leptos::html::Section;
use leptos::prelude::*;
use splatter_core::{Phrase, Question};
use splatter_i18n::{msg, t};
use splatter_session::display::Armies;
use splatter_session::{Event, SETTLED};

use crate::art::RichText;
use crate::context::{Surroundings, use_translator};
use crate::controls::{Chip, Paragraph, Segments, after_render};
use crate::result::ResultContext;
use crate::runtime::use_session;

/// A battle's checklist, which keeps its room while the dice roll.
#[component]
pub fn Checklist(context: ResultContext) -> impl IntoView {
    let session = use_session();
    let t = use_translator();
    let report = context.report();
    let tasks = report
        .checklist
        .iter()
        .enumerate()
        .filter(|(_, task)| context.shows(task.side));
    let lines = tasks
        .map(|(index, _)| view! { <TaskLine context=context.clone() index /> }.into_any())
        .collect_view();
    if lines.is_empty() {
        return None;
    }

    let section = NodeRef::<Section>::new();
    let is_due = context.has_reached(SETTLED);
    let is_in_view =
        session.select(|session| session.is_showing_result() && session.page().is_none());
    Effect::new(move || {
        if is_due.get() && is_in_view.get() {
            after_render(move || reveal(section));
        }
    });
    let title = t!(t, "ui.checklist");
    let label = match context.only {
        Some(side) => {
            let label = msg!("ui.field", side = side, label = title.clone());
            t.format(&Armies::of_report(report).name_in(label))
        }
        None => title.clone(),
    };
    let can_go_on = context.is_live
        && report.survivors.is_some()
        && !session.peek(|session| session.is_locked());
    let survivors = can_go_on.then(|| {
        view! { <Chip label=t!(t, "ui.survivors") on_press=move |()| session.send(Event::UseSurvivors) /> }
            .into_any()
    });
    let list = view! {
        <section
            node_ref=section
            class="checklist"
            part="checklist"
            role=Surroundings::section_role()
            aria-label=label
            data-waiting=context.is_before(SETTLED)
        >
            <div class="checklist-head">
                <h3>{title}</h3>
                {survivors}
            </div>
            <ol>{lines}</ol>
        </section>
    };
    Some(list.into_any())
}

/// Scrolls the dice away as far as a long checklist needs.
fn reveal(checklist: NodeRef<Section>) {
    if let Some(checklist) = checklist.try_get_untracked().flatten()
        && let Ok(Some(trays)) = checklist.closest(".result .trays")
    {
        let top = checklist.offset_top();
        trays.set_scroll_top(top.min(top + checklist.offset_height() - trays.client_height()));
    }
}

/// The line at `index` in the report's checklist.
#[component]
fn TaskLine(context: ResultContext, index: usize) -> impl IntoView {
    let t = use_translator();
    let report = context.report();
    let task = &report.checklist[index];
    let name = report.side(task.side).and_then(|side| side.name.as_ref());
    let owner = name.map_or_else(|| msg!("side", side = task.side), Phrase::from);
    let choice = task.choice.clone().filter(|_| context.is_live);
    let session = use_session();
    let is_live = context.is_live;
    let is_ticked = session.select(move |session| is_live && session.is_ticked(index));
    let tick = move |event| {
        if is_live {
            session.send(Event::SetTick(index, event_target_checked(&event)));
        }
    };
    view! {
        <li data-side=task.side.id()>
            <label>
                <input type="checkbox" prop:checked=is_ticked on:change=tick />
                <span>
                    <span class="task-side">{t!(t, "ui.owner", name = owner) + " "}</span>
                    <RichText text=t.format(&task.text) />
                </span>
            </label>
            {choice.map(|question| view! { <TaskChoice question /> }.into_any())}
        </li>
    }
}

/// A choice that the owner may make otherwise.
#[component]
fn TaskChoice(question: Question) -> impl IntoView {
    let session = use_session();
    let t = use_translator();
    let prompt = t.format(&question.prompt);
    let options = question
        .offers
        .iter()
        .map(|offer| t.format(&offer.label))
        .collect();
    let chosen = question.default_offer();
    let on_choose = move |index: usize| {
        session.send(Event::Revise(question.answer(&question.offers[index], &[])));
    };
    view! {
        <Paragraph class="advice" text=prompt.clone() />
        <Segments label=prompt options chosen on_choose />
    }
}
