//! From where the dice lie to their rows.

use glam::Vec2;

use crate::discs::{Disc, collide};
use crate::pose::Pose;
use crate::roll::STEP_MS;

/// How long the dice take to slide into their rows.
pub const SLIDE_MS: u32 = 240;
const SLIDE_STEPS: usize = (SLIDE_MS as f32 / STEP_MS) as usize;
/// Dice straighten as they slide, so they can come closer than while they roll.
const RADIUS: f32 = 0.52;

/// A die's square in a row.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Slot {
    /// Its middle.
    pub center: Vec2,
    /// Its width.
    pub size: f32,
}

/// Reorders `items` so that no two have to change sides on their way to the `targets` at their indexes.
pub(crate) fn untangle<T>(items: &mut [T], position: fn(&T) -> Vec2, targets: &[Vec2]) {
    // Each swap shortens the sum of the squared distances, so this ends.
    let mut is_tangled = true;
    while is_tangled {
        is_tangled = false;
        for one in 0..items.len() {
            for other in 0..one {
                let between = position(&items[one]) - position(&items[other]);
                if between.dot(targets[one] - targets[other]) < -1.0 {
                    items.swap(one, other);
                    is_tangled = true;
                }
            }
        }
    }
}

/// Adds the steps that take each die from its last pose to its target. Dice that meet slide round each other.
pub(crate) fn slide(tracks: &mut [Vec<Pose>], targets: &[Pose]) {
    let starts: Vec<Pose> = tracks
        .iter()
        .flat_map(|track| track.last())
        .copied()
        .collect();
    let disc = |start: &Pose| Disc {
        position: start.position,
        velocity: Vec2::ZERO,
        radius: 0.0,
        room: None,
    };
    let mut discs: Vec<Disc> = starts.iter().map(disc).collect();
    let eased = |step: usize| {
        let share = step as f32 / SLIDE_STEPS as f32;
        share * share * (3.0 - 2.0 * share)
    };
    for step in 1..=SLIDE_STEPS {
        let share = eased(step);
        let of_the_rest = (share - eased(step - 1)) / (1.0 - eased(step - 1));
        let poses = starts.iter().zip(targets);
        let poses: Vec<Pose> = poses.map(|(from, to)| from.towards(to, share)).collect();
        for ((disc, pose), target) in discs.iter_mut().zip(&poses).zip(targets) {
            disc.position = disc.position.lerp(target.position, of_the_rest);
            disc.radius = pose.size * (RADIUS + 0.4 * share * (1.0 - share));
        }
        if step < SLIDE_STEPS {
            collide(&mut discs);
        }
        for ((track, pose), disc) in tracks.iter_mut().zip(poses).zip(&discs) {
            track.push(Pose {
                position: disc.position,
                ..pose
            });
        }
    }
}
