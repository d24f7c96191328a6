//! The roller, as a Leptos library. It draws what the core says, and holds no rule and no game's id.
//!
//! A page gives it an element and a [`Host`]. It lives in that element's shadow root, sizes itself by
//! that element, and needs neither inline scripts nor inline styles.

mod actions;
mod art;
mod controls;
mod die;
mod frame;
mod host;
mod mount;
mod muster;
mod pages;
mod result;
mod state;
mod view;
mod words;

pub use host::{Host, Navigation, Storage};
pub use mount::{Roller, mount};

/// What nearly every view needs.
mod prelude {
    pub(crate) use splatter_core::{Phrase, Side};

    pub(crate) use crate::art::{icon, picture, rich};
    pub(crate) use crate::controls::{button, paragraph};
    pub(crate) use crate::state::{Screen, State};
    pub(crate) use crate::view::{View, div, el, fragment, keyed, live_text, span};
    pub(crate) use crate::words::key;
}
