//! The game picker.

use splatter_core::Game;

use crate::controls::{heading, span, truth};
use crate::die;
use crate::prelude::*;

pub(super) fn games(state: State) -> AnyView {
    let (words, current) = (state.words(), state.signals().game.get());
    let current = current.part_of().unwrap_or(&current);
    let mut views = Vec::new();
    let mut title = None;
    // Side rolls are reached from their game's own screen.
    for game in Game::built_in().iter().filter(|game| game.part_of().is_none()) {
        if title.replace(game.name()) != Some(game.name()) {
            views.push(heading(words.text(game.name())));
        }
        // Games that share a die show different faces of it.
        let face = game.sheet().dice.first().map(|die| die::flat(die, &die.faces()[(views.len() - 1) % die.faces().len()]));
        let name = span("game-name", words.text(game.variant().unwrap_or(game.name())).into_any());
        let summary = span("game-summary", game.summary().map(|summary| words.text(summary)).into_any());
        views.push(
            view! {
                <button type="button" class="game" aria-current=truth(game == current) on:click=move |_| state.choose_game(game)>
                    <div class="die" aria-hidden="true">{face}</div>
                    {span("game-text", vec![name, " ".into_any(), summary].into_any())}
                    {icon("check")}
                </button>
            }
            .into_any(),
        );
    }
    views.into_any()
}
