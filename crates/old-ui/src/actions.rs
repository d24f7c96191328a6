//! The buttons under the thumb. They are the same three elements on every screen, so that neither the
//! main one nor the keyboard's focus ever moves.

use splatter_core::Answer;
use wasm_bindgen::JsCast;
use web_sys::{Event, KeyboardEvent};

use crate::prelude::*;
use crate::state::{Model, Step, Switch, is_in_question};

const MAIN: usize = 2;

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
    Forces,
}

/// The two lesser buttons, then the main one.
fn offered(model: &Model) -> [Option<Action>; 3] {
    let skip = model.is_tumbling.then_some(Action::Skip);
    match (model.is_showing_result(), model.is_correcting()) {
        (true, true) => [None, Some(Action::Finish), skip.or(Some(Action::Answer))],
        (true, false) if model.is_locked => {
            [None, Some(Action::Forces), skip.or(Some(Action::Again))]
        }
        (false, false) if model.is_locked => [None, None, Some(Action::Roll)],
        (true, false) => [
            Some(Action::Correct),
            Some(Action::Again),
            skip.or(Some(Action::Next)),
        ],
        (false, true) => [None, Some(Action::Cancel), Some(Action::Apply)],
        (false, false) if model.undo.is_some() => [None, Some(Action::Undo), Some(Action::Roll)],
        (false, false) => [None, Some(Action::Clear), Some(Action::Roll)],
    }
}

fn dice_in_question(model: &Model) -> usize {
    let Some(report) = model.record().map(|record| record.report()) else {
        return 0;
    };
    let asked = report.sides.iter().find_map(|side| {
        side.groups
            .iter()
            .find(|group| is_in_question(report, side.side, group))
    });
    asked.map_or(0, |group| group.rolls.len())
}

impl Action {
    fn label(self, model: &Model) -> Phrase {
        let battle = model.desk.battle.as_ref();
        match self {
            Action::Clear => key("ui.clear"),
            Action::Undo => key("ui.undo"),
            Action::Cancel => key("ui.cancel"),
            Action::Skip => key("ui.skip"),
            Action::Finish => key("ui.finish"),
            Action::Correct => key("ui.correct"),
            Action::Forces => key("ui.forces"),
            Action::Again if model.is_locked => key("ui.roll-again"),
            Action::Again => key("ui.again"),
            Action::Next if model.game().part_of().is_some() => key("ui.next-roll"),
            Action::Next => key("ui.next-battle"),
            Action::Roll if battle.is_some() && model.settings.is_on(Switch::RealDice) => {
                key("ui.enter-dice")
            }
            Action::Roll => battle.map_or_else(
                || key("ui.roll-nothing"),
                |battle| key("ui.roll").with("count", battle.dice()),
            ),
            Action::Apply => {
                let Some((battle, record)) = battle.zip(model.record()) else {
                    return key("ui.apply");
                };
                match (
                    *battle == record.report().battle,
                    record.dice_added_by(battle),
                ) {
                    (true, _) if model.question().is_some() => key("ui.resume"),
                    (true, _) => key("ui.back-to-result"),
                    (false, 0) => key("ui.apply"),
                    (false, added) => key("ui.roll-more").with("count", added),
                }
            }
            Action::Answer => match (model.chosen_offer(), model.marks.len()) {
                (Some(offer), _) if offer.dice.is_none() => offer.label.clone(),
                (_, 0) => key("ui.keep").with("count", dice_in_question(model)),
                (_, marked) => key("ui.reroll").with("count", marked),
            },
        }
    }

    /// Whether a tap would come too soon to be meant for this button.
    fn must_wait(self, model: &Model) -> bool {
        self != Action::Skip && (model.is_guarded || model.is_saving || model.is_tumbling)
    }

    fn lacks_battle(self, model: &Model) -> bool {
        matches!(self, Action::Roll | Action::Apply) && model.desk.battle.is_none()
    }

    fn perform(self, state: State, model: &Model) {
        match (self, &model.desk.battle, model.question()) {
            (Action::Roll | Action::Again, Some(battle), _) => {
                return state.throw(&Step::Begin(battle.clone()));
            }
            (Action::Apply, Some(battle), _) => return state.throw(&Step::Correct(battle.clone())),
            (Action::Roll | Action::Apply, None, _) => {
                return model
                    .desk
                    .form
                    .notes
                    .iter()
                    .for_each(|obstacle| state.notify(obstacle));
            }
            (Action::Finish, _, Some(question)) => {
                return state.answer(Answer::default_play(question.side));
            }
            (Action::Answer, _, Some(question)) => {
                return model
                    .chosen_offer()
                    .into_iter()
                    .for_each(|offer| state.answer(question.answer(offer, &model.marks)));
            }
            (Action::Skip, ..) => state.settle(),
            (Action::Forces, ..) => state.navigate(&[]),
            (Action::Clear | Action::Next, ..) => state.clear(),
            (Action::Undo, ..) => {
                model
                    .undo
                    .iter()
                    .for_each(|desk| state.replace_desk(desk, false));
            }
            (Action::Correct, ..) => state.open(Screen::Correction),
            (Action::Cancel, ..) => state.open(Screen::Result),
            (Action::Again | Action::Finish | Action::Answer, ..) => {}
        }
        state.guard();
    }
}

/// A shake rolls a muster and does nothing else, so that picking the phone up never dismisses a result.
pub(crate) fn shake(state: State) {
    let model = state.now();
    let is_ready = offered(&model)[MAIN] == Some(Action::Roll) && !Action::Roll.must_wait(&model);
    if is_ready && model.page().is_none() && !model.settings.is_on(Switch::RealDice) {
        Action::Roll.perform(state, &model);
    }
}

/// A held Enter repeats, and would run on through the result.
fn ignore_held_enter(event: &Event) {
    let event: &KeyboardEvent = event.unchecked_ref();
    if event.repeat() && event.key() == "Enter" {
        event.prevent_default();
    }
}

fn slot(state: State, place: usize) -> View {
    let ask = move |holds: fn(Action, &Model) -> bool| {
        let model = state.now();
        offered(&model)[place].is_some_and(|action| holds(action, &model))
    };
    let label = move || {
        let model = state.now();
        offered(&model)[place]
            .map(|action| state.tell(&action.label(&model)))
            .unwrap_or_default()
    };
    let press = move || {
        let model = state.now();
        if let Some(action) = offered(&model)[place].filter(|action| !action.must_wait(&model)) {
            action.perform(state, &model);
        }
    };
    button(if place == MAIN {
        "main-button"
    } else {
        "side-button"
    })
    .attr(
        "part",
        if place == MAIN {
            "main-button"
        } else {
            "side-button"
        },
    )
    .live_flag("hidden", move || !ask(|_, _| true))
    .live_flag("data-long", move || label().len() > 16)
    .live_flag("data-dull", move || ask(Action::lacks_battle))
    .live_flag("aria-disabled", move || {
        ask(Action::must_wait) || ask(Action::lacks_battle)
    })
    .on_click(press)
    .on("keydown", ignore_held_enter)
    .child(live_text(label))
}

pub(crate) fn actions(state: State) -> View {
    (0..=MAIN).fold(div("actions"), |bar, place| bar.child(slot(state, place)))
}
