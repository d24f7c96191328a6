//! What the three buttons under the thumb do.

use splatter_core::{Answer, Die, Phrase};
use splatter_i18n::msg;
use splatter_logbook::Step;

use super::{Phase, Session};
use crate::config::Environment;
use crate::display::Armies;
use crate::event::Button;
use crate::route::{Page, Route};
use crate::timeline::is_in_question;

/// What a button does at the moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Empties the muster.
    Clear,
    /// Brings back what was last cleared, replaced or given up.
    Undo,
    /// Opens the keypad for a large muster.
    QuickEntry,
    /// Begins a battle.
    Roll,
    /// Leaves a correction unmade.
    CancelCorrection,
    /// Gives up an unfinished battle.
    Abandon,
    /// Makes a correction, and throws any dice that it adds.
    ApplyCorrection,
    /// Lands the dice.
    Skip,
    /// Leaves a side's remaining choices to default play.
    AutoPlay,
    /// Confirms the answer that is picked.
    Answer,
    /// Fights every round that is left, with no more questions about them.
    FightToEnd,
    /// Ends a battle of rounds, which the defender then wins.
    Retreat,
    /// Takes a side's losses in their usual order, now and for the rest of the battle.
    AlwaysUsualLosses,
    /// Puts back the losses that have been picked.
    UnpickLosses,
    /// Opens the muster to correct it.
    Correct,
    /// Begins another battle with the same forces.
    RollAgain,
    /// Goes on to the next battle's muster.
    NextBattle,
    /// Shows a locked widget's muster.
    ShowForces,
}

impl Session {
    /// What a button does. None if it is hidden.
    pub fn action(&self, button: Button) -> Option<Action> {
        use Action::*;
        let actions = match (self.is_showing_result(), self.is_correcting()) {
            // A late tap on Auto-play lands on Edit forces, which changes nothing by itself.
            (true, true) => self.round_actions().unwrap_or(match self.is_locked() {
                true => [None, Some(AutoPlay), Some(Answer)],
                false => [Some(AutoPlay), Some(Correct), Some(Answer)],
            }),
            (true, false) if self.is_locked() => [None, Some(ShowForces), Some(RollAgain)],
            (true, false) if self.is_bare_roll() => {
                [Some(Correct), Some(NextBattle), Some(RollAgain)]
            }
            (true, false) => [Some(Correct), Some(RollAgain), Some(NextBattle)],
            (false, true) if self.discarded.is_some() => [None, Some(Undo), Some(ApplyCorrection)],
            (false, true) => {
                let can_abandon = self.question().is_some() && !self.is_widget();
                [
                    can_abandon.then_some(Abandon),
                    Some(CancelCorrection),
                    Some(ApplyCorrection),
                ]
            }
            (false, false) if self.is_locked() => [None, None, Some(Roll)],
            (false, false) => {
                let can_undo = self.undo.is_some() || self.discarded.is_some();
                [
                    self.muster.has_quick_entry.then_some(QuickEntry),
                    Some(if can_undo { Undo } else { Clear }),
                    Some(Roll),
                ]
            }
        };
        match button {
            Button::Main if self.phase == Phase::Rolling => Some(Skip),
            button => actions[button as usize],
        }
    }

    /// Whether the game only adds numbered dice up, so that the same roll is what is most often wanted next.
    fn is_bare_roll(&self) -> bool {
        let sheet = self.game().sheet();
        let mut faces = sheet.dice.iter().flat_map(Die::faces);
        sheet.sides.len() == 1 && sheet.chart.is_none() && faces.all(|face| face.number.is_some())
    }

    /// Whether a tap on a button would come too soon to be meant for it.
    pub fn must_wait(&self, button: Button) -> bool {
        self.action(button) != Some(Action::Skip) && (self.is_guarded || self.is_busy())
    }

    /// Whether a button would roll forces that are not ready to.
    pub fn lacks_forces(&self, button: Button) -> bool {
        let rolls = matches!(
            self.action(button),
            Some(Action::Roll | Action::ApplyCorrection)
        );
        rolls && (self.muster.battle.is_none() || self.field_error().is_some())
    }

    /// What a button says.
    pub fn label(&self, button: Button) -> Option<Phrase> {
        Some(match self.action(button)? {
            Action::Clear => msg!("ui.clear"),
            Action::QuickEntry => msg!("ui.quick-entry"),
            Action::Undo | Action::UnpickLosses => msg!("ui.undo"),
            Action::FightToEnd => msg!("ui.fight-to-end"),
            Action::Retreat => msg!("ui.retreat"),
            Action::AlwaysUsualLosses => msg!("ui.always-usual"),
            Action::CancelCorrection => msg!("ui.cancel"),
            Action::Abandon => msg!("ui.abandon"),
            Action::Skip => msg!("ui.skip"),
            Action::AutoPlay => self.auto_play_label(),
            Action::Correct => msg!("ui.correct"),
            Action::ShowForces => msg!("ui.forces"),
            Action::RollAgain => msg!("ui.roll-again"),
            Action::NextBattle if self.game().part_of().is_some() || self.is_bare_roll() => {
                msg!("ui.next-roll")
            }
            Action::NextBattle => msg!("ui.next-battle"),
            Action::Roll => self.roll_label(),
            Action::ApplyCorrection => self.correction_label(),
            Action::Answer => self.round_label().unwrap_or_else(|| self.answer_label()),
        })
    }

