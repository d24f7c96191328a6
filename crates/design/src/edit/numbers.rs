//! The editor's steppers.

use splatter_core::Side;

use super::opening::is_set_by;
use super::part::{List, Part};
use super::quantities::QuantityField;
use crate::file::{Force, GameFile, GameNumber, Quantity};
use crate::limits::{self, Limit};
use crate::wording::Wording;

/// The most hits that one point of a tally can count for.
const MAX_WORTH: i32 = 100;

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
    /// How many dice each of this piece throws.
    PieceDice(usize),
    /// What a rule or a chart's result adds to a tally, which may be 0.
    Add {
        /// The rule or the result.
        part: Part,
        /// The tally.
        tally: usize,
    },
    /// The score that a one-sided verdict needs.
    AtLeast,
    /// The least that players can enter for this number.
    Min(usize),
    /// The most that they can.
    Max(usize),
    /// What this number is until they do.
    Default(usize),
    /// A quantity that is a whole number.
    Fixed(QuantityField),
    /// How many values a quantity is looked up among.
    LookupLength(QuantityField),
    /// One of those values.
    LookupValue(QuantityField, usize),
    /// The most pairs that are compared.
    MostPairs,
    /// The number of the chart's first row.
    FirstRow,
    /// The most rounds.
    RoundLimit,
    /// How many of this piece a side has in the opening battle.
    OpeningPieces(Side, usize),
    /// This number in the opening battle, for a side or with None for the battle.
    OpeningNumber(Option<Side>, usize),
    /// A side's strength in the opening battle of a contest.
    OpeningStrength(Side),
}

/// What a stepper shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Number {
    /// The number now.
    pub value: i32,
    /// The least that it can be.
    pub min: i32,
    /// The most that it can be.
    pub max: i32,
}

impl Number {
    /// A number that cannot be below 0.
    pub fn within(value: u32, limit: Limit) -> Number {
        Number {
            value: value.cast_signed(),
            min: limit.min.cast_signed(),
            max: limit.max.cast_signed(),
        }
    }

    fn signed(value: i32) -> Number {
        let max = limits::MAGNITUDE.max.cast_signed();
        Number {
            value,
            min: -max,
            max,
        }
    }

    /// A value that players could enter for `number`, or else its default.
    fn entered(number: &GameNumber, value: Option<f64>) -> Number {
        let (min, max) = number.range();
        let least = if number.decimals {
            min.max(1.0).min(max)
        } else {
            min
        };
        let value = value
            .or(number.default)
            .unwrap_or(0.0_f64.min(max).max(least));
        Number {
            value: value as i32,
            min: least.ceil() as i32,
            max: max as i32,
        }
    }

    /// One end of the range of `number`. A strength's minimum can be 0, which means any value above 0.
    fn bound(number: &GameNumber, value: f64, min_strength: u32) -> Number {
        if number.decimals {
            Number::within(value as u32, Limit::new(min_strength, limits::STRENGTH.max))
        } else {
            Number::signed(value as i32)
        }
    }
}

impl GameFile {
    /// None if the file has no such field.
    pub fn number(&self, field: NumberField) -> Option<Number> {
        let max_dice = limits::MAX_DICE.max;
        let piece = |index: usize| self.pool()?.pieces.get(index);
        let number = |index: usize| self.pool()?.numbers.get(index);
        Some(match field {
            NumberField::SideCount(die) => {
                let count = Some(self.side_count(die)).filter(|count| *count > 0)?;
                Number::within(count as u32, limits::DIE_SIDES)
            }
            NumberField::FaceNumber { die, side } => {
                let limit = self
                    .pool()
                    .map_or(limits::FACE_NUMBER, |_| limits::POOL_FACE_NUMBER);
                Number::within(*self.face_numbers(die)?.get(side)?, limit)
            }
            NumberField::BreaksAt => Number::within(self.contest()?.breaks_at?, limits::BREAKS_AT),
            NumberField::MaxDice => {
                Number::within(self.pool()?.max_dice.unwrap_or(max_dice), limits::MAX_DICE)
            }
            NumberField::PieceMin(index) => {
                Number::within(piece(index)?.min.unwrap_or(0), limits::MIN_DICE)
            }
            NumberField::PieceMax(index) => {
                Number::within(piece(index)?.max.unwrap_or(max_dice), limits::MAX_DICE)
            }
            NumberField::PieceDice(index) => {
                Number::within(piece(index)?.dice.unwrap_or(1), limits::PIECE_DICE)
            }
            NumberField::Add { part, tally } => {
                let pool = self.pool()?;
                let add = match part.list {
                    List::Rules => &pool.rules.get(part.index)?.add,
                    List::Results => &self.chart()?.results.get(part.index)?.add,
                    _ => return None,
                };
                let added = add.get(&pool.tallies.get(tally)?.term.id);
                Number::within(added.copied().unwrap_or(0), Limit::new(0, limits::ADD.max))
            }
            NumberField::AtLeast => {
                Number::within(self.pool()?.verdict.as_ref()?.at_least?, limits::AT_LEAST)
            }
            NumberField::Min(index) => {
                number(index).map(|number| Number::bound(number, number.range().0, 0))?
            }
            NumberField::Max(index) => {
                number(index).map(|number| Number::bound(number, number.range().1, 1))?
            }
            NumberField::Default(index) => Number::entered(number(index)?, None),
            NumberField::Fixed(field) => match self.quantity(field)?? {
                Quantity::Fixed(value) if matches!(field, QuantityField::Worth(_)) => Number {
                    value: *value,
                    min: 0,
                    max: MAX_WORTH,
                },
                Quantity::Fixed(value) => Number::signed(*value),
                _ => return None,
            },
            NumberField::LookupLength(field) => Number::within(
                self.lookup(field)?.values.len() as u32,
                limits::LOOKUP_VALUES,
            ),
            NumberField::LookupValue(field, index) => {
                Number::signed(*self.lookup(field)?.values.get(index)?)
            }
            NumberField::MostPairs => {
                let most = self.pool()?.pairs.as_ref()?.most;
                Number::within(most.unwrap_or(limits::PAIRS.max), limits::PAIRS)
            }
            NumberField::FirstRow => Number::signed(self.chart()?.first_row()),
            NumberField::RoundLimit => {
                Number::within(self.pool()?.rounds.as_ref()?.limit?, limits::ROUNDS)
            }
            NumberField::OpeningPieces(side, index) => {
                let pool = self.pool()?;
                let piece = piece(index).filter(|piece| pool.can_field(piece, side))?;
                let limit = Limit::new(piece.min.unwrap_or(0), piece.max.unwrap_or(max_dice));
                let battle = self.opening_battle();
                let counts = battle.force(side)?.pieces.as_ref();
                let count = counts.and_then(|counts| counts.get(&piece.term.id));
                Number::within(count.copied().unwrap_or(limit.min), limit)
            }
            NumberField::OpeningNumber(side, index) => {
                let number = number(index).filter(|number| is_set_by(number.side, side))?;
                Number::entered(
                    number,
                    self.opening_numbers(side)?.get(&number.term.id).copied(),
                )
            }
            NumberField::OpeningStrength(side) => {
                let strength = self.opening_battle().force(side)?.strength?;
                Number::within(strength as u32, limits::STRENGTH)
            }
        })
    }

