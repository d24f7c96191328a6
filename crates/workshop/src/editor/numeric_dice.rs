//! Dice with numbers, for a strength contest.

use leptos::prelude::*;
use splatter_design::{NumberField, Switch};
use splatter_i18n::t;
use splatter_ui::use_translator;

use super::dice::{DieCards, DieFields};
use super::fields::{NumberStepper, SwitchInput};
use crate::handle::use_workshop;

#[component]
pub(super) fn NumericDiceForm() -> impl IntoView {
    let t = use_translator();
    view! {
        <DieCards body=|die| view! { <FaceNumbers die /><DieFields die /> }.into_any() />
        <h2>{t!(t, "ws.verdict")}</h2>
        <SwitchInput switch=Switch::Morale label=t!(t, "ws.morale") />
        <NumberStepper field=NumberField::BreaksAt label=t!(t, "ws.breaks-at") />
    }
}

#[component]
pub(super) fn FaceNumbers(die: usize) -> impl IntoView {
    let t = use_translator();
    let count = use_workshop().select_file(move |file, _| file.side_count(die));
    let stepper = move |side: usize| {
        let field = NumberField::FaceNumber { die, side };
        view! { <NumberStepper field label=t!(t, "ws.side-number", number = side + 1) /> }
    };
    view! { <For each=move || 0..count.get() key=|side| *side children=stepper /> }
}
