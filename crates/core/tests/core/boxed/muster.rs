use splatter_core::Battle;

use super::*;
use crate::support::{assert_refused, battle, to_value, with};

fn armies() -> Json {
    boxed(
        &json!({"army": "british", "pieces": {"highland": 1, "metropolitan": 1, "indian": 1}}),
        &json!({"pieces": {"light": 1, "fort": 1, "militia": 1}}),
    )
}

fn starts(battle: &Json) -> [String; 2] {
    let report = play(
        battle,
        &json!({}),
        &json!([answer("attacker", "rest", "default")]),
    );
    ["attacker", "defender"].map(|side| summarize(&report[side]["notes"][0]))
}

#[test]
fn an_illegal_force_gets_a_named_error() {
    for (pointer, value, code, path) in [
        (
            "/attacker/pieces/fort",
            json!(1),
            "illegal-works",
            "attacker.pieces.fort",
        ),
        (
            "/defender/pieces/bastion",
            json!(1),
            "illegal-works",
            "defender.pieces.fort",
        ),
        (
            "/defender/pieces/fort",
            json!(2),
            "out-of-range",
            "defender.pieces.fort",
        ),
        (
            "/defender/pieces/militia",
            json!(4),
            "out-of-range",
            "defender.pieces.militia",
        ),
        (
            "/attacker/pieces/militia",
            json!(1),
            "illegal-unit",
            "attacker.pieces.militia",
        ),
        (
            "/defender/pieces/highland",
            json!(1),
            "illegal-unit",
            "defender.pieces.highland",
        ),
        (
            "/attacker/pieces/colonial",
            json!(38),
            "too-many-dice",
            "attacker.pieces",
        ),
        (
            "/defender/army",
            json!("british"),
            "conflict",
            "defender.army",
        ),
        (
            "/attacker/reduced/indian",
            json!(1),
            "illegal-reduced",
            "attacker.reduced.indian",
        ),
        (
            "/attacker/reduced/colonial",
            json!(1),
            "illegal-reduced",
            "attacker.reduced.colonial",
        ),
        (
            "/defender/reduced/light",
            json!(2),
            "illegal-reduced",
            "defender.reduced.light",
        ),
        (
            "/attacker/reduced",
            json!({"highland": 1, "metropolitan": 1}),
            "illegal-reduced",
            "attacker.reduced.highland",
        ),
        (
            "/defender/retreated/fort",
            json!(1),
            "illegal-retreated",
            "defender.retreated.fort",
        ),
        (
            "/defender/retreated/light",
            json!(2),
            "illegal-retreated",
            "defender.retreated.light",
        ),
        (
            "/defender",
            json!({"pieces": {"light": 1}, "retreated": {"light": 1}}),
            "nothing-to-roll",
            "defender.pieces",
        ),
        (
            "/attacker/commander",
            json!("montcalm"),
            "illegal-commander",
            "attacker.commander",
        ),
        (
            "/attacker/commander",
            json!({"rating": 4, "shapes": ["square"]}),
            "out-of-range",
            "attacker.commander.rating",
        ),
        (
            "/attacker/commander",
            json!({"rating": 1, "shapes": ["circle"]}),
            "unknown-name",
            "attacker.commander.shapes[0]",
        ),
        (
            "/attacker/reserves",
            json!(["wolfe"]),
            "illegal-commander",
            "attacker.reserves",
        ),
        (
            "/attacker/card",
            json!("rough-seas"),
            "illegal-card",
            "attacker.card",
        ),
        (
            "/defender/card",
            json!("coup-de-main"),
            "illegal-card",
            "defender.card",
        ),
        (
            "/attacker/modifier",
            json!(6),
            "out-of-range",
            "attacker.modifier",
        ),
        (
            "/attacker/conditions",
            json!(["settled"]),
            "unknown-condition",
            "attacker.conditions[0]",
        ),
    ] {
        assert_refused(
            Battle::read(&to_value(&with(armies(), pointer, value))),
            code,
            path,
        );
    }
}

#[test]
fn a_start_names_each_penalty_and_the_cap() {
    let attacker = json!({"pieces": {"light": 8}, "conditions": ["landing", "routed", "out-of-supply"], "modifier": 1});
    assert_eq!(
        starts(&boxed(&attacker, &json!({"pieces": {"fort": 1}}))),
        [
            "starts-because shift -1 landing, shift -1 routed, shift -2 out-of-supply, shift -2 fort-without-artillery, capped -5, shift 1 modifier -4",
            "starts 0"
        ]
    );
}

