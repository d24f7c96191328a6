//! Where a die is at one moment, and what that looks like.

use glam::{Affine2, Mat3, Quat, Vec2, Vec3, vec2, vec3};

use crate::area::Area;
use crate::solid::{OUTLINE_POINTS, Shape, outline};

/// How far the camera leans from straight above while dice are on the table, in radians.
const TABLE_TILT: f32 = 0.4;
/// A bouncing die grows by this share for each of its own widths that it rises. There is no other perspective.
const GROWTH: f32 = 0.2;
/// The radius of the ball that holds any die, as a share of its size.
const REACH: f32 = 0.79;
/// The light comes from the top left. A face that looks straight at the viewer gets 1.
const LIGHT: Vec3 = vec3(-0.55, -0.28, 1.0);
/// How far a shadow falls from its die for each pixel of height.
const SHADOW: Vec2 = vec2(0.36, 0.6);
/// A face that is seen at less than this share of its width is left to the body's colour.
const SLIVER: f32 = 0.16;
/// The angle between a tetrahedron's faces, which is how steep they are while it lies on one.
const TETRAHEDRON_SLOPE: f32 = 1.230_959_4;

/// A die at one moment.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    /// Its shape.
    pub shape: Shape,
    /// The point of the table that it is over.
    pub position: Vec2,
    /// How far it has bounced off the table, as a share of its size.
    pub height: f32,
    /// Its width.
    pub size: f32,
    pub(crate) rotation: Quat,
    /// How far the camera leans from straight above, in radians.
    pub(crate) tilt: f32,
}

/// What to draw for a die, from back to front: its shadow, its body and its faces.
#[derive(Clone, Debug, PartialEq)]
pub struct View {
    /// The outline of its body.
    pub outline: [Vec2; OUTLINE_POINTS],
    /// How far its shadow is from that outline.
    pub shadow: Vec2,
    /// The faces that can be seen.
    pub faces: Vec<FaceView>,
}

/// A face that can be seen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FaceView {
    /// Which of the solid's faces it is.
    pub index: usize,
    /// From the points of [`Solid::face_outline`](crate::Solid::face_outline) to the screen's.
    pub transform: Affine2,
    /// How well it is lit, from 0 to 1.
    pub light: f32,
}

/// The positions at which a die of `size` is drawn wholly inside `area`, when it has bounced to `height`.
pub(crate) fn room_in(area: Area, size: f32, height: f32) -> Area {
    let room = area.inset(size * REACH * (1.0 + GROWTH * height));
    let rise = height * size * TABLE_TILT;
    Area {
        corner: room.corner + Vec2::Y * rise,
        size: (room.size - Vec2::Y * rise).max(Vec2::ZERO),
    }
}

impl Pose {
    /// A die in a row: seen from straight above, with `face` the right way up, and centred on
    /// `center`.
    pub fn in_row(shape: Shape, face: usize, center: Vec2, size: f32) -> Pose {
        let solid = shape.solid();
        Pose {
            shape,
            position: center - solid.middle * size,
            height: 0.0,
            size,
            rotation: solid.upright(face),
            tilt: 0.0,
        }
    }

    /// A die that lies on the table and shows `face`, turned by `turn`, from -1 to 1.
    ///
    /// A tetrahedron has no face on top, so it shows the one that slopes towards the viewer.
    pub(crate) fn lying(shape: Shape, face: usize, position: Vec2, size: f32, turn: f32) -> Pose {
        let resting = match shape {
            Shape::Tetrahedron => {
                Quat::from_rotation_z(turn * 0.25) * Quat::from_rotation_x(-TETRAHEDRON_SLOPE)
            }
            _ => Quat::from_rotation_z(turn * 0.65),
        };
        // Seen from as far aside as a cube is, a rounder die would show a neighbour better than its result.
        let tilt = match shape {
            Shape::Trapezohedron | Shape::Dodecahedron | Shape::Icosahedron => TABLE_TILT * 0.4,
            _ => TABLE_TILT,
        };
        Pose {
            shape,
            position,
            height: 0.0,
            size,
            rotation: resting * shape.solid().upright(face),
            tilt,
        }
    }

    /// The pose that is `share` of the way to `next`.
    pub(crate) fn towards(&self, next: &Pose, share: f32) -> Pose {
        let mix = |from: f32, to: f32| from + (to - from) * share;
        Pose {
            shape: self.shape,
            position: self.position.lerp(next.position, share),
            height: mix(self.height, next.height),
            size: mix(self.size, next.size),
            rotation: self.rotation.lerp(next.rotation, share),
            tilt: mix(self.tilt, next.tilt),
        }
    }

    /// Whether one of its faces is level with the table, underneath it.
    pub fn lies_flat(&self) -> bool {
        let mut faces = self.shape.solid().faces.iter();
        self.height == 0.0 && faces.any(|face| (self.rotation * face.z_axis).z < -0.9999)
    }

    /// What it looks like. The camera is orthographic, so each face is one affine transform.
    pub fn view(&self) -> View {
        let solid = self.shape.solid();
        let turn = Mat3::from_quat(Quat::from_rotation_x(self.tilt) * self.rotation);
        let scale = self.size * (1.0 + GROWTH * self.height);
        let lift = self.height * self.size;
        let center = self.position - Vec2::Y * lift * self.tilt;
        let project = |point: Vec3| (turn * point).truncate() * scale;

        let corners = solid.corners.iter().map(|corner| center + project(*corner));
        let faces = solid.faces.iter().enumerate().filter_map(|(index, face)| {
            let normal = turn * face.z_axis;
            (normal.z > SLIVER).then(|| FaceView {
                index,
                transform: Affine2::from_cols(
                    project(face.x_axis),
                    project(face.y_axis),
                    center + project(face.z_axis * solid.face_distance),
                ),
                light: (0.3 + 0.7 * normal.dot(LIGHT)).clamp(0.0, 1.0),
            })
        });
        View {
            outline: outline(&corners.collect::<Vec<_>>(), solid.rounding * scale),
            shadow: SHADOW * (0.45 * lift + 0.17 * self.size),
            faces: faces.collect(),
        }
    }
}
