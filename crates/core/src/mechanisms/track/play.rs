//! Plays a boxed battle, from the first volley to the verdict.

use super::reroll::Rerolls;
use super::troops::Troops;
use super::units::Class;
use super::volley::{TableDie, Volley};
use super::{Ending, Forces, aftermath};
use crate::play::context::PlayContext;
use crate::play::question::{Answer, Question};
use crate::play::report::{Group, Loss, Report, SideReport, bloody_nose, wins_by};
use crate::prelude::*;

/// The state of a battle in progress.
#[derive(Clone)]
pub(super) struct BattleState {
    pub(super) markers: PerSide<i32>,
    pub(super) troops: PerSide<Troops>,
    pub(super) rerolls: PerSide<Rerolls>,
    /// If a fleet has sailed away, whether it was reduced.
    pub(super) sailed: PerSide<Option<bool>>,
}

/// Why play stopped before the end.
pub(super) enum Interrupt {
    Question(Box<Question>),
    Error(Error),
}

impl From<Error> for Interrupt {
    fn from(error: Error) -> Interrupt {
        Interrupt::Error(error)
    }
}

pub(super) fn ask(context: &mut PlayContext, question: Question) -> Result<Answer, Interrupt> {
    context
        .ask(&question)?
        .ok_or_else(|| Interrupt::Question(question.into()))
}

impl BattleState {
    pub(super) fn new(forces: &Forces) -> BattleState {
        BattleState {
            markers: PerSide::from_fn(|side| forces.start(side).marker),
            troops: PerSide::from_fn(|side| Troops::new(&forces.sides[side])),
            rerolls: PerSide::from_fn(|side| Rerolls::new(&forces.sides[side])),
            sailed: PerSide::default(),
        }
    }
}

/// A battle, as far as it has been rolled.
pub(super) struct Fight {
    pub(super) state: BattleState,
    pub(super) groups: PerSide<Vec<Group>>,
    pub(super) question: Option<Question>,
    /// The last class to throw, and its dice if it stopped for a question.
    pub(super) turn: (Side, Class),
    pub(super) table: Vec<TableDie>,
}

pub(super) fn play(forces: &Forces, context: &mut PlayContext, report: &mut Report) -> Result<()> {
    let starts = PerSide::from_fn(|side| forces.start(side));
    let Fight {
        state,
        mut groups,
        question,
        ..
    } = fight(forces, context, None)?;
    report.question = question;

    let steps_lost = |side: Side| {
        let lost =
            Class::units().map(|class| (class, state.troops[side].steps_lost[class as usize]));
        let lost = lost.filter(|(_, count)| *count > 0);
        lost.map(|(class, count)| Loss {
            target: forces.rules.class(class).clone(),
            count,
        })
        .collect::<Vec<_>>()
    };
    let hits =
        PerSide::from_fn(|side| steps_lost(side.enemy()).iter().map(|loss| loss.count).sum());
    for side in Side::BOTH {
        report.sides.push(SideReport {
            name: forces.army(side).map(|army| forces.rules.term(army.id())),
            start: Some(starts[side].marker.into()),
            tallies: forces.rules.sheet.tallies.clone(),
            hits: Some(hits[side]),
            groups: core::mem::take(&mut groups[side]),
            losses: steps_lost(side),
            notes: vec![starts[side].phrase()],
            ..SideReport::new(side)
        });
    }
    if report.question.is_some() {
        return Ok(());
    }

    let ending = Ending {
        margin: state.markers.attacker - state.markers.defender,
        wiped_out: PerSide::from_fn(|side| state.troops[side].is_wiped_out()),
        last_bastion_fell: forces.sides.defender.count(Class::Bastion) > 0
            && !state.troops.defender.has(Class::Bastion),
    };
    write_verdict(ending, state.markers, report);
    report.remarks.extend(bloody_nose(ending.winner(), hits));
    aftermath::resolve(forces, state, ending, context, report)
}

/// Rolls until a question is open, or the class `last` has been applied, or to the end.
pub(super) fn fight(
    forces: &Forces,
    context: &mut PlayContext,
    last: Option<(Side, Class)>,
) -> Result<Fight> {
    let mut fight = Fight {
        state: BattleState::new(forces),
        groups: PerSide::default(),
        question: None,
        turn: (Side::Attacker, Class::Light),
        table: Vec::new(),
    };
    let state = &mut fight.state;
    let units = Side::BOTH
        .into_iter()
        .flat_map(|side| Class::units().map(move |class| (side, class)));
    for (turn, (side, class)) in units
        .chain(Side::BOTH.map(|side| (side, Class::Militia)))
        .enumerate()
    {
        // Casualties still roll, except for militia.
        let dice = if class == Class::Militia {
            state.troops[side].count(class)
        } else {
            forces.sides[side].dice(class)
        };
        if dice == 0 {
            continue;
        }
        fight.turn = (side, class);
        let mut volley = Volley::throw(forces, side, class, dice, turn as u32, context, state)?;
        let outcome = volley
            .offer_rerolls(context, state)
            .and_then(|()| volley.apply(context, state));
        match outcome {
            Ok(()) => {}
            Err(Interrupt::Question(question)) => {
                fight.question = Some(*question);
                fight.table = volley.table();
            }
            Err(Interrupt::Error(error)) => return Err(error),
        }
        fight.groups[side].extend(volley.into_groups());
        if fight.question.is_some() || last == Some(fight.turn) {
            break;
        }
    }
    Ok(fight)
}

fn write_verdict(ending: Ending, markers: PerSide<i32>, report: &mut Report) {
    let winner = ending.winner();
    let wiped_out = Side::BOTH
        .into_iter()
        .filter(|&side| ending.wiped_out[side]);
    report
        .remarks
        .extend(wiped_out.map(|side| Phrase::new("wiped-out").with("side", side)));
    report.verdict = Some(if report.remarks.is_empty() {
        report
            .remarks
            .extend((ending.margin == 0).then(|| Phrase::new("wins-ties").with("side", winner)));
        wins_by(winner, PerSide::from_fn(|side| markers[side].into()))
    } else {
        Phrase::new("wins-outright").with("side", winner)
    });
    report.remarks.extend(
        ending
            .is_rout()
            .then(|| Phrase::new("is-routed").with("side", winner.enemy())),
    );
    report.winner = Some(winner);
    report.rout = Some(ending.is_rout());
}
