//! The roller as Leptos components: everything that the first roll needs, and the controls that the
//! pages and the workshop share.
//!
//! A page gives [`mount`] an element and a [`Host`]. The roller lives in that element's shadow root,
//! sizes itself by that element, and needs neither inline scripts nor inline styles. Its components only
//! draw: they read the session through [`use_session`], and send it events.

#![allow(unreachable_pub, reason = "`#[component]` makes its items `pub`")]
#![allow(clippy::needless_pass_by_value, reason = "a component owns its props")]

mod actions;
pub mod advanced;
pub mod art;
pub mod browser;
pub mod choices;
mod context;
pub mod controls;
mod frame;
pub mod game;
mod mount;
mod muster;
pub mod odds;
mod page;
pub mod result;
mod runtime;
pub mod table;

pub use actions::ActionBar;
pub use context::{Notifier, Surroundings, use_notifier, use_translator};
pub use mount::{Roller, mount};
pub use page::PageLayout;
pub use runtime::{
    AdvancedViews, Assets, ChoiceViews, Device, Download, Host, LinkReader, Loader, Pages,
    RollClock, SessionHandle, Tab, WidgetHost, publish, read_games, use_session,
};
