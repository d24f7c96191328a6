//! The names and colours of a game's two sides.

use leptos::prelude::*;
use splatter_core::Side;
use splatter_design::TextField;
use splatter_i18n::{msg, t};
use splatter_ui::controls::{Chip, Paragraph, Switch};
use splatter_ui::use_translator;

use super::fields::TextInput;
use crate::handle::use_workshop;

#[component]
pub(super) fn ArmiesForm() -> impl IntoView {
    let workshop = use_workshop();
    let t = use_translator();
    let has_two_sides = workshop.select_file(|file, _| file.rolling_sides().len() == 2);
    let are_named = workshop.select_file(|file, _| file.head.armies.is_some());
    view! {
        <Show when=move || has_two_sides.get()>
            <Switch
                label=t!(t, "ws.name-sides")
                beside=Some(t!(t, "ws.name-sides"))
                is_on=are_named
                on_toggle=move |is_on| workshop.commit(|file, words| file.name_armies(is_on, words))
            />
            <Show when=move || are_named.get()>
                <Paragraph class="advice" text=t!(t, "ws.name-sides-about") />
                {Side::BOTH.map(|side| view! { <ArmyFields side /> })}
            </Show>
        </Show>
    }
}

#[component]
fn ArmyFields(side: Side) -> impl IntoView {
    let workshop = use_workshop();
    let t = use_translator();
    let color =
        workshop.select_file(move |file, _| file.head.armies.as_ref()?.of(side).color.clone());
    let usual = if side == Side::Attacker {
        "#8f4205"
    } else {
        "#17559a"
    };
    let set =
        move |color: Option<&str>| workshop.edit(|session, _| session.set_army_color(side, color));
    view! {
        <TextInput field=TextField::Army(side) label=t!(t, "ui.field", side = side, label = msg!("ws.name")) />
        <div class="counter">
            <label class="color">
                <span>{t!(t, "ui.field", side = side, label = msg!("ws.color"))}</span>
                <input
                    type="color"
                    prop:value=move || color.get().unwrap_or_else(|| usual.to_owned())
                    on:input=move |event| set(Some(&event_target_value(&event)))
                />
            </label>
            <Show when=move || color.read().is_some()>
                <Chip label=t!(t, "ws.app-usual-color") on_press=move |()| set(None) />
            </Show>
        </div>
    }
}
