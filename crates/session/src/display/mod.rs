//! What the screens show, worked out from reports and odds. Components only have to draw it.

mod chart;
mod editor;
mod faces;
mod history;
mod import;
mod luck;
mod names;
mod odds;
mod result;
mod rows;
mod summary;
mod track;
mod verdict;

pub use chart::{Bar, bars};
pub use editor::editor_href;
pub use faces::{Mark, ShownDie, is_dark, marks, ready_dice};
pub use history::{battle_notes, history_verdict};
pub use import::import_outcome;
pub use luck::{die_heading, player_heading, rarity};
pub use names::{Armies, game_title, player_name, side_name};
pub use odds::{
    chance_of, grid_legend, grid_mark, mean_labels, odds_hint, rounded_mean, shown_verdicts,
};
pub use result::{Turn, announcement, describe_die, rerolls_left, totals, turns};
pub use rows::{Labels, RowLayout};
pub use summary::summary;
pub use track::TrackLayout;
pub use verdict::{Verdict, headline, provenance, remarks};
