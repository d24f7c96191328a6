//! A muster or a battle, as the fragment of an address.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};
use percent_encoding::percent_decode_str;
use splatter_core::{Muster, Record, Value};

use crate::battle::{Players, SavedBattle, Seat};
use crate::campaign::Campaign;
use crate::export::to_json;
use crate::game::{GameLoader, without_images};
use crate::key::BattleId;
use crate::refusal::Refusal;
use crate::value::{from_value, to_value};

/// The version of the link format. Version 2 may hold an unfinished battle, which 1 may not, and
/// keys that a later release adds. So a link of version 1 reads as one of version 2, unchanged.
const FORMAT: u32 = 2;
const MARK: &str = "#fs";
const CHECKSUM_DIGITS: usize = 8;
/// Browsers stop at about this length of address.
const MAX_TEXT_BYTES: usize = 2_000_000;
/// The core reads no longer text.
const MAX_JSON_BYTES: usize = 2_000_000;
const CRC: crc::Crc<u32, crc::NoTable> = crc::Crc::<u32, crc::NoTable>::new(&crc::CRC_32_ISO_HDLC);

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
    /// Its players' names.
    pub players: Players,
    /// Which battle it is, and how many steps it has had. None in a link that does not say.
    pub(crate) origin: Option<(String, u32)>,
}

impl SharedBattle {
    /// A battle that is no saved one, and has no names.
    pub fn new(record: Record, label: String) -> SharedBattle {
        SharedBattle {
            record,
            label,
            players: Players::default(),
            origin: None,
        }
    }

    /// A saved battle, with the names that it has in `campaign`.
    pub fn of(battle: &SavedBattle, campaign: Option<&Campaign>) -> SharedBattle {
        SharedBattle {
            record: battle.record.clone(),
            label: battle.label.clone(),
            players: battle.players_in(campaign),
            origin: Some((battle.id.shared_name().into(), battle.steps)),
        }
    }

    /// The battle as it would be saved. `now` and `random` make an id for one whose link has none.
    pub fn into_saved(self, now: f64, random: u32) -> SavedBattle {
        let question = self.record.report().question.as_ref();
        // Whoever is sent a choice is the one to make it.
        let attacker = question.map_or(Seat::Near, |question| Seat::Near.of(question.side));
        let mut battle = SavedBattle {
            label: self.label,
            players: self.players,
            attacker,
            is_received: true,
            ..SavedBattle::new(self.record, now, random)
        };
        if let Some((name, steps)) = self.origin
            && let Some((id, time)) = BattleId::from_shared_name(&name)
        {
            (battle.id, battle.time, battle.steps) = (id, time, steps);
        }
        battle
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
            Link::Battle(battle) => {
                let SharedBattle { label, players, .. } = battle;
                payload.insert("record", battle.record.to_value());
                payload.insert(
                    "label",
                    (!label.is_empty()).then_some(label.as_str()).into(),
                );
                payload.insert(
                    "players",
                    (!players.is_empty()).then(|| to_value(players)).into(),
                );
                if let Some((name, steps)) = &battle.origin {
                    payload.insert("id", name.as_str().into());
                    payload.insert("steps", (*steps).into());
                }
            }
        }
        let json = to_json(&without_images(payload));
        let body = URL_SAFE_NO_PAD.encode(compress_to_vec(json.as_bytes(), 9));
        format!("{MARK}{FORMAT}.{body}{:08x}", CRC.checksum(body.as_bytes()))
    }

    /// Whether `text` has a link in it, whole or damaged. It needs none of the code that reads one.
    pub fn is_in(text: &str) -> bool {
        links_in(&unmangled(text)).next().is_some()
    }

    /// Reads the first whole link in `text`, which may be a fragment, an address or a whole message.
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
                players: Players::default()
                    .or(|side| payload.get("players")?.get(side.id())?.as_str()),
                origin: read_origin(payload),
            })),
            _ => Err(Refusal::Damaged),
        }
    }
}

fn read_origin(payload: &Value) -> Option<(String, u32)> {
    let name = payload.get("id")?.as_str()?;
    BattleId::from_shared_name(name)?;
    Some((name.into(), from_value(payload.get("steps")?)?))
}

fn find_payload(text: &str) -> Result<Value, Refusal> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(Refusal::TooLarge);
    }
    let mut refusal = Refusal::Foreign;
    for (version, rest) in links_in(&unmangled(text)) {
        match version.parse::<u32>() {
            Ok(later) if later > FORMAT => refusal = Refusal::Newer,
            Ok(1..) => {
                if let Some(body) = whole_body(rest) {
                    return unpack(body);
                }
            }
            _ => {}
        }
        if refusal == Refusal::Foreign {
            refusal = Refusal::Damaged;
        }
    }
    Err(refusal)
}

/// The characters of `text` that can be part of a link. Mail and chat programs escape some of those,
/// and put line breaks, quote marks and invisible spaces among them.
fn unmangled(text: &str) -> String {
    let bytes = percent_decode_str(text);
    let kept = bytes.filter(|byte| byte.is_ascii_alphanumeric() || b"-_.#".contains(byte));
    kept.map(char::from).collect()
}

/// The version of each link, and what follows it up to the next link.
fn links_in(text: &str) -> impl Iterator<Item = (&str, &str)> {
    text.split(MARK).skip(1).filter_map(|link| {
        let (version, rest) = link.split_once('.').unwrap_or((link, ""));
        let is_number = !version.is_empty() && version.bytes().all(|byte| byte.is_ascii_digit());
        (is_number || link.is_empty()).then_some((version, rest))
    })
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

/// The shortest start of `text` that is followed by its own checksum.
fn whole_body(text: &str) -> Option<&str> {
    let mut digest = CRC.digest();
    for (index, byte) in text.bytes().enumerate() {
        digest.update(&[byte]);
        let end = index + 1;
        let digits = text.get(end..end + CHECKSUM_DIGITS)?;
        let is_lowercase = !digits.bytes().any(|digit| digit.is_ascii_uppercase());
        if is_lowercase && u32::from_str_radix(digits, 16) == Ok(digest.clone().finalize()) {
            return Some(&text[..end]);
        }
    }
    None
}
