//! A pool game's rules in sentences.

use super::effect::counted;
use super::{Rule, Rules, WinCondition};
use crate::prelude::*;

impl Rules {
    pub(super) fn explain(&self) -> Vec<Phrase> {
        let mut sentences: Vec<Phrase> = self
            .rules
            .iter()
            .map(|rule| self.describe_rule(rule))
            .collect();
        if let Some(when) = &self.reroll {
            sentences.push(guarded(Phrase::new("may-reroll-any"), when));
        }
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
        added.extend(added.is_empty().then(|| Phrase::new("no-effect")));
        let mut sentence = Phrase::new("rule")
            .with("symbols", rule.symbols.iter().collect::<Vec<_>>())
            .with("tallies", added);
        for (tag, guard) in [
            (&rule.piece, Phrase::new("rule-piece")),
            (&rule.enemy, Phrase::new("rule-enemy")),
        ] {
            if let Some(tag) = tag {
                sentence = guard.with("rule", sentence).with("tag", tag);
            }
        }
        guarded(sentence, &rule.when)
    }
}

fn guarded(sentence: Phrase, when: &[Term]) -> Phrase {
    match when {
        [] => sentence,
        _ => Phrase::new("rule-when")
            .with("rule", sentence)
            .with("conditions", when.iter().collect::<Vec<_>>()),
    }
}
