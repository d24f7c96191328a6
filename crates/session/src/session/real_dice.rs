//! Entering the faces of dice that were thrown on the table, and correcting them.

use splatter_core::FaceKey;
use splatter_logbook::{RealDiceEntry, SpareFace, Step};

use super::Session;
use crate::config::Environment;
use crate::real_dice::{RealDicePad, use_spare_faces};
use crate::request::Request;
use crate::route::{AppPage, Route};

impl Session {
    /// The real dice for the battle's next step. None if none are called for.
    pub fn real_dice_entry(&self) -> Option<&RealDiceEntry> {
        self.real_dice
            .as_ref()
            .filter(|entry| entry.follows(self.saved_battle()))
    }

    /// The pad for those dice.
    pub fn real_dice_pad(&self) -> Option<RealDicePad> {
        let mut pad = RealDicePad::new(self.real_dice_entry()?, self.record());
        pad.awaits_risk &= !self.is_risk_confirmed;
        Some(pad)
    }

    /// Whether the pad has been told that the commander's risk die is the one being entered.
    pub fn is_risk_confirmed(&self) -> bool {
        self.is_risk_confirmed
    }

    /// How many faces have been entered for a step that is not yet resolved.
    pub fn faces_entered(&self) -> usize {
        let entry = self.real_dice_entry().filter(|_| self.settings.real_dice);
        entry.map_or(0, RealDiceEntry::entered)
    }

    pub(super) fn is_entering_real_dice(&self) -> bool {
        self.faces_entered() > 0
    }

    /// Faces already entered stand, even if the forces have changed since.
    pub(super) fn ask_for_real_dice(&mut self, step: Step) {
        if self
            .real_dice_entry()
            .is_none_or(|entry| entry.step != step)
        {
            let mut entry = RealDiceEntry::new(step, self.saved_battle());
            if let Some((before, pad)) = self.real_dice_entry().zip(self.real_dice_pad()) {
                entry.spare = [pad.spare_from(0), before.spare.clone()].concat();
            }
            use_spare_faces(&mut entry, self.record());
            self.set_real_dice(Some(entry));
        }
        self.open(Route::Page(AppPage::RealDice.into()));
    }

    /// Opens the pad again, for the forces that are showing if it was for forces at all.
    pub(super) fn continue_real_dice(&mut self, environment: &dyn Environment) {
        let Some(entry) = self.real_dice_entry() else {
            return;
        };
        match (&entry.step, self.muster.battle.clone()) {
            (Step::Begin(_), Some(battle)) if !self.is_correcting() => {
                self.throw(Step::Begin(battle), environment);
            }
            _ => self.open(Route::Page(AppPage::RealDice.into())),
        }
    }

    /// The last face does not resolve the step by itself, so that a wrong one can still be undone.
    pub(super) fn enter_face(&mut self, face: usize) {
        if let Some(pad) = self.real_dice_pad().filter(|pad| !pad.awaits_risk) {
            self.set_face(pad.faces.len(), face);
        }
    }

    /// Sets the face of the call at `index`. Later faces stay with their dice, whatever it calls for.
    pub(super) fn set_face(&mut self, index: usize, face: usize) {
        let Some((mut entry, pad)) = self.editable_entry() else {
            return;
        };
        let call = pad.calls.get(index).filter(|_| index <= pad.faces.len());
        if call.is_some_and(|call| face < call.die.faces().len()) {
            entry.spare = [pad.spare_from(index + 1), entry.spare].concat();
            entry.faces = [&pad.faces[..index], &[face]].concat();
            use_spare_faces(&mut entry, self.record());
            self.set_real_dice(Some(entry));
        }
    }

    pub(super) fn undo_face(&mut self) {
        if let Some((mut entry, mut pad)) = self.editable_entry()
            && pad.faces.pop().is_some()
        {
            entry.faces = pad.faces;
            self.set_real_dice(Some(entry));
        }
    }

    pub(super) fn confirm_risk(&mut self) {
        self.is_risk_confirmed |= self.real_dice_pad().is_some_and(|pad| pad.awaits_risk);
    }

    pub(super) fn resolve_real_dice(&mut self, environment: &dyn Environment) {
        if let Some((entry, pad)) = self.editable_entry()
            && let Some(record) = pad.record
        {
            self.commit(&entry.step, record, true, environment);
        }
    }

    /// Changes a face that has been resolved. Any dice that this calls for are thrown as usual.
    pub(super) fn change_face(&mut self, key: FaceKey, face: usize, environment: &dyn Environment) {
        if self.record().is_some_and(|record| record.has_real_dice()) {
            self.throw(Step::Face(key, face), environment);
        }
    }

    /// The entered faces that `step` leaves unused. After a correction they are kept for a later throw.
    pub(super) fn faces_unused_by(&self, step: &Step) -> Vec<SpareFace> {
        match (self.editable_entry(), step) {
            (None, _) | (_, Step::Begin(_) | Step::Answer(_)) => Vec::new(),
            (Some((entry, _)), _) if entry.step == *step => entry.spare,
            (Some((entry, pad)), _) => [pad.spare_from(0), entry.spare].concat(),
        }
    }

    /// Ends the entry for a step that has been taken, and keeps what it left for the open question.
    pub(super) fn close_real_dice(&mut self) {
        let spare = std::mem::take(&mut self.unused_faces);
        let answer = self.chosen_answer().filter(|_| !spare.is_empty());
        let entry = answer.map(|answer| {
            let mut entry = RealDiceEntry::new(Step::Answer(answer), self.saved_battle());
            entry.spare = spare;
            use_spare_faces(&mut entry, self.record());
            entry
        });
        self.set_real_dice(entry);
    }

    fn editable_entry(&self) -> Option<(RealDiceEntry, RealDicePad)> {
        let entry = self.real_dice_entry().filter(|_| !self.is_busy())?;
        Some((entry.clone(), self.real_dice_pad()?))
    }

    pub(super) fn set_real_dice(&mut self, entry: Option<RealDiceEntry>) {
        self.save(Request::SaveRealDice(self.game().clone(), entry.clone()));
        self.real_dice = entry;
        self.is_risk_confirmed = false;
        self.discarded = None;
    }
}
