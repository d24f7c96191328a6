//! Dice that are added, taken away or capped, fixed scores, and shifts of a chart's column.

use super::Parts;
use super::file::read_name;
use crate::game::sheet::MAX_DICE_A_SIDE;
use crate::input::node::Node;
use crate::mechanisms::pool::guards::{GUARD_KEYS, Guards};
use crate::mechanisms::pool::names::Names;
use crate::mechanisms::pool::quantity::Quantity;
use crate::mechanisms::pool::{Forces, Rules};
use crate::prelude::*;

pub(super) struct Modifier {
    name: Phrase,
    pub(super) guards: Guards,
    pub(super) effect: Effect,
    /// The tag of the pieces whose dice it changes.
    pub(super) piece: Option<Term>,
    pub(super) amount: Quantity,
    /// −1 if it takes away, or shifts to the left.
    pub(super) sign: i32,
}

#[derive(Clone, Copy)]
pub(super) enum Effect {
    Dice,
    Cap,
    /// On the tally at this index.
    Bonus(usize),
    Shift,
}

/// A side, once its modifiers have acted.
#[derive(Default)]
pub(super) struct Modified {
    /// How many dice each of the sheet's pieces throws.
    pub(super) dice: Vec<u32>,
    /// What each tally begins at.
    pub(super) bonuses: Vec<i32>,
    /// How many columns to the right.
    pub(super) shift: i32,
    /// What each modifier did.
    pub(super) notes: Vec<Phrase>,
    out_of_reach: Option<(Phrase, Error)>,
    /// The name of the last modifier to take dice away.
    reduced_by: Option<Phrase>,
}

impl Modifier {
    pub(super) fn read(node: Node, names: &Names, has_chart: bool) -> Result<Modifier> {
        // The order matters: `index / 2` gives the effect, and an odd index a negative sign.
        let known = [
            "add-dice",
            "remove-dice",
            "add",
            "subtract",
            "shift-right",
            "shift-left",
            "cap-dice",
        ];
        let effect = node.required("effect")?;
        let index = effect.one_of(&known, ErrorCode::UnknownName)?;
        let (effect, extra) = match index / 2 {
            0 => (Effect::Dice, " piece"),
            1 => {
                let tally = names.tally(node.required("tally")?)?;
                (Effect::Bonus(tally), " tally")
            }
            2 => {
                effect.ensure(has_chart, ErrorCode::Conflict, "error.needs-chart")?;
                (Effect::Shift, "")
            }
            _ => (Effect::Cap, " piece"),
        };
        node.allow_keys(&format!("name effect amount {GUARD_KEYS}{extra}"))?;
        let guards = Guards::read(node, names)?;
        let amount = Quantity::read(node.required("amount")?, names)?;
        let name = read_name(node, &guards, Some(&amount))?;
        let piece = node.optional("piece").map(|tag| names.tag(tag));
        Ok(Modifier {
            name: name.unwrap_or_else(|| Phrase::new("modifier")),
            guards,
            effect,
            piece: piece.transpose()?,
            amount,
            sign: if index % 2 == 1 { -1 } else { 1 },
        })
    }

    /// The indices of the pieces whose dice it can change for `side`.
    fn pieces(&self, rules: &Rules, side: Side) -> Vec<usize> {
        let fits = |&index: &usize| {
            let is_for_side = rules.sheet.pieces[index].side.is_none_or(|it| it == side);
            let has_tag = |tag| rules.throwers[index].has_tag(tag);
            is_for_side && self.piece.as_ref().is_none_or(has_tag)
        };
        (0..rules.sheet.pieces.len()).filter(fits).collect()
    }

