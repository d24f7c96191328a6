//! Entering the faces of dice that were thrown on the table.

use splatter_logbook::{RealDiceEntry, Step};

use super::Session;
use crate::config::Environment;
use crate::real_dice::RealDicePad;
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
        Some(RealDicePad::new(self.real_dice_entry()?, self.record()))
    }

    pub(super) fn is_entering_real_dice(&self) -> bool {
        self.settings.real_dice
            && self
                .real_dice_entry()
                .is_some_and(|entry| !entry.faces.is_empty())
    }

    /// Faces already entered for the same step stand, so that a slip onto Back loses none.
    pub(super) fn ask_for_real_dice(&mut self, step: Step) {
        if self
            .real_dice_entry()
            .is_none_or(|entry| entry.step != step)
        {
            self.set_real_dice(RealDiceEntry::new(step, self.saved_battle()));
        }
        self.open(Route::Page(AppPage::RealDice.into()));
    }

    /// The last face does not resolve the step by itself, so that a wrong one can still be undone.
    pub(super) fn enter_face(&mut self, face: usize) {
        if let Some(mut pad) = self.real_dice_pad()
            && pad.next().is_some_and(|call| face < call.die.faces().len())
        {
            pad.faces.push(face);
            self.set_faces(pad.faces);
        }
    }

    pub(super) fn undo_face(&mut self) {
        if let Some(mut pad) = self.real_dice_pad()
            && pad.faces.pop().is_some()
        {
            self.set_faces(pad.faces);
        }
    }

    pub(super) fn resolve_real_dice(&mut self, environment: &dyn Environment) {
        if let Some(entry) = self.real_dice_entry().filter(|_| !self.is_busy()).cloned()
            && let Some(record) = RealDicePad::new(&entry, self.record()).record
        {
            self.commit(&entry.step, record, true, environment);
        }
    }

    fn set_faces(&mut self, faces: Vec<usize>) {
        if let Some(mut entry) = self.real_dice_entry().filter(|_| !self.is_busy()).cloned() {
            entry.faces = faces;
            self.set_real_dice(entry);
        }
    }

    fn set_real_dice(&mut self, entry: RealDiceEntry) {
        self.save(Request::SaveRealDice(
            self.game().clone(),
            Some(entry.clone()),
        ));
        self.real_dice = Some(entry);
    }
}