    fn auto_play_label(&self) -> Phrase {
        let report = self.record().map(|record| record.report());
        match report.zip(self.question()) {
            Some((report, question)) if report.sides.len() == 2 => {
                Armies::of_report(report).name_in(msg!("ui.finish", side = question.side))
            }
            _ => msg!("ui.finish-alone"),
        }
    }

    fn roll_label(&self) -> Phrase {
        match &self.muster.battle {
            None => msg!("ui.roll-nothing"),
            Some(_) if self.settings.real_dice => msg!("ui.enter-dice"),
            Some(battle) => msg!("ui.roll", count = battle.dice()),
        }
    }

    fn correction_label(&self) -> Phrase {
        let Some((battle, record)) = self.muster.battle.as_ref().zip(self.record()) else {
            return msg!("ui.apply");
        };
        let is_unchanged = self.is_correction_empty();
        match record.dice_added_by(battle) {
            _ if is_unchanged && self.question().is_some() => msg!("ui.resume"),
            _ if is_unchanged => msg!("ui.back-to-result"),
            0 => msg!("ui.apply"),
            _ if self.settings.real_dice => msg!("ui.enter-dice"),
            added => msg!("ui.roll-more", count = added),
        }
    }

    fn is_correction_empty(&self) -> bool {
        let thrown = self.record().map(|record| &record.report().battle);
        thrown == self.muster.battle.as_ref()
    }

    fn answer_label(&self) -> Phrase {
        match (self.chosen_offer(), self.marked().len()) {
            (Some(offer), _) if offer.dice.is_none() => offer.label.clone(),
            (_, 0) => msg!("ui.keep", count = self.dice_in_question()),
            (_, marked) => msg!("ui.reroll", count = marked),
        }
    }

    fn dice_in_question(&self) -> usize {
        let Some(report) = self.record().map(|record| record.report()) else {
            return 0;
        };
        let asked = report.sides.iter().find_map(|side| {
            let mut groups = side.groups.iter();
            groups.find(|group| is_in_question(report, side.side, group))
        });
        asked.map_or(0, |group| group.rolls.len())
    }

    pub(super) fn press(&mut self, button: Button, environment: &dyn Environment) {
        let Some(action) = self.action(button).filter(|_| !self.must_wait(button)) else {
            return;
        };
        let uses_fields = matches!(
            action,
            Action::Roll | Action::RollAgain | Action::ApplyCorrection
        );
        if let Some(error) = self.field_error().filter(|_| uses_fields) {
            return self.notify(error);
        }
        match action {
            Action::ApplyCorrection if self.is_correction_empty() => self.show_result(),
            Action::AutoPlay if self.has_own_choice() => {
                return self.answer_and_finish(environment);
            }
            Action::Answer if !self.picked_offers().is_empty() => {
                self.take_picked_losses(environment);
                return;
            }
            Action::Roll
            | Action::FightToEnd
            | Action::Retreat
            | Action::AlwaysUsualLosses
            | Action::RollAgain
            | Action::ApplyCorrection
            | Action::Answer
            | Action::AutoPlay => {
                return match self.step_for(action) {
                    Some(step) => self.throw(step, environment),
                    None => self.explain_obstacle(),
                };
            }
            Action::Skip => self.land(),
            Action::Clear => self.clear(),
            Action::QuickEntry => self.open(Route::Page(Page::QuickEntry)),
            Action::Undo => self.undo(),
            Action::UnpickLosses => self.choose_offer(0),
            Action::Abandon => self.abandon(),
            Action::NextBattle => self.next_battle(),
            Action::Correct => self.open(Route::Correction),
            Action::CancelCorrection => self.show_result(),
            Action::ShowForces => self.navigate(Vec::new()),
        }
        self.guard();
    }

    fn step_for(&self, action: Action) -> Option<Step> {
        let battle = self.muster.battle.clone();
        match action {
            Action::ApplyCorrection => battle.map(Step::Correct),
            Action::Answer => self.chosen_answer().map(Step::Answer),
            Action::AutoPlay => Some(Step::Answer(Answer::default_play(self.question()?.side))),
            Action::Roll | Action::RollAgain => battle.map(Step::Begin),
            _ => self.answer_for(action).map(Step::Answer),
        }
    }

    fn explain_obstacle(&mut self) {
        if let Some(obstacle) = self.muster.form.notes.last() {
            self.notify(obstacle.clone());
        }
    }

    /// Whether dice lie ready on the table. During a correction they have been thrown already.
    pub fn has_ready_dice(&self) -> bool {
        !self.is_showing_result() && !self.is_correcting()
    }

    /// Rolls a muster and does nothing else, so that a touch or a shake never dismisses a result.
    pub(super) fn throw_ready_dice(&mut self, environment: &dyn Environment) {
        if self.action(Button::Main) == Some(Action::Roll) && self.page().is_none() {
            self.press(Button::Main, environment);
        }
    }

    /// Players who throw their own dice pick the phone up to enter them.
    pub(super) fn shake(&mut self, environment: &dyn Environment) {
        if !self.settings.real_dice {
            self.throw_ready_dice(environment);
        }
    }
}
