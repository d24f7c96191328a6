//! What must hold for every solid, table and seed.

use proptest::prelude::*;
use splatter_motion::{
    Area, Pose, ROLL_MS, SLIDE_MS, Shape, Slot, Throw, ThrowDie, Tray, Vec2, ready_poses, vec2,
};

const AT_REST: f32 = ROLL_MS as f32;
const IN_ROWS: f32 = (ROLL_MS + SLIDE_MS) as f32;

/// Two trays, one above the other, whose slots are in rows as on the screen.
fn trays(shapes: impl Strategy<Value = Shape>, thrown: f64) -> impl Strategy<Value = Vec<Tray>> {
    let die = (shapes, 0..60_usize, prop::bool::weighted(thrown));
    let sides = prop::collection::vec(prop::collection::vec(die, 1..=30), 1..=2);
    let table = (200.0..900.0_f32, 90.0..420.0_f32, 0.0..6.3_f32);
    (sides, table).prop_map(|(sides, (width, height, angle))| {
        let cell = (width * height / 60.0).sqrt().min(70.0);
        let columns = (width / cell) as usize;
        let tray = |(side, dice): (usize, Vec<(Shape, usize, bool)>)| {
            let corner = vec2(10.0, 40.0 + side as f32 * (height + 40.0));
            let dice = dice.into_iter().enumerate();
            let dice = dice.map(|(index, (shape, face, is_thrown))| {
                let at = vec2((index % columns) as f32, (index / columns) as f32);
                ThrowDie {
                    shape,
                    face: face % shape.solid().face_count(),
                    slot: Some(Slot {
                        center: corner + (at + 0.5) * cell,
                        size: cell / 1.14,
                    }),
                    is_thrown,
                }
            });
            Tray {
                area: Area {
                    corner,
                    size: vec2(width, height),
                },
                direction: Vec2::from_angle(angle),
                dice: dice.collect(),
            }
        };
        sides.into_iter().enumerate().map(tray).collect()
    })
}

fn any_shape() -> impl Strategy<Value = Shape> {
    prop::sample::select(&Shape::ALL[..])
}

fn dice(trays: &[Tray]) -> impl Iterator<Item = (&Tray, &ThrowDie)> {
    let dice = trays.iter();
    dice.flat_map(|tray| tray.dice.iter().map(move |die| (tray, die)))
}

/// The face that takes up the most of the screen.
fn face_shown(pose: &Pose) -> usize {
    let mut faces = pose.view().faces;
    faces.sort_by(|a, b| {
        let area = |face: &splatter_motion::FaceView| face.transform.matrix2.determinant();
        area(b).total_cmp(&area(a))
    });
    faces[0].index
}

/// The least distance between two dice, as a share of their mean size.
fn closest(poses: &[Pose]) -> f32 {
    let pairs = poses.iter().enumerate().flat_map(|(index, one)| {
        let others = poses[..index].iter();
        others.map(|other| one.position.distance(other.position) * 2.0 / (one.size + other.size))
    });
    pairs.fold(f32::MAX, f32::min)
}

fn frames(from: f32, until: f32) -> impl Iterator<Item = f32> {
    let times = (0..).map(move |frame| from + frame as f32 * 1000.0 / 60.0);
    times.take_while(move |time| *time < until).chain([until])
}

