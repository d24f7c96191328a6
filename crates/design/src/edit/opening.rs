//! The battle that a game opens on.

use std::collections::BTreeSet;

use indexmap::IndexMap;
use splatter_core::{Game, Side};

use super::references::ids;
use crate::file::{
    Battle, Choice, Conditions, Force, GameFile, GameNumber, Id, Mechanism, Piece, Pool, Scope,
    json,
};
use crate::limits;

/// A side's force in a game that names none.
const DEFAULT_PIECES: u32 = 3;
const DEFAULT_STRENGTH: u32 = 10;

impl GameFile {
    /// The opening battle as it was entered, with a default force for a side that has none.
    pub(crate) fn opening_battle(&self) -> Battle {
        let mut battle = self.with_default_forces(self.head.start.clone().unwrap_or_default());
        if !self.rolling_sides().contains(&Side::Defender) {
            battle.defender = None;
        }
        battle
    }

    /// Whether the opening battle as it was entered can roll in `game`.
    pub(crate) fn opening_fits(&self, game: &Game) -> bool {
        let muster = game.muster(&json::to_value(&self.opening_battle()));
        muster.is_ok_and(|muster| muster.check().is_ok())
    }

    /// The opening battle if it can roll in `game`, and else default forces.
    pub(crate) fn playable_opening(&self, game: &Game) -> Battle {
        if self.opening_fits(game) {
            self.opening_battle()
        } else {
            self.with_default_forces(Battle::default())
        }
    }

    pub(super) fn with_default_forces(&self, mut battle: Battle) -> Battle {
        for &side in self.rolling_sides() {
            battle
                .force_mut(side)
                .get_or_insert_with(|| match &self.mechanism {
                    Mechanism::Pool(pool) => pool.default_force(side),
                    Mechanism::Contest(_) => Force::of_strength(DEFAULT_STRENGTH),
                });
        }
        battle
    }

    /// The numbers that were entered for a side, or with None for the battle.
    pub(super) fn opening_numbers(&self, side: Option<Side>) -> Option<&IndexMap<Id, f64>> {
        let battle = self.head.start.as_ref()?;
        Some(match side {
            Some(side) => &battle.force(side)?.numbers,
            None => &battle.numbers,
        })
    }

    pub(super) fn opening_numbers_mut(
        &mut self,
        side: Option<Side>,
    ) -> Option<&mut IndexMap<Id, f64>> {
        Some(match side {
            Some(side) => &mut self.opening_force_mut(side)?.numbers,
            None => &mut self.head.start.get_or_insert_default().numbers,
        })
    }

    pub(super) fn opening_force_mut(&mut self, side: Side) -> Option<&mut Force> {
        self.fill_in();
        self.head.start.as_mut()?.force_mut(side).as_mut()
    }
}

impl Pool {
    pub(super) fn can_field(&self, piece: &Piece, side: Side) -> bool {
        self.is_one_sided() || piece.is_for(side)
    }

    /// Drops from a battle whatever the game lacks, or no longer allows there.
    pub(super) fn fit_battle(&self, battle: &mut Battle) {
        self.fit_inputs(None, &mut battle.conditions, &mut battle.numbers);
        for side in Side::BOTH {
            let Some(force) = battle.force_mut(side) else {
                continue;
            };
            self.fit_inputs(Some(side), &mut force.conditions, &mut force.numbers);
            let pieces = self
                .pieces
                .iter()
                .filter(|piece| self.can_field(piece, side));
            let pieces = ids(pieces.map(|piece| &piece.term));
            if let Some(counts) = &mut force.pieces {
                counts.retain(|id, _| pieces.contains(id));
            }
        }
    }

    fn fit_inputs(
        &self,
        side: Option<Side>,
        conditions: &mut Vec<Id>,
        numbers: &mut IndexMap<Id, f64>,
    ) {
        let choices = self
            .choices
            .iter()
            .filter(|choice| is_set_by(choice.side, side));
        let options = ids(choices.flat_map(|choice| &choice.options));
        conditions.retain(|id| options.contains(id));
        numbers.retain(|id, value| {
            let mut own = self
                .numbers
                .iter()
                .filter(|number| is_set_by(number.side, side));
            own.any(|number| number.term.id == *id && allows(number, *value))
        });
    }

    /// A few of the first piece that the side is offered, as far as the limits allow. Other pieces count their
    /// minimum.
    fn default_force(&self, side: Side) -> Force {
        let defaults: BTreeSet<Id> = ids(self.choices.iter().flat_map(Choice::default_option));
        let is_offered = |piece: &&Piece| {
            let Conditions { when, unless } = &piece.conditions;
            self.can_field(piece, side)
                && when.iter().all(|id| defaults.contains(id))
                && !unless.iter().any(|id| defaults.contains(id))
        };
        let pieces: Vec<&Piece> = self.pieces.iter().filter(is_offered).collect();
        let Some((first, others)) = pieces.split_first() else {
            return Force::of_pieces([]);
        };
        let dice_limit = self.max_dice.unwrap_or(limits::MAX_DICE.max);
        let minimums = others.iter().filter_map(|piece| piece.min);
        let dice_left = minimums.fold(dice_limit, u32::saturating_sub);
        let count = DEFAULT_PIECES
            .min(first.max.unwrap_or(dice_limit))
            .min(dice_left)
            .max(first.min.unwrap_or(0));
        Force::of_pieces([(&*first.term.id, count)])
    }
}

/// Whether something with this `scope` is set by a side, or with None by the battle.
pub(super) fn is_set_by(scope: Option<Scope>, side: Option<Side>) -> bool {
    match (scope, side) {
        (Some(scope), Some(side)) => scope.includes(side),
        (None, None) => true,
        _ => false,
    }
}

fn allows(number: &GameNumber, value: f64) -> bool {
    let (min, max) = number.range();
    let fits_type = if number.decimals {
        value > 0.0
    } else {
        value.fract() == 0.0
    };
    fits_type && (min..=max).contains(&value)
}
