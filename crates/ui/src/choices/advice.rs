//! The answers to the open question side by side, each with what it leads to.

use leptos::prelude::*;
use splatter_i18n::t;
use splatter_session::Event;
use splatter_session::display::{Choice, choices};

use crate::art::RichText;
use crate::context::use_translator;
use crate::runtime::use_session;

#[component]
pub(super) fn Choices(
    label: String,
    /// Hides them, but keeps their room.
    is_waiting: Memo<bool>,
) -> impl IntoView {
    let t = use_translator();
    let choices = use_session().select(move |session| choices(t, session));
    // A card stays while its figures change, and so keeps the focus.
    let count = Memo::new(move |_| choices.read().len());
    let cards = move || {
        let card = |index| {
            let choice = Memo::new(move |_| choices.read().get(index).cloned().unwrap_or_default());
            untrack(|| view! { <ChoiceCard choice /> }.into_any())
        };
        (0..count.get()).map(card).collect_view()
    };
    view! {
        <div
            class="choices"
            role="group"
            aria-label=label
            hidden=Memo::new(move |_| count.get() == 0)
            data-waiting=is_waiting
        >
            {cards}
        </div>
    }
}

#[component]
fn ChoiceCard(choice: Memo<Choice>) -> impl IntoView {
    let session = use_session();
    let t = use_translator();
    let text =
        move |text: fn(&Choice) -> &str| Memo::new(move |_| format!("{} ", text(&choice.read())));
    let label = text(|choice| &choice.label);
    let content = view! {
        <span class="choice-label">{move || view! { <RichText text=label.get() /> }}</span>
        <b>{text(|choice| &choice.figure)}</b>
        <span class="choice-risk">{text(|choice| &choice.risk)}</span>
        <span class="choice-best" hidden=Memo::new(move |_| !choice.read().is_best)>{t!(t, "ui.best")}</span>
    };
    if choice.read_untracked().selection.is_none() {
        return view! { <div class="choice">{content}</div> }.into_any();
    }
    let choose = move |_| {
        if let Some(selection) = choice.get_untracked().selection {
            session.send(Event::Choose(selection));
        }
    };
    let is_chosen = Memo::new(move |_| choice.read().is_chosen);
    view! {
        <label class="choice">
            <input type="radio" name="choice" prop:checked=is_chosen on:change=choose />
            {content}
        </label>
    }
    .into_any()
}
