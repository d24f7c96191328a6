//! The enemy's state, simplified to what can still change the result.

use crate::mechanisms::track::forces::Force;
use crate::mechanisms::track::troops::Troops;
use crate::mechanisms::track::units::{Attempt, Class, Shape};

/// One for each class of unit, of which the plain odds use only some.
pub(super) const POOLS: usize = Class::ALL.len() - 1;
const MAX_TARGETS: usize = 4;

/// Merges the enemy's steps into one pool for each shape. A hit that can reach one class of a shape
/// can reach the others, so it does not matter which takes it. Bastions are the exception: fleets
/// cannot hit them, and losing the last one decides a rout. If there are any, fleets and bastions
/// get pools of their own.
#[derive(Clone, Copy)]
pub(super) struct Pooling {
    has_bastion: bool,
    has_units: bool,
    /// Whether each class has its own pool after all. Highlanders and Metropolitans still share one, since
    /// every hit treats them as one target.
    by_class: bool,
}

impl Pooling {
    pub(super) fn of(enemy: &Force, by_class: bool) -> Pooling {
        Pooling {
            has_bastion: enemy.count(Class::Bastion) > 0,
            has_units: enemy.total() > enemy.count(Class::Militia),
            by_class,
        }
    }

    pub(super) fn pool(self, class: Class) -> usize {
        let first_of_pool = match class {
            Class::Metropolitan => Class::Highland,
            _ if self.by_class => class,
            Class::Fleet | Class::Bastion if self.has_bastion => class,
            _ if class.is(Shape::Triangle) => Class::Light,
            _ if class.is(Shape::Square) => Class::Highland,
            _ => Class::Artillery,
        };
        first_of_pool as usize
    }

    pub(super) fn attack(self, attempt: Attempt) -> Attack {
        let mut attack = Attack {
            pools: [0; MAX_TARGETS],
            reach: 0,
            removes_militia: attempt.removes_militia,
        };
        for pool in attempt.targets.iter().map(|class| self.pool(*class)) {
            if !attack.pools().contains(&pool) {
                attack.pools[attack.reach] = pool;
                attack.reach += 1;
            }
        }
        attack
    }

    /// How many dice can hit each pool, given each class's number of dice and its attacks.
    pub(super) fn reach(dice: impl Iterator<Item = (u32, [Attack; 2])>) -> [u8; POOLS] {
        let mut reach = [0; POOLS];
        for (count, attacks) in dice {
            for (pool, reach) in reach.iter_mut().enumerate() {
                *reach += if attacks.iter().any(|attack| attack.pools().contains(&pool)) {
                    count as u8
                } else {
                    0
                };
            }
        }
        reach
    }
}

/// A hit or a joker, in terms of pools.
#[derive(Clone, Copy)]
pub(super) struct Attack {
    pools: [usize; MAX_TARGETS],
    reach: usize,
    removes_militia: bool,
}

impl Attack {
    fn pools(&self) -> &[usize] {
        &self.pools[..self.reach]
    }
}

#[derive(Clone, Copy)]
pub(super) struct Enemy {
    pub(super) steps: [u8; POOLS],
    pub(super) militia: u8,
    /// Whether some pool has more steps than the remaining dice can take.
    survives: bool,
}

impl Enemy {
    pub(super) fn new(troops: &Troops, pooling: Pooling) -> Enemy {
        let mut steps = [0; POOLS];
        for class in Class::units() {
            steps[pooling.pool(class)] += troops.steps(class) as u8;
        }
        Enemy {
            steps,
            militia: troops.count(Class::Militia) as u8,
            survives: false,
        }
    }

    fn has_target(&self, attack: &Attack) -> bool {
        attack.pools().iter().any(|&pool| self.steps[pool] > 0)
    }

    pub(super) fn is_affected_by(&self, attack: &Attack) -> bool {
        self.has_target(attack) || (attack.removes_militia && self.militia > 0)
    }

    /// Applies `count` attacks. The first ones only make up the `deficit`, which is how far the
    /// marker is below 0. Returns how far the marker moves, and the steps lost.
    pub(super) fn take(&mut self, attack: &Attack, count: u8, deficit: &mut u8) -> (u8, u8) {
        if attack.removes_militia {
            self.militia = self.militia.saturating_sub(count);
        }
        if !self.has_target(attack) {
            return (0, 0);
        }
        let lifts = count.min(*deficit);
        *deficit -= lifts;
        let mut lost = 0;
        for &pool in attack.pools() {
            let taken = self.steps[pool].min(count - lifts - lost);
            self.steps[pool] -= taken;
            lost += taken;
        }
        (lifts + lost, lost)
    }

    /// Disperses militia that have lost their last unit. Also caps each pool at the `reach` of the
    /// remaining dice, so that equivalent states get the same key.
    pub(super) fn normalize(&mut self, pooling: Pooling, reach: &[u8; POOLS]) {
        if pooling.has_units && !self.survives && self.steps == [0; POOLS] {
            self.militia = 0;
        }
        for (pool, (steps, &reach)) in self.steps.iter_mut().zip(reach).enumerate() {
            if *steps > reach {
                self.survives = true;
                *steps = match Class::ALL[pool] {
                    // It matters at the end whether works still stand.
                    Class::Fort | Class::Bastion => reach + 1,
                    // Which brigade takes a loss depends on how many they have taken.
                    Class::Highland if pooling.by_class && reach > 0 => *steps,
                    _ => reach,
                };
            }
        }
    }

    pub(super) fn is_wiped_out(&self) -> bool {
        !self.survives && self.steps == [0; POOLS] && self.militia == 0
    }

    pub(super) fn has_lost_last_bastion(&self, pooling: Pooling) -> bool {
        pooling.has_bastion && self.steps[Class::Bastion as usize] == 0
    }

    /// A unique key for this value, below 2^75.
    pub(super) fn key(&self) -> u128 {
        let mut bytes = [0; 16];
        bytes[..POOLS].copy_from_slice(&self.steps);
        bytes[POOLS] = self.militia << 1 | u8::from(self.survives);
        u128::from_le_bytes(bytes)
    }
}
