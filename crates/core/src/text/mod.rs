//! Names and messages, in a form that an interface can translate.

pub(crate) mod phrase;
pub(crate) mod term;
