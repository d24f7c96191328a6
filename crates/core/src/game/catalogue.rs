//! The built-in games, and loading them one pack at a time.
//!
//! Only a pack's `load_…` function may refer to its files and mechanisms. That is what lets a wasm splitter
//! move them out of a page's first download.

use once_cell::race::OnceBox;

use crate::game::{Game, Mechanism};
use crate::input::node::Node;
use crate::mechanisms::{contest, pool, raid, track};
use crate::prelude::*;

/// Declares a list of games as two constants, so that using the ids does not link the files.
macro_rules! games {
    ($ids:ident, $files:ident: $($id:literal),*) => {
        const $ids: &[&str] = &[$($id),*];
        const $files: &[&str] = &[$(include_str!(concat!("../../games/", $id, ".json"))),*];
    };
}

const FIRST_FILE: &str = include_str!("../../games/bt-diary.json");
games!(TRACK_IDS, TRACK_FILES: "bt-boxed", "bt-raid", "bt-rally");
games!(CONTEST_IDS, CONTEST_FILES: "coleman-melee", "coleman-morale");
games!(POOL_IDS, POOL_FILES:
    "bt-plain-die", "bt-three-dice", "cc-ancients", "cc-napoleonics", "cc-battle-cry",
    "sw-armada", "sw-rebellion-combat", "d10-to-hit"
);
games!(ADVANCED_IDS, ADVANCED_FILES:
    "cc-memoir", "sw-rebellion-mission", "odds-table", "fire-table", "plain-dice", "risk", "aa-land",
    "wotr-round", "heroquest", "x-wing", "hit-wound-save"
);
/// Games that are listed apart from their pack, each with the game that it follows.
const LISTED_AFTER: [(&str, &str); 2] = [
    ("cc-memoir", "cc-battle-cry"),
    ("sw-rebellion-mission", "sw-rebellion-combat"),
];

const PACKS: usize = GamePack::ALL.len();

static FIRST_GAME: OnceBox<Vec<Game>> = OnceBox::new();
static PACK_GAMES: [OnceBox<Vec<Game>>; PACKS] = [const { OnceBox::new() }; PACKS];
/// The catalogue for each set of loaded packs, indexed by one bit for each pack. A list is handed out as
/// `'static`, so it cannot grow when another pack loads.
static CATALOGUES: [OnceBox<Vec<Game>>; 1 << PACKS] = [const { OnceBox::new() }; 1 << PACKS];
static LOADED_CONTEST: OnceBox<Mechanism> = OnceBox::new();
static LOADED_PARTS: OnceBox<Mechanism> = OnceBox::new();

/// Built-in games that load together, with the mechanisms that they need. The first game is in no pack.
///
/// Each pack has a load function of its own, which alone reaches its files and code, so that a page can
/// download them when they are needed. With the `all-games` feature nothing has to be loaded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum GamePack {
    /// The symbol-pool games that are in no other pack.
    Pool,
    /// The strength contests.
    Contest,
    /// The boxed Bayonets & Tomahawks: its battle, raid and rally.
    Track,
    /// The symbol-pool games of format 2, with their numbers, charts and rounds.
    Advanced,
}

impl GamePack {
    /// Every pack, in the order in which their games are listed.
    pub const ALL: &'static [GamePack] = &[
        GamePack::Track,
        GamePack::Contest,
        GamePack::Pool,
        GamePack::Advanced,
    ];

    /// The pack that [`Game::read`] needs for a game's id or a user's game file. It loads nothing.
    ///
    /// None for the first game, for a user's symbol pool of format 1, and for anything that no pack makes readable.
    pub fn of(game: &Value) -> Option<GamePack> {
        if let Some(id) = game.as_str() {
            return GamePack::ALL
                .iter()
                .copied()
                .find(|pack| pack.ids().contains(&id));
        }
        match game
            .get("mechanism")
            .map_or(Some(pool::ID), Value::as_str)?
        {
            contest::ID => Some(GamePack::Contest),
            pool::ID if *game.get("format")? == Value::from(2) => Some(GamePack::Advanced),
            _ => None,
        }
    }

    /// Makes the games of [`GamePack::Pool`] readable.
    pub fn load_pool() {
        GamePack::Pool.load(POOL_FILES, &[pool::MECHANISM]);
    }

    /// Makes the games of [`GamePack::Contest`] readable, and with the `lazy-mechanisms` feature, users' contests.
    pub fn load_contest() {
        LOADED_CONTEST.get_or_init(|| Box::new(contest::MECHANISM));
        GamePack::Contest.load(CONTEST_FILES, &[contest::MECHANISM]);
    }

    /// Makes the games of [`GamePack::Advanced`] readable, and with the `lazy-mechanisms` feature, users' symbol
    /// pools of format 2.
    pub fn load_advanced() {
        LOADED_PARTS.get_or_init(|| Box::new(pool::parts::MECHANISM));
        GamePack::Advanced.load(ADVANCED_FILES, &[pool::parts::MECHANISM]);
    }

    /// Makes the games of [`GamePack::Track`] readable.
    pub fn load_track() {
        GamePack::Track.load(
            TRACK_FILES,
            &[pool::MECHANISM, track::MECHANISM, raid::MECHANISM],
        );
    }

    fn load(self, files: &[&str], mechanisms: &[Mechanism]) {
        PACK_GAMES[self as usize].get_or_init(|| Box::new(read_files(files, mechanisms)));
    }

    fn ids(self) -> &'static [&'static str] {
        match self {
            GamePack::Pool => POOL_IDS,
            GamePack::Contest => CONTEST_IDS,
            GamePack::Track => TRACK_IDS,
            GamePack::Advanced => ADVANCED_IDS,
        }
    }
}

