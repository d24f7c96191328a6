//! A publisher's `site.json`, which says what a copy of the app is called and which games it has.
//!
//! `docs/hosting.md` has the format. Errors are in English, since they come before any language is chosen.

mod color;
mod read;

use std::fmt;

pub use color::{Color, Colors};
pub use read::{is_id, is_web_address};
use splatter_core::{Game, GamePack, Value};

/// The file's name.
pub const FILE: &str = "site.json";

/// What a copy of the app is. The default is Flag & Splatter itself.
#[derive(Clone, Debug, PartialEq)]
pub struct Site {
    /// What keeps its storage apart from that of other apps on the same origin.
    pub id: Option<String>,
    /// What it is called.
    pub name: Option<String>,
    /// Built-in games' ids and game files' addresses. With none, it has every built-in game.
    pub games: Vec<String>,
    /// The address of its icon in a browser's tab.
    pub icon: Option<String>,
    /// The address of the image that stands for its name.
    pub logo: Option<String>,
    /// Its colours.
    pub colors: Colors,
    /// The tags of its languages, the fallback first. With none, it has them all.
    pub languages: Vec<String>,
    /// The publisher's own web address.
    pub home: Option<String>,
    /// Whether it offers the workshop.
    pub has_workshop: bool,
}

/// What is wrong with one of a site's files.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SiteError {
    /// The file.
    pub file: String,
    /// The cause.
    pub cause: String,
}

impl SiteError {
    /// An error in a file.
    pub fn new(file: &str, cause: impl fmt::Display) -> SiteError {
        SiteError {
            file: file.into(),
            cause: cause.to_string(),
        }
    }
}

impl fmt::Display for SiteError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}: {}", self.file, self.cause)
    }
}

impl Default for Site {
    fn default() -> Site {
        Site {
            id: None,
            name: None,
            games: Vec::new(),
            icon: None,
            logo: None,
            colors: Colors::default(),
            languages: Vec::new(),
            home: None,
            has_workshop: true,
        }
    }
}

impl Site {
    /// The most characters in its name.
    pub const MAX_NAME: usize = 60;
    /// The most games.
    pub const MAX_GAMES: usize = 50;

    /// The name of its database, and of the channel on which that announces its changes.
    pub fn storage_name(&self) -> String {
        match &self.id {
            Some(id) => format!("flag-and-splatter/{id}"),
            None => "flag-and-splatter".into(),
        }
    }

    /// The host of [`Site::home`], to call a link by.
    pub fn home_host(&self) -> Option<&str> {
        let (_, rest) = self.home.as_ref()?.split_once("//")?;
        rest.split(['/', '?', '#']).next()
    }

    /// The inverse of [`Site::read`].
    pub fn to_value(&self) -> Value {
        let text = |text: &Option<String>| Value::from(text.as_deref());
        let list = |items: &[String]| match items {
            [] => Value::Null,
            _ => Value::List(items.iter().map(|item| item.as_str().into()).collect()),
        };
        let object = |members: Vec<(&str, Value)>| {
            let present = members
                .into_iter()
                .filter(|(_, value)| *value != Value::Null);
            Value::Object(
                present
                    .map(|(key, value)| (key.to_owned(), value))
                    .collect(),
            )
        };
        let Colors {
            accent,
            background,
            text: ink,
        } = self.colors;
        let colors = [
            ("accent", accent),
            ("background", background),
            ("text", ink),
        ];
        let colors = colors.map(|(key, color)| (key, text(&color.map(|color| color.to_string()))));
        object(vec![
            ("format", 1.into()),
            ("id", text(&self.id)),
            ("name", text(&self.name)),
            ("games", list(&self.games)),
            ("icon", text(&self.icon)),
            ("logo", text(&self.logo)),
            (
                "colors",
                (self.colors != Colors::default())
                    .then(|| object(colors.into()))
                    .into(),
            ),
            ("languages", list(&self.languages)),
            ("home", text(&self.home)),
            ("workshop", Value::Bool(self.has_workshop)),
        ])
    }
}

/// A list of games whose files have been parsed, and whose packs may have yet to be loaded.
#[derive(Debug)]
pub struct GameList(Vec<(String, Value)>);

impl GameList {
    /// Takes ids and addresses. `text_of` gives the text at an address, or else why there is none.
    pub fn parse(
        entries: &[String],
        text_of: impl Fn(&str) -> Result<String, String>,
    ) -> Result<GameList, SiteError> {
        let mut games = Vec::new();
        for entry in entries {
            let value = if is_id(entry) {
                entry.as_str().into()
            } else {
                let text = text_of(entry).map_err(|cause| SiteError::new(entry, cause))?;
                Value::parse(&text).map_err(|error| SiteError::new(entry, error))?
            };
            games.push((entry.clone(), value));
        }
        Ok(GameList(games))
    }

    /// The packs to load before [`GameList::read`]. The error for an unknown id lists every game, so it needs them all.
    pub fn packs(&self) -> Vec<GamePack> {
        let is_unknown = |game: &Value| {
            game.as_str()
                .is_some_and(|id| id != Game::at_hand()[0].id())
        };
        let packs = self
            .0
            .iter()
            .flat_map(|(_, game)| match GamePack::of(game) {
                None if is_unknown(game) => GamePack::ALL.to_vec(),
                pack => Vec::from_iter(pack),
            });
        packs.collect()
    }

    /// Checks the games. `list` names the file that lists them, for the error about a wrong id.
    pub fn read(&self, list: &str) -> Result<Vec<Game>, SiteError> {
        let mut games: Vec<Game> = Vec::new();
        for (entry, value) in &self.0 {
            let file = if is_id(entry) { list } else { entry };
            let game = Game::read(value).map_err(|error| SiteError::new(file, error))?;
            if games
                .iter()
                .any(|known| (known.id(), known.is_built_in()) == (game.id(), game.is_built_in()))
            {
                return Err(SiteError::new(
                    file,
                    format_args!("two games have the id \"{}\"", game.id()),
                ));
            }
            games.push(game);
        }
        Ok(games)
    }
}
