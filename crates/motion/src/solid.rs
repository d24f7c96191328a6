//! The shapes of dice, each scaled to a width of 1 when a face is turned to the viewer, or 1.1 if it is pointed.

use std::f32::consts::{PI, TAU};
use std::sync::{LazyLock, OnceLock};

use glam::{Mat3, Quat, Vec2, Vec3, vec3};

const GOLDEN_RATIO: f32 = 1.618_034;
/// The number of points in an outline. It divides by 3 and 4, so triangles and squares get straight edges.
pub(crate) const OUTLINE_POINTS: usize = 24;

static DIRECTIONS: LazyLock<[Vec2; OUTLINE_POINTS]> = LazyLock::new(|| {
    std::array::from_fn(|index| {
        Vec2::from_angle((index as f32 + 0.5) * TAU / OUTLINE_POINTS as f32)
    })
});

/// The shape of a die.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// A disc with two faces.
    Coin,
    /// A d4.
    Tetrahedron,
    /// A d6, or a d3 with each face twice.
    Cube,
    /// A d8.
    Octahedron,
    /// A d10, or a d5 with each face twice.
    Trapezohedron,
    /// A d12.
    Dodecahedron,
    /// A d20.
    Icosahedron,
    /// Any other die: a ball with round flats, which show six of its sides.
    Ball,
}

/// A die's geometry: a polyhedron with rounded edges, whose faces are all alike.
#[derive(Debug)]
pub struct Solid {
    /// The surface is `rounding` away from the polyhedron with these corners.
    pub(crate) corners: Vec<Vec3>,
    pub(crate) rounding: f32,
    /// Each face's axes: right, down and outwards. Faces that are opposite are at mirrored indexes.
    pub(crate) faces: Vec<Mat3>,
    /// How far each face is drawn from the centre.
    pub(crate) face_distance: f32,
    /// The middle of the whole die, from its centre, when a face is turned to the viewer.
    pub(crate) middle: Vec2,
    /// The outline of a face, about the point nearest the die's centre.
    pub face_outline: [Vec2; OUTLINE_POINTS],
    /// The side of the square, about that point, in which a face shows its pictures.
    pub picture_size: f32,
}

impl Shape {
    /// Every shape.
    pub const ALL: [Shape; 8] = [
        Shape::Coin,
        Shape::Tetrahedron,
        Shape::Cube,
        Shape::Octahedron,
        Shape::Trapezohedron,
        Shape::Dodecahedron,
        Shape::Icosahedron,
        Shape::Ball,
    ];

    /// The shape of a die with so many sides.
    pub fn of(sides: u32) -> Shape {
        match sides {
            2 => Shape::Coin,
            4 => Shape::Tetrahedron,
            3 | 6 => Shape::Cube,
            8 => Shape::Octahedron,
            5 | 10 => Shape::Trapezohedron,
            12 => Shape::Dodecahedron,
            20 => Shape::Icosahedron,
            _ => Shape::Ball,
        }
    }

    /// Its geometry.
    pub fn solid(self) -> &'static Solid {
        static SOLIDS: [OnceLock<Solid>; Shape::ALL.len()] =
            [const { OnceLock::new() }; Shape::ALL.len()];
        SOLIDS[self as usize].get_or_init(|| Solid::new(self))
    }

    /// Its corners and the directions of its faces, at any scale.
    fn polyhedron(self) -> (Vec<Vec3>, Vec<Vec3>) {
        let cube = || symmetric(&[Vec3::ONE]);
        let octahedron = || symmetric(&[Vec3::X]);
        let dodecahedron = || symmetric(&[Vec3::ONE, vec3(0.0, 1.0 / GOLDEN_RATIO, GOLDEN_RATIO)]);
        let icosahedron = || symmetric(&[vec3(0.0, GOLDEN_RATIO, 1.0)]);
        match self {
            Shape::Coin => {
                let rim = DIRECTIONS.iter();
                let rim = rim.flat_map(|point| [point.extend(0.12), point.extend(-0.12)]);
                (rim.collect(), vec![Vec3::Z, Vec3::NEG_Z])
            }
            Shape::Tetrahedron => cube()
                .into_iter()
                .partition(|corner| corner.element_product() > 0.0),
            Shape::Cube | Shape::Ball => (cube(), octahedron()),
            Shape::Octahedron => (octahedron(), cube()),
            Shape::Trapezohedron => trapezohedron(),
            Shape::Dodecahedron => (dodecahedron(), icosahedron()),
            Shape::Icosahedron => (icosahedron(), dodecahedron()),
        }
    }

    /// The radius of its edges, as a share of the distance from its centre to a face.
    fn rounding(self) -> f32 {
        match self {
            Shape::Coin => 0.3,
            Shape::Cube | Shape::Tetrahedron => 0.25,
            Shape::Ball => 0.98,
            _ => 0.12,
        }
    }
}

