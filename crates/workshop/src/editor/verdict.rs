//! What the dice add up to, and who wins.

use leptos::prelude::*;
use splatter_core::Side;
use splatter_design::file::Ties;
use splatter_design::{List, NumberField, PickField, Switch, TextField};
use splatter_i18n::t;
use splatter_ui::controls::Segments;
use splatter_ui::use_translator;

use super::cards::Cards;
use super::fields::{NumberStepper, PickMany, SwitchInput, TextInput};
use super::looks::Looks;
use crate::controls::Dropdown;
use crate::handle::use_workshop;

const TIES: [Ties; 3] = [Ties::None, Ties::Attacker, Ties::Defender];

#[component]
pub(super) fn VerdictForm() -> impl IntoView {
    let workshop = use_workshop();
    let t = use_translator();
    let has_verdict = workshop.select_file(|file, _| file.is_on(Switch::Verdict));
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
    }
}

#[component]
fn TallyFields(tally: usize) -> impl IntoView {
    view! {
        <Looks part=List::Tallies.at(tally) />
        <SwitchInput switch=Switch::Loss(tally) label=t!(use_translator(), "ws.loss") />
    }
}

#[component]
fn Scoring() -> impl IntoView {
    let t = use_translator();
    let is_one_sided = use_workshop().select_file(|file, _| file.is_on(Switch::OneSided));
    view! {
        <PickMany field=PickField::Score label=t!(t, "ws.score") />
        <Show when=move || is_one_sided.get() fallback=TiesDropdown>
            <NumberStepper field=NumberField::AtLeast label=t!(t, "ws.at-least") />
            <TextInput field=TextField::Success label=t!(t, "ws.success") />
            <TextInput field=TextField::Failure label=t!(t, "ws.failure") />
        </Show>
    }
}

#[component]
fn TiesDropdown() -> impl IntoView {
    let workshop = use_workshop();
    let t = use_translator();
    let options = Vec::from(TIES.map(|ties| match ties {
        Ties::None => t!(t, "ws.nobody"),
        Ties::Attacker => t!(t, "side", side = Side::Attacker),
        Ties::Defender => t!(t, "side", side = Side::Defender),
    }));
    let chosen = workshop.select_file(|file, _| {
        let index = TIES.iter().position(|ties| *ties == file.ties());
        index.unwrap_or(0)
    });
    let choose = move |index: usize| workshop.commit(|file, _| file.set_ties(TIES[index]));
    view! { <Dropdown label=t!(t, "ws.ties") options chosen on_choose=choose /> }
}
