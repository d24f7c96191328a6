//! The two ways into a [`Value`](crate::Value), as text and through serde, with the same bounds on both.

mod serde;
mod text;

use crate::prelude::*;

/// Room for the largest game file, and a battle around it.
const MAX_BYTES: usize = 2_000_000;
/// Far deeper than any format here. It is also what stops an object that contains itself.
const MAX_DEPTH: usize = 32;

fn too_large() -> Error {
    Error::new(ErrorCode::TooLarge, "", "the input is over 2 MB")
}

fn too_deep() -> Error {
    Error::new(
        ErrorCode::TooLarge,
        "",
        "the input is nested over 32 deep, or contains itself",
    )
}