/// The points, with every change of sign and every rotation of their three coordinates.
fn symmetric(points: &[Vec3]) -> Vec<Vec3> {
    let mut all = Vec::new();
    for &Vec3 { x, y, z } in points {
        for turned in [vec3(x, y, z), vec3(y, z, x), vec3(z, x, y)] {
            for signs in 0..8 {
                let sign = |bit: u32| if signs & bit == 0 { 1.0 } else { -1.0 };
                let point = turned * vec3(sign(1), sign(2), sign(4));
                if !all.contains(&point) {
                    all.push(point);
                }
            }
        }
    }
    all
}

/// Ten kites, between two tips and a zigzag of ten corners.
fn trapezohedron() -> (Vec<Vec3>, Vec<Vec3>) {
    const TIP: f32 = 1.15;
    let step = Vec2::from_angle(PI / 5.0);
    // At this height the four corners of a kite lie in one plane.
    let height = TIP * (1.0 - step.x) / (1.0 + step.x);
    let pole = |index: i32| if index % 2 == 0 { 1.0 } else { -1.0 };
    let zigzag = |index| Vec2::from_angle(index as f32 * PI / 5.0).extend(-height * pole(index));
    let normals = (0..10).map(|index| {
        let tip = Vec3::Z * TIP * pole(index);
        (zigzag(index - 1) - tip).cross(zigzag(index + 1) - tip) * pole(index)
    });
    let corners = (0..10).map(zigzag).chain([Vec3::Z * TIP, Vec3::Z * -TIP]);
    (corners.collect(), normals.collect())
}

impl Solid {
    fn new(shape: Shape) -> Solid {
        let (mut corners, normals) = shape.polyhedron();
        // No two faces are level along this direction, so ordering by it puts opposite faces at mirrored indexes.
        let order = vec3(0.13, 0.31, 0.94);
        let mut faces: Vec<Mat3> = Vec::new();
        for normal in normals.into_iter().map(Vec3::normalize) {
            let index = faces.partition_point(|face| face.z_axis.dot(order) > normal.dot(order));
            faces.insert(index, face_axes(shape, &corners, normal));
        }

        let from_above = |corners: &[Vec3]| -> Vec<Vec3> {
            let upright = faces[0].transpose();
            corners.iter().map(|corner| upright * *corner).collect()
        };
        let seen = from_above(&corners);
        let low = seen.iter().copied().fold(Vec3::MAX, Vec3::min);
        let high = seen.iter().copied().fold(Vec3::MIN, Vec3::max);
        let share = shape.rounding();
        let width = (high - low).truncate().max_element() * (1.0 - share) + 2.0 * high.z * share;
        // A pointed die looks smaller than a cube of the same width.
        let is_full = matches!(shape, Shape::Cube | Shape::Coin | Shape::Ball);
        let scale = if is_full { 1.0 } else { 1.1 } / width;
        let rounding = high.z * share * scale;
        for corner in &mut corners {
            *corner *= (1.0 - share) * scale;
        }
        let flat_distance = high.z * (1.0 - share) * scale;

        // A face is drawn over its share of the rounded edges, almost as far as its neighbours.
        let others = faces[1..]
            .iter()
            .map(|face| face.z_axis.dot(faces[0].z_axis));
        let half_turn = others.fold(-1.0, f32::max).acos() / 2.0;
        let edge = Vec2::from_angle(0.92 * half_turn) * rounding;
        let flat: Vec<Vec2> = from_above(&corners)
            .into_iter()
            .filter(|corner| corner.z > flat_distance * 0.99)
            .map(Vec3::truncate)
            .collect();
        let face_outline = outline(&flat, edge.y);
        let edges = face_outline.iter().zip(&face_outline[1..]);
        let distances = edges.map(|(from, to)| from.perp_dot(*to) / from.distance(*to));
        let inner_radius = distances.fold(f32::MAX, f32::min);
        let fill = match shape {
            Shape::Cube => 1.58,
            Shape::Coin | Shape::Ball | Shape::Dodecahedron | Shape::Tetrahedron => 1.65,
            _ => 1.95,
        };
        Solid {
            corners,
            rounding,
            faces,
            face_distance: flat_distance + edge.x,
            middle: (low + high).truncate() / 2.0 * (1.0 - share) * scale,
            face_outline,
            picture_size: inner_radius * fill,
        }
    }

