//! A muster or a battle, as the fragment of an address.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};
use splatter_core::{Muster, Record, Value};

use crate::battle::SavedBattle;
use crate::export::to_json;
use crate::game::{GameLoader, without_images};
use crate::refusal::Refusal;

/// The version of the link format. Version 2 may hold an unfinished battle, which 1 may not, and
/// keys that a later release adds. So a link of version 1 reads as one of version 2, unchanged.
const FORMAT: u32 = 2;
const MARK: &str = "#fs";
const CHECKSUM_DIGITS: usize = 8;
/// Browsers stop at about this length of address.
const MAX_TEXT_BYTES: usize = 2_000_000;
/// The core reads no longer text.
const MAX_JSON_BYTES: usize = 2_000_000;
/// A mail program may have wrapped a link into this many lines.
const MAX_LINES: usize = 100;

/// What a link carries. A user's game travels inside it, so that later edits cannot change its meaning.
#[derive(Clone, Debug, PartialEq)]
pub enum Link {
    /// Forces that have yet to roll.
    Muster(Muster),
    /// A battle.
    Battle(SharedBattle),
}

/// A battle as a link carries it.
#[derive(Clone, Debug, PartialEq)]
pub struct SharedBattle {
    /// Its forces, dice and answers.
    pub record: Record,
    /// What the players call it, or empty.
    pub label: String,
}

impl From<&SavedBattle> for SharedBattle {
    fn from(battle: &SavedBattle) -> SharedBattle {
        SharedBattle {
            record: battle.record.clone(),
            label: battle.label.clone(),
        }
    }
}

impl Link {
    /// The forces, of either kind of link.
    pub fn muster(&self) -> &Muster {
        match self {
            Link::Muster(muster) => muster,
            Link::Battle(battle) => battle.record.report().battle.muster(),
        }
    }

    /// The link from `#` on. It ends in the checksum, since chat programs drop a final `-` or `_`.
    pub fn fragment(&self) -> String {
        let mut payload = Value::Object(Vec::new());
        match self {
            Link::Muster(muster) => payload.insert("muster", muster.to_value()),
            Link::Battle(SharedBattle { record, label }) => {
                payload.insert("record", record.to_value());
                payload.insert(
                    "label",
                    (!label.is_empty()).then_some(label.as_str()).into(),
                );
            }
        }
        let json = to_json(&without_images(payload));
        let body = URL_SAFE_NO_PAD.encode(compress_to_vec(json.as_bytes(), 9));
        format!("{MARK}{FORMAT}.{body}{}", checksum(&body))
    }

    /// Reads the first link in `text`, which may be a fragment, an address or a whole message.
    /// Its game must have been loaded.
    pub fn find(text: &str) -> Result<Link, Refusal> {
        Link::read(&find_payload(text)?)
    }

    /// Like [`Link::find`], but first downloads whatever the link's game needs.
    pub async fn open(text: &str, loader: &dyn GameLoader) -> Result<Link, Refusal> {
        let payload = find_payload(text)?;
        let muster = payload
            .get("muster")
            .or_else(|| payload.get("record")?.get("battle"));
        if let Some(game) = muster.and_then(|muster| muster.get("game")) {
            loader.load(game).await.map_err(|_| Refusal::NotLoaded)?;
        }
        Link::read(&payload)
    }

    fn read(payload: &Value) -> Result<Link, Refusal> {
        let label = payload
            .get("label")
            .and_then(Value::as_str)
            .unwrap_or_default();
        match (payload.get("muster"), payload.get("record")) {
            (Some(muster), None) => Ok(Link::Muster(Muster::read(muster)?)),
            (None, Some(record)) => Ok(Link::Battle(SharedBattle {
                record: Record::read(record)?,
                label: label.chars().take(SavedBattle::MAX_LABEL).collect(),
            })),
            _ => Err(Refusal::Damaged),
        }
    }
}

fn find_payload(text: &str) -> Result<Value, Refusal> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(Refusal::TooLarge);
    }
    // Some mail programs escape the `#`.
    let text = text.replace("%23", "#");
    let has_version =
        |rest: &&str| rest.is_empty() || rest.starts_with(|c: char| c.is_ascii_digit());
    let rest = text
        .split(MARK)
        .skip(1)
        .find(has_version)
        .ok_or(Refusal::Foreign)?;
    let (version, rest) = rest.split_once('.').ok_or(Refusal::Damaged)?;
    match version.parse::<u32>() {
        Ok(1..=FORMAT) => unpack(&whole_body(rest).ok_or(Refusal::Damaged)?),
        Ok(later) if later > FORMAT => Err(Refusal::Newer),
        _ => Err(Refusal::Damaged),
    }
}

fn unpack(body: &str) -> Result<Value, Refusal> {
    let packed = URL_SAFE_NO_PAD.decode(body).map_err(|_| Refusal::Damaged)?;
    let json = decompress_to_vec_with_limit(&packed, MAX_JSON_BYTES).map_err(|failure| {
        match failure.status {
            TINFLStatus::HasMoreOutput => Refusal::TooLarge,
            _ => Refusal::Damaged,
        }
    })?;
    let json = str::from_utf8(&json).map_err(|_| Refusal::Damaged)?;
    Ok(Value::parse(json)?)
}

/// The body that `text` starts with: as many of its runs of base64 as it takes for the checksum to fit.
fn whole_body(text: &str) -> Option<String> {
    let runs = text.split(|c: char| !c.is_ascii_alphanumeric() && c != '-' && c != '_');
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

fn checksum(text: &str) -> String {
    const CRC: crc::Crc<u32, crc::NoTable> =
        crc::Crc::<u32, crc::NoTable>::new(&crc::CRC_32_ISO_HDLC);
    format!("{:08x}", CRC.checksum(text.as_bytes()))
}
