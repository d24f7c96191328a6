//! The game picker.

use splatter_core::Game;

use crate::controls::heading;
use crate::die;
use crate::prelude::*;

pub(super) fn games(state: State) -> View {
    let (words, model) = (state.words(), state.now());
    let current = model.game().part_of().unwrap_or(model.game());
    let (mut page, mut title) = (fragment(), None);
    // A user's game, as from a link, is listed while it is in use. Side rolls are reached from their game.
    let games = [current].into_iter().filter(|game| !game.is_built_in()).chain(Game::at_hand());
    for (place, game) in games.filter(|game| game.part_of().is_none()).enumerate() {
        let chosen = game.clone();
        if title.replace(game.name()) != Some(game.name()) {
            page.add(heading(state, &game.name().into()));
        }
        // Games that share a die show different faces of it.
        let face =
            game.sheet().dice.first().map(|die| die::flat(die, &die.faces()[place % die.faces().len()]));
        let text = span("game-text")
            .child(span("game-name").text(&words.text(game.variant().unwrap_or(game.name()))))
            .child(
                span("game-summary")
                    .text(&game.summary().map(|summary| words.text(summary)).unwrap_or_default()),
            );
        page.add(
            button("game")
                .maybe("aria-current", (game == current).then_some("true"))
                .on_click(move || state.choose_game(&chosen))
                .child(div("die").attr("aria-hidden", "true").child(face.unwrap_or_default()))
                .child(text)
                .child(icon("check")),
        );
    }
    page
}
