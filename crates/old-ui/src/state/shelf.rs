//! The stored entries that the roller has at hand: all but the battles, and each game's last one of those.

use splatter_core::{Game, Muster, PerSide, Side, Value, Worksheet};
use splatter_logbook::{Campaign, Entries, Entry, Seat, is_current};

use super::settings::Settings;
use crate::host::Storage;

pub(super) const SETTINGS: &str = "settings";
pub(super) const WORKSHEETS: &str = "worksheets";
pub(super) const MUSTER: &str = "muster";
pub(super) const LAST: &str = "last";
pub(crate) const TAPPED: &str = "tapped";
/// A user's game, by its id.
pub(crate) const GAME: &str = "game";
/// Past every key that the app writes.
pub(crate) const END_OF_KEYS: &str = "\u{ffff}";

pub(crate) struct Shelf {
    /// An object. It is all there is when the host has no storage.
    entries: Value,
    /// What could not be saved, and is tried again after the next write that works.
    pub(crate) unsaved: Entries,
    /// Something that was looked for is there, but cannot be read.
    pub(super) met_unread: bool,
}

/// The key of a game's entry of one `kind`. A user's game may have a built-in game's id.
pub(crate) fn game_key(kind: &str, game: &Game) -> String {
    format!(
        "{kind}/{}{}",
        if game.is_built_in() { "" } else { "own/" },
        game.id()
    )
}

/// The entry under one key.
pub(crate) async fn read_one(storage: &dyn Storage, key: &str) -> Option<Entries> {
    storage.read(key, &format!("{key}\0"), 1).await
}

/// False for a value that is damaged, or comes from a later version.
pub(crate) fn is_readable(key: &str, value: &Value) -> bool {
    is_current(value)
        && match key.split(['/', '~']).next().unwrap_or_default() {
            SETTINGS => Settings::read(value).is_some(),
            WORKSHEETS => read_worksheets(value).is_some(),
            MUSTER => read_muster(value).is_some(),
            LAST => last_battle(value).is_some(),
            TAPPED => true,
            GAME => read_game(value).is_some(),
            _ => Entry::read(key, value).is_some() || Campaign::read(key, value).is_some(),
        }
}

fn read_worksheets(stored: &Value) -> Option<PerSide<Worksheet>> {
    let read = |side: Side| Worksheet::read(stored.get(side.id())?).ok();
    Some(PerSide {
        attacker: read(Side::Attacker)?,
        defender: read(Side::Defender)?,
    })
}

fn read_muster(stored: &Value) -> Option<(Muster, Seat)> {
    let attacker = if stored.get("attacker") == Some(&1.into()) {
        Seat::Far
    } else {
        Seat::Near
    };
    Some((Muster::read(stored.get("muster")?).ok()?, attacker))
}

fn read_game(stored: &Value) -> Option<Game> {
    Game::read(stored.get("file")?)
        .ok()
        .filter(|game| !game.is_built_in())
}

fn last_battle(stored: &Value) -> Option<&str> {
    stored.get("battle")?.as_str()
}

impl Shelf {
    pub(crate) fn empty() -> Shelf {
        Shelf {
            entries: Value::Object(Vec::new()),
            unsaved: Vec::new(),
            met_unread: false,
        }
    }

    /// Reads no more battles than there are games, so the length of the history has no say in the start.
    pub(crate) async fn recall(storage: &dyn Storage) -> Option<Shelf> {
        let mut entries = storage.read(Entry::END, END_OF_KEYS, u32::MAX).await?;
        let mut battles = vec![storage.bookmark()];
        battles.extend(
            entries
                .iter()
                .filter_map(|(_, value)| last_battle(value))
                .map(String::from),
        );
        for key in battles {
            if key.starts_with(Entry::PREFIX) && entries.iter().all(|(known, _)| *known != key) {
                entries.extend(read_one(storage, &key).await?);
            }
        }
        Some(Shelf {
            entries: Value::Object(entries),
            ..Shelf::empty()
        })
    }

