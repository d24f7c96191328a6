//! A results table, with the column of the forces and the row of the dice lit.

use leptos::html::Div;
use leptos::prelude::*;
use splatter_core::{Chart, Side};
use splatter_i18n::{Translator, t};
use splatter_session::display::ChartLights;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::chances::{ResultKey, heat};
use crate::context::use_translator;
use crate::controls::after_render;
use crate::result::ResultContext;
use crate::runtime::use_session;
use crate::table::on_resize;

/// The chart under the forces, with the chance of each result.
#[component]
pub(super) fn MusterChart() -> impl IntoView {
    let session = use_session();
    let chart = session.peek(|session| session.game().sheet().chart.clone())?;
    let lights = session.select(|session| ChartLights::of_form(&session.muster().form));
    Some(view! {
        <ResultsTable chart=chart.clone() lights />
        <ResultKey chart />
    })
}

/// The chart that a battle was rolled on, in a game that has one.
#[component]
pub fn BattleChart(context: ResultContext) -> impl IntoView {
    let game = context.report().battle.muster().game();
    let chart = game.sheet().chart.clone()?;
    let lights = Memo::new(move |_| ChartLights::at(&context.timeline, context.time()));
    Some(view! { <ResultsTable chart lights /> })
}

#[component]
fn ResultsTable(chart: Chart, lights: Memo<ChartLights>) -> impl IntoView {
    let t = use_translator();
    let name = match &chart.name {
        Some(name) => t.text(name),
        None => t!(t, "ui.results-table"),
    };
    let scroller = NodeRef::<Div>::new();
    let reveal = move || _ = scroller.try_get_untracked().flatten().map(|it| reveal(&it));
    on_resize(scroller, reveal);
    let caption = name.clone();
    let table = move || {
        let lights = lights.get();
        after_render(reveal);
        let rows = (0..chart.cells.len()).map(|index| row(t, &chart, &lights, index));
        view! {
            <table>
                <caption class="unseen">{caption.clone()}</caption>
                <thead>{headings(t, &chart, &lights)}</thead>
                <tbody>{rows.collect_view()}</tbody>
            </table>
        }
    };
    view! {
        <div node_ref=scroller class="results-table" part="chart" role="group" aria-label=name tabindex="0">
            {table}
        </div>
    }
}

/// The value of an attribute that says whose a column, a row or a cell is.
fn whose(sides: &[Side]) -> Option<&'static str> {
    match sides {
        [] => None,
        [side] => Some(side.id()),
        _ => Some("both"),
    }
}

/// The heading of a column or a row. Where both sides roll on the chart, it has the initials of those whose it is.
fn heading(
    t: Translator,
    chart: &Chart,
    scope: &'static str,
    text: String,
    sides: &[Side],
) -> AnyView {
    let named = sides.iter().filter(|_| chart.sides.len() > 1);
    let initials = named.map(|side| {
        let name = t!(t, "side", side = *side);
        view! { <span class="initial" role="img" aria-label=name>{t!(t, "ui.initial", side = *side)}</span> }
    });
    view! {
        <th scope=scope data-lit=whose(sides) aria-current=whose(sides).map(|_| "true")>
            {text}
            {initials.collect_view()}
        </th>
    }
    .into_any()
}

fn headings(t: Translator, chart: &Chart, lights: &ChartLights) -> AnyView {
    let columns = chart.columns.iter().enumerate();
    let columns = columns
        .map(|(index, text)| heading(t, chart, "col", t.format(text), &lights.in_column(index)));
    view! { <tr>{heading(t, chart, "col", t!(t, "ui.row-heading"), &[])} {columns.collect_view()}</tr> }.into_any()
}

fn row(t: Translator, chart: &Chart, lights: &ChartLights, row: usize) -> AnyView {
    let cells = chart.cells[row].iter().enumerate().map(|(column, &index)| {
        let result = &chart.results[index];
        let name = t.text(result.term.name());
        let hit = whose(&lights.in_cell(column, row));
        view! {
            <td
                class="outcome"
                aria-label=result.short.is_some().then(|| name.clone())
                aria-current=hit.map(|_| "true")
                data-side=result.winner.map(Side::id)
                data-lit=whose(&lights.in_column(column))
                data-hit=hit
                style=("--heat", heat(chart, index))
            >
                {result.short.as_ref().map_or(name.clone(), |short| t.text(short))}
            </td>
        }
    });
    let sides = lights.in_row(row);
    let number = t.number((chart.first_row + row as i32).into());
    view! { <tr data-lit=whose(&sides)>{heading(t, chart, "row", number, &sides)} {cells.collect_view()}</tr> }
        .into_any()
}

/// Scrolls a chart that is larger than its box to the cell that was rolled, or else to the lit column.
fn reveal(scroller: &HtmlElement) -> Option<()> {
    let find = |selector| scroller.query_selector(selector).ok().flatten();
    let hit = find("[data-hit]");
    let has_row = hit.is_some();
    let lit: HtmlElement = hit.or_else(|| find("th[data-lit]"))?.unchecked_into();
    let row_heading: HtmlElement = find("th")?.unchecked_into();
    // The headings stay in view, and cover the start of the box.
    let across = scroller.client_width() + row_heading.offset_width() - lit.offset_width();
    scroller.set_scroll_left(lit.offset_left() - across / 2);
    if has_row {
        scroller.set_scroll_top(lit.offset_top() - scroller.client_height() / 2);
    }
    Some(())
}
