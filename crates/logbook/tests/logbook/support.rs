//! Battles, games and stores that the tests share.

use std::rc::Rc;

use futures::executor::block_on;
use serde_json::{Value as Json, json};
use splatter_core::{Answer, Battle, Game, Record, Seed, Side, Value};
use splatter_logbook::{
    Export, ImportSummary, MemoryStorage, Preloaded, SavedBattle, ScanBatch, Store,
};

pub(crate) fn value(json: &Json) -> Value {
    serde_json::from_value(json.clone()).unwrap()
}

/// One regular against another, with these faces. The attacker's chance is 1/4.
pub(crate) fn duel(attacker: &str, defender: &str) -> Record {
    let side = json!({"pieces": {"regular": 1}});
    let battle = json!({"game": "bt-diary", "attacker": side, "defender": side});
    let throws = json!({"attacker": {"regular": [attacker]}, "defender": {"regular": [defender]}});
    Record::read(&value(
        &json!({"format": 1, "revision": 1, "battle": battle, "throws": throws}),
    ))
    .unwrap()
}

/// A boxed battle that has stopped at the attacker's reroll.
pub(crate) fn unfinished() -> Record {
    let battle = json!({
        "game": "bt-boxed",
        "attacker": {"army": "british", "pieces": {"metropolitan": 6}, "commander": "wolfe"},
        "defender": {"pieces": {"colonial": 4}},
    });
    let record = Record::begin(&Battle::read(&value(&battle)).unwrap(), seed(1)).unwrap();
    assert!(record.report().question.is_some());
    record
}

pub(crate) fn seed(number: u8) -> Seed {
    Seed::from_bytes([number; 16])
}

/// The same battle, once the attacker has left the rest to default play with these dice.
pub(crate) fn finished(battle: &SavedBattle, dice: u8) -> SavedBattle {
    let answer = Answer::default_play(Side::Attacker);
    battle.advanced_to(battle.record.answer(&answer, seed(dice)).unwrap())
}

/// The file of a user's game whose pieces have ids that look like numbers.
pub(crate) fn own_file(name: &str) -> Json {
    json!({
        "format": 1, "id": "mine", "name": name, "sides": 1,
        "dice": [{"id": "coin", "faces": [{"id": "head", "symbols": ["hit"]}, {"id": "tail", "symbols": []}]}],
        "pieces": [{"id": "6", "die": "coin"}, {"id": "4", "die": "coin"}],
        "tallies": ["hits"], "rules": [{"symbol": "hit", "add": {"hits": 1}}],
    })
}

pub(crate) fn own_game(name: &str) -> Game {
    Game::read(&value(&own_file(name))).unwrap()
}

/// A battle of that game. Each `number` gives other dice and a later time.
pub(crate) fn own_battle(name: &str, number: u8) -> SavedBattle {
    let forces = value(&json!({"attacker": {"pieces": {"6": 9, "4": 9}}}));
    let battle = own_game(name).muster(&forces).unwrap().check().unwrap();
    let record = Record::begin(&battle, seed(number)).unwrap();
    SavedBattle::new(record, 1e12 + f64::from(number), 0)
}

/// A store as a newly opened tab has it.
pub(crate) fn open(storage: &MemoryStorage) -> Store {
    Store::new(Rc::new(storage.clone()), Rc::new(Preloaded))
}

pub(crate) fn holding(entries: &[(&str, Json)]) -> MemoryStorage {
    let storage = MemoryStorage::default();
    for (key, json) in entries {
        storage.put(key, value(json));
    }
    storage
}

pub(crate) fn with_battles(battles: &[&SavedBattle]) -> MemoryStorage {
    let storage = MemoryStorage::default();
    for battle in battles {
        block_on(open(&storage).add_battle(battle));
    }
    storage
}

/// Null if there is nothing under the key.
pub(crate) fn stored(storage: &MemoryStorage, key: &str) -> Value {
    let entry = storage.entries().into_iter().find(|entry| entry.0 == key);
    entry.unwrap_or_default().1
}

pub(crate) fn count_keys(storage: &MemoryStorage, prefix: &str) -> usize {
    let entries = storage.entries().into_iter();
    entries.filter(|(key, _)| key.starts_with(prefix)).count()
}

/// All that a scan finds, as one batch.
pub(crate) fn scan(store: &Store) -> ScanBatch {
    let mut all = ScanBatch::default();
    let mut scan = block_on(store.scan());
    while let Some(batch) = block_on(scan.next()).unwrap() {
        all.battles.extend(batch.battles);
        all.campaigns.extend(batch.campaigns);
        all.unreadable.extend(batch.unreadable);
    }
    all
}

pub(crate) fn battles(storage: &MemoryStorage) -> Vec<SavedBattle> {
    scan(&open(storage)).battles
}

pub(crate) fn export(storage: &MemoryStorage) -> String {
    block_on(open(storage).export()).files.remove(0)
}

/// Imports a file, and checks that a second import adds nothing.
pub(crate) fn import(storage: &MemoryStorage, text: &str) -> ImportSummary {
    let run = || block_on(open(storage).import(Export::read(text).unwrap())).unwrap();
    let first = run();
    let entries = storage.entries();
    let nothing = ImportSummary {
        skipped: first.skipped,
        ..ImportSummary::default()
    };
    assert_eq!(run(), nothing);
    assert_eq!(storage.entries(), entries);
    first
}
