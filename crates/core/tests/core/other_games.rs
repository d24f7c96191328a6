//! Each game's odds, against values worked out by hand from its faces.

use serde_json::{Value as Json, json};
use splatter_core::{Answer, Battle, Game, Muster, Record, Side};

use crate::support::{
    assert_close, assert_refused, battle, resolve, scripted, seed, to_json, to_value, with,
};

/// The attacker's mean of each tally, multiplied by `parts`.
fn means(battle_json: &Json, parts: f64) -> Vec<u32> {
    let means = battle(battle_json)
        .odds()
        .unwrap()
        .tallies
        .attacker
        .into_iter()
        .map(|(_, spread)| spread.mean() * parts);
    means
        .inspect(|mean| assert_close(*mean, mean.round()))
        .map(|mean| mean.round() as u32)
        .collect()
}

fn lone(game: &str, piece: &str, conditions: &[&str]) -> Json {
    json!({"game": game, "conditions": conditions, "attacker": {"pieces": {piece: 1}}})
}

fn against(battle: Json, piece: &str) -> Json {
    with(battle, "/defender", json!({"pieces": {piece: 1}}))
}

#[test]
fn commands_and_colors_hit_and_flag_in_sixths() {
    for (game, conditions, hits) in [
        ("cc-ancients", &["heavy", "uses-swords", "leader"][..], 1),
        ("cc-ancients", &["medium", "close-combat"], 1),
        ("cc-ancients", &["close-combat", "uses-swords"], 2),
        ("cc-ancients", &["close-combat", "leader"], 2),
        ("cc-ancients", &["close-combat", "uses-swords", "leader"], 3),
        ("cc-napoleonics", &["infantry"], 2),
        ("cc-napoleonics", &["cavalry"], 1),
        ("cc-napoleonics", &["artillery", "melee"], 2),
        (
            "cc-napoleonics",
            &["artillery", "melee", "rifles-or-militia"],
            1,
        ),
        ("cc-battle-cry", &["infantry"], 3),
        ("cc-battle-cry", &["cavalry"], 2),
        ("cc-memoir", &["infantry"], 3),
        ("cc-memoir", &["armour"], 2),
        ("cc-memoir", &["artillery"], 1),
        ("cc-memoir", &["infantry", "stars-hit"], 4),
        ("cc-memoir", &["artillery", "stars-hit"], 2),
    ] {
        assert_eq!(
            means(&lone(game, "dice", conditions), 6.0),
            [hits, 1],
            "{game} {conditions:?}"
        );
    }
}

#[test]
fn an_exception_is_never_given_as_a_way_to_make_a_symbol_count() {
    let sabres = json!({"attacker": {"dice": ["sabres"]}});
    let report = resolve(&lone("cc-napoleonics", "dice", &[]), &sabres);
    assert_eq!(
        report["attacker"]["dice"][0]["reason"],
        json!({"code": "unmet-condition", "args": {"conditions": ["melee"]}})
    );
}

#[test]
fn armada_damage_criticals_and_accuracies_in_eighths() {
    for (die, ships, squadrons) in [
        ("red", [6, 2, 1], [4, 0, 1]),
        ("blue", [6, 2, 2], [4, 0, 2]),
        ("black", [8, 2, 0], [6, 0, 0]),
    ] {
        assert_eq!(means(&lone("sw-armada", die, &[]), 8.0), ships);
        assert_eq!(
            means(&lone("sw-armada", die, &["squadron"]), 8.0),
            squadrons
        );
        for bomber in [&["bomber"][..], &["squadron", "bomber"]] {
            assert_eq!(means(&lone("sw-armada", die, bomber), 8.0), ships);
        }
    }
}

