//! Boxes in which a number is typed.

use leptos::ev::KeyboardEvent;
use leptos::html::Input;
use leptos::prelude::*;
use splatter_i18n::t;
use splatter_session::{NumberDraft, NumberRange};

use super::reactive::aria;
use crate::art::Icon;
use crate::context::{FieldErrors, use_notifier, use_translator};

/// The longest text for which `muster.css` has a size.
const LONGEST_SIZED: usize = 6;

/// Each keystroke that makes sense takes effect. Text that does not is said to be wrong, leaves the value
/// as it was before the typing began, and stays marked until it is fixed.
#[component]
pub fn NumberInput(
    label: String,
    #[prop(into)] range: Signal<NumberRange>,
    #[prop(into)] on_change: Callback<i32>,
) -> impl IntoView {
    let t = use_translator();
    let notifier = use_notifier();
    let input = NodeRef::<Input>::new();
    let draft = RwSignal::new(None::<NumberDraft>);
    let text = Memo::new(move |_| {
        let range = range.get();
        match range.drafted(draft.read().as_ref()) {
            Some(text) => text.to_owned(),
            None => t.number(range.amount(range.value)),
        }
    });

    let decimal_mark = t.decimal_mark();
    let is_invalid = Memo::new(move |_| {
        let range = range.get();
        let draft = draft.read();
        let text = range.drafted(draft.as_ref());
        text.is_some_and(|text| range.read(text, decimal_mark).is_none())
    });
    if let Some(errors) = use_context::<FieldErrors>() {
        errors.follow(label.clone(), move || {
            is_invalid.get().then(|| range.get().complaint())
        });
    }

    let take_text = move |event| {
        let typed = range.get_untracked().typed(
            draft.get_untracked().as_ref(),
            event_target_value(&event),
            decimal_mark,
        );
        draft.set(Some(typed.draft));
        on_change.run(typed.value);
        match typed.complaint {
            Some(complaint) => notifier.show(complaint),
            None => notifier.dismiss(),
        }
    };
    let step_by_key = move |event: KeyboardEvent| {
        let steps = match event.key().as_str() {
            "ArrowUp" => 1,
            "ArrowDown" => -1,
            _ => return,
        };
        event.prevent_default();
        on_change.run(range.get_untracked().stepped(steps));
    };
    let select_all = move || {
        if let Some(input) = input.get_untracked() {
            input.select();
        }
    };
    view! {
        <input
            node_ref=input
            type="text"
            inputmode=if range.get_untracked().is_decimal { "decimal" } else { "numeric" }
            autocomplete="off"
            maxlength="12"
            aria-label=label
            aria-invalid=aria(is_invalid)
            data-length=Memo::new(move |_| text.read().len().min(LONGEST_SIZED).to_string())
            prop:value=text
            on:input=take_text
            on:keydown=step_by_key
            on:focus=move |_| select_all()
            // A tap puts the caret down after the focus has come.
            on:click=move |_| select_all()
            // Removing a focused box blurs it, by when its signals are gone.
            on:blur=move |_| {
                if is_invalid.try_get_untracked() == Some(false) {
                    draft.set(None);
                }
            }
        />
    }
}

/// A [`NumberInput`] between a minus and a plus.
#[component]
pub fn Stepper(
    label: String,
    #[prop(into)] range: Signal<NumberRange>,
    #[prop(into)] on_change: Callback<i32>,
) -> impl IntoView {
    let t = use_translator();
    let step_button = move |steps: i32, icon: &'static str, label: String| {
        let is_at_limit = Signal::derive(move || range.get().stepped(steps) == range.get().value);
        view! {
            <button
                type="button"
                aria-label=label
                aria-disabled=aria(is_at_limit)
                on:click=move |_| on_change.run(range.get_untracked().stepped(steps))
            >
                <Icon name=icon />
            </button>
        }
        .into_any()
    };
    let less = step_button(-1, "minus", t!(t, "ui.fewer", label = label.clone()));
    let more = step_button(1, "plus", t!(t, "ui.more", label = label.clone()));
    view! {
        <div
            class="stepper"
            data-decimal=range.get_untracked().is_decimal
            data-zero=Signal::derive(move || range.get().value == 0)
        >
            {less}
            <NumberInput label range on_change />
            {more}
        </div>
    }
}
