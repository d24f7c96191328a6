//! The ways of resolving a battle that a game file can name.

pub(crate) mod contest;
pub(crate) mod pool;
pub(crate) mod raid;
pub(crate) mod track;
