//! What stands beside the forms: the game's figures, its warnings, the undo and the tools.

use leptos::prelude::*;
use splatter_core::{Game, Odds, Side};
use splatter_design::{Comparison, EditSession, Overview, Percent, Route, Sliced};
use splatter_i18n::t;
use splatter_ui::art::Icon;
use splatter_ui::controls::{Paragraph, aria};
use splatter_ui::odds::{MeanLabels, WinChances};
use splatter_ui::use_translator;

use super::tools::Tools;
use crate::compare::Facts;
use crate::controls::{TooCostly, Working};
use crate::handle::use_workshop;
use crate::solve::{Solved, solve};

#[component]
pub(super) fn Aside(name: String) -> impl IntoView {
    let workshop = use_workshop();
    let t = use_translator();
    let roll = move |_| {
        if let Some(muster) = workshop.peek_session(|session| session.game().start()) {
            workshop.roll(muster);
        }
    };
    view! {
        <div class="aside">
            <div class="page-column">
                <Warnings />
                <WhatItDoes />
                <Tools name=name.clone() />
            </div>
            <div class="answers">
                <EditStatus name />
                <div class="answers-buttons">
                    <StepButton icon="undo" label=t!(t, "ui.undo") can_step=EditSession::can_undo step=EditSession::undo />
                    <StepButton icon="again" label=t!(t, "ws.redo") can_step=EditSession::can_redo step=EditSession::redo />
                    <button type="button" class="main-button" on:click=roll>{t!(t, "ws.roll-it")}</button>
                </div>
            </div>
        </div>
    }
}

/// Figures of the game in the editor, which follow its rules and not its prose.
fn solve_for_game<T: Send + Sync + 'static>(
    start: impl Fn(&Game) -> Sliced<T> + 'static,
) -> Solved<T> {
    let workshop = use_workshop();
    let latest = workshop.select_session(|session| Some(session.game().clone()));
    let rules = Memo::new_with_compare(
        move |_| latest.get(),
        |old, new| match (old, new) {
            (Some(Some(old)), Some(Some(new))) => !Overview::is_same_for(old, new),
            _ => true,
        },
    );
    solve(
        move || rules.get().as_ref().map(&start),
        move || workshop.peek_session(EditSession::is_typing) == Some(true),
    )
}

#[component]
fn Warnings() -> impl IntoView {
    let workshop = use_workshop();
    let t = use_translator();
    let warnings = workshop.select_file(move |file, _| {
        let warnings = file.warnings().into_iter();
        let sentences = warnings.map(|warning| t.format(&warning.phrase(&workshop.words)));
        sentences.collect::<Vec<_>>()
    });
    view! { <WarningLines sentences=warnings /> }
}

#[component]
fn WarningLines(sentences: Memo<Vec<String>>) -> impl IntoView {
    move || {
        let sentences = sentences.get().into_iter();
        sentences
            .map(|text| view! { <Paragraph class="warning" text /> })
            .collect_view()
    }
}

#[component]
fn WhatItDoes() -> impl IntoView {
    let t = use_translator();
    let solved = solve_for_game(|game| Comparison::within(game).facts());
    let is_working = solved.is_working;
    let cards = move || {
        let findings = solved.value.get().unwrap_or_default();
        let candidates = findings.comparison.candidates.into_iter();
        let cards = candidates.zip(findings.figures).map(|(candidate, figures)| {
            view! { <div class="card subject" aria-busy=aria(is_working)><Facts candidate figures /></div> }
        });
        cards.collect_view()
    };
    view! {
        <h2>{t!(t, "ws.what-it-does")}</h2>
        {cards}
    }
}

/// What stays in sight: what else the last edit changed, and the game's fault or else its overview.
#[component]
fn EditStatus(name: String) -> impl IntoView {
    let workshop = use_workshop();
    let t = use_translator();
    let side_effects = workshop.select_session(move |session| {
        let effects = session.side_effects().iter();
        let sentences = effects.map(|effect| t.format(&effect.phrase(&workshop.words)));
        sentences.collect::<Vec<_>>()
    });
    let fault = workshop
        .select_session(move |session| Some(t!(t, "ws.fault", cause = session.fault()?.phrase())));
    let set = workshop.select(|workspace| workspace.sets().battles());
    let solved = solve_for_game(move |game| Overview::of(game, set.get()));
    workshop.history.forget();
    let change = Memo::new(move |_| {
        Some(
            workshop
                .history
                .note(&solved.value.get()?.backtest?)?
                .format(t),
        )
    });
    let is_working = solved.is_working;
    let figures = move || match (fault.get(), solved.value.get()) {
        (Some(text), _) => view! { <Paragraph class="fault" text /> }.into_any(),
        (None, Some(overview)) => view! { <Figures overview name=name.clone() /> }.into_any(),
        (None, None) => view! { <Working /> }.into_any(),
    };
    view! {
        <div class="answers-figures" role="status" aria-busy=aria(is_working)>
            <WarningLines sentences=side_effects />
            {figures}
            <p class="fit-change" hidden=move || fault.read().is_some()>{change}</p>
        </div>
    }
}

#[component]
fn Figures(overview: Overview, name: String) -> impl IntoView {
    let t = use_translator();
    let results = overview
        .odds
        .as_deref()
        .ok()
        .map(|odds| Side::BOTH.map(|side| result_chances(odds, side)));
    let odds = match overview.odds {
        Ok(odds) if odds.verdicts.is_empty() && !odds.results[Side::Attacker].is_empty() => {
            ().into_any()
        }
        Ok(odds) if odds.verdicts.is_empty() => view! { <MeanLabels odds /> }.into_any(),
        Ok(odds) => view! { <WinChances odds hint=Some(t!(t, "ws.start")) /> }.into_any(),
        Err(_) => view! { <TooCostly /> }.into_any(),
    };
    let history = overview.backtest.map(|backtest| {
        view! { <a class="link" href=Route::History(Some(name)).href()>{backtest.format_totals(t)}</a> }
    });
    view! { {odds} {results} {history} }
}

/// The chance of each result of the chart that a side can roll, under the code that the grid shows for it.
fn result_chances(odds: &Odds, side: Side) -> Option<AnyView> {
    let t = use_translator();
    let chart = use_workshop().peek_session(|session| session.game().sheet().chart.clone())??;
    let possible = odds.results[side]
        .iter()
        .filter(|(_, chance)| *chance > 0.0);
    let chances = possible.map(|(term, chance)| {
        let result = chart.results.iter().find(|result| result.term.id() == term.id());
        let code = result.and_then(|result| result.short.as_ref()).unwrap_or(term.name());
        view! { <span title=t.text(term.name())><b>{t.text(code)}</b>" "{Percent::of(*chance).format(t)}" "</span> }
    });
    let own_side = (chart.sides.len() > 1).then(|| side.id());
    let name = own_side.map(|_| view! { <b>{t!(t, "side", side = side)}</b> });
    let line = view! { <div class="result-chances" data-side=own_side>{name}{chances.collect_view()}</div> };
    chart.sides.contains(&side).then(|| line.into_any())
}

/// Undo or redo.
#[component]
fn StepButton(
    icon: &'static str,
    label: String,
    can_step: fn(&EditSession) -> bool,
    step: fn(&mut EditSession) -> bool,
) -> impl IntoView {
    let workshop = use_workshop();
    let is_at_end = workshop.select_session(move |session| !can_step(session));
    view! {
        <button
            type="button"
            class="icon-button"
            aria-label=label
            aria-disabled=aria(is_at_end)
            on:click=move |_| workshop.edit(|session, _| step(session))
        >
            <Icon name=icon />
        </button>
    }
}
