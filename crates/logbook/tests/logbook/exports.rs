//! Export and import.

use futures::executor::block_on;
use serde_json::json;
use splatter_core::Value;
use splatter_logbook::{
    Campaign, Export, ImportSummary, MAX_EXPORT_BYTES, MemoryStorage, OwnGame, Refusal, SavedBattle,
};

use crate::support::*;

fn labelled(battle: &SavedBattle, label: &str) -> SavedBattle {
    SavedBattle {
        label: label.into(),
        ..battle.clone()
    }
}

#[test]
fn everything_comes_back_even_what_cannot_be_read() {
    let battle = SavedBattle::new(duel("flag", "joker"), 1e12, 7);
    let battle = labelled(&battle, "« Été » \"1758\" \u{fffd}");
    let campaign = Campaign {
        name: "Ohio".into(),
        players: ["A".into(), "B".into()],
        ..Campaign::new(1e12, 8)
    };
    let all = with_battles(&[&battle]);
    block_on(open(&all).save_campaign(&campaign));
    let numbers = [
        1.5,
        1e300,
        0.123_456_789_012_345_67,
        3.566_999_999_999_999_3,
    ];
    all.put("later", value(&json!({"format": 9, "x": numbers})));

    let back = MemoryStorage::default();
    let expected = ImportSummary {
        battles: 1,
        campaigns: 1,
        unreadable: 1,
        ..ImportSummary::default()
    };
    assert_eq!(import(&back, &export(&all)), expected);
    assert_eq!(back.entries(), all.entries());
    let found = scan(&open(&back));
    assert_eq!(
        (found.battles, found.campaigns),
        (vec![battle], vec![campaign])
    );
}

#[test]
fn newer_battles_have_lower_keys() {
    let [older, newer] =
        [1e12, 1e12 + 1.0].map(|time| SavedBattle::new(duel("flag", "flag"), time, u32::MAX));
    assert!(newer.id < older.id);
    assert_eq!(battles(&with_battles(&[&older, &newer])), [newer, older]);
}

#[test]
fn of_two_copies_the_one_played_further_wins_and_keeps_the_others_label() {
    let begun = SavedBattle::new(unfinished(), 1e12, 1);
    let named = labelled(&begun, "Quebec");
    let further = finished(&begun, 2);
    for (here, there) in [(&named, &further), (&further, &named)] {
        let storage = with_battles(&[here]);
        assert_eq!(
            import(&storage, &export(&with_battles(&[there]))).updated,
            1
        );
        assert_eq!(battles(&storage), [labelled(&further, "Quebec")]);
    }
}

#[test]
fn a_copy_whose_label_differs_is_said_to_be_skipped() {
    let battle = SavedBattle::new(duel("flag", "flag"), 1e12, 1);
    let storage = with_battles(&[&labelled(&battle, "Here")]);
    let file = export(&with_battles(&[&labelled(&battle, "There")]));
    assert_eq!(import(&storage, &file).skipped, 1);
    assert_eq!(battles(&storage)[0].label, "Here");
}

#[test]
fn copies_that_parted_ways_are_both_kept() {
    let begun = SavedBattle::new(unfinished(), 1e12, 1);
    let [here, there] = [2, 3].map(|dice| finished(&begun, dice));
    let storage = with_battles(&[&here]);
    let file = export(&with_battles(&[&there]));
    assert_eq!(import(&storage, &file).kept_twice, 1);
    let records: Vec<_> = battles(&storage)
        .into_iter()
        .map(|battle| battle.record)
        .collect();
    assert_eq!(records, [here.record.clone(), there.record.clone()]);

    // The same, for a tab that finds that another has played on.
    let store = open(&with_battles(&[&here]));
    assert_ne!(block_on(store.save_battle(there)).id, here.id);
}

#[test]
fn an_import_replaces_neither_this_devices_settings_nor_anything_unreadable() {
    let own = holding(&[
        ("other", json!("damaged")),
        ("settings", json!({"format": 1, "theme": "dark"})),
    ]);
    let file = holding(&[
        ("other", json!({"format": 1})),
        ("settings", json!({"format": 1, "theme": "light"})),
    ]);
    let before = own.entries();
    import(&own, &export(&file));
    let after = own.entries();
    assert!(before.iter().all(|entry| after.contains(entry)));
    assert_eq!((after.len(), &after[1].1), (3, &stored(&file, "other")));
}

#[test]
fn the_longest_key_can_be_kept_twice_and_exported_again() {
    let key = "k".repeat(200);
    let storage = holding(&[(&key, json!("one"))]);
    import(&storage, &export(&holding(&[(&key, json!("other"))])));
    let back = MemoryStorage::default();
    assert_eq!(import(&back, &export(&storage)).unreadable, 2);
}

#[test]
fn a_game_and_its_draft_may_pass_the_limit_of_one_file() {
    let mut draft = own_file("");
    draft["about"] = json!(vec!["x".repeat(1000); 2100]);
    let own = OwnGame {
        draft: Some(value(&draft)),
        ..OwnGame::new(own_game("Mine"))
    };
    let storage = MemoryStorage::default();
    block_on(open(&storage).save_own_game(&own, None));
    let file = export(&storage);
    assert!(file.len() > 2_000_000 && Value::parse(&file).is_err());

    let back = MemoryStorage::default();
    assert_eq!(import(&back, &file).games, 1);
    assert_eq!(block_on(open(&back).own_games()).unwrap(), [own]);
}

#[test]
fn a_wrong_file_is_refused_with_its_cause() {
    let good = export(&with_battles(&[&SavedBattle::new(
        duel("flag", "joker"),
        1e12,
        7,
    )]));
    assert!(Export::read(&format!("\u{feff}{}", good.replace('\n', "\r\n"))).is_ok());
    for (text, refusal) in [
        (String::new(), Refusal::Foreign),
        (
            r#"{"format": 1, "id": "flag-and-splatter"}"#.into(),
            Refusal::Foreign,
        ),
        (
            good.replacen("\"format\":2", "\"format\":3", 1),
            Refusal::Newer,
        ),
        (good.replace("joker", "j\u{fffd}ker"), Refusal::Garbled),
        (" ".repeat(MAX_EXPORT_BYTES + 1), Refusal::TooLarge),
    ] {
        assert_eq!(Export::read(&text), Err(refusal));
    }
    let cut = Export::read(&good[..200]);
    assert!(matches!(cut, Err(Refusal::NotJson { line: 2, .. })));
}

#[test]
fn an_export_that_is_too_large_is_split_into_files_that_each_import_alone() {
    let all: Vec<SavedBattle> = (0..12)
        .map(|number| own_battle(["One", "Two"][usize::from(number % 2)], number))
        .collect();
    let whole = export(&with_battles(&all.iter().collect::<Vec<_>>()));
    let limit = whole.len() / 3;
    let files = Export::read(&whole).unwrap().to_texts(limit);
    assert!(files.len() > 3 && files.iter().all(|file| file.len() <= limit));

    let together = MemoryStorage::default();
    for file in files.iter().rev() {
        let alone = MemoryStorage::default();
        import(&alone, file);
        assert_eq!(scan(&open(&alone)).unreadable, []);
        import(&together, file);
    }
    assert_eq!(export(&together), whole);
}
