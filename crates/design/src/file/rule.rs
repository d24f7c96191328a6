//! What a pool game's symbols count for, and who wins.

use indexmap::IndexMap;
use serde::{Deserialize, Deserializer, Serialize};

#[cfg(test)]
use super::describe::{RuleSymbols, each_within, within};
use super::id::Id;
use super::text::Text;
#[cfg(test)]
use crate::limits;

/// What a symbol adds to the tallies. Each symbol on a face takes the first rule that fits.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema, ts_rs::TS))]
pub struct PoolRule {
    /// A label for the file's own readers.
    pub id: Option<Id>,
    /// The symbol that it reads, or a list of them.
    #[serde(rename = "symbol", deserialize_with = "one_or_many")]
    #[cfg_attr(test, schemars(with = "RuleSymbols"))]
    #[cfg_attr(test, ts(rename = "symbol", type = "string | Array<string>"))]
    pub symbols: Vec<Id>,
    /// The throwing piece must have this tag.
    pub piece: Option<Id>,
    /// Some enemy piece must have this tag. Only a two-sided game can have it.
    pub enemy: Option<Id>,
    /// All these conditions must hold.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(test, schemars(transform = within(limits::CONDITIONS)))]
    pub when: Vec<Id>,
    /// How much it adds to each tally.
    #[cfg_attr(test, schemars(with = "IndexMap<String, u32>", transform = each_within(limits::ADD)))]
    #[cfg_attr(test, ts(type = "Readonly<Partial<Record<string, number>>>"))]
    pub add: IndexMap<Id, u32>,
}

/// Who wins. A draft has the keys for both one side and two, so that changing back loses nothing.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Verdict {
    /// The tallies that add up to the score.
    pub score: Vec<Id>,
    /// With two sides, who wins a tie.
    pub ties: Option<Ties>,
    /// With one side, the score that succeeds.
    pub at_least: Option<u32>,
    /// With one side, what success is called.
    pub success: Option<Text>,
    /// With one side, what failure is called.
    pub failure: Option<Text>,
    /// Only in a draft: the user has switched the verdict off, and may switch it on again.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub off: bool,
}

/// Who wins a tie.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema, ts_rs::TS), schemars(inline))]
#[serde(rename_all = "lowercase")]
pub enum Ties {
    /// The attacker.
    Attacker,
    /// The defender.
    Defender,
    /// Nobody.
    None,
}

fn one_or_many<'de, D: Deserializer<'de>>(source: D) -> Result<Vec<Id>, D::Error> {
    #[derive(Deserialize)]
    #[serde(untagged)]
    enum Ids {
        One(Id),
        Many(Vec<Id>),
    }

    Ok(match Ids::deserialize(source)? {
        Ids::One(id) => vec![id],
        Ids::Many(ids) => ids,
    })
}

/// The two shapes that a [`Verdict`] can have in a legal file.
#[cfg(test)]
#[expect(dead_code, reason = "it only describes")]
pub(super) mod legal {
    use super::{Id, Text, Ties, limits, within};

    /// Who wins.
    #[derive(schemars::JsonSchema, ts_rs::TS)]
    #[serde(untagged)]
    pub(crate) enum Verdict {
        TwoSided(TwoSidedVerdict),
        OneSided(OneSidedVerdict),
    }

    /// With two sides, the higher score wins.
    #[derive(schemars::JsonSchema, ts_rs::TS)]
    pub(crate) struct TwoSidedVerdict {
        /// The tallies that add up to the score.
        #[schemars(transform = within(limits::TALLIES))]
        score: Vec<Id>,
        /// Who wins a tie. Nobody, by default.
        #[ts(inline)]
        ties: Option<Ties>,
    }

    /// With one side, the throw succeeds or fails.
    #[derive(schemars::JsonSchema, ts_rs::TS)]
    #[serde(rename_all = "camelCase")]
    pub(crate) struct OneSidedVerdict {
        /// The tallies that add up to the score.
        #[schemars(transform = within(limits::TALLIES))]
        score: Vec<Id>,
        /// The score that succeeds.
        #[schemars(transform = within(limits::AT_LEAST))]
        at_least: u32,
        /// What success is called.
        success: Option<Text>,
        /// What failure is called.
        failure: Option<Text>,
    }
}
