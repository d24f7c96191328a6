//! A set of battles, as it is stored.

use std::sync::{Arc, LazyLock};

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use splatter_core::{Side, Value};

use super::number::read_number;
use super::role::{Role, Target};
use super::table::Table;
use crate::analysis::{Cell, csv};
use crate::file::json;

/// A war's battles: the cells of a spreadsheet, and what the designer has said of them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct BattleSet {
    /// What it is called. The sample's is empty.
    pub name: String,
    /// Its columns.
    pub columns: Vec<Column>,
    /// Its rows, each with a cell for every column.
    pub rows: Vec<Vec<String>>,
    /// How men become pieces.
    #[serde(default)]
    pub scale: Scale,
    /// Whether an empty cell or a dash in a column of forces or of a game's number means 0. Otherwise it cannot be read.
    #[serde(default)]
    pub blanks_are_zero: bool,
    /// How much the losses count beside the winners, in percent.
    #[serde(default)]
    pub loss_weight: u32,
    /// Whether it began as the sample, whose labels need a caveat.
    #[serde(default)]
    pub from_sample: bool,
}

/// A column, with whatever the designer has said of it. The rest is guessed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Column {
    /// Its heading.
    pub heading: String,
    /// The roles that it has been given. A game takes the first that it has.
    pub(super) roles: Vec<Role>,
    /// Whether it counts men, once that has been said.
    pub(super) is_men: Option<bool>,
    pub(super) own_scale: Option<OwnScale>,
    /// The option or the winner that each cell's text stands for, by the text in lower case. Empty is a switch that is off.
    pub(super) options: IndexMap<String, String>,
}

/// How many men make a piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Scale {
    /// In each battle, the men of the larger side make so many pieces.
    LargerSide(u32),
    /// So many men make a piece, in every battle.
    Men(u32),
}

/// The scale of a column that counts something other than men, such as guns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OwnScale {
    /// So many, or a part of that, make a piece.
    pub per: u32,
    /// The most pieces that it can make.
    pub most: u32,
}

impl Default for Scale {
    fn default() -> Scale {
        Scale::LargerSide(10)
    }
}

impl OwnScale {
    /// The guess for guns.
    pub(super) const GUNS: OwnScale = OwnScale { per: 15, most: 3 };
    /// For a column that counts pieces already.
    pub(super) const PIECES: OwnScale = OwnScale { per: 1, most: 1000 };
}

impl BattleSet {
    /// The most characters in its name.
    pub const MAX_NAME: usize = 80;
    /// The highest [`BattleSet::loss_weight`].
    pub const MAX_LOSS_WEIGHT: u32 = 400;

    /// A table's battles, with nothing said of them yet.
    pub fn new(name: &str, table: Table) -> BattleSet {
        let column = |heading| Column {
            heading,
            ..Column::default()
        };
        BattleSet {
            name: name.chars().take(BattleSet::MAX_NAME).collect(),
            columns: table.headings.into_iter().map(column).collect(),
            rows: table.rows,
            scale: Scale::default(),
            blanks_are_zero: false,
            loss_weight: 0,
            from_sample: false,
        }
    }

    /// 26 engagements of the French and Indian War. Their totals are approximate. Their troop types, terrain and
    /// attackers are model-labelled.
    pub fn sample() -> Arc<BattleSet> {
        static SAMPLE: LazyLock<Arc<BattleSet>> = LazyLock::new(|| {
            let table = Table::read(include_str!("../../engagements.csv"))
                .expect("the tests read this file");
            let mut set = BattleSet {
                from_sample: true,
                ..BattleSet::new("", table)
            };
            // The pieces of the diary's game, the boxed game and Axis & Allies that the headings do not name.
            let troops = [
                ("redcoats", ["redcoat", "metropolitan", "infantry"]),
                ("regulars", ["regular", "metropolitan", "infantry"]),
                ("provincials", ["regular", "colonial", "infantry"]),
                ("light", ["light", "light", "infantry"]),
            ];
            for column in &mut set.columns {
                for (side, (kind, pieces)) in Side::BOTH
                    .into_iter()
                    .flat_map(|side| troops.map(|it| (side, it)))
                {
                    if column.heading.to_lowercase() == format!("{} {kind}", side.id()) {
                        column.roles = pieces
                            .map(|id| Role::Force(side.into(), Target::Piece(id.into())))
                            .into();
                    }
                }
            }
            Arc::new(set)
        });
        SAMPLE.clone()
    }

    /// Reads a stored set. None unless it is whole and within the limits.
    pub fn from_value(value: &Value) -> Option<BattleSet> {
        let set: BattleSet = json::from_value(value).ok()?;
        let is_whole = set.columns.len() <= Table::MAX_COLUMNS
            && set.rows.len() <= Table::MAX_ROWS
            && set.rows.iter().all(|row| row.len() == set.columns.len());
        is_whole.then_some(set)
    }

    /// The inverse of [`BattleSet::from_value`].
    pub fn to_value(&self) -> Value {
        json::to_value(self)
    }

    /// Its headings and rows for a spreadsheet.
    pub fn to_csv(&self) -> String {
        let headings = self
            .columns
            .iter()
            .map(|column| Cell::Text(column.heading.clone()));
        let cell = |text: &String| match read_number(text) {
            _ if text.is_empty() => Cell::Empty,
            Some(number) if number.fract() == 0.0 && number.to_string() == *text => {
                Cell::Number(number)
            }
            _ => Cell::Text(text.clone()),
        };
        let mut rows = vec![headings.collect()];
        rows.extend(self.rows.iter().map(|row| row.iter().map(cell).collect()));
        csv(&rows)
    }

    /// A column's cells, from the top.
    pub(super) fn cells(&self, column: usize) -> impl Iterator<Item = &str> {
        self.rows
            .iter()
            .filter_map(move |row| Some(row.get(column)?.as_str()))
    }

    /// How many letters each column needs room for, within reason.
    pub fn widths(&self) -> Vec<usize> {
        let width = |column| {
            self.cells(column)
                .map(|cell| cell.chars().count())
                .fold(5, usize::max)
                .min(24)
        };
        (0..self.columns.len()).map(width).collect()
    }

    /// A column's first few different cells.
    pub fn examples(&self, column: usize) -> Vec<String> {
        let mut examples = Vec::new();
        for cell in self
            .cells(column)
            .filter(|cell| !cell.is_empty())
            .map(str::to_owned)
        {
            if examples.len() < 3 && !examples.contains(&cell) {
                examples.push(cell);
            }
        }
        examples
    }

    /// A column's different texts in lower case, in the order in which they first come. None if there are over `max`.
    pub fn distinct(&self, column: usize, max: usize) -> Option<Vec<String>> {
        let mut texts = Vec::new();
        for text in self.cells(column).map(str::to_lowercase) {
            if !texts.contains(&text) {
                texts.push(text);
            }
            if texts.len() > max {
                return None;
            }
        }
        Some(texts)
    }
}
