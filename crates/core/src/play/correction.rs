//! Carries a record's dice and answers over to a corrected muster.
//!
//! A die that one piece no longer needs goes to a piece of the same side that needs one more of the same die. Its
//! rerolls go with it. So a correction throws a die only when the side has none like it to spare.

use core::mem::{replace, take};

use crate::dice::face_log::FaceLogs;
use crate::dice::face_source::DiceGroup;
use crate::play::battle::Battle;
use crate::play::question::{Answer, BACK, KEEP};
use crate::prelude::*;

/// Where a die was before the correction: the index of its [`Pile`], and its index there.
type Origin = (usize, usize);

/// The dice of one kind of piece.
struct Pile<'a> {
    /// What the piece throws after the correction.
    group: &'a DiceGroup,
    /// How many dice it threw, or was to throw, before.
    count_before: usize,
    /// The indices in `dice` that the correction adds to those in use.
    added: core::ops::Range<usize>,
    /// Those past the group's count are spare.
    dice: Vec<Origin>,
}

/// Rearranges the `logs` and `answers` of the battle `before` for the battle `after`.
pub(super) fn carry_over(
    before: &Battle,
    after: &Battle,
    logs: &mut PerSide<FaceLogs>,
    answers: &mut Vec<Answer>,
) {
    let before = before.muster().dice_groups();
    let after = after.muster().dice_groups();
    for side in Side::BOTH {
        let mut piles = piles(&before[side], &after[side], &logs[side]);
        // Dice that were on the table come first, so that they stay there.
        for pile in 0..piles.len() {
            take_freed_dice(&mut piles, pile);
        }
        for pile in 0..piles.len() {
            take_spare_dice(&mut piles, pile);
        }
        move_answers(&piles, side, &logs[side], answers);
        move_faces(&piles, side, &mut logs[side]);
    }
}

fn piles<'a>(before: &[DiceGroup], after: &'a [DiceGroup], logs: &FaceLogs) -> Vec<Pile<'a>> {
    let mut piles = Vec::new();
    for (pile, group) in after.iter().enumerate() {
        let old = before.iter().find(|old| old.log == group.log);
        let count_before = old.map_or(0, |old| old.count as usize);
        let thrown = logs.thrown(&group.log);
        let in_use = count_before.min(thrown).min(group.count as usize);
        let growth = (group.count as usize).saturating_sub(count_before);
        piles.push(Pile {
            group,
            count_before,
            added: in_use..in_use + growth,
            dice: (0..thrown).map(|index| (pile, index)).collect(),
        });
    }
    piles
}

/// Takes out the first spare die that `fits`, from a pile that has the same die as the pile `to`.
/// Also returns the pile that it was in.
fn take_spare(
    piles: &mut [Pile],
    to: usize,
    fits: fn(&[Pile], Origin) -> bool,
) -> Option<(usize, Origin)> {
    let die = piles[to].group.die.term().id();
    let from = piles.iter().position(|pile| {
        let spare = pile.dice.get(pile.group.count as usize);
        pile.group.die.term().id() == die && spare.is_some_and(|&spare| fits(piles, spare))
    })?;
    let pile = &mut piles[from];
    Some((from, pile.dice.remove(pile.group.count as usize)))
}

/// Gives a pile the dice that this correction has taken from other pieces.
fn take_freed_dice(piles: &mut [Pile], to: usize) {
    let was_in_use = |piles: &[Pile], (pile, index): Origin| index < piles[pile].count_before;
    for index in piles[to].added.clone() {
        let Some((from, die)) = take_spare(piles, to, was_in_use) else {
            return;
        };
        match piles[to].dice.get_mut(index) {
            Some(own_spare) => {
                let displaced = replace(own_spare, die);
                piles[from].dice.push(displaced);
            }
            None => piles[to].dice.push(die),
        }
    }
}

/// Gives a pile that is still short the dice that earlier corrections left spare.
fn take_spare_dice(piles: &mut [Pile], to: usize) {
    while piles[to].dice.len() < piles[to].added.end
        && let Some((_, die)) = take_spare(piles, to, |_, _| true)
    {
        piles[to].dice.push(die);
    }
}

fn move_faces(piles: &[Pile], side: Side, logs: &mut FaceLogs) {
    let before = logs.clone();
    for pile in piles {
        let mut dice = Vec::new();
        for &(from, index) in &pile.dice {
            let log = before.get(&piles[from].group.log);
            dice.extend(log.map(|log| log.dice[index].clone()));
        }
        logs.entry(side, &pile.group.log).dice = dice;
    }
    logs.0.retain(|log| !log.dice.is_empty());
}

/// Rewrites each reroll answer to name its dice where they now are. Drops the "keep" answers of a piece that
/// has gained dice, so that its question is asked again.
fn move_answers(piles: &[Pile], side: Side, logs: &FaceLogs, answers: &mut Vec<Answer>) {
    let mut destinations = Vec::new();
    for pile in piles {
        destinations.push(vec![(0, 0); logs.thrown(&pile.group.log)]);
    }
    for (to, pile) in piles.iter().enumerate() {
        for (index, &(from, old_index)) in pile.dice.iter().enumerate() {
            destinations[from][old_index] = (to, index);
        }
    }

    for answer in take(answers) {
        let is_about =
            |pile: &Pile| answer.side == side && answer.piece.as_ref() == Some(&pile.group.key);
        let Some(from) = piles.iter().position(is_about) else {
            answers.push(answer);
            continue;
        };
        if answer.dice.is_empty() {
            if piles[from].added.is_empty() {
                answers.push(answer);
            }
            continue;
        }
        let mut dice_by_pile = vec![Vec::new(); piles.len()];
        for &die in &answer.dice {
            let (to, index) = destinations[from].get(die).copied().unwrap_or((from, die));
            dice_by_pile[to].push(index);
        }
        for (pile, dice) in piles.iter().zip(dice_by_pile) {
            if !dice.is_empty() {
                answers.push(Answer {
                    piece: Some(pile.group.key.clone()),
                    dice,
                    ..answer.clone()
                });
            }
        }
    }
}

/// The indices of each "back" answer and of the "keep" that it undid, given the order in which the
/// answers were `used`. Which piece "back" leads to depends on the muster, so a correction drops them.
pub(super) fn undone_answers(answers: &[Answer], used: &[usize]) -> Vec<usize> {
    let mut keeps = Vec::new();
    let mut undone_answers = Vec::new();
    for &index in used {
        match answers[index].choice.as_str() {
            KEEP => keeps.push(index),
            BACK => {
                undone_answers.push(index);
                undone_answers.extend(keeps.pop());
            }
            _ => {}
        }
    }
    undone_answers
}

/// The answers that are at none of these indices.
pub(super) fn without(answers: &[Answer], indices: &[usize]) -> Vec<Answer> {
    let mut remaining: Vec<Option<&Answer>> = answers.iter().map(Some).collect();
    for &index in indices {
        remaining[index] = None;
    }
    remaining.into_iter().flatten().cloned().collect()
}
