//! The dice that would fit better, and the search for them.

use std::ops::ControlFlow;
use std::sync::Arc;

use leptos::prelude::*;
use splatter_design::history::{Backtest, COIN, Scored, Search, SearchResult, Tuner, format_score};
use splatter_i18n::t;
use splatter_ui::art::DieFace;
use splatter_ui::controls::{Paragraph, aria};
use splatter_ui::use_translator;

use crate::controls::{Dropdown, Working};
use crate::handle::use_workshop;
use crate::solve::solve;

/// Tunes the game with this `name`. Whatever it has found goes when the game or the set changes.
#[component]
pub(super) fn Tune(name: String, backtest: Signal<Option<Arc<Backtest>>>) -> impl IntoView {
    let t = use_translator();
    let die = RwSignal::new(0);
    move || {
        let backtest = backtest.get()?;
        let dice = Tuner::dice_of(&backtest.game);
        let obstacle = if dice.is_empty() {
            Some(t!(t, "ws.not-tunable"))
        } else {
            backtest
                .forecasts
                .is_empty()
                .then(|| t!(t, "ws.no-battles"))
        };
        if let Some(text) = obstacle {
            return Some(view! { <Paragraph class="banner" text /> }.into_any());
        }
        let names = Vec::from_iter(dice.iter().map(|die| t.text(die.term().name())));
        let (count, name) = (names.len(), name.clone());
        let choice = (count > 1).then(|| {
            view! { <Dropdown label=t!(t, "ws.tuned-die") options=names chosen=die on_choose=move |index| die.set(index) /> }
        });
        let tuning =
            move |die| view! { <DieTuning name=name.clone() backtest=backtest.clone() die /> };
        Some(view! { {choice} <For each=move || [die.get().min(count - 1)] key=|die| *die children=tuning /> }.into_any())
    }
}

#[component]
fn DieTuning(name: String, backtest: Arc<Backtest>, die: usize) -> impl IntoView {
    let t = use_translator();
    let [score, coin] = [backtest.score(), COIN].map(|score| format_score(t, score));
    let untested = backtest.lineup.untested_pieces(&backtest.game);
    let untested = (!untested.is_empty()).then(
        || view! { <Paragraph class="warning" text=t!(t, "ws.untested", pieces = untested) /> },
    );
    let is_built_in = backtest.game.is_built_in();
    let tuner = RwSignal::new(Tuner {
        backtest,
        die,
        locked: Vec::new(),
    });
    let locked = use_workshop().history.locked;
    if let Some(faces) = locked.read_value().get(&die) {
        tuner.write_untracked().lock_faces(faces);
    }
    Effect::new(move || {
        locked
            .write_value()
            .insert(die, tuner.read().locked_faces());
    });
    let name = StoredValue::new(name);
    let changes = solve(move || Some(tuner.get().single_changes()), || false);
    let listed = move || match changes.value.get().filter(|_| !changes.is_working.get()) {
        None => view! { <Working /> }.into_any(),
        Some(dice) if dice.is_empty() => {
            view! { <Paragraph text=t!(t, "ws.no-single-change") /> }.into_any()
        }
        Some(dice) => {
            view! { <Candidates name=name.get_value() tuner=tuner.get_untracked() dice /> }
                .into_any()
        }
    };
    view! {
        <div class="card card-body tuned-die">
            <Locks tuner />
            <Paragraph text=t!(t, "ws.present-score", score = score, coin = coin) />
            {untested}
            <Paragraph class="advice" text=t!(t, "ws.lock-about") />
            {is_built_in.then(|| view! { <Paragraph class="advice" text=t!(t, "ws.applies-to-copy") /> })}
        </div>
        <div class="history-fit">
            <div class="history-step">
                <h2>{t!(t, "ws.all-dice")}</h2>
                <For each=move || [tuner.read().locked.clone()] key=Vec::clone let:_locked>
                    <FullSearch name=name.get_value() tuner=tuner.get_untracked() />
                </For>
            </div>
            <div class="history-step">
                <h2>{t!(t, "ws.single-changes")}</h2>
                {listed}
            </div>
        </div>
    }
}

#[component]
fn Locks(tuner: RwSignal<Tuner>) -> impl IntoView {
    let t = use_translator();
    let (die, sides) =
        tuner.with_untracked(|tuner| (tuner.present_die().clone(), tuner.present_sides()));
    let locks = sides.into_iter().enumerate().map(|(side, index)| {
        let is_locked = Signal::derive(move || tuner.read().locked.contains(&side));
        let toggle = move |_| {
            let locked = &mut tuner.write().locked;
            match locked.iter().position(|other| *other == side) {
                Some(position) => drop(locked.remove(position)),
                None => locked.push(side),
            }
        };
        let label = t!(t, "ws.lock-face", number = side + 1, name = &die.faces()[index].term);
        view! {
            <button type="button" class="side" aria-label=label aria-pressed=aria(is_locked) on:click=toggle>
                <div class="die"><DieFace die=die.clone() index /></div>
                <span class="lock">{t!(t, "ws.locked")}</span>
            </button>
        }
    });
    view! { <div class="face-picker">{locks.collect_view()}</div> }
}