#[test]
fn wilderness_ambush_gives_one_or_two_with_three_light_units() {
    let ambush = |pieces: Json| {
        boxed(
            &json!({"army": "french", "pieces": pieces, "card": "wilderness-ambush"}),
            &json!({"pieces": {"light": 1}}),
        )
    };
    assert_eq!(
        starts(&ambush(json!({"light": 1, "indian": 1})))[0],
        "starts-because cause wilderness-ambush 1"
    );
    assert_eq!(
        starts(&ambush(json!({"light": 1, "indian": 2})))[0],
        "starts-because cause wilderness-ambush 2"
    );
    for illegal in [
        ambush(json!({"colonial": 3})),
        with(
            ambush(json!({"light": 1})),
            "/conditions",
            json!(["settled"]),
        ),
    ] {
        assert_refused(
            Battle::read(&to_value(&illegal)),
            "illegal-card",
            "attacker.card",
        );
    }
}

#[test]
fn indomitable_abatis_sets_the_attacker_back_two() {
    let plain = json!({"pieces": {"light": 1}});
    let abatis = json!({"pieces": {"light": 1}, "card": "indomitable-abatis"});
    assert_eq!(
        starts(&boxed(&plain, &abatis)),
        ["starts-because cause indomitable-abatis -2", "starts 0"]
    );
    assert_refused(
        Battle::read(&to_value(&boxed(&abatis, &plain))),
        "illegal-card",
        "attacker.card",
    );
}

#[test]
fn coup_de_main_gives_one_and_silences_the_forts_joker() {
    let battle = boxed(
        &json!({"pieces": {"colonial": 1}, "card": "coup-de-main"}),
        &json!({"pieces": {"fort": 1}}),
    );
    let report = play(&battle, &json!({"defender": {"fort": [JOKER]}}), &json!([]));
    assert_eq!(report["attacker"]["start"], -1);
    assert_eq!(
        reasons(&report["defender"]["dice"]),
        ["blocked coup-de-main"]
    );
}

#[test]
fn rough_seas_stops_the_flags_of_both_sides_fleets() {
    let battle = boxed(
        &json!({"pieces": {"fleet": 1}}),
        &json!({"pieces": {"fleet": 1}, "card": "rough-seas"}),
    );
    let report = play(
        &battle,
        &json!({"attacker": {"fleet": [FLAG]}, "defender": {"fleet": [FLAG]}}),
        &json!([]),
    );
    assert_eq!(
        ["attacker", "defender"].map(|side| reasons(&report[side]["dice"])),
        [["blocked rough-seas"]; 2]
    );
}

#[test]
fn surprise_landing_lifts_the_landing_penalty_alone() {
    let attacker = json!({"pieces": {"light": 1}, "conditions": ["landing", "routed"], "card": "surprise-landing"});
    assert_eq!(
        starts(&boxed(&attacker, &json!({"pieces": {"light": 1}})))[0],
        "starts-because cause routed -1"
    );
}

#[test]
fn more_than_three_to_one_overwhelms_unless_there_are_works() {
    let notes = |attacker: u32, defender: Json| {
        let form = battle(&boxed(
            &json!({"pieces": {"light": attacker}}),
            &json!({"pieces": defender}),
        ))
        .muster()
        .form();
        form.notes
            .iter()
            .map(|note| summarize(&to_json(&note.into())))
            .collect::<String>()
    };
    assert_eq!(
        notes(7, json!({"light": 1, "militia": 1})),
        "overwhelms attacker"
    );
    assert_eq!(notes(6, json!({"light": 1, "militia": 1})), "");
    assert_eq!(notes(7, json!({"fort": 1})), "");
    assert_eq!(
        notes(1, json!({"colonial": 4})),
        "",
        "only the side that moves can overwhelm"
    );
}

#[test]
fn retreated_units_roll_nothing_and_can_be_hit() {
    let defender =
        json!({"pieces": {"light": 1, "colonial": 2}, "retreated": {"light": 1, "colonial": 1}});
    let report = play(
        &boxed(&json!({"pieces": {"light": 1}}), &defender),
        &json!({"attacker": {"light": [TRIANGLE]}}),
        &json!([]),
    );
    assert_eq!(report["faces"]["defender"], json!({"colonial": [BLANK]}));
    assert_eq!(report["defender"]["stepsLost"], json!({"light": 1}));
}

#[test]
fn each_die_says_what_it_did() {
    let battle = boxed(
        &json!({"pieces": {"metropolitan": 5}, "modifier": -1}),
        &json!({"pieces": {"colonial": 2, "militia": 2}}),
    );
    let throws = json!({"attacker": {"metropolitan": [FLAG, JOKER, SQUARE, SQUARE, TRIANGLE]}, "defender": {"colonial": [JOKER, BLANK], "militia": [SQUARE]}});
    let report = play(&battle, &throws, &json!([]));
    assert_eq!(
        reasons(&report["attacker"]["dice"]),
        [
            "flag 3",
            "joker removes-militia, eliminates colonial",
            "hit lifts 0",
            "hit reduces colonial",
            "wrong-shape"
        ]
    );
    assert_eq!(
        reasons(&report["defender"]["dice"]),
        ["no-militia", "blank", "flags-only"]
    );
}
