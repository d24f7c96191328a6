//! The parts that act on a side's throw: modifiers, rerolls, changes and follow-ups.

use leptos::prelude::*;
use splatter_design::{List, Part, PickField, QuantityField, SettingField, Switch, TextField};
use splatter_i18n::t;
use splatter_ui::controls::Paragraph;
use splatter_ui::use_translator;

use super::cards::Cards;
use super::fields::{NameInput, PickMany, PickOne, SettingSelect, SwitchInput, TextInput};
use super::guards::GuardFields;
use super::numbers::QuantityInput;

#[component]
pub(super) fn ModifiersForm() -> impl IntoView {
    let t = use_translator();
    view! {
        <Cards
            list=List::Modifiers
            title=t!(t, "ws.modifiers")
            add_label=t!(t, "ws.add-modifier")
            body=|modifier| view! { <ModifierFields modifier /> }.into_any()
        />
        <Paragraph class="advice" text=t!(t, "ws.modifiers-advice") />
    }
}

#[component]
fn ModifierFields(modifier: usize) -> impl IntoView {
    let t = use_translator();
    let part = List::Modifiers.at(modifier);
    view! {
        <SettingSelect field=SettingField::Effect(modifier) label=t!(t, "ws.effect") />
        <PickOne field=PickField::Tally(part) label=t!(t, "ws.which-tally") />
        <QuantityInput field=QuantityField::Amount(modifier) label=t!(t, "ws.amount") />
        <PickOne field=PickField::Piece(part) label=t!(t, "ws.only-for") />
        <NamedGuards part />
    }
}

#[component]
pub(super) fn RerollsForm() -> impl IntoView {
    let t = use_translator();
    view! {
        <Cards
            list=List::Rerolls
            title=t!(t, "ws.reroll-rules")
            add_label=t!(t, "ws.add-reroll")
            body=|reroll| view! { <RerollFields reroll /> }.into_any()
        />
        <Paragraph class="advice" text=t!(t, "ws.reroll-rules-advice") />
    }
}

#[component]
fn RerollFields(reroll: usize) -> impl IntoView {
    view! {
        <SwitchInput switch=Switch::Ask(reroll) label=t!(use_translator(), "ws.ask") />
        <SelectionFields part=List::Rerolls.at(reroll) />
    }
}

#[component]
pub(super) fn ChangesForm() -> impl IntoView {
    let t = use_translator();
    view! {
        <Cards
            list=List::Changes
            title=t!(t, "ws.changes")
            add_label=t!(t, "ws.add-change")
            body=|change| view! { <ChangeFields change /> }.into_any()
        />
        <Paragraph class="advice" text=t!(t, "ws.changes-advice") />
    }
}

#[component]
fn ChangeFields(change: usize) -> impl IntoView {
    view! {
        <PickOne field=PickField::ChangeTo(change) label=t!(use_translator(), "ws.change-to") />
        <SelectionFields part=List::Changes.at(change) />
    }
}

/// The dice that a reroll or a change acts on.
#[component]
fn SelectionFields(part: Part) -> impl IntoView {
    let t = use_translator();
    view! {
        <PickMany field=PickField::Faces(part) label=t!(t, "ws.which-faces") />
        <QuantityInput field=QuantityField::UpTo(part) label=t!(t, "ws.up-to") />
        <PickOne field=PickField::Piece(part) label=t!(t, "ws.only-for") />
        <NamedGuards part />
    }
}

/// The guards of a part that needs no name, but can have one.
#[component]
fn NamedGuards(part: Part) -> impl IntoView {
    view! {
        <GuardFields part>
            <TextInput field=TextField::Name(part) label=t!(use_translator(), "ws.name-in-result") />
        </GuardFields>
    }
}

#[component]
pub(super) fn FollowUpsForm() -> impl IntoView {
    let t = use_translator();
    view! {
        <Cards
            list=List::FollowUps
            title=t!(t, "ws.follow-ups")
            add_label=t!(t, "ws.add-follow-up")
            body=|index| view! { <FollowUpFields part=List::FollowUps.at(index) /> }.into_any()
        />
        <Paragraph class="advice" text=t!(t, "ws.follow-ups-advice") />
    }
}

#[component]
fn FollowUpFields(part: Part) -> impl IntoView {
    let t = use_translator();
    view! {
        <NameInput part />
        <PickOne field=PickField::Die(part) label=t!(t, "ws.throws") />
        <PickOne field=PickField::Tally(part) label=t!(t, "ws.die-for-each") />
        <SwitchInput switch=Switch::OfEnemy(part.index) label=t!(t, "ws.of-enemy") />
        <GuardFields part />
    }
}
