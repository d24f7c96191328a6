//! A box in which a number is typed.

use std::rc::Rc;

use splatter_core::Amount;
use web_sys::HtmlInputElement;

use crate::controls::truth;
use crate::prelude::*;

/// A value and its limits: whole numbers, or thousandths if `decimal`.
#[derive(Clone, Copy)]
pub(crate) struct Range {
    pub(crate) value: i32,
    pub(crate) min: i32,
    pub(crate) max: i32,
    pub(crate) decimal: bool,
}

impl Range {
    fn amount(self, value: i32) -> Amount {
        if self.decimal { Amount::from_thousandths(value.into()) } else { value.into() }
    }

    /// What `text` says, in or out of range. An empty box counts as the value nearest 0.
    fn read(self, text: &str) -> Option<i32> {
        match text.trim() {
            "" => Some(0.max(self.min)),
            text if self.decimal => Amount::parse(text).map(|amount| amount.thousandths() as i32),
            text => text.replace('−', "-").parse().ok(),
        }
    }

    fn complaint(self) -> Phrase {
        let complaint = if self.decimal { key("ui.bad-amount") } else { key("ui.bad-count") };
        complaint.with("min", self.amount(self.min)).with("max", self.amount(self.max))
    }
}

/// Each keystroke that makes sense takes effect. Text that does not is marked, said to be wrong, and
/// leaves the value as it was before the typing began.
pub(crate) fn entry(state: State, label: String, range: Signal<Range>, set: Rc<dyn Fn(i32)>) -> AnyView {
    // The text as typed and the value that it left. It shows until the value changes in some other way.
    let draft = RwSignal::new(None::<(String, i32)>);
    let before = StoredValue::new(0);
    let typed = move || draft.get().filter(|(_, value)| *value == range.get().value).map(|(text, _)| text);
    let fitting = move |text: &str| range.get().read(text).filter(|value| (range.get().min..=range.get().max).contains(value));
    let text = move || typed().unwrap_or_else(|| state.words().number(range.get().amount(range.get().value)));

    let set_by_key = set.clone();
    let on_key = move |event: leptos::ev::KeyboardEvent| {
        let Range { value, min, max, decimal } = range.get();
        let step = if decimal { 1000 } else { 1 };
        match event.key().as_str() {
            "ArrowUp" => set_by_key(max.min(value + step)),
            "ArrowDown" => set_by_key(min.max(value - step)),
            "Enter" => draft.set(None),
            _ => return,
        }
        event.prevent_default();
    };
    let on_input = move |event| {
        let text = event_target_value(&event);
        if typed().is_none() {
            before.set_value(range.get().value);
        }
        // A lone sign or point is on its way to being a number.
        if fitting(&text).is_none() && !matches!(text.trim(), "-" | "." | ",") {
            state.notify(range.get().complaint());
        }
        set(fitting(&text).unwrap_or(before.get_value()));
        draft.set(Some((text, range.get().value)));
    };
    let select_all = |event: leptos::ev::FocusEvent| event_target::<HtmlInputElement>(&event).select();
    view! {
        <input
            type="text"
            inputmode=if range.get_untracked().decimal { "decimal" } else { "numeric" }
            autocomplete="off"
            maxlength="12"
            aria-label=label
            aria-invalid=move || truth(typed().is_some_and(|text| fitting(&text).is_none()))
            data-length=move || text().chars().count().min(6).to_string()
            prop:value=text
            on:focus=select_all
            on:blur=move |_| draft.set(None)
            on:input=on_input
            on:keydown=on_key
        />
    }
    .into_any()
}
