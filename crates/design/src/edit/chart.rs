//! A chart as a whole: a new one, a pasted one, and the other parts that it depends on.

use std::collections::{BTreeMap, BTreeSet};
use std::mem;
use std::ops::RangeInclusive;

use splatter_core::Side;

use super::defaults::modifier;
use super::part::List;
use super::references::{SideEffect, ids};
use crate::file::{
    Chart, Column, ColumnBy, Effect, Faces, GameFile, GameNumber, Id, Modifier, Piece, Pool,
    PoolRule, Quantity, Scope, SideId, Ties,
};
use crate::sheet::{Sheet, SheetError, ratio};
use crate::wording::{DefaultName, Wording};

/// The cells of a new chart, for the columns from 1:2 to 3:1.
const NEW_CELLS: [[&str; 4]; 6] = [
    ["AE", "AR", "AR", "EX"],
    ["AE", "AR", "EX", "DR"],
    ["AR", "AR", "EX", "DR"],
    ["AR", "EX", "DR", "DR"],
    ["EX", "DR", "DR", "DE"],
    ["DR", "DR", "DE", "DE"],
];
/// The strengths that a new chart opens with.
const NEW_STRENGTHS: [(Side, f64); 2] = [(Side::Attacker, 6.0), (Side::Defender, 3.0)];
/// How far a new game's shift and die modifier go, either way.
const NEW_MODIFIER_RANGE: i32 = 10;
/// The throws that can be guessed from a table's range of rows, as (number of dice, faces).
const USUAL_THROWS: [(u32, RangeInclusive<u32>); 10] = [
    (1, 1..=6),
    (2, 1..=6),
    (3, 1..=6),
    (1, 1..=8),
    (1, 1..=10),
    (1, 0..=9),
    (2, 1..=10),
    (1, 1..=12),
    (1, 1..=20),
    (1, 1..=100),
];

impl GameFile {
    /// The piece that is thrown for the chart's row, and its die, as indexes. None unless there is just one.
    pub fn chart_dice(&self) -> Option<(usize, usize)> {
        let pool = self.pool()?;
        let [piece] = pool.chart_pieces()[..] else {
            return None;
        };
        let die = self.find(List::Dice, &pool.pieces[piece].die)?;
        Some((piece, die.index))
    }

    /// A small odds table, with a strength for its column and a die of its own for its row.
    pub(super) fn add_chart(&mut self, wording: &impl Wording) -> Option<()> {
        let has_two_sides = self.has_two_sides();
        let attacker = has_two_sides.then_some(SideId::Attacker);
        let strength = GameNumber {
            term: self.new_term(List::Numbers, DefaultName::Strength, wording),
            side: Some(Scope::Each),
            decimals: true,
            ..GameNumber::default()
        };
        let row = self.add_tally(self.new_term(List::Tallies, DefaultName::Roll, wording))?;
        let piece = Piece {
            die: self.add_numbered_die(wording)?,
            term: self.new_term(List::Pieces, DefaultName::Roll, wording),
            side: attacker,
            min: Some(1),
            max: Some(1),
            exempt_from_max: self.pool()?.max_dice.is_some(),
            ..Piece::default()
        };
        let by = if has_two_sides {
            ColumnBy::Ratio
        } else {
            ColumnBy::Value
        };
        let mut chart = Chart {
            by,
            of: strength.term.id.clone(),
            columns: usual_columns(by, NEW_CELLS[0].len()),
            row: row.clone(),
            ..Chart::default()
        };
        chart.fill(&NEW_CELLS.map(Vec::from), wording)?;

        let pool = self.pool_mut()?;
        pool.tallies.last_mut()?.side = attacker;
        let rule = PoolRule {
            piece: Some(piece.term.id.clone()),
            sum: Some(row),
            ..PoolRule::default()
        };
        pool.rules.insert(0, rule);
        pool.pieces.push(piece);
        let of = strength.term.id.clone();
        pool.numbers.push(strength);
        pool.chart = Some(chart);
        for (side, value) in NEW_STRENGTHS.into_iter().take(self.rolling_sides().len()) {
            self.opening_numbers_mut(Some(side))?
                .insert(of.clone(), value);
        }
        Some(())
    }

    /// Numbers that shift the column and add to the roll, as most tables have.
    pub(super) fn add_chart_modifiers(&mut self, wording: &impl Wording) -> Option<()> {
        let row = self.chart()?.row.clone();
        for (name, effect) in [
            (DefaultName::Shift, Effect::ShiftRight),
            (DefaultName::DieModifier, Effect::Add),
        ] {
            let term = self.new_term(List::Numbers, name, wording);
            let pool = self.pool_mut()?;
            pool.modifiers.push(Modifier {
                tally: effect.is_on_tally().then(|| row.clone()),
                ..modifier(effect, Quantity::Named(term.id.clone()))
            });
            pool.numbers.push(GameNumber {
                term,
                min: Some((-NEW_MODIFIER_RANGE).into()),
                max: Some(NEW_MODIFIER_RANGE.into()),
                ..GameNumber::default()
            });
        }
        Some(())
    }

