//! The control for one field of the form.

use std::rc::Rc;

use splatter_core::form::{Control, FieldKey, RowKey};

use super::entry::{Range, entry};
use crate::controls::{block, live, segments, span, switch, truth};
use crate::prelude::*;

/// A whole battle's choice is laid out side by side up to this many options.
const MOST_SEGMENTS: usize = 3;

pub(super) fn field(state: State, field: FieldKey, label: &str, touched: RwSignal<Vec<RowKey>>) -> AnyView {
    let find = move || state.signals().form.read().fields().find(|found| found.key == field).cloned();
    let control = Memo::new(move |_| find().map(|found| found.control));
    let numbers = Memo::new(move |_| find().map_or([0; 3], |found| [found.value, found.min, found.max]));
    let value = Signal::derive(move || numbers.get()[0]);
    let shown = label.to_owned();
    let label = field.side.map_or(shown.clone(), |side| state.tell(&key("ui.field").with("side", side).with("label", shown.clone())));
    let set = move |value: i32| {
        touched.update(|touched| touched.extend((!touched.contains(&field.row)).then_some(field.row)));
        state.set_field(field, value);
    };
    live(move || {
        let beside = || field.side.is_none().then(|| span("beside", rich(state, &shown))).into_any();
        match control.get() {
            Some(Control::Switch) => {
                let (on, barred) = (Signal::derive(move || value.get() == 1), Signal::derive(move || numbers.get()[2] == 0));
                switch(label.clone(), beside(), on, barred, Rc::new(move || set(1 - value.get())))
            }
            Some(Control::Choice(options)) if field.side.is_none() && options.len() <= MOST_SEGMENTS => {
                segments(label.clone(), options.iter().map(|option| rich(state, &state.tell(option))).collect(), value, Rc::new(set))
            }
            Some(Control::Choice(options)) => vec![beside(), list(state, &label, &options, value, Rc::new(set))].into_any(),
            Some(control) => vec![beside(), stepper(state, &label, control == Control::Amount, numbers, Rc::new(set))].into_any(),
            None => ().into_any(),
        }
    })
}

fn list(state: State, label: &str, options: &[Phrase], value: Signal<i32>, set: Rc<dyn Fn(i32)>) -> AnyView {
    let option = |(place, option): (i32, &Phrase)| {
        view! { <option value=place.to_string() prop:selected=move || value.get() == place>{state.tell(option)}</option> }.into_any()
    };
    let select = view! {
        <select
            aria-label=label.to_owned()
            data-zero=move || value.get() == 0
            on:change=move |event| set(event_target_value(&event).parse().unwrap_or(0))
        >
            {(0..).zip(options).map(option).collect::<Vec<_>>()}
        </select>
    };
    block("select", vec![select.into_any(), icon("down")])
}

/// `numbers` are the value, the least and the most: whole, or in thousandths if `decimal`.
fn stepper(state: State, label: &str, decimal: bool, numbers: Memo<[i32; 3]>, set: Rc<dyn Fn(i32)>) -> AnyView {
    let step = if decimal { 1000 } else { 1 };
    let nudge = |by: i32, name: &str, words: Phrase| {
        let (set, end) = (set.clone(), if by < 0 { 1 } else { 2 });
        view! {
            <button
                type="button"
                aria-label=state.tell(&words.with("label", label.to_owned()))
                aria-disabled=move || truth(numbers.get()[0] == numbers.get()[end])
                on:click=move |_| set(numbers.get()[0] + by)
            >
                {icon(name)}
            </button>
        }
        .into_any()
    };
    let range = Signal::derive(move || {
        let [value, min, max] = numbers.get();
        Range { value, min, max, decimal }
    });
    view! {
        <div class="stepper" data-zero=move || numbers.get()[0] == 0 data-decimal=decimal>
            {nudge(-step, "minus", key("ui.fewer"))}
            {entry(state, label.into(), range, set.clone())}
            {nudge(step, "plus", key("ui.more"))}
        </div>
    }
    .into_any()
}
