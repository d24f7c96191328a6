use super::*;

fn hits_on_brigades(hits: usize, defender: &Json, answers: &Json) -> Json {
    let mut answers = answers.as_array().unwrap().clone();
    answers.push(
        json!({"side": "defender", "question": "reroll", "piece": "highland", "choice": "keep"}),
    );
    play(
        &boxed(&json!({"pieces": {"metropolitan": hits}}), defender),
        &json!({"attacker": {"metropolitan": vec![SQUARE; hits]}}),
        &json!(answers),
    )
}

#[test]
fn the_owner_chooses_between_two_full_brigades() {
    let defender = json!({"pieces": {"highland": 2, "metropolitan": 1}});
    assert_eq!(
        hits_on_brigades(2, &defender, &json!([]))["defender"]["stepsLost"],
        json!({"highland": 2})
    );
    let asked = hits_on_brigades(3, &defender, &json!([]));
    assert_eq!(
        asked["question"]["default"],
        answer("defender", "loss", "metropolitan")
    );
    assert_eq!(
        asked["attacker"]["score"], 2,
        "the die in question has not been applied"
    );
    let chosen = hits_on_brigades(
        3,
        &defender,
        &json!([answer("defender", "loss", "highland")]),
    );
    assert_eq!(chosen["defender"]["stepsLost"], json!({"highland": 3}));
}

#[test]
fn the_owner_chooses_between_two_reduced_brigades() {
    let defender =
        json!({"pieces": {"highland": 1, "metropolitan": 1}, "reduced": {"metropolitan": 1}});
    let asked = hits_on_brigades(2, &defender, &json!([]));
    let labels: Vec<_> = asked["question"]["offers"]
        .as_array()
        .unwrap()
        .iter()
        .map(|offer| summarize(&offer["label"]))
        .collect();
    assert_eq!(
        labels,
        ["lose-reduced metropolitan", "lose-reduced highland"]
    );
}

#[test]
fn a_fleet_that_sails_away_can_no_longer_be_hit() {
    let battle = boxed(
        &json!({"pieces": {"light": 1, "fleet": 1}}),
        &json!({"pieces": {"artillery": 1}}),
    );
    let throws = json!({"attacker": {"fleet": [JOKER]}, "defender": {"artillery": [SQUARE]}});
    assert_eq!(
        play(&battle, &throws, &json!([]))["question"]["default"],
        answer("attacker", "sail", "stay")
    );
    assert_eq!(
        play(
            &battle,
            &throws,
            &json!([answer("attacker", "sail", "stay")])
        )["attacker"]["stepsLost"],
        json!({"fleet": 1})
    );
    let sailed = play(
        &battle,
        &throws,
        &json!([answer("attacker", "sail", "sail")]),
    );
    assert_eq!(reasons(&sailed["defender"]["dice"]), ["nothing-to-hit"]);
    assert_eq!(checklist(&sailed)[0], "attacker: move-fleet");
}

#[test]
fn at_most_one_fleet_leaves_and_its_owner_says_which() {
    let battle = boxed(
        &json!({"pieces": {"fleet": 3}, "reduced": {"fleet": 1}}),
        &json!({"pieces": {"light": 1}}),
    );
    let report = play(
        &battle,
        &json!({"attacker": {"fleet": [JOKER, JOKER, FLAG]}}),
        &json!([answer("attacker", "sail", "sail-reduced")]),
    );
    assert_eq!(
        reasons(&report["attacker"]["dice"]),
        ["joker sails", "none-sails", "flag 1"]
    );
    assert_eq!(
        report["survivors"]["attacker"],
        json!({"pieces": {"fleet": 2}})
    );
}

#[test]
fn a_sides_last_unit_is_not_offered_the_sea() {
    let battle = boxed(
        &json!({"pieces": {"fleet": 1}}),
        &json!({"pieces": {"light": 1}}),
    );
    assert_eq!(
        play(
            &battle,
            &json!({"attacker": {"fleet": [JOKER]}}),
            &json!([])
        )["winner"],
        "defender"
    );
}

#[test]
fn finishing_for_one_side_leaves_the_other_its_choices() {
    let side = json!({"pieces": {"light": 1, "fleet": 1}});
    let throws = json!({"attacker": {"fleet": [JOKER]}, "defender": {"fleet": [JOKER]}});
    let report = play(
        &boxed(&side, &side),
        &throws,
        &json!([answer("attacker", "rest", "default")]),
    );
    assert_eq!(
        report["answers"],
        json!([answer("attacker", "sail", "stay")])
    );
    assert_eq!(report["question"]["side"], "defender");
}
