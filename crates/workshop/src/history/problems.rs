//! What a backtest has had to leave out.

use std::sync::Arc;

use leptos::prelude::*;
use splatter_design::history::{Backtest, SetEdit};
use splatter_i18n::t;
use splatter_ui::controls::{Chip, Paragraph};
use splatter_ui::use_translator;

use crate::handle::use_workshop;

/// The rest are marked among the rows, and are listed once these are fixed.
const MAX_LISTED: usize = 30;
/// The list starts open if it has at most this many.
const MAX_OPEN: usize = 3;

#[component]
pub(super) fn Problems(backtest: Arc<Backtest>) -> impl IntoView {
    let workshop = use_workshop();
    let t = use_translator();
    let Backtest {
        set, game, lineup, ..
    } = &*backtest;
    let overlooked = Vec::from_iter(
        set.overlooked(game)
            .into_iter()
            .map(|column| set.heading(column)),
    );
    let overlooked = (!overlooked.is_empty())
        .then(|| view! { <Paragraph class="warning" text=t!(t, "ws.overlooked", columns = overlooked) /> });
    let left_out = set.rows.len() - lineup.engagements.len();
    let count = lineup.problems.len();
    let mut summary = t!(t, "ws.unread-cells", count = count);
    if left_out > 0 {
        summary = format!(
            "{} {summary}",
            t!(
                t,
                "ws.left-out-rows",
                count = left_out,
                all = set.rows.len()
            )
        );
    }
    let listed = lineup.problems.iter().take(MAX_LISTED);
    let listed = listed.map(|problem| view! { <li>{t.format(&problem.phrase(set, lineup))}</li> });
    let blanks = lineup.has_blank_counts().then(|| {
        let on_press = move |()| workshop.edit_set(SetEdit::BlanksAreZero(true));
        view! { <div class="chips"><Chip label=t!(t, "ws.take-blanks") on_press /></div> }
    });
    let problems = (count > 0).then(|| {
        view! {
            <details class="warning problems" open={count <= MAX_OPEN}>
                <summary>{summary}</summary>
                <ul>{listed.collect_view()}</ul>
            </details>
        }
    });
    view! { {overlooked} {problems} {blanks} }
}
