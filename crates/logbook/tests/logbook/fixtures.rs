//! What users stored and shared with the first release.

use futures::executor::block_on;
use serde_json::Value as Json;
use splatter_core::{Game, Muster, Record, Side, Value};
use splatter_logbook::{
    BattleEdit, BattleId, Link, MemoryStorage, SavedBattle, Settings, without_images,
};

use crate::support::*;

fn text(name: &str) -> String {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/fixtures");
    std::fs::read_to_string(format!("{folder}/{name}.json")).unwrap()
}

fn rows(name: &str) -> Vec<Json> {
    serde_json::from_str(&text(name)).unwrap()
}

/// A fixture's values as the release left them in storage.
fn released(name: &str) -> MemoryStorage {
    let file = Value::parse(&text(name)).unwrap();
    let Value::Object(entries) = file.get("entries").unwrap_or(&file) else {
        panic!("{name} is not an object");
    };
    let storage = MemoryStorage::default();
    for (key, value) in entries {
        storage.put(key, value.clone());
    }
    storage
}

fn imported(text: &str) -> MemoryStorage {
    let storage = MemoryStorage::default();
    assert_eq!(import(&storage, text).unreadable, 0);
    storage
}

/// Reads each of the `original` values from `storage`, and compares the two.
fn assert_opens_whole(storage: &MemoryStorage, original: &MemoryStorage) {
    let before = storage.entries();
    let store = open(storage);
    let found = scan(&store);
    assert_eq!(found.unreadable, []);
    let library = block_on(store.own_games()).unwrap();
    let state_of = |name: &str| {
        let muster = stored(original, &format!("muster/{name}"));
        let game = muster.get("muster").and_then(|muster| muster.get("game"));
        let game = Game::read(game.unwrap_or(&name.into())).unwrap();
        block_on(store.game_state(&game)).unwrap()
    };
    let text_of = |value: &Value, key| {
        value
            .get(key)
            .and_then(Value::as_str)
            .unwrap_or("")
            .to_owned()
    };

    for (key, old) in original.entries() {
        match key.split_once('/').unwrap_or((&key, "")) {
            ("battle", _) => {
                let id = BattleId::parse(&key).unwrap();
                let battle = block_on(open(storage).battle(&id)).unwrap().unwrap();
                assert_eq!(
                    battle.record,
                    Record::read(old.get("record").unwrap()).unwrap()
                );
                assert_eq!(battle.label, text_of(&old, "label"));
                assert_eq!(battle.campaign.unwrap().as_str(), text_of(&old, "campaign"));
                let numbers: [Value; 3] = [
                    battle.time.into(),
                    battle.steps.into(),
                    u32::from(battle.attacker).into(),
                ];
                let stored = ["time", "steps", "attacker"].map(|key| old.get(key).unwrap().clone());
                assert_eq!(numbers, stored);
            }
            ("campaign", _) => {
                let campaign = &found.campaigns[0];
                assert_eq!(campaign.name, text_of(&old, "name"));
                assert_eq!(
                    campaign.players,
                    ["near", "far"].map(|key| text_of(&old, key))
                );
            }
            ("game", _) => {
                let own = library.iter().find(|own| own.id.as_str() == key).unwrap();
                assert_eq!(Some(own.game.file()), old.get("file"));
                assert_eq!(own.draft.as_ref(), old.get("draft"));
            }
            ("last", name) => {
                assert_eq!(
                    state_of(name).battle.unwrap().id.as_str(),
                    text_of(&old, "battle")
                );
            }
            ("muster", name) => {
                let saved = state_of(name).muster.unwrap();
                assert_eq!(Ok(saved.muster), Muster::read(old.get("muster").unwrap()));
                assert_eq!(Some(&u32::from(saved.attacker).into()), old.get("attacker"));
            }
            ("tapped", name) => {
                let faces = state_of(name).real_dice.map(|entry| {
                    Value::List(
                        entry
                            .faces
                            .iter()
                            .map(|face| (*face as u32).into())
                            .collect(),
                    )
                });
                assert_eq!(faces.as_ref(), old.get("faces"), "{key}");
            }
            ("settings", _) => {
                let store = open(storage);
                let settings = block_on(store.settings()).unwrap();
                let game = block_on(store.game(&settings.game.unwrap())).unwrap();
                assert_eq!(Some(&game.unwrap().to_value()), old.get("game"));
                assert_eq!(settings.theme.name(), text_of(&old, "theme"));
                assert_eq!(Some(&settings.real_dice.into()), old.get("realDice"));
            }
            ("worksheets", _) => {
                let sheets = block_on(store.worksheets()).unwrap();
                for side in Side::BOTH {
                    assert_eq!(Some(&sheets[side].to_value()), old.get(side.id()));
                }
            }
            _ => panic!("{key} has not been checked"),
        }
    }
    assert!(!store.has_met_unreadable());
    assert!(storage.entries() == before, "reading has changed storage");
}

