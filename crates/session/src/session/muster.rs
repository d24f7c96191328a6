//! Changes to the muster and to the worksheets.

use std::sync::Arc;

use splatter_core::form::{Control, Field, FieldKey, Row};
use splatter_core::{Amount, Muster, Phrase, Side, Worksheet};
use splatter_i18n::msg;

use super::Session;
use crate::display::Armies;
use crate::muster::{Folds, MusterLine, MusterSection, MusterState};
use crate::request::Request;
use crate::worksheet::{WorksheetEdit, with_a_line};

/// Whether a change of muster offers to be undone.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Undo {
    Offered,
    NotNeeded,
}

/// A box whose text cannot be read, so that the number in use is not the one on the screen.
#[derive(Debug)]
pub(super) struct FieldError {
    label: String,
    complaint: Phrase,
    is_on_page: bool,
}

impl Undo {
    fn for_dropped(dropped: &[Phrase]) -> Undo {
        if dropped.is_empty() {
            Undo::NotNeeded
        } else {
            Undo::Offered
        }
    }
}

impl Session {
    /// The lines of a section of the muster screen.
    pub fn muster_lines(&self, section: MusterSection) -> Vec<MusterLine<'_>> {
        let form = &self.muster.form;
        match section {
            MusterSection::Settings => form.settings.iter().map(MusterLine::Row).collect(),
            MusterSection::Forces => {
                let rows = form
                    .rows
                    .iter()
                    .filter(|row| row.is_set() || !self.is_locked());
                rows.map(MusterLine::Row).collect()
            }
            MusterSection::Folds => self.folds.lines(form),
        }
    }

    /// The armies of the forces that are showing.
    pub fn armies(&self) -> Armies {
        Armies::of_form(&self.muster.form)
    }

    /// Whether all the rare rows are showing.
    pub fn are_folds_open(&self) -> bool {
        self.folds.is_open
    }

    /// Whether the sides can be swapped. Dice already thrown belong to their side, and sides that have no number
    /// in common have nothing to exchange.
    pub fn can_swap_sides(&self) -> bool {
        let is_shared = |row: &Row| matches!(&row.fields[..], [field, _] if matches!(field.control, Control::Count | Control::Amount));
        let form = &self.muster.form;
        let is_meaningful = form.headings.is_none() || form.all_rows().any(is_shared);
        is_meaningful && !self.is_correcting() && !self.is_locked()
    }

    /// Whether the muster says which player attacks, which it does once the players are told apart.
    pub fn shows_players(&self) -> bool {
        (self.campaign.is_some() || self.settings.face_to_face) && !self.is_correcting()
    }

    /// One side's worksheet.
    pub fn worksheet(&self, side: Side) -> Worksheet {
        with_a_line(&self.worksheets[side])
    }

    pub(super) fn set_field(&mut self, key: FieldKey, value: i32) {
        let mut muster = self.muster.muster.clone();
        let dropped = muster.set_reporting(key, value);
        self.replace_forces(muster, Undo::for_dropped(&dropped));
        self.name_dropped(dropped);
        if !self.folds.touched.contains(&key.row) {
            self.folds.touched.push(key.row);
        }
    }

    pub(super) fn set_field_error(&mut self, label: String, complaint: Option<Phrase>) {
        self.field_errors.retain(|error| error.label != label);
        if let Some(complaint) = complaint {
            self.field_errors.push(FieldError {
                label,
                complaint,
                is_on_page: self.page().is_some(),
            });
        }
    }

    /// What is wrong with the first box on the screen that cannot be read.
    pub(super) fn field_error(&self) -> Option<Phrase> {
        let mut errors = self.field_errors.iter();
        let error = errors.find(|error| error.is_on_page == self.page().is_some())?;
        Some(msg!(
            "ui.field-error",
            label = error.label.clone(),
            complaint = error.complaint.clone()
        ))
    }

    fn name_dropped(&mut self, dropped: Vec<Phrase>) {
        if !dropped.is_empty() && self.can_edit_muster() {
            self.notify(msg!("ui.dropped", things = dropped));
        }
    }

    pub(super) fn toggle_folds(&mut self) {
        self.folds = Folds {
            is_open: !self.folds.is_open,
            touched: Vec::new(),
        };
    }

    pub(super) fn clear(&mut self) {
        let mut muster = self.muster.muster.clone();
        muster.clear();
        self.replace_forces(muster, Undo::Offered);
        self.folds = Folds::default();
    }

    /// Goes on from a result: to the forces that were being set up before it was looked at, or else to none.
    pub(super) fn next_battle(&mut self) {
        if self.stashed.is_some() {
            self.navigate(Vec::new());
        } else {
            self.clear();
        }
    }

    pub(super) fn undo(&mut self) {
        if let Some(discarded) = self.discarded.take() {
            self.restore(discarded);
        } else if let Some(muster) = self.undo.clone() {
            self.replace_muster(muster, Undo::NotNeeded);
        }
    }

    pub(super) fn swap_sides(&mut self) {
        if !self.can_swap_sides() || !self.can_edit_muster() {
            return;
        }
        let before = self.muster.clone();
        let mut swapped = before.muster.clone();
        let dropped = swapped.swap_reporting();
        self.replace_muster(
            Arc::new(MusterState::new(swapped, before.attacker.other())),
            Undo::for_dropped(&dropped),
        );
        self.name_dropped(dropped);
        if before.form.has_worksheet {
            self.worksheets.swap();
            self.worksheet_undo = None;
            self.save(Request::SaveWorksheets(self.worksheets.clone()));
        }
    }

    pub(super) fn swap_players(&mut self) {
        let muster = MusterState::new(self.muster.muster.clone(), self.muster.attacker.other());
        self.replace_muster(Arc::new(muster), Undo::NotNeeded);
    }

    pub(super) fn use_survivors(&mut self) {
        if let Some(survivors) = self
            .record()
            .and_then(|record| record.report().survivors.clone())
        {
            self.replace_forces(survivors, Undo::Offered);
            self.guard();
        }
    }

    pub(super) fn replace_forces(&mut self, muster: Muster, undo: Undo) {
        self.replace_muster(Arc::new(self.muster.followed_by(muster)), undo);
    }

    /// The result of a throw that is being saved is about to bring its own muster.
    fn can_edit_muster(&self) -> bool {
        !self.is_locked() && !self.is_saving_throw()
    }

    pub(super) fn replace_muster(&mut self, muster: Arc<MusterState>, undo: Undo) {
        if !self.can_edit_muster() {
            return;
        }
        let mut displaced = None;
        // Where the muster stands beside the result, touching it begins the next battle.
        if self.is_showing_result() {
            if self.question().is_none() {
                displaced = self.stashed.take().map(|stashed| stashed.muster);
            }
            self.navigate(Vec::new());
        }
        if displaced.is_none() && muster == self.muster {
            return;
        }
        // Only a muster that can roll is saved, so that the app always opens ready.
        if muster.battle.is_some() && !self.is_correcting() {
            self.save(Request::SaveMuster(muster.to_saved()));
        }
        self.discarded = None;
        // What was said of the forces before is no longer true.
        self.notice.take_if(|notice| notice.code() == "ui.dropped");
        let before = std::mem::replace(&mut self.muster, muster);
        self.undo = displaced.or((undo == Undo::Offered).then_some(before));
    }

    pub(super) fn edit_worksheet(&mut self, side: Side, edit: WorksheetEdit) {
        let mut sheet = self.worksheet(side);
        let is_removal = matches!(edit, WorksheetEdit::Remove(..));
        self.worksheet_undo = is_removal.then(|| (side, sheet.clone()));
        edit.apply(&mut sheet);
        self.set_worksheet(side, sheet);
    }

    /// Whether the last edit of a worksheet removed a line from this side's.
    pub fn can_restore_line(&self, side: Side) -> bool {
        matches!(&self.worksheet_undo, Some((edited, _)) if *edited == side)
    }

    pub(super) fn restore_line(&mut self) {
        if let Some((side, sheet)) = self.worksheet_undo.take() {
            self.set_worksheet(side, sheet);
        }
    }

    fn set_worksheet(&mut self, side: Side, sheet: Worksheet) {
        self.worksheets[side] = sheet;
        self.save(Request::SaveWorksheets(self.worksheets.clone()));
    }

    fn strength_field(&self, side: Side) -> Option<&Field> {
        let form = Some(&self.muster.form).filter(|form| form.has_worksheet)?;
        form.fields()
            .find(|field| field.key.side == Some(side) && field.control == Control::Amount)
    }

    /// Says so if a side's worksheet has been filled in, and does not add up to that side's strength.
    pub fn worksheet_remark(&self, side: Side) -> Option<Phrase> {
        let strength = Amount::from_thousandths(self.strength_field(side)?.value.into());
        let total = self.worksheets[side].strength()?;
        (total != Amount::ZERO && total != strength).then(|| {
            msg!(
                "ui.worksheet-differs",
                side = side,
                total = total,
                strength = strength
            )
        })
    }

    /// What a player should know before rolling. A strength that is not yet set has a note of its own.
    pub fn muster_notes(&self) -> Vec<Phrase> {
        let is_set = |side: &Side| {
            self.strength_field(*side)
                .is_some_and(|field| field.value > 0)
        };
        let sides = Side::BOTH.into_iter().filter(is_set);
        let remarks = sides.filter_map(|side| self.worksheet_remark(side));
        let armies = self.armies();
        let notes = self.muster.form.notes.iter().cloned();
        remarks
            .chain(notes.map(|note| armies.name_in(note)))
            .collect()
    }

    pub(super) fn use_strength(&mut self, side: Side) {
        if let Some(error) = self.field_error() {
            return self.notify(error);
        }
        let key = self.strength_field(side).map(|field| field.key);
        if let Some((key, strength)) = key.zip(self.worksheets[side].strength()) {
            self.back();
            self.set_field(key, strength.thousandths() as i32);
            self.guard();
        }
    }
}
