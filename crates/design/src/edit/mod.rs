//! Edits to a [`GameFile`](crate::GameFile), as methods on it.
//!
//! A control can outlive the part that it edits, so an edit to a part that is gone does nothing.

mod chart;
mod check;
mod dangling;
mod defaults;
mod features;
mod grid;
mod lists;
mod new;
mod numbers;
mod opening;
mod part;
mod picks;
mod prose;
mod quantities;
mod references;
mod sentences;
mod settings;
mod sides;
mod switches;
mod texts;

pub use features::{Feature, Obstacle};
pub use grid::Axis;
pub use numbers::{Number, NumberField};
pub use part::{List, Part};
pub use picks::{Pick, PickField};
pub use quantities::QuantityField;
pub use references::SideEffect;
pub use settings::{Setting, SettingField};
pub use switches::Switch;
pub use texts::TextField;
