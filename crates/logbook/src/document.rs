//! The shape of each kind of stored value, in the current format.
//!
//! A later release may add optional keys without changing the format. This one reads past them, and
//! keeps them when it rewrites a value.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use splatter_core::{Game, Muster, PerSide, Value, Worksheet};

use crate::battle::{Players, SavedBattle, Seat, Selection};
use crate::campaign::Campaign;
use crate::game::{GameRef, read_record, write_record};
use crate::key::{BattleId, CampaignId, Kind};
use crate::outcome::Outcome;
use crate::real_dice::SpareFace;
use crate::settings::Settings;
use crate::value::{from_value, members, set_member, to_value};

/// The version of the storage format. Every stored value carries it.
pub(crate) const FORMAT: u32 = 2;

/// A kind of stored value.
pub(crate) trait Document: Serialize + DeserializeOwned {
    /// None if the value is damaged, or of another format.
    fn decode(value: &Value) -> Option<Self> {
        from_value(value).filter(|_| is_current(value))
    }

    fn encode(&self) -> Value {
        let mut value = to_value(self);
        if let Value::Object(members) = &mut value {
            members.insert(0, ("format".into(), FORMAT.into()));
        }
        value
    }

    /// Encodes it in place of `stored`, whose keys from a later release are kept.
    fn encode_over(&self, stored: &Value) -> Value {
        match Self::decode(stored) {
            Some(known) => with_unknown_keys(self.encode(), stored, &known.encode()),
            None => self.encode(),
        }
    }
}

pub(crate) fn with_unknown_keys(mut value: Value, stored: &Value, known: &Value) -> Value {
    for (key, member) in members(stored) {
        if known.get(key).is_none() && value.get(key).is_none() {
            set_member(&mut value, key, member.clone());
        }
    }
    value
}

fn is_current(value: &Value) -> bool {
    value.get("format") == Some(&FORMAT.into())
}

/// The part of a value that this release knows. None unless it has the shape that its key calls for.
pub(crate) fn known_part(key: &str, value: &Value) -> Option<Value> {
    fn as_a<T: Document>(value: &Value) -> Option<Value> {
        Some(T::decode(value)?.encode())
    }
    match Kind::of(key) {
        Some(Kind::Battle) => as_a::<BattleDocument>(value),
        Some(Kind::Campaign) => as_a::<CampaignDocument>(value),
        Some(Kind::LastBattle) => as_a::<LastBattleDocument>(value),
        Some(Kind::Muster) => as_a::<MusterDocument>(value),
        Some(Kind::OwnGame) => as_a::<OwnGameDocument>(value),
        Some(Kind::Publication) => as_a::<PublicationDocument>(value),
        Some(Kind::RealDice) => as_a::<RealDiceDocument>(value),
        Some(Kind::Rules) => as_a::<RulesDocument>(value),
        Some(Kind::Set) => as_a::<SetDocument>(value),
        Some(Kind::Settings) => as_a::<Settings>(value),
        Some(Kind::Trash) => as_a::<TrashDocument>(value),
        Some(Kind::Worksheets) => as_a::<WorksheetsDocument>(value),
        // A later release may add kinds too.
        None => is_current(value).then(|| value.clone()),
    }
}

/// Whether a value is of the current format, and has the shape that its key calls for.
pub(crate) fn has_shape(key: &str, value: &Value) -> bool {
    known_part(key, value).is_some()
}

/// Whether a value can be read, as far as that can be told without its user's game.
pub(crate) fn is_readable(key: &str, value: &Value) -> bool {
    match Kind::of(key) {
        Some(Kind::Muster) => MusterDocument::decode(value).is_some_and(|document| {
            document.rules.is_some() || Muster::read(&document.muster).is_ok()
        }),
        Some(Kind::Worksheets) => WorksheetsDocument::read(value).is_some(),
        _ => has_shape(key, value),
    }
}

impl Document for Settings {}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct BattleDocument {
    pub(crate) time: f64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) campaign: Option<CampaignId>,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub(crate) label: String,
    pub(crate) attacker: Seat,
    #[serde(default, skip_serializing_if = "Players::is_empty")]
    pub(crate) players: Players,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) received: bool,
    pub(crate) steps: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) rules: Option<String>,
    pub(crate) record: Value,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) outcome: Option<Outcome>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) abandoned: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) ticks: Vec<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) selection: Option<Selection>,
}

