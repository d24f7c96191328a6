//! What a game does to battles. Every chance here is one that the core gave.

mod candidate;
mod chart;
mod comparison;
mod csv;
mod figures;
mod force;
mod overview;
mod percent;
mod sliced;

pub use candidate::{Candidate, CandidateSetting, RATIOS, Ratio};
pub use chart::{Chart, Line, Measure};
pub use comparison::{Comparison, Findings};
pub use csv::{Cell, csv};
pub use figures::{Figures, Gap, Outcome, Spread, Upset};
pub use overview::Overview;
pub(crate) use overview::opening_battle;
pub use percent::Percent;
pub use sliced::Sliced;
pub(crate) use sliced::{solve_bloody_nose, solve_odds};
