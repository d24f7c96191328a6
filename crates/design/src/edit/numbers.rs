//! The editor's steppers.

use splatter_core::Side;

use crate::file::{Force, GameFile};
use crate::limits::{self, Limit};
use crate::wording::Wording;

/// A whole number that the user can set. Its parts are named by their indexes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum NumberField {
    /// How many sides this die has.
    SideCount(usize),
    /// The number on a side of a numeric die.
    FaceNumber {
        /// The die.
        die: usize,
        /// The side.
        side: usize,
    },
    /// How many times its own product makes a side run.
    BreaksAt,
    /// The most dice on a side.
    MaxDice,
    /// The fewest of this piece on a side.
    PieceMin(usize),
    /// The most of this piece on a side.
    PieceMax(usize),
    /// What a rule adds to a tally, which may be 0.
    Add {
        /// The rule.
        rule: usize,
        /// The tally.
        tally: usize,
    },
    /// The score that a one-sided verdict needs.
    AtLeast,
    /// How many of this piece a side has in the opening battle.
    OpeningPieces(Side, usize),
    /// A side's strength in the opening battle of a contest.
    OpeningStrength(Side),
}

/// What a stepper shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Number {
    /// The number now.
    pub value: u32,
    /// How far it can go.
    pub limit: Limit,
}

impl GameFile {
    /// None if the file has no such field.
    pub fn number(&self, field: NumberField) -> Option<Number> {
        let most = limits::MAX_DICE.max;
        let (value, limit) = match field {
            NumberField::SideCount(die) => {
                let count = Some(self.side_count(die)).filter(|count| *count > 0)?;
                (count as u32, limits::DIE_SIDES)
            }
            NumberField::FaceNumber { die, side } => {
                let die = self.contest()?.dice.get(die)?;
                (*die.faces.get(side)?, limits::FACE_NUMBER)
            }
            NumberField::BreaksAt => (self.contest()?.breaks_at?, limits::BREAKS_AT),
            NumberField::MaxDice => (self.pool()?.max_dice.unwrap_or(most), limits::MAX_DICE),
            NumberField::PieceMin(piece) => {
                let piece = self.pool()?.pieces.get(piece)?;
                (piece.min.unwrap_or(0), limits::MIN_DICE)
            }
            NumberField::PieceMax(piece) => {
                let piece = self.pool()?.pieces.get(piece)?;
                (piece.max.unwrap_or(most), limits::MAX_DICE)
            }
            NumberField::Add { rule, tally } => {
                let pool = self.pool()?;
                let tally = &pool.tallies.get(tally)?.term.id;
                let added = pool.rules.get(rule)?.add.get(tally);
                (added.copied().unwrap_or(0), Limit::new(0, limits::ADD.max))
            }
            NumberField::AtLeast => (self.pool()?.verdict.as_ref()?.at_least?, limits::AT_LEAST),
            NumberField::OpeningPieces(side, piece) => {
                let piece = self.pool()?.pieces.get(piece)?;
                let limit = Limit::new(piece.min.unwrap_or(0), piece.max.unwrap_or(most));
                let battle = self.opening_battle();
                let count = battle.force(side)?.pieces.as_ref()?.get(&piece.term.id);
                (count.copied().unwrap_or(limit.min), limit)
            }
            NumberField::OpeningStrength(side) => {
                let strength = self.opening_battle().force(side)?.strength?;
                (strength as u32, limits::STRENGTH)
            }
        };
        Some(Number { value, limit })
    }

    /// Sets a number, as near to `value` as its limit allows.
    pub fn set_number(&mut self, field: NumberField, value: u32, wording: &impl Wording) {
        if let Some(number) = self.number(field) {
            self.store_number(field, number.limit.clamp(value), wording);
        }
    }

    /// The field exists, so its indexes are in range.
    fn store_number(
        &mut self,
        field: NumberField,
        value: u32,
        wording: &impl Wording,
    ) -> Option<()> {
        let unless = |default: u32| (value != default).then_some(value);
        let most = limits::MAX_DICE.max;
        match field {
            NumberField::SideCount(die) => self.set_side_count(die, value, wording),
            NumberField::FaceNumber { die, side } => {
                self.contest_mut()?.dice[die].faces[side] = value;
            }
            NumberField::BreaksAt => self.contest_mut()?.breaks_at = Some(value),
            NumberField::MaxDice => self.pool_mut()?.max_dice = unless(most),
            NumberField::PieceMin(piece) => self.pool_mut()?.pieces[piece].min = unless(0),
            NumberField::PieceMax(piece) => self.pool_mut()?.pieces[piece].max = unless(most),
            NumberField::Add { rule, tally } => {
                let pool = self.pool_mut()?;
                let tally = pool.tallies[tally].term.id.clone();
                let add = &mut pool.rules[rule].add;
                add.insert(tally, value);
                add.retain(|_, added| *added > 0);
            }
            NumberField::AtLeast => self.pool_mut()?.verdict.as_mut()?.at_least = Some(value),
            NumberField::OpeningPieces(side, piece) => {
                let piece = self.pool()?.pieces[piece].term.id.clone();
                let counts = self.opening_force_mut(side)?.pieces.as_mut()?;
                counts.insert(piece, value);
                counts.retain(|_, count| *count > 0);
            }
            NumberField::OpeningStrength(side) => {
                *self.opening_force_mut(side)? = Force::of_strength(value);
            }
        }
        Some(())
    }

    fn opening_force_mut(&mut self, side: Side) -> Option<&mut Force> {
        self.fill_in();
        self.head.start.as_mut()?.force_mut(side).as_mut()
    }
}
