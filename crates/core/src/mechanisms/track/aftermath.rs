//! The checklist after the rolling, and the surviving forces.

use super::army::{Condition, SideCondition};
use super::forces::Force;
use super::play::BattleState;
use super::units::{Class, Shape};
use super::{Ending, Forces, ROUT_MARGIN};
use crate::play::context::PlayContext;
use crate::play::question::{Offer, Question};
use crate::play::report::{Report, Task};
use crate::prelude::*;

/// A routed side loses one unit from the first of these lists in which it has any. The owner
/// chooses within the list. The default is the first class, which avoids giving the enemy a chit
/// where possible.
const ROUT_LOSSES: [&[Class]; 3] = [
    &[Class::Artillery],
    &[
        Class::Colonial,
        Class::Light,
        Class::Fleet,
        Class::Metropolitan,
        Class::Highland,
        Class::Bastion,
    ],
    &[Class::Indian],
];

struct Aftermath<'a> {
    forces: &'a Forces,
    state: BattleState,
    ending: Ending,
    /// How many of each side's commanders are lost, counted from the first.
    fallen: PerSide<usize>,
    /// Highland and Metropolitan brigades eliminated.
    brigades_lost: PerSide<u32>,
    tasks: Vec<Task>,
}

pub(super) fn resolve(
    forces: &Forces,
    state: BattleState,
    ending: Ending,
    context: &mut PlayContext,
    report: &mut Report,
) -> Result<()> {
    let mut after = Aftermath {
        forces,
        state,
        ending,
        fallen: PerSide::default(),
        brigades_lost: PerSide::default(),
        tasks: Vec::new(),
    };
    let fort_stands = after.state.troops.defender.has(Class::Fort);
    for side in Side::BOTH {
        after.losses(side);
    }
    after.storming();
    after.rout(context)?;
    after.indians_leave(fort_stands);
    for side in Side::BOTH {
        after.last_unit(side);
    }
    for side in Side::BOTH {
        let draws = after.brigades_lost[side.enemy()];
        if draws > 0 {
            after.add(side, Phrase::new("draw-chits").with("count", draws));
        }
    }
    after.retreat();
    for side in Side::BOTH {
        after.merge_brigades(side);
    }
    report.survivors = after
        .survivors()
        .map(|left| report.battle.muster().with_setup(Box::new(left)));
    report.checklist = after.tasks;
    Ok(())
}

