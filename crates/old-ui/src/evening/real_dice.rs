//! Tapping in the faces of dice that were thrown on the table. The core calls for each in turn.

use std::rc::Rc;

use splatter_core::{Call, Die, RealDice, Record, Value};

use crate::die;
use crate::prelude::*;
use crate::state::shelf::{TAPPED, game_key};
use crate::state::{Step, Timer};

/// Where the step stands with the faces so far.
struct Progress {
    faces: Vec<usize>,
    /// One for each face, and then those that are to be thrown next.
    calls: Vec<Call>,
    /// What the step comes to, once no die is lacking.
    record: Option<Record>,
}

#[derive(Clone, Copy)]
struct Pad {
    state: State,
    step: StoredValue<Step>,
    progress: RwSignal<Rc<Progress>, LocalStorage>,
}

impl Progress {
    /// Drops faces from the end until they fit, which stored ones may not.
    fn of(state: State, step: &Step, mut faces: Vec<usize>) -> Rc<Progress> {
        loop {
            let mut dice = RealDice::showing(&faces);
            let record = step
                .take(state.now().record(), (&mut dice).into())
                .and_then(Result::ok);
            let calls = dice.calls();
            if record.is_some() || calls.len() > faces.len() || faces.pop().is_none() {
                return Rc::new(Progress {
                    faces,
                    calls,
                    record,
                });
            }
        }
    }

    fn next(&self) -> Option<&Call> {
        self.calls.get(self.faces.len())
    }
}

pub(super) fn real_dice(state: State) -> View {
    let tapped = state.tapped().unwrap_or_default();
    let Some(step) = tapped.get("step").and_then(Step::read) else {
        return paragraph(state, "", &key("ui.nothing-to-enter"));
    };
    let place = |face: &Value| {
        if let Value::Number(face) = face {
            *face as usize
        } else {
            usize::MAX
        }
    };
    let faces = if let Some(Value::List(faces)) = tapped.get("faces") {
        faces.iter().map(place).collect()
    } else {
        Vec::new()
    };
    let progress = RwSignal::new_local(Progress::of(state, &step, faces));
    let pad = Pad {
        state,
        step: StoredValue::new(step),
        progress,
    };
    let die = move || {
        pad.now()
            .next()
            .or(pad.now().calls.last())
            .map(|call| call.die.clone())
    };
    pad.follow();
    fragment()
        .child(keyed(
            move || pad.now().faces.clone(),
            move || pad.entered(),
        ))
        .child(
            div("pad")
                .live("data-side", move || {
                    pad.now().next().map_or("", |call| call.side.id()).into()
                })
                .child(
                    el("p", "pad-prompt")
                        .attr("role", "status")
                        .child(live_text(move || state.tell(&pad.prompt()))),
                )
                .child(keyed(die, move || {
                    die().map_or_else(fragment, |die| pad.keys(&die))
                }))
                .child(pad.buttons()),
        )
}

impl Pad {
    fn now(self) -> Rc<Progress> {
        self.progress.get()
    }

    fn change(self, change: impl FnOnce(&mut Vec<usize>)) {
        let (state, mut faces) = (self.state, self.now().faces.clone());
        let Some(mut tapped) = state.tapped().filter(|_| !state.now().is_saving) else {
            return;
        };
        change(&mut faces);
        let list = Value::List(faces.iter().map(|face| (*face).into()).collect());
        tapped.insert("faces", (!faces.is_empty()).then_some(list).into());
        state.shelve(&game_key(TAPPED, state.now().game()), tapped);
        self.progress
            .set(Progress::of(state, &self.step.get_value(), faces));
        self.follow();
    }

    /// Keeps the newest dice in sight, above the keys.
    fn follow(self) {
        let state = self.state;
        let scroll = move || {
            state
                .find(".entered")
                .iter()
                .for_each(|list| list.set_scroll_top(list.scroll_height()))
        };
        state.after(Timer::Scroll, 0, Box::new(scroll));
    }

