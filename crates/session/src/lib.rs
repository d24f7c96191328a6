//! What the roller does, with no browser and no Leptos.
//!
//! An [`Event`] goes into [`Session::update`], which changes the state and returns [`Command`]s. Whoever
//! runs a command sends its answer back later, as another event. [`Bootstrap::load`] reads what a session
//! starts from, and [`display`] works out what the screens show.

mod additions;
mod bootstrap;
mod command;
mod config;
pub mod display;
mod double_tap;
mod embed;
mod event;
mod muster;
mod number;
mod picker;
mod quick_entry;
mod real_dice;
mod request;
mod route;
mod session;
mod timeline;
mod worksheet;

pub use additions::{Addition, AdditionSearch};
pub use bootstrap::Bootstrap;
pub use command::{Command, Feedback, HostEvent, Navigation};
pub use config::{Appearance, Config, DeviceFeature, Environment, Installation, WidgetConfig};
pub use double_tap::{DoubleTap, Tap};
pub use embed::Embed;
pub use event::{Button, Destination, Event, OddsJob, Reply, Setting, Timer};
pub use muster::{LineKey, MusterLine, MusterSection, MusterState};
pub use number::{NumberDraft, NumberRange, Typed};
pub use picker::{Decompose, GameGroup, ListedGame, Picker};
pub use quick_entry::QuickField;
pub use real_dice::RealDicePad;
pub use request::{Request, read_link};
pub use route::{AppPage, Page, Route};
pub use session::{
    Action, Calculation, CurrentBattle, LoadState, OddsState, Phase, Pinned, Session,
};
pub use splatter_logbook::Selection;
pub use timeline::{IN_ROWS_MS, RollTimeline, SETTLED, Tile, is_in_question, is_thrown_in_turns};
pub use worksheet::{WorksheetEdit, WorksheetTable};
