//! The numbers that players enter, and the quantities that read them.

use leptos::prelude::*;
use splatter_design::{List, NumberField, QuantityField, SettingField, Switch};
use splatter_i18n::t;
use splatter_ui::controls::Paragraph;
use splatter_ui::use_translator;

use super::cards::Cards;
use super::fields::{NameInput, NumberStepper, SettingSelect, SwitchInput};
use super::guards::OfferFields;
use crate::handle::use_workshop;

#[component]
pub(super) fn NumbersForm() -> impl IntoView {
    let t = use_translator();
    view! {
        <Cards
            list=List::Numbers
            title=t!(t, "ws.numbers")
            add_label=t!(t, "ws.add-number")
            body=|number| view! { <NumberFields number /> }.into_any()
        />
        <Paragraph class="advice" text=t!(t, "ws.numbers-advice") />
    }
}

#[component]
fn NumberFields(number: usize) -> impl IntoView {
    let t = use_translator();
    let part = List::Numbers.at(number);
    view! {
        <NameInput part />
        <SettingSelect field=SettingField::Scope(part) label=t!(t, "ws.set-for") />
        <NumberStepper field=NumberField::Min(number) label=t!(t, "ws.lowest") />
        <NumberStepper field=NumberField::Max(number) label=t!(t, "ws.highest") />
        <NumberStepper field=NumberField::Default(number) label=t!(t, "ws.starts-at") />
        <OfferFields part is_in_use=move |file| file.is_on(Switch::Decimals(number)) || file.is_on(Switch::Lasting(part))>
            <SwitchInput switch=Switch::Decimals(number) label=t!(t, "ws.decimals") />
            <SwitchInput switch=Switch::Lasting(part) label=t!(t, "ws.lasting") />
        </OfferFields>
    }
}

/// A fixed number, one that players enter, a count of pieces, or a value that is looked up by one of those.
#[component]
pub(super) fn QuantityInput(field: QuantityField, label: String) -> impl IntoView {
    let t = use_translator();
    let keys = use_workshop().select_file(move |file, _| {
        let keys = file.lookup_keys(field).into_iter();
        keys.enumerate().collect::<Vec<_>>()
    });
    let value = move |(index, key): (usize, i32)| {
        view! { <NumberStepper field=NumberField::LookupValue(field, index) label=t!(t, "ws.value-at", key = key) /> }
    };
    view! {
        <div class="quantity">
            <SettingSelect field=SettingField::Source(field) label=label.clone() />
            <NumberStepper field=NumberField::Fixed(field) label />
        </div>
        <SwitchInput switch=Switch::Lookup(field) label=t!(t, "ws.look-up") />
        <NumberStepper field=NumberField::LookupLength(field) label=t!(t, "ws.lookup-length") />
        <For each=move || keys.get() key=|key| *key children=value />
    }
}
