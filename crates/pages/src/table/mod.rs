//! Play at the table: real dice, and two players with the screen between them.

mod face_to_face;
mod faces;
mod keys;
mod real_dice;

pub(crate) use face_to_face::FaceToFace;
pub(crate) use faces::FacesPage;
pub(crate) use real_dice::RealDicePage;
