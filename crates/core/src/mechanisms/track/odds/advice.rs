//! The odds partway through a battle: after each class, and at a reroll, a shared loss or a fleet that may sail.

use super::details::chance_of_a_fall;
use super::pass::{Branch, Pass, PassResult};
use super::values::{Solver, Worth};
use crate::mechanisms::track::Forces;
use crate::mechanisms::track::play::{BattleState, Fight, fight};
use crate::mechanisms::track::units::Class;
use crate::odds::advice::{Advice, Outlook, Position};
use crate::odds::budget::Budget;
use crate::odds::distribution::Distribution;
use crate::odds::moment::{Moment, Played, Stage};
use crate::play::context::PlayContext;
use crate::play::question::{Answer, REROLL};
use crate::prelude::*;

/// The work of following one die on the table, for each die that is open.
const DIE_COST: u64 = 100;
/// The work of playing a battle again.
const REPLAY_COST: u64 = 100_000;

pub(in crate::mechanisms::track) async fn advise(
    forces: &Forces,
    position: &Position<'_>,
    budget: &mut Budget,
) -> Result<Advice> {
    let stopped = fight(forces, &mut position.replay(&[])?, None)?;
    let table = &stopped.table;
    let first_like = |die| table.iter().position(|other| other == die);
    let kinds: Vec<usize> = table.iter().filter_map(first_like).collect();
    let answers = position.answers(&kinds, budget)?;
    let mut outlooks = Vec::new();
    if position.question.id == REROLL {
        outlooks = after_rerolls(forces, &stopped, &answers, budget).await?;
    } else {
        for answer in &answers {
            // The rest of this class's dice are on the table, so default play can finish it.
            let [attacker, defender] = Side::BOTH.map(Answer::default_play);
            let mut context = position.replay(&[answer.clone(), attacker, defender])?;
            let state = fight(forces, &mut context, Some(stopped.turn))?.state;
            outlooks.push(after_class(forces, &state, stopped.turn, budget).await?);
        }
    }
    let options = answers.into_iter().zip(outlooks).collect();
    Ok(Advice::new(position.question, options, kinds, true))
}

/// The chances at the start, and after each class of unit that has been applied.
pub(in crate::mechanisms::track) async fn moments(
    forces: &Forces,
    Played { report, throws }: Played<'_>,
    budget: &mut Budget,
) -> Result<Vec<Moment>> {
    let wins = super::odds(forces, budget).await?.wins;
    let mut moments = vec![Moment::new(Stage::Start, wins)];
    for side in Side::BOTH {
        for class in Class::units().filter(|class| forces.sides[side].dice(*class) > 0) {
            let mut context = PlayContext::replay(throws, &report.answers)?;
            budget.spend(REPLAY_COST).await?;
            let fought = fight(forces, &mut context, Some((side, class)))?;
            let class_group = fought.groups[side].iter().rfind(|group| !group.extra);
            let Some(group) = class_group.filter(|_| fought.question.is_none()) else {
                return Ok(moments);
            };
            let outlook = after_class(forces, &fought.state, (side, class), budget).await?;
            moments.push(Moment::new(Stage::AfterTurn(group.turn), outlook.wins));
        }
    }
    Ok(moments)
}

/// A battle in the middle of one side's rolling.
struct Midway<'a> {
    side: Side,
    pass: Pass<'a>,
    /// The results of the other side's rolling, which is either over or yet to begin.
    enemy: Vec<PassResult>,
    /// The hits that each side has dealt.
    dealt: PerSide<f64>,
}

impl<'a> Midway<'a> {
    /// The side's classes are to roll from the one at index `first` in [`Class::ALL`].
    async fn new(
        forces: &'a Forces,
        state: &BattleState,
        (side, first): (Side, usize),
        budget: &mut Budget,
    ) -> Result<Midway<'a>> {
        let mut state = state.clone();
        state.rerolls = PerSide::from_fn(|side| state.rerolls[side].remembering_falls());
        let enemy_first = match side {
            Side::Attacker => 0,
            Side::Defender => Class::ALL.len(),
        };
        let enemy = Pass::new(forces, side.enemy(), (&state, enemy_first), false);
        let dealt = |side: Side| {
            let lost = &state.troops[side.enemy()].steps_lost;
            Class::units().map(|it| f64::from(lost[it as usize])).sum()
        };
        Ok(Midway {
            side,
            pass: Pass::new(forces, side, (&state, first), false),
            enemy: enemy.ends(&mut |_, _, _| {}, budget).await?,
            dealt: PerSide::from_fn(dealt),
        })
    }

    /// One outlook for each entry of `first`, which holds the states that one answer can lead to. The next
    /// class to roll is the pass's class at `index`.
    async fn outlooks(
        &self,
        forces: &Forces,
        first: &[Vec<Branch>],
        index: usize,
        budget: &mut Budget,
    ) -> Result<Vec<Outlook>> {
        let solver = Solver {
            forces,
            side: self.side,
            pass: &self.pass,
            enemy: &self.enemy,
        };
        let values = solver.values(first, index, budget).await?;
        let mut outlooks = Vec::new();
        for changes in first {
            outlooks.push(self.outlook(&values.worth_of(changes, 1, budget).await?));
        }
        Ok(outlooks)
    }

    fn outlook(&self, worth: &Worth) -> Outlook {
        let (side, enemy) = (self.side, self.side.enemy());
        let mut outlook = Outlook {
            mean_hits: self.dealt,
            ..Outlook::default()
        };
        outlook.wins.attacker = worth.attacker_wins[0].min(1.0);
        outlook.wins.defender = 1.0 - outlook.wins.attacker;
        outlook.mean_hits[side] += worth.hits;
        outlook.mean_hits[enemy] += self.enemy.iter().map(|end| end.hits.mean()).sum::<f64>();
        outlook.commander_falls[side] = worth.commander_falls.min(1.0);
        outlook.commander_falls[enemy] = chance_of_a_fall(&self.enemy).min(1.0);
        outlook
    }
}

async fn after_rerolls(
    forces: &Forces,
    stopped: &Fight,
    answers: &[Answer],
    budget: &mut Budget,
) -> Result<Vec<Outlook>> {
    let (side, class) = stopped.turn;
    let midway = Midway::new(forces, &stopped.state, (side, class as usize), budget).await?;
    let start = midway.pass.start.state;
    let turn = midway.pass.turn(0);
    let thrower = turn.thrower(start);
    let idle = stopped
        .table
        .iter()
        .filter(|die| die.kind.is_none())
        .count();
    let mut first = Vec::new();
    for answer in answers {
        let open = (1 + idle + answer.dice.len()) as u64;
        budget.spend(open * open * DIE_COST).await?;
        let throws = thrower.throws_after(&stopped.table, start.rerolls, answer);
        first.push(turn.changes_by(start, &throws, budget).await?);
    }
    midway.outlooks(forces, &first, 1, budget).await
}

/// The outlook once a side's class has been applied.
async fn after_class(
    forces: &Forces,
    state: &BattleState,
    (side, class): (Side, Class),
    budget: &mut Budget,
) -> Result<Outlook> {
    let midway = Midway::new(forces, state, (side, class as usize + 1), budget).await?;
    let unmoved = Branch {
        marker: Distribution::certain(0),
        ..midway.pass.start.clone()
    };
    Ok(midway.outlooks(forces, &[vec![unmoved]], 0, budget).await?[0])
}
