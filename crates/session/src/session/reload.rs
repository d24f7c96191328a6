//! Catching up with what a page or another tab has changed in the store.

use splatter_logbook::SavedBattle;

use super::Session;
use crate::bootstrap::Bootstrap;
use crate::command::Command;
use crate::request::Request;

impl Session {
    pub(super) fn reload(&mut self) {
        // What a widget's page gave it is not in its store, which nothing else changes.
        if self.is_widget() {
            return;
        }
        if self.is_saving_throw() {
            self.is_reload_due = true;
            return;
        }
        let keeps_game = !self.reloads_game || self.is_in_progress();
        let battle = self.saved_battle().filter(|_| keeps_game);
        self.run(Command::Store(Request::Reload {
            saves: self.changes,
            game: keeps_game.then(|| self.game().clone()),
            battle: battle.map(|battle| battle.id.clone()),
        }));
    }

    pub(super) fn on_reloaded(&mut self, changes: u32, stored: Option<Box<Bootstrap>>) {
        let Some(stored) = stored else {
            self.reloads_game = false;
            return;
        };
        // What was read is older than what has happened since.
        if changes != self.changes || self.is_saving_throw() {
            return self.reload();
        }
        let Bootstrap {
            settings,
            state,
            campaign,
            worksheets,
            ..
        } = *stored;
        self.is_store_unread = false;
        self.settings = settings;
        self.campaign = campaign;
        self.worksheets = worksheets;
        self.apply_settings();
        if std::mem::take(&mut self.reloads_game) && !self.is_in_progress() {
            self.enter_game(state);
            if self.is_showing_result() {
                self.stash_muster();
                self.show_battles_muster();
            }
        } else if state.game == *self.game() {
            self.catch_up_with(state.battle);
        }
    }

    /// Takes up what has become of the battle in the store: a new label, a deletion, or its undoing.
    fn catch_up_with(&mut self, stored: Option<SavedBattle>) {
        let was_showing_result = self.is_showing_result();
        let had_battles_muster = was_showing_result || self.is_correcting();
        let version = self.battle_changes;
        match (&mut self.battle, stored) {
            (Some(battle), Some(stored)) if battle.saved.version() == stored.version() => {
                battle.saved = SavedBattle {
                    record: battle.saved.record.clone(),
                    ..stored
                };
            }
            // Another tab has played it another way. This tab's dice stand, and both copies are kept.
            (Some(battle), Some(stored))
                if battle.saved.id == stored.id && !stored.continues(&battle.saved) => {}
            (None, None) => return,
            (_, stored) => self.set_settled_battle(stored),
        }
        let is_new_and_unfinished = version != self.battle_changes && self.question().is_some();
        if self.is_showing_result() || is_new_and_unfinished {
            if !had_battles_muster {
                self.stash_muster();
            }
            self.show_battles_muster();
        } else if had_battles_muster && !self.is_correcting() {
            self.restore_stashed_muster();
        }
    }
}
