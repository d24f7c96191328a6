//! The worksheet for one side's strength.

use std::rc::Rc;
use std::sync::Arc;

use leptos::prelude::event_target_value;
use splatter_core::form::Control;
use splatter_core::{Amount, Worksheet, WorksheetFactor, WorksheetRow};

use crate::controls::icon_button;
use crate::muster::{Range, entry};
use crate::prelude::*;

/// Finds a column's cell on one line of a worksheet.
type Cell<T> = fn(&mut Worksheet, usize) -> Option<&mut T>;

type Label = fn() -> Phrase;

/// The troops or the factors.
struct Table {
    /// The heading and the hint of the names' column.
    name: fn() -> (Phrase, Phrase),
    names: Cell<String>,
    numbers: &'static [(Label, Cell<Amount>)],
    len: fn(&Worksheet) -> usize,
    add: (Label, fn(&mut Worksheet)),
    remove: fn(&mut Worksheet, usize),
}

const TROOPS: Table = Table {
    name: || (key("ui.troops"), key("ui.troops-hint")),
    names: |sheet, line| Some(&mut sheet.rows.get_mut(line)?.name),
    numbers: &[
        (
            || key("ui.figures"),
            |sheet, line| Some(&mut sheet.rows.get_mut(line)?.figures),
        ),
        (
            || key("ui.points"),
            |sheet, line| Some(&mut sheet.rows.get_mut(line)?.points),
        ),
    ],
    len: |sheet| sheet.rows.len(),
    add: (
        || key("ui.add-troops"),
        |sheet| {
            sheet.rows.push(WorksheetRow {
                points: 1.into(),
                ..WorksheetRow::default()
            })
        },
    ),
    remove: |sheet, line| drop(sheet.rows.remove(line)),
};

const FACTORS: Table = Table {
    name: || (key("ui.factor"), key("ui.factor-hint")),
    names: |sheet, line| Some(&mut sheet.factors.get_mut(line)?.name),
    numbers: &[(
        || key("ui.times"),
        |sheet, line| Some(&mut sheet.factors.get_mut(line)?.times),
    )],
    len: |sheet| sheet.factors.len(),
    add: (
        || key("ui.add-factor"),
        |sheet| {
            sheet.factors.push(WorksheetFactor {
                name: String::new(),
                times: 1.into(),
            })
        },
    ),
    remove: |sheet, line| drop(sheet.factors.remove(line)),
};

#[derive(Clone, Copy)]
struct Editor {
    state: State,
    side: Side,
}

pub(super) fn worksheet(state: State, side: Side) -> View {
    let editor = Editor { state, side };
    fragment()
        .child(editor.table(&TROOPS))
        .child(editor.table(&FACTORS))
        .child(editor.total())
}

impl Editor {
    /// The worksheet, which always has a line of troops to fill in.
    fn sheet(self) -> Worksheet {
        let mut sheet = self.state.now().worksheets[self.side].clone();
        if sheet.rows.is_empty() {
            TROOPS.add.1(&mut sheet);
        }
        sheet
    }

    fn change(self, change: &dyn Fn(&mut Worksheet)) {
        let mut sheet = self.sheet();
        change(&mut sheet);
        self.state
            .change_worksheets(&|sheets| sheets[self.side] = sheet.clone());
    }

    fn table(self, table: &'static Table) -> View {
        let (state, len) = (self.state, move || (table.len)(&self.sheet()));
        let columns = [(table.name)().0]
            .into_iter()
            .chain(table.numbers.iter().map(|(label, _)| label()));
        let labels = columns.fold(div("sheet-line sheet-labels"), |line, label| {
            line.child(span("").text(&state.tell(&label)))
        });
        let add = button("chip")
            .child(icon("plus"))
            .text(&state.tell(&table.add.0()))
            .on_click(move || self.change(&table.add.1));
        fragment()
            .child(labels.live_flag("hidden", move || len() == 0))
            .child(keyed(len, move || {
                (0..len()).fold(fragment(), |all, line| all.child(self.line(table, line)))
            }))
            .child(add.live_flag("hidden", move || len() >= Worksheet::MAX_LINES))
    }

    fn line(self, table: &'static Table, line: usize) -> View {
        let (state, (column, hint)) = (self.state, (table.name)());
        let label = |column: Phrase| key("ui.line").with("label", column).with("place", line + 1);
        let name = el("input", "")
            .attr("type", "text")
            .attr("maxlength", &Worksheet::MAX_NAME.to_string())
            .attr("aria-label", &state.tell(&label(column.clone())))
            .attr("placeholder", &state.tell(&hint))
            .value(move || {
                (table.names)(&mut self.sheet(), line)
                    .cloned()
                    .unwrap_or_default()
            })
            .on("input", move |event| {
                let typed: String = event_target_value(event)
                    .chars()
                    .take(Worksheet::MAX_NAME)
                    .collect();
                self.change(&|sheet| {
                    (table.names)(sheet, line)
                        .into_iter()
                        .for_each(|name| name.clone_from(&typed));
                });
            });
        let mut view = div("sheet-line").child(name);
        for &(column, cell) in table.numbers {
            let range = move || {
                let value =
                    cell(&mut self.sheet(), line).map_or(0, |amount| amount.thousandths() as i32);
                Range {
                    value,
                    min: 0,
                    max: Amount::MAX.thousandths() as i32,
                    decimal: true,
                }
            };
            let set = move |value: i32| {
                self.change(&|sheet| {
                    cell(sheet, line)
                        .into_iter()
                        .for_each(|amount| *amount = Amount::from_thousandths(value.into()));
                });
            };
            view.add(entry(
                state,
                &state.tell(&label(column())),
                Arc::new(range),
                Rc::new(set),
            ));
        }
        let remove = move || {
            self.change(&|sheet| {
                if line < (table.len)(sheet) {
                    (table.remove)(sheet, line);
                }
            });
        };
        view.child(
            icon_button(
                "close",
                &state.tell(&key("ui.remove-line").with("label", label(column))),
            )
            .on_click(remove),
        )
    }

    fn total(self) -> View {
        let (state, strength) = (self.state, move || self.sheet().strength());
        let label = move || {
            state.tell(
                &strength().map_or(key("ui.no-strength").with("max", Amount::MAX), |strength| {
                    key("ui.use-strength").with("strength", strength)
                }),
            )
        };
        let apply = move || {
            let model = state.now();
            let field = model.desk.form.fields().find(|field| {
                field.key.side == Some(self.side) && field.control == Control::Amount
            });
            if let Some((field, strength)) = field.zip(strength()) {
                state.back();
                state.set_field(field.key, strength.thousandths() as i32);
                state.guard();
            }
        };
        let is_barred = move || strength().is_none();
        button("main-button sheet-total")
            .live_flag("data-dull", is_barred)
            .live_flag("data-long", is_barred)
            .live_flag("aria-disabled", is_barred)
            .on_click(apply)
            .child(live_text(label))
    }
}
