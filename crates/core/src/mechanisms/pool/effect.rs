//! What each face does for a piece in this battle. Rolling, odds and warnings all use this.

use core::ops::RangeInclusive;

use super::guards::{Failure, Guard};
use super::quantity::Quantity;
use super::{Forces, Rule, Rules};
use crate::dice::die::Face;
use crate::prelude::*;

/// The most that checking one rule's conditions costs, in the budget's units.
const CONDITIONS_COST: u64 = 100;
/// The most that it costs to look through one piece's tags.
const TAGS_COST: u64 = 20;

/// The rules as they apply to one side in this battle, or to some of its dice.
#[derive(Clone)]
pub(super) struct Matcher<'a> {
    rules: &'a Rules,
    /// One for each rule.
    fits: Vec<Fit<'a>>,
}

/// How one rule applies.
#[derive(Clone)]
struct Fit<'a> {
    /// The first guard that it fails.
    failure: Option<Failure<'a>>,
    /// The numbered faces that it reads.
    numbers: RangeInclusive<i32>,
    /// How many of a piece's dice it is for.
    dice: u32,
}

pub(super) struct Effect<'a> {
    /// The rule that matched the number, or each symbol, for those that matched one.
    pub(super) rules: Vec<&'a Rule>,
    /// What the face adds to each tally.
    pub(super) adds: Vec<u32>,
}

impl Rules {
    /// The indices of the rules that read `symbol`.
    fn reading(&self, symbol: &Term) -> &[usize] {
        self.symbols
            .get(symbol.id())
            .map_or(&[], |symbol| &symbol.rules)
    }

    /// Whether faces' numbers are added to this tally.
    pub(super) fn is_summed(&self, tally: usize) -> bool {
        self.rules.iter().any(|rule| rule.sum == Some(tally))
    }
}

impl Forces {
    /// An upper bound on the work of making a side's matcher and one for each of its pieces.
    pub(super) fn matchers_cost(&self) -> u64 {
        let throwers = self.rules.throwers.len() as u64;
        self.rules.rules.len() as u64 * (CONDITIONS_COST + 3 * throwers * TAGS_COST)
    }

    pub(super) fn matcher(&self, side: Side) -> Matcher<'_> {
        let rules = &*self.rules;
        let value = |quantity: &Option<Quantity>, default| {
            let quantity = quantity.as_ref();
            quantity.map_or(default, |quantity| quantity.value(self, side))
        };
        let mut fits = Vec::new();
        for rule in &rules.rules {
            fits.push(Fit {
                failure: self.failure(side, &rule.guards),
                numbers: value(&rule.at_least, 0)..=value(&rule.at_most, i32::MAX),
                dice: value(&rule.first_dice, i32::MAX).max(0) as u32,
            });
        }
        Matcher { rules, fits }
    }
}

