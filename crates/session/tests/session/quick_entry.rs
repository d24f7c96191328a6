//! The keypad for large musters.

use splatter_core::form::FieldKey;
use splatter_core::{Muster, Value};
use splatter_session::{Action, Button, Destination, Event, Page, QuickField};

use crate::harness::Browser;
use crate::samples::game;

/// The benchmark's largest boxed battle, with its armies named as the screen needs.
const QUEBEC: &str = r#"{"game": "bt-boxed",
    "attacker": {"army": "british", "conditions": ["landing"], "commander": "wolfe", "pieces":
        {"light": 3, "indian": 1, "highland": 2, "metropolitan": 6, "colonial": 4, "fleet": 3, "artillery": 3}},
    "defender": {"army": "french", "commander": "montcalm", "pieces":
        {"light": 2, "indian": 3, "metropolitan": 4, "colonial": 2, "fleet": 1, "bastion": 2, "artillery": 1, "militia": 3}}}"#;

#[test]
fn quebec_takes_24_taps_from_the_starting_forces_to_the_roll() {
    let quebec = Muster::read(&Value::parse(QUEBEC).unwrap()).unwrap();
    let form = quebec.form();
    let wanted = |key: FieldKey| {
        form.fields()
            .find(|field| field.key == key)
            .map_or(0, |field| field.value)
    };
    let mut tab = Browser::default().open();
    tab.go_to(Destination::Game(game("bt-boxed")));

    tab.tap(Action::QuickEntry);
    assert_eq!(tab.page(), Some(&Page::QuickEntry));
    let mut taps = 1;
    let mut current = QuickField::next(&tab.muster().form, None);
    while let Some(key) = current {
        tab.send(Event::SetField(key, wanted(key)));
        taps += 1;
        current = QuickField::next(&tab.muster().form, Some(key));
    }
    tab.send(Event::Back);
    tab.send(Event::ToggleFolds);
    taps += 2;
    for field in form.fields() {
        if tab.muster().field(field.key).map(|now| now.value) != Some(field.value) {
            tab.send(Event::SetField(field.key, field.value));
            taps += 1;
        }
    }
    tab.tap(Action::Roll);
    taps += 1;
    assert_eq!(
        tab.shown().report().battle.muster().to_value(),
        quebec.to_value()
    );
    assert_eq!(taps, 24);
}

#[test]
fn a_short_form_has_no_keypad() {
    let tab = Browser::default().open();
    assert_eq!(tab.action(Button::First), None);
}
