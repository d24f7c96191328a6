use core::fmt;

use crate::prelude::*;
use crate::text::english;

macro_rules! codes {
    ($($(#[$doc:meta])* $name:ident = $text:literal,)*) => {
        /// What kind of thing was wrong. The spellings from [`ErrorCode::as_str`] never change.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum ErrorCode {
            $($(#[$doc])* $name,)*
        }

        impl ErrorCode {
            /// The code as the JavaScript API spells it, such as `unknown-piece`.
            pub fn as_str(self) -> &'static str {
                match self {
                    $(Self::$name => $text,)*
                }
            }
        }
    };
}

codes! {
    /// The input is not JSON.
    NotJson = "not-json",
    /// The input, or a list or text in it, is over a size limit.
    TooLarge = "too-large",
    /// A value is of the wrong kind, such as a string for a count.
    WrongType = "wrong-type",
    /// A required key or entry is absent.
    Missing = "missing",
    /// A number is negative, fractional or over its limit.
    OutOfRange = "out-of-range",
    /// An id or key is given twice.
    Duplicate = "duplicate",
    /// Two values contradict each other.
    Conflict = "conflict",
    /// An id has characters that ids cannot have.
    BadId = "bad-id",
    /// A seed is not one that a roll gave.
    BadSeed = "bad-seed",
    /// An answer fits no question of this battle.
    BadAnswer = "bad-answer",
    /// An object has a key that is not allowed there.
    UnknownKey = "unknown-key",
    /// No built-in game has this id.
    UnknownGame = "unknown-game",
    /// The game has no such piece.
    UnknownPiece = "unknown-piece",
    /// The game has no such die.
    UnknownDie = "unknown-die",
    /// The die has no such face.
    UnknownFace = "unknown-face",
    /// The game has no such condition.
    UnknownCondition = "unknown-condition",
    /// Any other name that the game lacks: a symbol, tag, tally, army, commander or card.
    UnknownName = "unknown-name",
    /// A side has no dice.
    NothingToRoll = "nothing-to-roll",
    /// A side has more dice or units than the limit.
    TooManyDice = "too-many-dice",
    /// More faces were given than dice were thrown.
    TooManyFaces = "too-many-faces",
    /// Fewer faces were given than dice were thrown.
    TooFewFaces = "too-few-faces",
    /// A fort or bastion where there can be none.
    IllegalWorks = "illegal-works",
    /// A unit that this army or side cannot have.
    IllegalUnit = "illegal-unit",
    /// Reduced units that the rules do not allow.
    IllegalReduced = "illegal-reduced",
    /// Retreated units that the rules do not allow.
    IllegalRetreated = "illegal-retreated",
    /// A commander that this side cannot have.
    IllegalCommander = "illegal-commander",
    /// A card that this side cannot play here.
    IllegalCard = "illegal-card",
    /// A file or record comes from a later version.
    NewerFormat = "newer-format",
    /// The work would take too long. A battle whose odds are refused can still be rolled.
    TooCostly = "too-costly",
}

/// Why input was refused, and where.
// Boxed, so that a `Result` is small. That alone takes several kilobytes off the wasm.
#[derive(Clone, PartialEq)]
pub struct Error(Box<Details>);

// A phrase holds no floats.
impl Eq for Error {}

#[derive(Clone, PartialEq)]
struct Details {
    code: ErrorCode,
    path: String,
    cause: Phrase,
}

impl Error {
    /// The code of `cause` must have a line in `text/errors.txt`.
    pub(crate) fn new(code: ErrorCode, path: &str, cause: Phrase) -> Error {
        Error(Box::new(Details {
            code,
            path: path.into(),
            cause,
        }))
    }

    /// The same error, with `parent` prepended to its path.
    #[doc(alias = "prefix_path")]
    #[must_use]
    pub fn within(mut self, parent: &str) -> Error {
        self.0.path = join(parent, &self.0.path);
        self
    }

    /// The kind of error.
    pub fn code(&self) -> ErrorCode {
        self.0.code
    }

    /// Where the value is, such as `attacker.pieces.lihgt`. Empty for the input as a whole.
    pub fn path(&self) -> &str {
        &self.0.path
    }

    /// The whole message as a phrase that an interface can translate. `Display` gives it in English.
    ///
    /// Its code starts with `error.`. An error that has a path is `error.at`, with the arguments `path` and
    /// `cause`.
    pub fn phrase(&self) -> Phrase {
        let cause = self.0.cause.clone();
        if self.0.path.is_empty() {
            return cause;
        }
        Phrase::new("error.at")
            .with("path", self.0.path.clone())
            .with("cause", cause)
    }
}

/// Joins two paths.
pub(crate) fn join(parent: &str, rest: &str) -> String {
    let dot = if parent.is_empty() || rest.is_empty() || rest.starts_with('[') {
        ""
    } else {
        "."
    };
    format!("{parent}{dot}{rest}")
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        english::write(&self.phrase(), out)
    }
}

impl fmt::Debug for Error {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.debug_struct("Error")
            .field("code", &self.code())
            .field("message", &self.to_string())
            .finish()
    }
}

impl core::error::Error for Error {}
