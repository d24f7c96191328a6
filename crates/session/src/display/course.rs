//! How the chance of winning moved in a finished battle.

use splatter_core::{Phrase, Report, Side, Stage, Wins};
use splatter_i18n::{Translator, msg, t};

use super::names::{Armies, side_name};
use super::odds::chance_of;
use crate::session::Session;

/// The attacker's chance at each stage of a battle.
#[derive(Clone, Debug, PartialEq)]
pub struct Course {
    /// Whose chance it is.
    pub title: String,
    /// From the start to the result.
    pub points: Vec<CoursePoint>,
    /// The index of the point at which the chance moved most.
    pub turning_point: usize,
    /// That move in words.
    pub caption: String,
}

/// One stage of a [`Course`].
#[derive(Clone, Debug, PartialEq)]
pub struct CoursePoint {
    /// From 0 to 1.
    pub chance: f64,
    /// The stage and its chance in words.
    pub description: String,
}

fn stage_name(report: &Report, stage: Stage) -> Option<Phrase> {
    match stage {
        Stage::AfterRound(round) => Some(msg!("ui.round-number", round = round + 1)),
        Stage::AfterTurn(turn) => report.sides.iter().find_map(|side| {
            let group = side.groups.iter().find(|group| group.turn == turn)?;
            let side = side_name(report, side);
            Some(msg!("ui.side-of", side = side, count = &group.piece))
        }),
        _ => Some(msg!("ui.at-start")),
    }
}

/// None until the battle is over, and for one that was settled by a single throw.
pub fn course(t: Translator, session: &Session) -> Option<Course> {
    let report = session.record()?.report();
    let verdict = report.verdict.as_ref()?;
    let mut stages: Vec<(Phrase, Wins)> = Vec::new();
    for moment in session.moments() {
        stages.push((stage_name(report, moment.stage)?, moment.wins));
    }
    // Militia throw after the last class. A retreat is a choice, and not a turn of luck.
    let is_decided = stages.last()?.1.of(report.winner) > 1.0 - 1e-9;
    if !is_decided && verdict.code() != "retreats" {
        let share = |winner| f64::from(report.winner == winner);
        let wins = Wins {
            attacker: share(Some(Side::Attacker)),
            defender: share(Some(Side::Defender)),
            none: share(None),
        };
        stages.push((msg!("ui.last-dice"), wins));
    }

    let swing = |index: usize| (stages[index].1.attacker - stages[index - 1].1.attacker).abs();
    let turning_point = (1..stages.len()).max_by(|a, b| swing(*a).total_cmp(&swing(*b)))?;
    if stages.len() < 3 || swing(turning_point) < 1e-9 {
        return None;
    }
    let percent = |index: usize| chance_of(t, &stages[index].1, Some(Side::Attacker));
    let points = stages
        .iter()
        .enumerate()
        .map(|(index, (name, wins))| CoursePoint {
            chance: wins.attacker,
            description: t!(t, "ui.set-to", label = name.clone(), value = percent(index)),
        });
    let title = Armies::of_report(report).name_in(msg!("ui.chance-of", side = Side::Attacker));
    Some(Course {
        title: t.format(&title),
        points: points.collect(),
        turning_point,
        caption: t!(
            t,
            "ui.turned-at",
            stage = stages[turning_point].0.clone(),
            from = percent(turning_point - 1),
            to = percent(turning_point)
        ),
    })
}
