//! Conditions: switches, and choices among options.

use leptos::prelude::*;
use splatter_design::{List, Part, SettingField, Switch, TextField};
use splatter_i18n::t;
use splatter_ui::controls::{Chip, IconButton, Paragraph};
use splatter_ui::use_translator;

use super::cards::Cards;
use super::fields::{NameInput, SettingSelect, SwitchInput, TextInput};
use super::guards::OfferFields;
use crate::handle::use_workshop;

#[component]
pub(super) fn ConditionsForm() -> impl IntoView {
    let t = use_translator();
    view! {
        <Cards
            list=List::Choices
            title=t!(t, "ws.conditions")
            add_label=t!(t, "ws.add-condition")
            body=|choice| view! { <ChoiceFields choice /> }.into_any()
        />
        <Paragraph class="advice" text=t!(t, "ws.conditions-advice") />
    }
}

#[component]
fn ChoiceFields(choice: usize) -> impl IntoView {
    let workshop = use_workshop();
    let t = use_translator();
    let part = List::Choices.at(choice);
    let options = List::Options(choice);
    let is_switch = workshop.select_file(move |file, _| file.count(options) == 1);
    let can_add = workshop.select_file(move |file, _| file.can_add(options));
    let add = move |()| workshop.edit(|session, words| session.add(options, words).is_some());
    view! {
        // A switch goes by the name of its one option.
        <Show when=move || is_switch.get() fallback=move || view! { <Options choice /> }>
            <NameInput part=options.at(0) />
        </Show>
        <Show when=move || can_add.get()>
            <Chip label=t!(t, "ws.add-option") on_press=add />
        </Show>
        <SettingSelect field=SettingField::Scope(part) label=t!(t, "ws.set-for") />
        <OfferFields part is_in_use=move |file| file.is_on(Switch::Lasting(part))>
            <SwitchInput switch=Switch::Lasting(part) label=t!(t, "ws.lasting") />
        </OfferFields>
    }
}

#[component]
fn Options(choice: usize) -> impl IntoView {
    let options = List::Options(choice);
    let count = use_workshop().select_file(move |file, _| file.count(options));
    view! {
        <NameInput part=List::Choices.at(choice) />
        <For each=move || 0..count.get() key=|index| *index let:index>
            <OptionRow part=options.at(index) />
        </For>
    }
}

#[component]
fn OptionRow(part: Part) -> impl IntoView {
    let workshop = use_workshop();
    let t = use_translator();
    let label = t!(t, "ws.option", number = part.index + 1);
    let remove_label = t!(t, "ui.remove-line", label = label.clone());
    let remove = move |()| {
        workshop.guard_tap();
        workshop.commit(|file, words| file.remove(part, words));
    };
    view! {
        <div class="counter">
            <TextInput field=TextField::Name(part) label />
            <IconButton icon="close" label=remove_label on_press=remove />
        </div>
    }
}
