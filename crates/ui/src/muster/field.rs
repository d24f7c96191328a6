//! The control for one field of the form.

use leptos::prelude::*;
use splatter_core::Phrase;
use splatter_core::form::{Control, Field, FieldKey};
use splatter_i18n::t;
use splatter_session::{Event, NumberRange};

use crate::art::RichText;
use crate::context::use_translator;
use crate::controls::{Segments, Select, Stepper, Switch};
use crate::runtime::use_session;

/// A whole battle's choice is laid out side by side up to this many options.
const MAX_SEGMENTS: usize = 3;

/// A field's control, which follows that field in whichever form is current.
#[component]
pub(super) fn FieldControl(field: Field, label: Phrase) -> impl IntoView {
    let session = use_session();
    let t = use_translator();
    let key = field.key;
    let name = match key.side {
        Some(side) => t!(t, "ui.field", side = side, label = label),
        None => t.format(&label),
    };
    // A side's field has its label in the middle of the row.
    let beside = key.side.is_none().then(|| name.clone());
    let range = session.select(move |session| {
        session
            .muster()
            .field(key)
            .map(NumberRange::from)
            .unwrap_or_default()
    });
    let set = move |value: i32| session.send(Event::SetField(key, value));

    let control = match &field.control {
        _ if session.peek(|session| session.is_locked()) => {
            view! { <FixedValue field name /> }.into_any()
        }
        Control::Switch => {
            return view! {
                <Switch
                    label=name
                    beside
                    is_on=Signal::derive(move || range.get().value == 1)
                    is_disabled=Signal::derive(move || range.get().max == 0)
                    on_toggle=move |on: bool| set(on.into())
                />
            }
            .into_any();
        }
        Control::Choice(options) if key.side.is_none() && options.len() <= MAX_SEGMENTS => {
            // Between two sides the options speak for themselves. A lone side's may be taken for its own unit.
            let is_alone = session.peek(|session| session.game().sheet().sides.len() == 1);
            return view! {
                {is_alone.then(|| view! { <span class="choice-name" aria-hidden="true">{name.clone()}</span> })}
                <Choice key name is_segmented=true />
            }
            .into_any();
        }
        Control::Choice(_) => view! { <Choice key name is_segmented=false /> }.into_any(),
        _ => view! { <Stepper label=name range on_change=set /> }.into_any(),
    };
    view! {
        {beside.map(|text| view! { <span class="beside"><RichText text /></span> }.into_any())}
        {control}
    }
    .into_any()
}

/// A choice, whose options may change with the rest of the muster.
#[component]
fn Choice(key: FieldKey, name: String, is_segmented: bool) -> impl IntoView {
    let session = use_session();
    let t = use_translator();
    // They are compared after every event, and comparing phrases is far quicker than formatting them.
    let options = session.select(move |session| {
        match session.muster().field(key).map(|field| &field.control) {
            Some(Control::Choice(options)) => options.clone(),
            _ => Vec::new(),
        }
    });
    move || {
        let label = name.clone();
        let options = options.with(|options| options.iter().map(|it| t.format(it)).collect());
        let chosen = session.select(move |session| {
            session
                .muster()
                .field(key)
                .map_or(0, |field| field.value as usize)
        });
        let on_choose = move |index: usize| session.send(Event::SetField(key, index as i32));
        if is_segmented {
            view! { <Segments label options chosen on_choose /> }.into_any()
        } else {
            view! { <Select label options chosen on_choose starts_with_none=true /> }.into_any()
        }
    }
}

/// A field that cannot be changed, as plain text.
#[component]
fn FixedValue(field: Field, name: String) -> impl IntoView {
    let t = use_translator();
    let text = match &field.control {
        Control::Choice(options) => options
            .get(field.value as usize)
            .map(|option| t.format(option))
            .unwrap_or_default(),
        Control::Switch if field.value == 0 => t!(t, "ui.no"),
        Control::Switch => t!(t, "ui.yes"),
        _ => t.number(NumberRange::from(&field).amount(field.value)),
    };
    let is_number = matches!(field.control, Control::Count | Control::Amount);
    let is_zero = field.value == 0 && field.key.side.is_some();
    view! {
        <div class="fixed" data-number=is_number data-zero=is_zero>
            <span class="unseen">{name + " "}</span>
            <span><RichText text /></span>
        </div>
    }
}
