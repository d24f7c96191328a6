//! The dice of one tray, from the hand to where they come to rest.

use std::f32::consts::{PI, TAU};

use fastrand::Rng;
use glam::{Quat, Vec2, Vec3, vec2};

use crate::area::Area;
use crate::discs::{Disc, Impact, collide};
use crate::pose::{Pose, room_in};

/// Every die is at rest this long after it was thrown.
pub const ROLL_MS: u32 = 850;
pub(crate) const STEP_MS: f32 = 10.0;
pub(crate) const ROLL_STEPS: usize = (ROLL_MS as f32 / STEP_MS) as usize;

/// The radius of the circle that holds any die which lies flat, as a share of its size.
pub(crate) const RADIUS: f32 = 0.66;
/// The share of a tray that its dice's circles may cover. In a fuller one they jam.
const MAX_COVER: f32 = 0.4;
/// How high each bounce goes, as a share of the die's size, and how many steps it takes.
const BOUNCES: [(f32, f32); 3] = [(0.6, 26.0), (0.26, 17.0), (0.08, 10.0)];
/// A die that stops rocks for so many steps.
const ROCK_STEPS: usize = 14;
/// In radians a step. A faster turn would only flicker.
const MAX_TURN: f32 = 0.2;

/// The way that one die goes, which does not depend on its shape or its face.
pub(crate) struct Path {
    /// Its position at each step.
    positions: Vec<Vec2>,
    /// The step at which it stops rolling, and begins to rock.
    stop: usize,
    /// How far into its first bounce it leaves the hand, in steps.
    head_start: f32,
    /// How much it spins about the vertical for each radian that it rolls.
    spin: f32,
    /// How it lies in the end, from -1 to 1.
    turn: f32,
}

/// The largest size, up to `largest`, at which `count` dice have room to roll in `area`.
pub(crate) fn fitting_size(area: Area, count: usize, largest: f32) -> f32 {
    let circle = area.size.element_product() * MAX_COVER / count.max(1) as f32;
    // More than two dice must be able to pass each other.
    let across = if count > 2 { 3.4 } else { 2.4 };
    let mut size = ((circle / PI).sqrt() / RADIUS)
        .min(area.size.min_element() / across)
        .min(largest);
    while size > 1.0 && starts(area, size).len() < count {
        size *= 0.95;
    }
    size
}

/// A grid of points on which dice of `size` fill `area` without touching.
fn starts(area: Area, size: f32) -> Vec<Vec2> {
    let room = room_in(area, size, BOUNCES[0].0);
    let spacing = 2.05 * RADIUS * size.max(1.0);
    let gaps = (room.size / spacing).floor();
    let first = room.center() - gaps * spacing / 2.0;
    let columns = gaps.x as usize + 1;
    (0..columns * (gaps.y as usize + 1))
        .map(|index| first + vec2((index % columns) as f32, (index / columns) as f32) * spacing)
        .collect()
}

/// A number from -1 to 1.
pub(crate) fn signed(rng: &mut Rng) -> f32 {
    rng.f32() * 2.0 - 1.0
}

