//! What the game picker lists.

mod search;

use splatter_core::{Game, Phrase};
use splatter_i18n::{Translator, msg};
use splatter_logbook::{BattleId, LastBattles, Settings, Store};

pub use self::search::Decompose;
use self::search::{Keywords, Query};
use crate::display::game_title;
use crate::session::Session;

/// How many games are listed as recent, besides the favourites.
const RECENT_GAMES: usize = 3;

/// The games to choose from, as they stood when the picker opened. A star that is tapped moves nothing until
/// it opens again.
#[derive(Clone, Debug)]
pub struct Picker {
    /// The favourites, the recent games, and then a publisher's games before the user's own, or those before the built-in ones.
    pub groups: Vec<GameGroup>,
    /// Each game once: the favourites, and then the most recent first.
    index: Vec<(ListedGame, Keywords)>,
    decompose: Decompose,
}

/// Games under one heading.
#[derive(Clone, Debug, PartialEq)]
pub struct GameGroup {
    /// Its heading.
    pub title: Phrase,
    /// Whether these are shortcuts to games that are listed further down too.
    pub is_shortcuts: bool,
    /// Its games.
    pub games: Vec<ListedGame>,
}

/// A line of the picker.
#[derive(Clone, Debug, PartialEq)]
pub struct ListedGame {
    /// The game.
    pub game: Game,
    /// Its name, without what its heading says.
    pub name: Phrase,
    /// Its index among the games under its heading, which tells apart the emblems of those that share a die.
    pub emblem: usize,
}

/// How lately a game was played. The order of the variants is the order of the list.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Recency {
    Current,
    /// It was left so many games ago.
    Chosen(usize),
    /// It was rolled before any that the settings list. A newer battle has a lower id.
    Rolled(BattleId),
    Never,
}

impl Picker {
    /// Reads the user's games, and which were played last. The future borrows nothing.
    pub fn load(
        session: &Session,
        store: Store,
        t: Translator,
        decompose: Decompose,
    ) -> impl Future<Output = Picker> + use<> {
        let settings = session.settings().clone();
        let current = session.game().part_of().unwrap_or(session.game()).clone();
        let widget = session.config().widget.as_ref();
        let given = widget.map(|widget| widget.start.game().clone());
        async move {
            let offered = store.offered();
            let in_use = given.iter().chain([&current]);
            let own = own_games(
                &store,
                in_use.filter(|game| store.offered_version(game).is_none()),
            )
            .await;
            let mut groups = Vec::from([GameGroup::of(msg!("ui.own-games"), own)]);
            match offered.is_empty() {
                true => groups.extend(built_in_groups()),
                false => groups.insert(0, GameGroup::of(msg!("ui.games"), offered)),
            }
            let last_battles = store.last_battles().await.unwrap_or_default();
            let recency = |game: &Game| Recency::of(game, &current, &settings, &last_battles);

            let listed = groups.iter().flat_map(|group| &group.games);
            let mut all: Vec<ListedGame> = listed.map(ListedGame::in_full).collect();
            all.sort_by_cached_key(|one| (!settings.is_favourite(&one.game), recency(&one.game)));
            let (favourites, others) =
                all.split_at(all.partition_point(|one| settings.is_favourite(&one.game)));
            let recent = others.iter().take(RECENT_GAMES);
            let recent = recent.filter(|one| recency(&one.game) != Recency::Never);
            let mut recent: Vec<ListedGame> = recent.cloned().collect();
            // On a first visit it would only repeat the line below it.
            let first = groups.iter().find_map(|group| group.games.first());
            let is_repeat =
                matches!((&recent[..], first), ([only], Some(first)) if only.game == first.game);
            if is_repeat || all.len() <= RECENT_GAMES {
                recent.clear();
            }
            let shortcuts = [
                GameGroup::of_shortcuts(msg!("ui.favourites"), favourites.to_vec()),
                GameGroup::of_shortcuts(msg!("ui.recent-games"), recent),
            ];
            let groups = shortcuts.into_iter().chain(groups);
            let with_keywords = |one: ListedGame| {
                let keywords = Keywords::of(&one.game, t, decompose);
                (one, keywords)
            };
            Picker {
                groups: groups.filter(|group| !group.games.is_empty()).collect(),
                index: all.into_iter().map(with_keywords).collect(),
                decompose,
            }
        }
    }

    /// The games that have every word of `text`, those with them in their names first. None if it has no word.
    pub fn search(&self, text: &str) -> Option<Vec<ListedGame>> {
        let query = Query::read(text, self.decompose)?;
        let ranked = self.index.iter();
        let ranked = ranked.filter_map(|(one, keywords)| Some((query.rank(keywords)?, one)));
        let mut found: Vec<_> = ranked.collect();
        found.sort_by_key(|(rank, _)| *rank);
        Some(found.into_iter().map(|(_, one)| one.clone()).collect())
    }
}

impl GameGroup {
    fn of(title: Phrase, games: Vec<Game>) -> GameGroup {
        let listed = games.into_iter().enumerate();
        // Side rolls are reached from their game.
        let listed = listed.filter(|(_, game)| game.part_of().is_none());
        let listed = listed.map(|(emblem, game)| ListedGame {
            name: game_title(&game),
            game,
            emblem,
        });
        GameGroup {
            title,
            is_shortcuts: false,
            games: listed.collect(),
        }
    }

    fn of_shortcuts(title: Phrase, games: Vec<ListedGame>) -> GameGroup {
        GameGroup {
            title,
            is_shortcuts: true,
            games,
        }
    }
}

impl ListedGame {
    fn in_full(&self) -> ListedGame {
        ListedGame {
            name: game_title(&self.game),
            ..self.clone()
        }
    }
}

impl Recency {
    fn of(game: &Game, current: &Game, settings: &Settings, last: &LastBattles) -> Recency {
        if game.id() == current.id() && game.is_built_in() == current.is_built_in() {
            return Recency::Current;
        }
        let chosen = settings.games_since(game).map(Recency::Chosen);
        let rolled = || last.of(game).cloned().map(Recency::Rolled);
        chosen.or_else(rolled).unwrap_or(Recency::Never)
    }
}

/// The user's library. A game from a link or from a widget's page is listed too, while it is `in_use`.
async fn own_games<'a>(store: &Store, in_use: impl Iterator<Item = &'a Game>) -> Vec<Game> {
    let library = store.own_games().await.unwrap_or_default();
    let mut games: Vec<Game> = library.into_iter().map(|own| own.game).collect();
    for game in in_use {
        if !game.is_built_in() && games.iter().all(|own| own.id() != game.id()) {
            games.push(game.clone());
        }
    }
    games
}

/// A group for each title that has several games, and then one for the titles that have a single game.
fn built_in_groups() -> Vec<GameGroup> {
    let mut titles: Vec<Vec<Game>> = Vec::new();
    for game in Game::at_hand() {
        let mut known = titles.iter_mut();
        match known.find(|games| games[0].name() == game.name()) {
            Some(games) => games.push(game.clone()),
            None => titles.push(vec![game.clone()]),
        }
    }
    let mut groups = Vec::new();
    let mut singles = GameGroup::of(msg!("ui.more-games"), Vec::new());
    for games in titles {
        let mut group = GameGroup::of(games[0].name().into(), games);
        if group.games.len() == 1 {
            singles.games.append(&mut group.games);
            continue;
        }
        for one in &mut group.games {
            one.name = one.game.variant().unwrap_or(one.game.name()).into();
        }
        groups.push(group);
    }
    for (index, one) in singles.games.iter_mut().enumerate() {
        one.emblem = index;
    }
    groups.push(singles);
    groups
}
