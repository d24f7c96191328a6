//! The pinned forces beside those that are showing, and what a boxed battle is likely to cost.

use std::task::Poll;

use leptos::prelude::*;
use splatter_core::{Battle, Side};
use splatter_i18n::{msg, t};
use splatter_session::display::{FigureRow, comparison, cost_rows, fort_line};
use splatter_session::{Destination, Event};
use splatter_ui::art::RichText;
use splatter_ui::controls::{Chip, Paragraph};
use splatter_ui::{use_session, use_translator};

use super::{pacer, spawn_scoped};

/// Two columns of figures, in groups of rows.
#[component]
fn FigureTable(label: String, headings: [String; 2], groups: Vec<Vec<FigureRow>>) -> impl IntoView {
    let row = |FigureRow {
                   label,
                   side,
                   figures,
               }| {
        view! {
            <tr data-side=side.map(Side::id)>
                <th scope="row"><RichText text=label /></th>
                {figures.map(|figure| view! { <td>{figure}</td> })}
            </tr>
        }
    };
    let group =
        |rows: Vec<FigureRow>| view! { <tbody>{rows.into_iter().map(row).collect_view()}</tbody> };
    view! {
        <table class="figure-table" aria-label=label>
            <thead><tr><td /> {headings.map(|heading| view! { <th scope="col">{heading}</th> })}</tr></thead>
            {groups.into_iter().map(group).collect_view()}
        </table>
    }
}

/// The button that pins the forces, and once others are pinned, the two side by side.
#[component]
pub(super) fn Pin() -> impl IntoView {
    let session = use_session();
    let t = use_translator();
    if session.peek(|session| session.is_locked() || session.is_correcting()) {
        return None;
    }
    let pinned = session.select(|session| Some(session.pinned()?.muster.clone()));
    let pin = move |()| session.send(Event::Pin);
    let unpin = move |()| session.send(Event::Unpin);
    Some(move || {
        let Some(pinned) = pinned.get() else {
            return view! { <Chip label=t!(t, "ui.pin") on_press=pin /> }.into_any();
        };
        let Some(groups) = session.peek(|session| comparison(t, session)) else {
            return view! {
                <Paragraph class="advice" text=t!(t, "ui.pinned-now") />
                <Chip label=t!(t, "ui.unpin") on_press=unpin />
            }
            .into_any();
        };
        let restore = move |()| {
            session.send(Event::GoTo(Destination::Muster(
                pinned.muster.clone(),
                Some(pinned.attacker),
            )));
        };
        view! {
            <FigureTable label=t!(t, "ui.side-by-side") headings=[t!(t, "ui.pinned"), t!(t, "ui.now")] groups=groups.into() />
            <div class="chips">
                <Chip label=t!(t, "ui.use-pinned") on_press=restore />
                <Chip label=t!(t, "ui.pin-instead") on_press=pin />
                <Chip label=t!(t, "ui.unpin") on_press=unpin />
            </div>
        }
        .into_any()
    })
}

/// It is worked out only here, since it takes longer than the odds.
#[component]
pub(super) fn Costs(battle: Battle) -> impl IntoView {
    let t = use_translator();
    let armies = use_session().peek(|session| session.armies());
    let details = RwSignal::new(Ok(None));
    spawn_scoped(async move {
        let (mut solver, pause) = (battle.details_solver(), pacer());
        loop {
            pause().await;
            if let Poll::Ready(outcome) = solver.advance() {
                return details.set(outcome);
            }
        }
    });
    move || {
        let Ok(details) = details.get() else {
            return Some(
                view! { <Paragraph class="advice" text=t!(t, "ui.no-costs") /> }.into_any(),
            );
        };
        let details = details?;
        let headings = Side::BOTH.map(|side| t.format(&armies.name_in(msg!("side", side = side))));
        let costs = view! {
            <h2>{t!(t, "ui.costs")}</h2>
            <Paragraph class="advice" text=t!(t, "ui.costs-about") />
            <FigureTable label=t!(t, "ui.costs") headings groups=vec![cost_rows(t, &details)] />
            {fort_line(t, &details).map(|text| view! { <Paragraph text /> })}
        };
        Some(costs.into_any())
    }
}
