//! The export file: stored values by key, as JSON.

use std::collections::BTreeMap;

use serde::Deserialize;
use splatter_core::Value;

use crate::document::has_shape;
use crate::key::SUFFIX_MARK;
use crate::migrate::upgrade;
use crate::refusal::Refusal;
use crate::storage::Entries;

const APPLICATION: &str = "flag-and-splatter";
/// The version of the export format. In 1 every value is of storage format 1. From 2 on each value
/// says its own, so a change of the storage format needs no change here.
const FORMAT: u32 = 2;
/// The largest export that is read.
pub const MAX_EXPORT_BYTES: usize = 200_000_000;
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
            let upgraded = upgrade(&key, value.clone());
            if has_shape(&key, &upgraded.value) {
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
        let line = |(key, value): (&String, &Value)| {
            format!("{}:{}", to_json(&key.as_str().into()), to_json(value))
        };
        let lines = self.0.iter().map(line).collect::<Vec<_>>().join(",\n");
        let lines = lines.replace(REPLACEMENT, "\\ufffd");
        format!(
            "{{\"application\":\"{APPLICATION}\",\"format\":{FORMAT},\"entries\":{{\n{lines}\n}}}}\n"
        )
    }

    pub(crate) fn entries(&self) -> &BTreeMap<String, Value> {
        &self.0
    }

    pub(crate) fn into_entries(self) -> BTreeMap<String, Value> {
        self.0
    }
}
