//! The roller, as a Leptos library. It draws what the core says, and holds no rule and no game's id.
//!
//! A page gives it an element and a [`Host`]. It lives in that element's shadow root, sizes itself by
//! that element, and needs neither inline scripts nor inline styles.

mod actions;
mod annex;
mod art;
mod browser;
mod controls;
mod die;
mod evening;
mod extras;
mod frame;
mod host;
mod mount;
mod muster;
mod odds;
mod pages;
mod result;
mod state;
mod view;
mod words;
mod workshop;

pub use annex::Annex;
pub use extras::Extras;
pub use host::{
    Blocked, Change, Cue, Device, Fetch, Guest, Host, Installation, Look, Navigation, Pending,
    Sense, Storage, reader_languages,
};
pub use mount::{Roller, mount};
pub use words::FRENCH;
pub use workshop::{OpenWorkshop, open_workshop};

/// Smaller and faster than the standard library's allocator for wasm.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// What nearly every view needs.
mod prelude {
    pub(crate) use leptos::prelude::{
        Get, GetValue, IsDisposed, LocalStorage, RwSignal, Set, SetValue, StoredValue, Update,
        UpdateValue, event_target, event_target_value, window,
    };
    pub(crate) use splatter_core::{Phrase, Side};

    pub(crate) use crate::art::{icon, picture, rich};
    pub(crate) use crate::controls::{button, paragraph, region};
    pub(crate) use crate::state::{Screen, State};
    pub(crate) use crate::view::{View, div, el, fragment, keyed, live_text, span};
    pub(crate) use crate::words::key;
}
