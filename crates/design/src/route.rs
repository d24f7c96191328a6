//! The workshop's screens, as fragments of its address.

/// A screen. It names a built-in game by its id, and a user's game by its key in storage.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub enum Route {
    /// The user's games, and the ways to a new one.
    #[default]
    Library,
    /// The editor.
    Editor(String),
    /// A sheet of stickers.
    Stickers(String),
    /// A comparison, which may begin with a game.
    Compare(Option<String>),
    /// The test against history, of this game or else of the first that fits.
    History(Option<String>),
    /// The form for a publisher's app.
    Publish,
}

/// A tab of the workshop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Section {
    /// The library, the editor and the stickers.
    Games,
    /// The comparison.
    Compare,
    /// The test against history.
    History,
}

impl Route {
    /// Reads a fragment, with or without its `#`. One that is not the workshop's is the library.
    pub fn parse(fragment: &str) -> Route {
        let path = fragment.trim_start_matches('#');
        let (screen, game) = path.split_once('/').unwrap_or((path, ""));
        let game = (!game.is_empty()).then(|| game.to_owned());
        match (screen, game) {
            ("edit", Some(game)) => Route::Editor(game),
            ("stickers", Some(game)) => Route::Stickers(game),
            ("compare", game) => Route::Compare(game),
            ("history", game) => Route::History(game),
            ("publish", _) => Route::Publish,
            _ => Route::Library,
        }
    }

    /// Its fragment, with the `#`.
    pub fn href(&self) -> String {
        let screen = match self {
            Route::Library => "games",
            Route::Editor(_) => "edit",
            Route::Stickers(_) => "stickers",
            Route::Compare(_) => "compare",
            Route::History(_) => "history",
            Route::Publish => "publish",
        };
        match self.game() {
            Some(game) => format!("#{screen}/{game}"),
            None => format!("#{screen}"),
        }
    }

    /// The game that it names.
    pub fn game(&self) -> Option<&str> {
        match self {
            Route::Library | Route::Publish => None,
            Route::Editor(game) | Route::Stickers(game) => Some(game),
            Route::Compare(game) | Route::History(game) => game.as_deref(),
        }
    }

    /// The tab that it is under.
    pub fn section(&self) -> Section {
        match self {
            Route::Library | Route::Editor(_) | Route::Stickers(_) | Route::Publish => {
                Section::Games
            }
            Route::Compare(_) => Section::Compare,
            Route::History(_) => Section::History,
        }
    }

    /// Where a tab leads from here. The game at hand comes along.
    #[must_use]
    pub fn to_section(&self, section: Section) -> Route {
        let game = self.game().map(str::to_owned);
        match section {
            Section::Games => Route::Library,
            Section::Compare => Route::Compare(game),
            Section::History => Route::History(game),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_address_is_written_as_it_is_read() {
        for href in [
            "#games",
            "#edit/game/mine",
            "#stickers/sw-armada",
            "#compare",
            "#compare/game/mine~1",
            "#history",
            "#publish",
            "#history/bt-diary",
        ] {
            assert_eq!(Route::parse(href).href(), href);
        }
        for href in ["", "#", "#edit", "#stickers/", "#utm_source=news"] {
            assert_eq!(Route::parse(href), Route::Library);
        }
    }

    #[test]
    fn the_compare_tab_opens_on_the_game_being_edited() {
        let compare = |from: &str| Route::parse(from).to_section(Section::Compare).href();
        assert_eq!(compare("#edit/game/mine"), "#compare/game/mine");
        assert_eq!(compare("#games"), "#compare");
    }
}
