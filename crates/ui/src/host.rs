//! What the page around the roller hands to it.

use std::rc::Rc;

use splatter_core::{Muster, Report, Value};

/// Keeps values between visits.
pub trait Storage {
    /// Writes `value` under `key`, and later says whether it is safely stored. It must always say.
    fn save(&self, key: &str, value: &Value, done: Box<dyn FnOnce(bool)>);
}

/// Mirrors the roller's screens in the browser's history. A place is opaque text, which the host gives
/// back through [`Roller::go_to`](crate::Roller::go_to) when the user goes back or forward.
pub trait Navigation {
    /// Adds an entry.
    fn push(&self, place: &str);
    /// Goes back so many entries.
    fn back(&self, entries: usize);
}

/// The roller's surroundings. The default is a guest's: no storage and no history entries.
#[derive(Default)]
pub struct Host {
    /// Where to save.
    pub storage: Option<Rc<dyn Storage>>,
    /// All that the storage held at the start.
    pub stored: Vec<(String, Value)>,
    /// The history in which to mirror screens.
    pub navigation: Option<Rc<dyn Navigation>>,
    /// The place to open at, after a reload.
    pub place: String,
    /// The muster to open on, in place of the last one.
    pub start: Option<Muster>,
    /// `light` or `dark`, unless the user has chosen.
    pub theme: Option<String>,
    /// Whether the odds begin hidden, unless the user has chosen.
    pub hide_odds: bool,
    /// Called with each finished battle, once its dice have settled.
    pub on_report: Option<OnReport>,
}

type OnReport = Rc<dyn Fn(&Report)>;
