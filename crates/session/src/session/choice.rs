//! Picking an answer to the open question. The main button confirms it.

use splatter_core::{Answer, Offer};
use splatter_i18n::msg;

use super::{Phase, Selection, Session};

impl Session {
    /// The offer that is chosen for the open question.
    pub fn chosen_offer(&self) -> Option<&Offer> {
        self.question()?.offers.get(self.battle()?.selection.offer)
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

    pub(super) fn chosen_answer(&self) -> Option<Answer> {
        Some(self.question()?.answer(self.chosen_offer()?, self.marked()))
    }

    /// Chooses an offer, and marks the dice that the core suggests for it.
    pub(super) fn choose_offer(&mut self, index: usize) {
        let Some(offer) = self
            .question()
            .and_then(|question| question.offers.get(index))
        else {
            return;
        };
        let suggested = offer.dice.as_ref().map(|dice| dice.suggested.clone());
        self.select(Selection {
            offer: index,
            marked: suggested.unwrap_or_default(),
        });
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
            selection.marked.push(index);
        } else {
            return self.notify(msg!("ui.at-most", count = dice.limit));
        }
        self.select(selection);
    }

    fn select(&mut self, selection: Selection) {
        if let Some(battle) = &mut self.battle {
            battle.selection = selection;
        }
    }
}
