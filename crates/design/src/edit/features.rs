//! The kinds of part that a game can do without, and that wait behind "Add a part" until it has them.

use splatter_core::Side;

use super::part::List;
use super::references::{SideEffect, ids};
use crate::file::{GameFile, Term};
use crate::wording::Wording;

/// A kind of part that a pool game may have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Feature {
    /// Dice with numbers.
    NumberedDice,
    /// Numbers that players enter.
    Numbers,
    /// Modifiers.
    Modifiers,
    /// Rerolls that the rules give.
    Rerolls,
    /// Dice turned to another face.
    Changes,
    /// Follow-up throws.
    FollowUps,
    /// The highest dice compared.
    Pairs,
    /// A results table.
    Chart,
    /// Saves.
    Cancels,
    /// A fight to the end.
    Rounds,
}

/// Why a [`Feature`] cannot be added.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    /// Only one side rolls.
    OneSided,
    /// A side can have no pieces, and so has none to lose.
    NoPieces,
    /// The game has no room for something that would come with it.
    NoRoom,
}

impl Feature {
    /// All of them, in the order in which they act.
    pub const ALL: [Feature; 10] = [
        Feature::NumberedDice,
        Feature::Numbers,
        Feature::Modifiers,
        Feature::Rerolls,
        Feature::Changes,
        Feature::FollowUps,
        Feature::Pairs,
        Feature::Chart,
        Feature::Cancels,
        Feature::Rounds,
    ];

    /// The list that is all there is to it.
    pub fn list(self) -> Option<List> {
        match self {
            Feature::Numbers => Some(List::Numbers),
            Feature::Modifiers => Some(List::Modifiers),
            Feature::Rerolls => Some(List::Rerolls),
            Feature::Changes => Some(List::Changes),
            Feature::FollowUps => Some(List::FollowUps),
            Feature::Cancels => Some(List::Cancels),
            Feature::NumberedDice | Feature::Pairs | Feature::Chart | Feature::Rounds => None,
        }
    }

    /// The lists that adding it may add to.
    fn needs_room_in(self) -> Vec<List> {
        match self {
            Feature::NumberedDice => vec![List::Dice, List::Pieces, List::Rules],
            Feature::Pairs => vec![List::Dice, List::Pieces],
            Feature::Chart => vec![
                List::Dice,
                List::Pieces,
                List::Rules,
                List::Tallies,
                List::Numbers,
            ],
            _ => Vec::from_iter(self.list()),
        }
    }
}

impl GameFile {
    /// Whether the game has any part of this kind.
    pub fn has_feature(&self, feature: Feature) -> bool {
        self.pool().is_some_and(|pool| match feature {
            Feature::NumberedDice => pool.has_numbered_dice(),
            Feature::Pairs => pool.pairs.is_some(),
            Feature::Chart => pool.chart.is_some(),
            Feature::Rounds => pool.rounds.is_some(),
            _ => feature.list().is_some_and(|list| self.count(list) > 0),
        })
    }

    /// What keeps a feature from being added, if anything.
    pub fn obstacle(&self, feature: Feature) -> Option<Obstacle> {
        let needs_an_enemy = matches!(feature, Feature::Pairs | Feature::Cancels | Feature::Rounds);
        if needs_an_enemy && !self.has_two_sides() {
            return Some(Obstacle::OneSided);
        }
        let pieces = self.pool().map_or(&[][..], |pool| &pool.pieces);
        let has_pieces = |side| pieces.iter().any(|piece| piece.is_for(side));
        if feature == Feature::Rounds && !Side::BOTH.into_iter().all(has_pieces) {
            return Some(Obstacle::NoPieces);
        }
        let has_room = feature
            .needs_room_in()
            .into_iter()
            .all(|list| self.can_add(list));
        (!has_room).then_some(Obstacle::NoRoom)
    }

    /// Removes the pairs, the chart or the rounds. The other features go with their last entry.
    pub fn remove_feature(&mut self, feature: Feature) {
        match (self.pool_mut(), feature) {
            (Some(pool), Feature::Pairs) => pool.pairs = None,
            (Some(pool), Feature::Chart) => pool.chart = None,
            (Some(pool), Feature::Rounds) => pool.rounds = None,
            _ => {}
        }
    }

    pub(crate) fn add_feature(
        &mut self,
        feature: Feature,
        wording: &impl Wording,
    ) -> Vec<SideEffect> {
        if self.pool().is_none() || self.obstacle(feature).is_some() {
            return Vec::new();
        }
        let before = self.clone();
        let mut effects = Vec::new();
        match feature {
            Feature::NumberedDice => _ = self.add_numbered_dice(wording),
            Feature::Pairs | Feature::Chart | Feature::Rounds if self.has_feature(feature) => {}
            Feature::Pairs => _ = self.add_pairs(wording),
            Feature::Chart => {
                self.add_chart(wording);
                effects.extend(
                    self.pool_mut()
                        .and_then(|pool| pool.switch_off_verdict(feature)),
                );
            }
            Feature::Rounds => effects.extend(self.add_rounds()),
            _ => _ = feature.list().and_then(|list| self.add(list, wording)),
        }
        effects.extend(self.additions(&before, feature.list()));
        effects
    }

    /// The dice, pieces, numbers and tallies that were not in `before`, but for those of the list that was `asked` for.
    pub(crate) fn additions(&self, before: &GameFile, asked: Option<List>) -> Option<SideEffect> {
        let lists = [List::Dice, List::Pieces, List::Numbers, List::Tallies];
        let mut added: Vec<Term> = Vec::new();
        for list in lists.into_iter().filter(|list| Some(*list) != asked) {
            let known = ids(before.terms(list));
            let terms = self.terms(list).into_iter();
            added.extend(terms.filter(|term| !known.contains(&term.id)).cloned());
        }
        (!added.is_empty()).then_some(SideEffect::Added(added))
    }
}
