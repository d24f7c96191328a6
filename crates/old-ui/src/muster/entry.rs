//! A box in which a number is typed.

use std::rc::Rc;
use std::sync::Arc;

use leptos::prelude::{event_target, event_target_value};
use splatter_core::Amount;
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlInputElement, KeyboardEvent};

use crate::prelude::*;
use crate::state::Draft;
use crate::view::Reactive;

/// A value and its limits: whole numbers, or thousandths if `decimal`.
#[derive(Clone, Copy, Default)]
pub(crate) struct Range {
    pub(crate) value: i32,
    pub(crate) min: i32,
    pub(crate) max: i32,
    pub(crate) decimal: bool,
}

impl Range {
    /// The value one up or down, within the limits.
    pub(super) fn stepped(self, way: i32) -> i32 {
        (self.value + way * if self.decimal { 1000 } else { 1 })
            .max(self.min)
            .min(self.max)
    }

    fn amount(self, value: i32) -> Amount {
        if self.decimal {
            Amount::from_thousandths(value.into())
        } else {
            value.into()
        }
    }

    /// What `text` says, if that is within the limits. An empty box counts as the value nearest 0.
    fn read(self, text: &str) -> Option<i32> {
        let value = match text.trim_ascii() {
            "" => 0.max(self.min),
            text if self.decimal => Amount::parse(text)?.thousandths() as i32,
            text => text
                .strip_prefix('−')
                .map_or(text.parse(), |size| size.parse().map(i32::wrapping_neg))
                .ok()?,
        };
        (self.min..=self.max).contains(&value).then_some(value)
    }

    fn complaint(self) -> Phrase {
        let complaint = if self.decimal {
            key("ui.bad-amount")
        } else {
            key("ui.bad-count")
        };
        complaint
            .with("min", self.amount(self.min))
            .with("max", self.amount(self.max))
    }
}

#[derive(Clone)]
struct Entry {
    state: State,
    label: Arc<str>,
    range: Arc<dyn Reactive<Range>>,
}

impl Entry {
    /// What was typed here. It shows until the value changes in some other way.
    fn draft(&self) -> Option<Rc<Draft>> {
        self.state
            .now()
            .draft
            .clone()
            .filter(|draft| *draft.owner == *self.label && draft.after == (self.range)().value)
    }

    fn text(&self) -> String {
        let range = (self.range)();
        self.draft().map_or_else(
            || self.state.words().number(range.amount(range.value)),
            |draft| draft.text.clone(),
        )
    }

    fn typed(&self, text: String, set: &dyn Fn(i32)) {
        let range = (self.range)();
        let (before, read) = (
            self.draft().map_or(range.value, |draft| draft.before),
            range.read(&text),
        );
        // A lone sign or point is on its way to being a number.
        let is_wrong = read.is_none() && !matches!(text.trim_ascii(), "-" | "." | ",");
        set(read.unwrap_or(before));
        let draft = Rc::new(Draft {
            owner: self.label.to_string(),
            text,
            before,
            after: (self.range)().value,
        });
        self.state
            .update(&|model| (model.draft, model.notice) = (Some(draft.clone()), None));
        if is_wrong {
            self.state.notify(&range.complaint());
        }
    }
}

fn select_all(event: &Event) {
    event_target::<HtmlInputElement>(event).select();
}

/// Each keystroke that makes sense takes effect. Text that does not is marked, said to be wrong, and
/// leaves the value as it was before the typing began.
pub(crate) fn entry(
    state: State,
    label: &str,
    range: Arc<dyn Reactive<Range>>,
    set: Rc<dyn Fn(i32)>,
) -> View {
    let input = el("input", "")
        .attr("type", "text")
        .attr(
            "inputmode",
            if range().decimal {
                "decimal"
            } else {
                "numeric"
            },
        )
        .attr("autocomplete", "off")
        .attr("maxlength", "12")
        .attr("aria-label", label);
    let entry = Entry {
        state,
        label: label.into(),
        range: range.clone(),
    };
    let [for_validity, for_length, for_text] = [entry.clone(), entry.clone(), entry.clone()];
    let (set_by_key, end_draft) = (set.clone(), move || {
        state.update(&|model| model.draft = None)
    });
    input
        .live_flag("aria-invalid", move || {
            (for_validity.range)().read(&for_validity.text()).is_none()
        })
        .live("data-length", move || {
            for_length.text().len().min(6).to_string()
        })
        .value(move || for_text.text())
        .on("focus", select_all)
        // A tap puts the caret down after the focus has come.
        .on("click", select_all)
        .on("blur", move |_| end_draft())
        .on("input", move |event| {
            entry.typed(event_target_value(event), &*set)
        })
        .on("keydown", move |event| {
            match event.unchecked_ref::<KeyboardEvent>().key().as_str() {
                "ArrowUp" => set_by_key(range().stepped(1)),
                "ArrowDown" => set_by_key(range().stepped(-1)),
                _ => return,
            }
            event.prevent_default();
        })
}

/// An [`entry`] between a minus and a plus.
pub(crate) fn stepper(
    state: State,
    name: &str,
    range: Arc<dyn Reactive<Range>>,
    set: Rc<dyn Fn(i32)>,
) -> View {
    let nudge = |way: i32, picture: &str, label: Phrase| {
        let (for_limit, range, set) = (range.clone(), range.clone(), set.clone());
        button("")
            .attr(
                "aria-label",
                &state.tell(&label.with("label", name.to_owned())),
            )
            .live_flag("aria-disabled", move || {
                for_limit().stepped(way) == for_limit().value
            })
            .on_click(move || set(range().stepped(way)))
            .child(icon(picture))
    };
    let (less, more, for_zero) = (
        nudge(-1, "minus", key("ui.fewer")),
        nudge(1, "plus", key("ui.more")),
        range.clone(),
    );
    div("stepper")
        .flag("data-decimal", range().decimal)
        .live_flag("data-zero", move || for_zero().value == 0)
        .child(less)
        .child(entry(state, name, range, set))
        .child(more)
}
