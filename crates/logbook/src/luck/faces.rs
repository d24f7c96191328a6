//! The faces that a player threw, beside a fair die's.

use splatter_core::{Die, Face, Game, Group, Term};

use super::{find_or_push, is_same_game};
use crate::statistics::chi_square_tail;

/// The chi-square test is sound once every face is expected this often.
const FEWEST_EXPECTED: f64 = 5.0;

/// Every throw of one kind of die, those that were rerolled included. A die that a rule turned to
/// another face counts as it fell.
#[derive(Clone, Debug)]
pub struct FaceCounts {
    /// The die.
    pub die: Die,
    /// The games that it was thrown in. Games share a die that has the same id and faces in each.
    pub games: Vec<Game>,
    /// How often each of its faces came up.
    pub counts: Vec<u32>,
}

/// Counts a group's throws with those of the same die.
pub(super) fn count_throws(dice: &mut Vec<FaceCounts>, group: &Group, game: &Game) {
    let die = &group.die;
    let new = || FaceCounts {
        die: die.clone(),
        games: Vec::new(),
        counts: vec![0; die.faces().len()],
    };
    let faces = find_or_push(dice, |known| is_same_die(&known.die, die), new);
    find_or_push(
        &mut faces.games,
        |known| is_same_game(known, game),
        || game.clone(),
    );
    for roll in &group.rolls {
        for face in roll.earlier.iter().chain([&roll.face]) {
            faces.counts[*face] += 1;
        }
    }
}

/// Whether two dice fall the same, whatever they are called and however they are drawn.
fn is_same_die(one: &Die, other: &Die) -> bool {
    let is_same_face = |(one, other): (&Face, &Face)| {
        one.term.id() == other.term.id()
            && one.copies == other.copies
            && one
                .symbols
                .iter()
                .map(Term::id)
                .eq(other.symbols.iter().map(Term::id))
    };
    one.term().id() == other.term().id()
        && one.faces().len() == other.faces().len()
        && one.faces().iter().zip(other.faces()).all(is_same_face)
}

impl FaceCounts {
    /// How many throws there were.
    pub fn throws(&self) -> u32 {
        self.counts.iter().sum()
    }

    /// How often a fair die would show the face at `index`, on average.
    pub fn expected(&self, index: usize) -> f64 {
        f64::from(self.throws()) * f64::from(self.die.faces()[index].copies)
            / f64::from(self.die.sides())
    }

    /// The chance that a fair die's counts are this uneven, by the chi-square test. None with too few throws.
    pub fn rarity(&self) -> Option<f64> {
        let mut statistic = 0.0;
        for (index, count) in self.counts.iter().enumerate() {
            let expected =
                Some(self.expected(index)).filter(|expected| *expected >= FEWEST_EXPECTED)?;
            statistic += (f64::from(*count) - expected).powi(2) / expected;
        }
        Some(if self.counts.len() > 1 {
            chi_square_tail(statistic, self.counts.len() as u32 - 1)
        } else {
            1.0
        })
    }
}