impl Document for BattleDocument {}

impl BattleDocument {
    pub(crate) fn of(battle: &SavedBattle) -> BattleDocument {
        BattleDocument {
            time: battle.time,
            campaign: battle.campaign.clone(),
            label: battle.label.clone(),
            attacker: battle.attacker,
            players: battle.players.clone(),
            received: battle.is_received,
            steps: battle.steps,
            rules: GameRef::of(battle.game()).rules,
            record: write_record(&battle.record),
            outcome: battle.outcome.clone(),
            abandoned: battle.abandoned,
            ticks: battle.ticks.clone(),
            selection: battle.selection.clone(),
        }
    }

    pub(crate) fn game(&self) -> Option<GameRef> {
        GameRef::in_muster(self.record.get("battle")?, self.rules.as_ref())
    }

    /// Plays the record through. None if it does not fit the game.
    pub(crate) fn into_battle(self, id: BattleId, game: &Game) -> Option<SavedBattle> {
        Some(SavedBattle {
            id,
            time: self.time,
            campaign: self.campaign,
            label: self.label,
            attacker: self.attacker,
            players: self.players,
            is_received: self.received,
            steps: self.steps,
            record: read_record(game, self.record)?,
            outcome: self.outcome,
            abandoned: self.abandoned,
            ticks: self.ticks,
            selection: self.selection,
        })
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct CampaignDocument {
    time: f64,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    name: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    near: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    far: String,
}

impl Document for CampaignDocument {}

impl CampaignDocument {
    pub(crate) fn of(campaign: &Campaign) -> CampaignDocument {
        let [near, far] = campaign.players.clone();
        CampaignDocument {
            time: campaign.time,
            name: campaign.name.clone(),
            near,
            far,
        }
    }

    pub(crate) fn into_campaign(self, id: CampaignId) -> Campaign {
        Campaign {
            id,
            time: self.time,
            name: self.name,
            players: [self.near, self.far],
        }
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct LastBattleDocument {
    pub(crate) battle: BattleId,
}

impl Document for LastBattleDocument {}

#[derive(Serialize, Deserialize)]
pub(crate) struct MusterDocument {
    pub(crate) muster: Value,
    #[serde(default)]
    pub(crate) attacker: Seat,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) rules: Option<String>,
}

impl Document for MusterDocument {}

#[derive(Serialize, Deserialize)]
pub(crate) struct OwnGameDocument {
    pub(crate) file: Value,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) draft: Option<Value>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) stamp: Option<u32>,
}

impl Document for OwnGameDocument {}

/// The workshop's form for a publisher's app.
#[derive(Serialize, Deserialize)]
pub(crate) struct PublicationDocument {
    pub(crate) form: Value,
}

impl Document for PublicationDocument {}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct RealDiceDocument {
    pub(crate) after: String,
    /// Null once the dice have been resolved.
    pub(crate) step: Value,
    pub(crate) faces: Vec<usize>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) spare: Vec<SpareFace>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) rules: Option<String>,
}

impl Document for RealDiceDocument {}

/// One version of a user's game, under the fingerprint of its file.
#[derive(Serialize, Deserialize)]
pub(crate) struct RulesDocument {
    pub(crate) file: Value,
}

impl Document for RulesDocument {}

#[derive(Serialize, Deserialize)]
pub(crate) struct SetDocument {
    pub(crate) set: Value,
    pub(crate) time: f64,
    pub(crate) stamp: u32,
}

impl Document for SetDocument {}

/// What one deletion took.
#[derive(Serialize, Deserialize)]
pub(crate) struct TrashDocument {
    pub(crate) time: f64,
    /// An object of the deleted values, by their keys.
    pub(crate) entries: Value,
}

impl Document for TrashDocument {}

#[derive(Serialize, Deserialize)]
pub(crate) struct WorksheetsDocument {
    pub(crate) attacker: Value,
    pub(crate) defender: Value,
}

impl Document for WorksheetsDocument {}

impl WorksheetsDocument {
    pub(crate) fn read(value: &Value) -> Option<PerSide<Worksheet>> {
        let document = WorksheetsDocument::decode(value)?;
        Some(PerSide {
            attacker: Worksheet::read(&document.attacker).ok()?,
            defender: Worksheet::read(&document.defender).ok()?,
        })
    }
}
