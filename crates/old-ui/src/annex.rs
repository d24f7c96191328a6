//! Whatever the first roll can do without.
//!
//! The rest of the roller reaches it only through an [`Annex`]. So the app's build can split it off into
//! a wasm file that loads when it is first wanted, and a guest's build leaves out what only the app has.

use crate::prelude::*;
use crate::{evening, pages};

pub(crate) const PAGE_STYLES: &str = include_str!(concat!(env!("OUT_DIR"), "/pages.css"));
pub(crate) const EVENING_STYLES: &str = include_str!(concat!(env!("OUT_DIR"), "/evening.css"));

/// The roller's pages, and in the app everything else that can load late.
#[derive(Clone, Copy)]
pub struct Annex {
    /// A page's title and content.
    pub(crate) page: fn(State, Screen) -> (Phrase, View),
    pub(crate) styles: &'static [&'static str],
    /// The result, for players who sit face to face.
    pub(crate) facing: fn(State) -> View,
    pub(crate) open_link: fn(State, &str),
}

impl Annex {
    /// The pages that every roller has.
    pub fn for_guest() -> Annex {
        Annex {
            page: pages::page,
            styles: &[PAGE_STYLES],
            facing: |_| fragment(),
            open_link: |_, _| {},
        }
    }

    /// Those, and the history, sharing and play at the table.
    pub fn for_app() -> Annex {
        Annex {
            page: evening::page,
            styles: &[PAGE_STYLES, EVENING_STYLES],
            facing: crate::result::facing,
            open_link: evening::open_link,
        }
    }
}
