//! One candidate of a comparison: its facts, and what it is.

use leptos::prelude::*;
use splatter_core::{Game, Term};
use splatter_design::{Candidate, Comparison, Findings};
use splatter_i18n::t;
use splatter_ui::controls::IconButton;
use splatter_ui::use_translator;

use super::chart::Marker;
use super::facts::Facts;
use crate::controls::{Dropdown, GameDropdown, Working};
use crate::handle::use_workshop;

/// The candidate at an index of a comparison.
#[derive(Clone, Copy)]
struct Slot {
    comparison: RwSignal<Comparison>,
    index: usize,
}

impl Slot {
    fn get(self) -> Option<Candidate> {
        self.comparison.read().candidates.get(self.index).cloned()
    }

    fn update(self, change: impl FnOnce(&mut Candidate)) {
        if let Some(candidate) = self.comparison.write().candidates.get_mut(self.index) {
            change(candidate);
        }
    }
}

#[component]
pub(super) fn CandidateCard(
    comparison: RwSignal<Comparison>,
    findings: ReadSignal<Option<Findings>>,
    index: usize,
) -> impl IntoView {
    let workshop = use_workshop();
    let t = use_translator();
    let slot = Slot { comparison, index };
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
            {facts}
            <GameDropdown games chosen=game on_choose=choose_game />
            {move || game.get().map(|game| view! { <CandidateSettings candidate=slot game /> })}
        </div>
    }
}

/// Which die or piece of the `game` is compared, and under which conditions.
#[component]
fn CandidateSettings(candidate: Slot, game: Game) -> impl IntoView {
    let t = use_translator();
    let first = Candidate::of(&game);
    let label = if first.is_contest() {
        t!(t, "die")
    } else {
        t!(t, "ws.fielding")
    };
    let subjects = first.subjects().into_iter();
    let options: Vec<String> = subjects.map(|term| t.text(term.name())).collect();
    let chosen = Signal::derive(move || candidate.get().map_or(0, |candidate| candidate.index));
    let choose = move |index: usize| candidate.update(|candidate| candidate.index = index);
    let choices = game.sheet().choices.iter().enumerate();
    let choices = choices.map(|(index, choice)| {
        view! { <Condition candidate index term=choice.term.clone() options=choice.options.to_vec() /> }
    });
    view! {
        <Dropdown label options chosen on_choose=choose />
        {choices.collect_view()}
    }
}

/// The game's choice at `index`. One with a single option is a switch.
#[component]
fn Condition(candidate: Slot, index: usize, term: Term, options: Vec<Term>) -> impl IntoView {
    let t = use_translator();
    let mut ids: Vec<Option<String>> = options.iter().map(|one| Some(one.id().into())).collect();
    let (label, names) = if let [switch] = &options[..] {
        ids.insert(0, None);
        (switch, vec![t!(t, "ui.no"), t!(t, "ui.yes")])
    } else {
        let names = options.iter().map(|option| t.text(option.name()));
        (&term, names.collect())
    };
    let ids = StoredValue::new(ids);
    let chosen = Signal::derive(move || {
        let candidate = candidate.get();
        let held = candidate.as_ref().and_then(|one| one.option(index));
        let ids = ids.read_value();
        let found = ids
            .iter()
            .position(|id| id.as_deref() == held.map(Term::id));
        found.unwrap_or(0)
    });
    let choose = move |option: usize| {
        let id = ids.read_value().get(option).cloned().flatten();
        candidate.update(|candidate| candidate.set_option(index, id.as_deref()));
    };
    view! { <Dropdown label=t.text(label.name()) options=names chosen on_choose=choose /> }
}
