//! Changes to the muster, and of the game.

use splatter_core::form::FieldKey;
use splatter_core::{Game, Muster};

use super::State;
use super::model::Desk;

impl State {
    pub(crate) fn set_field(self, field: FieldKey, value: i32) {
        let mut muster = self.now().desk.muster.clone();
        muster.set(field, value);
        self.replace_muster(muster, false);
        self.update(&|model| {
            model.touched.extend((!model.touched.contains(&field.row)).then_some(field.row));
        });
    }

    pub(crate) fn clear(self) {
        let mut muster = self.now().desk.muster.clone();
        muster.clear();
        self.replace_muster(muster, true);
        self.update(&|model| (model.is_unfolded, model.touched) = (false, Vec::new()));
    }

    pub(crate) fn swap(self) {
        let desk = self.now().desk.clone();
        let mut swapped = desk.muster.clone();
        swapped.swap();
        let mut swapped_back = swapped.clone();
        swapped_back.swap();
        // Swapping again undoes a swap, unless it had to drop something.
        self.replace_muster(swapped, swapped_back != desk.muster);
        if desk.form.has_worksheet {
            self.change_worksheets(&|sheets| sheets.swap());
        }
    }

    pub(crate) fn replace_muster(self, muster: Muster, offers_undo: bool) {
        // Where the muster stands beside the result, touching it begins the next battle.
        if self.now().is_showing_result() {
            self.navigate(&[]);
        }
        let before = self.now();
        if muster == before.desk.muster {
            return;
        }
        let desk = Desk::new(muster);
        // Only a muster that can roll is kept, so that the app always opens ready.
        if desk.battle.is_some() && !before.is_correcting() {
            self.shelve_muster(&desk.muster);
        }
        self.update(&|model| {
            (model.undo, model.desk) = (offers_undo.then(|| before.desk.clone()), desk.clone());
        });
    }

    pub(crate) fn choose_game(self, game: &Game) {
        self.navigate(&[]);
        self.change_settings(&|settings| (settings.game, settings.invited) = (game.clone(), true));
        if self.now().game() != game {
            let (muster, record) = self.shared().shelf.borrow_mut().desk(game);
            let desk = Desk::new(muster);
            self.update(&|model| {
                (model.desk, model.undo, model.is_unfolded, model.touched) =
                    (desk.clone(), None, false, Vec::new());
                model.show(record.clone(), record.as_ref());
            });
        }
        self.guard();
    }
}
