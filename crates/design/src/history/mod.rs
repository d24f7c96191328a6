//! A designer's own battles: from a spreadsheet, through a game's odds, to a tuned die.
//!
//! ```text
//! file ─► Table ─► BattleSet ─► Lineup ─► Backtest ─► Search
//! ```
//!
//! A [`BattleSet`] keeps every cell as text. What a column means depends on the game, so each game reads it afresh.

mod backtest;
mod edits;
mod findings;
mod guess;
mod lineup;
mod messages;
mod number;
mod playtests;
mod role;
mod rows;
mod set;
mod table;
mod tuning;
mod words;
mod workbook;

pub use backtest::{Backtest, COIN, FitChange, Forecast, Unfit};
pub use edits::SetEdit;
pub use findings::{Band, BloodyNoses, Calibration, Confidence, Suspect};
pub use lineup::{Engagement, Fault, Lineup, Problem};
pub use messages::{format_decimal, format_score};
pub(crate) use number::write_number;
pub use playtests::{playtests, playtests_csv};
pub use role::{Role, Target};
pub use set::{BattleSet, Column, OwnScale, Scale};
pub use table::{FileError, Table};
pub use tuning::{Scored, Search, SearchResult, Tuner};
pub use workbook::{WorkbookReader, read_workbook};
