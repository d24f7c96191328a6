//! The export file: stored values by key, as JSON.

use std::collections::{BTreeMap, BTreeSet};

use serde::Deserialize;
use splatter_core::Value;

use crate::document::has_shape;
use crate::key::{Kind, SUFFIX_MARK};
use crate::migrate::{is_outdated, upgrade};
use crate::refusal::Refusal;
use crate::storage::Entries;
use crate::value::any_text;

const APPLICATION: &str = "flag-and-splatter";
/// The version of the export format. In 1 every value is of storage format 1. From 2 on each value
/// says its own, so a change of the storage format needs no change here.
const FORMAT: u32 = 2;
/// The largest export that is read. A larger one is written as several files.
pub const MAX_EXPORT_BYTES: usize = 200_000_000;
const SEPARATOR: &str = ",\n";
const MAX_KEY_BYTES: usize = 200;
/// What a decoder leaves in place of a letter that it cannot read.
const REPLACEMENT: char = char::REPLACEMENT_CHARACTER;

/// A value as JSON text, with no spaces.
pub fn to_json(value: &Value) -> String {
    serde_json::to_string(value).unwrap_or_default()
}

/// What an export holds. Values that cannot be read are kept exactly as they are.
#[derive(Debug, PartialEq)]
pub struct Export(BTreeMap<String, Value>);

/// The part of the file that every version has.
#[derive(Deserialize)]
struct Header {
    #[serde(default)]
    application: Value,
    #[serde(default)]
    format: Value,
}

#[derive(Deserialize)]
struct Body {
    entries: BTreeMap<String, Value>,
}

impl Export {
    /// An export of values exactly as they are.
    pub fn verbatim(entries: Entries) -> Export {
        Export(entries.into_iter().collect())
    }

    /// An export in which every readable value has the current format.
    pub(crate) fn upgrading(entries: impl IntoIterator<Item = (String, Value)>) -> Export {
        let mut all = BTreeMap::new();
        for (key, value) in entries {
            let upgraded = is_outdated(&value).then(|| upgrade(&key, value.clone()));
            if let Some(upgraded) = upgraded.filter(|it| has_shape(&key, &it.value)) {
                all.extend(upgraded.referred);
                all.insert(key, upgraded.value);
            } else if value != Value::Null {
                all.insert(key, value);
            }
        }
        Export(all)
    }

    /// Reads the text of an export of any released version.
    pub fn read(text: &str) -> Result<Export, Refusal> {
        if text.len() > MAX_EXPORT_BYTES {
            return Err(Refusal::TooLarge);
        }
        if !text.contains(APPLICATION) {
            return Err(Refusal::Foreign);
        }
        let text = text.trim_start_matches('\u{feff}');
        let not_json = |error: serde_json::Error| Refusal::NotJson {
            line: error.line(),
            column: error.column(),
        };
        let header: Header = serde_json::from_str(text).map_err(not_json)?;
        if header.application != APPLICATION.into() {
            return Err(Refusal::Foreign);
        }
        match header.format {
            Value::Number(format) if format > FORMAT.into() => return Err(Refusal::Newer),
            Value::Number(format) if format >= 1.0 && format.fract() == 0.0 => {}
            _ => return Err(Refusal::Damaged),
        }
        // The app escapes this character, so a bare one is a letter that a change of encoding has lost.
        if text.contains(REPLACEMENT) {
            return Err(Refusal::Garbled);
        }
        let Body { entries } = serde_json::from_str(text).map_err(not_json)?;
        // The app may have added a suffix to a key that was within the limit.
        let mut names = entries
            .keys()
            .filter_map(|key| key.split(SUFFIX_MARK).next());
        if names.any(|name| name.len() > MAX_KEY_BYTES) {
            return Err(Refusal::Damaged);
        }
        Ok(Export::upgrading(entries))
    }

    /// The file's text, with a line for each value.
    pub fn to_text(&self) -> String {
        file_of(self.lines().values())
    }

    /// The texts of as many files as it takes for each to be within `max_bytes`. A value is in the same
    /// file as the rules that it refers to, so the files can be imported in any order.
    pub fn to_texts(&self, max_bytes: usize) -> Vec<String> {
        let lines = self.lines();
        let line_size = |key: &&String| lines[key].len() + SEPARATOR.len();
        let room = max_bytes.saturating_sub(file_of([]).len());
        // Nearly every export fits, and then no value need be searched for its rules.
        if lines.keys().map(line_size).sum::<usize>() <= room {
            return vec![file_of(lines.values())];
        }
        let file = |keys: BTreeSet<&String>| file_of(keys.iter().map(|key| &lines[key]));
        let mut files = Vec::new();
        let mut keys = BTreeSet::new();
        let mut size = 0;
        for key in self.0.keys() {
            let together = self.with_its_rules(key);
            let added = |keys: &BTreeSet<&String>| -> usize {
                together.difference(keys).map(line_size).sum()
            };
            if !keys.is_empty() && size + added(&keys) > room {
                files.push(file(std::mem::take(&mut keys)));
                size = 0;
            }
            size += added(&keys);
            keys.extend(together);
        }
        files.push(file(keys));
        files
    }

    fn with_its_rules<'a>(&'a self, key: &'a String) -> BTreeSet<&'a String> {
        let mut keys = BTreeSet::from([key]);
        any_text(&self.0[key], &mut |text| {
            let rules = self.0.get_key_value(&Kind::Rules.key(text));
            keys.extend(rules.map(|(key, _)| key));
            false
        });
        keys
    }

    /// Each value's line of the file, by its key.
    fn lines(&self) -> BTreeMap<&String, String> {
        let line = |key: &str, value| {
            let line = format!("{}:{}", to_json(&key.into()), to_json(value));
            line.replace(REPLACEMENT, "\\ufffd")
        };
        let entries = self.0.iter();
        entries
            .map(|(key, value)| (key, line(key, value)))
            .collect()
    }

    pub(crate) fn entries(&self) -> &BTreeMap<String, Value> {
        &self.0
    }

    pub(crate) fn into_entries(self) -> BTreeMap<String, Value> {
        self.0
    }
}

fn file_of<'a>(lines: impl IntoIterator<Item = &'a String>) -> String {
    let lines: Vec<&str> = lines.into_iter().map(String::as_str).collect();
    let lines = lines.join(SEPARATOR);
    format!(
        "{{\"application\":\"{APPLICATION}\",\"format\":{FORMAT},\"entries\":{{\n{lines}\n}}}}\n"
    )
}
