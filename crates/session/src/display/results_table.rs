//! What is lit on a results table, and how likely each result is.

use splatter_core::form::Form;
use splatter_core::{Chart, Odds, PerSide, Side};
use splatter_i18n::Translator;

use super::odds::percent_among;
use crate::timeline::RollTimeline;

/// With more results than this, only those that can come up are listed.
const FEW_RESULTS: usize = 6;

/// The column and the row of each side that rolls on a chart, by their indexes.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct ChartLights {
    /// The columns that the forces have chosen.
    pub columns: PerSide<Option<usize>>,
    /// The rows that the dice have chosen.
    pub rows: PerSide<Option<usize>>,
}

impl ChartLights {
    /// The columns of a muster.
    pub fn of_form(form: &Form) -> ChartLights {
        ChartLights {
            columns: form.chart_columns,
            rows: PerSide::default(),
        }
    }

    /// The columns of a battle, and its rows once every die has been counted.
    pub fn at(timeline: &RollTimeline, clock: u32) -> ChartLights {
        let report = &timeline.report;
        let mut lights = ChartLights::of_form(&report.battle.muster().form());
        for side in &report.sides {
            if let Some(cell) = &side.cell {
                lights.columns[side.side] = Some(cell.column);
                lights.rows[side.side] = timeline.is_counted(clock).then_some(cell.row);
            }
        }
        lights
    }

    /// The sides whose column this is.
    pub fn in_column(&self, column: usize) -> Vec<Side> {
        sides(|side| self.columns[side] == Some(column))
    }

    /// The sides whose row this is.
    pub fn in_row(&self, row: usize) -> Vec<Side> {
        sides(|side| self.rows[side] == Some(row))
    }

    /// The sides whose result this cell is.
    pub fn in_cell(&self, column: usize, row: usize) -> Vec<Side> {
        sides(|side| (self.columns[side], self.rows[side]) == (Some(column), Some(row)))
    }
}

fn sides(fits: impl Fn(Side) -> bool) -> Vec<Side> {
    Side::BOTH.into_iter().filter(|side| fits(*side)).collect()
}

/// One of a chart's results, with its chance.
#[derive(Clone, Debug, PartialEq)]
pub struct ResultChance {
    /// Its index in [`Chart::results`].
    pub result: usize,
    /// Its chance in percent for each side that rolls on the chart. Empty while the odds are not known.
    pub chances: Vec<(Side, String)>,
    /// Whether the odds are known, and say that it cannot come up.
    pub is_ruled_out: bool,
}

/// The key to a chart's cells, with the chances if the `odds` are known.
pub fn result_chances(t: Translator, chart: &Chart, odds: Option<&Odds>) -> Vec<ResultChance> {
    let mut listed = Vec::new();
    for (index, result) in chart.results.iter().enumerate() {
        let mut chances = Vec::new();
        let mut is_possible = false;
        for &side in &chart.sides {
            let results = odds.map_or(&[][..], |odds| &odds.results[side]);
            if let Some((_, chance)) = results.iter().find(|(term, _)| *term == result.term) {
                chances.push((side, percent_among(t, *chance, results)));
                is_possible |= *chance > 0.0;
            }
        }
        listed.push(ResultChance {
            result: index,
            is_ruled_out: !is_possible && !chances.is_empty(),
            chances,
        });
    }
    listed.retain(|entry| chart.results.len() <= FEW_RESULTS || !entry.is_ruled_out);
    listed
}
