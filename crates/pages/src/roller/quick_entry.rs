//! The keypad for a large muster.

use leptos::html::Button;
use leptos::prelude::*;
use splatter_core::Side;
use splatter_core::form::{Control, Field, FieldKey};
use splatter_i18n::{Translator, msg, t};
use splatter_session::{Event, QuickField, Session};
use splatter_ui::controls::aria;
use splatter_ui::{PageLayout, use_session, use_translator};

fn quick_field(session: &Session, key: FieldKey) -> Option<QuickField<'_>> {
    let fields = QuickField::all(&session.muster().form);
    fields.into_iter().find(|quick| quick.field.key == key)
}

fn value_text(t: Translator, field: &Field, value: i32) -> String {
    match &field.control {
        Control::Choice(options) => t.format(&options[value as usize]),
        _ => t.number(value.into()),
    }
}

#[component]
pub(crate) fn QuickEntryPage() -> impl IntoView {
    let session = use_session();
    let t = use_translator();
    let current =
        RwSignal::new(session.peek(|session| QuickField::next(&session.muster().form, None)));
    let prompt = session.select(move |session| {
        let Some(quick) = current.get().and_then(|key| quick_field(session, key)) else {
            return t!(t, "ui.all-forces-entered");
        };
        let prompt = msg!(
            "ui.field",
            side = quick.field.key.side.unwrap_or(Side::Attacker),
            label = quick.row.label.clone()
        );
        t.format(&session.armies().name_in(prompt))
    });
    let keys = session.select(move |session| {
        let quick = current.get().and_then(|key| quick_field(session, key));
        let key =
            |quick: QuickField, value| (value_text(t, quick.field, value), quick.allows(value));
        let keys = quick.map(|quick| {
            quick
                .values()
                .map(|value| key(quick, value))
                .collect::<Vec<_>>()
        });
        keys.unwrap_or_default()
    });
    let enter = move |value: usize| {
        if let Some(key) = current
            .get_untracked()
            .filter(|_| keys.read_untracked()[value].1)
        {
            session.send(Event::SetField(key, value as i32));
            current
                .set(session.peek(|session| QuickField::next(&session.muster().form, Some(key))));
        }
    };
    // Keys are kept from one field to the next, and so is the focus.
    let key = move |value: usize| {
        let key = move || keys.read().get(value).cloned().unwrap_or_default();
        view! {
            <button type="button" class="chip" aria-disabled=aria(Signal::derive(move || !key().1)) on:click=move |_| enter(value)>
                {move || key().0}
            </button>
        }
    };
    view! {
        <PageLayout title=t!(t, "ui.quick-entry")>
            <div class="quick-sides">
                <SideFields side=Side::Attacker current />
                <SideFields side=Side::Defender current />
            </div>
            <div class="quick-pad" data-side=move || current.get()?.side.map(Side::id)>
                <div class="quick-prompt">
                    <p role="status">{prompt}</p>
                    <button type="button" class="main-button" on:click=move |_| session.send(Event::Back)>
                        {t!(t, "ui.done")}
                    </button>
                </div>
                <div class="quick-keys" role="group" aria-label=prompt data-words={move || keys.read().iter().any(|(text, _)| text.len() > 2)}>
                    <For each=move || 0..keys.read().len() key=|value| *value children=key />
                </div>
            </div>
        </PageLayout>
    }
}

/// What has been entered for one side.
#[component]
fn SideFields(side: Side, current: RwSignal<Option<FieldKey>>) -> impl IntoView {
    let session = use_session();
    let t = use_translator();
    let name = session.peek(|session| session.armies().name_in(msg!("side", side = side)));
    let keys = session.select(move |session| {
        let fields = QuickField::all(&session.muster().form).into_iter();
        let keys = fields.map(|quick| quick.field.key);
        keys.filter(|key| key.side == Some(side))
            .collect::<Vec<_>>()
    });
    view! {
        <div class="quick-side" data-side=side.id()>
            <h2>{t.format(&name)}</h2>
            <For each=move || keys.get() key=|key| *key let:key>
                <FieldButton key current />
            </For>
        </div>
    }
}

/// A field and its value. A tap takes the keypad back to it.
#[component]
fn FieldButton(key: FieldKey, current: RwSignal<Option<FieldKey>>) -> impl IntoView {
    let session = use_session();
    let t = use_translator();
    let label = session.peek(|session| Some(t.format(&quick_field(session, key)?.row.label)));
    let value = session.select(move |session| {
        let field = session.muster().field(key)?;
        Some((value_text(t, field, field.value), field.value == 0))
    });
    let is_current = Memo::new(move |_| current.get() == Some(key));
    let button = NodeRef::<Button>::new();
    Effect::new(move || {
        if let Some(button) = button.get().filter(|_| is_current.get())
            && let Ok(Some(list)) = button.closest(".quick-sides")
        {
            list.set_scroll_top(
                button.offset_top() + button.offset_height() / 2 - list.client_height() / 2,
            );
        }
    });
    view! {
        <button
            node_ref=button
            type="button"
            aria-pressed=aria(is_current)
            data-zero=move || value.get().is_some_and(|(_, is_zero)| is_zero)
            on:click=move |_| current.set(Some(key))
        >
            <span>{label}</span>
            " "
            <b>{move || value.get().map(|(text, _)| text)}</b>
        </button>
    }
}