#[test]
fn armada_rerolls_chosen_dice_until_they_are_kept_and_only_when_allowed() {
    let attack = json!({"game": "sw-armada", "conditions": ["rerolls"], "attacker": {"pieces": {"red": 2, "black": 1}}});
    let throws = json!({"attacker": {"red": ["blank", "hit"], "black": ["hit"], "red/0": ["accuracy", "two-hits"]}, "defender": {}});
    let answer = |piece, choice, dice: &[u32]| json!({"side": "attacker", "question": "reroll", "piece": piece, "choice": choice, "dice": dice});
    let asked = scripted(&attack, &throws, &json!([])).unwrap();
    assert_eq!(
        asked.report().question.as_ref().unwrap().offers[0]
            .dice
            .as_ref()
            .unwrap()
            .suggested,
        [0]
    );
    let damage = |record: &Record| {
        to_json(&record.report().to_value())["attacker"]["tallies"]["damage"].clone()
    };
    assert_eq!(
        damage(
            &asked
                .answer(&Answer::default_play(Side::Attacker), seed(1))
                .unwrap()
        ),
        2
    );

    let twice = [
        answer("red", "any", &[0]),
        answer("red", "any", &[0]),
        answer("red", "keep", &[]),
        answer("black", "keep", &[]),
    ];
    let done = scripted(&attack, &throws, &json!(twice)).unwrap();
    assert_eq!(
        (damage(&done), done.report().question.is_none()),
        (json!(4), true)
    );
    assert!(
        battle(&with(attack, "/conditions", json!([])))
            .step(seed(1), &[])
            .unwrap()
            .question
            .is_none()
    );
}

#[test]
fn a_thousand_rerolled_dice_can_be_stored() {
    let attack = battle(
        &json!({"game": "sw-armada", "conditions": ["rerolls"], "attacker": {"pieces": {"red": 1000}}}),
    );
    let thrown = Record::begin(&attack, seed(1)).unwrap();
    let question = thrown.report().question.as_ref().unwrap();
    let record = thrown
        .answer(
            &question.answer(&question.offers[0], &(0..1000).collect::<Vec<_>>()),
            seed(2),
        )
        .unwrap();
    assert_eq!(Record::read(&record.to_value()).unwrap(), record);
}

#[test]
fn rebellion_combat_in_sixths_with_no_winner() {
    for (die, expected) in [
        ("red", [2, 0, 1, 1]),
        ("black", [0, 2, 1, 1]),
        ("green", [0, 0, 2, 0]),
    ] {
        assert_eq!(
            means(&against(lone("sw-rebellion-combat", die, &[]), "red"), 6.0),
            expected
        );
    }
    let combat = against(lone("sw-rebellion-combat", "green", &[]), "red");
    assert_close(battle(&combat).odds().unwrap().wins.none, 1.0);
    let four = to_value(&with(combat, "/attacker/pieces/green", json!(4)));
    assert_refused(Battle::read(&four), "out-of-range", "attacker.pieces.green");
}

#[test]
fn a_mission_needs_strictly_more_successes_from_ten_dice_at_most() {
    let mission = against(lone("sw-rebellion-mission", "red", &[]), "black");
    // One success, 3 in 6, beats two blanks; a special beats five faces.
    assert_close(
        battle(&mission).odds().unwrap().wins.attacker,
        (3.0 * 2.0 + 5.0) / 36.0,
    );
    let eleven = to_value(&with(mission, "/attacker/pieces/black", json!(10)));
    assert_refused(Battle::read(&eleven), "too-many-dice", "attacker.pieces");
}

fn opposed(game: &str, attacker: &Json, defender: &Json) -> Json {
    json!({"game": game, "attacker": {"pieces": attacker}, "defender": {"pieces": defender}})
}

#[test]
fn two_red_dice_against_none_succeed_eight_times_in_nine() {
    let mission = opposed("sw-rebellion-mission", &json!({"red": 2}), &json!({}));
    assert_close(battle(&mission).odds().unwrap().wins.attacker, 8.0 / 9.0);
    let blanks = resolve(&mission, &json!({"attacker": {"red": ["blank", "blank"]}}));
    assert_eq!(blanks["winner"], "defender");
}

#[test]
fn either_side_may_have_no_dice_in_rebellion_and_the_d10_game_but_not_both() {
    let none = json!({});
    for (game, piece) in [
        ("sw-rebellion-combat", "red"),
        ("sw-rebellion-mission", "red"),
        ("d10-to-hit", "on-2"),
    ] {
        let some = json!({piece: 2});
        for sides in [opposed(game, &some, &none), opposed(game, &none, &some)] {
            let record = Record::begin(&battle(&sides), seed(1)).unwrap();
            assert!(record.report().verdict.is_some());
            assert_eq!(Record::read(&record.to_value()).unwrap(), record);
        }
        let empty = Muster::read(&to_value(&opposed(game, &none, &none))).unwrap();
        assert_refused(empty.check(), "nothing-to-roll", "attacker.pieces");
        assert_eq!(empty.form().notes[0].code(), "needs-dice");
    }
}

