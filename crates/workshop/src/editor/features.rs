//! The parts that a game can do without: the offer of each, and the way to its form.

use leptos::prelude::*;
use splatter_design::Feature;
use splatter_i18n::t;
use splatter_ui::art::Icon;
use splatter_ui::controls::{Chip, Paragraph, aria};
use splatter_ui::use_translator;

use super::chart::ChartForm;
use super::clash::{CancelsForm, PairsForm, RoundsForm};
use super::dice::DiceForm;
use super::numbers::NumbersForm;
use super::throws::{ChangesForm, FollowUpsForm, ModifiersForm, RerollsForm};
use crate::handle::use_workshop;

/// Every feature that the game lacks.
#[component]
pub(super) fn FeatureOffers(on_add: Callback<Feature>) -> impl IntoView {
    let t = use_translator();
    let lacking = use_workshop().select_file(|file, _| {
        let all = Feature::ALL.into_iter();
        all.filter(|feature| !file.has_feature(*feature))
            .collect::<Vec<_>>()
    });
    view! {
        <h2>{t!(t, "ws.add-part")}</h2>
        <For each=move || lacking.get() key=|feature| *feature let:feature>
            <Offer feature on_add />
        </For>
        <Show when=move || lacking.read().is_empty()>
            <Paragraph class="advice" text=t!(t, "ws.has-every-part") />
        </Show>
    }
}

#[component]
fn Offer(feature: Feature, on_add: Callback<Feature>) -> impl IntoView {
    let t = use_translator();
    let obstacle = use_workshop().select_file(move |file, _| file.obstacle(feature));
    let is_blocked = Signal::derive(move || obstacle.get().is_some());
    let add = move |_| {
        if !is_blocked.get_untracked() {
            on_add.run(feature);
        }
    };
    view! {
        <button type="button" class="card part-offer" aria-disabled=aria(is_blocked) on:click=add>
            <span class="game-text">
                <span class="game-name">{t.format(&feature.name())}</span>
                <span class="game-summary">{t.format(&feature.purpose())}</span>
                <span class="part-obstacle">{move || obstacle.get().map(|obstacle| t.format(&obstacle.phrase()))}</span>
            </span>
            <Icon name="plus" />
        </button>
    }
}

/// A feature's form, or its offer once the game no longer has it.
#[component]
pub(super) fn FeatureForm(feature: Feature, on_add: Callback<Feature>) -> impl IntoView {
    let workshop = use_workshop();
    let t = use_translator();
    let is_in_game = workshop.select_file(move |file, _| file.has_feature(feature));
    let form = move || match feature {
        Feature::NumberedDice => view! { <DiceForm /> }.into_any(),
        Feature::Numbers => view! { <NumbersForm /> }.into_any(),
        Feature::Modifiers => view! { <ModifiersForm /> }.into_any(),
        Feature::Rerolls => view! { <RerollsForm /> }.into_any(),
        Feature::Changes => view! { <ChangesForm /> }.into_any(),
        Feature::FollowUps => view! { <FollowUpsForm /> }.into_any(),
        Feature::Pairs => view! { <PairsForm /> }.into_any(),
        Feature::Chart => view! { <ChartForm /> }.into_any(),
        Feature::Cancels => view! { <CancelsForm /> }.into_any(),
        Feature::Rounds => view! { <RoundsForm /> }.into_any(),
    };
    let remove = move |()| {
        workshop.guard_tap();
        workshop.commit(|file, _| file.remove_feature(feature));
    };
    view! {
        <Show when=move || is_in_game.get() fallback=move || view! { <Offer feature on_add /> }>
            {untrack(form)}
            {feature.list().is_none().then(|| view! { <Chip label=t!(t, "ws.remove-part") on_press=remove /> })}
        </Show>
    }
}
