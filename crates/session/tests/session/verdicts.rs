//! The result, and the buttons under it, in the players' words.

use futures::executor::block_on;
use splatter_core::{Muster, Report, Side, Value};
use splatter_i18n::testing::{english, french};
use splatter_i18n::{Translator, msg};
use splatter_logbook::{Campaign, to_json};
use splatter_session::display::{self, Armies, Verdict};
use splatter_session::{Action, Button, Event, Session, Setting};

use crate::harness::Browser;
use crate::samples::{armada, boxed, coins, diary, game, muster};

fn resolve(muster: &Muster, faces: &str) -> Report {
    let faces = Value::parse(faces).unwrap();
    muster.check().unwrap().resolve(&faces, &[]).unwrap()
}

/// The title, then the remarks.
fn words(t: Translator, report: &Report) -> String {
    let verdict = Verdict::of(t, report, &[]);
    format!("{} | {}", verdict.title, verdict.remarks)
}

fn example(t: Translator, id: &str) -> String {
    words(t, &game(id).example().unwrap())
}

/// British light units against one French, in a boxed battle with `more` in its muster.
fn skirmish(british: &[&str], french: &str, more: &str) -> Report {
    let count = british.len();
    let forces = muster(&format!(
        r#"{{"game": "bt-boxed", "attacker": {{"army": "british", "pieces": {{"light": {count}}}}},
            "defender": {{"pieces": {{"light": 1}}}}{more}}}"#
    ));
    let faces = format!(
        r#"{{"attacker": {{"light": {british:?}}}, "defender": {{"light": ["{french}"]}}}}"#
    );
    resolve(&forces, &faces)
}

#[test]
fn a_tie_is_said_once_and_is_not_called_a_win() {
    let faces = r#"{"attacker": {"regular": ["flag"]}, "defender": {"regular": ["flag"]}}"#;
    let report = resolve(&diary(1), faces);
    assert_eq!(
        words(english(), &report),
        "Defender holds on a tie, 1 – 1 | "
    );
    assert_eq!(
        words(french(), &report),
        "Le défenseur tient à égalité, 1 – 1 | "
    );
}

#[test]
fn a_bloody_nose_names_its_side() {
    assert_eq!(
        example(english(), "bt-diary"),
        "Attacker wins 4 – 3 | A bloody nose for the attacker: 3 hits taken, 1 dealt."
    );
}

#[test]
fn a_score_below_zero_has_no_dash_before_it() {
    let forces = muster(
        r#"{"game": "bt-boxed", "attacker": {"pieces": {"light": 1}, "conditions": ["landing"]},
            "defender": {"pieces": {"light": 1}}}"#,
    );
    let report = resolve(
        &forces,
        r#"{"attacker": {"light": ["blank"]}, "defender": {"light": ["flag"]}}"#,
    );
    assert_eq!(words(english(), &report), "Defender wins 1 to −1 | ");
}

#[test]
fn a_side_with_an_army_has_no_other_name() {
    let rout = skirmish(&["flag"; 3], "blank", "");
    assert_eq!(
        words(english(), &rout),
        "British win 3 – 0 | The French are routed."
    );
    assert_eq!(
        words(french(), &rout),
        "Les Britanniques gagnent 3 – 0 | Les Français sont en déroute."
    );
    let tie = skirmish(&["flag"], "flag", "");
    assert_eq!(words(english(), &tie), "French hold on a tie, 1 – 1 | ");

    let t = english();
    assert_eq!(
        t.format(&display::side_name(&tie, &tie.sides[0])),
        "British"
    );
    assert_eq!(
        t.format(&display::totals(&tie, &tie.sides[1]).unwrap()),
        "French: 1 flag, 0 hits."
    );
    let heading = |forces: Muster| {
        let heading = msg!("ui.side-of", side = Side::Defender, count = 3);
        t.format(&Armies::of_form(&forces.form()).name_in(heading))
    };
    assert_eq!(
        [boxed(), diary(1)].map(heading),
        ["French · 3", "Defender · 3"]
    );
}

#[test]
fn no_boxed_result_with_armies_speaks_of_an_attacker_or_a_defender() {
    let mut tab = Browser::default().open();
    tab.set_up(boxed());
    tab.solve_odds();
    for _ in 0..60 {
        tab.send(Event::AutoRoll);
        tab.settle();
        for t in [english(), french()] {
            let verdict = Verdict::current(t, &tab).unwrap();
            let text = [
                verdict.title,
                verdict.remarks,
                display::announcement(t, &tab),
            ]
            .concat();
            let slips = ["ttacker", "efender", "ttaquant", "éfenseur", "{"];
            assert!(!slips.iter().any(|slip| text.contains(slip)), "{text}");
        }
    }
}

#[test]
fn a_game_with_no_winner_says_what_each_side_takes() {
    let forces = muster(
        r#"{"game": "d10-to-hit", "attacker": {"pieces": {"on-6": 2}}, "defender": {"pieces": {"on-6": 1}}}"#,
    );
    for (attacker, defender, expected) in [
        (["9", "9"], "9", "Attacker takes 1 hit, defender 2 | "),
        (["9", "9"], "1", "Defender takes 2 hits | "),
        (["1", "1"], "9", "Attacker takes 1 hit | "),
        (["1", "1"], "1", "No hits on either side | "),
    ] {
        let faces = format!(
            r#"{{"attacker": {{"on-6": {attacker:?}}}, "defender": {{"on-6": ["{defender}"]}}}}"#
        );
        assert_eq!(words(english(), &resolve(&forces, &faces)), expected);
    }
}

