//! A publisher's own app: what the designer has said of it, and the files that it is made of.

mod archive;
mod files;
mod page;

pub use archive::{Archiver, archive};
pub use files::{AppFiles, Icons, Worker};
use serde::{Deserialize, Serialize};
use splatter_core::{Amount, Game, Phrase, Value};
use splatter_i18n::msg;
use splatter_site::{Color, Colors, Site, is_id, is_web_address};

use crate::file::json;
use crate::workspace::Workspace;

/// The form's fields, as they were typed. It is stored, so that the next version of an app keeps its id.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Publication {
    /// What the app is called.
    pub name: String,
    /// A line for a chat's preview.
    pub description: String,
    /// The id that was typed, or that the first download gave it.
    pub id: String,
    /// Its games, by their names in a [`Route`](crate::Route). It opens on the first.
    pub games: Vec<String>,
    /// The image that its icons are made from, as a `data:` address.
    pub image: Option<String>,
    /// Its logo, likewise.
    pub logo: Option<String>,
    /// The main button's colour.
    pub accent: Option<String>,
    /// The page's.
    pub background: Option<String>,
    /// The text's.
    pub text: Option<String>,
    /// Its languages' tags. With none, it has them all.
    pub languages: Vec<String>,
    /// The publisher's own site.
    pub home: String,
    /// Where the app will be.
    pub address: String,
    /// Whether it offers the workshop.
    pub has_workshop: bool,
}

/// Whether one colour can be read on another.
#[derive(Clone, Debug, PartialEq)]
pub struct ContrastCheck {
    /// The verdict, with the ratio.
    pub phrase: Phrase,
    /// Whether it is as high as WCAG asks.
    pub passes: bool,
}

/// An address as people type it, with the `https://` that they leave out.
fn absolute_address(typed: &str) -> Option<String> {
    let typed = typed.trim();
    let address = match typed.contains("://") {
        true => typed.to_owned(),
        false => format!("https://{typed}"),
    };
    let host = address.split('/').nth(2)?;
    let has_port_or_none = host
        .split_once(':')
        .is_none_or(|(_, port)| port.parse::<u16>().is_ok());
    (is_web_address(&address) && has_port_or_none).then_some(address)
}

/// A name as an id, which is empty if the name has no ASCII letter or digit.
fn slug(name: &str) -> String {
    let name = name.to_lowercase();
    let words = name.split(|letter: char| !letter.is_ascii_alphanumeric());
    let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
    words.join("-").chars().take(40).collect()
}

impl Publication {
    /// The most characters in its description.
    pub const MAX_DESCRIPTION: usize = 200;
    /// The longest side of [`Publication::image`] and [`Publication::logo`], in pixels.
    pub const IMAGE_PIXELS: u32 = 512;

    /// Reads a stored one. One that is damaged is empty.
    pub fn from_value(value: &Value) -> Publication {
        json::from_value(value).unwrap_or_default()
    }

    /// The inverse of [`Publication::from_value`].
    pub fn to_value(&self) -> Value {
        json::to_value(self)
    }

    /// Makes sure that it has a game, whose title it takes if it has no name yet.
    pub fn begin_with(&mut self, name: &str, title: &str) {
        if !self.games.iter().any(|known| known == name) {
            self.games.push(name.to_owned());
        }
        if self.name.trim().is_empty() {
            self.name = title.chars().take(Site::MAX_NAME).collect();
        }
    }

    /// Adds a game or takes it out.
    pub fn toggle_game(&mut self, name: &str) {
        match self.games.iter().position(|known| known == name) {
            Some(index) => drop(self.games.remove(index)),
            None => self.games.push(name.to_owned()),
        }
    }

    /// Its games that are still in the library.
    pub fn games_in(&self, workspace: &Workspace) -> Vec<Game> {
        self.games
            .iter()
            .filter_map(|name| workspace.game(name).cloned())
            .collect()
    }

    /// The id that was given, or else one that follows from its name.
    pub fn id(&self) -> String {
        if !self.id.trim().is_empty() {
            return self.id.trim().to_owned();
        }
        let id = slug(&self.name);
        if id.is_empty() { "dice".into() } else { id }
    }

    /// The folder that the app will be in, ending in a slash. None unless a whole address has been given.
    pub fn folder(&self) -> Option<String> {
        let address = absolute_address(&self.address)?;
        let path = address
            .split(['?', '#'])
            .next()?
            .trim_end_matches("index.html");
        Some(format!("{}/", path.trim_end_matches('/')))
    }

    /// Its colours.
    pub fn colors(&self) -> Colors {
        let color = |text: &Option<String>| Color::parse(text.as_deref()?);
        let background = color(&self.background);
        Colors {
            accent: color(&self.accent),
            background,
            text: background.and(color(&self.text)),
        }
    }

    /// Its `site.json`.
    pub fn site(&self, games: &[Game]) -> Site {
        Site {
            id: Some(self.id()),
            name: Some(self.name.trim().to_owned()),
            games: games.iter().map(files::entry_of).collect(),
            icon: Some(files::SMALL_ICON.into()),
            logo: self.logo.as_deref().map(files::logo_address),
            colors: self.colors(),
            languages: self.languages.clone(),
            home: absolute_address(&self.home),
            has_workshop: self.has_workshop,
        }
    }

    /// What keeps it from being downloaded.
    pub fn obstacles(&self, games: &[Game]) -> Vec<Phrase> {
        let is_wrong = |typed: &str| !typed.trim().is_empty() && absolute_address(typed).is_none();
        let ids = Vec::from_iter(games.iter().map(|game| (game.id(), game.is_built_in())));
        let has_duplicates = (1..ids.len()).any(|index| ids[..index].contains(&ids[index]));
        let obstacles = [
            (self.name.trim().is_empty(), msg!("ws.app-needs-name")),
            (
                !(1..=Site::MAX_GAMES).contains(&games.len()),
                msg!("ws.app-needs-games", limit = Site::MAX_GAMES),
            ),
            (has_duplicates, msg!("ws.app-twin-games")),
            (is_wrong(&self.address), msg!("ws.app-wrong-address")),
            (is_wrong(&self.home), msg!("ws.app-wrong-home")),
            (!is_id(&self.id()), msg!("ws.app-wrong-id")),
        ];
        obstacles
            .into_iter()
            .filter_map(|(holds, phrase)| holds.then_some(phrase))
            .collect()
    }

    /// A check for each pair of colours that has been changed.
    pub fn contrast_checks(&self) -> Vec<ContrastCheck> {
        let colors = self.colors();
        let check = |what: Phrase, ratio: f64, least: f64| {
            let passes = ratio >= least;
            let tenths = |number: f64| Amount::from_thousandths((number * 10.0) as i64 * 100);
            let verdict = if passes {
                msg!("ws.contrast-passes")
            } else {
                msg!("ws.contrast-fails")
            };
            let phrase = verdict
                .with("what", what)
                .with("ratio", tenths(ratio))
                .with("least", tenths(least));
            ContrastCheck { phrase, passes }
        };
        let text = colors
            .page_and_text()
            .map(|(page, text)| check(msg!("ws.text-on-page"), text.contrast(page), 4.5));
        let page = colors.background.unwrap_or(Color::LIGHT_PAGE);
        let button = colors
            .accent
            .map(|accent| check(msg!("ws.button-on-page"), accent.contrast(page), 3.0));
        text.into_iter().chain(button).collect()
    }
}
