//! A battle's course: thrown, saved, and only then shown.

use std::sync::Arc;

use splatter_core::{Answer, Battle, Error, RealDice, Record, Side};
use splatter_i18n::msg;
use splatter_logbook::{BattleEdit, SavedBattle, Step};

use super::choice::opening_selection;
use super::{CurrentBattle, Phase, Session};
use crate::command::{Command, Feedback, HostEvent};
use crate::config::Environment;
use crate::muster::MusterState;
use crate::request::Request;
use crate::timeline::RollTimeline;

impl Session {
    /// Whether the battle can take this step now. An unfinished battle must be played out, or a new one
    /// would take its throws back.
    pub(super) fn can_take(&self, step: &Step) -> bool {
        let displaces_a_battle = matches!(step, Step::Begin(_)) && self.question().is_some();
        !self.is_busy() && self.opening.is_none() && !displaces_a_battle
    }

    /// Takes the battle one step on, with the app's dice or the table's.
    pub(super) fn throw(&mut self, step: Step, environment: &dyn Environment) {
        if !self.can_take(&step) {
            return;
        }
        if self.settings.real_dice {
            // Some steps, such as choosing a loss, need no dice.
            match step.play(self.record(), (&mut RealDice::showing(&[])).into()) {
                Some(Ok(record)) => self.commit(&step, record, true, environment),
                Some(Err(_)) => self.ask_for_real_dice(step),
                None => {}
            }
        } else if let Some(record) = self.play(&step, self.record().cloned().as_ref(), environment)
        {
            self.commit(&step, record, false, environment);
        }
        self.note_game_in_settings();
    }

    /// Gives the answer that is picked, and leaves that side's other choices to default play. Real dice
    /// are entered for one answer at a time, so with them it stops after the first.
    pub(super) fn answer_and_finish(&mut self, environment: &dyn Environment) {
        let Some((question, answer)) = self.question().zip(self.chosen_answer()) else {
            return;
        };
        let rest = Step::Answer(Answer::default_play(question.side));
        let step = Step::Answer(answer);
        if self.settings.real_dice {
            self.throw(step, environment);
        } else if self.can_take(&step)
            && let Some(record) = self.play(&step, self.record().cloned().as_ref(), environment)
            && let Some(record) = self.play(&rest, Some(&record), environment)
        {
            self.commit(&step, record, false, environment);
        }
    }

    /// Plays a step with fresh dice, or says why it cannot.
    pub(super) fn play(
        &mut self,
        step: &Step,
        before: Option<&Record>,
        environment: &dyn Environment,
    ) -> Option<Record> {
        let Some(seed) = environment.seed() else {
            self.notify(msg!("ui.no-entropy"));
            return None;
        };
        let complain = |error: &Error| {
            self.run(Command::LoadErrors(msg!(
                "ui.failed",
                cause = error.phrase()
            )));
        };
        step.play(before, seed.into())?.inspect_err(complain).ok()
    }

    /// Rolls the muster, or finishes the battle in progress, with default play.
    pub(super) fn auto_roll(&mut self, environment: &dyn Environment) {
        self.land();
        let step = match (self.question(), &self.muster.battle) {
            (Some(question), _) => Step::Answer(Answer::default_play(question.side)),
            (None, Some(battle)) => Step::Begin(battle.clone()),
            (None, None) => return,
        };
        if self.is_busy() {
            return;
        }
        let mut record = self.play(&step, self.record().cloned().as_ref(), environment);
        for side in Side::BOTH {
            let rest = Step::Answer(Answer::default_play(side));
            record = record.and_then(|record| self.play(&rest, Some(&record), environment));
        }
        if let Some(record) = record {
            self.commit(&step, record, false, environment);
        }
    }

