//! A battle of rounds: the forces as they dwindle, and what each round cost.

use splatter_core::{Group, PerSide, Phrase, Report, Side, Term};
use splatter_i18n::msg;

use crate::timeline::{RollTimeline, latest_round};

/// One kind of piece on one side.
#[derive(Clone, Debug, PartialEq)]
pub struct Force {
    /// The kind.
    pub piece: Term,
    /// How many began the battle.
    pub at_start: u32,
    /// How many are left.
    pub left: u32,
    /// How many the latest round took.
    pub lost: u32,
}

/// What a side has after so many rounds.
pub(crate) fn left_after(report: &Report, rounds: usize, side: Side) -> &[(Term, u32)] {
    match report.rounds[..rounds].last() {
        Some(round) => &round.left[side],
        None => &report.forces[side],
    }
}

pub(crate) fn size(force: &[(Term, u32)]) -> u32 {
    force.iter().map(|(_, count)| count).sum()
}

/// A side's forces after so many `rounds`, with what it has lost since it had fought `earlier` rounds.
fn forces_between(report: &Report, side: Side, earlier: usize, rounds: usize) -> Vec<Force> {
    let [start, before, now] = [0, earlier, rounds].map(|rounds| left_after(report, rounds, side));
    let counts = start.iter().zip(before).zip(now);
    let forces = counts.map(|(((piece, at_start), (_, before)), (_, left))| Force {
        piece: piece.clone(),
        at_start: *at_start,
        left: *left,
        lost: before - left,
    });
    forces.collect()
}

/// A side's forces at one moment. They stay as they were until the dice have been counted.
pub fn forces(timeline: &RollTimeline, side: Side, clock: u32) -> Vec<Force> {
    let report = &timeline.report;
    let (seen, rounds) = (timeline.rounds_seen, report.rounds.len());
    if timeline.is_counted(clock) {
        let earlier = rounds.min(latest_round(report) as usize);
        forces_between(report, side, earlier, rounds)
    } else {
        forces_between(report, side, seen, seen)
    }
}

/// What a round did to one side.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct RoundLine {
    /// How many of each kind it lost, such as "2 tanks".
    pub losses: Vec<Phrase>,
    /// How many pieces it has left.
    pub left: u32,
}

/// Each round that has been fought.
pub fn round_lines(report: &Report) -> Vec<PerSide<RoundLine>> {
    let line = |round: usize, side: Side| {
        let forces = forces_between(report, side, round, round + 1);
        let hit = forces.iter().filter(|force| force.lost > 0);
        let losses = hit.map(|force| msg!("count", what = &force.piece, count = force.lost));
        RoundLine {
            losses: losses.collect(),
            left: forces.iter().map(|force| force.left).sum(),
        }
    };
    let both = |round| PerSide {
        attacker: line(round, Side::Attacker),
        defender: line(round, Side::Defender),
    };
    (0..report.rounds.len()).map(both).collect()
}

/// Where a battle stands between two rounds: what the last one cost, and then its number and who is left.
pub(super) fn round_status(report: &Report) -> Option<(Phrase, Phrase)> {
    let question = report.question.as_ref()?;
    let round = report.rounds.last().filter(|_| question.id != "reroll")?;
    let cost = match (round.hits.defender, round.hits.attacker) {
        (0, 0) => msg!("ui.no-losses"),
        (count, 0) => msg!("ui.side-loses", side = Side::Attacker, count = count),
        (0, count) => msg!("ui.side-loses", side = Side::Defender, count = count),
        (count, other) if count == other => msg!("ui.each-loses", count = count),
        (attacker, defender) => msg!("ui.both-lose", attacker = attacker, defender = defender),
    };
    let number = report.rounds.len();
    // An owner may have yet to take the losses off.
    let left = |side: Side| size(left_after(report, number - 1, side)) - round.hits[side.enemy()];
    let forces = msg!(
        "ui.after-round",
        round = number,
        attacker = left(Side::Attacker),
        defender = left(Side::Defender)
    );
    Some((cost, forces))
}

/// The name of a group where those of every round are listed.
pub fn group_name(report: &Report, group: &Group) -> Phrase {
    if report.battle.muster().game().sheet().has_rounds {
        msg!("ui.in-round", what = &group.piece, round = group.round + 1)
    } else {
        (&group.piece).into()
    }
}
