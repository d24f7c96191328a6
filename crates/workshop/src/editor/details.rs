//! A game's prose, and the battle that it opens on.

use leptos::prelude::*;
use splatter_core::Side;
use splatter_design::{List, NumberField, TextField};
use splatter_i18n::{msg, t};
use splatter_ui::controls::Paragraph;
use splatter_ui::use_translator;

use super::armies::ArmiesForm;
use super::fields::{NumberStepper, TextInput, use_labels};
use super::prose::WrittenRules;
use crate::handle::use_workshop;

#[component]
pub(super) fn DetailsForm() -> impl IntoView {
    let workshop = use_workshop();
    let t = use_translator();
    let sides = workshop.select_file(|file, _| file.rolling_sides());
    let is_unfit = workshop.select_session(|session| !session.opening_fits());
    view! {
        <TextInput field=TextField::Variant label=t!(t, "ws.variant") />
        <TextInput field=TextField::Summary label=t!(t, "ws.summary") />
        <TextInput field=TextField::Credit label=t!(t, "ws.credit") />
        <ArmiesForm />
        <WrittenRules />
        <h2>{t!(t, "ws.start")}</h2>
        <OpeningNumbers side=None />
        <For each=move || sides.get().to_vec() key=|side| side.id() let:side>
            <OpeningForce side />
        </For>
        <Show when=move || is_unfit.get()>
            <Paragraph class="fault" text=t!(t, "ws.start-unfit") />
        </Show>
    }
}

/// A side's pieces in a pool game, or its strength in a contest.
#[component]
fn OpeningForce(side: Side) -> impl IntoView {
    let t = use_translator();
    let pieces = use_labels(List::Pieces);
    let is_contest = use_workshop().select_file(|file, _| file.contest().is_some());
    let stepper = move |(piece, name): (usize, String)| {
        let label = t!(t, "ui.field", side = side, label = name);
        view! { <NumberStepper field=NumberField::OpeningPieces(side, piece) label /> }
    };
    view! {
        <For each=move || pieces.get() key=Clone::clone children=stepper />
        <OpeningNumbers side=Some(side) />
        <Show when=move || is_contest.get()>
            <NumberStepper
                field=NumberField::OpeningStrength(side)
                label=t!(t, "ui.field", side = side, label = msg!("strength"))
            />
        </Show>
    }
}

/// The numbers of a side, or with None those of the battle.
#[component]
fn OpeningNumbers(side: Option<Side>) -> impl IntoView {
    let t = use_translator();
    let numbers = use_labels(List::Numbers);
    let stepper = move |(number, name): (usize, String)| {
        let label = match side {
            Some(side) => t!(t, "ui.field", side = side, label = name),
            None => name,
        };
        view! { <NumberStepper field=NumberField::OpeningNumber(side, number) label /> }
    };
    view! { <For each=move || numbers.get() key=Clone::clone children=stepper /> }
}