#[component]
fn FullSearch(name: String, tuner: Tuner) -> impl IntoView {
    let t = use_translator();
    let Some(count) = tuner.count() else {
        return view! { <Paragraph text=t!(t, "ws.too-many-dice", limit = Tuner::MAX_DICE as u32) /> }.into_any();
    };
    let tuner = StoredValue::new(tuner);
    let searches = RwSignal::new(0);
    let tried = RwSignal::new(0);
    let is_stopped = StoredValue::new(false);
    let on_progress = move |so_far| {
        tried.try_set(so_far);
        match is_stopped.try_get_value() {
            Some(false) => ControlFlow::Continue(()),
            _ => ControlFlow::Break(()),
        }
    };
    let solved = solve(
        move || (searches.get() > 0).then(|| tuner.get_value().search(on_progress)),
        || false,
    );
    let is_searching = Memo::new(move |_| searches.get() > 0 && solved.is_working.get());
    let label = move || match is_searching.get() {
        true => t!(t, "ws.stop"),
        false => t!(t, "ws.search", count = count as u32),
    };
    let workshop = use_workshop();
    let press = move |_| {
        workshop.guard_tap();
        is_stopped.set_value(is_searching.get_untracked());
        if !is_searching.get_untracked() {
            tried.set(0);
            *searches.write() += 1;
        }
    };
    let found = move || {
        Some(match solved.value.get().filter(|_| !is_searching.get())? {
            Some(search) => {
                view! { <Found name=name.clone() tuner=tuner.get_value() search /> }.into_any()
            }
            None => view! { <Paragraph text=t!(t, "ws.nothing-scored") /> }.into_any(),
        })
    };
    view! {
        <button type="button" class="main-button page-button" on:click=press>{label}</button>
        <progress
            aria-label=t!(t, "ws.searching")
            max=count.to_string()
            value=move || tried.get().to_string()
            hidden=move || !is_searching.get()
        />
        <div class="history-step" aria-live="polite">{found}</div>
    }
    .into_any()
}

#[component]
fn Found(name: String, tuner: Tuner, search: Search) -> impl IntoView {
    let t = use_translator();
    let (verdict, method) = search.format_left_out(t);
    view! {
        <div class="card card-body left-out" data-doubtful={search.result != SearchResult::BeatsACoin}>
            <Paragraph class="finding" text=verdict />
            <Paragraph text=method />
        </div>
        <Paragraph text=t.format(&search.rank_phrase()) />
        <Candidates name tuner dice=search.best />
    }
}

#[component]
fn Candidates(name: String, tuner: Tuner, dice: Vec<Scored>) -> impl IntoView {
    let workshop = use_workshop();
    let t = use_translator();
    let (die, present) = (tuner.present_die(), tuner.present_sides());
    let lines = dice.into_iter().map(|Scored { sides, score, fit, .. }| {
        let faces = sides.iter().zip(&present).map(|(index, old)| {
            view! { <div class="die" data-changed={index != old}><DieFace die=die.clone() index=*index /></div> }
        });
        let faces = faces.collect_view();
        let names = Vec::from_iter(sides.iter().map(|face| die.faces()[*face].term.clone()));
        let weighted = (fit != score).then(|| t!(t, "ws.with-losses", fit = format_score(t, fit)));
        let button = if sides == present {
            view! { <span class="advice">{t!(t, "ws.is-present")}</span> }.into_any()
        } else {
            let (name, index, game) = (name.clone(), tuner.die, tuner.backtest.game.clone());
            // After an edit the list stays until the next is ready, but its indices are those of the old die.
            let apply = move |_| {
                if workshop.peek(|workspace| workspace.game(&name) == Some(&game)) {
                    workshop.apply_die(&name, index, &sides);
                }
            };
            let label = t!(t, "ws.apply-die", faces = names);
            view! { <button type="button" class="chip" aria-label=label on:click=apply>{t!(t, "ws.apply")}</button> }.into_any()
        };
        view! {
            <li>
                <div class="die-sides" aria-hidden="true">{faces}</div>
                <span class="candidate-score"><b>{format_score(t, score) + " "}</b><span class="advice">{weighted}</span></span>
                {button}
            </li>
        }
    });
    view! { <ol class="card candidates">{lines.collect_view()}</ol> }
}