#[test]
fn a_file_can_let_just_one_side_be_empty() {
    let file = to_json(Game::built_in()[0].file());
    let file = with(file, "/mayBeEmpty", json!(["defender"]));
    let read = |attacker: &Json, defender: &Json| {
        let sides = with(opposed("", attacker, defender), "/game", file.clone());
        Battle::read(&to_value(&sides))
    };
    let some = json!({"light": 1});
    assert_eq!(read(&some, &json!({})).unwrap().dice(), 1);
    assert_refused(
        read(&json!({}), &some),
        "nothing-to-roll",
        "attacker.pieces",
    );
}

#[test]
fn a_mission_adds_up_to_three_green_dice_to_its_ten() {
    let mission = |pieces: Json| opposed("sw-rebellion-mission", &pieces, &json!({}));
    assert_eq!(means(&mission(json!({"green": 1})), 6.0), [2]);
    assert_eq!(
        battle(&mission(json!({"red": 6, "black": 4, "green": 3}))).dice(),
        13
    );

    let form = battle(&mission(json!({"red": 6, "black": 3, "green": 1})))
        .muster()
        .form();
    let most: Vec<i32> = form.rows.iter().map(|row| row.fields[0].max).collect();
    assert_eq!(most[..3], [7, 4, 3]);
    let four = to_value(&mission(json!({"green": 4})));
    assert_refused(Battle::read(&four), "out-of-range", "attacker.pieces.green");
}

#[test]
fn exempt_pieces_still_count_towards_a_thousand_dice() {
    let file = to_json(Game::built_in()[0].file());
    let file = with(file, "/pieces/0/exemptFromMax", json!(true));
    let sides = opposed(
        "",
        &json!({"light": 1000, "regular": 1}),
        &json!({"light": 1}),
    );
    let sides = to_value(&with(sides, "/game", file));
    assert_refused(Battle::read(&sides), "too-many-dice", "attacker.pieces");
}

#[test]
fn a_d10_hits_on_its_number_or_more() {
    for number in 2..=10 {
        assert_eq!(
            means(
                &against(lone("d10-to-hit", &format!("on-{number}"), &[]), "on-2"),
                10.0
            ),
            [11 - number]
        );
    }
}

#[test]
fn the_prototypes_flags_and_hits_in_sixths() {
    for (game, piece, enemy, terrain, expected) in [
        ("bt-plain-die", "artillery", "light", &[][..], [2, 2]),
        ("bt-three-dice", "light", "light", &[], [2, 2]),
        ("bt-three-dice", "light", "regular", &["settled"], [2, 0]),
        ("bt-three-dice", "redcoat", "regular", &["settled"], [1, 3]),
        ("bt-three-dice", "regular", "light", &[], [1, 1]),
        ("bt-three-dice", "artillery", "artillery", &[], [1, 3]),
    ] {
        assert_eq!(
            means(&against(lone(game, piece, terrain), enemy), 6.0),
            expected,
            "{piece} against {enemy}"
        );
    }
}

#[test]
fn a_one_sided_result_is_its_tallies_and_has_no_defender() {
    let report = resolve(
        &lone("cc-memoir", "dice", &[]),
        &json!({"attacker": {"dice": ["grenade"]}}),
    );
    assert_eq!(
        (&report["winner"], report.get("defender")),
        (&json!("none"), None)
    );
    assert_eq!(
        report["verdict"]["args"]["tallies"],
        json!([{"code": "count", "args": {"what": "hits", "count": 1}}])
    );
}

#[test]
fn an_image_or_a_colour_can_be_nothing_else() {
    let file = to_json(Game::read(&"cc-memoir".into()).unwrap().file());
    let read = |key: &str, text: &str| {
        Game::read(&to_value(&with(
            file.clone(),
            &format!("/symbols/0/{key}"),
            json!(text),
        )))
    };
    assert!(read("image", "data:image/png;base64,iVBORw0KGgoAAAANSUhEUg==").is_ok());
    for (key, text) in [
        ("image", "https://example.org/a.png"),
        ("image", "data:image/svg+xml;base64,PHN2Zz4="),
        ("image", "data:image/png;base64,PHN2Zz4="),
        ("image", "data:image/png;base64,iVBORw0KGg\"onerror="),
        ("color", "url(x.png)"),
        ("color", "#12345"),
    ] {
        assert_refused(read(key, text), "wrong-type", &format!("symbols[0].{key}"));
    }
}
