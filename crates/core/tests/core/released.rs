//! The battles that users stored with the first release.

use serde_json::{Value as Json, json};
use splatter_core::Record;

use crate::support::{to_json, to_value};

fn fixture(name: &str) -> Json {
    let path = format!("{}/../../tests/fixtures/{name}", env!("CARGO_MANIFEST_DIR"));
    serde_json::from_str(&std::fs::read_to_string(path).unwrap()).unwrap()
}

/// The battle's report, once it is clear that storing the record again would lose nothing.
fn replay(entry: &Json) -> Json {
    let stored = &entry["record"];
    let record = Record::read(&to_value(stored)).unwrap();
    let written = to_json(&record.to_value());
    for key in ["battle", "throws", "answers", "corrected", "realDice"] {
        assert_eq!(written[key], stored[key], "{key}");
    }
    let report = to_json(&record.report().to_value());
    let answers = stored["answers"].as_array().into_iter().flatten();
    let choices: Vec<_> = answers
        .filter(|answer| answer["question"] != "rest")
        .collect();
    assert_eq!(report["answers"], json!(choices), "every answer is used");
    report
}

/// As the fixtures give it: null while the battle is unfinished.
fn winner(report: &Json) -> &Json {
    match report.get("question") {
        Some(_) => &Json::Null,
        None => &report["winner"],
    }
}

fn battles(entries: &Json) -> Vec<&Json> {
    let entries = entries.as_object().unwrap().iter();
    entries
        .filter(|(key, _)| key.starts_with("battle/"))
        .map(|(_, entry)| entry)
        .collect()
}

fn workshop_report(label: &str) -> Json {
    let storage = fixture("storage-1-workshop.json");
    let mut entries = battles(&storage).into_iter();
    replay(entries.find(|entry| entry["label"] == label).unwrap())
}

#[test]
fn every_battle_of_the_workshop_fixture_keeps_its_winner() {
    let storage = fixture("storage-1-workshop.json");
    let expected = fixture("battles-1-workshop.json");
    let expected = expected.as_array().unwrap();
    assert_eq!((battles(&storage).len(), expected.len()), (21, 21));
    for battle in expected {
        let report = replay(&storage[battle["key"].as_str().unwrap()]);
        assert_eq!(report["game"], battle["game"]);
        assert_eq!(winner(&report), &battle["winner"], "{}", battle["label"]);
    }
}

#[test]
fn every_battle_of_the_export_keeps_its_winner() {
    let export = fixture("export-1.json");
    let winners: Vec<Json> = battles(&export["entries"])
        .into_iter()
        .map(|entry| winner(&replay(entry)).clone())
        .collect();
    assert_eq!(
        json!(winners),
        json!([
            null, "attacker", "attacker", "attacker", "defender", "defender", "attacker"
        ])
    );
}

#[test]
fn an_unfinished_battle_stops_at_the_same_question() {
    for (label, side, piece) in [
        ("Skirmish at the mill", "defender", "piece"),
        ("Wolfe’s half-entered reroll", "attacker", "metropolitan"),
        ("Armada stopped at the second colour", "attacker", "blue"),
    ] {
        let question = &workshop_report(label)["question"];
        assert_eq!([&question["side"], &question["piece"]], [side, piece]);
    }
}
