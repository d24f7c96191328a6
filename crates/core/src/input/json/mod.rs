//! Builds a [`Value`](crate::Value) from JSON text or through serde.

mod decimal;
mod serde;
mod text;

use crate::prelude::*;

/// Enough for a battle that contains the largest game file.
const MAX_BYTES: usize = 2_000_000;
/// Far deeper than any format needs. It also stops the reading of an object that contains itself.
const MAX_DEPTH: usize = 32;

fn too_large() -> Error {
    Error::new(
        ErrorCode::TooLarge,
        "",
        Phrase::new("error.input-size").with("limit", MAX_BYTES / 1_000_000),
    )
}

fn too_deep() -> Error {
    Error::new(
        ErrorCode::TooLarge,
        "",
        Phrase::new("error.input-depth").with("limit", MAX_DEPTH),
    )
}
