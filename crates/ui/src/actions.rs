//! The buttons under the thumb. They are the same three elements on every screen, so that neither the
//! main one nor the keyboard's focus ever moves.

use splatter_core::{Answer, Muster};

use crate::controls::truth;
use crate::prelude::*;

#[derive(Clone, Copy, PartialEq)]
enum Action {
    Clear,
    Undo,
    Roll,
    Cancel,
    Apply,
    Skip,
    Finish,
    Answer,
    Correct,
    Again,
    Next,
}

/// The two lesser buttons, then the main one.
fn offered(state: State) -> [Option<Action>; 3] {
    let tumbling = state.is_tumbling().then_some(Action::Skip);
    match (state.is_showing_result(), state.is_correcting()) {
        (true, true) => [None, Some(Action::Finish), tumbling.or(Some(Action::Answer))],
        (true, false) => [Some(Action::Correct), Some(Action::Again), tumbling.or(Some(Action::Next))],
        (false, true) => [None, Some(Action::Cancel), Some(Action::Apply)],
        (false, false) if state.signals().undo.read().is_some() => [None, Some(Action::Undo), Some(Action::Roll)],
        (false, false) => [None, Some(Action::Clear), Some(Action::Roll)],
    }
}

impl Action {
    fn label(self, state: State) -> Phrase {
        let signals = state.signals();
        match self {
            Action::Clear => key("ui.clear"),
            Action::Undo => key("ui.undo"),
            Action::Cancel => key("ui.cancel"),
            Action::Skip => key("ui.skip"),
            Action::Finish => key("ui.finish"),
            Action::Correct => key("ui.correct"),
            Action::Again => key("ui.again"),
            Action::Next => key("ui.next-battle"),
            Action::Roll => signals.battle.get().map_or(key("ui.roll-nothing"), |battle| key("ui.roll").with("count", battle.dice())),
            Action::Apply => match signals.battle.get().zip(state.record()) {
                Some((battle, record)) if battle == record.report().battle => {
                    if state.is_unfinished() { key("ui.resume") } else { key("ui.back-to-result") }
                }
                Some((battle, record)) if record.dice_added_by(&battle) > 0 => key("ui.roll-more").with("count", record.dice_added_by(&battle)),
                _ => key("ui.apply"),
            },
            Action::Answer => {
                let offer = state.question().and_then(|question| question.offers.get(signals.offer.get()).cloned());
                match (offer, signals.marks.read().len()) {
                    (Some(offer), _) if offer.dice.is_none() => offer.label,
                    (_, 0) => key("ui.keep").with("count", crate::result::dice_in_question(state)),
                    (_, marked) => key("ui.reroll").with("count", marked),
                }
            }
        }
    }

    /// Whether a tap would come too soon to be meant for this button.
    fn must_wait(self, state: State) -> bool {
        let signals = state.signals();
        self != Action::Skip && (signals.guarded.get() || signals.saving.get() || state.is_tumbling())
    }

    fn lacks_battle(self, state: State) -> bool {
        matches!(self, Action::Roll | Action::Apply) && state.signals().battle.read().is_none()
    }

    fn perform(self, state: State) {
        let signals = state.signals();
        let (battle, question) = (signals.battle.get(), state.question());
        match self {
            Action::Clear | Action::Next => {
                state.edit(true, &Muster::clear);
                state.guard();
            }
            Action::Undo => {
                signals.undo.get().inspect(|before| state.edit(false, &|muster| muster.clone_from(before)));
                state.guard();
            }
            Action::Correct | Action::Cancel => {
                state.open(if self == Action::Correct { Screen::Correction } else { Screen::Result });
                state.guard();
            }
            Action::Skip => state.settle(),
            Action::Roll | Action::Again => battle.iter().for_each(|battle| state.roll(battle)),
            Action::Apply => battle.iter().for_each(|battle| state.correct(battle)),
            Action::Finish => question.iter().for_each(|question| state.answer(&Answer::default_play(question.side))),
            Action::Answer => {
                let answer = question.and_then(|question| Some(question.answer(question.offers.get(signals.offer.get())?, &signals.marks.get())));
                answer.iter().for_each(|answer| state.answer(answer));
            }
        }
    }
}

/// A held Enter repeats, and would run on through the result.
#[allow(clippy::needless_pass_by_value, reason = "Leptos hands events over by value")]
fn ignore_held_key(event: leptos::ev::KeyboardEvent) {
    if event.repeat() && event.key() == "Enter" {
        event.prevent_default();
    }
}

pub(crate) fn actions(state: State) -> AnyView {
    let offered = Memo::new(move |_| offered(state));
    let slot = move |place: usize| {
        let action = move || offered.get()[place];
        let press = move |_| match action().filter(|action| !action.must_wait(state)) {
            Some(action) if action.lacks_battle(state) => {
                state.signals().form.get().notes.into_iter().for_each(|obstacle| state.notify(obstacle));
            }
            Some(action) => action.perform(state),
            None => {}
        };
        let label = move || action().map(|action| state.tell(&action.label(state))).unwrap_or_default();
        let is_long = move || label().chars().count() > 16;
        let is_barred = move || action().is_none_or(|action| action.must_wait(state) || action.lacks_battle(state));
        view! {
            <button
                type="button"
                class=if place == 2 { "main-button" } else { "side-button" }
                hidden=move || action().is_none()
                data-long=is_long
                data-dull=move || action().is_some_and(|action| action.lacks_battle(state))
                aria-disabled=move || truth(is_barred())
                on:click=press
                on:keydown=ignore_held_key
            >
                {label}
            </button>
        }
        .into_any()
    };
    crate::controls::block("actions", (0..3).map(slot).collect())
}
