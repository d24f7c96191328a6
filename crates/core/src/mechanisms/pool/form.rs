//! A pool game's muster as a form.

use super::Forces;
use super::effect::{Matcher, add_once, counted};
use super::guards::Guard;
use super::inputs::{Input, Kind, Owner};
use crate::form::{Control, FieldKey, Form, Heading, Row, RowKind};
use crate::play::muster::Editable;
use crate::prelude::*;

impl Forces {
    /// The side that a field names. The fields of a one-sided game name none.
    fn field_side(&self, side: Side) -> Option<Side> {
        (self.rules.sheet.sides.len() == 2).then_some(side)
    }

    fn piece_row(&self, index: usize) -> Row {
        let sheet = &self.rules.sheet;
        let piece = &sheet.pieces[index];
        let mut row = Row::of(RowKind::Pieces, index, &piece.term);
        for &side in &sheet.sides {
            if self.can_count(side, index) {
                let counts = &self.counts[side];
                let room = sheet.room_for(counts, index);
                row.add_count(self.field_side(side), counts[index], piece.min, room);
            }
        }
        row
    }

    fn input_row(&self, index: usize, input: &Input) -> Row {
        let term = match input.options() {
            [switch] => switch,
            _ => &input.term,
        };
        let mut row = Row::of(RowKind::Condition, index, term);
        let sides = match input.owner {
            Owner::Battle => &[Side::Attacker],
            _ => &self.rules.sheet.sides[..],
        };
        for &side in sides {
            let Some(value) = self.values[side][index] else {
                continue;
            };
            let side = self.field_side(side);
            let side = side.filter(|_| input.owner != Owner::Battle);
            match &input.kind {
                Kind::Choice(options) if options.len() == 1 => row.add_switch(side, value == 1),
                Kind::Choice(options) => {
                    let options = options.iter().map(Phrase::from).collect();
                    row.add_choice(side, options, value as usize);
                }
                Kind::Number(range) if range.decimals => {
                    row.add(side, Control::Amount, value, 0, range.max);
                }
                Kind::Number(range) => row.add(side, Control::Count, value, range.min, range.max),
            }
        }
        row
    }

    /// The rows of the numbers or the choices, of the battle or the sides.
    fn input_rows(&self, are_numbers: bool, are_battle_wide: bool) -> Vec<Row> {
        let mut rows = Vec::new();
        for (index, input) in self.rules.inputs.iter().enumerate() {
            if input.range().is_some() == are_numbers
                && input.owner.is_under(None) == are_battle_wide
            {
                rows.push(self.input_row(index, input));
            }
        }
        rows.retain(|row| !row.fields.is_empty());
        rows
    }

    /// Drops and names the pieces that have no room beside those that only this side can have.
    fn drop_excess(&mut self) -> Vec<Phrase> {
        let sheet = &self.rules.sheet;
        let shared = || {
            sheet
                .pieces
                .iter()
                .enumerate()
                .filter(|(_, piece)| piece.side.is_none())
        };
        let mut dropped = Vec::new();
        for side in Side::BOTH {
            let counts = &mut self.counts[side];
            let wanted = counts.clone();
            for (index, piece) in shared() {
                counts[index] = wanted[index].min(piece.min);
            }
            for (index, piece) in shared() {
                counts[index] = wanted[index].min(sheet.room_for(counts, index));
                let excess = wanted[index] - counts[index];
                dropped.extend((excess > 0).then(|| counted(&piece.term, excess)));
            }
        }
        dropped
    }

    /// Warns of a piece that has nothing to hit.
    fn warning(&self, side: Side, index: usize, matcher: &Matcher) -> Option<Phrase> {
        let sheet = &self.rules.sheet;
        let faces = sheet.pieces[index].die.faces();
        let (Guard::Enemy, targets) = matcher.nearest_miss(faces)? else {
            return None;
        };
        let mut left = Vec::new();
        for effect in faces.iter().map(|face| matcher.effect(face)) {
            if effect.rules.iter().any(|rule| rule.guards.enemy.is_some()) {
                return None;
            }
            let added = sheet
                .tallies
                .iter()
                .zip(&effect.adds)
                .filter(|(_, count)| **count > 0);
            for (tally, _) in added {
                add_once(&mut left, tally);
            }
        }
        let warning = if left.is_empty() {
            Phrase::new("useless")
        } else {
            Phrase::new("only-counts")
        };
        let warning = warning
            .with("side", side)
            .with("piece", &sheet.pieces[index].term);
        Some(warning.with("targets", targets).with("tallies", left))
    }
}

impl Editable for Forces {
    fn explain(&self) -> Vec<Phrase> {
        self.rules.explain()
    }

    fn form(&self) -> Form {
        let sheet = &self.rules.sheet;
        let two_sided = sheet.sides.len() == 2;
        let mut form = Form {
            settings: self.input_rows(false, true),
            ..Form::default()
        };
        let pieces = (0..sheet.pieces.len()).map(|index| self.piece_row(index));
        form.rows = pieces.filter(|row| !row.fields.is_empty()).collect();
        for (are_numbers, are_battle_wide) in [(true, false), (false, false), (true, true)] {
            form.rows
                .extend(self.input_rows(are_numbers, are_battle_wide));
        }
        let heading = |side| Heading {
            count: (self.rules.format == 1 || self.has_pieces_to_count(side))
                .then(|| self.counts[side].iter().sum()),
            ..Heading::default()
        };
        form.die = sheet
            .dice
            .first()
            .filter(|_| !two_sided && sheet.dice.len() == 1)
            .cloned();
        form.headings = two_sided.then(|| PerSide::from_fn(heading));
        for &side in &sheet.sides {
            form.chart_columns[side] = self.rules.procedure.chart_column(self, side);
            let matcher = self.matcher(side);
            for index in self.fielded(side) {
                form.notes
                    .extend(self.warning(side, index, &matcher.for_thrower(index)));
            }
        }
        form
    }

    fn set(&mut self, key: FieldKey, value: i32) -> Vec<Phrase> {
        match key.row.kind {
            RowKind::Condition => self.set_value(key.side, key.row.index, value),
            _ => self.counts[key.side.unwrap_or(Side::Attacker)][key.row.index] = value as u32,
        }
        self.drop_unoffered()
    }

    /// What only one side can have stays where it is.
    fn swap(&mut self) -> Vec<Phrase> {
        let sheet = &self.rules.sheet;
        if sheet.sides.len() != 2 {
            return Vec::new();
        }
        let PerSide { attacker, defender } = &mut self.counts;
        for (index, piece) in sheet.pieces.iter().enumerate() {
            if piece.side.is_none() {
                core::mem::swap(&mut attacker[index], &mut defender[index]);
            }
        }
        let PerSide { attacker, defender } = &mut self.values;
        for (index, input) in self.rules.inputs.iter().enumerate() {
            if input.owner == Owner::EachSide {
                core::mem::swap(&mut attacker[index], &mut defender[index]);
            }
        }
        let mut dropped = self.drop_unoffered();
        dropped.extend(self.drop_excess());
        dropped
    }

    fn clear(&mut self) {
        let mut cleared = Forces::new(self.rules.clone());
        for (index, input) in self.rules.inputs.iter().enumerate() {
            if input.lasting {
                for side in Side::BOTH {
                    cleared.values[side][index] = self.values[side][index];
                }
            }
        }
        cleared.drop_unoffered();
        *self = cleared;
    }
}
