//! Deleting and undoing it.

use std::cell::Cell;
use std::ops::Range;
use std::rc::Rc;

use futures::executor::block_on;
use futures::future::LocalBoxFuture;
use serde_json::json;
use splatter_logbook::{
    Campaign, Deletion, Entries, Fault, GameRef, MemoryStorage, Preloaded, SavedBattle,
    SavedMuster, Seat, Settings, Storage, StorageError, Store, Update,
};

use crate::support::*;

const NOW: f64 = 2e12;
const DAY: f64 = 86_400_000.0;

fn delete(store: &Store, battle: &SavedBattle, now: f64) {
    block_on(store.delete(vec![battle.id.as_str().into()], now, 0)).unwrap();
}

fn deletions(store: &Store, now: f64) -> Vec<Deletion> {
    block_on(store.deletions(now)).unwrap()
}

#[test]
fn a_campaign_and_its_battles_come_back_for_30_days() {
    let campaign = Campaign::new(1e12, 0);
    let inside = SavedBattle {
        campaign: Some(campaign.id.clone()),
        ..own_battle("Mine", 1)
    };
    let outside = own_battle("Mine", 2);
    let storage = with_battles(&[&inside, &outside]);
    let store = open(&storage);
    block_on(store.save_campaign(&campaign));
    let before = storage.entries();

    let ids = block_on(store.battles_in(&campaign.id)).unwrap();
    let keys = ids
        .iter()
        .map(|id| id.as_str())
        .chain([campaign.id.as_str()]);
    block_on(store.delete(keys.map(String::from).collect(), NOW, 0)).unwrap();
    assert_eq!(battles(&storage), [outside]);

    let later = open(&storage);
    let kept = deletions(&later, NOW + 30.0 * DAY);
    assert_eq!(
        (&kept[0].battles, &kept[0].campaigns),
        (&vec![inside.id], &vec![campaign.id])
    );
    block_on(later.restore(&kept[0].id)).unwrap();
    assert_eq!(storage.entries(), before);
}

#[test]
fn an_older_deletion_goes_for_good() {
    let battle = SavedBattle::new(duel("flag", "flag"), 1e12, 0);
    let storage = with_battles(&[&battle]);
    delete(&open(&storage), &battle, NOW);
    assert_eq!(deletions(&open(&storage), NOW + 31.0 * DAY), []);
    assert_eq!(storage.entries(), []);
}

#[test]
fn deleting_twice_is_one_deletion() {
    let battle = own_battle("Mine", 1);
    let store = open(&with_battles(&[&battle]));
    delete(&store, &battle, NOW);
    delete(&store, &battle, NOW + 1.0);
    assert_eq!(deletions(&store, NOW).len(), 1);
}

#[test]
fn undoing_keeps_what_another_tab_has_saved_since() {
    let begun = SavedBattle::new(unfinished(), 1e12, 1);
    let storage = with_battles(&[&finished(&begun, 2)]);
    let store = open(&storage);
    delete(&store, &begun, NOW);
    block_on(open(&storage).save_battle(finished(&begun, 3)));
    block_on(store.restore(&deletions(&store, NOW)[0].id)).unwrap();
    let records: Vec<_> = battles(&storage)
        .into_iter()
        .map(|battle| battle.record)
        .collect();
    assert_eq!(records, [3, 2].map(|dice| finished(&begun, dice).record));
}

#[test]
fn deleting_makes_room_in_full_storage_and_can_still_be_undone() {
    let battle = own_battle("Mine", 1);
    let storage = with_battles(&[&battle]);
    let store = open(&storage);
    storage.set_fault(Some(Fault::Full));
    delete(&store, &battle, NOW);
    assert_eq!(battles(&storage), []);
    storage.set_fault(None);
    block_on(store.restore(&deletions(&store, NOW)[0].id)).unwrap();
    assert!(!store.has_unsaved());
    assert_eq!(battles(&storage), [battle]);
}

