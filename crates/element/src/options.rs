//! Reads the element's attributes.

use js_sys::Reflect;
use splatter_core::{Error, ErrorCode, Game, GamePack, Muster, Record, Value};
use splatter_logbook::{LoadError, Theme};
use splatter_session::{Appearance, WidgetConfig};
use splatter_site::{GameList, Site, SiteError};
use splatter_ui::{Loader, read_games};
use wasm_bindgen::JsValue;

use crate::js::{engine_error, js_error};

/// An object of the attributes as text.
#[derive(Clone, Copy)]
pub(crate) struct Options<'a>(pub(crate) &'a JsValue);

impl Options<'_> {
    fn get(self, name: &str) -> Option<String> {
        Reflect::get(self.0, &name.into()).ok()?.as_string()
    }

    fn unless_blank(self, name: &str) -> Option<String> {
        self.get(name).filter(|text| !text.trim_ascii().is_empty())
    }

    fn json(self, name: &str) -> Result<Option<Value>, Error> {
        let parse = |text: String| Value::parse(&text).map_err(|error| error.within(name));
        self.unless_blank(name).map(parse).transpose()
    }

    pub(crate) fn appearance(self) -> Appearance {
        Appearance {
            theme: Theme::named(&self.get("theme").unwrap_or_default()),
            language: self.get("lang"),
            hides_odds: self.get("no-odds").is_some(),
        }
    }

    /// What to open on, once its game has been downloaded.
    pub(crate) async fn config(self, loader: &dyn Loader) -> Result<WidgetConfig, JsValue> {
        let not_loaded =
            |LoadError| js_error("not-loaded", "", "a part of the roller could not be loaded");
        let games = self
            .games(loader)
            .await
            .map_err(|error| js_error("not-loaded", "games", &error.to_string()))?;
        let game = self.game(&games).map_err(|error| engine_error(&error))?;
        if let Some(pack) = GamePack::of(&game) {
            loader.games(pack).await.map_err(not_loaded)?;
        }
        let mut config = self.read(&game);
        // The error lists the games that there are.
        if config
            .as_ref()
            .is_err_and(|error| error.code() == ErrorCode::UnknownGame)
        {
            for pack in GamePack::ALL {
                loader.games(*pack).await.map_err(not_loaded)?;
            }
            config = self.read(&game);
        }
        let config = config.map_err(|error| engine_error(&error))?;
        Ok(WidgetConfig { games, ..config })
    }

    /// The games that `games` lists. `roller.js` has put the text of each file under `file:` and its address.
    async fn games(self, loader: &dyn Loader) -> Result<Vec<Game>, SiteError> {
        let list = self.get("games").unwrap_or_default();
        let entries: Vec<String> = list.split_ascii_whitespace().map(String::from).collect();
        if entries.len() > Site::MAX_GAMES {
            return Err(SiteError::new(
                "games",
                format_args!("it can list {} games", Site::MAX_GAMES),
            ));
        }
        let text_of = |address: &str| Ok(self.get(&format!("file:{address}")).unwrap_or_default());
        read_games(&GameList::parse(&entries, text_of)?, "games", loader).await
    }

    /// The game's id or file. `src` comes before `game`, that before the battle's own, and that before the first
    /// of the `games` on offer. An id may be that of one of those.
    fn game(self, games: &[Game]) -> Result<Value, Error> {
        let game = match (self.get("file"), self.unless_blank("game")) {
            (Some(file), _) => Some(Value::parse(&file).map_err(|error| error.within("game"))?),
            (None, Some(text)) if text.starts_with('{') => self.json("game")?,
            (None, id) => id.map(Value::from),
        };
        let battles_own = self
            .json("battle")?
            .and_then(|battle| battle.get("game").cloned());
        let first = games.first().unwrap_or(&Game::at_hand()[0]);
        let game = game.or(battles_own).unwrap_or_else(|| first.to_value());
        let offered = games
            .iter()
            .find(|offered| game.as_str() == Some(offered.id()));
        Ok(offered.map_or(game, Game::to_value))
    }

    fn read(self, game: &Value) -> Result<WidgetConfig, Error> {
        let start = match self.json("battle")? {
            Some(mut battle) => {
                battle.insert("game", game.clone());
                Muster::read(&battle)?
            }
            None => Game::read(game)
                .map_err(|error| error.within("game"))?
                .start(),
        };
        let first = match self.json("faces")? {
            Some(faces) => Some(Record::of_faces(&start.check()?, &faces)?),
            None => None,
        };
        Ok(WidgetConfig {
            start,
            first,
            is_locked: self.get("locked").is_some(),
            appearance: self.appearance(),
            games: Vec::new(),
        })
    }
}
