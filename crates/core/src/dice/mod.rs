//! Dice, and where their faces come from.

pub(crate) mod die;
pub(crate) mod face_log;
pub(crate) mod face_source;
pub(crate) mod real_dice;
pub(crate) mod seed;