    /// Saves the `record` that a step has made.
    pub(super) fn commit(
        &mut self,
        step: &Step,
        record: Record,
        has_real_dice: bool,
        environment: &dyn Environment,
    ) {
        if let Step::Correct(corrected) = step {
            self.correct_attacker(corrected);
        }
        let battle = match self.saved_battle() {
            Some(battle) if !matches!(step, Step::Begin(_)) => battle.advanced_to(record),
            _ => SavedBattle {
                campaign: self.campaign.as_ref().map(|campaign| campaign.id.clone()),
                attacker: self.muster.attacker,
                ..SavedBattle::new(record, environment.now(), environment.random())
            },
        };
        self.unused_faces = self.faces_unused_by(step);
        self.note_outlook(step);
        self.phase = Phase::Saving { has_real_dice };
        // A reload between saving and showing must not open on the battle before this one.
        self.run(Command::SetBookmark(Some(battle.id.clone())));
        self.save(Request::SaveBattle(battle));
        if self.stashed.is_none() && self.muster.battle.is_some() {
            self.save(Request::SaveMuster(self.muster.to_saved()));
        }
    }

    /// A correction of which army attacked moves the credit with it.
    fn correct_attacker(&mut self, corrected: &Battle) {
        let Some(before) = self.saved_battle().map(MusterState::of_battle) else {
            return;
        };
        let seat = before.followed_by(corrected.muster().clone()).attacker;
        if seat != before.attacker {
            self.edit_battle(BattleEdit::Attacker(seat), |battle| {
                battle.saved.attacker = seat;
            });
        }
    }

    /// Shows a step that has been saved, or is held until it can be.
    pub(super) fn show_throw(&mut self, battle: SavedBattle, environment: &dyn Environment) {
        let Phase::Saving { has_real_dice } = self.phase else {
            return;
        };
        let has_diverged = self
            .saved_battle()
            .is_some_and(|before| battle.steps > 0 && before.id != battle.id);
        let seen = match self.record() {
            _ if has_real_dice => Some(&battle.record),
            Some(before) if battle.steps > 0 => Some(before),
            _ => None,
        };
        let timeline = Arc::new(RollTimeline::after(
            seen.map(Record::report),
            battle.record.report(),
        ));
        self.notice = None;
        self.set_battle(Some((battle, timeline.clone())));
        if has_real_dice {
            self.close_real_dice();
        }
        self.show_battles_muster();
        let stashed = self.stashed.take();
        self.show_result();
        self.stashed = stashed;
        if has_diverged {
            self.notify(msg!("ui.diverged"));
        }

        self.phase = Phase::Rolling;
        if !timeline.has_motion() {
            self.land();
        } else if environment.prefers_reduced_motion() {
            self.run(Command::Feedback(Feedback::Throw));
            self.land();
        } else {
            self.pause_odds();
            self.run(Command::Animate(timeline));
        }
    }

    /// Lands every die that is still in the air.
    pub(super) fn land(&mut self) {
        if self.phase != Phase::Rolling {
            return;
        }
        self.phase = self.phase_at_rest();
        self.run(Command::StopAnimation);
        self.resume_odds();
        self.guard();
        if self.is_widget()
            && self.phase == Phase::Finished
            && let Some(record) = self.record()
        {
            self.run(Command::Emit(HostEvent::BattleFinished(record.clone())));
        }
    }

    fn phase_at_rest(&self) -> Phase {
        match self.saved_battle() {
            None => Phase::Mustering,
            Some(battle) if battle.is_unfinished() => Phase::Choosing,
            Some(_) => Phase::Finished,
        }
    }

    /// Makes a battle the game's last, with its dice at rest.
    pub(super) fn set_settled_battle(&mut self, battle: Option<SavedBattle>) {
        self.land();
        self.set_battle(battle.map(|battle| {
            let timeline = RollTimeline::settled(battle.record.report());
            (battle, Arc::new(timeline))
        }));
    }

    fn set_battle(&mut self, battle: Option<(SavedBattle, Arc<RollTimeline>)>) {
        self.run(Command::SetBookmark(
            battle.as_ref().map(|(saved, _)| saved.id.clone()),
        ));
        self.battle = battle.map(|(saved, timeline)| CurrentBattle {
            selection: opening_selection(&saved),
            saved,
            timeline,
        });
        self.discarded = None;
        self.changes = self.changes.wrapping_add(1);
        self.battle_changes = self.battle_changes.wrapping_add(1);
        self.phase = self.phase_at_rest();
    }
}