    /// How many faces it has.
    pub fn face_count(&self) -> usize {
        self.faces.len()
    }

    /// The rotation that turns a face to the viewer, the right way up.
    pub(crate) fn upright(&self, face: usize) -> Quat {
        Quat::from_mat3(&self.faces[face].transpose())
    }
}

/// A face's pictures point at its furthest corner, or on a cube at an edge.
fn face_axes(shape: Shape, corners: &[Vec3], normal: Vec3) -> Mat3 {
    let up = if matches!(shape, Shape::Cube | Shape::Ball) {
        vec3(normal.y, normal.z, normal.x)
    } else {
        let reach = |corner: &Vec3| corner.dot(normal) * 100.0 + corner.length();
        let tip = corners.iter().max_by(|a, b| reach(a).total_cmp(&reach(b)));
        tip.map_or(Vec3::Y, |tip| tip.reject_from(normal).normalize())
    };
    Mat3::from_cols(normal.cross(up), -up, normal)
}

/// The outline at a distance of `rounding` from the convex hull of some points.
pub(crate) fn outline(points: &[Vec2], rounding: f32) -> [Vec2; OUTLINE_POINTS] {
    DIRECTIONS.map(|direction| {
        let mut furthest = points[0];
        for &point in points {
            if (point - furthest).dot(direction) > 0.0 {
                furthest = point;
            }
        }
        furthest + direction * rounding
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_die_is_its_true_solid() {
        for (sides, corners, corners_of_a_face) in [
            (4, 4, 3),
            (6, 8, 4),
            (8, 6, 3),
            (10, 12, 4),
            (12, 20, 5),
            (20, 12, 3),
        ] {
            let solid = Shape::of(sides).solid();
            assert_eq!(solid.face_count(), sides as usize);
            assert_eq!(solid.corners.len(), corners);
            let heights = |face: Mat3| solid.corners.iter().map(move |at| at.dot(face.z_axis));
            let distance = heights(solid.faces[0]).fold(0.0, f32::max);
            for &face in &solid.faces {
                assert!(heights(face).all(|height| height < distance + 1e-4));
                let in_plane = heights(face).filter(|height| *height > distance - 1e-4);
                assert_eq!(in_plane.count(), corners_of_a_face, "d{sides}");
            }
        }
    }

    #[test]
    fn no_face_is_mirrored_and_opposite_faces_add_up() {
        for shape in Shape::ALL {
            let faces = &shape.solid().faces;
            for (face, opposite) in faces.iter().zip(faces.iter().rev()) {
                assert!((face.determinant() - 1.0).abs() < 1e-4, "{shape:?}");
                let is_opposite = face.z_axis.dot(opposite.z_axis) < -0.999;
                assert_eq!(is_opposite, shape != Shape::Tetrahedron, "{shape:?}");
            }
        }
    }
}
