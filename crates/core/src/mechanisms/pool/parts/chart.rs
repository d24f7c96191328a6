//! Reads a results table, and finds a battle's column and row in it.

use crate::amount::Amount;
use crate::game::chart::{Chart, ChartCell, ChartResult};
use crate::input::node::{Node, ids, read_each};
use crate::mechanisms::pool::Forces;
use crate::mechanisms::pool::guards::{ensure_two_sides, read_winner};
use crate::mechanisms::pool::inputs::MAX_WHOLE;
use crate::mechanisms::pool::names::Names;
use crate::mechanisms::pool::quantity::Variable;
use crate::prelude::*;
use crate::text::term::{MAX_NAME, Text};

const MAX_COLUMNS: usize = 50;
const MAX_ROWS: usize = 100;
const MAX_RESULTS: usize = 100;
const MAX_SHORT: usize = 12;

/// How a battle is looked up in the sheet's [`Chart`].
pub(super) struct Lookup {
    pub(super) by: By,
    pub(super) of: Variable,
    /// The lowest ratio, difference or value of each column.
    columns: Vec<Fraction>,
    /// The index of the tally that chooses the row.
    pub(super) row: usize,
    /// What each result adds to each tally.
    pub(super) adds: Vec<Vec<u32>>,
    forbid_below: bool,
    runs_on: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum By {
    Ratio,
    Difference,
    Value,
}

/// A ratio of two amounts in thousandths, or one such amount over 1. Neither part is above a billion.
#[derive(Clone, Copy)]
struct Fraction(i64, i64);

impl Fraction {
    fn reaches(self, other: Fraction) -> bool {
        self.0 * other.1 >= other.0 * self.1
    }

    /// The highest whole ratio that this one reaches, counting 1:1 as 1, 2:1 as 2 and 1:2 as 0.
    fn whole_ratio(self) -> i64 {
        let (own, enemy) = (self.0.max(1), self.1.max(1));
        if own >= enemy {
            own / enemy
        } else {
            2 - (enemy + own - 1) / own
        }
    }

    fn is_whole_ratio(self) -> bool {
        self.0 % self.1 == 0 || self.1 % self.0 == 0
    }
}

impl Lookup {
    pub(super) fn read(node: Node, names: &Names) -> Result<(Lookup, Chart)> {
        node.allow_keys(
            "name by of columns row firstRow results cells eachSide forbidBelow runsOn",
        )?;
        let sides = &names.sheet.sides;
        let known = ["ratio", "difference", "value"];
        let by = node
            .required("by")?
            .one_of(&known, ErrorCode::UnknownName)?;
        let by = [By::Ratio, By::Difference, By::Value][by];
        let each_side = node.child("eachSide").bool_or_false()?;
        for (key, needs_enemy) in [("by", by != By::Value), ("eachSide", each_side)] {
            if needs_enemy {
                ensure_two_sides(node.child(key), sides)?;
            }
        }
        let runs_on = node.child("runsOn").bool_or_false()?;
        let may_run_on = !runs_on || by == By::Ratio;
        node.child("runsOn")
            .ensure(may_run_on, ErrorCode::Conflict, "error.runs-on")?;

        let columns = read_columns(node.required("columns")?, by)?;
        let result_nodes = node.required("results")?.nonempty_items(MAX_RESULTS)?;
        let results = read_results(&result_nodes, sides)?;
        let rows = node.required("cells")?.nonempty_items(MAX_ROWS)?;
        let first_row = node.optional("firstRow");
        let chart = Chart {
            name: Text::read_member(node, "name", MAX_NAME)?,
            columns: columns.iter().map(|column| heading(*column, by)).collect(),
            first_row: first_row.map_or(Ok(1), |row| row.integer(-MAX_WHOLE..=MAX_WHOLE))?,
            cells: read_each(&rows, &|row| read_row(row, columns.len(), &results))?,
            row_tally: names.tally(node.required("row")?)?,
            results,
            sides: sides[..1 + usize::from(each_side)].into(),
        };
        let lookup = Lookup {
            by,
            of: Variable::read(node.required("of")?, names)?,
            columns,
            row: chart.row_tally,
            adds: read_each(&result_nodes, &|result| names.adds(result.child("add")))?,
            forbid_below: node.child("forbidBelow").bool_or_false()?,
            runs_on,
        };
        Ok((lookup, chart))
    }

    /// Whether one side's losses can change the other's column.
    pub(super) fn counts_enemy_pieces(&self) -> bool {
        self.of.input.is_none() && self.by != By::Value
    }

    /// The index of a side's column, which can lie beyond either end.
    fn unshifted_column(&self, forces: &Forces, side: Side) -> i64 {
        let scale = if self.of.decimals { 1 } else { 1000 };
        let value = |side| i64::from(self.of.value(forces, side)) * scale;
        let found = match self.by {
            // A side with nothing reaches no ratio, even against nothing.
            By::Ratio if value(side) <= 0 => Fraction(0, 1_000_000_000),
            By::Ratio => Fraction(value(side), value(side.enemy()).max(0)),
            By::Difference => Fraction(value(side) - value(side.enemy()), 1),
            By::Value => Fraction(value(side), 1),
        };
        let reached = self
            .columns
            .partition_point(|column| found.reaches(*column));
        // With `runsOn`, each whole ratio past either end counts as one more column. Against a last column
        // of 6:1, odds of 8:1 are two columns beyond it.
        let beyond = match (self.runs_on, reached) {
            (true, 0) => {
                let first = self.columns[0];
                found.whole_ratio() - first.whole_ratio() + i64::from(first.is_whole_ratio())
            }
            (true, _) if reached == self.columns.len() => {
                found.whole_ratio() - self.columns[reached - 1].whole_ratio()
            }
            _ => 0,
        };
        reached as i64 - 1 + beyond
    }

