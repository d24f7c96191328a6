use splatter_core::Answer;

use super::*;
use crate::support::{seed, with};

/// A battle that the attacker's light units win by `margin` flags.
fn beaten(margin: usize, defender: &Json, answers: &Json) -> Json {
    play(
        &boxed(&json!({"pieces": {"light": margin}}), defender),
        &json!({"attacker": {"light": vec![FLAG; margin]}}),
        answers,
    )
}

fn lines(margin: usize, defender: &Json) -> Vec<String> {
    checklist(&beaten(margin, defender, &json!([])))
}

#[test]
fn the_list_says_what_to_remove_and_flip() {
    let battle = boxed(
        &json!({"pieces": {"light": 4, "colonial": 1}, "modifier": 0}),
        &json!({"pieces": {"light": 3, "militia": 1}, "reduced": {"light": 1}, "modifier": 3}),
    );
    let report = play(
        &battle,
        &json!({"attacker": {"light": vec![TRIANGLE; 4], "colonial": [JOKER]}}),
        &json!([]),
    );
    assert_eq!(
        checklist(&report),
        [
            "defender: remove-reduced 1 light",
            "defender: remove 1 light",
            "defender: flip light",
            "defender: remove 1 militia",
            "defender: retreat"
        ]
    );
    assert_eq!(
        report["survivors"]["defender"],
        json!({"pieces": {"light": 1}, "reduced": {"light": 1}})
    );
}

#[test]
fn losing_the_last_bastion_by_three_costs_the_commanders_and_all_but_light_units() {
    let defender = json!({"pieces": {"bastion": 1, "metropolitan": 2, "light": 2}, "reduced": {"bastion": 1}, "commander": "rigaud"});
    let keeps =
        json!([{"side": "defender", "question": "reroll", "piece": "light", "choice": "keep"}]);
    let storm = |flags: [&str; 2]| {
        let throws = json!({"attacker": {"artillery": [SQUARE, flags[0], flags[1]]}});
        checklist(&play(
            &boxed(&json!({"pieces": {"artillery": 3}}), &defender),
            &throws,
            &keeps,
        ))
    };
    assert_eq!(
        storm([FLAG, FLAG]),
        [
            "defender: remove-reduced 1 bastion",
            "defender: stormed count 2 metropolitan",
            "defender: commander-lost-with-bastion rigaud",
            "defender: mark-routed",
            "defender: rout-loss remove 1 light",
            "attacker: draw-chits 2",
            "defender: retreat"
        ]
    );
    assert_eq!(
        storm([FLAG, BLANK])[1],
        "defender: mark-routed",
        "by two it is a rout and no more"
    );
}

#[test]
fn a_rout_takes_artillery_then_another_unit_then_an_indian() {
    for (pieces, lost) in [
        (
            json!({"artillery": 1, "colonial": 1, "indian": 1}),
            "artillery",
        ),
        (json!({"colonial": 1, "indian": 1}), "colonial"),
        (json!({"indian": 2}), "indian"),
    ] {
        let expected = [
            "defender: mark-routed".into(),
            format!("defender: rout-loss remove 1 {lost}"),
            "defender: retreat".into(),
        ];
        assert_eq!(lines(3, &json!({"pieces": pieces})), expected);
    }
}

#[test]
fn the_owner_may_pick_another_unit_for_the_rout_and_the_chit_follows() {
    let battle = boxed(
        &json!({"pieces": {"light": 3}}),
        &json!({"pieces": {"colonial": 1, "metropolitan": 1}}),
    );
    let throws = json!({"attacker": {"light": vec![FLAG; 3]}, "defender": {"colonial": [BLANK], "metropolitan": [BLANK]}});
    let mut record = scripted(&battle, &throws, &json!([])).unwrap();
    for (choice, line, left) in [
        ("metropolitan", "attacker: draw-chits 1", "colonial"),
        ("colonial", "defender: retreat", "metropolitan"),
    ] {
        record = record
            .answer(
                &Answer::read_all(&value!([answer("defender", "rout", choice)])).unwrap()[0],
                seed(1),
            )
            .unwrap();
        let report = to_json(&record.report().to_value());
        assert_eq!(checklist(&report)[2], line);
        assert_eq!(
            report["survivors"]["defender"],
            json!({"pieces": {left: 1}, "conditions": ["routed"]})
        );
    }
}

#[test]
fn an_indian_leaves_after_a_win_on_a_settled_space_or_against_a_standing_fort() {
    let leaves = |conditions: &[&str], defender: &str, face: &str| {
        let battle = boxed(
            &json!({"pieces": {"indian": 3}}),
            &json!({"pieces": {defender: 1}}),
        );
        let report = play(
            &with(battle, "/conditions", json!(conditions)),
            &json!({"attacker": {"indian": vec![face; 3]}}),
            &json!([]),
        );
        checklist(&report).contains(&"attacker: indian-leaves".into())
    };
    assert!(leaves(&["settled"], "colonial", FLAG) && leaves(&[], "fort", FLAG));
    assert!(leaves(&[], "militia", FLAG) && leaves(&[], "bastion", FLAG));
    assert!(!leaves(&[], "colonial", FLAG) && !leaves(&["settled"], "colonial", BLANK));
}

