//! Finds the game that a stored value refers to.

use splatter_core::{Game, Value};

use super::Store;
use crate::document::RulesDocument;
use crate::game::{GameRef, LoadError};
use crate::key::Kind;
use crate::storage::StorageError;
use crate::transaction::Transaction;

/// How many users' games are kept checked in memory.
const CACHED_GAMES: usize = 8;

/// Why something could not be read. It may well be there, and a later try may work.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReadError {
    /// The storage failed.
    Storage,
    /// A game could not be downloaded.
    Download,
}

impl From<StorageError> for ReadError {
    fn from(_: StorageError) -> ReadError {
        ReadError::Storage
    }
}

impl From<LoadError> for ReadError {
    fn from(_: LoadError) -> ReadError {
        ReadError::Download
    }
}

impl Store {
    /// The game that a reference names. None if it is missing, damaged or from a later release.
    pub async fn game(&self, game: &GameRef) -> Result<Option<Game>, ReadError> {
        let Some(rules) = &game.rules else {
            return Ok(self.load_game(&game.id.as_str().into()).await?);
        };
        if let Some(cached) = self.cached(game) {
            return Ok(Some(cached));
        }
        let key = Kind::Rules.key(rules);
        let Some(RulesDocument { file }) = self.read_key(&key).await?.get(&key) else {
            return Ok(None);
        };
        Ok(self.load_own_game(&file).await?)
    }

    /// Reads a built-in game's id or a user's file, once what it needs has been downloaded.
    pub(super) async fn load_game(&self, game: &Value) -> Result<Option<Game>, LoadError> {
        self.0.loader.load(game).await?;
        Ok(Game::read(game).ok())
    }

    async fn load_own_game(&self, file: &Value) -> Result<Option<Game>, LoadError> {
        let game = self.load_game(file).await?;
        if let Some(game) = &game {
            self.remember_game(game);
        }
        Ok(game)
    }

    fn cached(&self, game: &GameRef) -> Option<Game> {
        let games = self.0.games.borrow();
        let (_, game) = games.iter().find(|(known, _)| known == game)?;
        Some(game.clone())
    }

    /// Makes this the copy that is given out for its version, so that its musters and battles are equal.
    pub(super) fn remember_game(&self, game: &Game) {
        if game.is_built_in() {
            return;
        }
        let reference = GameRef::of(game);
        let mut games = self.0.games.borrow_mut();
        games.retain(|(known, _)| *known != reference);
        games.insert(0, (reference, game.clone()));
        games.truncate(CACHED_GAMES);
    }

    /// Remembers the games that an upgrade took out of values of format 1, which are not yet under
    /// `rules/`.
    pub(super) async fn remember_rules(&self, found: &Transaction) -> Result<(), LoadError> {
        for (key, document) in found.referred() {
            let is_cached = |(known, _): &(GameRef, Game)| {
                known
                    .rules
                    .as_ref()
                    .is_some_and(|rules| key.ends_with(rules))
            };
            let is_new = !self.0.games.borrow().iter().any(is_cached);
            if let Some(file) = document.get("file").filter(|_| is_new) {
                self.load_own_game(file).await?;
            }
        }
        Ok(())
    }
}
