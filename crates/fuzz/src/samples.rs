//! The inputs that the fuzzer starts from.

use std::rc::Rc;
use std::sync::LazyLock;

use futures::executor::block_on;
use splatter_core::{Answer, Game, Record, Seed, Side, Value};
use splatter_design::history::{BattleSet, Table};
use splatter_logbook::{MemoryStorage, Preloaded, SavedBattle, SetId, Store, StoredSet, to_json};

use crate::publisher::WORKER;
use crate::workshop::WORKBOOK;

const SHEET: &str = include_str!("../../design/tests/design/files/engagements.csv");
const CHARTS: [&str; 2] = [
    "Die\t1:2\t1:1\t3:1\n1\tAE\tEX\tDR\n2-3\tAR\t-\tDE\n4\tAR\tDR\tDE\n",
    "Roll;-2;0;+2\n1;\"A 1\";-;D1\n2;-;D1;D2\n",
];
const SITE: &str = r##"{"format": 1, "id": "ace", "name": "Ace", "games": ["risk", "games/a.json"], "icon": "a.png",
    "colors": {"accent": "#14532d", "background": "#ffffff", "text": "#000000"}, "languages": ["fr"],
    "home": "https://example.org/a", "workshop": false}"##;
const PUBLICATION: &str = r##"{"name": "Ace", "description": "Dice", "id": "ace", "games": ["risk"],
    "logo": "data:image/png;base64,QUJD", "accent": "#14532d", "background": "#ffffff", "text": "#000000",
    "languages": ["en"], "home": "example.org", "address": "example.org:80/dice/index.html", "hasWorkshop": true}"##;

/// Good input of every kind, as text.
pub(crate) static SAMPLES: LazyLock<Vec<String>> = LazyLock::new(|| {
    let wrapped = |key: &str, value| to_json(&Value::Object(vec![(key.into(), value)]));
    let mut samples = vec![include_str!("../../../tests/fixtures/export-1.json").to_owned()];
    let vectors = [
        include_str!("../../../tests/vectors/benchmark.jsonl"),
        include_str!("../../../tests/vectors/edge-cases.jsonl"),
    ];
    let battles = vectors
        .iter()
        .flat_map(|rows| rows.lines().take(12))
        .filter_map(|row| Value::parse(row).ok()?.get("battle").cloned());
    let rerolled = Value::parse(
        r#"{"game": "sw-armada", "conditions": ["rerolls"], "attacker": {"pieces": {"red": 3}}}"#,
    );
    for battle in Game::built_in()
        .iter()
        .map(|game| game.start().to_value())
        .chain(battles)
        .chain(rerolled)
    {
        let seed = Seed::from_bytes([1; 16]);
        let begun =
            splatter_core::Battle::read(&battle).and_then(|battle| Record::begin(&battle, seed));
        let finish = |record: Record, side| record.answer(&Answer::default_play(side), seed);
        let finished = begun.and_then(|record| Side::BOTH.into_iter().try_fold(record, finish));
        samples.extend(finished.map(|record| wrapped("record", record.to_value())));
        samples.extend([to_json(&battle), wrapped("muster", battle)]);
    }
    for game in Game::built_in() {
        let mut file = game.file().clone();
        file.insert("about", Value::Null);
        samples.push(to_json(&file));
    }
    // No built-in game mixes this many parts, so it is given a larger share of the changes.
    samples.extend([include_str!("every-part.json"); 8].map(String::from));
    samples.extend(other_samples());
    samples
});

/// An unfinished battle as a link holds it, an export with every kind of value, and the other readers' input.
fn other_samples() -> Vec<String> {
    let risk = Game::read(&"risk".into()).unwrap().start().check().unwrap();
    let record = Record::begin(&risk, Seed::from_bytes([2; 16])).unwrap();
    let link = format!(
        r#"{{"record": {}, "players": {{"attacker": "North"}}, "id": "e5d52723876162df422", "steps": 1}}"#,
        to_json(&record.to_value())
    );
    let texts = [SHEET, SITE, PUBLICATION, WORKER].into_iter().chain(CHARTS);
    let workbook = WORKBOOK
        .iter()
        .filter(|(path, _)| path.starts_with("xl/") && !path.contains("theme"));
    let workbook = workbook.map(|(_, xml)| String::from_utf8_lossy(xml).into_owned());
    let own = [link, block_on(export(record))].into_iter();
    own.chain(texts.map(String::from)).chain(workbook).collect()
}

async fn export(record: Record) -> String {
    let store = Store::new(Rc::new(MemoryStorage::default()), Rc::new(Preloaded));
    store
        .save_battle(SavedBattle::new(record.clone(), 1.0, 1))
        .await;
    let deleted = store.save_battle(SavedBattle::new(record, 2.0, 2)).await;
    store
        .delete(vec![deleted.id.as_str().into()], 3.0, 3)
        .await
        .unwrap();
    let rows = SHEET.lines().take(4).collect::<Vec<_>>().join("\n");
    let set = StoredSet {
        id: SetId::new(4.0, 4),
        set: BattleSet::new("War", Table::read(&rows).unwrap()).to_value(),
        time: 4.0,
        stamp: 4,
    };
    store.save_set(set, None).await;
    store
        .save_publication(Value::parse(PUBLICATION).unwrap())
        .await;
    store.export().await.files.remove(0)
}