    /// Replaces the grid, and says what was guessed. A result whose code is pasted keeps its name and its effects.
    /// After an error the file is half changed.
    pub(crate) fn paste_chart(
        &mut self,
        sheet: Sheet,
        wording: &impl Wording,
    ) -> Result<Vec<SideEffect>, SheetError> {
        let by = match (sheet.by, self.has_two_sides()) {
            (ColumnBy::Ratio, false) => return Err(SheetError::NeedsTwoSides),
            (_, false) => ColumnBy::Value,
            (by, true) => by,
        };
        let language = wording.language();
        let Some(pool) = self.pool_mut() else {
            return Ok(Vec::new());
        };
        pool.set_column_by(by);
        let sides = pool.rolling_sides().len();
        let has_winners = pool.lets_chart_decide();
        let Some(chart) = &mut pool.chart else {
            return Ok(Vec::new());
        };
        let mut effects = vec![SideEffect::Pasted {
            columns: sheet.columns.len(),
            rows: sheet.cells.len(),
            by,
        }];
        chart.columns = sheet.columns;
        chart.set_first_row(sheet.first_row);

        let codes: BTreeSet<&String> = sheet.cells.iter().flatten().collect();
        let kept = codes
            .into_iter()
            .filter_map(|code| chart.find_result(code, language));
        let kept = ids(kept.map(|result| &result.term));
        let removed = chart
            .results
            .extract_if(.., |result| !kept.contains(&result.term.id));
        let removed: Vec<String> = removed.map(|result| result.code(language)).collect();
        chart
            .fill(&sheet.cells, wording)
            .ok_or(SheetError::TooManyResults)?;

        for result in chart
            .results
            .iter_mut()
            .filter(|result| !kept.contains(&result.term.id))
        {
            result.winner.take_if(|_| !has_winners);
        }
        for (side, winner) in [
            (Side::Attacker, Ties::Attacker),
            (Side::Defender, Ties::Defender),
        ]
        .into_iter()
        .take(sides)
        {
            let wins = chart
                .results
                .iter()
                .filter(|result| has_winners && result.winner == Some(winner));
            let codes: Vec<String> = wins.map(|result| result.code(language)).collect();
            effects.extend((!codes.is_empty()).then_some(SideEffect::WinnerGuessed(side, codes)));
        }
        effects.extend(self.guess_dice());
        effects.extend((!removed.is_empty()).then_some(SideEffect::ResultsRemoved(removed)));
        Ok(effects)
    }

    /// Rows from 2 to 12 call for two dice. Only a fixed throw is changed, and only if no other piece has its die.
    fn guess_dice(&mut self) -> Option<SideEffect> {
        let (piece, die) = self.chart_dice()?;
        let pool = self.pool_mut()?;
        let chart = pool.chart.as_ref()?;
        let first = u32::try_from(chart.first_row()).ok()?;
        let last = first + chart.cells.len() as u32 - 1;
        let mut throws = USUAL_THROWS.into_iter();
        let (count, faces) = throws
            .find(|(count, faces)| (count * faces.start(), count * faces.end()) == (first, last))?;

        let die = &mut pool.dice[die];
        let throwers = pool
            .pieces
            .iter()
            .map(|piece| &piece.die)
            .chain(pool.follow_ups.iter().map(|throw| &throw.die));
        let is_shared = throwers.filter(|id| **id == die.term.id).count() > 1;
        let piece = &mut pool.pieces[piece];
        let pieces = piece
            .min
            .filter(|min| piece.max == Some(*min) && !is_shared)?;
        let numbers: Vec<u32> = faces.collect();
        if pieces * piece.dice.unwrap_or(1) == count && die.numbers() == Some(&numbers[..]) {
            return None;
        }
        let effect = SideEffect::DiceGuessed(count, numbers.len());
        (piece.min, piece.max, piece.dice) = (Some(1), Some(1), (count > 1).then_some(count));
        die.pips &= numbers.len() == 6;
        die.faces = Faces::Numbers(numbers);
        let id = piece.term.id.clone();
        for &side in self.rolling_sides() {
            self.opening_force_mut(side)?
                .pieces
                .get_or_insert_default()
                .shift_remove(&id);
        }
        Some(effect)
    }
}

