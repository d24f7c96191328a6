//! Runs a session in the browser: its commands, its downloads and its clock.

mod assets;
mod clock;
mod host;
mod loader;
mod root;
mod runner;
mod signal;

pub use assets::Assets;
pub use clock::RollClock;
pub use host::{Device, Host, Tab, WidgetHost};
pub use loader::{AdvancedViews, ChoiceViews, Download, LinkReader, Loader, Pages, read_games};
pub use runner::{SessionHandle, use_session};
pub use signal::publish;
