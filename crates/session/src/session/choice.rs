//! Picking an answer to the open question. The main button confirms it. Also the ticks on the checklist.

use splatter_core::{Answer, Offer, Question, Report, ReportKind, SideReport};
use splatter_i18n::msg;
use splatter_logbook::{BattleEdit, BattleId, SavedBattle, Selection};

use super::{CurrentBattle, Phase, Session};
use crate::request::Request;
use crate::timeline::is_in_question;

/// An offer, with the dice that the core suggests for it.
fn suggestion(question: &Question, offer: usize) -> Option<Selection> {
    let dice = question.offers.get(offer)?.dice.as_ref();
    let marked = dice.map(|dice| dice.suggested.clone()).unwrap_or_default();
    Some(Selection { offer, marked })
}

fn fits(question: &Question, Selection { offer, marked }: &Selection) -> bool {
    let is_loss = |index: &usize| {
        let offer = question.offers.get(*index);
        offer.is_some_and(|offer| offer.unit.is_some())
    };
    let offer = question.offers.get(*offer);
    offer.is_some_and(|offer| match &offer.dice {
        Some(dice) => {
            marked.len() <= dice.limit && marked.iter().all(|die| dice.allowed.contains(die))
        }
        None => marked.iter().all(is_loss),
    })
}

/// What was picked before a reload, if it fits the open question, or else what default play would pick.
pub(super) fn opening_selection(battle: &SavedBattle) -> Selection {
    let Some(question) = &battle.record.report().question else {
        return Selection::default();
    };
    let stored = battle.selection.clone().filter(|it| fits(question, it));
    let suggested = || suggestion(question, question.default_offer());
    let suggested = || suggested().filter(|_| !is_asked_again(battle.record.report()));
    stored.or_else(suggested).unwrap_or_default()
}

/// Whether a pool game with free rerolls asks about dice that the player has just left out of one. Those stay unmarked.
pub(super) fn is_asked_again(report: &Report) -> bool {
    let is_asked = |side: &SideReport| {
        let mut groups = side.groups.iter();
        let asked = groups.find(|group| is_in_question(report, side.side, group));
        asked.is_some_and(|group| group.rolls.iter().any(|roll| !roll.earlier.is_empty()))
    };
    let keeps_by_default = |question: &Question| {
        let offer = question.offers.first();
        offer.is_some_and(|offer| question.default == question.answer(offer, &[]))
    };
    report.kind() == ReportKind::Pool
        && report.question.as_ref().is_some_and(keeps_by_default)
        && report.sides.iter().any(is_asked)
}

impl Session {
    /// The offer that is chosen for the open question.
    pub fn chosen_offer(&self) -> Option<&Offer> {
        self.question()?.offers.get(self.battle()?.selection.offer)
    }

    /// The battle, while it waits for a choice that a player elsewhere could make.
    pub fn battle_to_send(&self) -> Option<&BattleId> {
        let battle = self.saved_battle()?;
        let has_opponent = battle.game().sheet().sides.len() == 2 && !self.is_widget();
        (self.phase == Phase::Choosing && has_opponent).then_some(&battle.id)
    }

    /// Whether the chosen source can reroll the die at `index` in the question's group.
    pub fn can_mark(&self, index: usize) -> bool {
        let dice = self.chosen_offer().and_then(|offer| offer.dice.as_ref());
        self.phase != Phase::Rolling && dice.is_some_and(|dice| dice.allowed.contains(&index))
    }

    /// Whether the die at `index` in the question's group is marked for a reroll.
    pub fn is_marked(&self, index: usize) -> bool {
        self.can_mark(index) && self.marked().contains(&index)
    }

    pub(super) fn marked(&self) -> &[usize] {
        self.battle().map_or(&[], |battle| &battle.selection.marked)
    }

    pub(crate) fn chosen_answer(&self) -> Option<Answer> {
        Some(self.question()?.answer(self.chosen_offer()?, self.marked()))
    }

    /// Whether what is picked differs from default play, which in a pool game keeps even the suggested dice.
    pub(super) fn has_own_choice(&self) -> bool {
        self.question().map(|question| &question.default) != self.chosen_answer().as_ref()
    }

    /// Chooses an offer, and marks the dice that the core suggests for it.
    pub(super) fn choose_offer(&mut self, index: usize) {
        if let Some(selection) = self
            .question()
            .and_then(|question| suggestion(question, index))
        {
            self.select(selection);
        }
    }

    /// Picks a whole answer at once.
    pub(super) fn choose(&mut self, selection: Selection) {
        if !self.is_busy() && self.question().is_some_and(|it| fits(it, &selection)) {
            self.select(selection);
        }
    }

    pub(super) fn toggle_die(&mut self, index: usize) {
        let dice = self.chosen_offer().and_then(|offer| offer.dice.as_ref());
        let (Some(dice), Some(battle)) = (dice.filter(|_| self.can_mark(index)), self.battle())
        else {
            return;
        };
        let mut selection = battle.selection.clone();
        if selection.marked.contains(&index) {
            selection.marked.retain(|marked| *marked != index);
        } else if dice.limit == 1 {
            selection.marked = vec![index];
        } else if selection.marked.len() < dice.limit {
            let position = selection.marked.partition_point(|marked| *marked < index);
            selection.marked.insert(position, index);
        } else {
            return self.notify(msg!("ui.at-most", count = dice.limit));
        }
        self.select(selection);
    }

    pub(super) fn select(&mut self, selection: Selection) {
        self.edit_battle(BattleEdit::Selection(selection.clone()), |battle| {
            battle.saved.selection = Some(selection.clone());
            battle.selection = selection;
        });
    }

    /// Whether the line at `index` in the checklist is ticked.
    pub fn is_ticked(&self, index: usize) -> bool {
        self.saved_battle()
            .is_some_and(|battle| battle.is_ticked(index))
    }

    pub(super) fn set_tick(&mut self, index: usize, is_ticked: bool) {
        self.edit_battle(BattleEdit::Tick(index, is_ticked), |battle| {
            battle.saved.set_ticked(index, is_ticked);
        });
    }

    /// Makes the same change here and in the store, unless the battle is about to move on.
    pub(super) fn edit_battle(
        &mut self,
        edit: BattleEdit,
        change: impl FnOnce(&mut CurrentBattle),
    ) {
        if !self.is_saving_throw()
            && let Some(battle) = &mut self.battle
        {
            change(battle);
            let request = Request::EditBattle(battle.saved.clone(), edit);
            self.save(request);
        }
    }
}
