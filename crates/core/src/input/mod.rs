//! JSON data, and reading it into checked types.

#[macro_use]
pub(crate) mod value;

mod json;
pub(crate) mod node;
pub(crate) mod options;
