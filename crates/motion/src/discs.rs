//! Dice as discs that slide about a table, and knock into each other and its rim.

use glam::Vec2;

use crate::area::Area;

/// The share of its speed that a disc keeps in a collision.
const BOUNCE: f32 = 0.8;
/// Discs that are pushed apart are left this much further than touching, so that pushing soon ends.
const CLEARANCE: f32 = 1.02;
const MAX_PUSHES: usize = 40;

/// A knock that can be heard.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Impact {
    /// When it happens.
    pub(crate) time: f32,
    /// How hard it is, from 0 to 1.
    pub(crate) strength: f32,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Disc {
    pub(crate) position: Vec2,
    /// In pixels a step.
    pub(crate) velocity: Vec2,
    pub(crate) radius: f32,
    /// Where its centre may be, if there is a rim.
    pub(crate) room: Option<Area>,
}

impl Disc {
    /// The nearest position that is in its room.
    pub(crate) fn inside(&self) -> Vec2 {
        self.room
            .map_or(self.position, |room| room.clamp(self.position))
    }
}

/// Pushes the discs apart and keeps each in its room. Gives the speed of the hardest collision.
pub(crate) fn collide(discs: &mut [Disc]) -> f32 {
    let mut hardest = 0.0_f32;
    for _ in 0..MAX_PUSHES {
        for disc in &mut *discs {
            hardest = hardest.max(hit_rim(disc));
        }
        let mut are_apart = true;
        for index in 1..discs.len() {
            let (earlier, rest) = discs.split_at_mut(index);
            let disc = &mut rest[0];
            for other in earlier {
                let reach = disc.radius + other.radius;
                if disc.position.distance_squared(other.position) < reach * reach {
                    hardest = hardest.max(hit(disc, other));
                    are_apart = false;
                }
            }
        }
        if are_apart {
            break;
        }
    }
    hardest
}

fn hit_rim(disc: &mut Disc) -> f32 {
    let inside = disc.inside();
    let Some(inwards) = (inside - disc.position).try_normalize() else {
        return 0.0;
    };
    let speed = (-disc.velocity.dot(inwards)).max(0.0);
    disc.position = inside;
    disc.velocity += inwards * speed * (1.0 + BOUNCE);
    speed
}

fn hit(one: &mut Disc, other: &mut Disc) -> f32 {
    let between = other.position - one.position;
    let direction = between.normalize_or(Vec2::X);
    let overlap = (one.radius + other.radius) * CLEARANCE - between.length();
    one.position -= direction * overlap / 2.0;
    other.position += direction * overlap / 2.0;
    let speed = (one.velocity - other.velocity).dot(direction).max(0.0);
    let impulse = direction * speed * (1.0 + BOUNCE) / 2.0;
    one.velocity -= impulse;
    other.velocity += impulse;
    speed
}
