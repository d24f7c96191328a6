//! A muster or a finished battle, as the fragment of an address.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};
use splatter_core::{Muster, Record, Value};

use crate::{FORMAT, Refusal, checksum, to_json};

/// How a link begins, as it is written and as some mail programs spell it.
const MARKS: [&str; 2] = ["#fs", "%23fs"];
const CHECKSUM_DIGITS: usize = 8;
/// Browsers stop at about this length of address.
const MAX_TEXT: usize = 2_000_000;
/// The core reads no longer text.
const MAX_JSON: usize = 2_000_000;
/// A mail program may have wrapped a link into this many lines.
const MAX_LINES: usize = 100;

/// What a link carries. A user's game travels inside it, so that later edits cannot change its meaning.
#[derive(Clone, Debug, PartialEq)]
pub enum Link {
    /// Forces that are yet to roll.
    Muster(Muster),
    /// A finished battle, and its label.
    Battle(Record, String),
}

impl Link {
    /// From `#` on. It ends in the checksum, since chat programs drop a `-` or `_` at the end of a link.
    pub fn fragment(&self) -> String {
        let mut payload = Value::Object(Vec::new());
        match self {
            Link::Muster(muster) => payload.insert("muster", muster.to_value()),
            Link::Battle(record, label) => {
                payload.insert("record", record.to_value());
                payload.insert(
                    "label",
                    (!label.is_empty()).then_some(label.as_str()).into(),
                );
            }
        }
        let body = URL_SAFE_NO_PAD.encode(compress_to_vec(
            to_json(&without_images(payload)).as_bytes(),
            9,
        ));
        format!("{}{FORMAT}.{body}{}", MARKS[0], checksum(&body))
    }

    /// Reads the first link in `text`, which may be a fragment, an address or a whole message.
    pub fn find(text: &str) -> Result<Link, Refusal> {
        if text.len() > MAX_TEXT {
            return Err(Refusal::TooLarge);
        }
        let damaged = || Refusal::Damaged(String::new());
        let mut starts = MARKS.iter().flat_map(|mark| text.split(mark).skip(1));
        let is_versioned = |rest: &&str| {
            rest.is_empty() || rest.starts_with(|letter: char| letter.is_ascii_digit())
        };
        let rest = starts.find(is_versioned).ok_or(Refusal::Foreign)?;
        let (version, rest) = rest.split_once('.').ok_or_else(damaged)?;
        match version.parse() {
            Ok(FORMAT) => {}
            Ok(later) if later > FORMAT => return Err(Refusal::Newer),
            _ => return Err(damaged()),
        }
        let packed = URL_SAFE_NO_PAD
            .decode(whole_body(rest).ok_or_else(damaged)?)
            .map_err(|_| damaged())?;
        let json =
            decompress_to_vec_with_limit(&packed, MAX_JSON).map_err(|failure| {
                match failure.status {
                    TINFLStatus::HasMoreOutput => Refusal::TooLarge,
                    _ => damaged(),
                }
            })?;
        let payload = Value::parse(str::from_utf8(&json).map_err(|_| damaged())?)?;
        let label = payload
            .get("label")
            .and_then(Value::as_str)
            .unwrap_or_default();
        match (payload.get("muster"), payload.get("record")) {
            (Some(muster), None) => Ok(Link::Muster(Muster::read(muster)?)),
            (None, Some(record)) => Some(Record::read(record)?)
                .filter(|record| record.report().question.is_none())
                .map(|record| Link::Battle(record, label.into()))
                .ok_or_else(damaged),
            _ => Err(damaged()),
        }
    }
}

/// The same data, with each symbol left to the picture or letters that it has besides its image.
pub fn without_images(value: Value) -> Value {
    match value {
        Value::List(items) => Value::List(items.into_iter().map(without_images).collect()),
        Value::Object(members) => {
            let is_image = |key: &str, value: &Value| {
                key == "image" && value.as_str().is_some_and(|text| text.starts_with("data:"))
            };
            let kept = members
                .into_iter()
                .filter(|(key, value)| !is_image(key, value));
            Value::Object(
                kept.map(|(key, value)| (key, without_images(value)))
                    .collect(),
            )
        }
        other => other,
    }
}

/// The body that `text` starts with: as many of its runs of base64 as it takes for the checksum to fit.
fn whole_body(text: &str) -> Option<String> {
    let runs = text
        .split(|letter: char| !letter.is_ascii_alphanumeric() && letter != '-' && letter != '_');
    let mut joined = String::new();
    for run in runs.filter(|run| !run.is_empty()).take(MAX_LINES) {
        joined += run;
        let (body, sum) = joined.split_at(joined.len().saturating_sub(CHECKSUM_DIGITS));
        if checksum(body) == sum {
            return Some(body.into());
        }
    }
    None
}
