use std::sync::Arc;

use leptos::prelude::*;
use splatter_core::{Distribution, Odds, Side};
use splatter_session::display::{Bar, bars};

use crate::context::use_translator;

const FULL_WIDTH_BARS: i32 = 11;
const HALF_WIDTH_BARS: i32 = 6;

/// A chart of the margin, whose bars take the colour of the side that wins.
#[component]
pub(super) fn MarginChart(distribution: Distribution, odds: Arc<Odds>) -> impl IntoView {
    chart(&bars(&distribution, FULL_WIDTH_BARS), &|bar| {
        bar.winner(&odds)
    })
}

/// A chart of one side's tally.
#[component]
pub(super) fn TallyChart(distribution: Distribution, side: Side, is_paired: bool) -> impl IntoView {
    let count = if is_paired {
        HALF_WIDTH_BARS
    } else {
        FULL_WIDTH_BARS
    };
    chart(&bars(&distribution, count), &|_| Some(side))
}

/// It is a list, so a screen reader gets every figure.
fn chart(bars: &[Bar], side_of: &dyn Fn(&Bar) -> Option<Side>) -> AnyView {
    let t = use_translator();
    let tallest = bars
        .iter()
        .fold(f64::MIN_POSITIVE, |tallest, bar| bar.chance.max(tallest));
    let other_bars = bars.len().saturating_sub(1) as f64;
    let items = bars.iter().map(|bar| {
        let height = ((bar.chance / tallest * 100.0) as i32).to_string();
        view! {
            <li data-side=side_of(bar).map(Side::id) style=("--height", Some(height))>
                <span class="unseen">{t.format(&bar.description()) + ": "}</span>
                <span class="bar">
                    <span class="bar-chance">{t.percent(bar.chance, other_bars)}</span>
                </span>
                <span class="bar-label" aria-hidden="true">{t.format(&bar.label())}</span>
            </li>
        }
        .into_any()
    });
    view! { <ol class="chart">{items.collect_view()}</ol> }.into_any()
}
