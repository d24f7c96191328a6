//! A whole throw: each side's dice in its own tray, and then all of them into their rows.

use fastrand::Rng;
use glam::{Vec2, vec2};

use crate::area::Area;
use crate::discs::Impact;
use crate::pose::Pose;
use crate::roll::{self, Path, RADIUS, ROLL_STEPS, STEP_MS, signed};
use crate::slide::{Slot, slide, untangle};
use crate::solid::Shape;

/// Dice are thrown at least this large, where there is room.
const PREFERRED_SIZE: f32 = 58.0;
/// The share of a tray's height for the dice that lie aside while others are thrown.
const ASIDE: f32 = 0.26;
/// The size of a die that lies ready, where there is room.
const LARGEST_READY: f32 = 110.0;

/// One side's part of the table, and its dice.
#[derive(Clone, Debug, PartialEq)]
pub struct Tray {
    /// Where they roll.
    pub area: Area,
    /// Which way they are thrown.
    pub direction: Vec2,
    /// The dice.
    pub dice: Vec<ThrowDie>,
}

/// A die and its result.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ThrowDie {
    /// Its shape.
    pub shape: Shape,
    /// The face of its solid that it ends on.
    pub face: usize,
    /// Where it goes once it is at rest. With no slot in view, it shrinks away where it lies.
    pub slot: Option<Slot>,
    /// False if it was thrown before, and lies aside along the top of the tray.
    pub is_thrown: bool,
}

/// The motion of every die in some trays.
#[derive(Debug)]
pub struct Throw {
    /// Each die's pose at each step.
    tracks: Vec<Vec<Pose>>,
    impacts: Vec<Impact>,
}

impl Tray {
    fn count(&self, is_thrown: bool) -> usize {
        let dice = self.dice.iter();
        dice.filter(|die| die.is_thrown == is_thrown).count()
    }

    /// The room for the dice that lie aside, and for those that are thrown.
    fn split(&self) -> (Area, Area) {
        let share = match (self.count(false), self.count(true)) {
            (0, _) => 0.0,
            (_, 0) => 1.0,
            _ => ASIDE,
        };
        self.area.split(self.area.size.y * share)
    }

    fn tracks(&self, size: f32, rng: &mut Rng, impacts: &mut Vec<Impact>) -> Vec<Vec<Pose>> {
        let (aside, room) = self.split();
        let (cell, cells) = aside
            .inset(4.0)
            .cells(self.count(false), size * 2.0 * RADIUS);
        let direction = self.direction.normalize_or(Vec2::X);
        let mut paths = roll::paths(room, direction, self.count(true), size, rng, impacts);
        // Which die took which path is decided only now, so that none has to cross another to reach its row.
        let thrown = self.dice.iter().filter(|die| die.is_thrown);
        let targets = thrown.map(|die| die.slot.map_or(room.center(), |slot| slot.center));
        untangle(&mut paths, Path::end, &targets.collect::<Vec<_>>());

        let mut paths = paths.iter();
        let mut cells = cells.into_iter();
        let tracks = self.dice.iter().filter_map(|die| {
            let lying =
                |position, size, turn| Pose::lying(die.shape, die.face, position, size, turn);
            Some(if die.is_thrown {
                let resting = |position, turn| lying(position, size, turn);
                paths.next()?.poses(resting)
            } else {
                vec![lying(cells.next()?, cell / (2.0 * RADIUS), 0.0); ROLL_STEPS + 1]
            })
        });
        tracks.collect()
    }
}

impl Throw {
    /// Works out the whole motion. Any number will do for `seed`, which decides the paths and no face.
    pub fn new(trays: &[Tray], seed: u64) -> Throw {
        let dice = || trays.iter().flat_map(|tray| &tray.dice);
        let slots = dice().filter_map(|die| die.slot);
        let mut size = slots.fold(PREFERRED_SIZE, |size, slot| size.max(slot.size));
        for tray in trays.iter().filter(|tray| tray.count(true) > 0) {
            size = roll::fitting_size(tray.split().1, tray.count(true), size);
        }

        let mut rng = Rng::with_seed(seed);
        let mut impacts = Vec::new();
        let mut tracks = Vec::new();
        for tray in trays {
            tracks.extend(tray.tracks(size, &mut rng, &mut impacts));
        }
        let targets = dice().zip(&tracks).map(|(die, track)| match die.slot {
            Some(slot) => Pose::in_row(die.shape, die.face, slot.center, slot.size),
            None => Pose {
                size: 0.0,
                ..track[ROLL_STEPS]
            },
        });
        let targets: Vec<Pose> = targets.collect();
        slide(&mut tracks, &targets);
        Throw { tracks, impacts }
    }

    /// Each die's pose at a time, tray by tray and in each tray's order.
    pub fn poses(&self, time: f32) -> Vec<Pose> {
        let steps = time.max(0.0) / STEP_MS;
        let pose = |track: &Vec<Pose>| match track.get(steps as usize..) {
            Some([before, after, ..]) => before.towards(after, steps.fract()),
            _ => track[track.len() - 1],
        };
        self.tracks.iter().map(pose).collect()
    }

    /// The size of the largest die, while it rolls or in its row.
    pub fn largest_size(&self) -> f32 {
        let ends = self
            .tracks
            .iter()
            .flat_map(|track| [track.first(), track.last()]);
        ends.flatten().fold(0.0, |size, pose| pose.size.max(size))
    }

    /// How hard the hardest knock is after `from` and up to `until`, if there is one.
    pub fn impact(&self, from: f32, until: f32) -> Option<f32> {
        let impacts = self.impacts.iter();
        let heard = impacts.filter(|impact| from < impact.time && impact.time <= until);
        heard.map(|impact| impact.strength).reduce(f32::max)
    }
}

/// Dice that lie ready in loose rows, at the same size in every area. Each keeps its face and its angle as
/// others are added after it.
pub fn ready_poses(areas: &[(Area, Vec<Shape>)]) -> Vec<Pose> {
    // The share of a cell that a die takes, which leaves room for it to lie askew.
    const FILL: f32 = 0.66;
    let cells =
        |(area, shapes): &(Area, Vec<Shape>), largest| area.inset(5.0).cells(shapes.len(), largest);
    let mut cell = LARGEST_READY / FILL;
    for area in areas.iter().filter(|(_, shapes)| !shapes.is_empty()) {
        cell = cells(area, cell).0;
    }
    let mut poses = Vec::new();
    for (seed, area) in (1..).zip(areas) {
        let mut rng = Rng::with_seed(seed);
        for (&shape, middle) in area.1.iter().zip(cells(area, cell).1) {
            let face = rng.u32(0..shape.solid().face_count() as u32) as usize;
            let position = middle + vec2(signed(&mut rng), signed(&mut rng)) * cell * 0.025;
            poses.push(Pose::lying(
                shape,
                face,
                position,
                cell * FILL,
                signed(&mut rng),
            ));
        }
    }
    poses
}
