//! Giving up a battle or a half-done entry of real dice, and taking that back.

use splatter_i18n::msg;
use splatter_logbook::{BattleEdit, RealDiceEntry, SavedBattle};

use super::Session;
use crate::request::Request;

/// What the Undo button brings back, until the muster or the battle next changes.
#[derive(Debug)]
#[allow(clippy::large_enum_variant, reason = "there is one at most")]
pub(super) enum Discarded {
    Battle(SavedBattle),
    RealDice(RealDiceEntry),
}

impl Session {
    /// The battle stays in the history, from where it can be resumed.
    pub(super) fn abandon(&mut self) {
        let Some(mut battle) = self.saved_battle().cloned() else {
            return;
        };
        self.save(Request::EditBattle(
            battle.clone(),
            BattleEdit::Abandoned(true),
        ));
        battle.abandoned = true;
        self.navigate(Vec::new());
        self.set_settled_battle(None);
        self.restore_stashed_muster();
        self.discarded = Some(Discarded::Battle(battle));
        self.notify(msg!("ui.battle-abandoned"));
    }

    pub(super) fn discard_real_dice(&mut self) {
        if let Some(entry) = self.real_dice_entry().filter(|_| !self.is_busy()).cloned() {
            self.set_real_dice(None);
            self.notify(msg!("ui.faces-discarded", count = entry.entered()));
            self.discarded = Some(Discarded::RealDice(entry));
        }
    }

    pub(super) fn restore(&mut self, discarded: Discarded) {
        self.notice = None;
        match discarded {
            Discarded::Battle(battle) => self.resume_battle(self.present_state(), battle),
            Discarded::RealDice(entry) => self.set_real_dice(Some(entry)),
        }
    }
}
