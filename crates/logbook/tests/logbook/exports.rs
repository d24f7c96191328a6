use serde_json::json;
use splatter_core::{Answer, Side, Value};
use splatter_logbook::{
    Campaign, Entries, Entry, Import, MAX_EXPORT_BYTES, Refusal, export, is_current,
};

use crate::{duel, seed, unfinished, value};

fn stored(entries: &[&Entry]) -> Entries {
    entries
        .iter()
        .map(|entry| (entry.key.clone(), entry.to_value()))
        .collect()
}

/// Storage after `file` has been imported into it. A second import must find nothing to add.
fn imported(file: &Entries, mut storage: Entries) -> Entries {
    let additions = |storage: &Entries| {
        Import::read(&export(file))
            .unwrap()
            .additions(storage, &|_, value| is_current(value))
    };
    for (key, value) in additions(&storage) {
        storage.retain(|(known, _)| *known != key);
        storage.push((key, value));
    }
    assert_eq!(additions(&storage), []);
    storage.sort_by(|a, b| a.0.cmp(&b.0));
    storage
}

fn finished(entry: &Entry, dice: u8) -> Entry {
    let record = entry
        .record
        .answer(&Answer::default_play(Side::Attacker), seed(dice))
        .unwrap();
    entry.followed_by(record, &entry.to_value(), 0)
}

#[test]
fn everything_comes_back_even_what_cannot_be_read() {
    let entry = Entry {
        label: "« Été » \"1758\" \u{fffd}".into(),
        ..Entry::new(duel("flag", "joker"), 1e12, 7)
    };
    let campaign = Campaign {
        name: "Ohio".into(),
        players: ["A".into(), "B".into()],
        ..Campaign::new(1e12, 8)
    };
    let mut all = stored(&[&entry]);
    all.extend([
        (campaign.key.clone(), campaign.to_value()),
        (
            "later".into(),
            value(&json!({"format": 9, "x": [1.5, 1e300, 0.123_456_789_012_345_67]})),
        ),
    ]);
    let back = imported(&all, Vec::new());
    assert_eq!(back, all);
    assert_eq!(Entry::read(&back[0].0, &back[0].1), Some(entry));
    assert_eq!(Campaign::read(&back[1].0, &back[1].1), Some(campaign));
}

#[test]
fn newer_battles_have_lower_keys() {
    let [older, newer] =
        [1e12, 1e12 + 1.0].map(|time| Entry::new(duel("flag", "flag"), time, u32::MAX).key);
    assert!(newer < older && older.as_str() < Entry::END);
}

#[test]
fn of_two_copies_the_one_played_further_wins_and_keeps_the_others_label() {
    let begun = Entry::new(unfinished(), 1e12, 1);
    let (labelled, further) = (
        Entry {
            label: "Quebec".into(),
            ..begun.clone()
        },
        finished(&begun, 2),
    );
    let both = stored(&[&Entry {
        label: "Quebec".into(),
        ..further.clone()
    }]);
    assert_eq!(imported(&stored(&[&further]), stored(&[&labelled])), both);
    assert_eq!(imported(&stored(&[&labelled]), stored(&[&further])), both);
}

#[test]
fn copies_that_parted_ways_are_both_kept() {
    let begun = Entry::new(unfinished(), 1e12, 1);
    let (here, there) = (finished(&begun, 2), finished(&begun, 3));
    let kept = imported(&stored(&[&there]), stored(&[&here]));
    let records: Vec<_> = kept
        .iter()
        .map(|(key, value)| Entry::read(key, value).unwrap().record)
        .collect();
    assert_eq!(records, [here.record.clone(), there.record.clone()]);

    // The same, for a tab that finds that another has played on.
    assert_ne!(
        begun.followed_by(there.record, &here.to_value(), 9).key,
        here.key
    );
}

#[test]
fn an_import_replaces_neither_this_devices_settings_nor_anything_unreadable() {
    let entries = |settings: Value, other: Value| {
        vec![
            ("other".to_owned(), other),
            ("settings".to_owned(), settings),
        ]
    };
    let own = entries(
        value(&json!({"format": 1, "theme": "dark"})),
        "damaged".into(),
    );
    let file = entries(
        value(&json!({"format": 1, "theme": "light"})),
        value(&json!({"format": 1})),
    );
    let after = imported(&file, own.clone());
    assert!(own.iter().all(|entry| after.contains(entry)));
    assert_eq!((after.len(), &after[1].1), (3, &file[0].1));
}

#[test]
fn a_wrong_file_is_refused_with_its_cause() {
    let good = export(&stored(&[&Entry::new(duel("flag", "joker"), 1e12, 7)]));
    assert!(Import::read(&format!("\u{feff}{}", good.replace('\n', "\r\n"))).is_ok());
    for (text, refusal) in [
        (String::new(), Refusal::Foreign),
        (
            r#"{"format": 1, "id": "flag-and-splatter"}"#.into(),
            Refusal::Foreign,
        ),
        (
            good.replacen("\"format\":1", "\"format\":2", 1),
            Refusal::Newer,
        ),
        (good.replace("joker", "j\u{fffd}ker"), Refusal::Garbled),
        (" ".repeat(MAX_EXPORT_BYTES + 1), Refusal::TooLarge),
    ] {
        assert_eq!(Import::read(&text), Err(refusal));
    }
    assert!(
        matches!(Import::read(&good[..200]), Err(Refusal::Damaged(cause)) if cause.contains("line 2"))
    );
}
