//! What works with any features and no call to `Game::built_in`, which no test here may make.
//!
//! Frozen: never edit this file. See the top of `src/lib.rs`.

use splatter_core::{Amount, Battle, Record, Seed, Side, Value, Worksheet};

/// Checks that the battle has these odds, and that its roll survives being stored.
fn assert_plays(json: &str, attacker_wins: f64) {
    let battle = Battle::read(&Value::parse(json).unwrap()).unwrap();
    let wins = battle.odds().unwrap().wins;
    assert!(
        (wins.of(Some(Side::Attacker)) - attacker_wins).abs() < 1e-12,
        "{wins:?}"
    );

    let record = Record::begin(&battle, Seed::from_bytes([7; 16])).unwrap();
    assert_eq!(Record::read(&record.to_value()).unwrap(), record);
    let resolved = battle.resolve(&record.report().faces(), &[]).unwrap();
    assert_eq!(resolved.winner, record.report().winner);
}

#[test]
fn the_diary_game_plays() {
    let battle = r#"{
        "game": "bt-diary",
        "attacker": {"pieces": {"regular": 5}},
        "defender": {"pieces": {"regular": 5}}
    }"#;
    assert_plays(battle, 193.0 / 512.0);
}

#[test]
fn a_users_pool_game_plays() {
    let battle = r#"{
        "game": {
            "format": 1, "id": "archery", "name": "Archery", "sides": 1,
            "dice": [{"id": "arrow", "faces": [
                {"id": "miss", "copies": 5, "symbols": []},
                {"id": "bull", "symbols": ["burst"]}
            ]}],
            "pieces": [{"id": "archer", "die": "arrow"}],
            "tallies": [{"id": "wounds", "loss": true}],
            "rules": [{"symbol": "burst", "add": {"wounds": 1}}],
            "verdict": {"score": ["wounds"], "atLeast": 1, "success": "Down", "failure": "Unhurt"}
        },
        "attacker": {"pieces": {"archer": 3}}
    }"#;
    assert_plays(battle, 91.0 / 216.0);
}

#[test]
fn a_users_contest_game_plays() {
    let battle = r#"{
        "game": {
            "format": 1, "id": "joust", "name": "Joust", "mechanism": "contest",
            "dice": [{"id": "lance", "faces": [1, 2, 3, 4]}]
        },
        "attacker": {"strength": 2},
        "defender": {"strength": 1}
    }"#;
    assert_plays(battle, 12.0 / 16.0);
}

#[test]
fn constants_hold_and_limits_do_not_shrink() {
    assert_eq!(Side::BOTH, [Side::Attacker, Side::Defender]);
    assert_eq!(Amount::ZERO.thousandths(), 0);
    assert!(Amount::MAX >= Amount::from(1_000_000));
    assert!(Worksheet::MAX_LINES >= 8 && Worksheet::MAX_NAME >= 40);
}
