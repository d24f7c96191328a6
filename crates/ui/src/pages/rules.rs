//! A game's rules screen: its dice, its own prose, and its worked example.

use splatter_core::Die;

use crate::controls::{block, heading, paragraph};
use crate::prelude::*;
use crate::{die, result};

pub(super) fn rules(state: State) -> AnyView {
    let (words, game) = (state.words(), state.signals().game.get());
    let names: Vec<String> = [Some(game.name()), game.variant()].into_iter().flatten().map(|name| words.text(name)).collect();
    let dice = &game.sheet().dice;
    let mut views = vec![paragraph(state, "advice", &names.join(" · ")), heading(state.tell(&key("ui.the-die").with("count", dice.len())))];
    for die in dice {
        views.extend((dice.len() > 1).then(|| paragraph(state, "advice", &words.text(die.term().name()))));
        views.push(every_side(state, die));
    }
    for section in game.about() {
        views.push(heading(words.text(&section.title)));
        views.extend(section.text.iter().map(|text| paragraph(state, "", &words.text(text))));
    }
    if let Some(report) = game.example() {
        views.extend([heading(state.say("ui.example")), result::example(state, &report)]);
    }
    views.into_any()
}

fn every_side(state: State, die: &Die) -> AnyView {
    let side = |side: u32| {
        let face = &die.faces()[die.face_on(side)];
        view! { <div class="die" role="img" aria-label=state.words().text(face.term.name())>{die::flat(die, face)}</div> }.into_any()
    };
    block("die-sides", (0..die.sides()).map(side).collect())
}
