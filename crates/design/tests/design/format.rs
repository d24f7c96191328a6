//! The typed file against the core's reader.

use std::collections::BTreeSet;

use serde_json::{Value as Json, json};
use splatter_core::{ErrorCode, Game, Value};
use splatter_design::file::WrongShape;
use splatter_design::{GameFile, List, TextField};

use crate::support::{
    CHART, CONTEST, ONE_SIDED, PARTS, POOL, built_in, legal_files, opening_odds, parse,
};

/// What the types write by themselves, with no memory of the original.
fn rewritten(file: &Value) -> Value {
    let file = GameFile::from_value(file).unwrap();
    GameFile::new(file.head, file.mechanism).to_value()
}

#[test]
fn an_untouched_file_is_saved_as_it_was_loaded() {
    let mut files = legal_files();
    files.push(parse(&POOL.replace(
        r#""credit": "Nobody""#,
        r#""credit": null, "revision": null"#,
    )));
    files.push(parse(&POOL.replace(r#""game.schema.json""#, "[1, {}]")));
    for file in files {
        assert!(Game::read(&file).is_ok());
        assert_eq!(GameFile::from_value(&file).unwrap().to_value(), file);
    }
}

#[test]
fn an_edit_changes_only_what_it_touches() {
    let mut file = GameFile::from_value(&parse(POOL)).unwrap();
    file.set_text(TextField::Name(List::Symbols.at(1)), "en", "Extra");
    file.head.revision = Some(4);
    file.head.credit = None;
    file.pool_mut().unwrap().tags.remove(0);
    let expected = POOL
        .replace(r#""spare""#, r#"{ "id": "spare", "name": "Extra" }"#)
        .replace(r#""revision": 3"#, r#""revision": 4"#)
        .replace(r#""credit": "Nobody","#, "")
        .replace(r#"{ "id": "foot", "outline": false }, "#, "");
    assert_eq!(file.to_value(), parse(&expected));
}

#[test]
fn the_core_reads_the_same_game_in_what_the_types_write() {
    for file in legal_files() {
        let original = Game::read(&file).unwrap();
        let copy = Game::read(&rewritten(&file)).unwrap();
        assert_eq!(copy.name(), original.name());
        assert_eq!(copy.about(), original.about());
        assert_eq!(copy.sheet(), original.sheet());
        assert_eq!(copy.explanation(), original.explanation());
        let faces = |game: &Game| game.example().map(|report| report.faces());
        assert_eq!(faces(&copy), faces(&original));
        if file.get("start").is_some() {
            assert_eq!(opening_odds(&copy), opening_odds(&original));
        }
    }
}

#[test]
fn a_file_is_written_in_the_lowest_format_that_holds_it() {
    let format = |file: &GameFile| json!(file.to_game().unwrap().file())["format"].clone();
    for value in legal_files() {
        let file = GameFile::from_value(&value).unwrap();
        assert_eq!(format(&file), json!(value)["format"], "{:?}", file.head.id);
    }
    let mut file = GameFile::from_value(&parse(POOL)).unwrap();
    file.pool_mut().unwrap().pieces[0].dice = Some(2);
    assert_eq!(format(&file), 2);
    let mut file = GameFile::from_value(file.to_game().unwrap().file()).unwrap();
    file.pool_mut().unwrap().pieces[0].dice = None;
    assert_eq!(format(&file), 1);
}

/// The JSON pointer of every object in `value`.
fn objects(value: &Json, pointer: &str, found: &mut Vec<String>) {
    match value {
        Json::Object(members) => {
            found.push(pointer.to_owned());
            for (key, member) in members {
                objects(member, &format!("{pointer}/{key}"), found);
            }
        }
        Json::Array(items) => {
            for (index, item) in items.iter().enumerate() {
                objects(item, &format!("{pointer}/{index}"), found);
            }
        }
        _ => {}
    }
}

/// The keys that the core accepts in the object at `pointer`, which it lists when it is given a wrong one.
fn accepted_keys(file: &Json, pointer: &str) -> Vec<String> {
    let mut file = file.clone();
    file.pointer_mut(pointer).unwrap()["wrong"] = json!("wrong");
    match Game::read(&parse(&file.to_string())) {
        Err(error) if error.code() == ErrorCode::UnknownKey => {
            let message = error.to_string();
            let (_, keys) = message.split_once("expected one of: ").unwrap();
            keys.split(", ").map(str::to_owned).collect()
        }
        // Its keys are ids or languages.
        _ => Vec::new(),
    }
}

#[test]
fn every_key_that_the_core_accepts_passes_through_the_types() {
    // The keys of the file's head, and those of a term, need to be seen in only one of the objects that have them.
    let kind_of = |pointer: &str, key: &str, term_keys: &[String]| {
        let last_name = pointer
            .rsplit('/')
            .find(|step| step.parse::<u32>().is_err());
        match last_name {
            Some("") | None => format!("file.{key}"),
            _ if term_keys.iter().any(|known| known == key) => format!("term.{key}"),
            Some(name) => format!("{name}.{key}"),
        }
    };
    let term_keys = accepted_keys(&json!(parse(POOL)), "/symbols/0");
    let mut accepted = BTreeSet::new();
    let mut written = BTreeSet::new();
    for text in [POOL, ONE_SIDED, PARTS, CHART, CONTEST] {
        let file = json!(rewritten(&parse(text)));
        let mut pointers = Vec::new();
        objects(&file, "", &mut pointers);
        // An example's battle has the type of `start`, and its faces are opaque.
        for pointer in pointers.iter().filter(|at| !at.starts_with("/example/")) {
            for key in accepted_keys(&file, pointer) {
                let kind = kind_of(pointer, &key, &term_keys);
                if file.pointer(pointer).unwrap().get(&key).is_some() {
                    written.insert(kind.clone());
                }
                accepted.insert(kind);
            }
        }
    }
    assert!(accepted.contains("rules.enemy") && accepted.contains("file.breaksAt"));
    // The core lists it for any battle, and refuses it in a file's own.
    accepted.remove("start.game");
    assert_eq!(written, accepted);
}

#[test]
fn what_is_not_a_game_file_is_refused() {
    let wrong_type = parse(&POOL.replace(r#""copies": 2"#, r#""copies": "two""#));
    let code = built_in("bt-boxed").file().clone();
    for value in [
        Value::Null,
        "bt-diary".into(),
        parse("{}"),
        wrong_type,
        code,
    ] {
        assert_eq!(GameFile::from_value(&value), Err(WrongShape));
    }
}
