//! The chance of each of a chart's results.

use std::sync::Arc;

use leptos::prelude::*;
use splatter_core::{Chart, Odds, Side};
use splatter_i18n::t;
use splatter_session::OddsState;
use splatter_session::display::{ResultChance, result_chances};

use crate::context::use_translator;
use crate::runtime::use_session;

/// How strongly a result is coloured, from 0 to 100, in a chart whose results have no winners to colour them by.
pub(super) fn heat(chart: &Chart, result: usize) -> Option<String> {
    let has_winners = chart.results.iter().any(|result| result.winner.is_some());
    (!has_winners).then(|| (100 * result / (chart.results.len() - 1).max(1)).to_string())
}

/// What each cell of the muster's chart means, and how likely it is.
#[component]
pub(super) fn ResultKey(chart: Chart) -> impl IntoView {
    let t = use_translator();
    let entries = use_session().select({
        let chart = chart.clone();
        move |session| match session.odds() {
            OddsState::Known(odds) => result_chances(t, &chart, Some(odds)),
            _ => result_chances(t, &chart, None),
        }
    });
    let entry = move |entry: ResultChance| {
        let result = &chart.results[entry.result];
        let name = t.text(result.term.name());
        let code = result
            .short
            .as_ref()
            .map(|short| t.text(short))
            .filter(|code| *code != name);
        let chances = entry.chances.into_iter().map(|(side, chance)| {
            let text = match chart.sides.len() {
                1 => chance,
                _ => format!("{} {chance}", t!(t, "ui.initial", side = side)),
            };
            view! { <b>{text + " "}</b> }
        });
        view! {
            <li
                class="outcome"
                data-side=result.winner.map(Side::id)
                data-zero=entry.is_ruled_out
                style=("--heat", heat(&chart, entry.result))
            >
                <span class="outcome-chance">
                    {code.map(|code| view! { <span class="outcome-code">{code}</span> " " })}
                    {chances.collect_view()}
                </span>
                <span>{name}</span>
            </li>
        }
    };
    view! {
        <ul class="result-key" aria-label=t!(t, "ui.results")>
            {move || entries.get().into_iter().map(&entry).collect_view()}
        </ul>
    }
}

/// The chance of each result as a bar, for each side that rolls on the chart.
#[component]
pub(crate) fn ResultBars(chart: Chart, odds: Arc<Odds>) -> impl IntoView {
    let t = use_translator();
    let entries = result_chances(t, &chart, Some(&odds));
    let list = |(index, &side): (usize, &Side)| {
        let bars = entries.iter().filter_map(|entry| {
            let result = &chart.results[entry.result];
            let (_, chance) = odds.results[side].iter().find(|(term, _)| *term == result.term)?;
            let owner = result.winner.or((chart.sides.len() > 1).then_some(side));
            Some(view! {
                <li data-side=owner.map(Side::id) style=("--share", ((chance * 100.0) as i32).to_string())>
                    <span>{t.text(result.term.name()) + " "}</span>
                    <b>{entry.chances.get(index)?.1.clone()}</b>
                </li>
            })
        });
        let title = match chart.sides.len() {
            1 => t!(t, "ui.results"),
            _ => t!(t, "ui.field", side = side, label = t!(t, "ui.results")),
        };
        view! {
            <h2>{title}</h2>
            <ul class="result-bars">{bars.collect_view()}</ul>
        }
    };
    chart.sides.iter().enumerate().map(list).collect_view()
}
