//! What each face does for a piece in this battle. Rolling, odds and warnings all use this.

use super::{Forces, Rule, Rules};
use crate::dice::die::Face;
use crate::prelude::*;

/// A rule's guards, in the order in which they are checked. When several rules fail, the one that
/// got furthest gives the most useful explanation.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Guard {
    Piece,
    When,
    Enemy,
}

pub(super) struct Effect<'a> {
    /// The rule that matched each symbol, for the symbols that matched one.
    pub(super) rules: Vec<&'a Rule>,
    /// What the face adds to each tally.
    pub(super) adds: Vec<u32>,
    /// For the symbols that matched no rule: the furthest guard that failed, and what it required.
    pub(super) miss: Option<(Guard, Vec<&'a Term>)>,
    is_blank: bool,
}

impl Forces {
    /// The effect of each face of the die that the piece at `index` rolls.
    pub(super) fn effects(&self, side: Side, index: usize) -> Vec<Effect<'_>> {
        let failures = self.failures(side, index);
        let effect = |face: &Face| {
            let mut effect = Effect::new(&self.rules, face);
            for symbol in &face.symbols {
                effect.apply(&self.rules, symbol, &failures);
            }
            effect
        };
        self.rules.sheet.pieces[index]
            .die
            .faces()
            .iter()
            .map(effect)
            .collect()
    }

    /// For each rule, the first guard that it fails for the piece at `index`.
    pub(super) fn failures(&self, side: Side, index: usize) -> Vec<Option<(Guard, &Term)>> {
        self.rules
            .rules
            .iter()
            .map(|rule| self.failure(rule, side, index))
            .collect()
    }

    fn failure<'a>(&self, rule: &'a Rule, side: Side, index: usize) -> Option<(Guard, &'a Term)> {
        let has = |index: usize, tag: &Term| {
            self.rules.tags[index]
                .iter()
                .any(|own| own.id() == tag.id())
        };
        let fields = |tag| {
            self.counts[side.enemy()]
                .iter()
                .enumerate()
                .any(|(index, n)| *n > 0 && has(index, tag))
        };
        let piece = rule
            .piece
            .as_ref()
            .filter(|tag| !has(index, tag))
            .map(|tag| (Guard::Piece, tag));
        piece
            .or_else(|| {
                rule.when
                    .iter()
                    .find(|condition| !self.holds(condition))
                    .map(|unmet| (Guard::When, unmet))
            })
            .or_else(|| {
                rule.enemy
                    .as_ref()
                    .filter(|tag| !fields(tag))
                    .map(|tag| (Guard::Enemy, tag))
            })
    }
}

impl<'a> Effect<'a> {
    /// The effect of `face` before any of its symbols is applied.
    pub(super) fn new(rules: &Rules, face: &Face) -> Effect<'a> {
        Effect {
            rules: Vec::new(),
            adds: vec![0; rules.sheet.tallies.len()],
            miss: None,
            is_blank: face.symbols.is_empty(),
        }
    }

    /// Applies the first rule for `symbol` that fails no guard, or else records why each failed.
    pub(super) fn apply(
        &mut self,
        rules: &'a Rules,
        symbol: &Term,
        failures: &[Option<(Guard, &'a Term)>],
    ) {
        let candidates = rules
            .rules
            .iter()
            .zip(failures)
            .filter(|(rule, _)| rule.symbols.iter().any(|read| read.id() == symbol.id()));
        if let Some((rule, _)) = candidates.clone().find(|(_, failure)| failure.is_none()) {
            for (sum, added) in self.adds.iter_mut().zip(&rule.adds) {
                *sum += added;
            }
            self.rules.push(rule);
        } else {
            for failure in candidates.filter_map(|(_, failure)| *failure) {
                self.missed(failure);
            }
        }
    }

    fn missed(&mut self, (guard, wanted): (Guard, &'a Term)) {
        match &mut self.miss {
            Some((nearest, _)) if *nearest > guard => {}
            Some((nearest, all)) if *nearest == guard => add_once(all, wanted),
            _ => self.miss = Some((guard, vec![wanted])),
        }
    }

    pub(super) fn is_idle(&self) -> bool {
        self.adds.iter().all(|added| *added == 0)
    }

    pub(super) fn reason(&self, tallies: &[Term]) -> Phrase {
        if !self.is_idle() {
            let added = tallies
                .iter()
                .zip(&self.adds)
                .filter(|(_, count)| **count > 0);
            let added: Vec<Phrase> = added.map(|(tally, count)| counted(tally, *count)).collect();
            return match self.rules.iter().find_map(|rule| rule.enemy.as_ref()) {
                Some(target) => Phrase::new("scores-on")
                    .with("tallies", added)
                    .with("target", target),
                None => Phrase::new("scores").with("tallies", added),
            };
        }
        match &self.miss {
            Some((Guard::Enemy, wanted)) => {
                Phrase::new("no-target").with("targets", wanted.clone())
            }
            Some((Guard::When, wanted)) => {
                Phrase::new("unmet-condition").with("conditions", wanted.clone())
            }
            Some((Guard::Piece, wanted)) => {
                Phrase::new("wrong-piece").with("pieces", wanted.clone())
            }
            None if self.is_blank => Phrase::new("blank"),
            None => Phrase::new("no-effect"),
        }
    }
}

pub(super) fn add_once<'a>(terms: &mut Vec<&'a Term>, term: &'a Term) {
    if terms.iter().all(|known| known.id() != term.id()) {
        terms.push(term);
    }
}

/// A term with its count, such as "3 hits".
pub(super) fn counted(what: &Term, count: u32) -> Phrase {
    Phrase::new("count").with("what", what).with("count", count)
}
