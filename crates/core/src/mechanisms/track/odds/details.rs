//! Losses by class, fallen commanders and the fort. Each class has a pool of its own here, which makes many
//! more states than the plain odds have.

use super::enemy::Attack;
use super::pass::{Branch, Pass, PassResult};
use super::throws::ThrowResult;
use super::{ending, margins};
use crate::mechanisms::track::Forces;
use crate::mechanisms::track::play::BattleState;
use crate::mechanisms::track::troops::{Target, Troops};
use crate::mechanisms::track::units::Class;
use crate::odds::budget::Budget;
use crate::odds::details::Details;
use crate::prelude::*;

pub(in crate::mechanisms::track) async fn details(
    forces: &Forces,
    budget: &mut Budget,
) -> Result<Details> {
    let mut start = BattleState::new(forces);
    let mut ends: PerSide<Vec<PassResult>> = PerSide::default();
    let mut mean_steps_lost: PerSide<Vec<(Term, f64)>> = PerSide::default();
    for side in Side::BOTH {
        start.rerolls[side] = start.rerolls[side].remembering_falls();
        let troops = &start.troops[side.enemy()];
        let mut losses = Losses {
            highland_steps: highland_steps(troops),
            means: Default::default(),
        };
        let pass = Pass::new(forces, side, (&start, 0), true);
        let mut watch = |attacks: &_, from: &_, throws: &_| losses.add(attacks, from, throws);
        ends[side] = pass.ends(&mut watch, budget).await?;
        for class in Class::units().filter(|class| troops.has(*class)) {
            let mean = losses.means[class as usize];
            mean_steps_lost[side.enemy()].push((forces.rules.class(class).clone(), mean));
        }
    }

    let mut fort_taken = 0.0;
    for attacker in ends.attacker.iter().filter(|end| end.leaves_fort) {
        for defender in &ends.defender {
            let ends = PerSide { attacker, defender };
            let margins = margins(forces, ends, budget).await?;
            let wins = |(margin, _): &(i32, f64)| ending(ends, *margin).winner() == Side::Attacker;
            fort_taken += margins.iter().filter(wins).map(|(_, it)| it).sum::<f64>();
        }
    }
    Ok(Details {
        commander_falls: PerSide::from_fn(|side| chance_of_a_fall(&ends[side])),
        fort_taken,
        mean_steps_lost,
    })
}

pub(super) fn chance_of_a_fall(ends: &[PassResult]) -> f64 {
    let falls = ends.iter().filter(|end| end.loses_commander);
    falls
        .flat_map(|end| &end.hits.p)
        .fold(0.0, |sum, chance| sum + chance)
}

/// For each number of steps that Highlanders and Metropolitans have left between them, how many are the
/// Highlanders'. Default play gives a shared loss to the Metropolitans.
fn highland_steps(troops: &Troops) -> Vec<u32> {
    let mut troops = troops.clone();
    let mut steps = vec![troops.steps(Class::Highland)];
    while let Some(target) = troops.target(&[Class::Highland, Class::Metropolitan]) {
        troops.lose_step(match target {
            Target::Class(class) => class,
            Target::EitherM => Class::Metropolitan,
        });
        steps.insert(0, troops.steps(Class::Highland));
    }
    steps
}

/// The steps that one side can expect to lose.
struct Losses {
    highland_steps: Vec<u32>,
    means: [f64; Class::ALL.len()],
}

impl Losses {
    fn add(&mut self, attacks: &[Attack; 2], from: &Branch, throws: &[ThrowResult]) {
        let of_state: f64 = from.hits.p.iter().sum();
        let before = from.state.enemy.steps;
        for throw in throws {
            let flags = throw.ends.iter().flat_map(|(_, flags)| &flags.p);
            let chance = of_state * flags.sum::<f64>();
            let after = from.state.after(throw, attacks).0.steps;
            let mut lost: [u32; Class::ALL.len() - 1] =
                core::array::from_fn(|pool| (before[pool] - after[pool]).into());
            let shared = Class::Highland as usize;
            let highland = |steps: u8| self.highland_steps[usize::from(steps)];
            let own = highland(before[shared]) - highland(after[shared]);
            lost[Class::Metropolitan as usize] = lost[shared] - own;
            lost[shared] = own;
            for (mean, lost) in self.means.iter_mut().zip(lost) {
                *mean += chance * f64::from(lost);
            }
        }
    }
}
