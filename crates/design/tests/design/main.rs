//! The workshop's logic, through its public surface.

mod analysis;
mod compare_parts;
mod edits;
mod format;
mod library;
mod limits;
mod messages;
mod parts;
mod paste;
mod random_edits;
mod released_drafts;
mod session;
mod stickers;
mod support;
mod workspace;
