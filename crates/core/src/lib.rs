#![doc = include_str!("../README.md")]
#![no_std]
#![cfg_attr(
    not(feature = "form"),
    allow(dead_code, reason = "nothing then calls the code for forms")
)]

extern crate alloc;

#[macro_use]
mod value;

mod amount;
mod battle;
mod budget;
mod catalogue;
mod contest;
mod cup;
mod die;
mod distribution;
mod error;
pub mod form;
mod game;
mod json;
mod muster;
mod odds;
mod options;
mod phrase;
mod pool;
mod question;
mod raid;
mod read;
mod real;
mod record;
mod report;
mod seed;
mod sheet;
mod side;
mod solver;
mod table;
mod term;
mod track;

pub use amount::Amount;
pub use battle::Battle;
pub use catalogue::GamePack;
pub use contest::worksheet::{Worksheet, WorksheetFactor, WorksheetRow};
pub use die::{Die, Face};
pub use distribution::Distribution;
pub use error::{Error, ErrorCode};
pub use game::{Game, Section};
pub use muster::Muster;
pub use odds::{Odds, Outcome, Wins};
pub use options::Options;
pub use phrase::{Arg, Phrase};
pub use question::{Answer, DicePick, Offer, Question};
pub use real::{Call, RealDice, Source};
pub use record::Record;
pub use report::{Group, Loss, Report, ReportKind, Roll, SideReport, Task};
pub use seed::Seed;
pub use sheet::{Choice, Piece, Sheet};
pub use side::{PerSide, Side};
pub use solver::OddsSolver;
pub use term::{Term, Text};
pub use value::Value;

/// What nearly every module needs from `alloc`, and the crate's result type.
mod prelude {
    pub(crate) use alloc::boxed::Box;
    pub(crate) use alloc::string::{String, ToString};
    pub(crate) use alloc::sync::Arc;
    pub(crate) use alloc::vec::Vec;
    pub(crate) use alloc::{format, vec};

    pub(crate) use crate::error::{Error, ErrorCode};
    pub(crate) use crate::phrase::Phrase;
    pub(crate) use crate::side::{PerSide, Side};
    pub(crate) use crate::term::Term;
    pub(crate) use crate::value::Value;

    pub(crate) type Result<T, E = Error> = core::result::Result<T, E>;
}
