//! The built-in games. All but the first are reached only through [`Game::built_in`], so that a page can
//! fetch their files and mechanisms after its first roll.

use once_cell::race::OnceBox;

use crate::game::{Game, Mechanism};
use crate::prelude::*;
use crate::read::Node;
use crate::{contest, pool, raid, track};

macro_rules! files {
    ($($id:literal)*) => { [$(include_str!(concat!("../games/", $id, ".json"))),*] };
}

const FIRST: &[&str] = &files!("bt-diary");
const OTHERS: &[&str] = &files!("bt-boxed" "bt-raid" "bt-rally" "coleman-melee" "coleman-morale"
"bt-plain-die" "bt-three-dice" "cc-ancients" "cc-napoleonics" "cc-battle-cry" "cc-memoir"
"sw-armada" "sw-rebellion-combat" "sw-rebellion-mission" "d10-to-hit");
const MECHANISMS: [Mechanism; 4] = [
    pool::MECHANISM,
    contest::MECHANISM,
    track::MECHANISM,
    raid::MECHANISM,
];

static ALL: OnceBox<Vec<Game>> = OnceBox::new();

fn read(text: &str, mechanisms: &[Mechanism]) -> Result<Game> {
    Game::check(Node::root(&Value::parse(text)?), mechanisms, true)
}

fn first() -> &'static [Game] {
    static GAMES: OnceBox<Vec<Game>> = OnceBox::new();
    GAMES.get_or_init(|| Box::new(read(FIRST[0], &[pool::MECHANISM]).into_iter().collect()))
}

impl Game {
    /// The built-in games. The first is the one to open on.
    pub fn built_in() -> &'static [Game] {
        let others = OTHERS
            .iter()
            .filter_map(|text| read(text, &MECHANISMS).ok());
        ALL.get_or_init(|| Box::new(first().iter().cloned().chain(others).collect()))
    }

    /// The built-in games whose ids can be read. Without the `all-games` feature that is only the first,
    /// until [`Game::built_in`] has been called.
    pub fn at_hand() -> &'static [Game] {
        if cfg!(feature = "all-games") {
            Game::built_in()
        } else {
            ALL.get().map_or_else(first, Vec::as_slice)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_built_in_file_passes_the_checks() {
        for text in [FIRST, OTHERS].concat() {
            let game = read(text, &MECHANISMS).unwrap();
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
