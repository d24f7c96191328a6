//! A pool game's dice, side by side.

use leptos::prelude::*;
use splatter_design::{Feature, Id, List, NumberField, Switch};
use splatter_i18n::t;
use splatter_ui::art::Icon;
use splatter_ui::controls::{Chip, aria};
use splatter_ui::use_translator;

use super::cards::Cards;
use super::fields::{NameInput, NumberStepper, SwitchInput};
use super::looks::{ColorInput, PictureDropdown};
use super::numeric_dice::FaceNumbers;
use super::symbols::SymbolCards;
use crate::controls::FlatFace;
use crate::handle::use_workshop;

#[component]
pub(super) fn DiceForm() -> impl IntoView {
    let workshop = use_workshop();
    let t = use_translator();
    let can_add_numbered = workshop.select_file(|file, _| {
        file.has_feature(Feature::NumberedDice) && file.obstacle(Feature::NumberedDice).is_none()
    });
    let add_numbered =
        move |()| workshop.edit(|session, words| session.add_feature(Feature::NumberedDice, words));
    let may_have_symbols = workshop.select_file(|file, _| {
        file.count(List::Symbols) > 0
            || (0..file.count(List::Dice)).any(|die| file.face_numbers(die).is_none())
    });
    view! {
        <DieCards body=|die| view! { <Sides die /><DieFields die /> }.into_any() />
        <Show when=move || can_add_numbered.get()>
            <Chip label=t!(t, "ws.add-numbered-die") on_press=add_numbered />
        </Show>
        <Show when=move || may_have_symbols.get()>
            <SymbolCards />
        </Show>
    }
}

#[component]
fn Sides(die: usize) -> impl IntoView {
    let t = use_translator();
    let has_numbers = use_workshop().select_file(move |file, _| file.face_numbers(die).is_some());
    view! {
        <Show when=move || has_numbers.get() fallback=move || view! { <DieSidesEditor die /> }>
            <FaceNumbers die />
            <SwitchInput switch=Switch::Pips(die) label=t!(t, "ws.pips") />
        </Show>
    }
}

/// The list of dice, of either kind.
#[component]
pub(super) fn DieCards(body: fn(usize) -> AnyView) -> impl IntoView {
    let t = use_translator();
    view! { <Cards list=List::Dice title=t!(t, "ws.dice") add_label=t!(t, "ws.add-die") body /> }
}

/// What a die of either kind has.
#[component]
pub(super) fn DieFields(die: usize) -> impl IntoView {
    view! {
        <NumberStepper field=NumberField::SideCount(die) label=t!(use_translator(), "ws.sides") />
        <NameInput part=List::Dice.at(die) />
        <ColorInput part=List::Dice.at(die) />
    }
}

#[component]
fn DieSidesEditor(die: usize) -> impl IntoView {
    let count = use_workshop().select_file(move |file, _| file.side_count(die));
    let tapped = RwSignal::new(0);
    let chosen = Memo::new(move |_| tapped.get().min(count.get().saturating_sub(1)));
    let tile = move |side: usize| {
        let is_chosen = Signal::derive(move || chosen.get() == side);
        view! { <SideTile die side is_chosen on_press=move |()| tapped.set(side) /> }
    };
    view! {
        <div class="face-picker">
            <For each=move || 0..count.get() key=|side| *side children=tile />
        </div>
        <For each=move || [chosen.get()] key=|side| *side let:side>
            <SideEditor die side />
        </For>
    }
}

#[component]
fn SideTile(
    die: usize,
    side: usize,
    is_chosen: Signal<bool>,
    #[prop(into)] on_press: Callback<()>,
) -> impl IntoView {
    let workshop = use_workshop();
    let t = use_translator();
    let label = workshop.select_file(move |file, language| {
        let name = file.side(die, side)?.term.label(language);
        Some(t!(t, "ws.side", number = side + 1, name = name))
    });
    let face = workshop.select_session(move |session| {
        let (die, face) = session.face(die, side)?;
        Some((die.clone(), face.clone()))
    });
    view! {
        <button type="button" class="side" aria-label=label aria-pressed=aria(is_chosen) on:click=move |_| on_press.run(())>
            <div class="die">{move || face.get().map(|(die, face)| view! { <FlatFace die face /> })}</div>
        </button>
    }
}

#[component]
fn SideEditor(die: usize, side: usize) -> impl IntoView {
    let workshop = use_workshop();
    let t = use_translator();
    let has_room = workshop.select_file(move |file, _| file.side_has_room(die, side));
    let art = workshop.select_file(move |file, _| file.side(die, side)?.term.art.clone());
    let set_art = move |art: String| workshop.commit(|file, _| file.set_side_art(die, side, &art));
    view! {
        <div class="side-editor">
            <h3>{t!(t, "ws.on-side", number = side + 1)}</h3>
            <SymbolsOnSide die side />
            <Show when=move || has_room.get()>
                <SymbolsToAdd die side />
            </Show>
            <PictureDropdown label=t!(t, "ws.main-picture") art on_choose=set_art />
        </div>
    }
}

#[component]
fn SymbolsOnSide(die: usize, side: usize) -> impl IntoView {
    let workshop = use_workshop();
    let t = use_translator();
    let names = workshop.select_file(move |file, language| {
        let symbols = file
            .side(die, side)
            .into_iter()
            .flat_map(|face| &face.symbols);
        let names = symbols.map(|id| match file.find(List::Symbols, id) {
            Some(symbol) => file.label(symbol, language),
            None => id.to_string(),
        });
        names.enumerate().collect::<Vec<_>>()
    });
    let chip = move |(index, name): (usize, String)| {
        let label = t!(t, "ui.remove-line", label = name.clone());
        let remove = move |_| {
            workshop.guard_tap();
            workshop.commit(|file, words| file.remove_symbol_from_side(die, side, index, words));
        };
        view! {
            <button type="button" class="chip on-side" aria-label=label on:click=remove>
                {name}<Icon name="close" />
            </button>
        }
    };
    view! {
        <div class="chips" hidden=move || names.read().is_empty()>
            <For each=move || names.get() key=Clone::clone children=chip />
        </div>
    }
}

#[component]
fn SymbolsToAdd(die: usize, side: usize) -> impl IntoView {
    let workshop = use_workshop();
    let t = use_translator();
    let symbols = workshop.select_file(|file, language| {
        let symbols = file.terms(List::Symbols).into_iter();
        let symbols = symbols.map(|term| (term.id.clone(), term.label(language)));
        symbols.collect::<Vec<_>>()
    });
    let chip = move |(id, name): (Id, String)| {
        let label = t!(t, "ws.add-named", name = name.clone());
        let add = move |_| {
            workshop.commit(|file, words| file.add_symbol_to_side(die, side, &id, words));
        };
        view! { <button type="button" class="chip" aria-label=label on:click=add><Icon name="plus" />{name}</button> }
    };
    let add_new = move |()| {
        workshop.commit(|file, words| file.add_new_symbol_to_side(die, side, words));
    };
    view! {
        <div class="chips">
            <For each=move || symbols.get() key=Clone::clone children=chip />
            <Chip label=t!(t, "ws.new-symbol") on_press=add_new />
        </div>
    }
}