impl Game {
    /// Loads every [`GamePack`] and returns all the built-in games. The first is the default.
    pub fn built_in() -> &'static [Game] {
        GamePack::load_pool();
        GamePack::load_contest();
        GamePack::load_track();
        GamePack::load_advanced();
        loaded_games()
    }

    /// The built-in games whose ids can be read, in the order of [`Game::built_in`]. Without the
    /// `all-games` feature, those are the first game and the games of each [`GamePack`] that has
    /// been loaded.
    #[doc(alias("loaded", "available"))]
    pub fn at_hand() -> &'static [Game] {
        if cfg!(feature = "all-games") {
            Game::built_in()
        } else {
            loaded_games()
        }
    }
}

/// The mechanisms that a user's file can name. The track and the raid are written for one game, so only
/// its own files can name them.
pub(crate) fn user_mechanisms() -> Vec<Mechanism> {
    let mut mechanisms = vec![pool::MECHANISM];
    if cfg!(all(feature = "lazy-mechanisms", not(feature = "all-games"))) {
        mechanisms.extend(LOADED_PARTS.get());
        mechanisms.extend(LOADED_CONTEST.get());
    } else {
        mechanisms.extend([pool::parts::MECHANISM, contest::MECHANISM]);
    }
    mechanisms
}

fn loaded_games() -> &'static [Game] {
    let first = FIRST_GAME.get_or_init(|| Box::new(read_files(&[FIRST_FILE], &[pool::MECHANISM])));
    let mut lists = vec![first.as_slice()];
    let mut loaded = 0;
    for &pack in GamePack::ALL {
        if let Some(games) = PACK_GAMES[pack as usize].get() {
            lists.push(games);
            loaded |= 1 << pack as usize;
        }
    }
    CATALOGUES[loaded].get_or_init(|| Box::new(in_listed_order(lists.concat())))
}

fn in_listed_order(mut games: Vec<Game>) -> Vec<Game> {
    for (id, previous) in LISTED_AFTER {
        let index_of = |id| games.iter().position(|game| game.id() == id);
        if let (Some(from), Some(previous)) = (index_of(id), index_of(previous)) {
            let game = games.remove(from);
            games.insert(previous + 1, game);
        }
    }
    games
}

/// A test makes sure that no built-in file is refused.
fn read_files(files: &[&str], mechanisms: &[Mechanism]) -> Vec<Game> {
    files
        .iter()
        .filter_map(|text| read_file(text, mechanisms).ok())
        .collect()
}

fn read_file(text: &str, mechanisms: &[Mechanism]) -> Result<Game> {
    Game::check(Node::root(&Value::parse(text)?), mechanisms, true)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_built_in_file_passes_the_checks() {
        let mechanisms = [
            pool::MECHANISM,
            pool::parts::MECHANISM,
            contest::MECHANISM,
            track::MECHANISM,
            raid::MECHANISM,
        ];
        for text in [
            &[FIRST_FILE],
            TRACK_FILES,
            CONTEST_FILES,
            POOL_FILES,
            ADVANCED_FILES,
        ]
        .concat()
        {
            let game = read_file(text, &mechanisms).unwrap();
            assert!(
                Game::built_in().contains(&game),
                "{game:?} must load with its pack"
            );
            assert!(
                game.start().check().is_ok(),
                "{game:?} must open ready to roll"
            );
            assert!(
                game.example().is_some() && !game.about().is_empty(),
                "{game:?} needs a rules screen"
            );
        }
    }
}
