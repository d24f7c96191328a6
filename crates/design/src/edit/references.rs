//! Keeps a file whole after an edit, and says what that took.

use std::collections::BTreeSet;

use crate::file::{Battle, GameFile, Id, Mechanism, Pool, Term};

/// A change to the rules that the user did not ask for in so many words, and should be told of.
#[derive(Clone, Debug, PartialEq)]
pub enum SideEffect {
    /// These pieces were removed with the die that they threw.
    PiecesRemoved(Vec<Term>),
    /// Every piece threw the die that was removed. They now throw this one.
    PiecesGivenDie(Term),
    /// So many rules were removed with a symbol, tag, piece or condition that they needed.
    RulesRemoved(usize),
    /// Rerolls were switched off, since a condition that they needed was removed.
    RerollsOff,
    /// The verdict was removed with the last tally of its score.
    VerdictRemoved,
    /// This condition now holds unless a battle says otherwise.
    OnByDefault(Term),
    /// This condition no longer holds by default.
    OffByDefault(Term),
}

impl GameFile {
    /// Removes whatever refers to something that the file no longer has.
    ///
    /// A rule or a reroll that lost one of its conditions would apply more often than before, so it goes whole.
    pub fn drop_dangling_refs(&mut self) -> Vec<SideEffect> {
        let mut effects = Vec::new();
        match &mut self.mechanism {
            Mechanism::Pool(pool) => {
                effects.extend(pool.drop_pieces_without_a_die());
                effects.extend(pool.drop_broken_rules());
                effects.extend(pool.drop_broken_reroll());
                effects.extend(pool.drop_broken_verdict());
                if let Some(start) = &mut self.head.start {
                    pool.drop_unknown_from(start);
                }
            }
            Mechanism::Contest(contest) => {
                let dice = ids(contest.dice.iter().map(|die| &die.term));
                if let Some(start) = &mut self.head.start {
                    start.die.take_if(|die| !dice.contains(die));
                }
            }
        }
        effects
    }

    /// The conditions that were in `before`, and have become or ceased to be the default.
    pub(crate) fn changed_defaults(&self, before: &GameFile) -> Vec<SideEffect> {
        let (Some(pool), Some(before)) = (self.pool(), before.pool()) else {
            return Vec::new();
        };
        let defaults = |pool: &Pool| ids(pool.choices.iter().flat_map(|one| one.default_option()));
        let known = ids(before.conditions());
        let old = defaults(before);
        let new = defaults(pool);
        pool.conditions()
            .filter(|term| known.contains(&term.id))
            .filter_map(
                |term| match (old.contains(&term.id), new.contains(&term.id)) {
                    (false, true) => Some(SideEffect::OnByDefault(term.clone())),
                    (true, false) => Some(SideEffect::OffByDefault(term.clone())),
                    _ => None,
                },
            )
            .collect()
    }
}

impl Pool {
    fn drop_pieces_without_a_die(&mut self) -> Option<SideEffect> {
        let dice = ids(self.dice.iter().map(|die| &die.term));
        if self.pieces.iter().any(|piece| dice.contains(&piece.die)) {
            let removed: Vec<Term> = self
                .pieces
                .extract_if(.., |piece| !dice.contains(&piece.die))
                .map(|piece| piece.term)
                .collect();
            return (!removed.is_empty()).then_some(SideEffect::PiecesRemoved(removed));
        }
        // A game needs a piece.
        let die = &self.dice.first()?.term;
        for piece in &mut self.pieces {
            piece.die = die.id.clone();
        }
        (!self.pieces.is_empty()).then(|| SideEffect::PiecesGivenDie(die.clone()))
    }

    fn drop_broken_rules(&mut self) -> Option<SideEffect> {
        let mut symbols = ids(&self.symbols);
        symbols.extend(self.symbols_on_faces().cloned());
        let mut tags = ids(&self.tags);
        tags.extend(self.follow_ups.iter().map(|throw| throw.term.id.clone()));
        for piece in &self.pieces {
            tags.insert(piece.term.id.clone());
            tags.extend(piece.tags.iter().cloned());
        }
        let conditions = ids(self.conditions());
        let tallies = self.tally_ids();

        let before = self.rules.len();
        self.rules.retain_mut(|rule| {
            let reads_numbers = rule.reads_numbers();
            rule.symbols.retain(|id| symbols.contains(id));
            rule.add.retain(|id, _| tallies.contains(id));
            rule.reads_numbers() == reads_numbers
                && rule.piece.iter().all(|id| tags.contains(id))
                && rule.guards.enemy.iter().all(|id| tags.contains(id))
                && rule
                    .guards
                    .conditions
                    .when
                    .iter()
                    .all(|id| conditions.contains(id))
        });
        let removed = before - self.rules.len();
        (removed > 0).then_some(SideEffect::RulesRemoved(removed))
    }

    fn drop_broken_reroll(&mut self) -> Option<SideEffect> {
        let conditions = ids(self.conditions());
        let before = self.reroll_when.len();
        self.reroll_when.retain(|id| conditions.contains(id));
        let lost_one = self.reroll_when.len() < before;
        self.reroll.take_if(|_| lost_one)?;
        Some(SideEffect::RerollsOff)
    }

    fn drop_broken_verdict(&mut self) -> Option<SideEffect> {
        let tallies = self.tally_ids();
        self.verdict
            .as_mut()?
            .score
            .retain(|id| tallies.contains(id));
        let removed = self.verdict.take_if(|verdict| verdict.score.is_empty())?;
        (!removed.off).then_some(SideEffect::VerdictRemoved)
    }

    fn drop_unknown_from(&self, battle: &mut Battle) {
        let conditions = ids(self.conditions());
        let pieces = ids(self.pieces.iter().map(|piece| &piece.term));
        battle.conditions.retain(|id| conditions.contains(id));
        for force in [&mut battle.attacker, &mut battle.defender] {
            if let Some(counts) = force.as_mut().and_then(|force| force.pieces.as_mut()) {
                counts.retain(|id, _| pieces.contains(id));
            }
        }
    }

    fn tally_ids(&self) -> BTreeSet<Id> {
        ids(self.tallies.iter().map(|tally| &tally.term))
    }
}

pub(super) fn ids<'a>(terms: impl IntoIterator<Item = &'a Term>) -> BTreeSet<Id> {
    terms.into_iter().map(|term| term.id.clone()).collect()
}
