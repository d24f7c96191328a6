//! Deleting, which moves things into the trash, and undoing it.

use std::cell::Cell;
use std::rc::Rc;

use splatter_core::Value;

use super::{ReadError, Store};
use crate::document::{BattleDocument, Document, LastBattleDocument, TrashDocument};
use crate::game::OwnGame;
use crate::key::{BattleId, CampaignId, Kind, OwnGameId, SetId, TrashId};
use crate::merge::second_copy_key;
use crate::migrate::upgrade;
use crate::storage::{Entries, StorageError};
use crate::transaction::Transaction;
use crate::value::{is_same, members};

/// What one deletion took.
#[derive(Clone, Debug, PartialEq)]
pub struct Deletion {
    /// Where it is kept.
    pub id: TrashId,
    /// When it was made, in milliseconds since 1970.
    pub time: f64,
    /// The battles that it took.
    pub battles: Vec<BattleId>,
    /// The campaigns that it took.
    pub campaigns: Vec<CampaignId>,
    /// The workshop's games that it took.
    pub games: Vec<OwnGameId>,
    /// The workshop's sets of battles that it took.
    pub sets: Vec<SetId>,
}

impl Deletion {
    /// How long deleted things are kept.
    pub const DAYS_KEPT: u32 = 30;

    fn is_expired(&self, now: f64) -> bool {
        const DAY_MS: f64 = 86_400_000.0;
        now - self.time > f64::from(Deletion::DAYS_KEPT) * DAY_MS
    }
}

impl Store {
    /// The battles of a campaign.
    pub async fn battles_in(&self, campaign: &CampaignId) -> Result<Vec<BattleId>, StorageError> {
        let mut battles = Vec::new();
        let mut scan = self.scan_range(Kind::Battle.range()).await;
        while let Some(entries) = scan.next_entries().await? {
            for (key, value) in entries {
                let document = BattleDocument::decode(&upgrade(&key, value).value);
                if document.is_some_and(|battle| battle.campaign.as_ref() == Some(campaign)) {
                    battles.push(BattleId(key));
                }
            }
        }
        Ok(battles)
    }

    /// Whether any of these battles is unfinished and its game's last. Deleting it would take its throws back.
    pub async fn any_in_progress(&self, battles: &[BattleId]) -> Result<bool, ReadError> {
        let pointers = self.read(Kind::LastBattle.range()).await?;
        for (_, pointer) in pointers.entries() {
            if let Some(LastBattleDocument { battle }) = LastBattleDocument::decode(pointer)
                && battles.contains(&battle)
                && self
                    .battle(&battle)
                    .await?
                    .is_some_and(|battle| battle.is_unfinished() && !battle.abandoned)
            {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Moves whatever is under `keys` now into the trash, as one deletion.
    pub async fn delete(
        &self,
        keys: Vec<String>,
        now: f64,
        random: u32,
    ) -> Result<(), StorageError> {
        let id = TrashId::new(now, random).0;
        let deleted = keys.clone();
        let taken = move |transaction: &mut Transaction| {
            let entries = deleted
                .iter()
                .map(|key| (key.clone(), transaction.take(key)));
            let entries: Entries = entries.filter(|(_, value)| *value != Value::Null).collect();
            if entries.is_empty() {
                return Value::Null;
            }
            let entries = Value::Object(entries);
            TrashDocument { time: now, entries }.encode()
        };
        let taken = Rc::new(taken);

        let change = {
            let (id, taken) = (id.clone(), taken.clone());
            move |transaction: &mut Transaction| {
                let trash = taken(transaction);
                if trash != Value::Null {
                    transaction.put_value(&id, trash);
                }
            }
        };
        if self.try_write(keys.clone(), Rc::new(change)).await.is_ok() {
            return Ok(());
        }

        // Deleting is how a user makes room. With none for the trash, that is held in memory.
        let trash = Rc::new(Cell::new(Value::Null));
        let change = {
            let trash = trash.clone();
            move |transaction: &mut Transaction| trash.set(taken(transaction))
        };
        self.try_write(keys, Rc::new(change)).await?;
        let trash = trash.take();
        if trash != Value::Null {
            self.hold(&[], &vec![(id, trash)], None);
        }
        Ok(())
    }

    /// The deletions that can be undone, newest first. Those that have expired go for good, and so do
    /// the versions of users' games that nothing then refers to.
    pub async fn deletions(&self, now: f64) -> Result<Vec<Deletion>, StorageError> {
        let found = self.read(Kind::Trash.range()).await?;
        let all = found
            .entries()
            .filter_map(|(key, value)| deletion(key, value));
        let (expired, mut kept): (Vec<_>, Vec<_>) =
            all.partition(|deletion| deletion.is_expired(now));
        for deletion in &expired {
            self.delete_for_good(&deletion.id).await?;
        }
        if !expired.is_empty() {
            self.remove_unused_rules().await?;
        }
        kept.sort_by(|a, b| a.id.cmp(&b.id));
        Ok(kept)
    }

    /// The workshop's games that a deletion took, as far as they can be read.
    pub async fn deleted_games(&self, id: &TrashId) -> Result<Vec<OwnGame>, ReadError> {
        let Some(trash) = self.read_key(&id.0).await?.get::<TrashDocument>(&id.0) else {
            return Ok(Vec::new());
        };
        let mut games = Vec::new();
        for (key, value) in members(&trash.entries) {
            if Kind::of(key) == Some(Kind::OwnGame) {
                let value = upgrade(key, value.clone()).value;
                games.extend(self.own_game_from(key, &value).await?);
            }
        }
        Ok(games)
    }

    /// Takes a deletion out of the trash, after which it cannot be undone.
    pub async fn delete_for_good(&self, id: &TrashId) -> Result<(), StorageError> {
        let key = id.0.clone();
        let keys = vec![key.clone()];
        let change = move |transaction: &mut Transaction| transaction.put_value(&key, Value::Null);
        self.try_write(keys, Rc::new(change)).await?;
        Ok(())
    }

    /// Undoes a deletion. Whatever has been saved under its keys since then stays too.
    pub async fn restore(&self, id: &TrashId) -> Result<(), StorageError> {
        let key = id.0.clone();
        let Some(trash) = self.read_key(&key).await?.get::<TrashDocument>(&key) else {
            return Ok(());
        };
        let entries: Entries = members(&trash.entries).to_vec();
        let mut keys: Vec<String> = entries.iter().map(|(key, _)| key.clone()).collect();
        keys.push(key.clone());
        let change = move |transaction: &mut Transaction| {
            for (key, value) in &entries {
                let stored = transaction.value(key);
                if *stored == Value::Null {
                    transaction.put_value(key, value.clone());
                } else if !is_same(stored, &upgrade(key, value.clone()).value) {
                    transaction.put_value(&second_copy_key(key, value), value.clone());
                }
            }
            transaction.put_value(&key, Value::Null);
        };
        self.try_write(keys, Rc::new(change)).await?;
        Ok(())
    }
}

fn deletion(key: &str, value: &Value) -> Option<Deletion> {
    let TrashDocument { time, entries } = TrashDocument::decode(value)?;
    let keys = || members(&entries).iter().map(|(key, _)| key.as_str());
    Some(Deletion {
        id: TrashId::parse(key)?,
        time,
        battles: keys().filter_map(BattleId::parse).collect(),
        campaigns: keys().filter_map(CampaignId::parse).collect(),
        games: keys().filter_map(OwnGameId::parse).collect(),
        sets: keys().filter_map(SetId::parse).collect(),
    })
}