    /// Where `key` is read and written. A value that cannot be read stays where it is, for a version that
    /// can, and this one moves on to the same key with a `~`.
    pub(crate) fn slot(&self, key: &str) -> String {
        let mut slot = String::from(key);
        while self
            .entries
            .get(&slot)
            .is_some_and(|value| !is_readable(&slot, value))
        {
            slot.push('~');
        }
        slot
    }

    pub(crate) fn get(&mut self, key: &str) -> Option<&Value> {
        let slot = self.slot(key);
        let value = self.entries.get(&slot);
        self.met_unread |= value.is_none() && slot != key;
        value
    }

    /// The value under this very key, or null.
    pub(crate) fn raw(&self, key: &str) -> Value {
        self.entries.get(key).cloned().unwrap_or_default()
    }

    pub(crate) fn put(&mut self, key: &str, value: Value) {
        // A game's last battle takes the place of the one before, or the shelf would grow all evening.
        if let Some(old) =
            last_battle(&self.raw(key)).filter(|old| Some(*old) != last_battle(&value))
        {
            self.entries.insert(old, Value::Null);
        }
        self.entries.insert(key, value);
    }

    pub(super) fn worksheets(&mut self) -> PerSide<Worksheet> {
        self.get(WORKSHEETS)
            .and_then(read_worksheets)
            .unwrap_or_default()
    }

    pub(crate) fn campaign(&self, key: &str) -> Option<Campaign> {
        Campaign::read(key, self.entries.get(key)?)
    }

    /// Every game that can be read, newest first.
    pub(crate) fn campaigns(&self) -> Vec<Campaign> {
        let mut campaigns: Vec<_> = self
            .all()
            .filter_map(|(key, value)| Campaign::read(key, value))
            .collect();
        campaigns.sort_by(|a, b| a.key.cmp(&b.key));
        campaigns
    }

    /// The games that were made or imported in the workshop.
    pub(crate) fn own_games(&self) -> Vec<Game> {
        self.own_games_by_key()
            .into_iter()
            .map(|(_, game)| game)
            .collect()
    }

    /// A game as the workshop last left it.
    pub(super) fn latest(&self, game: &Game) -> Game {
        let own = if game.is_built_in() {
            Vec::new()
        } else {
            self.own_games()
        };
        own.into_iter()
            .find(|own| own.id() == game.id())
            .unwrap_or_else(|| game.clone())
    }

    pub(crate) fn own_games_by_key(&self) -> Vec<(String, Game)> {
        self.all()
            .filter(|(key, value)| key.split('/').next() == Some(GAME) && is_current(value))
            .filter_map(|(key, value)| Some((key.clone(), read_game(value)?)))
            .collect()
    }

    pub(crate) fn last_key(&self, game: &Game) -> Option<String> {
        last_battle(self.entries.get(&self.slot(&game_key(LAST, game)))?).map(String::from)
    }

    /// The key of each game's last battle.
    pub(crate) fn battles_pointed_to(&self) -> Vec<String> {
        self.all()
            .filter_map(|(_, value)| last_battle(value))
            .map(String::from)
            .collect()
    }

    pub(super) fn all(&self) -> impl Iterator<Item = &(String, Value)> {
        if let Value::Object(members) = &self.entries {
            members.iter()
        } else {
            [].iter()
        }
    }

    pub(crate) fn battle(&mut self, key: &str) -> Option<Entry> {
        let entry = Entry::read(key, self.entries.get(key)?);
        self.met_unread |= entry.is_none();
        entry
    }

    /// A game's last battle, finished or not.
    pub(crate) fn last(&mut self, game: &Game) -> Option<Entry> {
        let key = String::from(last_battle(self.get(&game_key(LAST, game))?)?);
        self.battle(&key).filter(|entry| entry.game() == game)
    }

    /// A game's last muster, and who attacks in it. An unfinished `battle` brings its own.
    pub(super) fn muster(&mut self, game: &Game, battle: Option<&Entry>) -> (Muster, Seat) {
        let stored = self.get(&game_key(MUSTER, game)).and_then(read_muster);
        battle
            .filter(|entry| entry.is_unfinished())
            .map(|entry| (entry.muster().clone(), entry.attacker))
            .or(stored.filter(|(muster, _)| muster.game() == game))
            .unwrap_or_else(|| (game.start(), Seat::Near))
    }
}
