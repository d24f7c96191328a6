//! A game's rules screen: its dice, its own prose, and its worked example.

use splatter_core::Game;

use crate::controls::heading;
use crate::prelude::*;
use crate::{die, result};

pub(super) fn rules(state: State) -> View {
    let model = state.now();
    let (game, dice) = (model.game(), &model.game().sheet().dice);

    let mut page = fragment()
        .child(paragraph(state, "advice", &super::title(game)))
        .child(heading(state, &key("ui.the-die").with("count", dice.len())));
    for die in dice {
        if dice.len() > 1 {
            page.add(paragraph(state, "advice", &die.term().into()));
        }
        page.add(die::every_side(state, die));
    }
    if !game.is_built_in() {
        page.add(heading(state, &key("ui.rules")));
        page.add(explanation(state, game));
    }
    for section in game.about() {
        page.add(heading(state, &(&section.title).into()));
        section
            .text
            .iter()
            .for_each(|text| page.add(paragraph(state, "", &text.into())));
    }
    match game.example() {
        Some(report) => page
            .child(heading(state, &key("ui.example")))
            .child(result::example(state, &report)),
        None => page,
    }
}

/// The rules as the core reads them, which no edit can put out of date.
pub(crate) fn explanation(state: State, game: &Game) -> View {
    let sentences = game
        .explanation()
        .into_iter()
        .map(|words| key("ui.sentence").with("words", words));
    sentences.fold(fragment(), |all, sentence| {
        all.child(paragraph(state, "", &sentence))
    })
}
