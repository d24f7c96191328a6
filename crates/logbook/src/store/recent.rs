//! Which games were played last.

use splatter_core::Game;

use super::Store;
use super::play::game_key;
use crate::document::{Document, LastBattleDocument};
use crate::key::{BattleId, Kind, SUFFIX_MARK};
use crate::storage::StorageError;

/// Each game's last battle.
#[derive(Debug, Default)]
pub struct LastBattles(Vec<(String, BattleId)>);

impl LastBattles {
    /// The last battle of any version of a game.
    pub fn of(&self, game: &Game) -> Option<&BattleId> {
        let key = game_key(Kind::LastBattle, game);
        let is_its = |slot: &str| slot.trim_end_matches(SUFFIX_MARK) == key;
        let (_, battle) = self.0.iter().find(|(slot, _)| is_its(slot))?;
        Some(battle)
    }
}

impl Store {
    /// Every game's last battle, in one read.
    pub async fn last_battles(&self) -> Result<LastBattles, StorageError> {
        let pointers = self.read(Kind::LastBattle.range()).await?;
        let readable = pointers.entries().filter_map(|(key, value)| {
            Some((key.clone(), LastBattleDocument::decode(value)?.battle))
        });
        Ok(LastBattles(readable.collect()))
    }
}