    /// Returns a note of what it did, if anything.
    fn apply(&self, rules: &Rules, side: Side, amount: i32, to: &mut Modified) -> Option<Phrase> {
        let by = self.sign * amount;
        let (note, by) = match self.effect {
            Effect::Bonus(tally) => {
                to.bonuses[tally] += by;
                let tally = &rules.sheet.tallies[tally];
                (Phrase::new("bonus").with("tally", tally), by)
            }
            Effect::Shift => {
                to.shift += by;
                match by {
                    ..0 => (Phrase::new("shift-left"), by),
                    _ => (Phrase::new("shift-right"), by),
                }
            }
            Effect::Dice if by > 0 => {
                to.dice[*self.pieces(rules, side).first()?] += by as u32;
                (Phrase::new("more-dice"), by)
            }
            Effect::Dice | Effect::Cap => {
                let pieces = self.pieces(rules, side);
                let dice: u32 = pieces.iter().map(|&index| to.dice[index]).sum();
                let taken = match self.effect {
                    Effect::Cap => dice.saturating_sub(amount.max(0) as u32),
                    _ => dice.min(by.unsigned_abs()),
                };
                let mut left = taken;
                for &index in pieces.iter().rev() {
                    let from_piece = left.min(to.dice[index]);
                    to.dice[index] -= from_piece;
                    left -= from_piece;
                }
                if taken == 0 {
                    return None;
                }
                to.reduced_by = Some(self.name.clone());
                // A cap that has no name is the game's own limit, which needs no remark.
                if matches!(self.effect, Effect::Cap) && self.name.code() == "modifier" {
                    return None;
                }
                (Phrase::new("fewer-dice"), -(taken as i32))
            }
        };
        let note = note.with("name", self.name.clone()).with("by", by);
        (by != 0).then(|| note.with("count", by.abs()))
    }

    fn out_of_reach(&self, forces: &Forces, side: Side) -> Option<(Phrase, Error)> {
        let variable = self.amount.variable()?;
        let value = variable.value(forces, side);
        let note = Phrase::new("out-of-reach").with("number", &variable.term);
        let cause = Phrase::new("error.out-of-reach").with("value", value);
        let error = Error::new(ErrorCode::OutOfRange, &variable.path(forces, side), cause);
        Some((note.with("value", value), error))
    }
}

impl Parts {
    pub(super) fn modify(&self, forces: &Forces, side: Side) -> Modified {
        let rules = &forces.rules;
        let pieces = rules.sheet.pieces.iter().zip(&forces.counts[side]);
        let mut modified = Modified {
            dice: pieces.map(|(piece, count)| piece.dice * count).collect(),
            bonuses: vec![0; rules.sheet.tallies.len()],
            ..Modified::default()
        };
        for modifier in &self.modifiers {
            if !forces.passes(side, &modifier.guards) {
                continue;
            }
            let amount = modifier.amount.checked_value(forces, side);
            if amount.is_none() && modified.out_of_reach.is_none() {
                modified.out_of_reach = modifier.out_of_reach(forces, side);
            }
            let note = modifier.apply(rules, side, amount.unwrap_or(0), &mut modified);
            modified.notes.extend(note);
        }
        modified
    }

    /// Why the modifiers or the chart rule this battle out.
    pub(super) fn why_no_attack(&self, forces: &Forces) -> Option<(Phrase, Error)> {
        let mut all_dice = 0;
        let mut reduced_by = None;
        for &side in &forces.rules.sheet.sides {
            let modified = self.modify(forces, side);
            let dice: u32 = modified.dice.iter().sum();
            let chart = self.chart.as_ref();
            let refusal = modified
                .out_of_reach
                .or_else(|| too_many_dice(side, dice))
                .or_else(|| chart?.why_forbidden(forces, side, modified.shift));
            if refusal.is_some() {
                return refusal;
            }
            all_dice += dice;
            reduced_by = reduced_by.or(modified.reduced_by);
        }
        let name = reduced_by.filter(|_| all_dice == 0)?;
        let cause = Phrase::new("error.no-dice-left");
        Some((
            Phrase::new("no-dice-left").with("name", name),
            Error::new(ErrorCode::NothingToRoll, Side::Attacker.id(), cause),
        ))
    }
}

fn too_many_dice(side: Side, dice: u32) -> Option<(Phrase, Error)> {
    let with_counts = |phrase: Phrase| phrase.with("count", dice).with("limit", MAX_DICE_A_SIDE);
    (dice > MAX_DICE_A_SIDE).then(|| {
        let cause = with_counts(Phrase::new("error.many-pieces"));
        let error = Error::new(ErrorCode::TooManyDice, side.id(), cause);
        (with_counts(Phrase::new("many-dice")), error)
    })
}
