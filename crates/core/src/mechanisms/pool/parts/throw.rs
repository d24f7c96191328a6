//! One side's throw: its dice, their rerolls and changes, and what each then does.

use super::plan::{Limits, PlannedBatch, each_die, use_one};
use super::progress::{Table, TableDie};
use super::{MAX_LISTED, Parts, Reroll};
use crate::mechanisms::pool::Forces;
use crate::mechanisms::pool::play::{count_face, throw};
use crate::mechanisms::pool::reroll::Throws;
use crate::play::context::PlayContext;
use crate::play::question::{DicePick, Offer, Question, REROLL};
use crate::play::report::{Group, Loss, Roll};
use crate::prelude::*;

pub(super) struct SideThrow<'a> {
    parts: &'a Parts,
    forces: &'a Forces,
    side: Side,
    round: u32,
    /// For each thrower and each of its dice, what default play does with it.
    dice: Vec<Vec<&'a PlannedBatch>>,
    faces: Throws,
    limits: Limits,
    /// The indices of the reroll and the thrower at whose question it has stopped.
    stopped_at: Option<(usize, usize)>,
}

impl<'a> SideThrow<'a> {
    /// Throws the first `count` of `planned`.
    pub(super) fn new(
        (parts, forces): (&'a Parts, &'a Forces),
        (side, round): (Side, u32),
        (planned, count): (&'a [PlannedBatch], usize),
        limits: Limits,
        context: &mut PlayContext,
    ) -> Result<SideThrow<'a>> {
        let mut dice = vec![Vec::new(); forces.rules.throwers.len()];
        for die in each_die(planned).take(count) {
            dice[die.batch.thrower].push(die);
        }
        let counts: Vec<u32> = dice.iter().map(|dice| dice.len() as u32).collect();
        Ok(SideThrow {
            parts,
            forces,
            side,
            round,
            dice,
            faces: throw(&forces.rules, side, round, &counts, context)?,
            limits,
            stopped_at: None,
        })
    }

    /// The indices of the throwers that have dice.
    fn throwers(&self) -> Vec<usize> {
        let throwers = 0..self.dice.len();
        throwers.filter(|&it| !self.dice[it].is_empty()).collect()
    }

    /// Offers the rerolls of `"reroll": "any"`, unless a question is open already.
    pub(super) fn reroll_any(
        &mut self,
        question: &mut Option<Question>,
        context: &mut PlayContext,
    ) -> Result<()> {
        let forces = self.forces;
        if !forces.allows_rerolls(self.side) || !context.allows_rerolls() {
            return Ok(());
        }
        if question.is_none() {
            *question = forces.offer_rerolls(self.side, self.round, &mut self.faces, context)?;
            if let Some(question) = question {
                self.keep_changed_dice(question);
            }
        }
        // With rounds, the answers that are left are about other dice.
        if question.is_some() && context.is_replay() && self.parts.rounds.is_none() {
            forces.replay_later_rerolls(self.side, &mut self.faces, context)?;
        }
        Ok(())
    }

    /// Takes out of a question's suggestion the dice that a change is sure to make useful.
    fn keep_changed_dice(&self, question: &mut Question) -> Option<()> {
        let mut throwers = self.forces.rules.throwers.iter();
        let thrower = throwers.position(|it| Some(&it.term) == question.piece.as_ref())?;
        question.offers[0].dice.as_mut()?.suggested.retain(|&die| {
            let planned = self.dice[thrower][die];
            let shown = self.faces[thrower][die].last();
            let changed = shown.and_then(|&face| planned.sure_change(face, &self.limits));
            changed.is_none_or(|face| planned.is_idle(face))
        });
        Some(())
    }

    /// Makes the parts' rerolls. Returns the first unanswered question, if any.
    pub(super) fn reroll(&mut self, context: &mut PlayContext) -> Result<Option<Question>> {
        if !context.allows_rerolls() {
            return Ok(None);
        }
        for (index, reroll) in self.parts.rerolls.iter().enumerate() {
            for thrower in self.throwers() {
                context.spend(self.dice[thrower].len() as u64 * 10)?;
                let Some(question) = self.question(index, reroll, thrower) else {
                    continue;
                };
                let answer = match reroll.ask {
                    true => context.ask(&question)?,
                    false => Some(question.default.clone()),
                };
                let Some(answer) = answer else {
                    self.stopped_at = Some((index, thrower));
                    return Ok(Some(question));
                };
                for _ in &answer.dice {
                    use_one(&mut self.limits, index);
                }
                self.forces
                    .reroll(thrower, self.round, &answer, &mut self.faces, context)?;
            }
        }
        Ok(None)
    }