#[test]
fn a_deletion_travels_in_an_export_and_counts_as_nothing() {
    let battle = own_battle("Mine", 1);
    let storage = with_battles(&[&battle]);
    delete(&open(&storage), &battle, NOW);
    let back = MemoryStorage::default();
    assert_eq!(import(&back, &export(&storage)), Default::default());
    let store = open(&back);
    block_on(store.restore(&deletions(&store, NOW)[0].id)).unwrap();
    assert_eq!(battles(&back), [battle]);
}

#[test]
fn only_a_games_last_battle_is_in_progress() {
    let store = open(&MemoryStorage::default());
    let [earlier, last] = [1, 2]
        .map(|random| block_on(store.save_battle(SavedBattle::new(unfinished(), 1e12, random))).id);
    assert_eq!(block_on(store.any_in_progress(&[earlier])), Ok(false));
    assert_eq!(block_on(store.any_in_progress(&[last])), Ok(true));
}

#[test]
fn rules_go_with_the_last_thing_that_refers_to_them() {
    let names = ["Unused", "Battle", "Muster", "Setting", "Trash", "Later"];
    let all = [0, 1, 2, 3, 4, 5].map(|number| own_battle(names[usize::from(number)], number));
    let [_, fought, mustered, chosen, trashed, later] = &all;
    let storage = with_battles(&all.each_ref());
    let store = open(&storage);
    let mut of_a_later_release = stored(&storage, later.id.as_str());
    of_a_later_release.insert("format", 3.into());
    storage.put("battle/later", of_a_later_release);
    storage.put("rules/later", value(&json!({"format": 3})));
    for (offset, battle) in (0..).zip(&all) {
        let time = if battle == trashed {
            NOW + 20.0 * DAY
        } else {
            NOW + f64::from(offset)
        };
        delete(&store, battle, time);
    }
    block_on(store.add_battle(fought));
    block_on(store.save_muster(&SavedMuster {
        muster: mustered.muster().clone(),
        attacker: Seat::Near,
    }));
    let settings = Settings {
        game: Some(GameRef::of(chosen.game())),
        ..Settings::default()
    };
    block_on(store.save_settings(&Settings::default(), &settings, chosen.game()));

    let kept = |now| {
        deletions(&store, now);
        let game = |name| block_on(open(&storage).game(&GameRef::of(&own_game(name))));
        names.map(|name| game(name).unwrap().is_some())
    };
    assert_eq!(kept(NOW), [true; 6]);
    assert_eq!(
        kept(NOW + 31.0 * DAY),
        [false, true, true, true, true, true]
    );
    assert_eq!(
        kept(NOW + 51.0 * DAY),
        [false, true, true, true, false, true]
    );
    assert_eq!(count_keys(&storage, "rules/later"), 1);
}

/// Storage in which another tab saves a battle just before its rules are removed.
struct Contested(MemoryStorage, Cell<Option<SavedBattle>>);

impl Storage for Contested {
    fn read(
        &self,
        keys: Range<String>,
        limit: u32,
    ) -> LocalBoxFuture<'static, Result<Entries, StorageError>> {
        self.0.read(keys, limit)
    }

    fn update(
        &self,
        keys: Vec<String>,
        update: Update,
    ) -> LocalBoxFuture<'static, Result<(), StorageError>> {
        let battle = keys[0]
            .starts_with("rules/")
            .then(|| self.1.take())
            .flatten();
        let storage = self.0.clone();
        Box::pin(async move {
            if let Some(battle) = battle {
                open(&storage).add_battle(&battle).await;
            }
            storage.update(keys, update).await
        })
    }
}

#[test]
fn rules_that_another_tab_has_just_used_are_put_back() {
    let [old, new] = [1, 2].map(|number| own_battle("Mine", number));
    let storage = with_battles(&[&old]);
    delete(&open(&storage), &old, NOW);
    let contested = Contested(storage.clone(), Cell::new(Some(new.clone())));
    deletions(
        &Store::new(Rc::new(contested), Rc::new(Preloaded)),
        NOW + 31.0 * DAY,
    );
    assert_eq!(battles(&storage), [new]);
}
