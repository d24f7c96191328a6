//! The result screen: the core's report, drawn.

mod context;
mod die;
mod live;
mod tray;
mod verdict;

pub use context::ResultContext;
pub(crate) use die::TileFace;
pub(crate) use live::ResultPane;
pub use live::{LiveTable, LiveTrack};
pub use tray::Trays;
pub use verdict::{LiveVerdict, VerdictBanner};
