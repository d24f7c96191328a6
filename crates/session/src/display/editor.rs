//! The way from the roller back to the workshop's editor.

use splatter_core::Game;
use splatter_logbook::Store;

/// The address at which a game is edited, if it is in the user's library.
pub async fn editor_href(store: &Store, game: &Game) -> Option<String> {
    let own = store.own_game_of(game).await.ok()??;
    Some(format!("workshop.html#edit/{}", own.id.as_str()))
}
