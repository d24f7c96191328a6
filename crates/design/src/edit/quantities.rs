//! The fields of a game that hold a quantity.

use super::part::Part;
use crate::file::{GameFile, Id, Lookup, Quantity};

/// The values that a lookup begins with.
const FIRST_VALUES: [i32; 3] = [3, 2, 1];

/// A quantity that the user can set. A number is the index of the part that has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum QuantityField {
    /// A modifier's amount.
    Amount(usize),
    /// What a rule needs a face to reach.
    AtLeast(usize),
    /// What a rule needs a face not to pass.
    AtMost(usize),
    /// How many of each piece's dice a rule is for.
    FirstDice(usize),
    /// The most dice that a reroll or a change acts on.
    UpTo(Part),
    /// How many hits each point of a tally counts for.
    Worth(usize),
}

impl QuantityField {
    /// Whether it is a limit, which can be left out.
    pub(super) fn is_optional(self) -> bool {
        !matches!(self, QuantityField::Amount(_) | QuantityField::Worth(_))
    }
}

impl GameFile {
    /// None if the file has no such field, and `Some(None)` if it is left out.
    pub(super) fn quantity(&self, field: QuantityField) -> Option<Option<&Quantity>> {
        let pool = self.pool()?;
        let for_numbers = |rule: usize| pool.rules.get(rule).filter(|rule| rule.reads_numbers());
        Some(match field {
            QuantityField::Amount(modifier) => Some(&pool.modifiers.get(modifier)?.amount),
            QuantityField::AtLeast(rule) => for_numbers(rule)?.at_least.as_ref(),
            QuantityField::AtMost(rule) => for_numbers(rule)?.at_most.as_ref(),
            QuantityField::FirstDice(rule) => pool.rules.get(rule)?.first_dice.as_ref(),
            QuantityField::UpTo(part) => pool.selection(part)?.up_to.as_ref(),
            QuantityField::Worth(tally) => {
                let tally = pool.tallies.get(tally).filter(|tally| tally.loss)?;
                Some(tally.worth.as_ref().unwrap_or(&Quantity::Fixed(1)))
            }
        })
    }

    pub(super) fn set_quantity(
        &mut self,
        field: QuantityField,
        quantity: Option<Quantity>,
    ) -> Option<()> {
        let pool = self.pool_mut()?;
        match field {
            QuantityField::Amount(modifier) => pool.modifiers.get_mut(modifier)?.amount = quantity?,
            QuantityField::AtLeast(rule) => pool.rules.get_mut(rule)?.at_least = quantity,
            QuantityField::AtMost(rule) => pool.rules.get_mut(rule)?.at_most = quantity,
            QuantityField::FirstDice(rule) => pool.rules.get_mut(rule)?.first_dice = quantity,
            QuantityField::UpTo(part) => pool.selection_mut(part)?.up_to = quantity,
            QuantityField::Worth(tally) => {
                pool.tallies.get_mut(tally)?.worth =
                    quantity.filter(|worth| *worth != Quantity::Fixed(1));
            }
        }
        Some(())
    }

    /// Makes a quantity read another number or tag. A lookup keeps its values.
    pub(super) fn set_source(&mut self, field: QuantityField, by: Id) -> Option<()> {
        let quantity = match self.lookup(field) {
            Some(lookup) => Quantity::Lookup(Lookup {
                by,
                values: lookup.values.clone(),
            }),
            None => Quantity::Named(by),
        };
        self.set_quantity(field, Some(quantity))
    }

    pub(super) fn lookup(&self, field: QuantityField) -> Option<&Lookup> {
        match self.quantity(field)?? {
            Quantity::Lookup(lookup) => Some(lookup),
            _ => None,
        }
    }

    pub(super) fn set_lookup(&mut self, field: QuantityField, on: bool) -> Option<()> {
        let by = self.quantity(field)??.source()?.clone();
        let quantity = if on {
            Quantity::Lookup(Lookup {
                by,
                values: FIRST_VALUES.into(),
            })
        } else {
            Quantity::Named(by)
        };
        self.set_quantity(field, Some(quantity))
    }

    pub(super) fn edit_lookup(
        &mut self,
        field: QuantityField,
        edit: impl FnOnce(&mut Vec<i32>),
    ) -> Option<()> {
        let mut lookup = self.lookup(field)?.clone();
        edit(&mut lookup.values);
        self.set_quantity(field, Some(Quantity::Lookup(lookup)))
    }

    /// For each value of a lookup, the value of its number or the count of pieces that leads to it.
    pub fn lookup_keys(&self, field: QuantityField) -> Vec<i32> {
        let (Some(pool), Some(lookup)) = (self.pool(), self.lookup(field)) else {
            return Vec::new();
        };
        let number = pool
            .numbers
            .iter()
            .find(|number| number.term.id == lookup.by);
        let first = number.map_or(0, |number| number.range().0 as i32);
        (first..=i32::MAX).take(lookup.values.len()).collect()
    }
}
