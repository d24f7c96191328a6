//! A pool game's muster.

use super::Rules;
use super::effect::counted;
use super::inputs::Owner;
use crate::dice::face_source::DiceGroup;
use crate::game::sheet::{MAX_DICE_A_SIDE, Sheet};
use crate::input::node::Node;
use crate::odds::Odds;
use crate::odds::advice::{Advice, Position};
use crate::odds::budget::{Budget, Sliced};
use crate::odds::moment::{Moment, Played};
use crate::play::context::PlayContext;
use crate::play::muster::{AnySetup, Setup, nothing_to_roll};
use crate::play::report::Report;
use crate::prelude::*;

#[derive(Clone)]
pub(crate) struct Forces {
    pub(super) rules: Arc<Rules>,
    /// The value of each input that is offered to a side. Both sides have those of the battle.
    pub(super) values: PerSide<Vec<Option<i32>>>,
    /// The count of each of the sheet's pieces. All 0 for the defender of a one-sided game.
    pub(super) counts: PerSide<Vec<u32>>,
}

impl Forces {
    pub(crate) fn new(rules: Arc<Rules>) -> Forces {
        let mut forces = Forces {
            values: PerSide::from_fn(|_| vec![None; rules.inputs.len()]),
            counts: PerSide::from_fn(|side| rules.sheet.fewest(side)),
            rules,
        };
        forces.drop_unoffered();
        forces
    }

    /// The indices of the pieces that a side has.
    pub(super) fn fielded(&self, side: Side) -> impl Iterator<Item = usize> {
        (0..self.counts[side].len()).filter(move |&index| self.counts[side][index] > 0)
    }

    pub(super) fn count_tagged(&self, side: Side, tag: &Term) -> u32 {
        let tagged = |index: &usize| self.rules.throwers[*index].has_tag(tag);
        let pieces = self.fielded(side).filter(tagged);
        pieces.map(|index| self.counts[side][index]).sum()
    }

    pub(super) fn is_offered(&self, side: Side, piece: usize) -> bool {
        self.passes(side, &self.rules.piece_guards[piece])
    }

    /// Whether players say how many of this piece the side has.
    pub(super) fn can_count(&self, side: Side, index: usize) -> bool {
        let piece = &self.rules.sheet.pieces[index];
        piece.min < piece.max && self.is_offered(side, index)
    }

    pub(super) fn has_pieces_to_count(&self, side: Side) -> bool {
        (0..self.counts[side].len()).any(|index| self.can_count(side, index))
    }

    /// Sets an input for one side, or for both.
    pub(super) fn set_value(&mut self, side: Option<Side>, input: usize, value: i32) {
        for each in Side::BOTH {
            if side.is_none_or(|side| side == each) {
                self.values[each][input] = Some(value);
            }
        }
    }

    /// Drops and names what is no longer offered, and gives a default to what now is.
    pub(super) fn drop_unoffered(&mut self) -> Vec<Phrase> {
        let rules = self.rules.clone();
        let mut dropped = Vec::new();
        for side in Side::BOTH {
            let plays = rules.sheet.sides.contains(&side);
            for (index, input) in rules.inputs.iter().enumerate() {
                let is_own = plays && input.owner.is_under(Some(side));
                let is_battle_wide = input.owner == Owner::Battle;
                let is_offered = (is_own || is_battle_wide) && self.passes(side, &input.guards);
                let default = input.default_value();
                let value = self.values[side][index].unwrap_or(default);
                self.values[side][index] = is_offered.then_some(value);
                let is_named = is_own || (is_battle_wide && side == Side::Attacker);
                if is_named && !is_offered && value != default {
                    dropped.push(input.option(value).unwrap_or(&input.term).into());
                }
            }
            for (index, piece) in rules.sheet.pieces.iter().enumerate() {
                if self.counts[side][index] > 0 && !self.is_offered(side, index) {
                    let count = core::mem::take(&mut self.counts[side][index]);
                    dropped.push(counted(&piece.term, count));
                }
            }
        }
        dropped
    }

    /// Whether a side must be given a piece before the battle can be rolled.
    fn lacks_pieces(&self, side: Side) -> bool {
        self.fielded(side).next().is_none()
            && !self.rules.sheet.may_be_empty.contains(&side)
            && self.has_pieces_to_count(side)
            && self.dice(side).iter().all(|count| *count == 0)
    }

    fn dice(&self, side: Side) -> Vec<u32> {
        self.rules.procedure.dice(self, side)
    }
}

impl Setup for Forces {
    fn sheet(&self) -> &Sheet {
        &self.rules.sheet
    }

    fn boxed(&self) -> Box<dyn AnySetup> {
        Box::new(self.clone())
    }

    fn read(&mut self, battle: Node) -> Result<()> {
        self.read_battle(battle)
    }

    fn write(&self) -> Value {
        self.write_battle()
    }

    fn dice_groups(&self, side: Side) -> Vec<DiceGroup> {
        if !self.rules.sheet.sides.contains(&side) {
            return Vec::new();
        }
        let pieces = self.rules.sheet.pieces.iter().zip(self.dice(side));
        pieces
            .map(|(piece, count)| {
                DiceGroup::new(piece.term.id(), &piece.die, count.min(MAX_DICE_A_SIDE))
            })
            .collect()
    }

    fn later_group(&self, key: &str) -> Option<DiceGroup> {
        self.rules.procedure.later_group(&self.rules, key)
    }

    fn why_not_ready(&self) -> Option<(Phrase, Error)> {
        let sides = &self.rules.sheet.sides;
        if sides.len() == 2
            && let Some(&side) = sides.iter().find(|side| self.lacks_pieces(**side))
        {
            return Some(nothing_to_roll(side));
        }
        self.rules.procedure.why_not_ready(self).or_else(|| {
            let mut dice = sides.iter().flat_map(|side| self.dice(*side));
            dice.all(|count| count == 0)
                .then(|| (Phrase::new("needs-dice"), nothing_to_roll(Side::Attacker).1))
        })
    }

    fn play(&self, context: &mut PlayContext, report: &mut Report) -> Result<()> {
        self.rules.procedure.play(self, context, report)
    }

    fn odds<'a>(&'a self, budget: &'a mut Budget) -> Sliced<'a, Odds> {
        self.rules.procedure.odds(self, budget)
    }

    fn moments<'a>(
        &'a self,
        played: Played<'a>,
        budget: &'a mut Budget,
    ) -> Sliced<'a, Vec<Moment>> {
        self.rules.procedure.moments(self, played.report, budget)
    }

    fn advise<'a>(&'a self, position: &'a Position, budget: &'a mut Budget) -> Sliced<'a, Advice> {
        self.rules.procedure.advise(self, position, budget)
    }

    fn chances_of_a_result(&self, side: Side) -> Vec<(Term, f64)> {
        let side_matcher = self.matcher(side);
        let chance = |index: usize| {
            let piece = &self.rules.sheet.pieces[index];
            let matcher = side_matcher.for_thrower(index);
            let does_anything = |face: usize| !matcher.effect(&piece.die.faces()[face]).is_idle();
            (piece.term.clone(), piece.die.chance(does_anything))
        };
        self.fielded(side).map(chance).collect()
    }

    fn bloody_nose<'a>(&'a self, budget: &'a mut Budget) -> Option<Sliced<'a, f64>> {
        let rules = &self.rules;
        match &rules.verdict {
            Some(verdict) if rules.sheet.sides.len() == 2 && !rules.losses.is_empty() => {
                Some(rules.procedure.bloody_nose(self, verdict, budget))
            }
            _ => None,
        }
    }
}
