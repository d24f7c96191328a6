//! What a game does to battles. Every chance here is one that the core gave.

mod backtest;
mod candidate;
mod chart;
mod comparison;
mod csv;
mod engagement;
mod figures;
mod force;
mod overview;
mod percent;
mod sliced;

pub use backtest::Backtest;
pub use candidate::{Candidate, CandidateSetting, RATIOS, Ratio};
pub use chart::{Chart, Line, Measure};
pub use comparison::{Comparison, Findings};
pub use csv::{Cell, csv};
pub use engagement::{Army, Engagement, Terrain, Troops};
pub use figures::{Figures, Gap, Outcome, Spread, Upset};
pub use overview::Overview;
pub use percent::Percent;
pub use sliced::Sliced;