    fn prompt(self) -> Phrase {
        let now = self.now();
        let Some(next) = now.next() else {
            return key("ui.all-entered");
        };
        let together = now
            .calls
            .chunk_by(is_thrown_with)
            .last()
            .map_or(0, <[Call]>::len);
        key("ui.enter-next")
            .with("side", next.side)
            .with("purpose", next.purpose.clone())
            .with("place", together - (now.calls.len() - now.faces.len()) + 1)
            .with("count", together)
    }

    /// The dice so far, and an empty place for each of those that are thrown next.
    fn entered(self) -> View {
        let (state, now) = (self.state, self.now());
        let (mut all, mut place) = (div("entered").attr("tabindex", "0"), 0);
        for calls in now.calls.chunk_by(|a, b| a.side == b.side) {
            let mut groups = div("groups");
            for calls in calls.chunk_by(is_thrown_with) {
                let mut dice = el("ul", "");
                for call in calls {
                    dice.add(el("li", "").child(slot(
                        state,
                        call,
                        now.faces.get(place).copied(),
                        place == now.faces.len(),
                    )));
                    place += 1;
                }
                groups.add(
                    div("group")
                        .child(div("group-name").text(&state.tell(&calls[0].purpose)))
                        .child(dice),
                );
            }
            let title = el("h2", "").text(&state.tell(&key("side").with("side", calls[0].side)));
            all.add(
                div("tray")
                    .attr("data-side", calls[0].side.id())
                    .child(title)
                    .child(groups),
            );
        }
        all
    }

    fn keys(self, die: &Die) -> View {
        let state = self.state;
        let keys = div("pad-keys")
            .attr("role", "group")
            .attr("aria-label", &state.say("ui.faces"));
        die.faces()
            .iter()
            .enumerate()
            .fold(keys, |keys, (place, face)| {
                let enter = move || {
                    if self.now().next().is_some() {
                        self.change(|faces| faces.push(place));
                    }
                };
                keys.child(
                    button("")
                        .attr("aria-label", &state.words().text(face.term.name()))
                        .live_flag("aria-disabled", move || self.now().next().is_none())
                        .on_click(enter)
                        .child(div("die").child(die::flat(die, face))),
                )
            })
    }

    /// The last face does not resolve by itself, so that a wrong one can still be undone.
    fn buttons(self) -> View {
        let state = self.state;
        let lacks_dice = move || self.now().record.is_none();
        let resolve = move || {
            self.now()
                .record
                .iter()
                .for_each(|record| state.commit(&self.step.get_value(), record.clone(), false));
        };
        let undo = button("side-button")
            .live_flag("aria-disabled", move || self.now().faces.is_empty())
            .on_click(move || self.change(|faces| faces.truncate(faces.len().saturating_sub(1))));
        let main = button("main-button")
            .live_flag("data-dull", lacks_dice)
            .live_flag("aria-disabled", lacks_dice);
        div("pad-buttons")
            .child(undo.text(&state.say("ui.undo")))
            .child(main.on_click(resolve).text(&state.say("ui.resolve")))
    }
}

fn is_thrown_with(one: &Call, other: &Call) -> bool {
    (one.side, &one.purpose) == (other.side, &other.purpose)
}

/// A die that has been entered, or the place for one, which shows faintly the face that a reroll replaces.
fn slot(state: State, call: &Call, face: Option<usize>, is_next: bool) -> View {
    let shown = face
        .or(call.replaces)
        .and_then(|place| call.die.faces().get(place));
    let label = face.and(shown).map_or_else(
        || state.say("ui.not-entered"),
        |face| state.words().text(face.term.name()),
    );
    div(if face.is_some() { "die" } else { "die slot" })
        .attr("role", "img")
        .attr("aria-label", &label)
        .flag("data-next", is_next)
        .child(shown.map_or_else(fragment, |face| die::flat(&call.die, face)))
}
