//! What symbols count for, and who may reroll.

use leptos::prelude::*;
use splatter_design::{List, NumberField, PickField, Switch};
use splatter_i18n::t;
use splatter_ui::controls::Paragraph;
use splatter_ui::use_translator;

use super::cards::Cards;
use super::fields::{NumberStepper, PickMany, PickOne, SwitchInput, use_labels};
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
    let tallies = use_labels(List::Tallies);
    let has_enemy = use_workshop().select_file(|file, _| !file.is_on(Switch::OneSided));
    let adds = move |(tally, name): (usize, String)| {
        let field = NumberField::Add { rule, tally };
        view! { <NumberStepper field label=t!(t, "ws.adds", name = name) /> }
    };
    view! {
        <PickMany field=PickField::RuleSymbols(rule) label=t!(t, "ws.symbols") />
        <For each=move || tallies.get() key=Clone::clone children=adds />
        <PickOne field=PickField::RulePiece(rule) label=t!(t, "ws.only-for") />
        <Show when=move || has_enemy.get()>
            <PickOne field=PickField::RuleEnemy(rule) label=t!(t, "ws.only-against") />
        </Show>
        <PickMany field=PickField::RuleConditions(rule) label=t!(t, "ws.only-with") />
    }
}
