//! What a change of muster keeps, and what it says that it dropped.

use splatter_core::form::FieldKey;
use splatter_core::{Game, Muster, Phrase, Side};

use super::*;
use crate::support::to_value;

const BRITISH_ATTACK: i32 = 0;
const FRENCH_ATTACK: i32 = 1;

fn muster(json: &Json) -> Muster {
    Muster::read(&to_value(json)).unwrap()
}

fn names(dropped: &[Phrase]) -> Vec<String> {
    let name = |phrase: &Phrase| summarize(&to_json(&phrase.into()));
    dropped.iter().map(name).collect()
}

/// The army that attacks, or in a raid the raider.
fn first_setting(muster: &Muster) -> FieldKey {
    muster.form().settings[0].fields[0].key
}

fn units(muster: &Muster, side: Side, class: &str) -> FieldKey {
    let form = muster.form();
    let mut rows = form.all_rows();
    let row = rows.find(|row| row.term.as_ref().is_some_and(|term| term.id() == class));
    let mut keys = row.unwrap().fields.iter().map(|field| field.key);
    keys.find(|key| key.side == Some(side)).unwrap()
}

fn siege() -> Muster {
    muster(&boxed(
        &json!({
            "army": "british", "pieces": {"highland": 2, "colonial": 1}, "reduced": {"highland": 1},
            "commander": "wolfe", "reserves": ["howe"], "card": "perfect-volleys",
        }),
        &json!({
            "pieces": {"light": 3, "bastion": 2}, "reduced": {"bastion": 1},
            "commander": "montcalm", "card": "indomitable-abatis",
        }),
    ))
}

#[test]
fn a_swap_takes_the_armies_along_and_names_what_an_attacker_cannot_have() {
    let mut muster = siege();
    assert_eq!(
        names(&muster.swap_reporting()),
        ["count 2 bastion", "name indomitable-abatis"]
    );
    let swapped = to_json(&muster.to_value());
    assert_eq!(
        swapped["attacker"],
        json!({"army": "french", "pieces": {"light": 3}, "commander": "montcalm"})
    );
    assert_eq!(
        swapped["defender"],
        to_json(&siege().to_value())["attacker"]
    );
}

#[test]
fn a_second_swap_brings_the_fort_back() {
    let start = Game::read(&"bt-boxed".into()).unwrap().start();
    let mut swapped = start.clone();
    assert_eq!(names(&swapped.swap_reporting()), ["count 1 fort"]);
    let mut again = swapped.clone();
    assert_eq!(again.swap_reporting(), []);
    assert_eq!(again, start);

    swapped.set(units(&swapped, Side::Attacker, "light"), 7);
    swapped.swap();
    let defender = &to_json(&swapped.to_value())["defender"];
    assert_eq!(defender["pieces"]["light"], 7, "a change in between stands");
}

#[test]
fn commanders_highlanders_and_cards_follow_their_army() {
    let mut muster = siege();
    assert_eq!(
        names(&muster.set_reporting(first_setting(&muster), FRENCH_ATTACK)),
        ["count 2 bastion", "name indomitable-abatis"]
    );
    let changed = to_json(&muster.to_value());
    assert_eq!(
        changed["attacker"],
        json!({"army": "french", "pieces": {"colonial": 1}, "commander": "montcalm"})
    );
    assert_eq!(
        changed["defender"],
        json!({
            "army": "british", "pieces": {"light": 3, "highland": 2}, "reduced": {"highland": 1},
            "commander": "wolfe", "reserves": ["howe"], "card": "perfect-volleys",
        })
    );
    assert_eq!(
        muster.set_reporting(first_setting(&muster), BRITISH_ATTACK),
        []
    );
    assert_eq!(muster, siege());
}

#[test]
fn what_does_not_fit_on_its_new_side_is_named() {
    let reserves = vec![json!({"rating": 1, "shapes": ["square"]}); 7];
    let mut muster = muster(&boxed(
        &json!({"army": "british", "pieces": {"highland": 3}, "commander": "wolfe"}),
        &json!({"pieces": {"light": 39}, "commander": reserves[0], "reserves": reserves}),
    ));
    assert_eq!(
        names(&muster.set_reporting(first_setting(&muster), FRENCH_ATTACK)),
        ["name wolfe", "count 2 highland"]
    );
    assert_eq!(Muster::read(&muster.to_value()).unwrap(), muster);
}

#[test]
fn a_field_names_what_depended_on_it_and_not_itself() {
    let ambush = muster(&boxed(
        &json!({"pieces": {"light": 1, "colonial": 1}, "reduced": {"light": 1}, "card": "wilderness-ambush"}),
        &json!({"pieces": {"light": 1}}),
    ));
    let mut changed = ambush.clone();
    let light = units(&ambush, Side::Attacker, "light");
    assert_eq!(
        names(&changed.set_reporting(light, 0)),
        ["one-reduced light", "name wilderness-ambush"]
    );
    changed.set(light, 1);
    assert_eq!(changed, ambush);
    assert_eq!(
        changed.set_reporting(units(&ambush, Side::Attacker, "colonial"), 0),
        []
    );

    let card = "pursuit-of-elevated-status";
    let mut raid = muster(&json!({"game": "bt-raid", "raider": "indian", "conditions": [card]}));
    let dropped = raid.set_reporting(first_setting(&raid), 0);
    assert_eq!(names(&dropped), [format!("name {card}")]);
}
