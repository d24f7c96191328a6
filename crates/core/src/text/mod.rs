//! Names and messages, in a form that an interface can translate.

pub(crate) mod english;
pub(crate) mod phrase;
pub(crate) mod term;
