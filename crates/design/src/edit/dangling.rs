//! Removes the parts of a pool game that need something which is gone.

use std::collections::BTreeSet;

use super::features::Feature;
use super::references::{SideEffect, ids};
use crate::file::{Conditions, Guards, Id, Pool, Quantity, Selection, Term};

/// What the parts of a game can still refer to.
#[derive(Default)]
struct Known {
    conditions: BTreeSet<Id>,
    tags: BTreeSet<Id>,
    whole_numbers: BTreeSet<Id>,
    tallies: BTreeSet<Id>,
    follow_ups: BTreeSet<Id>,
    faces: BTreeSet<Id>,
    /// How many of the parts that stay have lost an `unless`.
    lost_exceptions: usize,
}

impl Pool {
    /// Parts are checked in dependency order, so one pass finds every broken one.
    pub(super) fn drop_broken_parts(&mut self) -> Vec<SideEffect> {
        let mut known = Known::default();
        let mut effects = self.drop_broken_terms(&mut known);
        effects.extend(self.drop_broken_chart(&known));
        effects.extend(self.drop_broken_rules(&mut known));
        effects.extend(self.drop_broken_entries(&mut known));
        for tally in &mut self.tallies {
            if tally
                .worth
                .take_if(|worth| !known.can_read(worth))
                .is_some()
                && tally.loss
            {
                effects.push(SideEffect::WorthRemoved(tally.term.clone()));
            }
        }
        let has_numbers = self.has_numbered_dice();
        if self
            .pairs
            .take_if(|pairs| !has_numbers || !known.tallies.contains(&pairs.tally))
            .is_some()
        {
            effects.push(SideEffect::FeatureRemoved(Feature::Pairs));
        }
        effects.extend(self.drop_broken_rounds());
        if known.lost_exceptions > 0 {
            effects.push(SideEffect::ExceptionsRemoved(known.lost_exceptions));
        }
        effects
    }

    /// Drops choices, numbers, pieces and follow-ups, and notes what is left in `known`.
    fn drop_broken_terms(&mut self, known: &mut Known) -> Vec<SideEffect> {
        let mut effects = Vec::new();
        let mut removed: Vec<Term> = Vec::new();
        self.choices.retain_mut(|choice| {
            let stays = known.prune_conditions(&mut choice.conditions);
            match &choice.options[..] {
                options if stays => known.conditions.extend(ids(options)),
                [switch] => removed.push(switch.clone()),
                _ => removed.push(choice.term.clone()),
            }
            stays
        });
        let numbers = self
            .numbers
            .extract_if(.., |number| !known.prune_conditions(&mut number.conditions));
        removed.extend(numbers.map(|number| number.term));

        // A game needs a piece. If every piece would go, drop their missing conditions instead.
        if !self
            .pieces
            .iter()
            .any(|piece| known.has_all(&piece.conditions.when))
        {
            for piece in &mut self.pieces {
                piece
                    .conditions
                    .when
                    .retain(|id| known.conditions.contains(id));
            }
            effects.push(SideEffect::PiecesAlwaysOffered);
        }
        let pieces = self
            .pieces
            .extract_if(.., |piece| !known.prune_conditions(&mut piece.conditions));
        removed.extend(pieces.map(|piece| piece.term));

        known.tags = ids(&self.tags);
        for piece in &self.pieces {
            known.tags.insert(piece.term.id.clone());
            known.tags.extend(piece.tags.iter().cloned());
        }
        let whole_numbers = self.numbers.iter().filter(|number| !number.decimals);
        known.whole_numbers = ids(whole_numbers.map(|number| &number.term));
        known.tallies = self.tally_ids();

        let dice = ids(self.dice.iter().map(|die| &die.term));
        let follow_ups = self.follow_ups.extract_if(.., |throw| {
            let has_die_and_tally =
                dice.contains(&throw.die) && known.tallies.contains(&throw.tally);
            !(has_die_and_tally && known.prune_guards(&mut throw.guards))
        });
        removed.extend(follow_ups.map(|throw| throw.term));
        known.follow_ups = ids(self.follow_ups.iter().map(|throw| &throw.term));

        effects.extend((!removed.is_empty()).then_some(SideEffect::TermsRemoved(removed)));
        effects
    }

    fn drop_broken_chart(&mut self, known: &Known) -> Option<SideEffect> {
        let chart = self.chart.as_mut()?;
        let is_a_number = self.numbers.iter().any(|number| number.term.id == chart.of);
        if !(known.tallies.contains(&chart.row) && (is_a_number || known.tags.contains(&chart.of)))
        {
            self.chart = None;
            return Some(SideEffect::FeatureRemoved(Feature::Chart));
        }
        for result in &mut chart.results {
            result.add.retain(|id, _| known.tallies.contains(id));
        }
        let results = ids(chart.results.iter().map(|result| &result.term));
        let replacement = chart.blank_result().or(chart.results.first())?.term.clone();
        let cells = chart.cells.iter_mut().flatten();
        let mut count = 0;
        for cell in cells.filter(|cell| !results.contains(cell)) {
            cell.clone_from(&replacement.id);
            count += 1;
        }
        (count > 0).then_some(SideEffect::CellsChanged(count, replacement))
    }

