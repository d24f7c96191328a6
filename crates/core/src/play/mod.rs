//! The life of a battle: `Muster`, then `Battle`, then `Report` and `Record`.

pub(crate) mod battle;
pub(crate) mod context;
mod correction;
pub(crate) mod muster;
pub(crate) mod question;
pub(crate) mod record;
pub(crate) mod report;
mod report_json;
