use splatter_core::Answer;

use super::*;
use crate::support::{assert_refused, battle, seed, to_value, with};

fn against_colonials(attacker: &Json) -> Json {
    boxed(attacker, &json!({"pieces": {"colonial": 4}}))
}

fn reroll(piece: &str, source: &str, dice: &[usize]) -> Json {
    json!({"side": "attacker", "question": "reroll", "piece": piece, "choice": source, "dice": dice})
}

/// The open question's piece and offers, such as `highland: commander 2 of [0,1,2]`.
fn offers(report: &Json) -> String {
    let Some(question) = report.get("question") else {
        return "none".into();
    };
    let offers = question["offers"].as_array().unwrap().iter();
    let offers: Vec<_> = offers
        .map(|offer| {
            format!(
                "{} {} of {}",
                summarize(&offer["id"]),
                offer["dice"]["limit"],
                offer["dice"]["allowed"]
            )
        })
        .collect();
    format!("{}: {}", summarize(&question["piece"]), offers.join("; "))
}

/// Throws in which each of these logs holds these faces.
fn logs(logs: &[(&str, &[&str])]) -> Json {
    json!({"attacker": logs.iter().map(|(log, faces)| ((*log).into(), json!(faces))).collect::<serde_json::Map<_, _>>()})
}

#[test]
fn highlanders_reroll_each_of_their_own_dice_once_for_free() {
    let battle = against_colonials(&json!({"pieces": {"highland": 5, "metropolitan": 1}}));
    assert_eq!(
        offers(&play(&battle, &json!({}), &json!([]))),
        "highland: highlanders 5 of [0,1,2,3,4]"
    );
    let throws = logs(&[("highland/0", &[BLANK]), ("highland/3", &[FLAG])]);
    let report = play(
        &battle,
        &throws,
        &json!([reroll("highland", "highlanders", &[0, 3])]),
    );
    assert_eq!(offers(&report), "highland: highlanders 3 of [1,2,4]");
    assert_eq!(report["attacker"]["dice"][3]["earlier"], json!([BLANK]));
    assert_eq!(
        offers(&play(
            &battle,
            &json!({}),
            &json!([reroll("highland", "keep", &[])])
        )),
        "none"
    );
}

#[test]
fn perfect_volleys_gives_three_rerolls_across_highlanders_and_metropolitans() {
    let battle = against_colonials(
        &json!({"pieces": {"highland": 2, "metropolitan": 3, "colonial": 1}, "card": "perfect-volleys"}),
    );
    let throws = logs(&[
        ("highland/0", &[BLANK]),
        ("highland/1", &[BLANK]),
        ("metropolitan/2", &[BLANK]),
    ]);
    let mut answers = vec![
        reroll("highland", "perfect-volleys", &[0, 1]),
        reroll("highland", "keep", &[]),
    ];
    assert_eq!(
        offers(&play(&battle, &throws, &json!(answers))),
        "metropolitan: perfect-volleys 1 of [0,1,2]"
    );
    answers.push(reroll("metropolitan", "perfect-volleys", &[2]));
    assert_eq!(offers(&play(&battle, &throws, &json!(answers))), "none");
}

#[test]
fn lucky_cannonball_gives_three_rerolls_to_round_units() {
    let battle = against_colonials(
        &json!({"pieces": {"colonial": 1, "fleet": 1, "artillery": 4}, "card": "lucky-cannonball"}),
    );
    assert_eq!(
        offers(&play(&battle, &json!({}), &json!([]))),
        "fleet: lucky-cannonball 1 of [0]"
    );
    let report = play(
        &battle,
        &logs(&[("fleet/0", &[BLANK])]),
        &json!([reroll("fleet", "lucky-cannonball", &[0])]),
    );
    assert_eq!(
        offers(&report),
        "artillery: lucky-cannonball 2 of [0,1,2,3]"
    );
    assert_eq!(
        report["question"]["offers"][0]["dice"]["suggested"],
        json!([0, 1])
    );
}

#[test]
fn a_commander_rerolls_up_to_his_rating_for_his_shapes_only() {
    let battle = against_colonials(
        &json!({"pieces": {"light": 1, "colonial": 3, "artillery": 1, "militia": 1}, "commander": "bradstreet"}),
    );
    let asked = play(&battle, &json!({}), &json!([]));
    assert_eq!(offers(&asked), "colonial: commander 2 of [0,1,2]");
    assert_eq!(
        summarize(&asked["question"]["offers"][0]["warning"]),
        "risks-commander bradstreet"
    );
    let throws = logs(&[("colonial/0", &[JOKER]), ("colonial/1", &[FLAG])]);
    assert_eq!(
        offers(&play(
            &battle,
            &throws,
            &json!([reroll("colonial", "commander", &[0, 1])])
        )),
        "none"
    );
}

#[test]
fn one_die_can_be_rerolled_once_from_each_source_in_default_order() {
    let battle = against_colonials(
        &json!({"pieces": {"highland": 1}, "commander": "wolfe", "card": "perfect-volleys"}),
    );
    let report = play(
        &battle,
        &logs(&[("highland/0", &[TRIANGLE, BLANK, TRIANGLE])]),
        &json!([answer("attacker", "rest", "default")]),
    );
    let sources: Vec<_> = report["answers"]
        .as_array()
        .unwrap()
        .iter()
        .map(|answer| summarize(&answer["choice"]))
        .collect();
    assert_eq!(sources, ["highlanders", "perfect-volleys", "commander"]);
    assert_eq!(report["attacker"].get("extraDice"), None);
}

