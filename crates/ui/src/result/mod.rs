//! The result screen: the core's report, drawn.

mod context;
mod die;
mod live;
mod scroll;
mod tray;
mod verdict;

pub use context::ResultContext;
pub(crate) use die::TileDie;
pub(crate) use live::ResultPane;
pub use live::{LiveQuestion, LiveTrack, LiveTrays};
pub(crate) use scroll::{Edge, scroll_to_when};
pub use tray::Trays;
pub use verdict::{LiveVerdict, VerdictBanner};
