//! Goes through everything that is stored, a batch at a time, so that a page can draw in between.

use std::ops::Range;

use splatter_core::Value;

use super::{ReadError, Store};
use crate::battle::SavedBattle;
use crate::campaign::Campaign;
use crate::document::{BattleDocument, CampaignDocument, has_shape};
use crate::game::{without_images, write_record};
use crate::key::{BattleId, CampaignId, Kind, after, starting_with};
use crate::storage::{Entries, StorageError};
use crate::summary::{BattleSummary, KnownVerdicts};
use crate::transaction::{Transaction, Unsaved};
use crate::value::is_same;

const BATCH: u32 = 100;

/// A pass over the store. Battles come newest first.
pub struct Scan {
    store: Store,
    /// The keys that are left, or none once the pass has ended.
    remaining: Option<Range<String>>,
    /// What has yet to be saved. It comes in the first batch, in place of what is stored under its keys.
    unsaved: Entries,
    unsaved_keys: Vec<String>,
    /// None if the pass gives whole battles, and not their summaries.
    verdicts: Option<KnownVerdicts>,
}

/// A part of what is stored.
#[derive(Debug, Default)]
pub struct ScanBatch {
    /// Its battles.
    pub battles: Vec<SavedBattle>,
    /// Its battles in brief, which [`Store::scan_history`] gives in their place.
    pub summaries: Vec<BattleSummary>,
    /// Its campaigns.
    pub campaigns: Vec<Campaign>,
    /// Its values that are damaged or from a later release, exactly as they are stored.
    pub unreadable: Entries,
}

impl Store {
    /// Begins a pass over everything.
    pub async fn scan(&self) -> Scan {
        self.scan_range(starting_with("")).await
    }

    /// Begins a pass for a [`History`](crate::History), which replays few of the battles.
    pub async fn scan_history(&self) -> Scan {
        Scan {
            verdicts: Some(KnownVerdicts::default()),
            ..self.scan().await
        }
    }

    pub(super) async fn scan_range(&self, keys: Range<String>) -> Scan {
        let _guard = self.lock().await;
        let unsaved = self.unsaved_where(&|key| keys.contains(key));
        let mut stored = Vec::new();
        for key in unsaved.iter().flat_map(Unsaved::keys) {
            match self.0.storage.read(key.clone()..after(&key), 1).await {
                Ok(entries) => stored.extend(entries),
                Err(StorageError) => break,
            }
        }
        let mut unsaved = Transaction::new(stored, &unsaved).into_writes();
        let unsaved_keys = unsaved.iter().map(|(key, _)| key.clone()).collect();
        unsaved.retain(|(_, value)| *value != Value::Null);
        Scan {
            store: self.clone(),
            remaining: Some(keys),
            unsaved,
            unsaved_keys,
            verdicts: None,
        }
    }

    /// The saved battle that has the same forces and dice as this one, images aside.
    pub async fn find_copy_of(&self, battle: &SavedBattle) -> Result<Option<BattleId>, ReadError> {
        let record = write_record(&battle.record);
        let file = |battle: &SavedBattle| without_images(battle.game().to_value());
        let mut scan = self.scan_range(Kind::Battle.range()).await;
        while let Some(entries) = scan.next_entries().await? {
            for (key, value) in entries {
                // Comparing the throws first spares replaying every battle.
                let throws = value.get("record").and_then(|record| record.get("throws"));
                if !throws
                    .zip(record.get("throws"))
                    .is_some_and(|(a, b)| is_same(a, b))
                {
                    continue;
                }
                let id = BattleId(key.clone());
                let found = Transaction::new(vec![(key, value)], &[]);
                if let Some(saved) = self.battle_in(&found, &id).await?
                    && is_same(&write_record(&saved.record), &record)
                    && is_same(&file(&saved), &file(battle))
                {
                    return Ok(Some(id));
                }
            }
        }
        Ok(None)
    }
}

impl Scan {
    /// The next values, exactly as they are stored. None once there are no more.
    pub(super) async fn next_entries(&mut self) -> Result<Option<Entries>, StorageError> {
        if !self.unsaved.is_empty() {
            return Ok(Some(std::mem::take(&mut self.unsaved)));
        }
        let Some(keys) = self.remaining.take() else {
            return Ok(None);
        };
        let mut entries = self.store.0.storage.read(keys.clone(), BATCH).await?;
        let Some((last, _)) = entries.last() else {
            return Ok(None);
        };
        self.remaining = Some(after(last)..keys.end);
        entries.retain(|(key, _)| !self.unsaved_keys.contains(key));
        Ok(Some(entries))
    }

    /// The next batch. None once there are no more.
    pub async fn next(&mut self) -> Result<Option<ScanBatch>, ReadError> {
        let Some(entries) = self.next_entries().await? else {
            return Ok(None);
        };
        let mut batch = ScanBatch::default();
        for (key, value) in entries {
            if !self.add_entry(&mut batch, &key, &value).await? {
                batch.unreadable.push((key, value));
            }
        }
        Ok(Some(batch))
    }

    /// Says whether the battle could be read.
    async fn add_battle(
        &mut self,
        batch: &mut ScanBatch,
        id: BattleId,
        found: &Transaction,
    ) -> Result<bool, ReadError> {
        let Some(verdicts) = &mut self.verdicts else {
            let battle = self.store.battle_in(found, &id).await?;
            return Ok(battle.map(|battle| batch.battles.push(battle)).is_some());
        };
        let Some(document) = found.get::<BattleDocument>(id.as_str()) else {
            return Ok(false);
        };
        let key = KnownVerdicts::key(&document);
        if let Some(summary) = verdicts.summarise(&id, document) {
            batch.summaries.push(summary);
        } else if let Some(battle) = self.store.battle_in(found, &id).await? {
            let summary = BattleSummary::from(battle);
            if let Some(key) = key {
                verdicts.learn(key, &summary);
            }
            batch.summaries.push(summary);
        } else {
            return Ok(false);
        }
        Ok(true)
    }

    /// Says whether the value could be read.
    async fn add_entry(
        &mut self,
        batch: &mut ScanBatch,
        key: &str,
        value: &Value,
    ) -> Result<bool, ReadError> {
        let found = Transaction::new(vec![(key.into(), value.clone())], &[]);
        match Kind::of(key) {
            Some(Kind::Battle) => self.add_battle(batch, BattleId(key.into()), &found).await,
            Some(Kind::Campaign) => {
                let document = found.get::<CampaignDocument>(key);
                let campaign =
                    document.map(|document| document.into_campaign(CampaignId(key.into())));
                Ok(campaign
                    .map(|campaign| batch.campaigns.push(campaign))
                    .is_some())
            }
            Some(Kind::OwnGame) => {
                let game = self.store.own_game_from(key, found.value(key)).await?;
                Ok(game.is_some())
            }
            _ => Ok(has_shape(key, found.value(key))),
        }
    }
}
