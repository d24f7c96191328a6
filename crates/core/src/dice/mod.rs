//! Dice, and where their faces come from.

pub(crate) mod cup;
pub(crate) mod die;
pub(crate) mod real;
pub(crate) mod seed;