impl Chart {
    /// Sets every cell by its code, and lists the results from the top left to the bottom right, as they lie on
    /// average. None if there are too many.
    fn fill(&mut self, codes: &[Vec<impl AsRef<str>>], wording: &impl Wording) -> Option<()> {
        let mut by_code: BTreeMap<&str, Id> = BTreeMap::new();
        // For each result: the sum of `row + column` over its cells, and the number of its cells.
        let mut diagonals: BTreeMap<Id, (usize, usize)> = BTreeMap::new();
        // A table that has both `d` and `D` means two results by them, but `Ae` and `rout` are slips.
        let is_other_code = |code: &str, known: String| {
            known != code
                && code.chars().count() <= 2
                && super::grid::usual_meaning(code).0.is_none()
                && known.to_lowercase() == code.to_lowercase()
                && codes.iter().flatten().any(|cell| cell.as_ref() == known)
        };
        self.cells.clear();
        for (row, codes) in codes.iter().enumerate() {
            let mut cells = Vec::new();
            for (column, code) in codes.iter().map(AsRef::as_ref).enumerate() {
                if !by_code.contains_key(code) {
                    let language = wording.language();
                    let id = match self.find_result(code, language) {
                        Some(known) if !is_other_code(code, known.code(language)) => {
                            known.term.id.clone()
                        }
                        _ => self.add_result(code, wording)?,
                    };
                    by_code.insert(code, id);
                }
                let id = &by_code[code];
                let (sum, count) = diagonals.entry(id.clone()).or_default();
                *sum += row + column;
                *count += 1;
                cells.push(id.clone());
            }
            self.cells.push(cells);
        }
        self.results.sort_by_key(|result| {
            diagonals
                .get(&result.term.id)
                .map(|(sum, count)| sum * 1000 / count)
        });
        Some(())
    }
}

impl Pool {
    /// The indexes of the pieces whose numbers are added up for the chart's row.
    fn chart_pieces(&self) -> Vec<usize> {
        let row = self.chart.as_ref().map(|chart| &chart.row);
        let is_summed = |piece: &Piece| {
            let mut rules = self
                .rules
                .iter()
                .filter(|rule| row.is_some() && rule.sum.as_ref() == row);
            let mut numbered = self.dice.iter().filter(|die| die.numbers().is_some());
            numbered.any(|die| die.term.id == piece.die)
                && rules.any(|rule| rule.piece.iter().all(|tag| piece.has_tag(tag)))
        };
        (0..self.pieces.len())
            .filter(|index| is_summed(&self.pieces[*index]))
            .collect()
    }

    /// Sets whether the defender rolls on the chart too, and gives the chart's dice and tally to the sides that roll.
    pub(super) fn set_each_side(&mut self, on: bool) -> Option<()> {
        let side = (!on).then_some(SideId::Attacker);
        for index in self.chart_pieces() {
            let piece = &mut self.pieces[index];
            if on || (piece.min.is_some() && piece.min == piece.max) {
                piece.side = side;
            }
        }
        let chart = self.chart.as_mut()?;
        chart.each_side = on;
        self.tallies
            .iter_mut()
            .find(|tally| tally.term.id == chart.row)?
            .side = side;
        self.update_strength_scope()
    }

    /// Ratios and numbers cannot stand for each other, so a change between them starts the headings afresh.
    pub(super) fn set_column_by(&mut self, by: ColumnBy) -> Option<SideEffect> {
        let chart = self.chart.as_mut().filter(|chart| chart.by != by)?;
        let is_new_kind = [mem::replace(&mut chart.by, by), by].contains(&ColumnBy::Ratio);
        if is_new_kind {
            chart.columns = usual_columns(by, chart.columns.len());
        }
        self.update_strength_scope();
        is_new_kind.then_some(SideEffect::HeadingsReplaced)
    }

    /// Gives the chart's number to the sides whose strength it reads. The defender loses only a strength, which
    /// nothing else can read.
    fn update_strength_scope(&mut self) -> Option<()> {
        let chart = self.chart.as_ref().filter(|_| !self.is_one_sided())?;
        let number = self
            .numbers
            .iter_mut()
            .find(|number| number.term.id == chart.of)?;
        if chart.each_side || chart.by != ColumnBy::Value {
            number.side = Some(Scope::Each);
        } else if number.decimals && number.side == Some(Scope::Each) {
            number.side = Some(Scope::Attacker);
        }
        Some(())
    }
}

/// `count` headings: ratios on either side of 1:1, differences on either side of 0, or values from 1.
fn usual_columns(by: ColumnBy, count: usize) -> Vec<Column> {
    let below = (count / 3) as f64;
    let column = |index: usize| match (by, index as f64 - below) {
        (ColumnBy::Ratio, step) => ratio(1.0 + step.max(0.0), 1.0 - step.min(0.0)),
        (ColumnBy::Difference, step) => Column::Number(step),
        (ColumnBy::Value, _) => Column::Number(index as f64 + 1.0),
    };
    (0..count).map(column).collect()
}
