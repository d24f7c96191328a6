#![doc = include_str!("../README.md")]
#![no_std]
#![cfg_attr(
    not(feature = "form"),
    allow(dead_code, reason = "nothing then calls the code for forms")
)]

extern crate alloc;

#[macro_use]
mod input;

mod amount;
mod dice;
mod error;
pub mod form;
mod game;
mod mechanisms;
mod odds;
mod play;
mod side;
mod text;

pub use amount::Amount;
pub use dice::die::{Die, Face};
pub use dice::real_dice::{Call, RealDice, Source};
pub use dice::seed::Seed;
pub use error::{Error, ErrorCode};
pub use game::catalogue::GamePack;
pub use game::chart::{Chart, ChartCell, ChartResult};
pub use game::sheet::{Choice, Number, Piece, Sheet};
pub use game::{Game, Section};
pub use input::options::Options;
pub use input::value::Value;
pub use mechanisms::contest::worksheet::{Worksheet, WorksheetFactor, WorksheetRow};
pub use odds::advice::{Advice, AdviceOption, Outlook};
pub use odds::details::Details;
pub use odds::distribution::Distribution;
pub use odds::moment::{Moment, Stage};
pub use odds::solver::{OddsSolver, Solver};
pub use odds::{Odds, Outcome, Wins};
pub use play::battle::Battle;
pub use play::muster::Muster;
pub use play::question::{Answer, DicePick, Offer, Question};
pub use play::record::Record;
pub use play::report::{FaceKey, Group, Loss, Report, ReportKind, Roll, Round, SideReport, Task};
pub use side::{PerSide, Side};
pub use text::phrase::{Arg, Phrase};
pub use text::term::{Term, Text};

/// Imports that nearly every module needs.
mod prelude {
    pub(crate) use alloc::boxed::Box;
    pub(crate) use alloc::string::{String, ToString};
    pub(crate) use alloc::sync::Arc;
    pub(crate) use alloc::vec::Vec;
    pub(crate) use alloc::{format, vec};

    pub(crate) use crate::error::{Error, ErrorCode};
    pub(crate) use crate::input::value::Value;
    pub(crate) use crate::side::{PerSide, Side};
    pub(crate) use crate::text::phrase::{Arg, Phrase};
    pub(crate) use crate::text::term::Term;

    pub(crate) type Result<T, E = Error> = core::result::Result<T, E>;
}
