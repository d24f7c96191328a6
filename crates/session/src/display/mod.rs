//! What the screens show, worked out from reports and odds. Components only have to draw it.

mod chance;
mod chart;
mod choices;
mod comparison;
mod course;
mod editor;
mod faces;
mod history;
mod import;
mod luck;
mod names;
mod odds;
mod picture;
mod result;
mod results_table;
mod rounds;
mod rows;
mod summary;
mod track;
mod verdict;

pub use chance::{ChanceLine, chance_line};
pub use chart::{Bar, bars};
pub use choices::{Choice, chance_after_loss, choices, loss_hint, own_pick};
pub use comparison::{FigureRow, comparison, cost_rows, fort_line, pinned_line};
pub use course::{Course, CoursePoint, course};
pub use editor::editor_href;
pub use faces::{Mark, PIP_SIZE, ShownDie, is_dark, marks, pips, ready_dice};
pub use history::{arrival_note, battle_notes, history_verdict};
pub use import::import_outcome;
pub use luck::{die_heading, player_heading, rarity};
pub use names::{Armies, game_title, player_name, side_name};
pub use odds::{
    Spread, chance_of, grid_legend, grid_mark, mean_labels, odds_hint, rounded_mean,
    shown_verdicts, spreads,
};
pub use picture::{PictureText, wrap};
pub use result::{
    Turn, announcement, describe_die, has_panel, has_tray, rerolls_left, totals, tray_notes, turns,
};
pub use results_table::{ChartLights, ResultChance, result_chances};
pub use rounds::{Force, RoundLine, forces, group_name, round_lines};
pub(crate) use rounds::{left_after, size};
pub use rows::{Labels, RowLayout};
pub use summary::summary;
pub use track::TrackLayout;
pub use verdict::{Verdict, headline, players_line, provenance, remarks, whose_turn};