#[test]
fn a_commander_falls_on_two_blanks_and_his_rerolls_are_lost() {
    let battle = against_colonials(&json!({"pieces": {"colonial": 3}, "commander": "wolfe"}));
    let throws = logs(&[
        ("colonial/0", &[BLANK]),
        ("colonial/0/risk", &[JOKER]),
        ("colonial/1", &[BLANK]),
        ("colonial/1/risk", &[BLANK]),
    ]);
    let report = play(
        &battle,
        &throws,
        &json!([reroll("colonial", "commander", &[0, 1, 2])]),
    );
    assert_eq!(
        reasons(&report["attacker"]["extraDice"]),
        ["commander-survives wolfe", "commander-falls wolfe"]
    );
    assert_eq!(report["attacker"]["dice"][2].get("earlier"), None);
    assert_eq!(checklist(&report)[0], "attacker: remove-commander wolfe");
}

#[test]
fn a_reserve_takes_over_with_his_own_shapes_and_what_is_left_up_to_his_rating() {
    let throws = logs(&[("light/0", &[BLANK]), ("light/0/risk", &[BLANK])]);
    for (reserve, next) in [
        ("pouchot", "colonial: commander 1 of [0,1,2]"),
        ("montcalm", "colonial: commander 2 of [0,1,2]"),
        ("rigaud", "light: commander 1 of [1]"),
    ] {
        let battle = against_colonials(
            &json!({"pieces": {"light": 2, "colonial": 3}, "commander": "levis", "reserves": [reserve]}),
        );
        let report = play(
            &battle,
            &throws,
            &json!([reroll("light", "commander", &[0])]),
        );
        assert_eq!(offers(&report), next);
        assert_eq!(
            reasons(&report["attacker"]["extraDice"]),
            [format!("commander-replaced levis {reserve}")]
        );
    }
}

#[test]
fn play_stops_only_where_a_reroll_could_gain_something() {
    let battle = |enemy: Json| {
        boxed(
            &json!({"pieces": {"light": 2}, "commander": "rigaud"}),
            &json!({"pieces": enemy}),
        )
    };
    let asks = |enemy, faces: &[&str]| {
        offers(&play(
            &battle(enemy),
            &logs(&[("light", faces)]),
            &json!([]),
        )) != "none"
    };
    assert!(
        !asks(json!({"light": 1}), &[TRIANGLE, TRIANGLE]),
        "nothing betters two hits"
    );
    assert!(
        !asks(json!({"colonial": 1}), &[FLAG, FLAG]),
        "nothing betters a flag without a target"
    );
    assert!(
        asks(json!({"light": 1}), &[TRIANGLE, FLAG]),
        "the flag could become a hit"
    );
    assert!(
        asks(json!({"indian": 1}), &[TRIANGLE, TRIANGLE]),
        "the second hit will find no one"
    );
}

#[test]
fn an_answer_that_does_not_fit_is_refused() {
    let battle = battle(&against_colonials(
        &json!({"pieces": {"light": 9}, "commander": "rigaud"}),
    ));
    let step = |answer: Json| battle.step(seed(1), &Answer::read_all(&to_value(&json!([answer])))?);
    assert!(step(reroll("light", "commander", &[0, 8])).is_ok());
    for dice in [&[][..], &[0, 0], &[9], &[0, 1, 2]] {
        assert_refused(
            step(reroll("light", "commander", dice)),
            "bad-answer",
            "answers[0]",
        );
    }
    for wrong in [
        reroll("light", "highlanders", &[0]),
        reroll("light", "keep", &[0]),
        answer("defender", "loss", "highland"),
    ] {
        assert_refused(step(wrong), "bad-answer", "answers[0]");
    }
    assert_refused(
        step(answer("attacker", "surrender", "yes")),
        "bad-answer",
        "answers[0].question",
    );
}

#[test]
fn a_reroll_that_has_been_seen_outlasts_a_correction() {
    let before = against_colonials(&json!({"pieces": {"light": 1}, "commander": "rigaud"}));
    let throws = json!({"attacker": {"light": [TRIANGLE], "light/0": [JOKER]}, "defender": {"colonial": vec![BLANK; 4]}});
    let record = scripted(
        &before,
        &throws,
        &json!([answer("attacker", "rest", "default")]),
    )
    .unwrap();
    // With a target for it, default play would now have kept the first face.
    let corrected = record
        .correct(
            &battle(&with(before, "/defender/pieces/light", json!(1))),
            seed(1),
        )
        .unwrap();
    assert_eq!(
        to_json(&corrected.report().faces())["attacker"],
        json!({"light": [JOKER]})
    );
}

#[test]
fn keeping_the_dice_lapses_only_when_a_correction_offers_more() {
    let before = against_colonials(&json!({"pieces": {"metropolitan": 2}, "commander": "wolfe"}));
    let throws = json!({"attacker": {"metropolitan": vec![BLANK; 3]}, "defender": {"colonial": vec![BLANK; 4]}});
    let record = scripted(
        &before,
        &throws,
        &json!([reroll("metropolitan", "keep", &[])]),
    )
    .unwrap();
    let after = |pointer, value| {
        let corrected = record
            .correct(&battle(&with(before.clone(), pointer, value)), seed(1))
            .unwrap();
        offers(&to_json(&corrected.report().to_value()))
    };
    assert_eq!(after("/defender/pieces/fort", json!(1)), "none");
    assert_eq!(
        after("/attacker/pieces/metropolitan", json!(3)),
        "metropolitan: commander 3 of [0,1,2]"
    );
    assert_eq!(
        after("/attacker/card", json!("perfect-volleys")),
        "metropolitan: perfect-volleys 2 of [0,1]; commander 2 of [0,1]"
    );
}
