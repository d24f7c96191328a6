//! The workshop's logic, through its public surface.

mod analysis;
mod backtest;
mod compare_parts;
mod edits;
mod format;
mod library;
mod limits;
mod messages;
mod parts;
mod paste;
mod prose;
mod publish;
mod random_edits;
mod released_drafts;
mod session;
mod sets;
mod spreadsheets;
mod stickers;
mod support;
mod tuning;
mod workspace;
