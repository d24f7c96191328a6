#![doc = include_str!("../README.md")]

mod bidi;
mod conventions;
pub mod files;
mod keys;
mod locale;
mod part;
mod registry;
mod syntax;
#[cfg(feature = "testing")]
pub mod testing;
mod translator;

pub use bidi::{isolate, without_isolates};
pub use conventions::{Conventions, Plural};
pub use locale::Locale;
pub use part::Part;
pub use registry::{is_registered, register};
pub use translator::{SHAPES, Translator};

/// What the macros expand to.
#[doc(hidden)]
pub mod __private {
    pub use splatter_core::Phrase;

    pub use crate::keys::is_key;
}
