//! Entering a large muster with one tap for each kind of piece: a keypad sets a field and moves to the next.

use splatter_core::Side;
use splatter_core::form::{Control, Field, FieldKey, Form, Row};

/// With fewer fields than this, the steppers are as quick.
const FEWEST_FIELDS: usize = 10;
/// The highest number that has a key.
const HIGHEST_KEY: i32 = 11;

/// A field that the keypad stops at.
#[derive(Clone, Copy, Debug)]
pub struct QuickField<'a> {
    /// Its row.
    pub row: &'a Row,
    /// The field.
    pub field: &'a Field,
}

impl<'a> QuickField<'a> {
    /// Each side's pieces, the rarer ones included, and then its choices. Empty for a short form.
    pub fn all(form: &'a Form) -> Vec<QuickField<'a>> {
        let is_count = |row: &&Row| {
            row.fields
                .iter()
                .all(|field| field.control == Control::Count)
        };
        let rare = form
            .folds
            .first()
            .filter(|fold| fold.rows.iter().all(|row| is_count(&row)));
        let rows = form.rows.iter().filter(is_count);
        let rows = rows.chain(rare.into_iter().flat_map(|fold| &fold.rows));
        let rows: Vec<&Row> = rows
            .chain(form.rows.iter().filter(|row| !is_count(row)))
            .collect();
        let mut fields = Vec::new();
        for side in Side::BOTH {
            for &row in &rows {
                let own = row
                    .fields
                    .iter()
                    .filter(|field| field.key.side == Some(side));
                let keyed = own
                    .filter(|field| matches!(field.control, Control::Count | Control::Choice(_)));
                fields.extend(keyed.map(|field| QuickField { row, field }));
            }
        }
        if fields.len() < FEWEST_FIELDS {
            fields.clear();
        }
        fields
    }

    /// The first field that can be set, after `last` if that is given.
    pub fn next(form: &Form, last: Option<FieldKey>) -> Option<FieldKey> {
        let fields = QuickField::all(form);
        let passed = fields
            .iter()
            .position(|quick| Some(quick.field.key) == last);
        let mut rest = fields[passed.map_or(0, |index| index + 1)..].iter();
        rest.find(|quick| quick.field.max > 0 && quick.field.min <= HIGHEST_KEY)
            .map(|quick| quick.field.key)
    }

    /// Whether the field can take the value of a key.
    pub fn allows(self, value: i32) -> bool {
        (self.field.min..=self.field.max).contains(&value)
    }

    /// The values that have a key.
    pub fn values(self) -> std::ops::RangeInclusive<i32> {
        match self.field.control {
            Control::Count => 0..=HIGHEST_KEY,
            _ => 0..=self.field.max,
        }
    }
}
