//! Pictures and dice. The pictures are the symbols in the two SVG files here. Each is made of plain
//! `<path>`s in a square of 100, so that a canvas can paint it too.

mod die;
mod picture;

pub use die::{DieFace, DieSides};
pub(crate) use die::{FACE_SHADE, shade};
pub(crate) use picture::letters;
pub use picture::{Art, Icon, PICTURES, Picture, RichText, Symbol, has_picture, is_picture};

/// The pictures that the first game does not use, for a [`Loader`](crate::Loader) to hand back.
pub const EXTRA_ART: &str = include_str!("extra.svg");
