//! The editor's selects and toggles, by which one part refers to others.

use super::part::List;
use crate::file::{GameFile, Id, Pool, Term};
use crate::limits::{self, Limit};

/// A reference to other parts. The number is the index of the piece or rule that has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PickField {
    /// The one die that a piece throws.
    PieceDie(usize),
    /// A piece's tags.
    PieceTags(usize),
    /// The symbols that a rule reads.
    RuleSymbols(usize),
    /// The one tag or piece that a rule is for, if any.
    RulePiece(usize),
    /// The one tag or piece that a rule needs the enemy to have, if any.
    RuleEnemy(usize),
    /// The conditions that a rule needs.
    RuleConditions(usize),
    /// The conditions that rerolls need.
    RerollConditions,
    /// The tallies that make up the score.
    Score,
}

/// One thing that a [`PickField`] can refer to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pick {
    /// What to pass to [`GameFile::select`] or [`GameFile::toggle`].
    pub id: Id,
    /// Its name.
    pub label: String,
    /// Whether the field refers to it now.
    pub is_picked: bool,
}

impl PickField {
    /// How many things it can refer to at once.
    pub fn limit(self) -> Limit {
        match self {
            PickField::PieceDie(_) => Limit::new(1, 1),
            PickField::RulePiece(_) | PickField::RuleEnemy(_) => Limit::new(0, 1),
            PickField::PieceTags(_) => limits::PIECE_TAGS,
            PickField::RuleSymbols(_) => limits::RULE_SYMBOLS,
            PickField::RuleConditions(_) | PickField::RerollConditions => limits::CONDITIONS,
            PickField::Score => limits::TALLIES,
        }
    }
}

impl GameFile {
    /// What a field offers. Nothing, if it has no meaning as the file stands.
    pub fn picks(&self, field: PickField, language: &str) -> Vec<Pick> {
        let Some(picked) = self.pool().and_then(|pool| pool.picked(field)) else {
            return Vec::new();
        };
        let pick = |term: &Term| Pick {
            id: term.id.clone(),
            label: term.label(language),
            is_picked: picked.contains(&term.id),
        };
        self.offered(field).into_iter().map(pick).collect()
    }

    /// Makes a field refer to this one thing, or to nothing.
    pub fn select(&mut self, field: PickField, id: Option<Id>) {
        if id.as_ref().is_none_or(|id| self.offers(field, id)) {
            self.store_picked(field, id.into_iter().collect());
        }
    }

    /// Adds a thing to those that a field refers to or takes it away, if the field's limit allows.
    pub fn toggle(&mut self, field: PickField, id: &Id) {
        let Some(picked) = self.pool().and_then(|pool| pool.picked(field)) else {
            return;
        };
        let mut picked = picked.to_vec();
        if picked.contains(id) {
            picked.retain(|other| other != id);
        } else if self.offers(field, id) && picked.len() < field.limit().max as usize {
            picked.push(id.clone());
        }
        self.store_picked(field, picked);
    }

    fn offers(&self, field: PickField, id: &Id) -> bool {
        self.offered(field).iter().any(|term| term.id == *id)
    }

    fn offered(&self, field: PickField) -> Vec<&Term> {
        match field {
            PickField::PieceDie(_) => self.terms(List::Dice),
            PickField::PieceTags(_) => self.terms(List::Tags),
            PickField::RuleSymbols(_) => self.terms(List::Symbols),
            PickField::RulePiece(_) | PickField::RuleEnemy(_) => {
                let mut terms = self.terms(List::Tags);
                for piece in self.terms(List::Pieces) {
                    // A tag may have a piece's id, and then the two are one choice.
                    if terms.iter().all(|tag| tag.id != piece.id) {
                        terms.push(piece);
                    }
                }
                terms
            }
            PickField::RuleConditions(_) | PickField::RerollConditions => {
                self.pool().into_iter().flat_map(Pool::conditions).collect()
            }
            PickField::Score => self.terms(List::Tallies),
        }
    }

    fn store_picked(&mut self, field: PickField, mut ids: Vec<Id>) -> Option<()> {
        if ids.len() < field.limit().min as usize {
            return None;
        }
        let pool = self.pool_mut()?;
        match field {
            PickField::PieceDie(piece) => pool.pieces.get_mut(piece)?.die = ids.pop()?,
            PickField::PieceTags(piece) => pool.pieces.get_mut(piece)?.tags = ids,
            PickField::RuleSymbols(rule) => pool.rules.get_mut(rule)?.symbols = ids,
            PickField::RulePiece(rule) => pool.rules.get_mut(rule)?.piece = ids.pop(),
            PickField::RuleEnemy(rule) => pool.rules.get_mut(rule)?.guards.enemy = ids.pop(),
            PickField::RuleConditions(rule) => {
                pool.rules.get_mut(rule)?.guards.conditions.when = ids
            }
            PickField::RerollConditions => pool.reroll_when = ids,
            PickField::Score => pool.verdict.as_mut()?.score = ids,
        }
        Some(())
    }
}

impl Pool {
    fn picked(&self, field: PickField) -> Option<&[Id]> {
        Some(match field {
            PickField::PieceDie(piece) => std::slice::from_ref(&self.pieces.get(piece)?.die),
            PickField::PieceTags(piece) => &self.pieces.get(piece)?.tags,
            PickField::RuleSymbols(rule) => &self.rules.get(rule)?.symbols,
            PickField::RulePiece(rule) => self.rules.get(rule)?.piece.as_slice(),
            PickField::RuleEnemy(_) if self.is_one_sided() => return None,
            PickField::RuleEnemy(rule) => self.rules.get(rule)?.guards.enemy.as_slice(),
            PickField::RuleConditions(rule) => &self.rules.get(rule)?.guards.conditions.when,
            PickField::RerollConditions if self.reroll.is_none() => return None,
            PickField::RerollConditions => &self.reroll_when,
            PickField::Score => &self.verdict.as_ref()?.score,
        })
    }
}
