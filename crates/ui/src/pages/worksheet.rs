//! The worksheet for one side's strength.

use std::rc::Rc;

use splatter_core::form::Control;
use splatter_core::{Amount, Worksheet, WorksheetFactor, WorksheetRow};

use crate::controls::{block, icon_button, live, span, truth};
use crate::muster::{Range, entry};
use crate::prelude::*;

/// Finds one cell of a worksheet.
type Cell<T> = fn(&mut Worksheet, usize) -> Option<&mut T>;

#[derive(Clone, Copy)]
struct Editor {
    state: State,
    side: Side,
    sheet: RwSignal<Worksheet>,
}

fn new_row() -> WorksheetRow {
    WorksheetRow { name: String::new(), figures: Amount::ZERO, points: 1.into() }
}

pub(super) fn worksheet(state: State, side: Side) -> AnyView {
    let mut sheet = state.worksheets()[side].clone();
    sheet.rows.extend(sheet.rows.is_empty().then(new_row));
    let editor = Editor { state, side, sheet: RwSignal::new(sheet) };
    let sheet = editor.sheet;
    let (rows, factors) = (Memo::new(move |_| sheet.read().rows.len()), Memo::new(move |_| sheet.read().factors.len()));
    let labels = |words: &[Phrase]| block("sheet-line sheet-labels", words.iter().map(|label| span("", state.tell(label).into_any())).collect());
    let add = move |count: Memo<usize>, label: Phrase, add: fn(&mut Worksheet)| {
        let has_room = Memo::new(move |_| count.get() < Worksheet::MAX_LINES);
        live(move || has_room.get().then(|| button("chip", vec![icon("plus"), state.tell(&label).into_any()].into_any(), move || editor.change(&add))).into_any())
    };
    vec![
        labels(&[key("ui.troops"), key("ui.figures"), key("ui.points")]),
        live(move || (0..rows.get()).map(|place| editor.row(place)).collect::<Vec<_>>().into_any()),
        add(rows, key("ui.add-troops"), |sheet| sheet.rows.push(new_row())),
        labels(&[key("ui.factor"), key("ui.times")]),
        live(move || (0..factors.get()).map(|place| editor.factor(place)).collect::<Vec<_>>().into_any()),
        add(factors, key("ui.add-factor"), |sheet| sheet.factors.push(WorksheetFactor { name: String::new(), times: 1.into() })),
        editor.total(),
    ]
    .into_any()
}

impl Editor {
    fn change(self, change: &dyn Fn(&mut Worksheet)) {
        self.sheet.update(change);
        self.state.change_worksheets(&|sheets| sheets[self.side] = self.sheet.get_untracked());
    }

    fn label(self, column: Phrase, place: usize) -> String {
        self.state.tell(&key("ui.line").with("label", column).with("place", place + 1))
    }

    fn row(self, place: usize) -> AnyView {
        let cells = vec![
            self.name(key("ui.troops"), key("ui.troops-hint"), place, |sheet, place| Some(&mut sheet.rows.get_mut(place)?.name)),
            self.number(key("ui.figures"), place, |sheet, place| Some(&mut sheet.rows.get_mut(place)?.figures)),
            self.number(key("ui.points"), place, |sheet, place| Some(&mut sheet.rows.get_mut(place)?.points)),
            self.remove(key("ui.troops"), place, |sheet, place| drop(sheet.rows.drain(place..sheet.rows.len().min(place + 1)))),
        ];
        block("sheet-line", cells)
    }

    fn factor(self, place: usize) -> AnyView {
        let cells = vec![
            self.name(key("ui.factor"), key("ui.factor-hint"), place, |sheet, place| Some(&mut sheet.factors.get_mut(place)?.name)),
            self.number(key("ui.times"), place, |sheet, place| Some(&mut sheet.factors.get_mut(place)?.times)),
            self.remove(key("ui.factor"), place, |sheet, place| drop(sheet.factors.drain(place..sheet.factors.len().min(place + 1)))),
        ];
        block("sheet-line", cells)
    }

    fn name(self, column: Phrase, hint: Phrase, place: usize, cell: Cell<String>) -> AnyView {
        let on_input = move |event| self.change(&|sheet| cell(sheet, place).into_iter().for_each(|name| *name = event_target_value(&event)));
        view! {
            <input
                type="text"
                maxlength=Worksheet::MAX_NAME.to_string()
                aria-label=self.label(column, place)
                placeholder=self.state.tell(&hint)
                prop:value=move || cell(&mut self.sheet.get(), place).cloned().unwrap_or_default()
                on:input=on_input
            />
        }
        .into_any()
    }

    fn number(self, column: Phrase, place: usize, cell: Cell<Amount>) -> AnyView {
        let range = Signal::derive(move || {
            let value = cell(&mut self.sheet.get(), place).map_or(0, |amount| amount.thousandths() as i32);
            Range { value, min: 0, max: Amount::MAX.thousandths() as i32, decimal: true }
        });
        let set = move |value: i32| self.change(&|sheet| cell(sheet, place).into_iter().for_each(|amount| *amount = Amount::from_thousandths(value.into())));
        untrack(|| entry(self.state, self.label(column, place), range, Rc::new(set)))
    }

    fn remove(self, column: Phrase, place: usize, remove: fn(&mut Worksheet, usize)) -> AnyView {
        let label = self.state.tell(&key("ui.remove-line").with("label", self.label(column, place)));
        icon_button("close", label, move || self.change(&|sheet| remove(sheet, place)))
    }

    fn total(self) -> AnyView {
        let (state, strength) = (self.state, Memo::new(move |_| self.sheet.read().strength()));
        let label = move || {
            state.tell(&strength.get().map_or(key("ui.no-strength").with("max", Amount::MAX), |strength| key("ui.use-strength").with("strength", strength)))
        };
        let apply = move |_| {
            let form = state.signals().form.get();
            let field = form.fields().find(|field| field.key.side == Some(self.side) && field.control == Control::Amount);
            if let Some((field, strength)) = field.zip(strength.get()) {
                state.set_field(field.key, strength.thousandths() as i32);
                if state.page().is_some() {
                    state.back();
                }
                state.guard();
            }
        };
        view! {
            <button
                type="button"
                class="main-button sheet-total"
                data-dull=move || strength.get().is_none()
                data-long=move || strength.get().is_none()
                aria-disabled=move || truth(strength.get().is_none())
                on:click=apply
            >
                {label}
            </button>
        }
        .into_any()
    }
}
