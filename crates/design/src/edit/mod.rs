//! Edits to a [`GameFile`](crate::GameFile), as methods on it.
//!
//! A control can outlive the part that it edits, so an edit to a part that is gone does nothing.

mod check;
mod lists;
mod new;
mod numbers;
mod part;
mod picks;
mod references;
mod sides;
mod switches;
mod texts;

pub use numbers::{Number, NumberField};
pub use part::{List, Part};
pub use picks::{Pick, PickField};
pub use references::SideEffect;
pub use switches::Switch;
pub use texts::TextField;
