//! What the page around the roller hands to it.

use std::pin::Pin;
use std::rc::Rc;

use splatter_core::{Muster, Record, Report, Value};
use splatter_logbook::Entries;

use crate::annex::Annex;
use crate::extras::Extras;

/// Something that will be known later.
pub type Pending<T> = Pin<Box<dyn Future<Output = T>>>;

/// Given the values under some keys, null where there is none, says what to write. Null deletes.
pub type Change = Box<dyn FnOnce(Vec<Value>) -> Entries>;

/// Keeps values between visits. Other tabs may be using it at the same time.
pub trait Storage {
    /// Up to `limit` entries in the order of their keys, from `from` on and before `end`. None on failure.
    fn read(&self, from: &str, end: &str, limit: u32) -> Pending<Option<Entries>>;
    /// Reads `keys` and makes the `change`, all at once or not at all. It must always say which.
    fn change(&self, keys: &[String], change: Change, done: Box<dyn FnOnce(bool)>);
    /// The key of the battle that this tab is at, which outlasts a reload but not the tab.
    fn bookmark(&self) -> String;
    /// Sets the [`Storage::bookmark`].
    fn set_bookmark(&self, key: &str);
    /// Asks the browser not to evict anything, and says whether it agrees.
    fn persist(&self) -> Pending<bool>;
}

/// Mirrors the roller's screens in the browser's history. A place is opaque text, which the host gives
/// back through [`Roller::go_to`](crate::Roller::go_to) when the user goes back or forward.
pub trait Navigation {
    /// Adds an entry.
    fn push(&self, place: &str);
    /// Goes back so many entries.
    fn back(&self, entries: usize);
}

/// Something that a device can do at the table, each with a switch of its own.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sense {
    /// Keeping the screen on.
    Awake,
    /// The sound of dice.
    Sound,
    /// The feel of dice.
    Vibration,
    /// Calling [`Roller::shake`](crate::Roller::shake) when it is shaken.
    Shake,
}

/// A moment of a throw that can be heard or felt.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cue {
    /// The dice leave the hand.
    Throw,
    /// Some of them land.
    Land,
}

/// How the app stands on this device.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Installation {
    /// The browser has offered to install it.
    pub is_offered: bool,
    /// It can be installed only through the browser's own menu, as on iOS.
    pub is_by_hand: bool,
    /// All of it is there without a network.
    pub works_offline: bool,
    /// A new version is waiting.
    pub has_update: bool,
}

/// The phone or computer, for a roller that has the page to itself.
pub trait Device {
    /// Whether it can do this at all.
    fn has(&self, sense: Sense) -> bool;
    /// Turns it on or off.
    fn switch(&self, sense: Sense, on: bool);
    /// Gets whatever permission it needs. Called during a tap, as iOS requires.
    fn permit(&self, sense: Sense) -> Pending<bool>;
    /// Lets a throw be heard and felt, as far as those are on.
    fn cue(&self, cue: Cue);
    /// Marks the page as being in this language.
    fn set_language(&self, language: &str);
    /// Takes up [`Installation::is_offered`].
    fn install(&self);
    /// Takes up [`Installation::has_update`], which reloads the page.
    fn update(&self);
}

/// Gets something that the first roll can do without. None if the network fails.
pub type Fetch<T> = fn() -> Pending<Option<T>>;

/// The roller's surroundings.
#[derive(Default)]
pub struct Host {
    /// Where to save.
    pub storage: Option<Rc<dyn Storage>>,
    /// The history in which to mirror screens.
    pub navigation: Option<Rc<dyn Navigation>>,
    /// The device.
    pub device: Option<Rc<dyn Device>>,
    /// Gets the other games.
    pub extras: Option<Fetch<Extras>>,
    /// Gets the pages.
    pub annex: Option<Fetch<Annex>>,
    /// Gets [`FRENCH`](crate::FRENCH).
    pub french: Option<Fetch<&'static str>>,
    /// The reader's language tags, best first, unless the user has chosen.
    pub languages: Vec<String>,
    /// The app's address, to which a link adds its fragment.
    pub address: String,
    /// What About shows after the version, such as a commit.
    pub build: &'static str,
    /// The place to open at, after a reload.
    pub place: String,
    /// Whether to wait for the extras even if nothing is stored.
    pub needs_extras: bool,
    /// What a guest is told by its page. None for a roller that has the page to itself.
    pub guest: Option<Guest>,
}

/// How a guest looks, until its reader chooses otherwise.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Look {
    /// `light` or `dark`. Anything else follows the system.
    pub theme: String,
    /// A language tag. One that there are no words for follows the browser.
    pub language: String,
    /// Whether the odds are hidden.
    pub hides_odds: bool,
}

/// A roller inside someone else's page.
pub struct Guest {
    /// The muster to open on.
    pub start: Muster,
    /// A result of that muster to show first.
    pub first: Option<Record>,
    /// Whether the game and the muster are fixed.
    pub is_locked: bool,
    /// How it looks.
    pub look: Look,
    /// Called when the reader changes the muster or the game.
    pub on_change: Box<dyn Fn(&Muster)>,
    /// Called with each finished battle, once its dice have settled.
    pub on_report: Box<dyn Fn(&Report)>,
}

impl Host {
    /// A host with no storage, history entries or device, which has everything else at hand.
    pub fn of_guest(
        guest: Guest,
        extras: Option<Fetch<Extras>>,
        french: Option<Fetch<&'static str>>,
    ) -> Host {
        Host {
            annex: Some(|| Box::pin(async { Some(Annex::for_guest()) })),
            extras,
            french,
            languages: reader_languages(),
            needs_extras: true,
            guest: Some(guest),
            ..Host::default()
        }
    }
}

/// The browser's language tags, best first.
pub fn reader_languages() -> Vec<String> {
    leptos::prelude::window()
        .navigator()
        .languages()
        .iter()
        .filter_map(|tag| tag.as_string())
        .collect()
}

/// Storage in which nothing can be read or written.
pub struct Blocked;

impl Storage for Blocked {
    fn read(&self, _: &str, _: &str, _: u32) -> Pending<Option<Entries>> {
        Box::pin(async { None })
    }

    fn change(&self, _: &[String], _: Change, done: Box<dyn FnOnce(bool)>) {
        done(false);
    }

    fn bookmark(&self) -> String {
        String::new()
    }

    fn set_bookmark(&self, _: &str) {}

    fn persist(&self) -> Pending<bool> {
        Box::pin(async { false })
    }
}
