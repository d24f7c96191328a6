//! What Flag & Splatter keeps and shares, with no browser in sight: saved battles, the games that they
//! belong to, exports, links, and how lucky each player has been. `docs/formats.md` has the formats.

mod entry;
mod export;
mod link;
mod luck;
mod statistics;

pub use entry::{Campaign, Entry, Seat};
pub use export::{Import, MAX_EXPORT_BYTES, export};
pub use link::{Link, without_images};
pub use luck::{FaceCounts, Luck, Player, Results, Who};
use splatter_core::{Error, ErrorCode, Value};

/// Stored values, by key.
pub type Entries = Vec<(String, Value)>;

/// The version of every stored value, of exports and of links.
const FORMAT: u32 = 1;

/// An object of the present format. Members that are null are left out.
pub fn versioned(members: &[(&str, Value)]) -> Value {
    let mut object = Value::Object(vec![("format".into(), FORMAT.into())]);
    members
        .iter()
        .for_each(|(key, value)| object.insert(key, value.clone()));
    object
}

/// Whether a stored value is of the present format.
pub fn is_current(value: &Value) -> bool {
    value.get("format") == Some(&FORMAT.into())
}

/// Why a link or an export was not read.
#[derive(Clone, Debug, PartialEq)]
pub enum Refusal {
    /// It is something else altogether.
    Foreign,
    /// It was cut short or altered. The text says where, if that can be told.
    Damaged(String),
    /// It was saved in an encoding that lost some of its letters.
    Garbled,
    /// It comes from a later version.
    Newer,
    /// It is past the limit on size.
    TooLarge,
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Refusal {
        match error.code() {
            // A later version may have games that this one lacks.
            ErrorCode::NewerFormat | ErrorCode::UnknownGame => Refusal::Newer,
            _ => Refusal::Damaged(error.to_string()),
        }
    }
}

/// A value as JSON text, with no spaces.
pub fn to_json(value: &Value) -> String {
    serde_json::to_string(value).unwrap_or_default()
}

fn checksum(text: &str) -> String {
    const CRC: crc::Crc<u32, crc::NoTable> =
        crc::Crc::<u32, crc::NoTable>::new(&crc::CRC_32_ISO_HDLC);
    format!("{:08x}", CRC.checksum(text.as_bytes()))
}
