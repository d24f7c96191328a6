//! What a session asks of the world.

use std::sync::Arc;

use splatter_core::{Battle, Muster, Phrase, Record};
use splatter_i18n::Locale;
use splatter_logbook::BattleId;

use crate::config::Appearance;
use crate::event::{OddsJob, Timer};
use crate::request::Request;
use crate::session::Calculation;
use crate::timeline::RollTimeline;

/// Something to do. Where a command has an answer, that comes later as an [`Event`](crate::Event).
#[derive(Debug)]
#[allow(clippy::large_enum_variant, reason = "only a few exist at a time")]
pub enum Command {
    /// Runs a request against the store. Requests must be started in order.
    Store(Request),
    /// Mirrors a change of screen in the browser's history.
    Navigate(Navigation),
    /// Remembers the battle that this tab is at, for as long as the tab lasts.
    SetBookmark(Option<BattleId>),
    /// Starts a timer afresh. Answers with `TimerFired`.
    StartTimer(Timer),
    /// Works out odds in slices, in place of any that are under way. Answers with `OddsSolved`.
    SolveOdds(OddsJob, Battle),
    /// Stops working out odds.
    CancelOdds,
    /// Advances a calculation for as long as the session [awaits](crate::Session::awaits) it, and answers with its event.
    Calculate(Calculation),
    /// Plays a throw. Answers with `DiceLanded`.
    Animate(Arc<RollTimeline>),
    /// Shows every die at rest.
    StopAnimation,
    /// Lets a moment of a throw be heard and felt.
    Feedback(Feedback),
    /// Tells the device of the session's settings and locale.
    UpdateDevice,
    /// Reads a link, with [`read_link`](crate::read_link). Answers with `LinkRead`.
    ReadLink(String),
    /// Downloads the pages. Answers with `PagesLoaded`.
    LoadPages,
    /// Downloads a locale's messages. Answers with `LocaleLoaded`.
    LoadLocale(Locale),
    /// Downloads the messages for the engine's errors. Answers with `Notify` of this phrase.
    LoadErrors(Phrase),
    /// Tells a widget's page of something.
    Emit(HostEvent),
}

/// A move in the browser's history.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Navigation {
    /// Adds an entry with this state, which comes back in `HistoryMoved`.
    Push(String),
    /// Goes back so many entries.
    Back(usize),
}

/// A moment of a throw that can be heard or felt.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Feedback {
    /// A whole throw, where it is not shown.
    Throw,
    /// A die hits the table, its rim or another die, this hard from 0 to 1.
    Knock(f32),
}

/// What a widget tells its page.
#[derive(Clone, Debug, PartialEq)]
pub enum HostEvent {
    /// The reader has changed the muster or the game.
    MusterChanged(Muster),
    /// The reader has changed the theme, the language or whether the odds are shown.
    AppearanceChanged(Appearance),
    /// A battle is over, and its dice have landed.
    BattleFinished(Record),
}
