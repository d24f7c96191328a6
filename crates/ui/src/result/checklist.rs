//! What to do on the board.

use std::rc::Rc;

use splatter_core::{Question, Task};

use super::scene::Scene;
use super::tray::side_name;
use crate::controls::{paragraph, segments, span};
use crate::prelude::*;
use crate::state::SETTLED;

/// An example's list is not `editable`, and offers nothing to press.
pub(super) fn checklist(scene: Scene, editable: bool) -> AnyView {
    let (state, report) = (scene.state, scene.report());
    if report.checklist.is_empty() {
        return ().into_any();
    }
    let line = |task: &Task| {
        let owner = report.side(task.side).map(|side| match &side.name {
            Some(name) => state.words().text(name.name()),
            None => side_name(state, side, false),
        });
        let text = vec![span("task-side", owner.map(|owner| owner + ": ").into_any()), rich(state, &state.tell(&task.text))];
        view! {
            <li data-side=task.side.id()>
                <label>
                    <input type="checkbox" />
                    {span("", text.into_any())}
                </label>
                {task.choice.as_ref().filter(|_| editable).map(|question| choice(state, question))}
            </li>
        }
        .into_any()
    };
    let survivors = report.survivors.clone().filter(|_| editable).map(|survivors| {
        let muster = move || state.edit(true, &|muster| muster.clone_from(&survivors));
        button("chip", state.say("ui.survivors").into_any(), muster)
    });
    let is_settled = scene.reached(SETTLED);
    view! {
        <section class="checklist" aria-label=state.say("ui.checklist") hidden=move || !is_settled.get()>
            <h3>{state.say("ui.checklist")}</h3>
            <ol>{report.checklist.iter().map(line).collect::<Vec<_>>()}</ol>
            {survivors}
        </section>
    }
    .into_any()
}

fn choice(state: State, question: &Question) -> AnyView {
    let (prompt, question) = (state.tell(&question.prompt), question.clone());
    let labels = question.offers.iter().map(|offer| state.tell(&offer.label).into_any()).collect();
    let chosen = Signal::stored(question.default_offer() as i32);
    let choose = move |place| question.offers.get(place as usize).into_iter().for_each(|offer| state.answer(&question.answer(offer, &[])));
    vec![paragraph(state, "advice", &prompt), segments(prompt, labels, chosen, Rc::new(choose))].into_any()
}
