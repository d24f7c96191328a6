//! Dice as solids on a canvas: lying ready before a roll, and in motion during one.

mod canvas;
mod layout;
mod measure;
mod picture;
mod ready;
mod skin;
mod stage;

pub(crate) use measure::on_resize;
pub use picture::ResultPicture;
pub(crate) use ready::ReadyDice;
pub use stage::Stage;
