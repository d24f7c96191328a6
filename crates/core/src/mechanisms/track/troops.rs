//! A side's units and their losses during a battle.

use super::forces::Force;
use super::units::{Class, PerClass};

/// Who takes a loss.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Target {
    Class(Class),
    /// A Highland or a Metropolitan brigade, as their owner chooses.
    EitherM,
}

/// A loss always goes to a reduced unit first, so a class never has two reduced units, and its
/// number of steps describes it fully.
#[derive(Clone, Default)]
pub(super) struct Troops {
    steps: PerClass,
    pub(super) steps_lost: PerClass,
    /// Units eliminated that began the battle at full strength.
    pub(super) lost_full: PerClass,
    /// Units eliminated that began it reduced.
    pub(super) lost_reduced: PerClass,
    /// Units reduced in this battle that are still on the board.
    pub(super) flipped: PerClass,
    pub(super) dispersed: bool,
}

impl Troops {
    pub(super) fn new(force: &Force) -> Troops {
        let steps = Class::ALL
            .map(|class| force.count(class) * class.unit().steps - force.reduced[class as usize]);
        Troops {
            steps,
            ..Troops::default()
        }
    }

    pub(super) fn steps(&self, class: Class) -> u32 {
        self.steps[class as usize]
    }

    pub(super) fn count(&self, class: Class) -> u32 {
        self.steps(class).div_ceil(class.unit().steps)
    }

    pub(super) fn has(&self, class: Class) -> bool {
        self.steps(class) > 0
    }

    pub(super) fn has_reduced(&self, class: Class) -> bool {
        !self.steps(class).is_multiple_of(class.unit().steps)
    }

    /// The number of units, not counting militia.
    pub(super) fn units(&self) -> u32 {
        Class::units().map(|class| self.count(class)).sum()
    }

    pub(super) fn is_wiped_out(&self) -> bool {
        self.steps.iter().all(|steps| *steps == 0)
    }

    /// Where a hit goes, given the classes that it tries in order.
    pub(super) fn target(&self, targets: &[Class]) -> Option<Target> {
        let first = *targets.iter().find(|class| self.has(**class))?;
        let highland = Class::Highland;
        let metropolitan = Class::Metropolitan;
        if first != highland || !self.has(metropolitan) || self.steps_lost[highland as usize] == 0 {
            return Some(Target::Class(first));
        }
        Some(
            match (self.has_reduced(highland), self.has_reduced(metropolitan)) {
                (true, false) => Target::Class(highland),
                (false, true) => Target::Class(metropolitan),
                _ => Target::EitherM,
            },
        )
    }

    /// Whether a loss to this class would eliminate a unit, and not just reduce one.
    pub(super) fn is_on_last_step(&self, class: Class) -> bool {
        class.unit().steps == 1 || self.has_reduced(class)
    }

    pub(super) fn lose_step(&mut self, class: Class) {
        let index = class as usize;
        if !self.is_on_last_step(class) {
            self.flipped[index] = 1;
        } else if self.has_reduced(class) && self.flipped[index] == 0 {
            self.lost_reduced[index] += 1;
        } else {
            self.flipped[index] = 0;
            self.lost_full[index] += 1;
        }
        self.steps[index] -= 1;
        self.steps_lost[index] += 1;
        if class != Class::Militia && self.units() == 0 && self.has(Class::Militia) {
            self.steps[Class::Militia as usize] = 0;
            self.dispersed = true;
        }
    }

    /// Takes a whole unit out of the battle, with no loss counted.
    pub(super) fn withdraw(&mut self, class: Class, reduced: bool) {
        self.steps[class as usize] -= if reduced { 1 } else { class.unit().steps };
    }

    /// Gives one class's step to another, with no loss counted.
    pub(super) fn move_step(&mut self, from: Class, to: Class) {
        self.steps[from as usize] -= 1;
        self.steps[to as usize] += 1;
    }

    pub(super) fn withdraw_all(&mut self, class: Class) {
        self.steps[class as usize] = 0;
    }
}
