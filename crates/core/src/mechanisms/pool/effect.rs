//! What each face does for a piece in this battle. Rolling, odds and warnings all use this.

use super::{Forces, Rule, Rules};
use crate::dice::die::Face;
use crate::prelude::*;

/// The most that checking one rule's conditions and enemy costs, in the budget's units.
const SIDE_GUARDS_COST: u64 = 2_000;
/// The same for checking its piece.
const PIECE_GUARD_COST: u64 = 20;

/// A rule's guards, in the order in which they are checked. When several rules fail, the one that
/// got furthest gives the most useful explanation.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Guard {
    Piece,
    When,
    Enemy,
}

/// The rules as they apply to one side in this battle, or to one of its pieces.
pub(super) struct Matcher<'a> {
    rules: &'a Rules,
    /// For each rule, the first guard that it fails, and what that required.
    failures: Vec<Option<(Guard, &'a Term)>>,
}

pub(super) struct Effect<'a> {
    /// The rule that matched each symbol, for the symbols that matched one.
    pub(super) rules: Vec<&'a Rule>,
    /// What the face adds to each tally.
    pub(super) adds: Vec<u32>,
}

impl Rules {
    fn has_tag(&self, piece: usize, tag: &Term) -> bool {
        self.tags[piece].iter().any(|own| own.id() == tag.id())
    }

    /// The indices of the rules that read `symbol`.
    fn reading(&self, symbol: &Term) -> &[usize] {
        self.symbols
            .get(symbol.id())
            .map_or(&[], |symbol| &symbol.rules)
    }
}

impl Forces {
    /// The most that it costs to make a side's matcher and one for each of its pieces.
    pub(super) fn matchers_cost(&self, side: Side) -> u64 {
        let pieces = self.fielded(side).count() as u64;
        self.rules.rules.len() as u64 * (SIDE_GUARDS_COST + pieces * PIECE_GUARD_COST)
    }

    pub(super) fn matcher(&self, side: Side) -> Matcher<'_> {
        let rules = &*self.rules;
        let mut failures = Vec::new();
        for rule in &rules.rules {
            let unmet = rule.when.iter().find(|condition| !self.holds(condition));
            let absent = rule.enemy.as_ref().filter(|tag| {
                let mut enemies = self.fielded(side.enemy());
                !enemies.any(|piece| rules.has_tag(piece, tag))
            });
            failures.push(match (unmet, absent) {
                (Some(condition), _) => Some((Guard::When, condition)),
                (None, Some(tag)) => Some((Guard::Enemy, tag)),
                (None, None) => None,
            });
        }
        Matcher { rules, failures }
    }
}

impl<'a> Matcher<'a> {
    /// A side's matcher, narrowed to the piece at `index`.
    pub(super) fn for_piece(&self, index: usize) -> Matcher<'a> {
        let rules = self.rules;
        let mut failures = self.failures.clone();
        for (rule, failure) in rules.rules.iter().zip(&mut failures) {
            if let Some(tag) = &rule.piece
                && !rules.has_tag(index, tag)
            {
                *failure = Some((Guard::Piece, tag));
            }
        }
        Matcher { rules, failures }
    }

    /// The first rule for `symbol` that fails no guard.
    fn rule_for(&self, symbol: &Term) -> Option<&'a Rule> {
        let mut candidates = self.rules.reading(symbol).iter();
        let index = candidates.find(|&&index| self.failures[index].is_none())?;
        Some(&self.rules.rules[*index])
    }

    pub(super) fn effect(&self, face: &Face) -> Effect<'a> {
        let mut effect = Effect {
            rules: Vec::new(),
            adds: vec![0; self.rules.sheet.tallies.len()],
        };
        for rule in face
            .symbols
            .iter()
            .filter_map(|symbol| self.rule_for(symbol))
        {
            for (sum, added) in effect.adds.iter_mut().zip(&rule.adds) {
                *sum += added;
            }
            effect.rules.push(rule);
        }
        effect
    }

    /// For the symbols on these faces that match no rule: the furthest guard that failed, and what
    /// it required.
    pub(super) fn nearest_miss(&self, faces: &[Face]) -> Option<(Guard, Vec<&'a Term>)> {
        // Each rule's failure is taken out when it is met, so that it is compared only once.
        let mut failures = self.failures.clone();
        let mut miss = None;
        let symbols = faces.iter().flat_map(|face| &face.symbols);
        for symbol in symbols.filter(|symbol| self.rule_for(symbol).is_none()) {
            for &index in self.rules.reading(symbol) {
                let Some((guard, wanted)) = failures[index].take() else {
                    continue;
                };
                // A rule that adds nothing is an exception, and no way to make the symbol count.
                if self.rules.rules[index].adds.iter().all(|added| *added == 0) {
                    continue;
                }
                match &mut miss {
                    Some((nearest, _)) if *nearest > guard => {}
                    Some((nearest, all)) if *nearest == guard => add_once(all, wanted),
                    _ => miss = Some((guard, vec![wanted])),
                }
            }
        }
        miss
    }

    /// The most that [`Matcher::effect`] and [`Matcher::reason`] cost for `face`.
    pub(super) fn face_cost(&self, face: &Face) -> u64 {
        let rules = self.failures.len() as u64;
        rules * face.symbols.len() as u64 + rules * rules / 2
    }

    /// What `face` did, or why it did nothing.
    pub(super) fn reason(&self, face: &Face, effect: &Effect) -> Phrase {
        if !effect.is_idle() {
            let added = self.rules.sheet.tallies.iter().zip(&effect.adds);
            let added = added.filter(|(_, count)| **count > 0);
            let added: Vec<Phrase> = added.map(|(tally, count)| counted(tally, *count)).collect();
            return match effect.rules.iter().find_map(|rule| rule.enemy.as_ref()) {
                Some(target) => Phrase::new("scores-on")
                    .with("tallies", added)
                    .with("target", target),
                None => Phrase::new("scores").with("tallies", added),
            };
        }
        match self.nearest_miss(core::slice::from_ref(face)) {
            Some((Guard::Enemy, wanted)) => Phrase::new("no-target").with("targets", wanted),
            Some((Guard::When, wanted)) => {
                Phrase::new("unmet-condition").with("conditions", wanted)
            }
            Some((Guard::Piece, wanted)) => Phrase::new("wrong-piece").with("pieces", wanted),
            None if face.symbols.is_empty() => Phrase::new("blank"),
            None => Phrase::new("no-effect"),
        }
    }
}

impl Effect<'_> {
    pub(super) fn is_idle(&self) -> bool {
        self.adds.iter().all(|added| *added == 0)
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
