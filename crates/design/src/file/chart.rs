//! A results table.

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

#[cfg(test)]
use super::describe::{IdOr, RATIO, Short, TermKeys, each_within, signed, signed_strength, within};
use super::id::Id;
use super::rule::Ties;
use super::term::{Term, ids_or_objects};
use super::text::Text;
#[cfg(test)]
use crate::limits;

/// A results table. Strengths choose its column, and the dice its row.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema, ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Chart {
    /// Its heading.
    pub name: Option<Text>,
    /// How `of` chooses the column.
    #[cfg_attr(test, ts(inline))]
    pub by: ColumnBy,
    /// A number's id, or a tag whose pieces are counted.
    pub of: Id,
    /// The headings, rising. The highest that is reached is taken, or else the first.
    #[cfg_attr(test, schemars(transform = within(limits::COLUMNS)))]
    pub columns: Vec<Column>,
    /// The tally that chooses the row.
    pub row: Id,
    /// That tally's value in the first row. 1 by default.
    #[cfg_attr(test, schemars(transform = signed))]
    pub first_row: Option<i32>,
    /// What a cell can hold.
    #[serde(deserialize_with = "ids_or_objects")]
    #[cfg_attr(test, schemars(with = "Vec<IdOr<ChartResult>>", transform = within(limits::RESULTS)))]
    #[cfg_attr(test, ts(as = "Vec<IdOr<ChartResult>>"))]
    pub results: Vec<ChartResult>,
    /// The rows, each with a result's id for every column.
    #[cfg_attr(test, schemars(transform = within(limits::ROWS), transform = each_within(limits::COLUMNS)))]
    pub cells: Vec<Vec<Id>>,
    /// Whether the defender rolls on it too.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub each_side: bool,
    /// Whether an attack below the first column is forbidden.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub forbid_below: bool,
    /// Whether to shift before stopping at the ends, along ratios that run on past them.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub runs_on: bool,
}

/// What chooses a chart's column.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema, ts_rs::TS), schemars(inline))]
#[serde(rename_all = "lowercase")]
pub enum ColumnBy {
    /// The side's strength divided by the enemy's.
    #[default]
    Ratio,
    /// The side's strength less the enemy's.
    Difference,
    /// The side's strength.
    Value,
}

/// A column's heading: a string such as `3:2` for a ratio, and otherwise a number.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema, ts_rs::TS))]
#[serde(untagged)]
pub enum Column {
    /// A ratio.
    Ratio(#[cfg_attr(test, schemars(pattern(RATIO)))] String),
    /// A difference or a value.
    Number(#[cfg_attr(test, schemars(transform = signed_strength))] f64),
}

/// What a cell of a chart can hold.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema, ts_rs::TS))]
pub struct ChartResult {
    /// Its id and name.
    #[serde(flatten)]
    #[cfg_attr(test, schemars(with = "TermKeys"))]
    pub term: Term,
    /// The text in a cell.
    #[cfg_attr(test, schemars(with = "Option<Short>"))]
    pub short: Option<Text>,
    /// Whose win it is. Nobody's, by default.
    #[cfg_attr(test, ts(inline))]
    pub winner: Option<Ties>,
    /// How much it adds to each of the side's tallies.
    #[serde(default, skip_serializing_if = "IndexMap::is_empty")]
    #[cfg_attr(test, schemars(with = "IndexMap<String, u32>", transform = each_within(limits::ADD)))]
    #[cfg_attr(test, ts(type = "Readonly<Partial<Record<string, number>>>"))]
    pub add: IndexMap<Id, u32>,
}

impl ChartResult {
    /// What its cells show.
    pub fn code(&self, language: &str) -> String {
        match &self.short {
            Some(short) => short.get(language).to_owned(),
            None => self.term.label(language),
        }
    }
}

impl From<Id> for ChartResult {
    fn from(id: Id) -> ChartResult {
        ChartResult {
            term: id.into(),
            ..ChartResult::default()
        }
    }
}

impl Chart {
    /// The number of its first row.
    pub fn first_row(&self) -> i32 {
        self.first_row.unwrap_or(1)
    }

    pub(crate) fn set_first_row(&mut self, number: i32) {
        self.first_row = (number != 1).then_some(number);
    }
}

impl Column {
    /// The two sides of a ratio, or a number and 1.
    pub(crate) fn terms(&self) -> (f64, f64) {
        match self {
            Column::Number(number) => (*number, 1.0),
            Column::Ratio(ratio) => {
                let (own, enemy) = ratio.split_once(':').unwrap_or_default();
                (own.parse().unwrap_or(1.0), enemy.parse().unwrap_or(1.0))
            }
        }
    }

    /// What puts columns in order.
    pub(crate) fn value(&self) -> f64 {
        let (own, enemy) = self.terms();
        own / enemy
    }
}
