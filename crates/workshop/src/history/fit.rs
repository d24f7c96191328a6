//! How well the game fits the set as a whole, and each battle.

use std::sync::Arc;

use leptos::prelude::*;
use splatter_design::Number;
use splatter_design::history::{Backtest, BattleSet, COIN, SetEdit, format_decimal, format_score};
use splatter_i18n::t;
use splatter_ui::controls::{Chip, Paragraph};
use splatter_ui::use_translator;

use super::battle::BattleRow;
use super::use_set;
use crate::controls::Counter;
use crate::handle::use_workshop;

const BATTLES_PER_TAP: usize = 50;

#[component]
pub(super) fn Fit(backtest: Signal<Option<Arc<Backtest>>>) -> impl IntoView {
    let t = use_translator();
    let tested = move || backtest.get().filter(|test| !test.forecasts.is_empty());
    let shown = RwSignal::new(BATTLES_PER_TAP);
    let rows = move || {
        let backtest = tested()?;
        let indexes = 0..backtest.forecasts.len().min(shown.get());
        Some(
            indexes
                .map(|index| view! { <BattleRow backtest=backtest.clone() index /> })
                .collect_view(),
        )
    };
    view! {
        <Show when=move || backtest.get().is_some_and(|test| test.forecasts.is_empty())>
            <Paragraph class="banner" text=t!(t, "ws.no-battles") />
        </Show>
        <div class="history-fit" hidden=move || tested().is_none()>
            <div class="history-step">
                {move || tested().map(|backtest| view! { <Totals backtest /> })}
                <LossWeight backtest />
            </div>
            <div class="history-step">
                <h2>{t!(t, "ws.each-battle")}</h2>
                <Paragraph class="advice" text=t!(t, "ws.each-battle-about") />
                <div class="card">{rows}</div>
                <Show when=move || tested().is_some_and(|test| test.forecasts.len() > shown.get())>
                    <Chip label=t!(t, "ws.more-battles") on_press=move |()| *shown.write() += BATTLES_PER_TAP />
                </Show>
            </div>
        </div>
    }
}

#[component]
fn Totals(backtest: Arc<Backtest>) -> impl IntoView {
    let t = use_translator();
    let all = backtest.forecasts.len();
    let out_of = |count: usize| t!(t, "ws.out-of", count = count, all = all);
    let calibration = backtest.calibration();
    let bands = calibration.bands.iter().map(|(from, to, band)| {
        view! {
            <tr>
                <th scope="row">{t!(t, "ws.band-range", from = *from, to = *to)}</th>
                <td>{format_decimal(t, band.expected)}</td>
                <td>{t!(t, "ws.out-of", count = band.actual, all = band.battles)}</td>
            </tr>
        }
    });
    let suspects = backtest.suspects();
    let about_suspects = if suspects.is_empty() {
        t!(t, "ws.no-suspects")
    } else {
        t!(t, "ws.suspects-about")
    };
    view! {
        <div class="card totals">
            <Total figure=format_score(t, backtest.score()) label=t!(t, "ws.game-score") />
            <Total figure=format_score(t, COIN) label=t!(t, "ws.coin-score") />
            <Total figure=out_of(backtest.favorites()) label=t!(t, "ws.favourites") />
            <Total figure=out_of(backtest.plausible()) label=t!(t, "ws.plausible") />
        </div>
        <Paragraph class="finding" text=t.format(&backtest.against_a_coin()) />
        <Paragraph class="advice" text=t!(t, "ws.score-about") />
        <Paragraph text=t.format(&backtest.misses_phrase()) />
        {backtest.set.from_sample.then(|| view! { <Paragraph class="banner" text=t!(t, "ws.caveats") /> })}
        <h2>{t!(t, "ws.suspects")}</h2>
        {suspects.iter().map(|suspect| view! { <Paragraph class="warning" text=suspect.format(t) /> }).collect_view()}
        <Paragraph class="advice" text=about_suspects />
        <h2>{t!(t, "ws.calibration")}</h2>
        <Paragraph text=calibration.format(t) />
        <table class="figures">
            <thead>
                <tr>
                    <th scope="col">{t!(t, "ws.band")}</th>
                    <th scope="col">{t!(t, "ws.band-expected")}</th>
                    <th scope="col">{t!(t, "ws.band-actual")}</th>
                </tr>
            </thead>
            <tbody>{bands.collect_view()}</tbody>
        </table>
        <h2>{t!(t, "ws.role-losses")}</h2>
        {backtest.bloody_noses().map(|noses| view! { <Paragraph text=noses.format(t) /> })}
        <Paragraph text=match backtest.loss_score() {
            Some(score) => t!(t, "ws.loss-score", score = format_score(t, score)),
            None => t!(t, "ws.no-loss-score"),
        } />
    }
}

#[component]
fn Total(figure: String, label: String) -> impl IntoView {
    view! { <div><span class="big">{figure + " "}</span><span class="advice">{label}</span></div> }
}

/// It stays while the figures change, and so keeps the focus.
#[component]
fn LossWeight(backtest: Signal<Option<Arc<Backtest>>>) -> impl IntoView {
    let workshop = use_workshop();
    let t = use_translator();
    let set = use_set();
    let number = Signal::derive(move || {
        backtest.get()?.loss_score()?;
        Some(Number {
            value: set.read().loss_weight as i32,
            min: 0,
            max: BattleSet::MAX_LOSS_WEIGHT as i32,
        })
    });
    let fit = move || {
        let backtest = backtest
            .get()
            .filter(|test| test.set.loss_weight > 0 && test.loss_score().is_some())?;
        Some(
            view! { <Paragraph text=t!(t, "ws.weighted-fit", fit = format_score(t, backtest.fit())) /> },
        )
    };
    view! {
        <Counter label=t!(t, "ws.loss-weight") number on_change=move |weight: i32| workshop.edit_set(SetEdit::LossWeight(weight as u32)) />
        {fit}
    }
}