#[test]
fn commanders_fall_and_militia_disperse_with_the_last_unit() {
    let defender = json!({"pieces": {"indian": 1, "militia": 2}, "commander": "montcalm", "reserves": ["pouchot"]});
    let report = play(
        &boxed(&json!({"pieces": {"light": 1}}), &defender),
        &json!({"attacker": {"light": [TRIANGLE]}}),
        &json!([]),
    );
    assert_eq!(
        checklist(&report),
        [
            "defender: remove 1 indian",
            "defender: militia-disperse",
            "defender: commander-lost-with-units montcalm",
            "defender: commander-lost-with-units pouchot"
        ]
    );
}

#[test]
fn each_brigade_eliminated_gives_the_enemy_a_chit() {
    let side = json!({"pieces": {"metropolitan": 2}});
    let report = play(
        &boxed(&side, &side),
        &json!({"attacker": {"metropolitan": [SQUARE, BLANK]}, "defender": {"metropolitan": [SQUARE, JOKER]}}),
        &json!([]),
    );
    assert_eq!(
        checklist(&report),
        [
            "attacker: remove 1 metropolitan",
            "defender: flip metropolitan",
            "defender: draw-chits 1",
            "attacker: retreat"
        ]
    );
}

#[test]
fn a_beaten_defender_stays_while_a_bastion_stands() {
    assert_eq!(
        lines(1, &json!({"pieces": {"bastion": 1, "light": 1}})),
        ["defender: stays-in-bastion"]
    );
}

#[test]
fn a_fort_is_captured_in_a_rout_and_otherwise_destroyed_or_given_up() {
    assert_eq!(
        lines(3, &json!({"pieces": {"fort": 1, "light": 1}})),
        ["defender: retreat-from-fort", "defender: yield-fort"]
    );
    assert_eq!(
        lines(5, &json!({"pieces": {"fort": 1}, "reduced": {"fort": 1}})),
        ["attacker: capture-reduced-fort"]
    );
}

#[test]
fn survivors_merge_reduced_brigades_and_drop_what_belonged_to_the_battle() {
    let attacker = json!({
        "army": "british", "pieces": {"highland": 1, "metropolitan": 1}, "reduced": {"metropolitan": 1},
        "conditions": ["landing", "out-of-supply"], "card": "surprise-landing", "commander": "forbes",
    });
    let keep =
        |piece| json!({"side": "attacker", "question": "reroll", "piece": piece, "choice": "keep"});
    let report = play(
        &boxed(&attacker, &json!({"pieces": {"bastion": 2}})),
        &json!({"defender": {"bastion": [JOKER, BLANK]}}),
        &json!([keep("highland"), keep("metropolitan")]),
    );
    assert_eq!(
        checklist(&report),
        [
            "attacker: flip highland",
            "attacker: retreat",
            "attacker: merge-brigades"
        ],
        "the brigade that is merged away gives no chit"
    );
    assert_eq!(
        report["survivors"]["attacker"],
        json!({"army": "british", "pieces": {"highland": 1}, "conditions": ["out-of-supply"], "commander": "forbes"})
    );
}

#[test]
fn militia_disperse_when_the_rout_takes_the_last_unit() {
    let report = beaten(
        3,
        &json!({"pieces": {"colonial": 1, "militia": 2}}),
        &json!([]),
    );
    assert_eq!(
        checklist(&report),
        [
            "defender: rout-loss remove 1 colonial",
            "defender: militia-disperse"
        ]
    );
    assert_eq!(report["survivors"]["defender"], json!({"pieces": {}}));
}

#[test]
fn a_commander_with_only_a_fort_or_militia_retreats() {
    let alone_with = |margin, class: &str| {
        lines(
            margin,
            &json!({"pieces": {class: 1}, "commander": "montcalm"}),
        )
    };
    assert_eq!(
        alone_with(3, "fort"),
        ["defender: retreat-from-fort", "defender: yield-fort"]
    );
    assert_eq!(alone_with(3, "militia"), ["defender: retreat"]);
}

#[test]
fn no_rout_marker_is_placed_when_no_unit_is_left_to_carry_it() {
    assert_eq!(
        lines(3, &json!({"pieces": {"colonial": 1}})),
        ["defender: rout-loss remove 1 colonial"]
    );
    assert_eq!(
        lines(5, &json!({"pieces": {"colonial": 1, "fort": 1}})),
        [
            "defender: rout-loss remove 1 colonial",
            "attacker: capture-fort"
        ]
    );
}

#[test]
fn only_the_defenders_militia_imply_a_settled_space_and_only_for_the_aftermath() {
    let indian_leaves = |attacker: &Json, defender: &Json| {
        let throws = json!({"attacker": {"indian": [FLAG, FLAG]}});
        let report = play(&boxed(attacker, defender), &throws, &json!([]));
        checklist(&report).contains(&"attacker: indian-leaves".into())
    };
    assert!(indian_leaves(
        &json!({"pieces": {"indian": 2}, "card": "wilderness-ambush"}),
        &json!({"pieces": {"colonial": 1, "militia": 1}})
    ));
    assert!(!indian_leaves(
        &json!({"pieces": {"indian": 2, "militia": 1}}),
        &json!({"pieces": {"colonial": 1}})
    ));
}

#[test]
fn a_commander_is_never_offered_as_the_routs_loss() {
    let defender = json!({"pieces": {"colonial": 1, "light": 1}, "commander": "pouchot"});
    let keep =
        json!([{"side": "defender", "question": "reroll", "piece": "colonial", "choice": "keep"}]);
    let report = beaten(3, &defender, &keep);
    let offers = report["checklist"][1]["choice"]["offers"]
        .as_array()
        .unwrap();
    let ids: Vec<&Json> = offers.iter().map(|offer| &offer["id"]).collect();
    assert_eq!(ids, ["colonial", "light"]);
}
