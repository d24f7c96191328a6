//! When the built-in games can be read. `Game::built_in` changes that for the whole process, so
//! this file has one test.
//!
//! Frozen: never edit this file. See the top of `src/lib.rs`.

use splatter_core::{ErrorCode, Game, Seed};

const RELEASED: [&str; 16] = [
    "bt-diary",
    "bt-boxed",
    "bt-raid",
    "bt-rally",
    "coleman-melee",
    "coleman-morale",
    "bt-plain-die",
    "bt-three-dice",
    "cc-ancients",
    "cc-napoleonics",
    "cc-battle-cry",
    "cc-memoir",
    "sw-armada",
    "sw-rebellion-combat",
    "sw-rebellion-mission",
    "d10-to-hit",
];

fn ids(games: &[Game]) -> Vec<&str> {
    games.iter().map(Game::id).collect()
}

fn assert_released_games_are_at_hand() {
    for id in RELEASED {
        assert!(ids(Game::at_hand()).contains(&id), "{id}");
        let game = Game::read(&id.into()).unwrap();
        assert!(game.is_built_in(), "{id}");
        let battle = game.start().check().unwrap();
        assert!(battle.roll(Seed::from_bytes([7; 16]), &[]).is_ok(), "{id}");
        assert!(battle.odds().is_ok(), "{id}");
    }
    let raid = Game::read(&"bt-raid".into()).unwrap();
    assert_eq!(raid.part_of().map(Game::id), Some("bt-boxed"));
}

#[test]
fn games_are_at_hand_from_the_start_or_once_asked_for() {
    if cfg!(any(feature = "default", feature = "all-games")) {
        assert_released_games_are_at_hand();
    } else {
        assert_eq!(ids(Game::at_hand()), ["bt-diary"]);
        assert!(Game::read(&"bt-diary".into()).is_ok());
        let error = Game::read(&"bt-boxed".into()).unwrap_err();
        assert_eq!(error.code(), ErrorCode::UnknownGame);
    }

    assert_eq!(Game::built_in()[0].id(), "bt-diary");
    assert_eq!(ids(Game::at_hand()), ids(Game::built_in()));
    assert_released_games_are_at_hand();
}
