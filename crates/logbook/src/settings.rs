//! What the user has chosen.

use serde::{Deserialize, Serialize};
use splatter_core::Game;

use crate::game::{GameRef, key_name};
use crate::key::CampaignId;

/// How many of the games that were chosen last are remembered.
const RECENT_GAMES: usize = 20;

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
    /// The games with a star, by the names that their musters are stored under.
    pub favourites: Vec<String>,
    /// The games that were chosen last, by the same names, the latest first.
    pub recent: Vec<String>,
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

impl Settings {
    /// Whether any version of a game was given a star.
    pub fn is_favourite(&self, game: &Game) -> bool {
        self.favourites.contains(&listed_name(game))
    }

    /// Gives a game a star, or takes it away.
    pub fn set_favourite(&mut self, game: &Game, is_favourite: bool) {
        let name = listed_name(game);
        self.favourites.retain(|known| *known != name);
        self.favourites.extend(is_favourite.then_some(name));
    }

    /// Makes this the game to open on, and the most recent.
    pub fn choose_game(&mut self, game: &Game) {
        self.game = Some(GameRef::of(game));
        let name = listed_name(game);
        self.recent.retain(|known| *known != name);
        self.recent.insert(0, name);
        self.recent.truncate(RECENT_GAMES);
    }

    /// How many other games have been chosen since this one. None if it was not chosen lately.
    pub fn games_since(&self, game: &Game) -> Option<usize> {
        let name = listed_name(game);
        self.recent.iter().position(|known| *known == name)
    }
}

/// A side roll counts as its game.
fn listed_name(game: &Game) -> String {
    let game = game.part_of().unwrap_or(game);
    key_name(game.id(), game.is_built_in())
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            game: None,
            favourites: Vec::new(),
            recent: Vec::new(),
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