    /// The column that is read, whether or not the attack is forbidden. None for a side that does not roll.
    pub(super) fn nearest_column(&self, forces: &Forces, side: Side, shift: i32) -> Option<usize> {
        let chart = forces.rules.sheet.chart.as_ref()?;
        let mut column = self.unshifted_column(forces, side);
        if !self.runs_on {
            column = column.max(0);
        }
        let column = (column + i64::from(shift)).clamp(0, self.columns.len() as i64 - 1);
        chart.sides.contains(&side).then_some(column as usize)
    }

    /// None also if the attack is forbidden.
    pub(super) fn column(&self, forces: &Forces, side: Side, shift: i32) -> Option<usize> {
        let column = self.nearest_column(forces, side, shift);
        column.filter(|_| self.why_forbidden(forces, side, shift).is_none())
    }

    pub(super) fn why_forbidden(
        &self,
        forces: &Forces,
        side: Side,
        shift: i32,
    ) -> Option<(Phrase, Error)> {
        let shift = if self.runs_on { shift.into() } else { 0 };
        let is_attack = self.forbid_below && side == Side::Attacker;
        (is_attack && self.unshifted_column(forces, side) + shift < 0).then(|| {
            let first = heading(self.columns[0], self.by);
            let cause = Phrase::new("error.below-chart");
            (
                Phrase::new("below-chart").with("column", first),
                Error::new(ErrorCode::OutOfRange, &self.of.path(forces, side), cause),
            )
        })
    }
}

impl Chart {
    pub(super) fn has_winners(&self) -> bool {
        self.results.iter().any(|result| result.winner.is_some())
    }

    /// The index of the result for a throw that totals `total`, and its cell.
    pub(super) fn look_up(&self, column: usize, total: i32) -> (usize, ChartCell) {
        let row = (total - self.first_row).clamp(0, self.cells.len() as i32 - 1) as usize;
        let index = self.cells[row][column];
        let result = self.results[index].term.clone();
        (
            index,
            ChartCell {
                column,
                row,
                result,
            },
        )
    }
}

fn heading(column: Fraction, by: By) -> Phrase {
    let number = Amount::from_thousandths(column.0);
    match by {
        By::Ratio => Phrase::new("ratio")
            .with("own", number)
            .with("enemy", Amount::from_thousandths(column.1)),
        By::Difference if column.0 != 0 => Phrase::new("difference").with("by", number),
        _ => Phrase::new("name").with("name", number),
    }
}

fn read_columns(list: Node, by: By) -> Result<Vec<Fraction>> {
    let mut columns: Vec<Fraction> = Vec::new();
    for node in list.nonempty_items(MAX_COLUMNS)? {
        let column = match by {
            By::Ratio => read_ratio(node)?,
            _ => Fraction(node.signed_amount()?.thousandths(), 1),
        };
        let rises = columns.last().is_none_or(|last| !last.reaches(column));
        node.ensure(rises, ErrorCode::Conflict, "error.columns-rise")?;
        columns.push(column);
    }
    Ok(columns)
}

fn read_ratio(node: Node) -> Result<Fraction> {
    let part = |text| Some(Amount::parse(text)?.thousandths()).filter(|part| *part > 0);
    let parts = node.str()?.split_once(':');
    parts
        .and_then(|(own, enemy)| Some(Fraction(part(own)?, part(enemy)?)))
        .ok_or_else(|| node.error(ErrorCode::WrongType, Phrase::new("error.ratio")))
}

fn read_results(nodes: &[Node], sides: &[Side]) -> Result<Vec<ChartResult>> {
    let mut results = Vec::new();
    for (term, node) in Term::read_all(nodes, "short winner add")?
        .into_iter()
        .zip(nodes)
    {
        let winner = read_winner(node.child("winner"), None)?;
        if winner == Some(Side::Defender) {
            ensure_two_sides(node.child("winner"), sides)?;
        }
        results.push(ChartResult {
            term,
            short: Text::read_member(*node, "short", MAX_SHORT)?,
            winner,
        });
    }
    Ok(results)
}

fn read_row(row: Node, columns: usize, results: &[ChartResult]) -> Result<Vec<usize>> {
    let cells = row.items(MAX_COLUMNS)?;
    if cells.len() != columns {
        let cause = Phrase::new("error.row-length")
            .with("cells", cells.len())
            .with("columns", columns);
        return Err(row.error(ErrorCode::Conflict, cause));
    }
    let known = ids(results);
    read_each(&cells, &|cell| cell.one_of(&known, ErrorCode::UnknownName))
}

impl AsRef<Term> for ChartResult {
    fn as_ref(&self) -> &Term {
        &self.term
    }
}