proptest! {
    #[test]
    fn each_die_comes_to_rest_flat_and_showing_its_result(trays in trays(any_shape(), 0.8), seed: u64) {
        let throw = Throw::new(&trays, seed);
        for time in [AT_REST, IN_ROWS] {
            let poses = throw.poses(time);
            prop_assert_eq!(poses.len(), dice(&trays).count());
            for ((_, die), pose) in dice(&trays).zip(poses) {
                prop_assert_eq!(face_shown(&pose), die.face, "{:?}", die.shape);
                prop_assert!(time == IN_ROWS || pose.lies_flat());
            }
        }
    }

    #[test]
    fn dice_stay_in_their_own_tray_and_apart(trays in trays(any_shape(), 0.8), seed: u64) {
        let throw = Throw::new(&trays, seed);
        for time in frames(0.0, AT_REST) {
            let poses = throw.poses(time);
            prop_assert!(closest(&poses) > 1.15, "{} at {time}", closest(&poses));
            for ((tray, _), pose) in dice(&trays).zip(&poses) {
                let outline = pose.view().outline;
                prop_assert!(outline.iter().all(|point| tray.area.contains(*point)), "{pose:?} at {time}");
            }
        }
    }

    #[test]
    fn dice_slide_round_each_other_into_their_slots(trays in trays(any_shape(), 1.0), seed: u64) {
        let throw = Throw::new(&trays, seed);
        for time in frames(AT_REST, IN_ROWS) {
            let distance = closest(&throw.poses(time));
            prop_assert!(distance > 0.93, "{distance} at {time}");
        }
        for ((_, die), pose) in dice(&trays).zip(throw.poses(IN_ROWS)) {
            let outline = pose.view().outline;
            let low = outline.into_iter().fold(Vec2::MAX, Vec2::min);
            let high = outline.into_iter().fold(Vec2::MIN, Vec2::max);
            let slot = die.slot.unwrap();
            prop_assert!(low.midpoint(high).distance(slot.center) < 0.02 * slot.size);
            prop_assert!((0.96..1.12).contains(&((high - low).max_element() / slot.size)));
        }
    }

    #[test]
    fn only_the_dice_that_are_thrown_move(trays in trays(any_shape(), 0.5), seed: u64) {
        let throw = Throw::new(&trays, seed);
        let poses = throw.poses(0.0).into_iter().zip(throw.poses(AT_REST));
        for ((_, die), (first, last)) in dice(&trays).zip(poses) {
            prop_assert_eq!(first.position != last.position, die.is_thrown);
        }
        let is_any_thrown = dice(&trays).any(|(_, die)| die.is_thrown);
        prop_assert_eq!(throw.impact(0.0, AT_REST).is_some(), is_any_thrown);
        prop_assert_eq!(throw.impact(AT_REST, IN_ROWS), None);
    }

    #[test]
    fn dice_that_lie_ready_are_flat_apart_and_on_the_table(trays in trays(any_shape(), 1.0)) {
        let shapes = |tray: &Tray| tray.dice.iter().map(|die| die.shape).collect();
        let areas: Vec<_> = trays.iter().map(|tray| (tray.area, shapes(tray))).collect();
        let poses = ready_poses(&areas);
        prop_assert!(closest(&poses) > 1.32);
        for ((tray, _), pose) in dice(&trays).zip(poses) {
            prop_assert!(pose.lies_flat());
            prop_assert!(pose.view().outline.iter().all(|point| tray.area.contains(*point)));
        }
    }
}

fn lone_cube(size: Vec2) -> Tray {
    Tray {
        area: Area {
            corner: Vec2::ZERO,
            size,
        },
        direction: Vec2::X,
        dice: vec![ThrowDie {
            shape: Shape::Cube,
            face: 2,
            slot: None,
            is_thrown: true,
        }],
    }
}

#[test]
fn a_die_crosses_its_tray_and_shows_other_faces_on_the_way() {
    for seed in 0..200 {
        let throw = Throw::new(&[lone_cube(vec2(340.0, 200.0))], seed);
        let poses = || frames(0.0, AT_REST).map(|time| throw.poses(time)[0]);
        assert!(poses().any(|pose| pose.position.x < 100.0));
        assert!(poses().any(|pose| pose.position.x > 240.0));
        assert!(poses().any(|pose| face_shown(&pose) != 2));
    }
}

#[test]
fn a_tray_with_no_room_gives_every_die_a_pose() {
    for size in [Vec2::ZERO, vec2(300.0, 0.0), vec2(0.5, 3.0)] {
        let mut tray = lone_cube(size);
        tray.dice = tray.dice.repeat(30);
        let poses = Throw::new(&[tray], 1).poses(400.0);
        assert_eq!(poses.len(), 30);
        assert!(poses.iter().all(|pose| pose.position.is_finite()));
    }
}
