//! What the game picker lists.

use splatter_core::{Game, Phrase};
use splatter_i18n::msg;
use splatter_logbook::{BattleId, Store};

/// The games of one title, or the user's own.
#[derive(Clone, Debug, PartialEq)]
pub struct GameGroup {
    /// Its heading.
    pub title: Phrase,
    /// Its games, side rolls included.
    pub games: Vec<Game>,
}

/// How lately a group was played. The order of the variants is the order of the list.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Recency {
    Current,
    /// A newer battle has a lower id.
    Played(BattleId),
    Never,
}

/// Every game by title, in the order in which the titles were last played. `given` is the game that a
/// widget's page has given it.
pub async fn game_groups(store: &Store, current: &Game, given: Option<&Game>) -> Vec<GameGroup> {
    let titles = Game::at_hand().chunk_by(|a, b| a.name() == b.name());
    let mut groups: Vec<GameGroup> = titles
        .map(|games| GameGroup {
            title: games[0].name().into(),
            games: games.to_vec(),
        })
        .collect();

    let library = store.own_games().await.unwrap_or_default();
    let mut games: Vec<Game> = library.into_iter().map(|own| own.game).collect();
    // A game from a link is listed while it is in use.
    for game in given.into_iter().chain([current]) {
        if !game.is_built_in() && games.iter().all(|own| own.id() != game.id()) {
            games.push(game.clone());
        }
    }
    if !games.is_empty() {
        let title = msg!("ui.own-games");
        groups.push(GameGroup { title, games });
    }

    let last_battles = store.last_battles().await.unwrap_or_default();
    let recency = |game: &Game| match last_battles.of(game) {
        _ if game == current => Recency::Current,
        Some(id) => Recency::Played(id.clone()),
        None => Recency::Never,
    };
    groups.sort_by_cached_key(|group| group.games.iter().map(recency).min());
    groups
}
