use leptos::prelude::*;
use splatter_core::{Distribution, Side};
use splatter_session::display::bars;

use crate::context::use_translator;

const TALLY_BARS: i32 = 6;
const MARGIN_BARS: i32 = 11;

/// A bar chart of one `side`'s tally, or else of a margin, whose bars take the colour of the side that leads.
/// It is a list, so a screen reader gets every figure.
#[component]
pub(super) fn Chart(distribution: Distribution, side: Option<Side>) -> impl IntoView {
    let t = use_translator();
    let bars = bars(
        &distribution,
        if side.is_some() {
            TALLY_BARS
        } else {
            MARGIN_BARS
        },
    );
    let tallest = bars
        .iter()
        .fold(f64::MIN_POSITIVE, |tallest, bar| bar.chance.max(tallest));
    let other_bars = bars.len().saturating_sub(1) as f64;
    let items = bars.iter().map(|bar| {
        let height = ((bar.chance / tallest * 100.0) as i32).to_string();
        view! {
            <li data-side=side.or(bar.leader()).map(Side::id) style=("--height", Some(height))>
                <span class="unseen">{t.format(&bar.description()) + ": "}</span>
                <span class="bar">
                    <span class="bar-chance">{t.percent(bar.chance, other_bars)}</span>
                </span>
                <span class="bar-label" aria-hidden="true">{t.format(&bar.label())}</span>
            </li>
        }
        .into_any()
    });
    view! { <ol class="chart">{items.collect_view()}</ol> }
}
