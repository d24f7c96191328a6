//! Everything that is stored, as one JSON file, and the way back in.

use std::collections::BTreeMap;

use serde_json::value::RawValue;
use splatter_core::Value;

use crate::{Entries, Entry, FORMAT, Refusal, checksum, to_json};

const APPLICATION: &str = "flag-and-splatter";
/// Room for thousands of battles even when each carries a game with images.
pub const MAX_EXPORT_BYTES: usize = 200_000_000;
const MAX_KEY: usize = 200;
/// What a decoder leaves in place of a letter that it cannot read.
const LOST_LETTER: char = '\u{fffd}';

type Members<'a> = BTreeMap<String, &'a RawValue>;

/// The file's text, with a line for each entry. Entries go in as they are, readable or not.
pub fn export(entries: &Entries) -> String {
    let line = |(key, value): &(String, Value)| {
        format!("{}:{}", to_json(&key.as_str().into()), to_json(value))
    };
    let lines = entries
        .iter()
        .map(line)
        .collect::<Vec<_>>()
        .join(",\n")
        .replace(LOST_LETTER, "\\ufffd");
    format!(
        "{{\"application\":\"{APPLICATION}\",\"format\":{FORMAT},\"entries\":{{\n{lines}\n}}}}\n"
    )
}

/// An export that has been read.
#[derive(Debug, PartialEq)]
pub struct Import(Entries);

impl Import {
    /// Reads an export's text. Its entries are not judged yet: one that cannot be read is kept all the same.
    pub fn read(text: &str) -> Result<Import, Refusal> {
        if text.len() > MAX_EXPORT_BYTES {
            return Err(Refusal::TooLarge);
        }
        if !text.contains(APPLICATION) {
            return Err(Refusal::Foreign);
        }
        let damaged = |error: serde_json::Error| Refusal::Damaged(error.to_string());
        let file: Members =
            serde_json::from_str(text.trim_start_matches('\u{feff}')).map_err(damaged)?;
        let member = |key| file.get(key).map_or("null", |raw| raw.get());
        if Value::parse(member("application")) != Ok(APPLICATION.into()) {
            return Err(Refusal::Foreign);
        }
        match Value::parse(member("format"))? {
            format if format == FORMAT.into() => {}
            Value::Number(later) if later > FORMAT.into() => return Err(Refusal::Newer),
            _ => return Err(Refusal::Damaged("format: expected a version number".into())),
        }
        if text.contains(LOST_LETTER) {
            return Err(Refusal::Garbled);
        }
        let members: Members = serde_json::from_str(member("entries"))
            .map_err(|_| Refusal::Damaged("entries: expected an object".into()))?;
        let mut entries = Vec::new();
        for (key, raw) in members {
            if key.len() > MAX_KEY {
                return Err(Refusal::Damaged(format!(
                    "entries: a key is over {MAX_KEY} bytes long"
                )));
            }
            // The core rounds numbers that no format of today has, and a later version's must be kept exactly.
            let value = Value::deserialize_from(&mut serde_json::Deserializer::from_str(raw.get()))
                .map_err(|error| error.within(&key).within("entries"))?;
            entries.extend((value != Value::Null).then_some((key, value)));
        }
        Ok(Import(entries))
    }

    /// What to write so that storage holds this file as well as all that is `stored`. Written once, it
    /// leaves nothing to write a second time.
    ///
    /// Of two copies of a battle the one that was played further wins, and if they parted ways both are
    /// kept. For settings and the like this device's own stand. Nothing unreadable is replaced or dropped.
    pub fn additions(
        self,
        stored: &Entries,
        is_readable: &dyn Fn(&str, &Value) -> bool,
    ) -> Entries {
        let stored: BTreeMap<&str, &Value> = stored
            .iter()
            .map(|(key, value)| (key.as_str(), value))
            .collect();
        let mut additions = Vec::new();
        for (key, value) in self.0 {
            let Some(own) = stored.get(key.as_str()) else {
                additions.push((key, value));
                continue;
            };
            let text = canonical(&value);
            if text == canonical(own) {
                continue;
            }
            let beside = format!("{key}~{}", checksum(&text));
            match Entry::read(&key, own).zip(Entry::read(&key, &value)) {
                Some((own, theirs)) if leads_to(&theirs, &own) => {
                    additions
                        .extend(filled_from(&own, &theirs).map(|filled| (key, filled.to_value())));
                }
                Some((own, theirs)) if leads_to(&own, &theirs) => {
                    let further = Entry {
                        record: theirs.record.clone(),
                        steps: theirs.steps,
                        ..own
                    };
                    additions.push((
                        key,
                        filled_from(&further, &theirs).unwrap_or(further).to_value(),
                    ));
                }
                None if !key.starts_with("game/")
                    && is_readable(&key, own)
                    && is_readable(&key, &value) => {}
                _ => additions
                    .extend((!stored.contains_key(beside.as_str())).then_some((beside, value))),
            }
        }
        additions
    }
}

/// The same text whatever the order of keys.
fn canonical(value: &Value) -> String {
    serde_json::to_value(value).unwrap_or_default().to_string()
}

/// Whether `later` is the same battle as `earlier`, or was played on from it.
fn leads_to(earlier: &Entry, later: &Entry) -> bool {
    let [before, after] = [earlier, later].map(|entry| entry.record.to_value());
    let keeps_throws = |side| {
        let [before, after] = [&before, &after].map(|record| record.get("throws")?.get(side));
        let Some(Value::Object(piles)) = before else {
            return true;
        };
        piles.iter().all(
            |(pile, faces)| match (faces, after.and_then(|piles| piles.get(pile))) {
                (Value::List(faces), Some(Value::List(more))) => more.starts_with(faces),
                _ => false,
            },
        )
    };
    canonical(&before) == canonical(&after)
        || (earlier.steps < later.steps && keeps_throws("attacker") && keeps_throws("defender"))
}

/// `own` with the label and game of `other` where it has none, if that changes it.
fn filled_from(own: &Entry, other: &Entry) -> Option<Entry> {
    let mut filled = own.clone();
    if own.label.is_empty() {
        filled.label.clone_from(&other.label);
    }
    if own.campaign.is_empty() && !other.campaign.is_empty() {
        (filled.campaign, filled.attacker) = (other.campaign.clone(), other.attacker);
    }
    (filled != *own).then_some(filled)
}
