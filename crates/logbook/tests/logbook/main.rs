//! The logbook, through its public surface.

mod exports;
mod faults;
mod fixtures;
mod hand_over;
mod history;
mod links;
mod luck;
mod outcomes;
mod store;
mod support;
mod trash;