impl<'a> Matcher<'a> {
    /// A side's matcher, narrowed to the first die of the thrower at `index`.
    pub(super) fn for_thrower(&self, index: usize) -> Matcher<'a> {
        let mut matcher = self.for_die(0);
        for (rule, fit) in self.rules.rules.iter().zip(&mut matcher.fits) {
            if let Some(tag) = &rule.piece
                && !self.rules.throwers[index].has_tag(tag)
                && !matches!(fit.failure, Some(Failure::Excluded))
            {
                fit.failure = Some(Failure::Lacks(Guard::Piece, tag));
            }
        }
        matcher
    }

    /// A thrower's matcher, narrowed to its die at `index`.
    pub(super) fn for_die(&self, index: u32) -> Matcher<'a> {
        let mut matcher = self.clone();
        for fit in matcher.fits.iter_mut().filter(|fit| fit.dice <= index) {
            fit.failure = Some(Failure::Excluded);
        }
        matcher
    }

    /// Cuts a thrower's `count` dice into runs that the rules treat alike: each run's length and matcher.
    pub(super) fn runs(&self, count: u32) -> Vec<(u32, Matcher<'a>)> {
        let mut runs = Vec::new();
        let mut start = 0;
        while start < count {
            let matcher = self.for_die(start);
            let applying = matcher.fits.iter().filter(|fit| fit.failure.is_none());
            let end = applying.fold(count, |end, fit| end.min(fit.dice));
            runs.push((end - start, matcher));
            start = end;
        }
        runs
    }

    /// The rules for numbered faces that fail no guard, and the numbers that each reads.
    fn number_rules(&self) -> impl Iterator<Item = (&'a Rule, &RangeInclusive<i32>)> {
        let rules = self.rules.rules.iter().zip(&self.fits);
        rules
            .filter(|(rule, fit)| rule.symbols.is_empty() && fit.failure.is_none())
            .map(|(rule, fit)| (rule, &fit.numbers))
    }

    fn rule_for_number(&self, number: i32) -> Option<&'a Rule> {
        let mut rules = self.number_rules();
        let (rule, _) = rules.find(|(_, numbers)| numbers.contains(&number))?;
        Some(rule)
    }

    /// The first rule for `symbol` that fails no guard.
    fn rule_for(&self, symbol: &Term) -> Option<&'a Rule> {
        let mut candidates = self.rules.reading(symbol).iter();
        let index = candidates.find(|&&index| self.fits[index].failure.is_none())?;
        Some(&self.rules.rules[*index])
    }

    pub(super) fn effect(&self, face: &Face) -> Effect<'a> {
        let mut effect = Effect {
            rules: Vec::new(),
            adds: vec![0; self.rules.sheet.tallies.len()],
        };
        let symbols = face.symbols.iter();
        let by_symbol = symbols.filter_map(|symbol| self.rule_for(symbol));
        let by_number = face.number.and_then(|it| self.rule_for_number(it as i32));
        for rule in by_symbol.chain(by_number) {
            for (sum, added) in effect.adds.iter_mut().zip(&rule.adds) {
                *sum += added;
            }
            if let (Some(tally), Some(number)) = (rule.sum, face.number) {
                effect.adds[tally] += number;
            }
            effect.rules.push(rule);
        }
        effect
    }

    /// For the symbols on these faces that match no rule: the furthest guard that failed, and what
    /// it required.
    pub(super) fn nearest_miss(&self, faces: &[Face]) -> Option<(Guard, Vec<&'a Term>)> {
        // Each rule's failure is taken out when it is met, so that it is compared only once.
        let mut failures: Vec<_> = self.fits.iter().map(|fit| fit.failure).collect();
        let mut miss = None;
        let symbols = faces.iter().flat_map(|face| &face.symbols);
        for symbol in symbols.filter(|symbol| self.rule_for(symbol).is_none()) {
            for &index in self.rules.reading(symbol) {
                let Some(Failure::Lacks(guard, wanted)) = failures[index].take() else {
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
        let rules = self.fits.len() as u64;
        rules * face.symbols.len().max(1) as u64 + rules * rules / 2
    }

    /// What `face` did, or why it did nothing.
    pub(super) fn reason(&self, face: &Face, effect: &Effect) -> Phrase {
        if let ([Rule { sum: Some(_), .. }], Some(number)) = (&effect.rules[..], face.number) {
            return Phrase::new("adds").with("number", number);
        }
        if !effect.is_idle() {
            let added = self.rules.sheet.tallies.iter().zip(&effect.adds);
            let added = added.filter(|(_, count)| **count > 0);
            let added: Vec<Phrase> = added.map(|(tally, count)| counted(tally, *count)).collect();
            return match effect
                .rules
                .iter()
                .find_map(|rule| rule.guards.enemy.as_ref())
            {
                Some(target) => Phrase::new("scores-on")
                    .with("tallies", added)
                    .with("target", target),
                None => Phrase::new("scores").with("tallies", added),
            };
        }
        if let Some(number) = face.number {
            return self.why_number_misses(number as i32);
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

    /// Names the nearest number that would have done something.
    fn why_number_misses(&self, number: i32) -> Phrase {
        let counts = |target: &i32| {
            let rule = self.rule_for_number(*target);
            rule.is_some_and(|rule| rule.adds.iter().any(|added| *added > 0) || rule.sum.is_some())
        };
        let ends = self
            .number_rules()
            .map(|(_, numbers)| number.max(*numbers.start()).min(*numbers.end()));
        match ends.filter(counts).min_by_key(|end| end.abs_diff(number)) {
            Some(target) if target > number => Phrase::new("too-low").with("number", target),
            Some(target) => Phrase::new("too-high").with("number", target),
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
