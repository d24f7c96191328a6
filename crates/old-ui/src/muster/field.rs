//! The control for one field of the form.

use std::rc::Rc;
use std::sync::Arc;

use leptos::prelude::event_target_value;
use splatter_core::Amount;
use splatter_core::form::{Control, Field, FieldKey};

use super::entry::{Range, stepper};
use crate::controls::{segments, switch};
use crate::prelude::*;

/// A whole battle's choice is laid out side by side up to this many options.
const MOST_SEGMENTS: usize = 3;

/// A field of whichever form is current.
#[derive(Clone, Copy)]
struct Bound {
    state: State,
    key: FieldKey,
}

impl Bound {
    fn range(self) -> Range {
        let range = |field: &Field| Range {
            value: field.value,
            min: field.min,
            max: field.max,
            decimal: field.control == Control::Amount,
        };
        self.state
            .now()
            .desk
            .form
            .fields()
            .find(|field| field.key == self.key)
            .map(range)
            .unwrap_or_default()
    }

    fn options(self) -> Vec<Phrase> {
        match self
            .state
            .now()
            .desk
            .form
            .fields()
            .find(|field| field.key == self.key)
            .map(|field| &field.control)
        {
            Some(Control::Choice(options)) => options.clone(),
            _ => Vec::new(),
        }
    }

    fn value(self) -> i32 {
        self.range().value
    }

    fn set(self, value: i32) {
        self.state.set_field(self.key, value);
    }
}

pub(super) fn field(state: State, field: &Field, label: &Phrase) -> View {
    let (bound, is_whole) = (
        Bound {
            state,
            key: field.key,
        },
        field.key.side.is_none(),
    );
    let beside = || {
        if is_whole {
            span("beside").child(rich(state, &state.tell(label)))
        } else {
            fragment()
        }
    };
    let name = state.tell(&field.key.side.map_or(label.clone(), |side| {
        key("ui.field")
            .with("side", side)
            .with("label", label.clone())
    }));
    if state.now().is_locked {
        return fragment().child(beside()).child(fixed(state, field, &name));
    }
    match &field.control {
        Control::Switch => switch(&name, beside())
            .live_flag("aria-checked", move || bound.value() == 1)
            .live_flag("aria-disabled", move || bound.range().max == 0)
            .on_click(move || bound.set(1 - bound.value())),
        Control::Choice(options) if is_whole && options.len() <= MOST_SEGMENTS => keyed(
            move || bound.options(),
            move || {
                segments(
                    state,
                    &name,
                    &bound.options(),
                    move || bound.value() as usize,
                    move |place| bound.set(place as i32),
                )
            },
        ),
        Control::Choice(_) => fragment()
            .child(beside())
            .child(keyed(move || bound.options(), move || list(bound, &name))),
        _ => fragment().child(beside()).child(stepper(
            state,
            &name,
            Arc::new(move || bound.range()),
            Rc::new(move |value| bound.set(value)),
        )),
    }
}

fn list(bound: Bound, name: &str) -> View {
    let mut select = el("select", "")
        .attr("aria-label", name)
        .live_flag("data-zero", move || bound.value() == 0)
        .on("change", move |event| {
            bound.set(event_target_value(event).parse().unwrap_or(0))
        })
        .value(move || bound.value().to_string());
    for (place, option) in (0..).zip(bound.options()) {
        // The select's own value is set before it has options, so the first drawing needs `selected` too.
        let item = el("option", "")
            .attr("value", &place.to_string())
            .flag("selected", place == bound.value());
        select.add(item.text(&bound.state.tell(&option)));
    }
    div("select").child(select).child(icon("down"))
}

/// A field that cannot be changed, as plain text.
fn fixed(state: State, field: &Field, name: &str) -> View {
    let text = match &field.control {
        Control::Choice(options) => options
            .get(field.value as usize)
            .map(|option| state.tell(option))
            .unwrap_or_default(),
        Control::Switch if field.value == 0 => state.say("ui.no"),
        Control::Switch => state.say("ui.yes"),
        Control::Amount => state
            .words()
            .number(Amount::from_thousandths(field.value.into())),
        _ => state.words().number(field.value.into()),
    };
    div("fixed")
        .flag(
            "data-number",
            matches!(field.control, Control::Count | Control::Amount),
        )
        .flag("data-zero", field.value == 0 && field.key.side.is_some())
        .child(span("unseen").text(&format!("{name} ")))
        .child(span("").child(rich(state, &text)))
}
