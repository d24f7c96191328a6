//! Storage that works, and is shared with other tabs and other releases.

use futures::executor::block_on;
use serde_json::json;
use splatter_core::{Game, PerSide, Record, Value};
use splatter_logbook::{
    BattleEdit, Campaign, Fault, GameRef, MemoryStorage, OwnGame, SaveOutcome, SavedBattle,
    SavedMuster, Seat, Settings, Store, Theme,
};

use crate::support::*;

fn change_settings(store: &Store, change: impl Fn(&mut Settings)) {
    let mut after = Settings::default();
    change(&mut after);
    block_on(store.save_settings(&Settings::default(), &after, &Game::built_in()[0]));
}

/// Saves one of each kind of value. With a `fault`, they reach storage only after it has passed.
fn save_everything(storage: &MemoryStorage, label: &str, fault: Option<Fault>) {
    let store = open(storage);
    let battle = own_battle("Mine", 1);
    let muster = SavedMuster {
        muster: Game::built_in()[0].start(),
        attacker: Seat::Far,
    };
    let campaign = Campaign {
        name: label.into(),
        ..Campaign::new(1e12, 0)
    };
    storage.set_fault(fault);
    block_on(async {
        let battle = store.save_battle(battle).await;
        store
            .edit_battle(&battle, BattleEdit::Label(label.into()))
            .await;
        store.save_campaign(&campaign).await;
        store.save_muster(&muster).await;
        store.save_real_dice(battle.game(), None).await;
        store.save_worksheets(&PerSide::default()).await;
        store
            .save_own_game(&OwnGame::new(own_game(label)), None)
            .await;
    });
    change_settings(&store, |settings| settings.theme = Theme::Dark);
    storage.set_fault(None);
    change_settings(&store, |settings| settings.sound = true);
    assert!(!store.has_unsaved());
}

const FAULTS: [Option<Fault>; 4] = [
    None,
    Some(Fault::Blocked),
    Some(Fault::Full),
    Some(Fault::TimedOut),
];

#[test]
fn keys_from_a_later_release_survive_a_rewrite() {
    for fault in FAULTS {
        let storage = MemoryStorage::default();
        save_everything(&storage, "Before", None);
        for (key, mut value) in storage.entries() {
            value.insert("later", "kept".into());
            storage.put(&key, value);
        }
        save_everything(&storage, "After", fault);
        for (key, value) in storage.entries() {
            assert_eq!(
                value.get("later"),
                Some(&"kept".into()),
                "{key} with {fault:?}"
            );
        }
        assert_eq!(battles(&storage)[0].label, "After");
    }
}

#[test]
fn an_unreadable_value_is_never_lost() {
    let unreadable = [
        json!("garbage"),
        json!({"format": 3, "file": {}}),
        json!({"format": 1, "game": 7, "battle": 7, "faces": 7, "muster": {"game": "bt-diary"}, "attacker": 0, "defender": 0}),
    ];
    for (fault, unreadable) in FAULTS
        .iter()
        .flat_map(|fault| unreadable.iter().map(move |json| (*fault, value(json))))
    {
        let storage = MemoryStorage::default();
        save_everything(&storage, "Before", None);
        let keys: Vec<String> = storage.entries().into_iter().map(|(key, _)| key).collect();
        for key in &keys {
            storage.put(key, unreadable.clone());
        }
        save_everything(&storage, "After", fault);
        for key in keys {
            let is_it =
                |entry: &(String, Value)| entry.0.starts_with(&key) && entry.1 == unreadable;
            assert!(
                storage.entries().iter().any(is_it),
                "{key} with {fault:?}: {unreadable:?}"
            );
        }
        let store = open(&storage);
        assert_eq!(block_on(store.settings()).unwrap().theme, Theme::Dark);
        let state = block_on(store.game_state(&Game::built_in()[0])).unwrap();
        assert_eq!(state.muster.unwrap().attacker, Seat::Far);
        assert_eq!(battles(&storage)[0].record, own_battle("Mine", 1).record);
    }
}

#[test]
fn settings_from_two_tabs_merge() {
    let storage = MemoryStorage::default();
    let [one, other] = [open(&storage), open(&storage)];
    change_settings(&one, |settings| settings.theme = Theme::Dark);
    change_settings(&other, |settings| settings.sound = true);
    let settings = block_on(one.settings()).unwrap();
    assert!(settings.sound && settings.theme == Theme::Dark);
}

