//! What a pool game's faces count for, and who wins.

use indexmap::IndexMap;
use serde::{Deserialize, Deserializer, Serialize};

use super::guards::Guards;
use super::id::Id;
use super::number::Quantity;
use super::text::Text;

/// What a symbol or a numbered face adds to the tallies. A draft has the keys for both.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct PoolRule {
    /// A label for the file's own readers.
    pub id: Option<Id>,
    /// The symbols that it reads. With none, it reads numbered faces.
    #[serde(rename = "symbol", deserialize_with = "one_or_many")]
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub symbols: Vec<Id>,
    /// The throwing piece must have this tag, or the follow-up this id.
    pub piece: Option<Id>,
    /// When it applies.
    #[serde(flatten)]
    pub guards: Guards,
    /// What a numbered face must reach.
    pub at_least: Option<Quantity>,
    /// What a numbered face must not pass.
    pub at_most: Option<Quantity>,
    /// It is only for so many of each piece's dice.
    pub first_dice: Option<Quantity>,
    /// The tally that a face's number is added to.
    pub sum: Option<Id>,
    /// How much it adds to each tally.
    #[serde(default)]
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

impl PoolRule {
    /// Whether it is for numbered faces, and not for symbols.
    pub fn reads_numbers(&self) -> bool {
        self.symbols.is_empty()
    }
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

/// The two shapes that a [`PoolRule`] and a [`Verdict`] can each have in a legal file.
#[cfg(test)]
#[expect(dead_code, reason = "it only describes")]
pub(super) mod legal {
    use super::{Guards, Id, IndexMap, Quantity, Text, Ties};
    use crate::file::describe::{RuleSymbols, each_within, within};
    use crate::limits;

    /// What a symbol or a numbered face adds to the tallies.
    #[derive(schemars::JsonSchema, ts_rs::TS)]
    #[serde(untagged)]
    pub(crate) enum Rule {
        Symbols(PoolRule),
        Numbers(NumberRule),
    }

    /// What a symbol adds to the tallies. Each symbol on a face takes the first rule that fits.
    #[derive(schemars::JsonSchema, ts_rs::TS)]
    #[serde(rename_all = "camelCase")]
    pub(crate) struct PoolRule {
        /// A label for the file's own readers.
        id: Option<Id>,
        /// The symbol that it reads, or a list of them.
        #[schemars(with = "RuleSymbols")]
        #[ts(type = "string | Array<string>")]
        symbol: Vec<Id>,
        /// The throwing piece must have this tag, or the follow-up this id.
        piece: Option<Id>,
        #[serde(flatten)]
        guards: Guards,
        /// It is only for so many of each piece's dice. Format 2.
        first_dice: Option<Quantity>,
        /// How much it adds to each tally.
        #[schemars(with = "IndexMap<String, u32>", transform = each_within(limits::ADD))]
        #[ts(type = "Readonly<Partial<Record<string, number>>>")]
        add: IndexMap<Id, u32>,
    }

    /// What a numbered face adds to the tallies. It takes the first rule that fits. Format 2.
    #[derive(schemars::JsonSchema, ts_rs::TS)]
    #[serde(rename_all = "camelCase")]
    pub(crate) struct NumberRule {
        /// A label for the file's own readers.
        id: Option<Id>,
        /// The throwing piece must have this tag, or the follow-up this id.
        piece: Option<Id>,
        #[serde(flatten)]
        guards: Guards,
        /// What the face must reach.
        at_least: Option<Quantity>,
        /// What the face must not pass.
        at_most: Option<Quantity>,
        /// It is only for so many of each piece's dice.
        first_dice: Option<Quantity>,
        /// The tally that the face's number is added to.
        sum: Option<Id>,
        /// How much it adds to each tally. Required without `sum`.
        #[serde(default, skip_serializing_if = "IndexMap::is_empty")]
        #[schemars(with = "IndexMap<String, u32>", transform = each_within(limits::ADD))]
        #[ts(type = "Readonly<Partial<Record<string, number>>>")]
        add: IndexMap<Id, u32>,
    }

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
