//! What the user has chosen.

use splatter_core::{Game, Value};
use splatter_logbook::versioned;

use super::State;
use super::shelf::SETTINGS;
use crate::host::{Host, Look, Sense};
use crate::words::LANGUAGES;

pub(crate) const THEMES: [&str; 3] = ["auto", "light", "dark"];

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Switch {
    Odds,
    /// The first run's offer of other rules has been taken or passed by.
    Invited,
    RealDice,
    Facing,
    Awake,
    Sound,
    Vibration,
    Shake,
}

/// Each switch's stored name and its position at first, in the order of [`Switch`].
const SWITCHES: [(&str, bool); 8] = [
    ("odds", true),
    ("invited", false),
    ("realDice", false),
    ("faceToFace", false),
    ("awake", true),
    ("sound", false),
    ("vibration", true),
    ("shake", false),
];

pub(crate) const SENSES: [(Sense, Switch); 4] = [
    (Sense::Awake, Switch::Awake),
    (Sense::Sound, Switch::Sound),
    (Sense::Vibration, Switch::Vibration),
    (Sense::Shake, Switch::Shake),
];

#[derive(Clone, PartialEq)]
pub(crate) struct Settings {
    pub(crate) game: Game,
    pub(crate) theme: &'static str,
    /// None to follow the browser.
    pub(crate) language: Option<&'static str>,
    /// The key of the game that new battles join, or empty.
    pub(crate) campaign: String,
    switches: [bool; SWITCHES.len()],
}

fn among(known: &[&'static str], name: Option<&str>) -> Option<&'static str> {
    known.iter().copied().find(|known| Some(*known) == name)
}

fn language_of(tag: &str) -> Option<&'static str> {
    among(&LANGUAGES, tag.to_ascii_lowercase().split('-').next())
}

impl Settings {
    /// What a new user gets.
    pub(super) fn of(host: &Host) -> Settings {
        let mut settings = Settings {
            game: Game::at_hand()[0].clone(),
            theme: THEMES[0],
            language: None,
            campaign: String::new(),
            switches: SWITCHES.map(|(_, on)| on),
        };
        if let Some(guest) = &host.guest {
            settings.game = guest.start.game().clone();
            settings.set(Switch::Invited, true);
            settings.take_on(&guest.look);
        }
        settings
    }

    pub(crate) fn take_on(&mut self, look: &Look) {
        self.theme = among(&THEMES, Some(&look.theme)).unwrap_or(THEMES[0]);
        self.language = language_of(&look.language);
        self.set(Switch::Odds, !look.hides_odds);
    }

    pub(super) fn read(stored: &Value) -> Option<Settings> {
        let text = |key| stored.get(key).and_then(Value::as_str);
        let mut switches = [false; SWITCHES.len()];
        for (switch, (name, at_first)) in switches.iter_mut().zip(SWITCHES) {
            *switch = stored.get(name).map_or(at_first, |on| *on == true.into());
        }
        Some(Settings {
            game: Game::read(stored.get("game")?).ok()?,
            theme: among(&THEMES, text("theme"))?,
            language: among(&LANGUAGES, text("language")),
            campaign: text("campaign").unwrap_or_default().into(),
            switches,
        })
    }

    fn to_value(&self) -> Value {
        let mut value = versioned(&[
            ("game", self.game.to_value()),
            ("theme", self.theme.into()),
            ("language", self.language.into()),
            ("campaign", self.campaign.as_str().into()),
        ]);
        SWITCHES
            .iter()
            .zip(self.switches)
            .for_each(|((name, _), on)| value.insert(name, on.into()));
        value
    }

    pub(crate) fn is_on(&self, switch: Switch) -> bool {
        self.switches[switch as usize]
    }

    pub(crate) fn set(&mut self, switch: Switch, on: bool) {
        self.switches[switch as usize] = on;
    }

    /// The user's choice, or else the first of the reader's `languages` that there are words for.
    pub(super) fn language(&self, languages: &[String]) -> &'static str {
        self.language
            .or_else(|| languages.iter().find_map(|tag| language_of(tag)))
            .unwrap_or(LANGUAGES[0])
    }
}

impl State {
    pub(crate) fn change_settings(self, change: &dyn Fn(&mut Settings)) {
        let before = self.now();
        self.update(&|model| change(&mut model.settings));
        let settings = &self.now().settings;
        if *settings != before.settings {
            self.shelve(SETTINGS, settings.to_value());
            self.apply_settings();
        }
    }

    /// Tells the device what is wanted of it, and gets the words and the annex if the settings need them.
    pub(super) fn apply_settings(self) {
        let (settings, shared) = (&self.now().settings, self.shared());
        if let Some(device) = &shared.host.device {
            SENSES
                .iter()
                .for_each(|(sense, switch)| device.switch(*sense, settings.is_on(*switch)));
            device.set_language(self.words().language);
        }
        if settings.language(&shared.host.languages) != self.words().language {
            self.fetch_words();
        }
        if settings.is_on(Switch::Facing) {
            self.fetch_annex(Box::new(|_| {}));
        }
    }
}
