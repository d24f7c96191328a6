//! Changes to the muster, and of the game.

use std::rc::Rc;

use splatter_core::form::FieldKey;
use splatter_core::{Game, Muster, Side};
use splatter_logbook::{Entry, Seat};

use super::model::Desk;
use super::{State, Switch};

impl State {
    pub(crate) fn set_field(self, field: FieldKey, value: i32) {
        let mut muster = self.now().desk.muster.clone();
        muster.set(field, value);
        self.replace_muster(muster, false);
        self.update(&|model| {
            model
                .touched
                .extend((!model.touched.contains(&field.row)).then_some(field.row));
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
        self.replace_desk(
            &Desk::new(swapped, desk.attacker.of(Side::Defender)),
            swapped_back != desk.muster,
        );
        if desk.form.has_worksheet {
            self.change_worksheets(&|sheets| sheets.swap());
        }
    }

    /// Says that the other player attacks, and leaves the forces as they are.
    pub(crate) fn set_attacker(self, attacker: Seat) {
        self.replace_desk(&Desk::new(self.now().desk.muster.clone(), attacker), false);
    }

    /// Players keep their armies, so when the other army attacks, so does the other player.
    pub(crate) fn replace_muster(self, muster: Muster, offers_undo: bool) {
        let before = &self.now().desk;
        let army = |desk: &Desk| {
            desk.form
                .headings
                .as_ref()
                .and_then(|both| both.attacker.army.clone())
        };
        let mut desk = Desk::new(muster, before.attacker);
        if army(&desk)
            .zip(army(before))
            .is_some_and(|(now, before)| now != before)
        {
            desk = Desk::new(desk.muster.clone(), before.attacker.of(Side::Defender));
        }
        self.replace_desk(&desk, offers_undo);
    }

    pub(crate) fn replace_desk(self, desk: &Rc<Desk>, offers_undo: bool) {
        // Where the muster stands beside the result, touching it begins the next battle.
        if self.now().is_showing_result() {
            self.navigate(&[]);
        }
        let before = self.now();
        if (&desk.muster, desk.attacker) == (&before.desk.muster, before.desk.attacker) {
            return;
        }
        // Only a muster that can roll is kept, so that the app always opens ready.
        if desk.battle.is_some() && !before.is_correcting() {
            self.shelve_desk(desk);
        }
        self.update(&|model| {
            (model.undo, model.desk) = (offers_undo.then(|| before.desk.clone()), desk.clone());
        });
    }

    pub(crate) fn choose_game(self, game: &Game) {
        self.navigate(&[]);
        self.change_settings(&|settings| {
            settings.game = game.clone();
            settings.set(Switch::Invited, true);
        });
        if self.now().game() != game {
            let battle = self.shared().shelf.borrow_mut().last(game);
            self.lay_out(game, battle.as_ref());
        }
        self.guard();
    }

    /// Puts a game's stored muster on the desk, with `battle` as its last.
    pub(crate) fn lay_out(self, game: &Game, battle: Option<&Entry>) {
        let (muster, attacker) = self.shared().shelf.borrow_mut().muster(game, battle);
        let desk = Desk::new(muster, attacker);
        self.set_bookmark(battle);
        self.update(&|model| {
            (model.desk, model.undo, model.is_unfolded, model.touched) =
                (desk.clone(), None, false, Vec::new());
            model.show_settled(battle.cloned());
        });
    }

    /// Takes up what an import has put on the shelf, where this device had nothing of its own.
    pub(crate) fn take_up_shelf(self) {
        let shared = self.shared();
        let mut shelf = shared.shelf.borrow_mut();
        let (settings, worksheets) = (
            super::settings(&mut shelf, &shared.host),
            Rc::new(shelf.worksheets()),
        );
        let battle = shelf.last(&settings.game);
        drop(shelf);
        self.update(&|model| {
            (model.settings, model.worksheets) = (settings.clone(), worksheets.clone())
        });
        self.lay_out(&settings.game, battle.as_ref());
        self.apply_settings();
    }
}