#[test]
fn a_label_from_another_tab_outlasts_the_next_step() {
    let storage = MemoryStorage::default();
    let begun = block_on(open(&storage).save_battle(SavedBattle::new(unfinished(), 1e12, 1)));
    block_on(open(&storage).edit_battle(&begun, BattleEdit::Label("Quebec".into())));
    let saved = block_on(open(&storage).save_battle(finished(&begun, 2)));
    assert_eq!((saved.label.as_str(), &saved.id), ("Quebec", &begun.id));
    assert_eq!(battles(&storage), [saved]);
}

#[test]
fn a_users_game_is_stored_once_for_each_version() {
    let storage = MemoryStorage::default();
    for (number, name) in (0..).zip(["First", "First", "Second", "First", "Second"]) {
        block_on(open(&storage).save_battle(own_battle(name, number)));
    }
    assert_eq!(count_keys(&storage, "rules/"), 2);
    assert_eq!(export(&storage).matches("First").count(), 1);
    let found = battles(&storage);
    assert_eq!(
        [found[0].game(), found[1].game()],
        [&own_game("Second"), &own_game("First")]
    );
}

#[test]
fn a_game_is_kept_twice_only_when_two_tabs_have_edited_the_same_version() {
    let storage = MemoryStorage::default();
    let save = |name, stamp, edited_from| {
        let own = OwnGame {
            stamp: Some(stamp),
            ..OwnGame::new(own_game(name))
        };
        block_on(open(&storage).save_own_game(&own, edited_from))
    };
    assert_eq!(save("First", 1, None), SaveOutcome::Saved);
    assert_eq!(save("Second", 2, Some(1)), SaveOutcome::Saved);
    assert_eq!(save("Rival", 3, Some(1)), SaveOutcome::KeptBoth);
    let games = block_on(open(&storage).own_games()).unwrap();
    let names: Vec<_> = games.iter().map(|own| own.game.name().get("en")).collect();
    assert_eq!(names, ["Second", "Rival"]);
}

/// A value as it comes back from JavaScript, which puts keys that look like numbers first and in order.
fn reordered(value: Value) -> Value {
    match value {
        Value::List(items) => Value::List(items.into_iter().map(reordered).collect()),
        Value::Object(members) => {
            let members = members
                .into_iter()
                .map(|(key, value)| (key, reordered(value)));
            let mut members: Vec<_> = members.collect();
            members.sort_by_key(|(key, _)| key.parse().unwrap_or(u32::MAX));
            Value::Object(members)
        }
        other => other,
    }
}

#[test]
fn a_battle_is_recognised_after_storage_has_reordered_its_keys() {
    let battle = own_battle("Mine", 1);
    let storage = with_battles(&[&battle]);
    let file = export(&storage);
    for (key, value) in storage.entries() {
        storage.put(&key, reordered(value));
    }
    assert_ne!(export(&storage), file);
    assert_eq!(
        block_on(open(&storage).find_copy_of(&battle)),
        Ok(Some(battle.id.clone()))
    );
    assert_eq!(
        block_on(open(&storage).find_copy_of(&own_battle("Mine", 2))),
        Ok(None)
    );
    assert_eq!(import(&storage, &file), Default::default());
    assert_eq!(
        block_on(open(&storage).save_battle(battle.clone())).id,
        battle.id
    );
}

#[test]
fn a_users_game_is_the_same_game_after_storage_has_reordered_its_keys() {
    let mut file = value(&own_file("Mine"));
    let start = Value::parse(r#"{"attacker": {"pieces": {"6": 1, "4": 1}}}"#).unwrap();
    file.insert("start", start);
    let game = Game::read(&file).unwrap();
    let record = Record::begin(&game.start().check().unwrap(), seed(1)).unwrap();
    let storage = MemoryStorage::default();
    let battle = block_on(open(&storage).save_battle(SavedBattle::new(record, 1e12, 0)));
    for (key, value) in storage.entries() {
        storage.put(&key, reordered(value));
    }
    let store = open(&storage);
    let from_storage = block_on(store.game(&GameRef::of(&game))).unwrap().unwrap();
    for game in [game, from_storage] {
        let state = block_on(store.game_state(&game)).unwrap();
        assert_eq!(state.battle.unwrap().id, battle.id);
    }
}

#[test]
fn a_battle_saved_with_the_clock_before_1970_comes_back() {
    let battle = SavedBattle::new(duel("flag", "flag"), -86_400_000.5, 1);
    let back = MemoryStorage::default();
    import(&back, &export(&with_battles(&[&battle])));
    assert_eq!(battles(&back), [battle]);
}
