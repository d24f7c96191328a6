//! The panel in which a player makes a choice. The main button confirms it.

use splatter_core::{Group, Question};

use super::Scene;
use super::tray::{describe, die, entrance, side_name};
use crate::controls::segments;
use crate::prelude::*;
use crate::state::{SETTLED, Tile, is_in_question};

pub(super) fn panel(scene: &Scene) -> View {
    let (state, report, clock) = (scene.state, &scene.stage.report, scene.clock());
    let Some(question) = report
        .question
        .as_ref()
        .filter(|asked| scene.shows(asked.side))
    else {
        return fragment();
    };
    let Some(place) = report
        .sides
        .iter()
        .position(|side| side.side == question.side)
    else {
        return fragment();
    };
    let side = &report.sides[place];
    let thrown = side
        .groups
        .iter()
        .zip(scene.stage.tiles(place))
        .find(|(group, _)| is_in_question(report, side.side, group));
    let (enters, prompt) = (
        thrown.map_or(SETTLED, |(_, tiles)| entrance(tiles)),
        state.tell(&question.prompt),
    );
    let panel = region(state, "question", &prompt)
        .attr("data-side", question.side.id())
        .live_flag("hidden", move || clock() < enters);
    let Some((group, tiles)) = thrown else {
        return panel
            .child(div("question-head").child(el("h3", "").text(&prompt)))
            .child(offers(state, question, &prompt));
    };

    let title = el("h3", "")
        .child(picture(&group.piece))
        .text(&state.words().text(group.piece.name()));
    let advice = move || {
        let warning = state
            .now()
            .chosen_offer()
            .and_then(|offer| offer.warning.clone());
        let advice = state.say("ui.tap-to-mark");
        warning.map_or(advice.clone(), |warning| {
            format!("{advice} {}", state.tell(&warning))
        })
    };
    panel
        .child(
            div("question-head")
                .child(title)
                .child(span("question-side").text(&side_name(scene, side))),
        )
        .child(
            tiles
                .iter()
                .enumerate()
                .fold(div("picks"), |all, (place, tile)| {
                    all.child(pick(scene, group, tile, place))
                }),
        )
        .child(offers(state, question, &state.say("ui.source")))
        .child(el("p", "advice").child(live_text(advice)))
}

fn offers(state: State, question: &Question, name: &str) -> View {
    match &question
        .offers
        .iter()
        .map(|offer| offer.label.clone())
        .collect::<Vec<_>>()[..]
    {
        [only] => paragraph(state, "source", only),
        labels => segments(
            state,
            name,
            labels,
            move || state.now().offer,
            move |place| state.update(&|model| model.choose_offer(place)),
        ),
    }
}

/// How many dice the chosen source can reroll, if the die at `place` can be one of them.
fn limit(state: State, place: usize) -> Option<usize> {
    let model = state.now();
    let pick = model.chosen_offer()?.dice.as_ref()?;
    (pick.allowed.contains(&place) && !model.is_tumbling).then_some(pick.limit)
}

fn pick(scene: &Scene, group: &Group, tile: &Tile, place: usize) -> View {
    let (state, clock, lands) = (scene.state, scene.clock(), tile.lands());
    let is_marked = move || limit(state, place).is_some() && state.now().marks.contains(&place);
    let toggle = move || match limit(state, place) {
        Some(_) if is_marked() => {
            state.update(&|model| model.marks.retain(|marked| *marked != place))
        }
        Some(1) => state.update(&|model| model.marks = vec![place]),
        Some(limit) if state.now().marks.len() >= limit => {
            state.notify(&key("ui.at-most").with("count", limit));
        }
        Some(_) => state.update(&|model| model.marks.push(place)),
        None => {}
    };
    let reason = state.words().caption(&tile.roll.reason);
    button("tile")
        .attr("aria-label", &state.tell(&describe(group, tile)))
        .live_flag("aria-pressed", is_marked)
        .live_flag("aria-disabled", move || limit(state, place).is_none())
        .live_flag("data-landed", move || clock() >= lands)
        .on_click(toggle)
        .child(die(scene, group, tile))
        .child(span("caption").child(live_text(move || {
            if is_marked() {
                state.say("ui.marked")
            } else {
                reason.clone()
            }
        })))
}
