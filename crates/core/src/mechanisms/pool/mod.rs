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

use alloc::collections::BTreeMap;

use crate::game::sheet::Sheet;
use crate::prelude::*;
use crate::text::term::Text;

pub(crate) struct Rules {
    pub(crate) sheet: Sheet,
    /// The tags of each of the sheet's pieces, including its own id.
    tags: Vec<Vec<Term>>,
    /// The indices of the tallies that count as hits on the enemy.
    losses: Vec<usize>,
    /// The indices of the choices that are kept from one battle to the next.
    lasting: Vec<usize>,
    rules: Vec<Rule>,
    /// Every symbol that is declared or on a face, by id.
    symbols: BTreeMap<String, Symbol>,
    verdict: Option<Verdict>,
    /// If the game allows rerolls of any dice, the conditions under which it does.
    reroll: Option<Vec<Term>>,
}

struct Symbol {
    term: Term,
    /// The indices of the rules that read it, in order.
    rules: Vec<usize>,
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
    /// The indices of the tallies that make up the score.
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

    /// The label of each verdict, from the attacker's best to its worst.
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
