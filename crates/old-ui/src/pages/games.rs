//! The game picker. Titles come in the order in which they were last played.

use splatter_core::Game;

use crate::controls::heading;
use crate::die;
use crate::prelude::*;

/// So many titles show a summary of each game. The rest are small tiles.
const IN_FULL: usize = 2;

pub(super) fn games(state: State) -> View {
    let (model, shared) = (state.now(), state.shared());
    let current = model.game().part_of().unwrap_or(model.game());
    let mut own = shared.shelf.borrow().own_games();
    // A game from a link is listed while it is in use.
    own.extend(
        (!current.is_built_in() && own.iter().all(|game| game.id() != current.id()))
            .then(|| current.clone()),
    );
    let mut titles: Vec<(Phrase, &[Game])> = Game::at_hand()
        .chunk_by(|a, b| a.name() == b.name())
        .map(|games| (games[0].name().into(), games))
        .collect();
    titles.extend((!own.is_empty()).then(|| (key("ui.own-games"), &own[..])));
    // A newer battle has a lower key.
    let latest = |game: &Game| {
        if game == current {
            Some(String::new())
        } else {
            shared.shelf.borrow().last_key(game)
        }
    };
    titles.sort_by_cached_key(|(_, games)| {
        games
            .iter()
            .filter_map(latest)
            .min()
            .map_or((true, String::new()), |key| (false, key))
    });

    let mut page = fragment();
    for (rank, (title, games)) in titles.iter().enumerate() {
        // Side rolls are reached from their game.
        let tiles = games
            .iter()
            .enumerate()
            .filter(|(_, game)| game.part_of().is_none());
        let list = div("games").flag("data-small", rank >= IN_FULL);
        page.add(heading(state, title));
        page.add(tiles.fold(list, |list, (place, game)| {
            list.child(tile(state, game, place, game == current))
        }));
    }
    page.child(if state.is_guest() {
        fragment()
    } else {
        workshop_link(state, "link", &key("ui.to-workshop"))
    })
}

pub(crate) fn workshop_link(state: State, class: &str, label: &Phrase) -> View {
    el("a", class)
        .attr("href", "workshop.html")
        .child(span("").text(&state.tell(label)))
        .child(icon("on"))
}

/// A game's first die. Games that share one show different faces of it, by their `place`.
pub(crate) fn emblem(game: &Game, place: usize) -> View {
    let face = game.sheet().dice.first().and_then(|die| {
        let marked = die
            .faces()
            .iter()
            .filter(|face| face.number.is_some() || !face.symbols.is_empty());
        marked
            .cycle()
            .nth(place)
            .or(die.faces().first())
            .map(|face| die::flat(die, face))
    });
    div("die")
        .attr("aria-hidden", "true")
        .child(face.unwrap_or_default())
}

fn tile(state: State, game: &Game, place: usize, is_current: bool) -> View {
    let (words, chosen) = (state.words(), game.clone());
    let name = if game.is_built_in() {
        words.text(game.variant().unwrap_or(game.name()))
    } else {
        state.tell(&super::title(game))
    };
    let summary = game
        .summary()
        .map(|summary| words.text(summary))
        .unwrap_or_default();
    button("game")
        .maybe("aria-current", is_current.then_some("true"))
        .on_click(move || state.choose_game(&chosen))
        .child(emblem(game, place))
        .child(
            span("game-text")
                .child(span("game-name").text(&name))
                .child(span("game-summary").text(&summary)),
        )
        .child(icon("check"))
}
