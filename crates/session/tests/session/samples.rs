//! Games and forces that the tests share.

use splatter_core::{Game, Muster, Value};

pub(crate) fn game(id: &str) -> Game {
    Game::read(&id.into()).unwrap()
}

pub(crate) fn muster(json: &str) -> Muster {
    Muster::read(&Value::parse(json).unwrap()).unwrap()
}

/// A diary battle, which has no choices.
pub(crate) fn diary(attackers: u32) -> Muster {
    muster(&format!(
        r#"{{"game": "bt-diary", "attacker": {{"pieces": {{"regular": {attackers}}}}},
            "defender": {{"pieces": {{"regular": 1}}}}}}"#
    ))
}

/// An attack that stops at a reroll whatever its dice show.
pub(crate) fn armada() -> Muster {
    muster(
        r#"{"game": "sw-armada", "conditions": ["rerolls"],
            "attacker": {"pieces": {"red": 2, "blue": 2}}}"#,
    )
}

/// A boxed battle in which both sides have choices.
pub(crate) fn boxed() -> Muster {
    muster(
        r#"{"game": "bt-boxed",
            "attacker": {"army": "british", "pieces": {"metropolitan": 3}, "commander": "wolfe"},
            "defender": {"pieces": {"light": 1, "colonial": 2}, "commander": "pouchot"}}"#,
    )
}

/// Forces in a user's game.
pub(crate) fn coins() -> Muster {
    muster(
        r#"{"game": {"format": 1, "id": "coins", "name": "Coins", "sides": 1,
              "dice": [{"id": "coin", "faces": [{"id": "head", "symbols": ["hit"]}, {"id": "tail", "symbols": []}]}],
              "pieces": [{"id": "man", "die": "coin"}], "tallies": ["hits"],
              "rules": [{"symbol": "hit", "add": {"hits": 1}}]},
            "attacker": {"pieces": {"man": 3}}}"#,
    )
}

/// A battle of rounds that no first round can end.
pub(crate) fn risk() -> Muster {
    muster(
        r#"{"game": "risk", "attacker": {"pieces": {"army": 9}}, "defender": {"pieces": {"army": 7}}}"#,
    )
}

/// A battle of rounds in which both sides choose their losses.
pub(crate) fn axis() -> Muster {
    muster(
        r#"{"game": "aa-land", "attacker": {"pieces": {"infantry": 3, "tank": 1, "bomber": 1}},
            "defender": {"pieces": {"infantry": 2, "fighter": 1}}}"#,
    )
}

/// An attack whose reroll is chosen by hand, and whose dice are changed and cancelled.
pub(crate) fn x_wing() -> Muster {
    muster(
        r#"{"game": "x-wing", "attacker": {"pieces": {"red": 4}, "conditions": ["lock", "focus"]},
            "defender": {"pieces": {"green": 2}}}"#,
    )
}
