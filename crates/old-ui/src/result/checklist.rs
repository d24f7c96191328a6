//! What to do on the board.

use splatter_core::{Question, Task};

use super::{Clock, Scene};
use crate::controls::segments;
use crate::prelude::*;
use crate::state::SETTLED;

pub(super) fn checklist(scene: &Scene) -> View {
    let (state, report, clock) = (scene.state, &scene.stage.report, scene.clock());
    let tasks = || {
        report
            .checklist
            .iter()
            .filter(|task| scene.shows(task.side))
    };
    if tasks().next().is_none() {
        return fragment();
    }
    let title = state.say("ui.checklist");
    let mut list = region(
        state,
        "checklist",
        &scene.only.map_or(title.clone(), |side| {
            state.tell(
                &key("ui.field")
                    .with("side", side)
                    .with("label", title.clone()),
            )
        }),
    )
    .live_flag("hidden", move || clock() < SETTLED)
    .child(el("h3", "").text(&title))
    .child(tasks().fold(el("ol", ""), |all, task| all.child(line(scene, task))));
    if let Some(survivors) = report
        .survivors
        .clone()
        .filter(|_| scene.clock == Clock::Live && !state.now().is_locked)
    {
        let muster = move || {
            state.replace_muster(survivors.clone(), true);
            state.guard();
        };
        list.add(
            button("chip")
                .text(&state.say("ui.survivors"))
                .on_click(muster),
        );
    }
    list
}

fn line(scene: &Scene, task: &Task) -> View {
    let state = scene.state;
    let name = scene
        .stage
        .report
        .side(task.side)
        .and_then(|side| side.name.as_ref());
    let owner = state.tell(&name.map_or_else(|| key("side").with("side", task.side), Phrase::from));
    let owner = state.tell(&key("ui.owner").with("name", owner)) + " ";
    let text = span("")
        .child(span("task-side").text(&owner))
        .child(rich(state, &state.tell(&task.text)));
    el("li", "")
        .attr("data-side", task.side.id())
        .child(
            el("label", "")
                .child(el("input", "").attr("type", "checkbox"))
                .child(text),
        )
        .child(
            task.choice
                .as_ref()
                .filter(|_| scene.clock == Clock::Live)
                .map_or_else(fragment, |question| choice(state, question.clone())),
        )
}

fn choice(state: State, question: Question) -> View {
    let labels: Vec<Phrase> = question
        .offers
        .iter()
        .map(|offer| offer.label.clone())
        .collect();
    let (chosen, prompt) = (question.default_offer(), question.prompt.clone());
    let choose = move |place: usize| state.answer(question.answer(&question.offers[place], &[]));
    fragment()
        .child(paragraph(state, "advice", &prompt))
        .child(segments(
            state,
            &state.tell(&prompt),
            &labels,
            move || chosen,
            choose,
        ))
}
