use serde_json::{Value as Json, json};
use splatter_core::Side;

use crate::support::{assert_close, battle, resolve, to_json};

fn diary(conditions: &[&str], attacker: Json, defender: Json) -> Json {
    let mut battle = json!({"game": "bt-diary", "conditions": conditions});
    battle["attacker"]["pieces"] = attacker;
    battle["defender"]["pieces"] = defender;
    battle
}

#[test]
fn the_attacker_wins_four_to_three_with_a_bloody_nose() {
    let report = to_json(
        &splatter_core::Game::built_in()[0]
            .example()
            .unwrap()
            .to_value(),
    );
    assert_eq!(
        report["verdict"],
        json!({"code": "wins", "args": {"side": "attacker", "score": 4, "against": 3}})
    );
    assert_eq!(
        report["remarks"],
        json!([{"code": "bloody-nose", "args": {"taken": 3, "dealt": 1}}])
    );
    assert_eq!(
        report["attacker"]["tallies"],
        json!({"flags": 3, "hits": 1})
    );
    assert_eq!(
        report["attacker"]["losses"],
        json!({"triangle": 1, "square": 2})
    );
    assert_eq!(report["defender"]["losses"], json!({"square": 1}));
}

#[test]
fn one_piece_gets_a_result_a_third_a_half_or_two_thirds_of_the_time() {
    for (piece, enemy, conditions, chance) in [
        ("light", "regular", &[][..], 1.0 / 3.0),
        ("artillery", "regular", &[], 1.0 / 3.0),
        ("redcoat", "light", &["settled"], 1.0 / 3.0),
        ("light", "light", &[], 0.5),
        ("regular", "redcoat", &["settled"], 0.5),
        ("redcoat", "regular", &[], 0.5),
        ("redcoat", "regular", &["settled"], 2.0 / 3.0),
        ("artillery", "artillery", &[], 2.0 / 3.0),
    ] {
        let odds = battle(&diary(conditions, json!({piece: 1}), json!({enemy: 1})))
            .odds()
            .unwrap();
        assert_close(
            odds.tallies
                .attacker
                .iter()
                .map(|(_, tally)| tally.mean())
                .sum(),
            chance,
        );
    }
}

#[test]
fn five_regulars_beat_five_193_times_in_512() {
    let odds = battle(&diary(&[], json!({"regular": 5}), json!({"regular": 5})))
        .odds()
        .unwrap();
    assert_close(odds.wins.attacker, 193.0 / 512.0);
}

#[test]
fn each_die_gives_its_effect_and_the_nearest_reason() {
    let faces = json!({
        "attacker": {"light": ["splatter-square"], "redcoat": ["joker", "splatter-square", "blank"], "artillery": ["splatter-square"]},
        "defender": {"regular": ["flag"]},
    });
    let report = resolve(
        &diary(
            &[],
            json!({"light": 1, "redcoat": 3, "artillery": 1}),
            json!({"regular": 1}),
        ),
        &faces,
    );
    let dice = report["attacker"]["dice"].as_array().unwrap();
    let hit = json!({"code": "count", "args": {"what": "hits", "count": 1}});
    assert_eq!(
        dice.iter()
            .map(|die| die["reason"].clone())
            .collect::<Vec<_>>(),
        [
            json!({"code": "wrong-piece", "args": {"pieces": ["square", "circle"]}}),
            json!({"code": "unmet-condition", "args": {"conditions": ["settled"]}}),
            json!({"code": "scores-on", "args": {"tallies": [hit], "target": "square"}}),
            json!({"code": "blank", "args": {}}),
            json!({"code": "no-target", "args": {"targets": ["circle"]}}),
        ]
    );
    assert_eq!(
        dice[2]["effect"],
        json!({"score": 1, "tallies": {"hits": 1}})
    );
    assert_eq!(dice.iter().filter(|die| die["idle"] == true).count(), 4);
    assert_eq!(
        report["remarks"][0],
        json!({"code": "wins-ties", "args": {"side": "defender"}})
    );
}

#[test]
fn the_muster_warns_of_a_piece_with_nothing_to_hit() {
    let notes = splatter_core::Game::built_in()[0].start().form().notes;
    let args = json!({"side": "attacker", "piece": "artillery", "targets": ["circle"], "tallies": ["flags"]});
    assert_eq!(
        notes
            .iter()
            .map(|note| to_json(&note.into()))
            .collect::<Vec<_>>(),
        [json!({"code": "only-counts", "args": args})]
    );
}

#[test]
fn a_chance_too_small_for_a_float_is_still_above_zero() {
    let odds = battle(&diary(
        &[],
        json!({"artillery": 1000}),
        json!({"artillery": 1}),
    ))
    .odds()
    .unwrap();
    assert!(odds.wins.of(Some(Side::Defender)) > 0.0);
    assert!(odds.wins.attacker <= 1.0);
}

#[test]
fn the_largest_battle_has_odds() {
    let side = json!({"light": 250, "regular": 250, "redcoat": 250, "artillery": 250});
    let odds = battle(&diary(&["settled"], side.clone(), side))
        .odds()
        .unwrap();
    let tie = odds
        .margin
        .unwrap()
        .iter()
        .find(|(margin, _)| *margin == 0)
        .unwrap()
        .1;
    assert_close(odds.wins.attacker, (1.0 - tie) / 2.0);
}
