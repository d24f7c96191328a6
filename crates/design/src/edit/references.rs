//! Removes dangling references after an edit, and reports the side effects.

use std::collections::BTreeSet;

use splatter_core::Side;

use super::features::Feature;
use crate::file::{ColumnBy, GameFile, Id, Mechanism, Pool, Term};

/// A change to the rules that the user did not ask for explicitly, and should be told of.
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
    /// These pieces, choices, numbers or follow-ups were removed with something that they needed.
    TermsRemoved(Vec<Term>),
    /// So many modifiers, rerolls, changes or cancels were removed with something that they needed.
    EntriesRemoved(Feature, usize),
    /// The pairs, the chart or the rounds were removed with something that they needed.
    FeatureRemoved(Feature),
    /// So many parts had an `unless` that named a condition which is gone.
    ExceptionsRemoved(usize),
    /// Every piece needed a condition that was removed. They are now offered without it.
    PiecesAlwaysOffered,
    /// This tally's `worth` read something that was removed, so each counts for one hit.
    WorthRemoved(Term),
    /// So many cells had a result that was removed. They now have this one.
    CellsChanged(usize, Term),
    /// Rerolling any dice was switched off, since the game has rerolls of its own.
    FreeRerollsOff,
    /// The verdict was switched off, since this decides who wins.
    VerdictOff(Feature),
    /// This tally now counts hits, which rounds need.
    CountsAsHits(Term),
    /// These came with a new part, which needs them.
    Added(Vec<Term>),
    /// The chart's headings were replaced, since they are now of another kind.
    HeadingsReplaced,
    /// A chart was pasted.
    Pasted {
        /// How many columns it has.
        columns: usize,
        /// How many rows it has.
        rows: usize,
        /// What its headings were taken for.
        by: ColumnBy,
    },
    /// The results with these codes were taken for this side's win.
    WinnerGuessed(Side, Vec<String>),
    /// The chart is now rolled with so many dice of so many sides, to suit its rows.
    DiceGuessed(u32, usize),
    /// The results with these codes were removed, since no cell has them.
    ResultsRemoved(Vec<String>),
}

impl GameFile {
    /// Removes whatever refers to something that the file no longer has.
    ///
    /// A part that lost one of its conditions would apply more often than before, so it goes whole.
    pub fn drop_dangling_refs(&mut self) -> Vec<SideEffect> {
        let mut effects = Vec::new();
        match &mut self.mechanism {
            Mechanism::Pool(pool) => {
                effects.extend(pool.drop_pieces_without_a_die());
                effects.extend(pool.drop_broken_parts());
                effects.extend(pool.drop_broken_reroll());
                effects.extend(pool.drop_broken_verdict());
                effects.extend(pool.switch_off_what_is_replaced());
                if let Some(start) = &mut self.head.start {
                    pool.fit_battle(start);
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

    fn switch_off_what_is_replaced(&mut self) -> Vec<SideEffect> {
        let mut effects = Vec::new();
        if !self.rerolls.is_empty() && self.reroll.take().is_some() {
            effects.push(SideEffect::FreeRerollsOff);
        }
        if self.is_fought_in_rounds() {
            effects.extend(self.switch_off_verdict(Feature::Rounds));
        }
        effects
    }

    pub(super) fn switch_off_verdict(&mut self, for_feature: Feature) -> Option<SideEffect> {
        self.verdict.as_mut().filter(|verdict| !verdict.off)?.off = true;
        Some(SideEffect::VerdictOff(for_feature))
    }

    pub(super) fn tally_ids(&self) -> BTreeSet<Id> {
        ids(self.tallies.iter().map(|tally| &tally.term))
    }
}

pub(super) fn ids<'a>(terms: impl IntoIterator<Item = &'a Term>) -> BTreeSet<Id> {
    terms.into_iter().map(|term| term.id.clone()).collect()
}
