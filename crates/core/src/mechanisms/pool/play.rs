//! Plays a battle of one throw, and gives any pool's verdict.

use super::effect::{Effect, Matcher, counted};
use super::reroll::Throws;
use super::{Forces, Procedure, Rules, Verdict, WinCondition, odds, total};
use crate::amount::Amount;
use crate::dice::die::Face;
use crate::dice::face_log::Throw;
use crate::odds::Odds;
use crate::odds::advice::{Advice, Position};
use crate::odds::budget::{Budget, Sliced};
use crate::play::context::PlayContext;
use crate::play::report::{Group, Loss, Report, Roll, SideReport, bloody_nose, log_name, wins_by};
use crate::prelude::*;

/// The procedure of format 1: each piece throws one die.
pub(super) struct OneThrow;

impl Procedure for OneThrow {
    fn dice(&self, forces: &Forces, side: Side) -> Vec<u32> {
        forces.counts[side].clone()
    }

    fn play(&self, forces: &Forces, context: &mut PlayContext, report: &mut Report) -> Result<()> {
        let rules = &forces.rules;
        let mut dealt: PerSide<Vec<Loss>> = PerSide::default();
        let mut throws =
            PerSide::try_from_fn(|side| throw(rules, side, 0, &forces.counts[side], context))?;
        for &side in &rules.sheet.sides {
            if forces.allows_rerolls(side) && context.allows_rerolls() {
                if report.question.is_none() {
                    report.question = forces.offer_rerolls(side, 0, &mut throws[side], context)?;
                }
                if report.question.is_some() && context.is_replay() {
                    forces.replay_later_rerolls(side, &mut throws[side], context)?;
                }
            }
            let counted = count(forces, side, &throws[side], &mut dealt[side], context)?;
            report.sides.push(counted);
        }
        if report.question.is_none() {
            describe_hits(rules, dealt, report);
            set_verdict(rules, report);
        }
        Ok(())
    }

    fn odds<'a>(&'a self, forces: &'a Forces, budget: &'a mut Budget) -> Sliced<'a, Odds> {
        Box::pin(async move {
            let volleys = odds::one_die_each(forces, budget).await?;
            odds::odds(forces, &volleys, budget).await
        })
    }

    fn advise<'a>(
        &'a self,
        forces: &'a Forces,
        position: &'a Position,
        budget: &'a mut Budget,
    ) -> Sliced<'a, Advice> {
        Box::pin(super::advice::advise(forces, position, budget))
    }

    fn bloody_nose<'a>(
        &'a self,
        forces: &'a Forces,
        verdict: &'a Verdict,
        budget: &'a mut Budget,
    ) -> Sliced<'a, f64> {
        Box::pin(async move {
            let volleys = odds::one_die_each(forces, budget).await?;
            odds::bloody_nose(verdict, &volleys, budget).await
        })
    }
}

/// Gives each side its losses, and a note of them. `dealt` are the hits that have a target.
pub(super) fn describe_hits(rules: &Rules, mut dealt: PerSide<Vec<Loss>>, report: &mut Report) {
    if rules.sheet.sides.len() != 2 || rules.losses.is_empty() {
        return;
    }
    for side in Side::BOTH {
        let enemy = &report.sides[side.enemy() as usize];
        let Some(hits) = enemy.hits else { continue };
        let mut taken = Vec::new();
        let mut sum = 0;
        for &index in rules.losses.iter().filter(|index| enemy.tally(**index) > 0) {
            taken.push(counted(&rules.sheet.tallies[index], enemy.tally(index)));
            sum += enemy.tally(index);
        }
        let own = &mut report.sides[side as usize];
        own.losses = core::mem::take(&mut dealt[side.enemy()]);
        own.notes.push(if sum == hits {
            describe_losses(taken, hits, &own.losses)
        } else {
            let note = Phrase::new("takes-worth").with("hits", taken);
            note.with("count", hits)
        });
    }
}

pub(super) fn set_verdict(rules: &Rules, report: &mut Report) {
    let hits = PerSide::from_fn(|side| report.side(side).and_then(|side| side.hits).unwrap_or(0));
    let scores = PerSide::from_fn(|side| {
        report
            .side(side)
            .and_then(SideReport::score)
            .unwrap_or_default()
    });
    let Some(verdict) = &rules.verdict else {
        report.verdict = Some(match &report.sides[..] {
            [alone] => describe_tallies(rules, alone),
            sides => describe_exchange(rules, sides),
        });
        return;
    };
    let margin = ((scores.attacker - scores.defender).thousandths() / 1000) as i32;
    report.winner = verdict.condition.winner(margin);
    report.verdict = match (&verdict.condition, report.winner) {
        (WinCondition::Higher { .. }, Some(winner)) => {
            report
                .remarks
                .extend((margin == 0).then(|| Phrase::new("wins-ties").with("side", winner)));
            report.remarks.extend(bloody_nose(winner, hits));
            Some(wins_by(winner, scores))
        }
        (WinCondition::Higher { .. }, None) => {
            Some(Phrase::new("ties").with("score", scores.attacker))
        }
        (condition, winner) => condition
            .verdicts()
            .into_iter()
            .find(|(named, _)| *named == winner)
            .map(|(_, name)| name),
    };
}

/// Throws `counts[i]` dice for the thrower at index `i`.
pub(super) fn throw(
    rules: &Rules,
    side: Side,
    round: u32,
    counts: &[u32],
    context: &mut PlayContext,
) -> Result<Throws> {
    let mut throws = Vec::new();
    for (thrower, count) in rules.throwers.iter().zip(counts) {
        let log = log_name(&thrower.term, round);
        let mut dice = Vec::new();
        for die in 0..*count as usize {
            let face = context.face(side, &log, die, Throw::First, &thrower.die)?;
            dice.push(vec![face]);
        }
        throws.push(dice);
    }
    Ok(throws)
}

