use std::collections::BTreeSet;
use std::path::Path;

use splatter_core::{Answer, Game, Record, Seed, Side, Value};

use super::*;

/// What runs only once the extras have loaded.
const LATER: &str = "pages evening workshop replay.rs question.rs checklist.rs track.rs track raid.rs contest real_dice.rs explain.rs reroll.rs";

/// The code of every phrase that the sources under `folder` make, but for those in what is `skipped`.
fn codes(folder: &Path, skipped: &str, found: &mut BTreeSet<String>) {
    for entry in std::fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if skipped
            .split(' ')
            .chain(["tests.rs"])
            .any(|name| !name.is_empty() && path.ends_with(name))
        {
            continue;
        } else if path.is_dir() {
            codes(&path, skipped, found);
        } else {
            let source = std::fs::read_to_string(path).unwrap();
            let calls = ["Phrase::new(\"", "key(\"", "say(\""]
                .into_iter()
                .flat_map(|call| source.split(call).skip(1));
            found.extend(
                calls
                    .map(|rest| rest.split('"').next().unwrap().to_owned())
                    .filter(|code| !code.is_empty()),
            );
        }
    }
}

fn english_tables() -> Table {
    [
        Words::english().table,
        learn_extra_words(),
        &learn_workshop_words()[0],
    ]
    .concat()
}

#[test]
fn the_tables_have_every_phrase_that_is_used_once_and_the_first_roll_has_its_own() {
    for (table, skipped) in [
        (english_tables(), ""),
        (Words::english().table.to_vec(), LATER),
    ] {
        let mut used = BTreeSet::new();
        for folder in ["../core/src", "src"] {
            codes(
                &Path::new(env!("CARGO_MANIFEST_DIR")).join(folder),
                skipped,
                &mut used,
            );
        }
        let keys: BTreeSet<String> = table
            .iter()
            .map(|(key, _)| key.trim_start_matches("short.").to_owned())
            .collect();
        assert_eq!(
            used.symmetric_difference(&keys).collect::<Vec<_>>(),
            [""; 0]
        );
        assert_eq!(
            table
                .iter()
                .map(|(key, _)| key)
                .collect::<BTreeSet<_>>()
                .len(),
            table.len()
        );
        assert!(
            used.iter()
                .all(|code| Words::english().template("", code).is_some())
        );
    }
}

fn french() -> Words {
    Words::french(FRENCH)
}

#[test]
fn french_has_every_phrase_with_the_same_arguments() {
    let with_arguments = |(code, text): &(&'static str, &'static str)| {
        let arguments = text
            .split('{')
            .skip(1)
            .map(|slot| slot.split([':', '|', '#', '}']).next().unwrap());
        (*code, arguments.collect::<BTreeSet<_>>())
    };
    let french = french()
        .table
        .iter()
        .filter(|(key, _)| !key.starts_with(GAME_TEXT))
        .chain(&learn_workshop_words()[1]);
    let [english, french]: [BTreeSet<_>; 2] = [
        english_tables().iter().map(with_arguments).collect(),
        french.map(with_arguments).collect(),
    ];
    assert_eq!(english.symmetric_difference(&french).next(), None);
    for table in learn_workshop_words() {
        let (_, names) = table
            .iter()
            .find(|(code, _)| *code == "ws.pictures")
            .unwrap();
        assert_eq!(
            names.split(", ").count(),
            crate::art::PICTURES.split(' ').count()
        );
    }
}

#[test]
fn french_has_every_text_of_the_built_in_games_and_no_other() {
    fn texts(value: &Value, key: &str, found: &mut BTreeSet<String>) {
        let is_text = "name one many variant summary credit invitation title text success failure"
            .split(' ')
            .any(|known| known == key);
        match value {
            Value::Object(members) => members
                .iter()
                .for_each(|(key, value)| texts(value, key, found)),
            Value::List(items) => items.iter().for_each(|item| texts(item, key, found)),
            Value::String(text) if is_text => drop(found.insert(text.clone())),
            _ => {}
        }
    }
    // Two terms are named after their ids.
    let mut english = BTreeSet::from(["Stack".to_owned(), "Throw".to_owned()]);
    for file in
        std::fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("../core/games")).unwrap()
    {
        texts(
            &Value::parse(&std::fs::read_to_string(file.unwrap().path()).unwrap()).unwrap(),
            "",
            &mut english,
        );
    }
    let known = french()
        .table
        .iter()
        .filter_map(|(key, _)| key.strip_prefix(GAME_TEXT))
        .map(String::from)
        .collect();
    assert_eq!(
        english.symmetric_difference(&known).collect::<Vec<_>>(),
        [""; 0]
    );
}

