//! The locales against what the built-in games really say.

use std::collections::BTreeSet;
use std::fs;

use splatter_core::{Answer, Game, Phrase, Record, Seed, Side, Value};
use splatter_i18n::{Part, testing};

use crate::{locales, part_of_game, path};

/// Every phrase of one muster and its battle. `round` picks the forces and the dice.
fn phrases_of_battle(game: &Game, round: usize) -> Vec<Phrase> {
    let mut muster = game.start();
    for step in 0..round % 30 {
        let fields: Vec<_> = muster.form().fields().map(|field| field.key).collect();
        let field = fields[(round * 31 + step * step * 7) % fields.len()];
        muster.set(field, ((round + step) % 4) as i32);
    }
    let form = muster.form();
    let mut phrases = form.notes.clone();
    phrases.extend(form.all_rows().map(|row| row.label.clone()));
    let Ok(battle) = muster.check() else {
        return phrases;
    };

    let seed = Seed::from_bytes([round as u8; 16]);
    let mut record = Record::begin(&battle, seed).unwrap();
    for side in Side::BOTH {
        if let Some(question) = &record.report().question {
            phrases.push(question.prompt.clone());
            for offer in &question.offers {
                phrases.push(offer.label.clone());
                phrases.extend(offer.warning.clone());
            }
        }
        record = record.answer(&Answer::default_play(side), seed).unwrap();
    }

    let report = record.report();
    phrases.extend(report.verdict.clone());
    phrases.extend(report.remarks.clone());
    phrases.extend(report.checklist.iter().map(|task| task.text.clone()));
    for side in report.sides.iter() {
        phrases.extend(side.rolls().map(|roll| roll.reason.clone()));
        phrases.extend(side.notes.clone());
    }
    phrases
}

/// Collects the strings that stand under any of `keys`, at any depth.
fn collect_strings(value: &Value, key: &str, keys: &[&str], found: &mut BTreeSet<String>) {
    match value {
        Value::Object(members) => {
            for (key, member) in members {
                collect_strings(member, key, keys, found);
            }
        }
        Value::List(items) => {
            for item in items {
                collect_strings(item, key, keys, found);
            }
        }
        Value::String(text) if keys.contains(&key) => {
            found.insert(text.clone());
        }
        _ => {}
    }
}

#[test]
fn every_phrase_of_many_battles_has_all_its_arguments_and_loads_with_its_game() {
    let default = &locales()[0];
    for game in Game::built_in() {
        let mut codes = BTreeSet::new();
        for phrase in (0..150).flat_map(|round| phrases_of_battle(game, round)) {
            collect_strings(&Value::from(&phrase), "", &["code"], &mut codes);
            for t in [testing::english(), testing::french()] {
                for text in [t.format(&phrase), t.caption(&phrase)] {
                    assert!(t.has(&phrase) && !text.contains('{'), "{text}");
                }
            }
        }
        assert!(!codes.is_empty());
        for part in [Part::Roller, part_of_game(game.id())] {
            for key in default.file(part).keys() {
                codes.remove(key);
            }
        }
        assert!(codes.is_empty(), "{} needs {codes:?}", game.id());
    }
}

/// The English texts of the built-in games that load with `part`.
fn game_texts(part: Part) -> BTreeSet<String> {
    let keys = [
        "name",
        "one",
        "many",
        "variant",
        "summary",
        "credit",
        "invitation",
        "title",
        "text",
        "success",
        "failure",
        "short",
    ];
    let mut texts = BTreeSet::new();
    for game in Game::built_in() {
        if part_of_game(game.id()) == part {
            let file = fs::read_to_string(path(&format!("../core/games/{}.json", game.id())));
            let file = Value::parse(&file.unwrap()).unwrap();
            collect_strings(&file, "", &keys, &mut texts);
        }
    }
    // Two terms are in no file: their mechanisms name them.
    match part {
        Part::Track => texts.extend(["Stack".to_owned()]),
        Part::Contest => texts.extend(["Throw".to_owned()]),
        _ => {}
    }
    texts
}

#[test]
fn each_translation_has_every_text_of_the_built_in_games_in_their_part_and_no_other() {
    for locale in &locales()[1..] {
        for file in &locale.files {
            let mut expected = game_texts(file.part);
            if file.part != Part::Roller {
                expected = &expected - &game_texts(Part::Roller);
            }
            let found = file
                .game_texts()
                .map(|text| text.split_once('#').map_or(text, |(text, _)| text).into())
                .collect();
            let differences = &expected ^ &found;
            assert!(differences.is_empty(), "{:?}: {differences:?}", file.path);
        }
    }
}
