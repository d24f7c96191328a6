//! The parts that set one side's throw against the other's: pairs, cancels and rounds.

use leptos::prelude::*;
use splatter_design::{List, NumberField, PickField, SettingField, Switch};
use splatter_i18n::t;
use splatter_ui::controls::Paragraph;
use splatter_ui::use_translator;

use super::cards::Cards;
use super::fields::{NumberStepper, PickMany, PickOne, SettingSelect, SwitchInput};
use super::guards::GuardFields;

#[component]
pub(super) fn PairsForm() -> impl IntoView {
    let t = use_translator();
    view! {
        <h2>{t!(t, "ws.pairs")}</h2>
        <Paragraph class="advice" text=t!(t, "ws.pairs-advice") />
        <PickOne field=PickField::PairsTally label=t!(t, "ws.pair-adds") />
        <SettingSelect field=SettingField::PairTies label=t!(t, "ws.ties") />
        <NumberStepper field=NumberField::MostPairs label=t!(t, "ws.most-pairs") />
    }
}

#[component]
pub(super) fn CancelsForm() -> impl IntoView {
    let t = use_translator();
    view! {
        <Cards
            list=List::Cancels
            title=t!(t, "ws.cancels")
            add_label=t!(t, "ws.add-cancel")
            body=|cancel| view! { <CancelFields cancel /> }.into_any()
        />
        <Paragraph class="advice" text=t!(t, "ws.cancels-advice") />
    }
}

#[component]
fn CancelFields(cancel: usize) -> impl IntoView {
    let t = use_translator();
    let part = List::Cancels.at(cancel);
    view! {
        <PickOne field=PickField::Tally(part) label=t!(t, "ws.cancel-by") />
        <PickMany field=PickField::Cancelled(cancel) label=t!(t, "ws.cancelled") />
        <GuardFields part />
    }
}

#[component]
pub(super) fn RoundsForm() -> impl IntoView {
    let t = use_translator();
    view! {
        <h2>{t!(t, "ws.rounds")}</h2>
        <Paragraph class="advice" text=t!(t, "ws.rounds-advice") />
        <SwitchInput switch=Switch::Retreat label=t!(t, "ws.retreat") />
        <SwitchInput switch=Switch::ChooseLosses label=t!(t, "ws.choose-losses") />
        <PickMany field=PickField::LossOrder label=t!(t, "ws.loss-order") />
        <SwitchInput switch=Switch::RoundLimit label=t!(t, "ws.has-round-limit") />
        <NumberStepper field=NumberField::RoundLimit label=t!(t, "ws.round-limit") />
        <SettingSelect field=SettingField::Undecided label=t!(t, "ws.undecided") />
    }
}