#[test]
fn an_attack_names_its_target_and_how_far_it_retreats() {
    assert_eq!(
        example(english(), "cc-memoir"),
        "2 hits and 1 hex of retreat | Target: Infantry."
    );
    assert_eq!(
        example(french(), "cc-memoir"),
        "2 touches et 1 hex de retraite | Cible\u{a0}: Infanterie."
    );
    assert_eq!(
        example(english(), "cc-ancients"),
        "1 hit and 1 move of retreat | Target: Light."
    );
    assert!(example(english(), "sw-armada").ends_with("| Attack: Ship against ship."));
}

#[test]
fn a_result_names_the_conditions_that_were_set() {
    let forces = muster(
        r#"{"game": "bt-diary", "conditions": ["settled"],
            "attacker": {"pieces": {"redcoat": 1}}, "defender": {"pieces": {"regular": 1}}}"#,
    );
    let report = resolve(
        &forces,
        r#"{"attacker": {"redcoat": ["joker"]}, "defender": {"regular": ["blank"]}}"#,
    );
    assert_eq!(
        words(english(), &report),
        "Attacker wins 1 – 0 | Terrain: Settled."
    );
    assert_eq!(
        english().format(&report.sides[1].notes[0]),
        "Takes 1 hit on Regulars or Redcoats"
    );
    let settled = skirmish(&["flag"], "blank", r#", "conditions": ["settled"]"#);
    assert_eq!(
        words(english(), &settled),
        "British win 1 – 0 | Settled space."
    );
}

#[test]
fn many_conditions_are_cut_short() {
    let choices = ["a", "b", "c", "d", "e"]
        .map(|id| format!(r#"{{"id":"{id}","options":["{id}1","{id}2"]}}"#));
    let with_choices = format!(r#""choices":[{}],"rules":"#, choices.join(","));
    let mut forces = muster(&to_json(&coins().to_value()).replace(r#""rules":"#, &with_choices));
    for row in forces.form().settings {
        forces.set(row.fields[0].key, 1);
    }
    let report = resolve(
        &forces,
        r#"{"attacker": {"man": ["head", "tail", "tail"]}}"#,
    );
    assert_eq!(
        words(english(), &report),
        "1 Hit | A: A2. B: B2. C: C2. And 2 more."
    );
}

#[test]
fn a_result_names_its_players_and_whose_chance_it_was() {
    let mut tab = Browser::default().open();
    let mut campaign = Campaign::new(1e12, 1);
    campaign.players = ["North".into(), "South".into()];
    block_on(tab.store.save_campaign(&campaign));
    tab.send(Event::Set(Setting::Campaign(Some(campaign.id))));
    tab.set_up(diary(1));
    tab.solve_odds();
    tab.tap(Action::Roll);
    let verdict = Verdict::current(english(), &tab).unwrap();
    let expected = match verdict.side.unwrap() {
        Side::Attacker => "North beats South. The attacker had a 25% chance.",
        Side::Defender => "South beats North. The defender had a 75% chance.",
    };
    assert_eq!(verdict.remarks, expected);

    for (id, expected) in [
        ("d10-to-hit", "North attacked South."),
        ("cc-memoir", "North rolled."),
    ] {
        tab.roll(game(id).start());
        let remarks = Verdict::current(english(), &tab).unwrap().remarks;
        assert!(remarks.ends_with(expected), "{remarks}");
    }
}

#[test]
fn a_saved_battle_that_stopped_at_a_choice_asks_nobody() {
    let record = Browser::default().open().roll(armada());
    let verdict = Verdict::of(english(), record.report(), &[]);
    assert_eq!(
        (verdict.side, verdict.title.as_str()),
        (None, "Unfinished battle")
    );
}

#[test]
fn a_button_says_what_it_will_do() {
    let label = |session: &Session, action| {
        let button = Button::ALL
            .into_iter()
            .find(|button| session.action(*button) == Some(action));
        english().format(&session.label(button.unwrap()).unwrap())
    };
    let mut tab = Browser::default().open();
    tab.roll(diary(1));
    assert_eq!(
        [Action::Correct, Action::RollAgain, Action::NextBattle].map(|action| label(&tab, action)),
        ["Edit forces", "Roll again", "New battle"]
    );
    tab.roll(armada());
    assert_eq!(label(&tab, Action::AutoPlay), "Auto-play the rest");

    tab.roll(muster(
        r#"{"game": "bt-boxed", "defender": {"pieces": {"light": 1}},
            "attacker": {"army": "british", "pieces": {"metropolitan": 12}, "commander": "wolfe"}}"#,
    ));
    assert_eq!(label(&tab, Action::AutoPlay), "Auto-play the British");
    assert_eq!(
        Verdict::current(english(), &tab).unwrap().title,
        "British to choose"
    );
}

#[test]
fn a_games_names_for_its_sides_fit_the_sentence_with_or_without_their_article() {
    let file = r#"{"game": {"format": 2, "id": "sea", "name": "Sea",
        "armies": {"attacker": {"name": "Thetans"}, "defender": {"name": {"en": "The Marines", "fr": "Les Marins"}}},
        "dice": [{"id": "coin", "faces": [{"id": "head", "symbols": ["hit"]}, {"id": "tail", "symbols": []}]}],
        "pieces": [{"id": "man", "die": "coin"}], "tallies": ["hits"],
        "rules": [{"symbol": "hit", "add": {"hits": 1}}]},
        "attacker": {"pieces": {}}, "defender": {"pieces": {}}}"#;
    let muster = muster(file);
    let said = |t: Translator, side: Side| {
        t.for_game(Some(muster.game()))
            .format(&msg!("needs-pieces", side = side))
    };
    assert_eq!(
        Side::BOTH.map(|side| said(english(), side)),
        [
            "The Thetans need something to roll.",
            "The Marines need something to roll."
        ]
    );
    assert_eq!(
        said(french(), Side::Defender),
        "Les Marins n’ont rien à lancer."
    );
}
