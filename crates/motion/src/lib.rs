//! The solids of dice, and how they move when thrown. It knows no game and no browser.
//!
//! A [`Throw`] is told which face each die is to show, and works out every path before the first frame:
//! the dice slide and collide as discs, and their turning is worked out backwards from the face that they
//! rest on. [`Pose::view`] then gives the few polygons and transforms that draw a die on a 2D canvas.
//!
//! Lengths are in pixels and times in milliseconds. `x` points right, `y` down and `z` up from the table.

mod area;
mod discs;
mod pose;
mod resolution;
mod roll;
mod slide;
mod solid;
mod throw;

pub use area::Area;
pub use glam::{Vec2, vec2};
pub use pose::{FaceView, Pose, View};
pub use resolution::Resolution;
pub use roll::ROLL_MS;
pub use slide::{SLIDE_MS, Slot};
pub use solid::{Shape, Solid};
pub use throw::{Throw, ThrowDie, Tray, ready_poses};
