//! Storage that fails.

use futures::executor::block_on;
use serde_json::json;
use splatter_core::Game;
use splatter_logbook::{
    Export, Fault, MemoryStorage, OwnGame, ReadError, SaveOutcome, SavedBattle, Settings, Theme,
};

use crate::support::*;

#[test]
fn a_read_that_fails_does_not_pass_for_nothing_stored() {
    let battle = own_battle("Mine", 1);
    let storage = with_battles(&[&battle]);
    let file = Export::read(&export(&storage)).unwrap();
    let store = open(&storage);
    storage.set_fault(Some(Fault::Blocked));
    assert_eq!(block_on(store.battle(&battle.id)), Err(ReadError::Storage));
    assert_eq!(block_on(store.settings()), Err(ReadError::Storage));
    assert_eq!(block_on(store.own_games()), Err(ReadError::Storage));
    assert!(!block_on(store.export()).is_complete);
    assert!(block_on(store.import(file)).is_err());
}

#[test]
fn an_export_has_both_what_is_unsaved_and_what_that_will_meet() {
    let begun = SavedBattle::new(unfinished(), 1e12, 1);
    let storage = with_battles(&[&finished(&begun, 2)]);
    storage.put("settings", value(&json!({"format": 2, "theme": "dark"})));
    let store = open(&storage);
    storage.set_fault(Some(Fault::Blocked));
    let loud = Settings {
        sound: true,
        ..Settings::default()
    };
    block_on(store.save_settings(&Settings::default(), &loud, &Game::built_in()[0]));
    block_on(store.save_battle(finished(&begun, 3)));
    assert_eq!(block_on(store.export()).battles, 1);

    storage.set_fault(None);
    let back = MemoryStorage::default();
    assert_eq!(import(&back, &block_on(store.export()).files[0]).battles, 2);
    let settings = block_on(open(&back).settings()).unwrap();
    assert!(settings.sound && settings.theme == Theme::Dark);
}

#[test]
fn editing_a_game_through_a_fault_makes_no_copy() {
    for fault in [Fault::Blocked, Fault::Full, Fault::TimedOut] {
        let storage = MemoryStorage::default();
        let store = open(&storage);
        for (stamp, fault) in (1..).zip([None, Some(fault), Some(Fault::Blocked), None]) {
            storage.set_fault(fault);
            let own = OwnGame {
                stamp: Some(stamp),
                ..OwnGame::new(own_game(&format!("Version {stamp}")))
            };
            let outcome = block_on(store.save_own_game(&own, Some(stamp - 1)));
            assert_eq!(outcome, SaveOutcome::Saved);
            assert_eq!(block_on(store.own_games()).unwrap(), [own]);
        }
    }
}

#[test]
fn an_import_that_does_not_fit_adds_nothing() {
    let file = export(&with_battles(&[&own_battle("Mine", 1)]));
    let storage = MemoryStorage::default();
    storage.set_fault(Some(Fault::Full));
    assert!(block_on(open(&storage).import(Export::read(&file).unwrap())).is_err());
    assert_eq!(storage.entries(), []);
}