impl Aftermath<'_> {
    fn add(&mut self, side: Side, text: Phrase) {
        self.tasks.push(Task {
            side,
            text,
            choice: None,
        });
    }

    fn removal(&self, class: Class, count: u32, reduced: bool) -> Phrase {
        let phrase = if reduced {
            Phrase::new("remove-reduced")
        } else {
            Phrase::new("remove")
        };
        phrase
            .with("piece", self.forces.rules.class(class))
            .with("count", count)
    }

    /// Lists the losses that the dice caused.
    fn losses(&mut self, side: Side) {
        let troops = self.state.troops[side].clone();
        for class in Class::ALL
            .into_iter()
            .filter(|class| *class != Class::Militia || !troops.dispersed)
        {
            let full = troops.lost_full[class as usize];
            let reduced = troops.lost_reduced[class as usize];
            for (count, reduced) in [(reduced, true), (full, false)]
                .into_iter()
                .filter(|(count, _)| *count > 0)
            {
                self.add(side, self.removal(class, count, reduced));
            }
            if troops.flipped[class as usize] > 0 {
                self.add(
                    side,
                    Phrase::new("flip").with("piece", self.forces.rules.class(class)),
                );
            }
            self.brigades_lost[side] += if class.is_m() { full + reduced } else { 0 };
        }
        if troops.dispersed {
            self.add(side, Phrase::new("militia-disperse"));
        }
        if let Some(reduced) = self.state.sailed[side] {
            self.add(
                side,
                if reduced {
                    Phrase::new("move-reduced-fleet")
                } else {
                    Phrase::new("move-fleet")
                },
            );
        }
        self.lose_commanders(side, self.state.rerolls[side].fallen.into(), || {
            Phrase::new("remove-commander")
        });
    }

    /// Removes any of a side's first `count` commanders that are not already lost.
    fn lose_commanders(&mut self, side: Side, count: usize, why: fn() -> Phrase) {
        let forces = self.forces;
        for commander in forces.sides[side]
            .commanders
            .iter()
            .take(count)
            .skip(self.fallen[side])
        {
            self.add(side, why().with("name", forces.rules.term(commander.id())));
            self.fallen[side] += 1;
        }
    }

    /// A defender that loses its last bastion, and by 3 or more, keeps only its ▲ units.
    fn storming(&mut self) {
        let side = Side::Defender;
        if !(self.ending.is_rout()
            && self.ending.last_bastion_fell
            && self.ending.margin >= ROUT_MARGIN)
        {
            return;
        }
        let mut lost = Vec::new();
        for class in Class::units().filter(|class| !class.is(Shape::Triangle)) {
            let count = self.state.troops[side].count(class);
            if count > 0 {
                lost.push(self.forces.counted(class, count));
                self.brigades_lost[side] += if class.is_m() { count } else { 0 };
                self.state.troops[side].withdraw_all(class);
            }
        }
        if !lost.is_empty() {
            self.add(side, Phrase::new("stormed").with("units", lost));
        }
        self.lose_commanders(side, usize::MAX, || {
            Phrase::new("commander-lost-with-bastion")
        });
    }

    fn rout(&mut self, context: &mut PlayContext) -> Result<()> {
        let side = self.ending.winner().enemy();
        if !self.ending.is_rout() {
            return Ok(());
        }
        let loss = self.take_rout_loss(side, context)?;
        // A fort is captured, so it cannot carry the marker.
        let troops = &self.state.troops[side];
        if troops.units() > troops.count(Class::Fort) {
            self.add(side, Phrase::new("mark-routed"));
        }
        self.tasks.extend(loss);
        Ok(())
    }

    /// Removes the unit that a rout costs, if there is one, and returns its line of the checklist.
    fn take_rout_loss(&mut self, side: Side, context: &mut PlayContext) -> Result<Option<Task>> {
        let troops = self.state.troops[side].clone();
        let present = |list: &&[Class]| {
            list.iter()
                .copied()
                .filter(|class| troops.has(*class))
                .collect::<Vec<_>>()
        };
        let Some(candidates) = ROUT_LOSSES
            .iter()
            .map(present)
            .find(|list| !list.is_empty())
        else {
            return Ok(None);
        };

        let offers = candidates
            .iter()
            .map(|class| Offer::new(class.id(), self.forces.rules.class(*class).into()))
            .collect();
        let mut question = Question::new(
            "rout",
            side,
            Phrase::new("picks-rout-loss").with("side", side),
            offers,
        );
        if let Some(answer) = context.given(&question)? {
            question.default = answer;
        }
        let class = candidates[question.default_offer()];
        let reduced = troops.has_reduced(class);
        self.state.troops[side].withdraw(class, reduced);
        self.brigades_lost[side] += u32::from(class.is_m());
        let text = Phrase::new("rout-loss").with("removal", self.removal(class, 1, reduced));
        Ok(Some(Task {
            side,
            text,
            choice: (candidates.len() > 1).then_some(question),
        }))
    }

    /// Militia and bastions stand only in settled spaces. That is not read into the muster, where it
    /// would make a Wilderness Ambush against them illegal.
    fn is_settled(&self) -> bool {
        let defender = &self.forces.sides.defender;
        self.forces.has(Condition::Settled)
            || defender.count(Class::Militia) > 0
            || defender.count(Class::Bastion) > 0
    }

    fn indians_leave(&mut self, fort_stands: bool) {
        let side = Side::Attacker;
        let plunder = self.is_settled() || fort_stands;
        if self.ending.winner() == side && plunder && self.state.troops[side].has(Class::Indian) {
            self.state.troops[side].withdraw(Class::Indian, false);
            self.add(side, Phrase::new("indian-leaves"));
        }
    }

    /// Removes a side's militia and commanders if it has lost its last unit, to the dice or
    /// afterwards.
    fn last_unit(&mut self, side: Side) {
        let force = &self.forces.sides[side];
        let had_units = force.total() > force.count(Class::Militia);
        if self.state.troops[side].units() > 0 || !(had_units || self.ending.wiped_out[side]) {
            return;
        }
        if self.state.troops[side].has(Class::Militia) {
            self.state.troops[side].withdraw_all(Class::Militia);
            self.add(side, Phrase::new("militia-disperse"));
        }
        self.lose_commanders(side, usize::MAX, || {
            Phrase::new("commander-lost-with-units")
        });
    }

    fn retreat(&mut self) {
        let side = self.ending.winner().enemy();
        let troops = self.state.troops[side].clone();
        let has_fort = troops.has(Class::Fort);
        if troops.has(Class::Bastion) {
            self.add(side, Phrase::new("stays-in-bastion"));
        } else if troops.units() > u32::from(has_fort)
            || self.fallen[side] < self.forces.sides[side].commanders.len()
        {
            self.add(
                side,
                if has_fort {
                    Phrase::new("retreat-from-fort")
                } else {
                    Phrase::new("retreat")
                },
            );
        }
        if has_fort {
            self.state.troops[side].withdraw_all(Class::Fort);
            match (self.ending.is_rout(), troops.has_reduced(Class::Fort)) {
                (true, true) => self.add(side.enemy(), Phrase::new("capture-reduced-fort")),
                (true, false) => self.add(side.enemy(), Phrase::new("capture-fort")),
                (false, _) => self.add(side, Phrase::new("yield-fort")),
            }
        }
    }

    /// A reduced Highland and a reduced Metropolitan brigade become one full Highland brigade. No
    /// other pair can be left reduced, since a reduced unit takes its class's next loss.
    fn merge_brigades(&mut self, side: Side) {
        let troops = &mut self.state.troops[side];
        if troops.has_reduced(Class::Highland) && troops.has_reduced(Class::Metropolitan) {
            troops.move_step(Class::Metropolitan, Class::Highland);
            self.add(side, Phrase::new("merge-brigades"));
        }
    }

    /// The muster of the next battle between the same forces, if either is left.
    fn survivors(&self) -> Option<Forces> {
        let survivor = |side: Side| {
            let before = &self.forces.sides[side];
            let troops = &self.state.troops[side];
            let mut force = Force {
                pieces: Class::ALL.map(|class| troops.count(class)),
                reduced: Class::ALL.map(|class| troops.has_reduced(class).into()),
                commanders: before.commanders[self.fallen[side]..].into(),
                ..Force::default()
            };
            // These are markers on the stack, so they carry over. The other conditions last for one
            // battle.
            for lasting in [SideCondition::Routed, SideCondition::OutOfSupply] {
                force.conditions[lasting as usize] = before.has(lasting);
            }
            force.conditions[SideCondition::Routed as usize] |=
                self.ending.is_rout() && side != self.ending.winner() && troops.units() > 0;
            if force.total() == 0 {
                Force::default()
            } else {
                force
            }
        };
        let mut left = Forces {
            attacking: self.forces.attacking,
            sides: PerSide::from_fn(survivor),
            ..Forces::new(self.forces.rules.clone())
        };
        left.conditions[Condition::Settled as usize] = self.forces.has(Condition::Settled);
        (left.sides.attacker.total() + left.sides.defender.total() > 0).then_some(left)
    }
}