#[test]
fn french_counts_and_writes_numbers_in_its_own_way() {
    let (words, report) = (french(), Game::built_in()[0].example().unwrap());
    assert_eq!(
        words.tell(report.verdict.as_ref().unwrap()),
        "L’attaquant gagne 4 – 3"
    );
    assert_eq!(
        words.tell(&key("ui.battles").with("count", 0)),
        "0 bataille"
    );
    assert_eq!(words.number(Amount::from_thousandths(-7500)), "−7,5");
}

#[test]
fn every_phrase_of_many_battles_has_all_its_arguments() {
    [Words::english(), french()]
        .into_iter()
        .for_each(tell_many_battles);
}

fn tell_many_battles(words: Words) {
    learn_extra_words();
    let check = |phrase: &Phrase| {
        assert!(
            words.template("", phrase.code()).is_some() && !words.tell(phrase).contains('{'),
            "{}",
            words.tell(phrase)
        );
    };
    for (game, round) in Game::built_in()
        .iter()
        .flat_map(|game| (0..150usize).map(move |round| (game, round)))
    {
        let mut muster = game.start();
        for step in 0..round % 30 {
            let fields: Vec<_> = muster.form().fields().map(|field| field.key).collect();
            muster.set(
                fields[(round * 31 + step * step * 7) % fields.len()],
                ((round + step) % 4) as i32,
            );
        }
        let form = muster.form();
        form.notes
            .iter()
            .chain(form.all_rows().map(|row| &row.label))
            .for_each(check);
        let Ok(battle) = muster.check() else { continue };
        let seed = Seed::from_bytes([round as u8; 16]);
        let mut record = Record::begin(&battle, seed).unwrap();
        for side in Side::BOTH {
            if let Some(question) = &record.report().question {
                check(&question.prompt);
                question
                    .offers
                    .iter()
                    .flat_map(|offer| offer.warning.iter().chain([&offer.label]))
                    .for_each(check);
            }
            record = record.answer(&Answer::default_play(side), seed).unwrap();
        }
        let report = record.report();
        report
            .verdict
            .iter()
            .chain(&report.remarks)
            .chain(report.checklist.iter().map(|task| &task.text))
            .for_each(check);
        report
            .sides
            .iter()
            .flat_map(|side| side.rolls().map(|roll| &roll.reason).chain(&side.notes))
            .for_each(check);
    }
}

#[test]
fn the_diarys_example_is_spelled_out() {
    let (words, report) = (Words::english(), Game::built_in()[0].example().unwrap());
    assert_eq!(
        words.tell(report.verdict.as_ref().unwrap()),
        "Attacker wins 4 – 3"
    );
    assert_eq!(
        words.tell(&report.remarks[0]),
        "A bloody nose: takes 3 hits, deals 1."
    );
    assert_eq!(
        words.tell(&report.sides[0].notes[0]),
        "Takes 3 hits: ▲\u{a0}1 light, ■\u{a0}2 line"
    );
}

#[test]
fn a_chance_that_is_not_certain_never_reads_0_or_100() {
    let words = Words::english();
    let read = [
        (0.0, 1.0),
        (1e-300, 1.0),
        (0.005, 0.995),
        (0.994, 0.006),
        (0.995, 0.005),
        (1.0, 1e-300),
        (1.0 - 1e-15, 0.0),
    ];
    assert_eq!(
        read.map(|(chance, rest)| words.percent(chance, rest)),
        ["0%", "<1%", "1%", "99%", ">99%", ">99%", "100%"]
    );
}
