//! A muster with what the core says of it, and the lines of its screen.

use splatter_core::form::{Field, FieldKey, Form, Row, RowKey};
use splatter_core::{Battle, Muster, Phrase, Term};
use splatter_logbook::{SavedBattle, SavedMuster, Seat};

use crate::quick_entry::QuickField;

/// A muster, with its form and the player who attacks.
#[derive(Debug)]
pub struct MusterState {
    /// The forces.
    pub muster: Muster,
    /// What can be set.
    pub form: Form,
    /// The forces, if they are ready to roll.
    pub battle: Option<Battle>,
    /// Which player attacks.
    pub attacker: Seat,
    pub(crate) has_quick_entry: bool,
}

impl MusterState {
    pub(crate) fn new(muster: Muster, attacker: Seat) -> MusterState {
        let form = muster.form();
        MusterState {
            has_quick_entry: QuickField::next(&form, None).is_some(),
            form,
            battle: muster.check().ok(),
            muster,
            attacker,
        }
    }

    pub(crate) fn of_battle(battle: &SavedBattle) -> MusterState {
        MusterState::new(battle.muster().clone(), battle.attacker)
    }

    /// Other forces for the same players. Players keep their armies, so when the other army attacks, so
    /// does the other player.
    pub(crate) fn followed_by(&self, muster: Muster) -> MusterState {
        let mut next = MusterState::new(muster, self.attacker);
        let armies = next.attacking_army().zip(self.attacking_army());
        if armies.is_some_and(|(now, before)| now != before) {
            next.attacker = self.attacker.other();
        }
        next
    }

    /// None in a game whose sides belong to no army.
    pub(crate) fn attacking_army(&self) -> Option<&Term> {
        self.form.headings.as_ref()?.attacker.army.as_ref()
    }

    pub(crate) fn to_saved(&self) -> SavedMuster {
        SavedMuster {
            muster: self.muster.clone(),
            attacker: self.attacker,
        }
    }

    /// A field of the form.
    pub fn field(&self, key: FieldKey) -> Option<&Field> {
        self.form.fields().find(|field| field.key == key)
    }
}

impl PartialEq for MusterState {
    fn eq(&self, other: &MusterState) -> bool {
        self.attacker == other.attacker && self.muster == other.muster
    }
}

/// A run of lines on the muster screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MusterSection {
    /// The settings of the whole battle.
    Settings,
    /// The forces.
    Forces,
    /// The rare rows.
    Folds,
}

/// A line of the muster screen.
#[derive(Clone, Copy, Debug)]
pub enum MusterLine<'a> {
    /// A fold's heading.
    Title(&'a Phrase),
    /// A label with its fields.
    Row(&'a Row),
}

/// Stays the same for as long as a line has the same controls, whatever their values.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct LineKey {
    title: &'static str,
    fields: Vec<FieldKey>,
}

impl MusterLine<'_> {
    /// Its key among the lines of one game.
    pub fn key(&self) -> LineKey {
        match self {
            MusterLine::Title(title) => LineKey {
                title: title.code(),
                fields: Vec::new(),
            },
            MusterLine::Row(row) => LineKey {
                title: "",
                fields: row.fields.iter().map(|field| field.key).collect(),
            },
        }
    }
}

/// Which of the rare rows are showing.
#[derive(Clone, Debug, Default)]
pub(crate) struct Folds {
    pub(crate) is_open: bool,
    /// The rows that were set since the folds were last opened or closed.
    pub(crate) touched: Vec<RowKey>,
}

impl Folds {
    /// With the folds closed, a rare row shows while it is set. One that was just unset stays too, so that
    /// nothing moves under the finger.
    pub(crate) fn lines<'a>(&self, form: &'a Form) -> Vec<MusterLine<'a>> {
        let is_shown = |row: &&Row| self.is_open || row.is_set() || self.touched.contains(&row.key);
        let mut lines = Vec::new();
        for fold in &form.folds {
            if self.is_open {
                lines.push(MusterLine::Title(&fold.title));
            }
            lines.extend(fold.rows.iter().filter(is_shown).map(MusterLine::Row));
        }
        lines
    }
}
