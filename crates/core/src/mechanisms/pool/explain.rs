//! A pool game's rules in sentences.

use super::effect::counted;
use super::guards::Guards;
use super::inputs::Condition;
use super::quantity::Quantity;
use super::{Rule, Rules, WinCondition};
use crate::prelude::*;

impl Rules {
    pub(super) fn explain(&self) -> Vec<Phrase> {
        let mut sentences: Vec<Phrase> = self
            .rules
            .iter()
            .map(|rule| self.describe_rule(rule))
            .collect();
        if let Some(guards) = &self.reroll {
            sentences.push(guards.describe(Phrase::new("may-reroll-any")));
        }
        sentences.extend(self.procedure.explain(self));
        if let Some(verdict) = &self.verdict {
            let sentence = match verdict.condition {
                WinCondition::Higher { ties: Some(side) } => {
                    Phrase::new("higher-or-ties").with("side", side)
                }
                WinCondition::Higher { ties: None } => Phrase::new("higher-wins"),
                WinCondition::AtLeast { score, .. } => {
                    Phrase::new("needs-total").with("score", score)
                }
            };
            sentences.push(
                sentence.with(
                    "tallies",
                    verdict
                        .score
                        .iter()
                        .map(|index| &self.sheet.tallies[*index])
                        .collect::<Vec<_>>(),
                ),
            );
        }
        sentences
    }

    fn describe_rule(&self, rule: &Rule) -> Phrase {
        let added = self
            .sheet
            .tallies
            .iter()
            .zip(&rule.adds)
            .filter(|(_, count)| **count > 0);
        let mut added: Vec<Phrase> = added.map(|(tally, count)| counted(tally, *count)).collect();
        if let Some(tally) = rule.sum {
            added.push(Phrase::new("rule-sum").with("tally", &self.sheet.tallies[tally]));
        }
        added.extend(added.is_empty().then(|| Phrase::new("no-effect")));
        let mut sentence = Phrase::new("rule")
            .with("symbols", rule.describe_faces())
            .with("tallies", added);
        if let Some(count) = &rule.first_dice {
            let first = Phrase::new("rule-first-dice").with("rule", sentence);
            sentence = first.with("count", count.describe());
        }
        rule.guards
            .describe(for_piece(sentence, rule.piece.as_ref()))
    }
}

impl Rule {
    fn describe_faces(&self) -> Vec<Phrase> {
        if !self.symbols.is_empty() {
            return self.symbols.iter().map(Phrase::from).collect();
        }
        let describe = |target: &Option<Quantity>| target.as_ref().map(Quantity::describe);
        vec![match (describe(&self.at_least), describe(&self.at_most)) {
            (Some(min), Some(max)) => Phrase::new("rule-between")
                .with("min", min)
                .with("max", max),
            (Some(min), None) => Phrase::new("rule-at-least").with("min", min),
            (None, Some(max)) => Phrase::new("rule-at-most").with("max", max),
            (None, None) => Phrase::new("rule-any-number"),
        }]
    }
}

impl Quantity {
    pub(super) fn describe(&self) -> Phrase {
        match self {
            Quantity::Fixed(value) => Phrase::new("name").with("name", *value),
            Quantity::Variable(variable) if variable.input.is_some() => (&variable.term).into(),
            Quantity::Variable(variable) => Phrase::new("rule-count").with("tag", &variable.term),
            Quantity::Lookup(variable, values) => Phrase::new("rule-lookup")
                .with("values", values.clone())
                .with("by", &variable.term),
        }
    }
}

/// `sentence`, narrowed to the pieces with a tag.
pub(super) fn for_piece(sentence: Phrase, tag: Option<&Term>) -> Phrase {
    match tag {
        Some(tag) => Phrase::new("rule-piece")
            .with("rule", sentence)
            .with("tag", tag),
        None => sentence,
    }
}

impl Guards {
    /// `sentence`, with a clause for each guard.
    pub(super) fn describe(&self, mut sentence: Phrase) -> Phrase {
        if let Some(side) = self.side {
            sentence = Phrase::new("rule-side")
                .with("rule", sentence)
                .with("side", side);
        }
        if let Some(tag) = &self.enemy {
            sentence = Phrase::new("rule-enemy")
                .with("rule", sentence)
                .with("tag", tag);
        }
        for (conditions, clause) in [
            (&self.when, Phrase::new("rule-when")),
            (&self.unless, Phrase::new("rule-unless")),
            (&self.enemy_when, Phrase::new("rule-enemy-when")),
        ] {
            if !conditions.is_empty() {
                let terms: Vec<&Term> = conditions.iter().map(Condition::as_ref).collect();
                sentence = clause.with("rule", sentence).with("conditions", terms);
            }
        }
        sentence
    }
}
