//! What the dice add up to, and who wins.

use leptos::prelude::*;
use splatter_design::{
    GameFile, List, NumberField, PickField, QuantityField, SettingField, Switch, TextField,
};
use splatter_i18n::t;
use splatter_ui::controls::{Paragraph, Segments};
use splatter_ui::use_translator;

use super::cards::Cards;
use super::fields::{NumberStepper, PickMany, SettingSelect, SwitchInput, TextInput};
use super::guards::Folded;
use super::looks::Looks;
use super::numbers::QuantityInput;
use crate::handle::use_workshop;

#[component]
pub(super) fn VerdictForm() -> impl IntoView {
    let workshop = use_workshop();
    let t = use_translator();
    let has_verdict = workshop.select_file(|file, _| file.is_on(Switch::Verdict));
    let has_rounds = workshop.select_file(|file, _| !file.has_switch(Switch::Verdict));
    let sides = workshop.select_file(|file, _| usize::from(!file.is_on(Switch::OneSided)));
    let choose_sides = move |index: usize| {
        workshop.commit(|file, _| file.set_switch(Switch::OneSided, index == 0));
    };
    let options = vec![t!(t, "ws.one-side"), t!(t, "ws.two-sides")];
    view! {
        <Cards
            list=List::Tallies
            title=t!(t, "ws.tallies")
            add_label=t!(t, "ws.add-tally")
            body=|tally| view! { <TallyFields tally /> }.into_any()
        />
        <h2>{t!(t, "ws.verdict")}</h2>
        <Segments label=t!(t, "ws.who-rolls") options chosen=sides on_choose=choose_sides />
        <SwitchInput switch=Switch::Verdict label=t!(t, "ws.has-verdict") />
        <Show when=move || has_verdict.get()>
            <Scoring />
        </Show>
        <Show when=move || has_rounds.get()>
            <Paragraph class="advice" text=t!(t, "ws.rounds-advice") />
        </Show>
    }
}

#[component]
fn TallyFields(tally: usize) -> impl IntoView {
    let t = use_translator();
    let part = List::Tallies.at(tally);
    let is_unusual = move |file: &GameFile| {
        let tally = file.pool().and_then(|pool| pool.tallies.get(tally));
        tally.is_some_and(|tally| tally.side.is_some() || tally.worth.is_some())
    };
    view! {
        <Looks part />
        <SwitchInput switch=Switch::Loss(tally) label=t!(t, "ws.loss") />
        <Folded is_in_use=is_unusual>
            <SettingSelect field=SettingField::Side(part) label=t!(t, "ws.shown-for") />
            <QuantityInput field=QuantityField::Worth(tally) label=t!(t, "ws.worth") />
        </Folded>
    }
}

#[component]
fn Scoring() -> impl IntoView {
    let t = use_translator();
    let is_one_sided = use_workshop().select_file(|file, _| file.is_on(Switch::OneSided));
    let ties = move || view! { <SettingSelect field=SettingField::Ties label=t!(t, "ws.ties") /> };
    view! {
        <PickMany field=PickField::Score label=t!(t, "ws.score") />
        <Show when=move || is_one_sided.get() fallback=ties>
            <NumberStepper field=NumberField::AtLeast label=t!(t, "ws.at-least") />
            <TextInput field=TextField::Success label=t!(t, "ws.success") />
            <TextInput field=TextField::Failure label=t!(t, "ws.failure") />
        </Show>
    }
}