    fn drop_broken_rules(&mut self, known: &mut Known) -> Option<SideEffect> {
        let mut symbols = ids(&self.symbols);
        symbols.extend(self.symbols_on_faces().cloned());
        let removed = retain_and_count_removed(&mut self.rules, |rule| {
            rule.add.retain(|id, _| known.tallies.contains(id));
            rule.sum.take_if(|id| !known.tallies.contains(id));
            if !rule.reads_numbers() {
                // A rule for symbols keeps its bounds but does not use them, so a broken bound does not remove it.
                rule.at_least.take_if(|bound| !known.can_read(bound));
                rule.at_most.take_if(|bound| !known.can_read(bound));
            }
            let quantities = [&rule.at_least, &rule.at_most, &rule.first_dice];
            keep_known(&mut rule.symbols, &symbols)
                && quantities
                    .into_iter()
                    .flatten()
                    .all(|one| known.can_read(one))
                && rule.piece.iter().all(|id| known.is_thrower(id))
                && known.prune_guards(&mut rule.guards)
        });
        (removed > 0).then_some(SideEffect::RulesRemoved(removed))
    }

    fn drop_broken_entries(&mut self, known: &mut Known) -> Vec<SideEffect> {
        if !(self.rerolls.is_empty() && self.changes.is_empty()) {
            known.faces = self
                .dice
                .iter()
                .flat_map(|die| ids(&die.face_terms()))
                .collect();
        }
        let has_chart = self.chart.is_some();
        let modifiers = retain_and_count_removed(&mut self.modifiers, |modifier| {
            (has_chart || !modifier.effect.is_shift())
                && known.can_read(&modifier.amount)
                && modifier.piece.iter().all(|id| known.tags.contains(id))
                && modifier.tally.iter().all(|id| known.tallies.contains(id))
                && known.prune_guards(&mut modifier.guards)
        });
        let rerolls = retain_and_count_removed(&mut self.rerolls, |reroll| {
            known.prune_selection(&mut reroll.selection)
        });
        let changes = retain_and_count_removed(&mut self.changes, |change| {
            known.faces.contains(&change.to) && known.prune_selection(&mut change.selection)
        });
        let cancels = retain_and_count_removed(&mut self.cancels, |cancel| {
            known.tallies.contains(&cancel.by)
                && keep_known(&mut cancel.tallies, &known.tallies)
                && known.prune_guards(&mut cancel.guards)
        });
        let counts = [
            (Feature::Modifiers, modifiers),
            (Feature::Rerolls, rerolls),
            (Feature::Changes, changes),
            (Feature::Cancels, cancels),
        ];
        let removed = counts.into_iter().filter(|(_, count)| *count > 0);
        removed
            .map(|(feature, count)| SideEffect::EntriesRemoved(feature, count))
            .collect()
    }

    fn drop_broken_rounds(&mut self) -> Option<SideEffect> {
        let pieces = ids(self.pieces.iter().map(|piece| &piece.term));
        self.rounds
            .as_mut()?
            .loss_order
            .retain(|id| pieces.contains(id));
        let has_hits = self.tallies.iter().any(|tally| tally.loss);
        self.rounds.take_if(|_| !has_hits)?;
        Some(SideEffect::FeatureRemoved(Feature::Rounds))
    }
}

/// Each `prune_…` removes the dangling ids that a part can do without, and returns false if the part must go.
impl Known {
    fn has_all(&self, conditions: &[Id]) -> bool {
        conditions.iter().all(|id| self.conditions.contains(id))
    }

    fn can_read(&self, quantity: &Quantity) -> bool {
        let source = quantity.source();
        source.is_none_or(|id| self.whole_numbers.contains(id) || self.tags.contains(id))
    }

    /// Whether `id` names something that throws dice: a tag, a piece or a follow-up.
    fn is_thrower(&self, id: &Id) -> bool {
        self.tags.contains(id) || self.follow_ups.contains(id)
    }

    /// A condition that is gone never holds, so it rules nothing out.
    fn prune_conditions(&mut self, conditions: &mut Conditions) -> bool {
        let stays = self.has_all(&conditions.when);
        if stays && !self.has_all(&conditions.unless) {
            conditions.unless.retain(|id| self.conditions.contains(id));
            self.lost_exceptions += 1;
        }
        stays
    }

    fn prune_guards(&mut self, guards: &mut Guards) -> bool {
        guards.enemy.iter().all(|id| self.tags.contains(id))
            && self.has_all(&guards.enemy_when)
            && self.prune_conditions(&mut guards.conditions)
    }

    fn prune_selection(&mut self, selection: &mut Selection) -> bool {
        keep_known(&mut selection.faces, &self.faces)
            && selection.piece.iter().all(|id| self.is_thrower(id))
            && selection.up_to.iter().all(|most| self.can_read(most))
            && self.prune_guards(&mut selection.guards)
    }
}

/// Keeps the `known` ids of a list. False if it loses its last, since an empty list means something else.
fn keep_known(list: &mut Vec<Id>, known: &BTreeSet<Id>) -> bool {
    let was_empty = list.is_empty();
    list.retain(|id| known.contains(id));
    list.is_empty() == was_empty
}

/// `retain_mut`, returning how many entries it removed.
fn retain_and_count_removed<T>(list: &mut Vec<T>, stays: impl FnMut(&mut T) -> bool) -> usize {
    let before = list.len();
    list.retain_mut(stays);
    before - list.len()
}
