//! A muster as rows of fields, so that an interface can edit it without knowing any rules.
//!
//! A form offers only what is legal for the muster that it was made from. After each
//! [`Muster::set`](crate::Muster::set), get the form again.

use crate::dice::die::Die;
use crate::prelude::*;

/// Everything that a muster screen shows.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Form {
    /// Settings for the whole battle, shown before the forces.
    pub settings: Vec<Row>,
    /// The two columns' headings, in a game with two forces to muster.
    pub headings: Option<PerSide<Heading>>,
    /// The forces.
    pub rows: Vec<Row>,
    /// Rarely used rows, which stay collapsed until they are set.
    pub folds: Vec<Fold>,
    /// Warnings and hints to show before rolling.
    pub notes: Vec<Phrase>,
    /// The die to show with the form, if any.
    pub die: Option<Die>,
    /// Whether each side's strength can be worked out on a [`Worksheet`](crate::Worksheet).
    pub has_worksheet: bool,
    /// The column of the game's [`Chart`](crate::Chart) that each side would roll on.
    pub chart_columns: PerSide<Option<usize>>,
}

/// The heading of a side's column.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Heading {
    /// The side's army, where it has one.
    pub army: Option<Term>,
    /// How many pieces it has.
    pub count: Option<u32>,
    /// Where its marker starts, and why.
    pub start: Option<Phrase>,
}

/// A collapsible group of rarely used rows.
#[doc(alias("collapsible", "section"))]
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Fold {
    /// Its heading.
    pub title: Phrase,
    /// Its rows.
    pub rows: Vec<Row>,
}

/// A label with its fields: one for the whole battle, or one for each side that it applies to.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Row {
    /// Identifies this row across every form of the game.
    pub key: RowKey,
    /// Its label.
    pub label: Phrase,
    /// The term whose picture goes with the label.
    pub term: Option<Term>,
    /// Its fields.
    pub fields: Vec<Field>,
}

/// Identifies a [`Row`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RowKey {
    pub(crate) kind: RowKind,
    pub(crate) index: usize,
}

/// Identifies a [`Field`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct FieldKey {
    /// Its row.
    pub row: RowKey,
    /// The side that it belongs to, or `None` for the whole battle.
    pub side: Option<Side>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum RowKind {
    Army,
    Card,
    Commander,
    Condition,
    Die,
    Modifier,
    Path,
    Pieces,
    Raider,
    Reduced,
    Retreated,
    SideCondition,
    Space,
    Strength,
}

/// One input. Whatever its control, its value is an integer from `min` to `max`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Field {
    /// What to pass to [`Muster::set`](crate::Muster::set).
    pub key: FieldKey,
    /// How to show it.
    pub control: Control,
    /// Its current value. 0 means "not set".
    pub value: i32,
    /// Its lowest legal value.
    pub min: i32,
    /// Its highest legal value.
    pub max: i32,
}

/// How a [`Field`] is shown, and what its value means.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Control {
    /// A whole number.
    Count,
    /// An [`Amount`](crate::Amount), in thousandths.
    Amount,
    /// 1 for on.
    Switch,
    /// An index into these options.
    Choice(Vec<Phrase>),
}

impl Form {
    /// Every field, folded or not.
    pub fn fields(&self) -> impl Iterator<Item = &Field> {
        self.all_rows().flat_map(|row| &row.fields)
    }

    /// Every row, folded or not.
    pub fn all_rows(&self) -> impl Iterator<Item = &Row> {
        self.settings
            .iter()
            .chain(&self.rows)
            .chain(self.folds.iter().flat_map(|fold| &fold.rows))
    }
}

impl Row {
    /// Whether any of its fields is set.
    pub fn is_set(&self) -> bool {
        self.fields.iter().any(|field| field.value != 0)
    }

    pub(crate) fn new(kind: RowKind, index: usize, label: Phrase) -> Row {
        Row {
            key: RowKey { kind, index },
            label,
            term: None,
            fields: Vec::new(),
        }
    }

    /// A row with a term's name and picture.
    pub(crate) fn of(kind: RowKind, index: usize, term: &Term) -> Row {
        Row {
            term: Some(term.clone()),
            ..Row::new(kind, index, term.into())
        }
    }

    pub(crate) fn add(
        &mut self,
        side: Option<Side>,
        control: Control,
        value: i32,
        min: i32,
        max: i32,
    ) {
        self.fields.push(Field {
            key: FieldKey {
                row: self.key,
                side,
            },
            control,
            value,
            min,
            max,
        });
    }

    pub(crate) fn add_count(&mut self, side: Option<Side>, value: u32, min: u32, max: u32) {
        self.add(side, Control::Count, value as i32, min as i32, max as i32);
    }

    pub(crate) fn add_switch(&mut self, side: Option<Side>, on: bool) {
        self.add(side, Control::Switch, on.into(), 0, 1);
    }

    pub(crate) fn add_choice(&mut self, side: Option<Side>, options: Vec<Phrase>, chosen: usize) {
        let last = options.len() as i32 - 1;
        self.add(side, Control::Choice(options), chosen as i32, 0, last);
    }
}
