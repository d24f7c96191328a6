//! The core, through its public API. One binary, so that it links once.

#[macro_use]
mod support;

mod advice;
mod boxed;
mod coleman;
mod corrections;
mod diary;
mod endings;
mod enumeration;
mod error_messages;
mod errors;
mod fairness;
mod forms;
mod game_files;
mod json;
mod kinds;
mod large_battles;
mod other_games;
mod parts;
mod pool_rerolls;
mod properties;
mod real_dice;
mod records;
mod released;
mod vectors;
