//! The symbol pool: each piece rolls a die, and rules turn the symbols into tallies. All of it is data.

mod advice;
mod battle;
mod effect;
mod explain;
mod file;
mod forces;
mod form;
mod guards;
mod inputs;
mod names;
mod odds;
pub(crate) mod parts;
mod play;
mod quantity;
mod reroll;

pub(crate) use file::MECHANISM;
pub(crate) use forces::Forces;

use alloc::collections::BTreeMap;

use self::guards::Guards;
use self::inputs::Input;
use self::quantity::Quantity;
use crate::dice::die::Die;
use crate::dice::face_source::DiceGroup;
use crate::game::sheet::Sheet;
use crate::odds::Odds;
use crate::odds::advice::{Advice, Position};
use crate::odds::budget::{Budget, Sliced};
use crate::odds::moment::Moment;
use crate::play::context::PlayContext;
use crate::play::report::Report;
use crate::prelude::*;
use crate::text::term::Text;

pub(crate) const ID: &str = "pool";
const MAX_TALLIES: usize = 12;

pub(crate) struct Rules {
    pub(crate) sheet: Sheet,
    /// The game file's format.
    format: u32,
    /// The sheet's pieces, and then the follow-ups.
    throwers: Vec<Thrower>,
    /// For each of the sheet's pieces, when a side can have it.
    piece_guards: Vec<Guards>,
    /// The choices, and then the numbers.
    inputs: Vec<Input>,
    /// The indices of the tallies that count as hits on the enemy.
    losses: Vec<usize>,
    /// For each tally, the one side that shows it, if only one does.
    tally_sides: Vec<Option<Side>>,
    rules: Vec<Rule>,
    /// Every symbol that is declared or on a face, by id.
    symbols: BTreeMap<String, Symbol>,
    verdict: Option<Verdict>,
    /// If the game allows rerolls of any dice, the conditions under which it does.
    reroll: Option<Guards>,
    procedure: Box<dyn Procedure>,
}

/// How a game's dice are thrown and counted. Format 1 has one throw, and format 2 its [`parts`]. Only
/// the reader of format 2 refers to those, so a page need not download them.
trait Procedure: Send + Sync {
    /// How many dice each of the sheet's pieces throws first.
    fn dice(&self, forces: &Forces, side: Side) -> Vec<u32>;
    fn play(&self, forces: &Forces, context: &mut PlayContext, report: &mut Report) -> Result<()>;
    fn odds<'a>(&'a self, forces: &'a Forces, budget: &'a mut Budget) -> Sliced<'a, Odds>;
    fn moments<'a>(
        &'a self,
        _: &'a Forces,
        _: &'a Report,
        _: &'a mut Budget,
    ) -> Sliced<'a, Vec<Moment>> {
        Box::pin(core::future::ready(Ok(Vec::new())))
    }
    fn advise<'a>(
        &'a self,
        forces: &'a Forces,
        position: &'a Position,
        budget: &'a mut Budget,
    ) -> Sliced<'a, Advice>;
    fn bloody_nose<'a>(
        &'a self,
        forces: &'a Forces,
        verdict: &'a Verdict,
        budget: &'a mut Budget,
    ) -> Sliced<'a, f64>;
    /// Why there is no attack, apart from a lack of pieces.
    fn why_not_ready(&self, _: &Forces) -> Option<(Phrase, Error)> {
        None
    }
    fn later_group(&self, _: &Rules, _key: &str) -> Option<DiceGroup> {
        None
    }
    fn chart_column(&self, _: &Forces, _: Side) -> Option<usize> {
        None
    }
    fn explain(&self, _: &Rules) -> Vec<Phrase> {
        Vec::new()
    }
}

/// A piece or a follow-up: something that dice are thrown for.
struct Thrower {
    term: Term,
    die: Die,
    /// Its own term is the first.
    tags: Vec<Term>,
}

impl Thrower {
    fn has_tag(&self, tag: &Term) -> bool {
        self.tags.iter().any(|own| own.id() == tag.id())
    }
}

impl Rules {
    fn shows_tally(&self, side: Side, tally: usize) -> bool {
        self.tally_sides[tally].is_none_or(|only| only == side)
    }

    /// Whether a side's reports and odds speak of its hits. In format 1 they always do.
    fn deals_hits(&self, side: Side) -> bool {
        let mut losses = self.losses.iter();
        self.format == 1 || losses.any(|&tally| self.shows_tally(side, tally))
    }
}

struct Symbol {
    term: Term,
    /// The indices of the rules that read it, in order.
    rules: Vec<usize>,
}

struct Rule {
    /// With none, it reads numbered faces.
    symbols: Vec<Term>,
    /// A tag that the piece must have.
    piece: Option<Term>,
    guards: Guards,
    at_least: Option<Quantity>,
    at_most: Option<Quantity>,
    /// How many of a piece's dice it is for.
    first_dice: Option<Quantity>,
    /// What it adds to each tally.
    adds: Vec<u32>,
    /// The index of the tally that a face's number is added to.
    sum: Option<usize>,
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