/// Throws `count` dice of `size` across `area` in a `direction`, and adds their knocks to `impacts`.
pub(crate) fn paths(
    area: Area,
    direction: Vec2,
    count: usize,
    size: f32,
    rng: &mut Rng,
    impacts: &mut Vec<Impact>,
) -> Vec<Path> {
    let room = room_in(area, size, 0.0);
    let hand = room.center() - direction * room.size / 2.0;
    // At this speed a die that met nothing would cross the tray about twice.
    let speed = 3.3 * (room.size * direction).length().max(size) / ROLL_STEPS as f32;
    let speed = speed.min(size * 0.45);

    let mut starts = starts(area, size);
    let mut discs = Vec::new();
    let mut paths = Vec::new();
    for _ in 0..count {
        let distance = |index: &usize| starts[*index].distance_squared(hand) as u32;
        let nearest = (0..starts.len()).min_by_key(distance);
        let position = nearest.map_or(hand, |index| starts.swap_remove(index));
        let aim = direction.rotate(Vec2::from_angle(0.45 * signed(rng)));
        discs.push(Disc {
            position,
            velocity: aim * speed * (1.0 + 0.25 * signed(rng)),
            radius: size * RADIUS,
            room: None,
        });
        paths.push(Path {
            positions: vec![position],
            stop: ROLL_STEPS - ROCK_STEPS - rng.usize(0..12),
            head_start: BOUNCES[0].1 * (0.25 + 0.3 * rng.f32()),
            spin: 0.6 * signed(rng),
            turn: signed(rng),
        });
    }

    for step in 1..=ROLL_STEPS {
        for (disc, path) in discs.iter_mut().zip(&paths) {
            // Friction takes the same energy at each step, and the last of it at the die's stop.
            let left = path.stop.saturating_sub(step) as f32;
            disc.velocity *= (left / (left + 1.0)).sqrt();
            disc.position += disc.velocity;
            disc.room = Some(room_in(area, size, path.height(step)));
        }
        let mut strength = collide(&mut discs) / speed;
        for (disc, path) in discs.iter().zip(&mut paths) {
            path.positions.push(disc.inside());
            strength = strength.max(path.landing(step));
        }
        if strength > 0.08 {
            impacts.push(Impact {
                time: step as f32 * STEP_MS,
                strength: strength.min(1.0),
            });
        }
    }
    paths
}

impl Path {
    /// Where it comes to rest.
    pub(crate) fn end(&self) -> Vec2 {
        self.positions[ROLL_STEPS]
    }

    /// The height of the bounce that it is in at a step, and how far through that bounce it is.
    fn bounce(&self, step: usize) -> (f32, f32) {
        let mut time = step as f32 + self.head_start;
        for (height, length) in BOUNCES {
            if time < length {
                return (height, time / length);
            }
            time -= length;
        }
        (0.0, 0.0)
    }

    fn height(&self, step: usize) -> f32 {
        let (peak, share) = self.bounce(step);
        4.0 * peak * share * (1.0 - share)
    }

    /// How hard it comes down on the table at a step, if it does.
    fn landing(&self, step: usize) -> f32 {
        let (before, _) = self.bounce(step - 1);
        if self.bounce(step).0 < before {
            before.sqrt()
        } else if step == self.stop {
            0.2
        } else {
            0.0
        }
    }

    /// A die's pose at each step. `resting` makes the last from a position and a turn, and the others are
    /// worked out backwards from that, so the die needs no correction to end on its face.
    pub(crate) fn poses(&self, resting: impl Fn(Vec2, f32) -> Pose) -> Vec<Pose> {
        let last = resting(self.end(), self.turn);
        let axis_at = |step: usize| {
            let moved = self.positions[step] - self.positions[step - 1];
            Vec3::Z.cross(moved.extend(0.0)) / (last.size * 0.55)
        };
        let last_axis = axis_at(self.stop - 2).normalize_or(Vec3::X);

        let mut poses = vec![last; ROLL_STEPS + 1];
        let mut rotation = last.rotation;
        for step in (0..=ROLL_STEPS).rev() {
            let pose = &mut poses[step];
            pose.position = self.positions[step];
            pose.height = self.height(step);
            if step < self.stop {
                let roll = axis_at(step + 1).clamp_length_max(MAX_TURN);
                // However slowly it moves by then, it falls on to its face.
                let fall = last_axis * 0.012 * (9.0 - (self.stop - step) as f32).max(0.0);
                let turn = roll + fall + Vec3::Z * self.spin * roll.length();
                rotation = Quat::from_scaled_axis(-turn) * rotation;
                pose.rotation = rotation;
            } else if step < self.stop + ROCK_STEPS {
                let share = (step - self.stop) as f32 / ROCK_STEPS as f32;
                let angle = 0.2 * (share * TAU).sin() * (1.0 - share).powi(2);
                pose.rotation = Quat::from_axis_angle(last_axis, angle) * rotation;
            }
        }
        poses
    }
}
