//! Advice on rerolling any dice, in a game of one throw. Default play rerolls no more, so the dice that
//! are kept are a fixed score.

use super::Forces;
use super::odds::{self, Batch};
use crate::odds::advice::{Advice, Outlook, Position};
use crate::odds::budget::Budget;
use crate::odds::distribution::Distribution;
use crate::prelude::*;

pub(super) async fn advise(
    forces: &Forces,
    position: &Position<'_>,
    budget: &mut Budget,
) -> Result<Advice> {
    let Position {
        report, question, ..
    } = position;
    let side = question.side as usize;
    let mut volleys = odds::one_die_each(forces, budget).await?;
    let groups = &report.sides[side].groups;
    let asked = groups
        .iter()
        .position(|it| Some(&it.piece) == question.piece.as_ref());
    // In format 1 each piece has one batch.
    let asked = asked.unwrap_or(0);
    let (rolls, batch) = (&groups[asked].rolls, volleys[side].batches[asked].clone());
    for (volley, report) in volleys.iter_mut().zip(&report.sides) {
        volley.batches.clear();
        volley.bonuses = (0..report.tallies.len())
            .map(|it| report.total(it))
            .collect();
    }

    let faces = batch.kinds();
    let kinds: Vec<usize> = rolls.iter().map(|roll| faces[roll.face]).collect();
    let shown = volleys[side].bonuses.clone();
    let mut options = Vec::new();
    for answer in position.answers(&kinds, budget)? {
        let volley = &mut volleys[side];
        volley.bonuses.clone_from(&shown);
        for &die in &answer.dice {
            for (bonus, added) in volley.bonuses.iter_mut().zip(&rolls[die].adds) {
                *bonus -= *added as i32;
            }
        }
        volley.batches = vec![Batch {
            count: answer.dice.len() as u32,
            ..batch.clone()
        }];
        budget
            .spend((batch.adds.len() + answer.dice.len()) as u64 * 200)
            .await?;
        let odds = odds::odds(forces, &volleys, budget).await?;
        let mean = |side| odds.hits[side].as_ref().map_or(0.0, Distribution::mean);
        let outlook = Outlook {
            wins: odds.wins,
            mean_hits: PerSide::from_fn(mean),
            ..Outlook::default()
        };
        options.push((answer, outlook));
    }
    let has_winner = forces.rules.verdict.is_some();
    Ok(Advice::new(question, options, kinds, has_winner))
}

impl Batch {
    /// For each face, the first face that does the same.
    fn kinds(&self) -> Vec<usize> {
        let first = |adds| self.adds.iter().position(|other| other == adds);
        self.adds.iter().filter_map(first).collect()
    }
}
