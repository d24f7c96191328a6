//! Pieces, and the kinds that they can be of.

use leptos::prelude::*;
use splatter_core::Side;
use splatter_design::{GameFile, List, NumberField, PickField, SettingField, Switch};
use splatter_i18n::t;
use splatter_ui::controls::Paragraph;
use splatter_ui::use_translator;

use super::cards::Cards;
use super::fields::{NumberStepper, PickMany, PickOne, SettingSelect, SwitchInput};
use super::guards::{Folded, OfferFields};
use super::looks::Looks;
use crate::handle::use_workshop;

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
        <EmptySides />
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
fn EmptySides() -> impl IntoView {
    let t = use_translator();
    let switches = Side::BOTH.map(Switch::MayBeEmpty);
    let has_two_sides = use_workshop().select_file(move |file, _| file.has_switch(switches[0]));
    let switch = move |side: Side| {
        view! { <SwitchInput switch=Switch::MayBeEmpty(side) label=t!(t, "ws.may-be-empty", side = side) /> }
    };
    view! {
        <Show when=move || has_two_sides.get()>
            <Folded is_in_use=move |file| switches.into_iter().any(|switch| file.is_on(switch))>
                {Side::BOTH.map(switch)}
            </Folded>
        </Show>
    }
}

#[component]
fn PieceFields(piece: usize) -> impl IntoView {
    let t = use_translator();
    let part = List::Pieces.at(piece);
    let is_unusual = move |file: &GameFile| {
        let piece = file.pool().and_then(|pool| pool.pieces.get(piece));
        piece.is_some_and(|piece| piece.dice.is_some() || piece.exempt_from_max)
    };
    view! {
        <Looks part />
        <PickOne field=PickField::Die(part) label=t!(t, "ws.throws") />
        <PickMany field=PickField::PieceTags(piece) label=t!(t, "ws.kinds") />
        <SettingSelect field=SettingField::Side(part) label=t!(t, "ws.fielded-by") />
        <NumberStepper field=NumberField::PieceMin(piece) label=t!(t, "ws.fewest") />
        <NumberStepper field=NumberField::PieceMax(piece) label=t!(t, "ws.most") />
        <OfferFields part is_in_use=is_unusual>
            <NumberStepper field=NumberField::PieceDice(piece) label=t!(t, "ws.dice-each") />
            <SwitchInput switch=Switch::ExemptFromMax(piece) label=t!(t, "ws.exempt") />
        </OfferFields>
    }
}
