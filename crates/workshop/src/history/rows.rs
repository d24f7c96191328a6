//! A set's cells, to edit.

use std::sync::Arc;

use leptos::prelude::*;
use splatter_design::history::{Backtest, SetEdit, Table};
use splatter_i18n::t;
use splatter_ui::controls::{Chip, IconButton, Paragraph, aria};
use splatter_ui::use_translator;

use super::sets::SetTools;
use super::use_set;
use crate::handle::use_workshop;

const PAGE_ROWS: usize = 30;

#[component]
pub(super) fn Rows(backtest: Signal<Option<Arc<Backtest>>>) -> impl IntoView {
    let workshop = use_workshop();
    let t = use_translator();
    let set = use_set();
    let count = Memo::new(move |_| set.read().rows.len());
    let wanted_page = RwSignal::new(0);
    let shown = Memo::new(move |_| {
        let first = PAGE_ROWS
            * wanted_page
                .get()
                .min(count.get().saturating_sub(1) / PAGE_ROWS);
        first..count.get().min(first + PAGE_ROWS)
    });
    let turn_to = move |row: usize| wanted_page.set(row / PAGE_ROWS);
    let headings = Memo::new(move |_| {
        let set = set.read();
        Vec::from_iter((0..set.columns.len()).map(|column| t.format(&set.heading(column))))
    });
    let widths = Memo::new(move |_| set.read().widths());

    let cell = move |row: usize, column: usize, heading: String| {
        let text = Memo::new(move |_| {
            set.read()
                .rows
                .get(row)
                .and_then(|cells| cells.get(column).cloned())
                .unwrap_or_default()
        });
        let is_wrong = Signal::derive(move || {
            backtest.get().is_some_and(|test| {
                test.lineup
                    .problems
                    .iter()
                    .any(|it| (it.row, it.column) == (row, Some(column)))
            })
        });
        view! {
            <td>
                <input
                    type="text"
                    autocomplete="off"
                    maxlength=Table::MAX_CELL.to_string()
                    aria-label=t!(t, "ws.set-cell", number = row + 1, column = heading)
                    aria-invalid=aria(is_wrong)
                    prop:value=text
                    on:change=move |event| workshop.edit_set(SetEdit::Cell(row, column, event_target_value(&event)))
                />
            </td>
        }
        .into_any()
    };
    let grid = move |headings: Vec<String>| {
        let heads = headings.iter().enumerate().map(|(column, heading)| {
            let letters = move || widths.read().get(column).map(usize::to_string);
            view! { <th scope="col" style=("--letters", letters)>{heading.clone()}</th> }
        });
        let heads = heads.collect_view();
        let line = move |row: usize| {
            let cells = headings
                .iter()
                .enumerate()
                .map(|(column, heading)| cell(row, column, heading.clone()));
            let remove = move |()| {
                workshop.guard_tap();
                workshop.edit_set(SetEdit::RemoveRow(row));
            };
            view! {
                <tr>
                    <th scope="row">{row + 1}</th>
                    {cells.collect_view()}
                    <td><IconButton icon="close" label=t!(t, "ws.remove-row", number = row + 1) on_press=remove /></td>
                </tr>
            }
        };
        view! {
            <table>
                <thead><tr><td />{heads}<td /></tr></thead>
                <tbody><For each=move || shown.get() key=|row| *row children=line /></tbody>
            </table>
        }
    };
    let add = move |()| {
        workshop.edit_set(SetEdit::AddRow);
        turn_to(Table::MAX_ROWS);
    };
    view! {
        <div class="card set-rows" role="group" aria-label=t!(t, "ws.step-battles")>
            <For each=move || [headings.get()] key=Vec::clone children=grid />
        </div>
        <Show when=move || { count.get() > PAGE_ROWS }>
            <p class="advice" role="status">
                {move || t!(t, "ws.rows-shown", first = shown.get().start + 1, last = shown.get().end, all = count.get())}
            </p>
            <div class="chips">
                <Chip label=t!(t, "ws.earlier-rows") on_press=move |()| turn_to(shown.get_untracked().start.saturating_sub(1)) />
                <Chip label=t!(t, "ws.later-rows") on_press=move |()| turn_to(shown.get_untracked().end) />
            </div>
        </Show>
        <Show when=move || { count.get() < Table::MAX_ROWS }>
            <Chip label=t!(t, "ws.add-row") on_press=add />
        </Show>
        <Show when=move || set.read().from_sample>
            <Paragraph class="advice" text=t!(t, "ws.caveats") />
        </Show>
        <SetTools />
    }
}