    /// Sets a number, as near to `value` as its limit allows.
    pub fn set_number(&mut self, field: NumberField, value: i32, wording: &impl Wording) {
        if let Some(number) = self.number(field) {
            self.store_number(field, value.min(number.max).max(number.min), wording);
        }
    }

    /// The field exists, so its indexes are in range.
    fn store_number(
        &mut self,
        field: NumberField,
        value: i32,
        wording: &impl Wording,
    ) -> Option<()> {
        let count = value.unsigned_abs();
        let unless_default = |default: u32| (count != default).then_some(count);
        let max_dice = limits::MAX_DICE.max;
        match field {
            NumberField::SideCount(die) => self.set_side_count(die, count, wording),
            NumberField::FaceNumber { die, side } => self.face_numbers_mut(die)?[side] = count,
            NumberField::BreaksAt => self.contest_mut()?.breaks_at = Some(count),
            NumberField::MaxDice => self.pool_mut()?.max_dice = unless_default(max_dice),
            NumberField::PieceMin(piece) => self.pool_mut()?.pieces[piece].min = unless_default(0),
            NumberField::PieceMax(piece) => {
                self.pool_mut()?.pieces[piece].max = unless_default(max_dice);
            }
            NumberField::PieceDice(piece) => {
                self.pool_mut()?.pieces[piece].dice = unless_default(1);
            }
            NumberField::Add { part, tally } => {
                let pool = self.pool_mut()?;
                let tally = pool.tallies[tally].term.id.clone();
                let add = match part.list {
                    List::Rules => &mut pool.rules[part.index].add,
                    _ => &mut pool.chart.as_mut()?.results[part.index].add,
                };
                add.insert(tally, count);
                add.retain(|_, added| *added > 0);
            }
            NumberField::AtLeast => self.pool_mut()?.verdict.as_mut()?.at_least = Some(count),
            NumberField::Min(number) => {
                let number = &mut self.pool_mut()?.numbers[number];
                set_range(number, value.into(), number.range().1.max(value.into()));
            }
            NumberField::Max(number) => {
                let number = &mut self.pool_mut()?.numbers[number];
                set_range(number, number.range().0.min(value.into()), value.into());
            }
            NumberField::Default(number) => {
                self.pool_mut()?.numbers[number].default = Some(value.into());
            }
            NumberField::Fixed(field) => self.set_quantity(field, Some(Quantity::Fixed(value)))?,
            NumberField::LookupLength(field) => self.edit_lookup(field, |values| {
                values.resize(count as usize, values.last().copied().unwrap_or(0));
            })?,
            NumberField::LookupValue(field, index) => {
                self.edit_lookup(field, |values| values[index] = value)?;
            }
            NumberField::MostPairs => {
                self.pool_mut()?.pairs.as_mut()?.most = unless_default(limits::PAIRS.max);
            }
            NumberField::FirstRow => self.chart_mut()?.set_first_row(value),
            NumberField::RoundLimit => self.pool_mut()?.rounds.as_mut()?.limit = Some(count),
            NumberField::OpeningPieces(side, piece) => {
                let piece = self.pool()?.pieces[piece].term.id.clone();
                let counts = self.opening_force_mut(side)?.pieces.get_or_insert_default();
                counts.insert(piece, count);
                counts.retain(|_, count| *count > 0);
            }
            NumberField::OpeningNumber(side, number) => {
                let number = self.pool()?.numbers[number].term.id.clone();
                self.opening_numbers_mut(side)?.insert(number, value.into());
            }
            NumberField::OpeningStrength(side) => {
                *self.opening_force_mut(side)? = Force::of_strength(count);
            }
        }
        Some(())
    }
}

/// The default stays within the range.
fn set_range(number: &mut GameNumber, min: f64, max: f64) {
    number.min = (min != 0.0).then_some(min);
    // Cleared first, so that `range` gives the default maximum.
    number.max = None;
    number.max = (max != number.range().1).then_some(max);
    number.default = number.default.map(|default| default.min(max).max(min));
}
