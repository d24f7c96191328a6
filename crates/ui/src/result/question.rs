//! The panel in which a player makes a choice. The main button confirms it.

use std::rc::Rc;

use splatter_core::{Group, Question};

use super::scene::Scene;
use super::tray::{entrance, side_name};
use crate::art::picture;
use crate::controls::{block, live, paragraph, segments, span, truth};
use crate::prelude::*;
use crate::state::{SETTLED, Tile, is_in_question};

/// How many dice the open question asks about.
pub(crate) fn dice_in_question(state: State) -> usize {
    let Some(record) = state.record() else { return 0 };
    let groups = record.report().sides.iter().flat_map(|side| side.groups.iter().map(|group| (side.side, group)));
    groups.filter(|(side, group)| is_in_question(record.report(), *side, group)).map(|(_, group)| group.rolls.len()).sum()
}

pub(super) fn panel(scene: Scene) -> AnyView {
    let (state, report, tiles) = (scene.state, scene.report(), scene.tiles());
    let Some(question) = &report.question else { return ().into_any() };
    let Some(place) = report.sides.iter().position(|side| side.side == question.side) else { return ().into_any() };
    let side = &report.sides[place];
    let thrown = side.groups.iter().zip(tiles.of(place)).find(|(group, _)| is_in_question(&report, side.side, group));
    let has_entered = scene.reached(thrown.map_or(SETTLED, |(_, tiles)| entrance(tiles)));

    let title = match &question.piece {
        Some(piece) => vec![picture(piece.art()), state.words().text(piece.name()).into_any()].into_any(),
        None => state.tell(&question.prompt).into_any(),
    };
    let owner = thrown.map(|_| span("question-side", side_name(state, side, true).into_any()));
    let body = match thrown {
        Some((group, tiles)) => {
            let dice = tiles.iter().enumerate().map(|(place, tile)| die_button(scene, group, tile, place)).collect();
            vec![block("picks", dice), offers(state, question), advice(state)]
        }
        None => vec![offers(state, question)],
    };
    view! {
        <section class="question" data-side=question.side.id() aria-label=state.tell(&question.prompt) data-waiting=move || !has_entered.get()>
            {block("question-head", vec![view! { <h3>{title}</h3> }.into_any(), owner.into_any()])}
            {body}
        </section>
    }
    .into_any()
}

fn offers(state: State, question: &Question) -> AnyView {
    let labels: Vec<AnyView> = question.offers.iter().map(|offer| state.tell(&offer.label).into_any()).collect();
    if labels.len() == 1 {
        return block("source", labels);
    }
    let name = if question.piece.is_some() { state.say("ui.source") } else { state.tell(&question.prompt) };
    let chosen = Signal::derive(move || state.signals().offer.get() as i32);
    segments(name, labels, chosen, Rc::new(move |place| state.choose_offer(place as usize)))
}

fn chosen_offer(state: State) -> Option<splatter_core::Offer> {
    state.question()?.offers.get(state.signals().offer.get()).cloned()
}

fn advice(state: State) -> AnyView {
    live(move || match chosen_offer(state).and_then(|offer| offer.warning) {
        Some(warning) => paragraph(state, "advice advice-warning", &state.tell(&warning)),
        None => paragraph(state, "advice", &state.say("ui.tap-to-mark")),
    })
}

fn die_button(scene: Scene, group: &Group, tile: &Tile, place: usize) -> AnyView {
    let (state, marks) = (scene.state, scene.state.signals().marks);
    let (landed, is_settled) = (scene.reached(tile.lands()), scene.reached(SETTLED));
    let limit = move || chosen_offer(state)?.dice.filter(|pick| is_settled.get() && pick.allowed.contains(&place)).map(|pick| pick.limit);
    let is_marked = Memo::new(move |_| is_settled.get() && marks.read().contains(&place));
    let toggle = move |_| match limit() {
        Some(_) if is_marked.get() => marks.update(|marks| marks.retain(|marked| *marked != place)),
        Some(1) => marks.set(vec![place]),
        Some(limit) if marks.read().len() >= limit => state.notify(key("ui.at-most").with("count", limit)),
        Some(_) => marks.update(|marks| marks.push(place)),
        None => {}
    };
    let reason = state.words().caption(&tile.roll.reason);
    view! {
        <button
            type="button"
            class="tile"
            aria-label=scene.describe(group, tile)
            aria-pressed=move || truth(is_marked.get())
            aria-disabled=move || truth(limit().is_none())
            data-face=group.face(&tile.roll).term.id().to_owned()
            data-landed=move || landed.get()
            on:click=toggle
        >
            {scene.die(group, tile, landed)}
            {span("caption", live(move || if is_marked.get() { state.say("ui.marked") } else { reason.clone() }.into_any()))}
        </button>
    }
    .into_any()
}
