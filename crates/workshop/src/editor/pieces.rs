//! Pieces, and the kinds that they can be of.

use leptos::prelude::*;
use splatter_design::{List, NumberField, PickField};
use splatter_i18n::t;
use splatter_ui::controls::Paragraph;
use splatter_ui::use_translator;

use super::cards::Cards;
use super::fields::{NumberStepper, PickMany, PickOne};
use super::looks::Looks;

#[component]
pub(super) fn PiecesForm() -> impl IntoView {
    let t = use_translator();
    view! {
        <Cards
            list=List::Pieces
            title=t!(t, "ws.pieces")
            add_label=t!(t, "ws.add-piece")
            body=|piece| view! { <PieceFields piece /> }.into_any()
        />
        <NumberStepper field=NumberField::MaxDice label=t!(t, "ws.most-dice") />
        <Cards
            list=List::Tags
            title=t!(t, "ws.kinds")
            add_label=t!(t, "ws.add-kind")
            body=|tag| view! { <Looks part=List::Tags.at(tag) /> }.into_any()
        />
        <Paragraph class="advice" text=t!(t, "ws.kinds-advice") />
    }
}

#[component]
fn PieceFields(piece: usize) -> impl IntoView {
    let t = use_translator();
    view! {
        <Looks part=List::Pieces.at(piece) />
        <PickOne field=PickField::PieceDie(piece) label=t!(t, "ws.throws") />
        <PickMany field=PickField::PieceTags(piece) label=t!(t, "ws.kinds") />
        <NumberStepper field=NumberField::PieceMin(piece) label=t!(t, "ws.fewest") />
        <NumberStepper field=NumberField::PieceMax(piece) label=t!(t, "ws.most") />
    }
}
