//! Finds a part's sentence in the core's explanation of a game.

use super::part::{List, Part};
use crate::file::{Pool, Ties};

impl Pool {
    /// The index of a list's first sentence in this legal pool's `Game::explanation`, whose order it must mirror.
    pub(crate) fn first_sentence(&self, list: List) -> Option<usize> {
        let modifiers = self.rules.len() + usize::from(self.reroll.is_some());
        let rerolls = modifiers + self.modifiers.len();
        let changes = rerolls + self.rerolls.len();
        let pairs = self.pairs.as_ref().map_or(0, |pairs| match pairs.ties {
            Some(Ties::Attacker | Ties::Defender) => 2,
            Some(Ties::None) | None => 1,
        });
        let chart = usize::from(self.chart.is_some());
        match list {
            List::Rules => Some(0),
            List::Modifiers => Some(modifiers),
            List::Rerolls => Some(rerolls),
            List::Changes => Some(changes),
            List::Cancels => {
                Some(changes + self.changes.len() + pairs + self.follow_ups.len() + chart)
            }
            _ => None,
        }
    }

    /// Where one of its parts stands in another version of it.
    pub(crate) fn index_in(&self, other: &Pool, Part { list, index }: Part) -> Option<usize> {
        fn find<T: PartialEq>(own: &[T], index: usize, others: &[T]) -> Option<usize> {
            others
                .iter()
                .position(|other| Some(other) == own.get(index))
        }

        match list {
            List::Rules => find(&self.rules, index, &other.rules),
            List::Modifiers => find(&self.modifiers, index, &other.modifiers),
            List::Rerolls => find(&self.rerolls, index, &other.rerolls),
            List::Changes => find(&self.changes, index, &other.changes),
            List::Cancels => find(&self.cancels, index, &other.cancels),
            _ => None,
        }
    }
}
