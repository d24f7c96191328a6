//! What would it take?

use std::sync::Arc;

use leptos::prelude::*;
use splatter_core::{Battle, Odds, Side};
use splatter_i18n::{msg, t};
use splatter_session::display::chance_of;
use splatter_session::{Addition, AdditionSearch, Event};
use splatter_ui::art::{Icon, RichText};
use splatter_ui::controls::{Segments, Status};
use splatter_ui::{use_session, use_translator};

use super::{pacer, spawn_scoped};

/// The chances on offer, in percent.
const TARGETS: [u32; 6] = [50, 60, 70, 80, 90, 95];
const MAX_SHOWN: usize = 6;

#[component]
pub(super) fn WhatWouldItTake(battle: Battle, odds: Arc<Odds>) -> impl IntoView {
    let session = use_session();
    let t = use_translator();
    if odds.verdicts.is_empty()
        || session.peek(|session| session.is_locked() || session.is_in_progress())
    {
        return None;
    }
    let sides = battle.muster().game().sheet().sides.clone();
    let armies = session.peek(|session| session.armies());
    let side_names = sides
        .iter()
        .map(|side| t.format(&armies.name_in(msg!("side", side = *side))));
    let side_names: Vec<String> = side_names.collect();
    let chosen_side = RwSignal::new(0);
    // None is chosen at first.
    let chosen_target = RwSignal::new(TARGETS.len());
    let found = RwSignal::new(Vec::<Addition>::new());
    let status = RwSignal::new(None);

    Effect::new(move || {
        let side = Side::BOTH[chosen_side.get()];
        let Some(percent) = TARGETS.get(chosen_target.get()) else {
            return;
        };
        let target = f64::from(*percent) / 100.0;
        found.set(Vec::new());
        if odds.wins.of(Some(side)) >= target {
            let chance = chance_of(t, &odds.wins, Some(side));
            return status.set(Some(msg!("ui.enough-already", chance = chance)));
        }
        status.set(Some(msg!("ui.working")));
        let search = AdditionSearch::new(battle.muster().clone(), side, target, pacer());
        spawn_scoped(async move {
            let mut additions = search.of_one_kind().await;
            found.set(additions.clone());
            if let Some(mix) = search.mix(&additions).await {
                additions.insert(0, mix);
            }
            status.set(Some(match additions.is_empty() {
                true => msg!("ui.no-addition"),
                false => msg!("ui.tap-addition"),
            }));
            found.set(additions);
        });
    });

    let line = move |addition: Addition| {
        let side = Side::BOTH[chosen_side.get_untracked()];
        let parts = msg!("ui.additions", parts = addition.parts);
        let text = t.format(&parts) + " ";
        let add = move |_| session.send(Event::Reinforce(addition.muster.clone(), parts.clone()));
        view! {
            <button type="button" class="link menu-link" on:click=add>
                <span><RichText text /></span>
                <b data-side=side.id()>{chance_of(t, &addition.wins, Some(side))}</b>
                <Icon name="plus" />
            </button>
        }
    };
    let percents = TARGETS.map(|percent| t!(t, "ui.percent", value = percent));
    Some(view! {
        <h2>{t!(t, "ui.what-would-it-take")}</h2>
        <div class="additions">
            {(sides.len() > 1).then(|| view! {
                <Segments label=t!(t, "ui.for-side") options=side_names chosen=chosen_side on_choose=move |index| chosen_side.set(index) />
            })}
            <Segments label=t!(t, "ui.wanted-chance") options=percents.into() chosen=chosen_target on_choose=move |index| chosen_target.set(index) />
            <Status message=status />
            {move || found.get().into_iter().take(MAX_SHOWN).map(line).collect_view()}
        </div>
    })
}
