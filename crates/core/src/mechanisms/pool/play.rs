use super::effect::{Effect, counted};
use super::reroll::Throws;
use super::{Forces, WinCondition, total};
use crate::amount::Amount;
use crate::dice::face_log::Throw;
use crate::play::context::PlayContext;
use crate::play::report::{Group, Loss, Report, Roll, SideReport, bloody_nose, wins_by};
use crate::prelude::*;

pub(super) fn play(forces: &Forces, context: &mut PlayContext, report: &mut Report) -> Result<()> {
    let rules = &forces.rules;
    let mut dealt: PerSide<Vec<Loss>> = PerSide::default();
    let mut throws = PerSide::try_from_fn(|side| throw(forces, side, context))?;
    for &side in &rules.sheet.sides {
        if forces.allows_rerolls() && context.allows_rerolls() {
            if report.question.is_none() {
                report.question = forces.offer_rerolls(side, &mut throws[side], context)?;
            }
            if report.question.is_some() && context.is_replay() {
                forces.replay_later_rerolls(side, &mut throws[side], context)?;
            }
        }
        let counted = count(forces, side, &throws[side], &mut dealt[side], context)?;
        report.sides.push(counted);
    }
    if report.question.is_some() {
        return Ok(());
    }
    let hits = PerSide::from_fn(|side| report.side(side).and_then(|side| side.hits).unwrap_or(0));
    let scores = PerSide::from_fn(|side| {
        report
            .side(side)
            .and_then(SideReport::score)
            .unwrap_or_default()
    });
    if rules.sheet.sides.len() == 2 && !rules.losses.is_empty() {
        for side in Side::BOTH {
            let enemy = &report.sides[side.enemy() as usize];
            let taken = rules
                .losses
                .iter()
                .map(|&index| (&rules.sheet.tallies[index], enemy.tally(index)));
            let taken = taken
                .filter(|(_, count)| *count > 0)
                .map(|(tally, count)| counted(tally, count))
                .collect();
            let own = &mut report.sides[side as usize];
            own.losses = core::mem::take(&mut dealt[side.enemy()]);
            own.notes
                .push(describe_losses(taken, hits[side.enemy()], &own.losses));
        }
    }

    let Some(verdict) = &rules.verdict else {
        report.verdict = Some(match &report.sides[..] {
            [alone] => describe_tallies(alone),
            _ => Phrase::new("rolled"),
        });
        return Ok(());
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
    Ok(())
}

fn throw(forces: &Forces, side: Side, context: &mut PlayContext) -> Result<Throws> {
    let mut throws = Vec::new();
    for (piece, count) in forces.rules.sheet.pieces.iter().zip(&forces.counts[side]) {
        let mut dice = Vec::new();
        for die in 0..*count as usize {
            let face = context.face(side, piece.term.id(), die, Throw::First, &piece.die)?;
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
    report.start = rules.verdict.as_ref().map(|_| Amount::ZERO);
    let scoring = rules
        .verdict
        .as_ref()
        .map_or(&[][..], |verdict| &verdict.score);
    context.spend(forces.matchers_cost(side))?;
    let side_matcher = forces.matcher(side);
    for index in forces.fielded(side) {
        let piece = &rules.sheet.pieces[index];
        let matcher = side_matcher.for_piece(index);
        let mut group = Group::new(&piece.term, &piece.die, 0);
        for (&face, earlier) in throws[index].iter().filter_map(|faces| faces.split_last()) {
            let shown = &piece.die.faces()[face];
            context.spend(matcher.face_cost(shown))?;
            let effect = matcher.effect(shown);
            add_losses(&effect, &rules.losses, dealt);
            group.rolls.push(Roll {
                face,
                earlier: earlier.into(),
                points: Amount::from(1).times(total(&effect.adds, scoring)),
                idle: effect.is_idle(),
                reason: matcher.reason(shown, &effect),
                adds: effect.adds,
            });
        }
        report.groups.push(group);
    }
    report.hits = Some(rules.losses.iter().map(|&index| report.tally(index)).sum());
    Ok(report)
}

/// Adds the hits that have a target. `losses` are the indices of the tallies that count as hits.
fn add_losses(effect: &Effect, losses: &[usize], dealt: &mut Vec<Loss>) {
    for rule in &effect.rules {
        let count = total(&rule.adds, losses);
        let Some(target) = rule.enemy.as_ref().filter(|_| count > 0) else {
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

/// The verdict of a game that has only tallies, such as "2 hits and 1 flag".
fn describe_tallies(side: &SideReport) -> Phrase {
    let tallies = side
        .tallies
        .iter()
        .enumerate()
        .filter(|(index, _)| side.tally(*index) > 0);
    let tallies: Vec<Phrase> = tallies
        .map(|(index, tally)| counted(tally, side.tally(index)))
        .collect();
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
