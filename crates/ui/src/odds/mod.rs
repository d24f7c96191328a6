//! The odds: a bar under the muster, which opens into charts.

mod bar;
mod chart;
mod details;

pub(crate) use bar::OddsBar;
pub use bar::{MeanLabels, WinChances};
pub use details::OddsDetails;
