//! What faces count for, and who may reroll.

use leptos::prelude::*;
use splatter_design::{List, PickField, QuantityField, SettingField, Switch};
use splatter_i18n::t;
use splatter_ui::controls::Paragraph;
use splatter_ui::use_translator;

use super::cards::Cards;
use super::fields::{AddSteppers, PickMany, PickOne, SettingSelect, SwitchInput};
use super::guards::GuardFields;
use super::numbers::QuantityInput;
use crate::handle::use_workshop;

#[component]
pub(super) fn RulesForm() -> impl IntoView {
    let t = use_translator();
    view! {
        <Cards
            list=List::Rules
            title=t!(t, "ui.rules")
            add_label=t!(t, "ws.add-rule")
            body=|rule| view! { <RuleFields rule /> }.into_any()
        />
        <Paragraph class="advice" text=t!(t, "ws.rules-advice") />
        <SwitchInput switch=Switch::Rerolls label=t!(t, "ws.rerolls") />
        <PickMany field=PickField::RerollConditions label=t!(t, "ws.only-with") />
    }
}

#[component]
fn RuleFields(rule: usize) -> impl IntoView {
    let t = use_translator();
    let part = List::Rules.at(rule);
    let starts_open = use_workshop().peek_session(|session| {
        let rule = session.file().pool()?.rules.get(rule)?;
        Some(rule.first_dice.is_some())
    });
    view! {
        <SettingSelect field=SettingField::Reads(rule) label=t!(t, "ws.reads") />
        <PickMany field=PickField::RuleSymbols(rule) label=t!(t, "ws.symbols") />
        <QuantityInput field=QuantityField::AtLeast(rule) label=t!(t, "ws.face-at-least") />
        <QuantityInput field=QuantityField::AtMost(rule) label=t!(t, "ws.face-at-most") />
        <PickOne field=PickField::RuleSum(rule) label=t!(t, "ws.sum") />
        <AddSteppers part />
        <PickOne field=PickField::Piece(part) label=t!(t, "ws.only-for") />
        <GuardFields part starts_open=starts_open.flatten().unwrap_or(false)>
            <QuantityInput field=QuantityField::FirstDice(rule) label=t!(t, "ws.first-dice") />
        </GuardFields>
    }
}
