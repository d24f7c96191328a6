//! One candidate of a comparison: what it is, and its facts.

use leptos::prelude::*;
use splatter_core::Game;
use splatter_design::{Candidate, Comparison, Findings};
use splatter_i18n::t;
use splatter_ui::controls::{IconButton, aria};
use splatter_ui::use_translator;

use super::chart::Marker;
use super::facts::Facts;
use super::settings::CandidateSettings;
use crate::controls::{GameDropdown, Working};
use crate::handle::use_workshop;

/// The candidate at an index of a comparison.
#[derive(Clone, Copy)]
pub(super) struct CandidateHandle {
    comparison: RwSignal<Comparison>,
    index: usize,
}

impl CandidateHandle {
    pub(super) fn get(self) -> Option<Candidate> {
        self.comparison.read().candidates.get(self.index).cloned()
    }

    pub(super) fn update(self, change: impl FnOnce(&mut Candidate)) {
        if let Some(candidate) = self.comparison.write().candidates.get_mut(self.index) {
            change(candidate);
        }
    }
}

#[component]
pub(super) fn CandidateCard(
    comparison: RwSignal<Comparison>,
    findings: ReadSignal<Option<Findings>>,
    is_working: ReadSignal<bool>,
    index: usize,
) -> impl IntoView {
    let workshop = use_workshop();
    let t = use_translator();
    let slot = CandidateHandle { comparison, index };
    let name = Memo::new(move |_| {
        let names = comparison.read().names(&workshop.words);
        names.into_iter().nth(index).unwrap_or_default()
    });
    let games = workshop.select(|workspace| {
        let games = workspace.games();
        let games = games.map(|(name, game)| (name.to_owned(), game.clone()));
        games.collect::<Vec<_>>()
    });
    let game = Memo::new(move |_| slot.get().map(|candidate| candidate.game));
    let choose_game = move |(_, game): (String, Game)| {
        slot.update(|candidate| *candidate = Candidate::of(&game));
    };
    let remove = move |()| {
        workshop.guard_tap();
        comparison.write().remove(index);
    };
    let facts = move || match findings.read().as_ref().and_then(|all| all.get(index)) {
        Some((candidate, figures)) => {
            view! { <Facts candidate=candidate.clone() figures=figures.cloned() /> }.into_any()
        }
        None => view! { <Working /> }.into_any(),
    };
    view! {
        <div class="card subject" role="group" aria-label=name>
            <div class="counter">
                <h2><Marker index />{name}</h2>
                <Show when=move || comparison.read().can_remove()>
                    <IconButton icon="close" label=t!(t, "ws.remove") on_press=remove />
                </Show>
            </div>
            <GameDropdown games chosen=game on_choose=choose_game />
            {move || game.get().map(|game| view! { <CandidateSettings candidate=slot game /> })}
            <div class="findings" aria-busy=aria(is_working)>{facts}</div>
        </div>
    }
}
