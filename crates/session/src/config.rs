//! What a session is told by the page around it.

use splatter_core::{Game, Muster, Record, Seed};
use splatter_i18n::Locale;
use splatter_logbook::{Settings, Theme};

/// The clock and the randomness, which a test can replace.
pub trait Environment {
    /// Milliseconds since 1970.
    fn now(&self) -> f64;
    /// A fresh seed for a throw. None if there is no secure source of randomness.
    fn seed(&self) -> Option<Seed>;
    /// A number that keeps apart the ids of things made in one millisecond. No die comes from it.
    fn random(&self) -> u32;
    /// Whether the user has asked for no animation.
    fn prefers_reduced_motion(&self) -> bool;
}

/// What stays the same for the life of a session.
#[derive(Clone, Debug, Default)]
pub struct Config {
    /// The locales on offer. The first is for a reader who has none of them.
    pub locales: Vec<Locale>,
    /// The reader's language tags, best first.
    pub languages: Vec<String>,
    /// What a widget is told by its page. None for the app.
    pub widget: Option<WidgetConfig>,
}

impl Config {
    /// The user's choice, or else the first of the reader's languages that there are messages for.
    pub fn locale(&self, settings: &Settings) -> Locale {
        let mut tags = settings.language.iter().chain(&self.languages);
        let known = tags.find_map(|tag| Locale::matching(&self.locales, tag));
        known
            .or(self.locales.first().copied())
            .unwrap_or(Locale::DEFAULT)
    }
}

/// A roller inside someone else's page.
#[derive(Clone, Debug)]
pub struct WidgetConfig {
    /// The muster to open on.
    pub start: Muster,
    /// A result of that muster to show first.
    pub first: Option<Record>,
    /// Whether the game and the muster are fixed.
    pub is_locked: bool,
    /// How it looks, until its reader chooses otherwise.
    pub appearance: Appearance,
    /// The games that its reader can change to. With none, those are the built-in ones.
    pub games: Vec<Game>,
}

/// The settings that a widget's page can give it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Appearance {
    /// The colours.
    pub theme: Theme,
    /// A language tag. None, or one that there are no messages for, follows the browser.
    pub language: Option<String>,
    /// Whether the odds are hidden.
    pub hides_odds: bool,
}

impl Appearance {
    pub(crate) fn apply_to(&self, settings: &mut Settings, locales: &[Locale]) {
        let locale = self
            .language
            .as_ref()
            .and_then(|tag| Locale::matching(locales, tag));
        settings.theme = self.theme;
        settings.language = locale.map(|locale| locale.tag.into());
        settings.odds = !self.hides_odds;
    }
}

impl From<&Settings> for Appearance {
    fn from(settings: &Settings) -> Appearance {
        Appearance {
            theme: settings.theme,
            language: settings.language.clone(),
            hides_odds: !settings.odds,
        }
    }
}

/// Something that a phone can do at the table. Each has a switch in the settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DeviceFeature {
    /// Keeping the screen on.
    WakeLock,
    /// The sound of dice.
    Sound,
    /// The feel of dice.
    Vibration,
    /// Rolling when it is shaken.
    Shake,
}

impl DeviceFeature {
    /// In the order of the menu.
    pub const ALL: [DeviceFeature; 4] = [
        DeviceFeature::WakeLock,
        DeviceFeature::Sound,
        DeviceFeature::Vibration,
        DeviceFeature::Shake,
    ];

    /// Whether its switch is on.
    pub fn is_on(self, settings: &Settings) -> bool {
        match self {
            DeviceFeature::WakeLock => settings.awake,
            DeviceFeature::Sound => settings.sound,
            DeviceFeature::Vibration => settings.vibration,
            DeviceFeature::Shake => settings.shake,
        }
    }

    pub(crate) fn set(self, settings: &mut Settings, on: bool) {
        match self {
            DeviceFeature::WakeLock => settings.awake = on,
            DeviceFeature::Sound => settings.sound = on,
            DeviceFeature::Vibration => settings.vibration = on,
            DeviceFeature::Shake => settings.shake = on,
        }
    }
}

/// How far the app is installed on this device.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Installation {
    /// The browser has offered to install it.
    pub is_offered: bool,
    /// It can be installed only through the browser's own menu, as on iOS.
    pub is_manual: bool,
    /// All of it is there without a network.
    pub works_offline: bool,
    /// A new version is waiting.
    pub has_update: bool,
}
