//! The symbol pool: each piece rolls a die, and rules turn the symbols into tallies. All of it is data.

mod effect;
mod explain;
mod file;
mod forces;
mod odds;
mod play;
mod reroll;

pub(crate) use file::MECHANISM;
pub(crate) use forces::Forces;

use crate::game::sheet::Sheet;
use crate::prelude::*;
use crate::text::term::Text;

pub(crate) struct Rules {
    pub(crate) sheet: Sheet,
    /// The tags of each of the sheet's pieces, its own id among them.
    tags: Vec<Vec<Term>>,
    /// The places of the tallies that are hits on the enemy.
    losses: Vec<usize>,
    rules: Vec<Rule>,
    verdict: Option<Verdict>,
    /// Where players may throw any dice again: the conditions that must hold.
    reroll: Option<Vec<Term>>,
}

struct Rule {
    symbols: Vec<Term>,
    /// A tag that the piece must have.
    piece: Option<Term>,
    /// A tag that some enemy piece must have.
    enemy: Option<Term>,
    /// Conditions that must all hold.
    when: Vec<Term>,
    /// What it adds to each tally.
    adds: Vec<u32>,
}

struct Verdict {
    /// The places of the tallies that make up the score.
    score: Vec<usize>,
    condition: WinCondition,
}

enum WinCondition {
    Higher {
        ties: Option<Side>,
    },
    AtLeast {
        score: u32,
        success: Option<Text>,
        failure: Option<Text>,
    },
}

impl WinCondition {
    /// Who wins with this margin. In a one-sided game the margin is the score.
    fn winner(&self, margin: i32) -> Option<Side> {
        match self {
            WinCondition::Higher { ties } if margin == 0 => *ties,
            WinCondition::Higher { .. } => Some(if margin > 0 {
                Side::Attacker
            } else {
                Side::Defender
            }),
            WinCondition::AtLeast { score, .. } => {
                (margin >= *score as i32).then_some(Side::Attacker)
            }
        }
    }

    /// What each verdict is called, from the attacker's best to its worst.
    fn verdicts(&self) -> Vec<(Option<Side>, Phrase)> {
        match self {
            WinCondition::Higher { ties } => {
                let mut verdicts = crate::odds::Odds::side_verdicts();
                if ties.is_none() {
                    verdicts.insert(1, (None, Phrase::new("tie")));
                }
                verdicts
            }
            WinCondition::AtLeast {
                success, failure, ..
            } => vec![
                (
                    Some(Side::Attacker),
                    success
                        .as_ref()
                        .map_or(Phrase::new("success"), Phrase::from),
                ),
                (
                    None,
                    failure
                        .as_ref()
                        .map_or(Phrase::new("failure"), Phrase::from),
                ),
            ],
        }
    }
}

/// The sum of the tallies at `indices`.
fn total(adds: &[u32], indices: &[usize]) -> u32 {
    indices.iter().filter_map(|&index| adds.get(index)).sum()
}