fn count(
    forces: &Forces,
    side: Side,
    throws: &Throws,
    dealt: &mut Vec<Loss>,
    context: &mut PlayContext,
) -> Result<SideReport> {
    let rules = &forces.rules;
    let mut report = SideReport::new(side);
    report.tallies.clone_from(&rules.sheet.tallies);
    context.spend(forces.matchers_cost())?;
    let side_matcher = forces.matcher(side);
    for index in forces.fielded(side) {
        let piece = &rules.sheet.pieces[index];
        let matcher = side_matcher.for_thrower(index);
        let mut group = Group::new(&piece.term, &piece.die, 0);
        for (&face, earlier) in throws[index].iter().filter_map(|faces| faces.split_last()) {
            let shown = &piece.die.faces()[face];
            group.rolls.push(Roll {
                face,
                earlier: earlier.into(),
                ..count_face(rules, &matcher, shown, dealt, context)?
            });
        }
        report.groups.push(group);
    }
    report.hits = Some(rules.losses.iter().map(|&index| report.tally(index)).sum());
    set_points(rules, &mut report);
    Ok(report)
}

/// What a die that counts as `face` does. The caller says which faces it showed.
pub(super) fn count_face(
    rules: &Rules,
    matcher: &Matcher,
    face: &Face,
    dealt: &mut Vec<Loss>,
    context: &mut PlayContext,
) -> Result<Roll> {
    context.spend(matcher.face_cost(face))?;
    let effect = matcher.effect(face);
    add_losses(&effect, &rules.losses, dealt);
    let reason = matcher.reason(face, &effect);
    Ok(Roll {
        idle: effect.is_idle(),
        adds: effect.adds,
        ..Roll::new(0, reason)
    })
}

/// Turns the tallies that make up the score into a start, and points for each die.
pub(super) fn set_points(rules: &Rules, report: &mut SideReport) {
    let Some(Verdict { score, .. }) = &rules.verdict else {
        return;
    };
    let bonuses = score.iter().filter_map(|&tally| report.bonuses.get(tally));
    report.start = Some(bonuses.sum::<i32>().into());
    for roll in report.groups.iter_mut().flat_map(|group| &mut group.rolls) {
        roll.points = Amount::from(1).times(total(&roll.adds, score));
    }
}

/// Adds the hits that have a target. `losses` are the indices of the tallies that count as hits.
fn add_losses(effect: &Effect, losses: &[usize], dealt: &mut Vec<Loss>) {
    for rule in &effect.rules {
        let count = total(&rule.adds, losses);
        let Some(target) = rule.guards.enemy.as_ref().filter(|_| count > 0) else {
            continue;
        };
        match dealt
            .iter_mut()
            .find(|loss| loss.target.id() == target.id())
        {
            Some(loss) => loss.count += count,
            None => dealt.push(Loss {
                target: target.clone(),
                count,
            }),
        }
    }
}

/// The verdict of a two-sided game with no winner.
///
/// In format 2 it has an argument for each side that can be hit, with the hits that it takes. If only one
/// side can be hit, and all the hits are of one tally, the argument `hits` names that tally.
fn describe_exchange(rules: &Rules, sides: &[SideReport]) -> Phrase {
    let mut verdict = Phrase::new("rolled");
    let hitters = sides.iter().filter(|side| side.hits.is_some());
    let is_one_way = hitters.count() == 1;
    for side in sides.iter().filter(|_| rules.format > 1) {
        let Some(hits) = side.hits else { continue };
        verdict = verdict.with(side.side.enemy().id(), hits);
        let mut tallies = rules.losses.iter().filter(|it| side.tally(**it) > 0);
        if let (Some(&only), None) = (tallies.next(), tallies.next())
            && is_one_way
            && side.tally(only) == hits
        {
            verdict = verdict.with("hits", counted(&side.tallies[only], hits));
        }
    }
    verdict
}

/// The verdict of a game that has only tallies, such as "2 hits and 1 flag".
fn describe_tallies(rules: &Rules, side: &SideReport) -> Phrase {
    let mut tallies = Vec::new();
    for (index, tally) in side.tallies.iter().enumerate() {
        let total = side.total(index);
        if rules.is_summed(index) || total < 0 {
            tallies.push(Phrase::new("sum").with("tally", tally).with("total", total));
        } else if total > 0 {
            tallies.push(counted(tally, total as u32));
        }
    }
    if tallies.is_empty() {
        Phrase::new("nothing")
    } else {
        Phrase::new("scores").with("tallies", tallies)
    }
}

/// `taken` lists the hits by tally, and sums to `total`. `losses` are the hits that have a target.
fn describe_losses(taken: Vec<Phrase>, total: u32, losses: &[Loss]) -> Phrase {
    if losses.is_empty() {
        return if taken.is_empty() {
            Phrase::new("takes-nothing")
        } else {
            Phrase::new("takes").with("hits", taken)
        };
    }
    let describe = |loss: &Loss| {
        Phrase::new("hits-on")
            .with("count", loss.count)
            .with("target", &loss.target)
    };
    let mut targets: Vec<Phrase> = losses.iter().map(describe).collect();
    let others = total - losses.iter().map(|loss| loss.count).sum::<u32>();
    targets.extend((others > 0).then(|| Phrase::new("other-hits").with("count", others)));
    Phrase::new("takes-on")
        .with("hits", taken)
        .with("targets", targets)
}
