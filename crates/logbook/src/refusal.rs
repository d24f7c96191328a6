use splatter_core::{Error, ErrorCode};

/// Why a link or an export was not read.
#[derive(Clone, Debug, PartialEq)]
pub enum Refusal {
    /// It is something else altogether.
    Foreign,
    /// It was cut short or altered.
    Damaged,
    /// It stops being JSON here.
    NotJson {
        /// Counted from 1.
        line: usize,
        /// Counted from 1.
        column: usize,
    },
    /// It is whole, but the core refuses what it holds.
    Invalid(Error),
    /// It was saved in an encoding that lost some of its letters.
    Garbled,
    /// It comes from a later version.
    Newer,
    /// It is past the limit on size.
    TooLarge,
    /// Its game could not be downloaded.
    NotLoaded,
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Refusal {
        match error.code() {
            // A later version may have games that this one lacks.
            ErrorCode::NewerFormat | ErrorCode::UnknownGame => Refusal::Newer,
            _ => Refusal::Invalid(error),
        }
    }
}