#[test]
fn every_value_opens_whole_in_place_and_through_an_export() {
    for name in ["export-1", "export-1-workshop", "storage-1-workshop"] {
        let original = released(name);
        assert_opens_whole(&original, &original);
        assert_opens_whole(&imported(&export(&original)), &original);
        if name.starts_with("export") {
            assert_opens_whole(&imported(&text(name)), &original);
            assert_eq!(import(&original, &text(name)), Default::default());
        }
    }
}

#[test]
fn every_battle_keeps_its_winner() {
    let battles = battles(&released("storage-1-workshop"));
    let expected = rows("battles-1-workshop");
    assert_eq!(battles.len(), expected.len());
    for (battle, row) in battles.iter().zip(expected) {
        let winner = battle.record.report().winner.map_or("none", Side::id);
        assert_eq!(battle.id.as_str(), row["key"]);
        assert_eq!(battle.label, row["label"]);
        assert_eq!(battle.game().id(), row["game"]);
        assert_eq!(
            (!battle.is_unfinished()).then_some(winner),
            row["winner"].as_str()
        );
    }
}

#[test]
fn every_link_opens_as_the_battle_that_it_was_made_from() {
    for (links, storage) in [
        ("links-1", "export-1"),
        ("links-1-workshop", "storage-1-workshop"),
    ] {
        let storage = released(storage);
        let store = open(&storage);
        let mut matched = 0;
        for row in rows(links) {
            match Link::find(row["fragment"].as_str().unwrap()).unwrap() {
                Link::Muster(muster) => {
                    let whole = block_on(store.with_images(muster.clone()));
                    assert!(whole.check().is_ok());
                    assert_eq!(without_images(whole.to_value()), muster.to_value());
                }
                Link::Battle(shared) => {
                    let battle = SavedBattle::new(shared.record, 0.0, 0);
                    let id = block_on(store.find_copy_of(&battle)).unwrap().unwrap();
                    let saved = block_on(store.battle(&id)).unwrap().unwrap();
                    assert_eq!(saved.label, shared.label);
                    assert_eq!(saved.record.report().winner, battle.record.report().winner);
                    matched += 1;
                }
            }
        }
        assert!(matched > 0);
    }
}

#[test]
fn a_users_game_is_stored_once_for_each_version_after_a_migration() {
    let storage = released("storage-1-workshop");
    let before = battles(&storage);
    // Two versions of Skirmish, and the copy in the library.
    assert_eq!(export(&storage).matches(r#""name":"Skirmish""#).count(), 3);

    let store = open(&storage);
    for battle in &before {
        block_on(store.edit_battle(battle, BattleEdit::Label(battle.label.clone())));
        let old = stored(&storage, battle.id.as_str());
        let game = old
            .get("record")
            .unwrap()
            .get("battle")
            .unwrap()
            .get("game");
        assert_eq!(game, Some(&battle.game().id().into()));
    }
    assert_eq!(count_keys(&storage, "rules/"), 4);
    let records = |battles: Vec<SavedBattle>| -> Vec<_> {
        battles.into_iter().map(|battle| battle.record).collect()
    };
    assert_eq!(records(battles(&storage)), records(before));
}

#[test]
fn changing_one_setting_keeps_the_users_game_that_the_settings_held() {
    let storage = released("storage-1-workshop");
    let store = open(&storage);
    let before = block_on(store.settings()).unwrap();
    let reference = before.game.clone().unwrap();
    let game = block_on(store.game(&reference)).unwrap().unwrap();
    let after = Settings {
        sound: true,
        ..before.clone()
    };
    block_on(store.save_settings(&before, &after, &game));
    assert_eq!(block_on(open(&storage).game(&reference)), Ok(Some(game)));
}