    /// None if the reroll at `index` can take none of this thrower's dice.
    fn question(&self, index: usize, reroll: &Reroll, thrower: usize) -> Option<Question> {
        let rules = &self.forces.rules;
        let selection = &reroll.selection;
        let piece = &rules.throwers[thrower];
        let mut allowed = Vec::new();
        let mut suggested = Vec::new();
        for (die, faces) in self.faces[thrower].iter().enumerate() {
            if let [face] = faces[..]
                && selection.lists(&piece.die.faces()[face], true)
            {
                allowed.push(die);
                suggested.extend(self.dice[thrower][die].rerolls[index][face].then_some(die));
            }
        }
        let limit = allowed.len().min(self.limits[index].into());
        if limit == 0 || !selection.fits(rules, thrower) {
            return None;
        }
        suggested.truncate(limit);
        let label = selection.name.clone();
        let offer = Offer {
            dice: Some(DicePick {
                allowed,
                suggested: suggested.clone(),
                limit,
            }),
            ..Offer::new("any", label.unwrap_or_else(|| Phrase::new("any-rerolls")))
        };
        let prompt = Phrase::new("may-reroll")
            .with("side", self.side)
            .with("piece", &piece.term);
        let mut question = Question::new(REROLL, self.side, prompt, vec![offer]);
        question.piece = Some(piece.term.clone());
        question.default = question.answer(&question.offers[0], &suggested);
        Some(question)
    }

    /// The dice as they lie, and the index of the reroll that is being asked about.
    ///
    /// Each die records the first reroll that default play may still apply to it. For the thrower in question
    /// and those before it, that is the next reroll. For later throwers it is the current one.
    pub(super) fn table(&self) -> (Table, Option<usize>) {
        let mut dice = Vec::new();
        for (thrower, faces) in self.faces.iter().enumerate() {
            let next_reroll = self.stopped_at.map_or(MAX_LISTED, |(reroll, asked)| {
                reroll + usize::from(thrower <= asked)
            });
            dice.extend(faces.iter().map(|faces| TableDie {
                face: faces.last().copied(),
                next_reroll: if faces.len() == 1 {
                    next_reroll
                } else {
                    MAX_LISTED
                },
            }));
        }
        let limits = self.limits;
        (
            Table { dice, limits },
            self.stopped_at.map(|(reroll, _)| reroll),
        )
    }

    /// Makes the changes, and says what each die does. Adds the hits that have a target to `dealt`.
    pub(super) fn count(
        mut self,
        turn: u32,
        dealt: &mut Vec<Loss>,
        context: &mut PlayContext,
    ) -> Result<Vec<Group>> {
        let rules = &self.forces.rules;
        context.spend(self.forces.matchers_cost())?;
        let side_matcher = self.forces.matcher(self.side);
        let mut groups = Vec::new();
        for index in self.throwers() {
            let thrower = &rules.throwers[index];
            let mut group = Group::new(&thrower.term, &thrower.die, turn);
            group.round = self.round;
            let count = self.dice[index].len() as u32;
            let runs = side_matcher.for_thrower(index).runs(count);
            let matchers = runs
                .iter()
                .flat_map(|(count, matcher)| core::iter::repeat_n(matcher, *count as usize));
            let thrown = self.faces[index].iter().filter_map(|it| it.split_last());
            for (((&face, earlier), dice), matcher) in thrown.zip(&self.dice[index]).zip(matchers) {
                let change = dice.change(face, &self.limits);
                let counts_as = &thrower.die.faces()[change.map_or(face, |(_, to)| to)];
                let mut roll = Roll {
                    face,
                    earlier: earlier.into(),
                    ..count_face(rules, matcher, counts_as, dealt, context)?
                };
                if let Some((limit, to)) = change {
                    use_one(&mut self.limits, limit);
                    roll.changed_to = Some(to);
                    roll.reason = match &self.parts.changes[limit - MAX_LISTED].selection.name {
                        Some(name) => Phrase::new("changed-by").with("name", name.clone()),
                        None => Phrase::new("changed"),
                    }
                    .with("from", &thrower.die.faces()[face].term)
                    .with("reason", roll.reason);
                }
                group.rolls.push(roll);
            }
            groups.push(group);
        }
        Ok(groups)
    }
}
