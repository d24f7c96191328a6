//! The default locale against the keys that the workspace's sources name.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use splatter_i18n::Part;

use crate::{locales, path};

/// The calls that take a key as their first string.
const CALLS: [&str; 3] = ["msg!(", "t!(", "Phrase::new("];

fn rust_files(folder: &Path) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            files.extend(rust_files(&path));
        } else if path.extension() == Some("rs".as_ref()) && !path.ends_with("tests.rs") {
            files.push(path);
        }
    }
    files
}

/// The keys that a source file passes to any of `calls`.
fn keys_in(file: &Path, calls: &[&str]) -> Vec<String> {
    let source = fs::read_to_string(file).unwrap();
    let mut keys = Vec::new();
    for call in calls {
        for (start, _) in source.match_indices(call) {
            let ends_longer_name = source[..start].ends_with(char::is_alphanumeric);
            let mut pieces = source[start + call.len()..].split('"');
            let before = pieces.next().unwrap_or_default().trim();
            let is_argument = before.is_empty() || (*call == "t!(" && before.ends_with(','));
            if is_argument && !ends_longer_name {
                keys.extend(pieces.next().map(String::from));
            }
        }
    }
    keys
}

#[test]
fn no_message_is_unused() {
    let used: BTreeSet<String> = fs::read_dir(path(".."))
        .unwrap()
        .map(|entry| entry.unwrap().path().join("src"))
        .filter(|folder| folder.is_dir())
        .flat_map(|folder| rust_files(&folder))
        .flat_map(|file| keys_in(&file, &CALLS))
        .collect();
    let default = &locales()[0];
    let unused: Vec<&str> = default
        .files
        .iter()
        // An error's key comes from the error, and no call names it.
        .filter(|file| file.part != Part::Errors)
        .flat_map(|file| file.keys())
        .filter(|key| !used.contains(key.trim_start_matches("short.").trim_start_matches("army.")))
        .collect();
    assert!(unused.is_empty(), "{unused:?}");
}

/// The part, besides the roller's, that is loaded whenever a file of the core makes a phrase.
fn part_of_source(file: &Path) -> Part {
    let is_in = |module: &str| file.with_extension("").iter().any(|name| name == module);
    if is_in("track") || is_in("raid") {
        Part::Track
    } else if is_in("contest") {
        Part::Contest
    } else if is_in("explain") || is_in("real") || is_in("real_dice") {
        Part::Pages
    } else if is_in("parts") {
        Part::Advanced
    } else {
        Part::Roller
    }
}

#[test]
fn every_code_of_the_core_has_a_message_in_a_part_that_is_loaded_by_then() {
    let default = &locales()[0];
    let core = path("../core/src");
    let mut checked = 0;
    for file in rust_files(&core) {
        let own_part = part_of_source(file.strip_prefix(&core).unwrap());
        for code in keys_in(&file, &["Phrase::new("]) {
            let found = [Part::Roller, own_part, Part::Errors]
                .into_iter()
                .any(|part| default.file(part).keys().any(|key| key == code));
            assert!(found, "`{code}` of {file:?} belongs in {own_part:?}");
            checked += 1;
        }
    }
    assert!(checked > 100, "the scan found only {checked} codes");
}

#[test]
fn a_caption_is_in_the_same_part_as_its_message() {
    for file in &locales()[0].files {
        for code in file.keys().filter_map(|key| key.strip_prefix("short.")) {
            assert!(file.keys().any(|key| key == code), "{code}");
        }
    }
}

#[test]
fn every_notice_of_the_session_is_loaded_before_any_page_is() {
    let default = &locales()[0];
    let files = rust_files(&path("../session/src/session"));
    let keys: Vec<String> = files
        .iter()
        .flat_map(|file| keys_in(file, &CALLS))
        .collect();
    assert!(keys.len() > 30, "the scan found only {} keys", keys.len());
    for key in keys {
        let has_key = |part| default.file(part).keys().any(|known| known == key);
        assert!(has_key(Part::Roller) || has_key(Part::Choices), "{key}");
    }
}
