//! What the user has chosen.

use serde::{Deserialize, Serialize};

use crate::game::GameRef;
use crate::key::CampaignId;

/// Light or dark colours.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    /// Whichever the system uses.
    #[default]
    Auto,
    /// Always light.
    Light,
    /// Always dark.
    Dark,
}

impl Theme {
    /// In the order in which they are offered.
    pub const ALL: [Theme; 3] = [Theme::Auto, Theme::Light, Theme::Dark];

    /// Its name in storage, in CSS and in the element's `theme` attribute.
    pub fn name(self) -> &'static str {
        match self {
            Theme::Auto => "auto",
            Theme::Light => "light",
            Theme::Dark => "dark",
        }
    }

    /// The inverse of [`Theme::name`]. Any other name means [`Theme::Auto`].
    pub fn named(name: &str) -> Theme {
        let known = Theme::ALL.into_iter().find(|theme| theme.name() == name);
        known.unwrap_or_default()
    }
}

/// The settings. Each is saved by itself, so two tabs that change different ones lose neither.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Settings {
    /// The game to open on. None for the first.
    pub game: Option<GameRef>,
    /// The colours.
    pub theme: Theme,
    /// A locale's tag. None to follow the browser.
    pub language: Option<String>,
    /// The campaign that new battles join.
    pub campaign: Option<CampaignId>,
    /// Whether the odds are shown.
    pub odds: bool,
    /// Whether the first run's offer of other rules has been taken or passed by.
    pub invited: bool,
    /// Whether the players throw real dice, and enter their faces.
    pub real_dice: bool,
    /// Whether the result has a half for each player.
    pub face_to_face: bool,
    /// Whether the screen stays on.
    pub awake: bool,
    /// Whether a throw is heard.
    pub sound: bool,
    /// Whether a throw is felt.
    pub vibration: bool,
    /// Whether a shake rolls.
    pub shake: bool,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            game: None,
            theme: Theme::Auto,
            language: None,
            campaign: None,
            odds: true,
            invited: false,
            real_dice: false,
            face_to_face: false,
            awake: true,
            sound: false,
            vibration: true,
            shake: false,
        }
    }
}
