//! The chart's grid. A heading or a cell takes what was typed when it is left.

use leptos::ev::Event;
use leptos::prelude::*;
use splatter_design::file::{ChartResult, ColumnBy, Ties};
use splatter_design::{Axis, limits};
use splatter_i18n::{msg, t};
use splatter_ui::controls::aria;
use splatter_ui::use_translator;
use web_sys::HtmlInputElement;

use crate::handle::use_workshop;

/// The headings of one axis, and the index of the row or column that the tools are for.
#[derive(Clone, Copy)]
struct AxisState {
    headings: Memo<Vec<String>>,
    focused: RwSignal<usize>,
}

impl AxisState {
    fn new(axis: Axis) -> AxisState {
        AxisState {
            headings: use_workshop().select_file(move |file, _| file.headings(axis)),
            focused: RwSignal::new(usize::MAX),
        }
    }

    fn count(self) -> usize {
        self.headings.read().len()
    }

    fn heading(self, index: usize) -> String {
        self.headings.read().get(index).cloned().unwrap_or_default()
    }

    /// The last, until one has had the focus.
    fn current(self) -> usize {
        self.focused.get().min(self.count().saturating_sub(1))
    }
}

#[component]
pub(super) fn Grid() -> impl IntoView {
    let t = use_translator();
    let rows = AxisState::new(Axis::Row);
    let columns = AxisState::new(Axis::Column);
    let row = move |row: usize| {
        view! {
            <tr>
                <th scope="row" data-current=move || rows.current() == row>{move || rows.heading(row)}</th>
                <For each=move || 0..columns.count() key=|column| *column let:column>
                    <Cell row column rows columns />
                </For>
            </tr>
        }
    };
    view! {
        <div class="sheet">
            <table aria-label=t!(t, "ws.chart")>
                <thead>
                    <tr>
                        <th scope="col">{t!(t, "ws.roll")}</th>
                        <For each=move || 0..columns.count() key=|column| *column let:column>
                            <Heading column columns />
                        </For>
                    </tr>
                </thead>
                <tbody>
                    <For each=move || 0..rows.count() key=|row| *row children=row />
                </tbody>
            </table>
        </div>
        <LineTools axis=Axis::Column lines=columns />
        <LineTools axis=Axis::Row lines=rows />
    }
}

#[component]
fn Heading(column: usize, columns: AxisState) -> impl IntoView {
    let workshop = use_workshop();
    let t = use_translator();
    let commit_input = move |event: Event| {
        let input = event_target::<HtmlInputElement>(&event);
        let mut refused_by = None;
        workshop.commit(|file, _| {
            if !file.set_heading(column, &input.value()) {
                refused_by = file.chart().map(|chart| chart.by);
            }
        });
        match refused_by {
            Some(ColumnBy::Ratio) => workshop.notify(msg!("ws.not-a-ratio", text = input.value())),
            Some(_) => workshop.notify(msg!("ws.not-a-number", text = input.value())),
            None => {}
        }
        input.set_value(&untrack(|| columns.heading(column)));
    };
    view! {
        <th scope="col" data-current=move || columns.current() == column>
            <input
                type="text"
                autocomplete="off"
                maxlength="20"
                aria-label=t!(t, "ws.heading", number = column + 1)
                prop:value=move || columns.heading(column)
                on:focus=move |event| {
                    columns.focused.set(column);
                    event_target::<HtmlInputElement>(&event).select();
                }
                on:change=commit_input
            />
        </th>
    }
}

#[component]
fn Cell(row: usize, column: usize, rows: AxisState, columns: AxisState) -> impl IntoView {
    let workshop = use_workshop();
    let t = use_translator();
    let shown = workshop.select_file(move |file, language| {
        let result = file.cell(row, column);
        result
            .map(|result| (result.code(language), winning_side(result)))
            .unwrap_or_default()
    });
    let commit_input = move |event: Event| {
        let input = event_target::<HtmlInputElement>(&event);
        let mut had_room = true;
        workshop.commit(|file, words| had_room = file.set_cell(row, column, &input.value(), words));
        if !had_room {
            workshop.notify(msg!("ws.sheet-results", most = limits::RESULTS.max));
        }
        input.set_value(&shown.read_untracked().0);
    };
    view! {
        <td data-side=move || shown.read().1>
            <input
                type="text"
                autocomplete="off"
                spellcheck="false"
                maxlength=limits::NAME.max.to_string()
                aria-label=move || t!(t, "ws.cell", row = rows.heading(row), column = columns.heading(column))
                prop:value=move || shown.read().0.clone()
                on:focus=move |event| {
                    rows.focused.set(row);
                    columns.focused.set(column);
                    event_target::<HtmlInputElement>(&event).select();
                }
                on:change=commit_input
            />
        </td>
    }
}

fn winning_side(result: &ChartResult) -> Option<&'static str> {
    match result.winner? {
        Ties::Attacker => Some("attacker"),
        Ties::Defender => Some("defender"),
        Ties::None => None,
    }
}

/// Adds a row or a column on either side of the current one, or removes it.
#[component]
fn LineTools(axis: Axis, lines: AxisState) -> impl IntoView {
    let workshop = use_workshop();
    let t = use_translator();
    let name = Memo::new(move |_| match axis {
        Axis::Row => t!(t, "ws.row", heading = lines.heading(lines.current())),
        Axis::Column => t!(t, "ws.column", heading = lines.heading(lines.current())),
    });
    let (before, after) = match axis {
        Axis::Row => (t!(t, "ws.add-above"), t!(t, "ws.add-below")),
        Axis::Column => (t!(t, "ws.add-left"), t!(t, "ws.add-right")),
    };
    let is_full = Signal::derive(move || lines.count() >= axis.limit().max as usize);
    let is_last = Signal::derive(move || lines.count() <= axis.limit().min as usize);
    let add = move |goes_after: bool| {
        let index = untrack(|| lines.current());
        workshop.commit(|file, _| file.copy_line(axis, index, goes_after));
        lines.focused.set(index + usize::from(goes_after));
    };
    let remove = move |_| {
        let index = untrack(|| lines.current());
        workshop.guard_tap();
        workshop.commit(|file, _| file.remove_line(axis, index));
    };
    view! {
        <div class="text-box line-tools">
            <span aria-hidden="true">{name}</span>
            <div class="chips" role="group" aria-label=name>
                <button type="button" class="chip" aria-disabled=aria(is_full) on:click=move |_| add(false)>{before}</button>
                <button type="button" class="chip" aria-disabled=aria(is_full) on:click=move |_| add(true)>{after}</button>
                <button type="button" class="chip" aria-disabled=aria(is_last) on:click=remove>{t!(t, "ws.remove")}</button>
            </div>
        </div>
    }
}
