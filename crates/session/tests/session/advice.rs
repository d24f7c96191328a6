//! The odds during a battle.

use splatter_core::{Muster, Side};
use splatter_i18n::Translator;
use splatter_i18n::testing::{english, french};
use splatter_session::display::{self, Choice};
use splatter_session::{Action, Button, Event, IN_ROWS_MS, SETTLED, Setting};

use crate::harness::{Browser, Tab};
use crate::samples::{armada, diary, muster, risk};

fn faces(tab: &Tab, ids: &[&str]) -> Vec<usize> {
    let die = &tab.game().sheet().dice[0];
    let index = |id: &&str| die.faces().iter().position(|it| it.term.id() == *id);
    ids.iter().map(|id| index(id).unwrap()).collect()
}

/// A tab that has thrown these faces of the game's first die, and has yet to get its advice.
fn after(muster: Muster, ids: &[&str]) -> Tab {
    let mut tab = Browser::default().open();
    tab.set_up(muster);
    tab.enter(Action::Roll, &faces(&tab, ids));
    tab.send(Event::Set(Setting::RealDice(false)));
    tab
}

fn assault(modifier: i32) -> Muster {
    muster(&format!(
        r#"{{"game": "bt-boxed", "defender": {{"pieces": {{"colonial": 3}}}},
            "attacker": {{"army": "british", "pieces": {{"metropolitan": 3}}, "commander": "wolfe", "modifier": {modifier}}}}}"#
    ))
}

fn main_label(tab: &Tab) -> String {
    english().format(&tab.label(Button::Main).unwrap())
}

fn line(tab: &Tab, clock: u32) -> Vec<String> {
    let line = display::chance_line(english(), tab, clock).unwrap_or_default();
    line.labels.into_iter().map(|(_, label)| label).collect()
}

fn cards(t: Translator, tab: &Tab) -> Vec<String> {
    let words = |choice: Choice| format!("{}|{}|{}", choice.label, choice.figure, choice.risk);
    display::choices(t, tab).into_iter().map(words).collect()
}

#[test]
fn each_choice_has_its_chance_and_its_risk_and_the_line_follows_the_pick() {
    let mut tab = after(assault(0), &["flag", "blank", "blank"]);
    assert_eq!(line(&tab, SETTLED), ["working…"]);
    tab.calculate();
    // One flag beats three Colonials who all miss: 1 in 8. Each reroll kills Wolfe once in 36.
    assert_eq!(cards(english(), &tab)[0], "Keep|wins 13%|Wolfe falls: 0%");
    let [keep, reroll] = <[Choice; 2]>::try_from(display::choices(english(), &tab)).unwrap();
    assert_eq!(
        (&reroll.label[..], &reroll.risk[..]),
        ("Reroll 2", "Wolfe falls: 5%")
    );
    assert!(reroll.is_best && reroll.is_chosen && !keep.is_chosen);
    assert_eq!(
        line(&tab, SETTLED)[0],
        reroll.figure.replace("wins", "British")
    );

    // Default play then rerolls the other blank too, so the risk stays.
    tab.send(Event::ToggleDie(1));
    let own = display::own_pick(english(), &tab).unwrap();
    assert!(own.ends_with("Wolfe falls: 5%."), "{own}");
    tab.send(Event::Choose(keep.selection.unwrap()));
    assert_eq!(line(&tab, SETTLED), ["British 13%", "French 88%"]);
    assert_eq!(
        (main_label(&tab), display::own_pick(english(), &tab)),
        ("Keep these".into(), None)
    );
}

#[test]
fn the_best_is_picked_at_first_but_never_over_the_players_own_pick_or_under_a_finger() {
    let walkover = || after(assault(5), &["flag", "blank", "blank"]);
    let mut tab = walkover();
    assert_eq!(main_label(&tab), "Reroll 2");
    tab.calculate();
    assert_eq!(main_label(&tab), "Keep these");
    assert!(tab.must_wait(Button::Main));
    tab.reload();
    tab.calculate();
    assert_eq!(main_label(&tab), "Keep these");

    let mut tab = walkover();
    tab.send(Event::ToggleDie(1));
    tab.calculate();
    assert_eq!(main_label(&tab), "Reroll 1");
    assert!(!tab.must_wait(Button::Main));
}

#[test]
fn a_tap_never_waits_for_advice_and_late_advice_is_dropped() {
    let mut tab = after(assault(5), &["flag", "blank", "blank"]);
    let mut late = std::mem::take(&mut tab.calculations);
    tab.tap(Action::Answer);
    assert_eq!(tab.saved().steps, 1);
    assert!(!late.is_empty() && late.iter().all(|it| !tab.awaits(it)));
    for calculation in &mut late {
        if let std::task::Poll::Ready(event) = calculation.advance() {
            tab.send(event);
        }
    }
    assert_eq!(display::course(english(), &tab), None);
}

#[test]
fn one_switch_hides_all_of_it() {
    let mut tab = after(assault(5), &["flag", "blank", "blank"]);
    tab.calculate();
    tab.send(Event::Set(Setting::Odds(false)));
    assert!(tab.calculations.is_empty() && line(&tab, SETTLED).is_empty());
    assert_eq!(
        (cards(english(), &tab), main_label(&tab)),
        (vec![], "Reroll 2".into())
    );
    tab.settle();
    tab.tap(Action::AutoPlay);
    assert!(tab.calculations.is_empty() && display::course(english(), &tab).is_none());
}

#[test]
fn the_line_gives_nothing_away_and_moves_as_each_class_is_counted() {
    let pieces = r#"{"pieces": {"light": 3, "metropolitan": 3, "colonial": 3}}"#;
    let mut tab = Browser::default().open();
    tab.set_up(muster(&format!(
        r#"{{"game": "bt-boxed", "attacker": {pieces}, "defender": {pieces}}}"#
    )));
    tab.solve_odds();
    tab.press(Action::Roll);
    tab.calculate();
    let odds = tab.forces().check().unwrap().odds().unwrap();
    let start = display::chance_of(english(), &odds.wins, Some(Side::Attacker));
    let clocks = (0..IN_ROWS_MS + 700).step_by(10);
    let mut shown: Vec<String> = clocks.map(|clock| line(&tab, clock).remove(0)).collect();
    assert!(
        shown[..IN_ROWS_MS as usize / 10]
            .iter()
            .all(|it| it.ends_with(&start))
    );
    shown.dedup();

    tab.settle();
    assert!(line(&tab, SETTLED).is_empty());
    let course = display::course(english(), &tab).unwrap();
    let percent = |text: &str| text.rsplit(' ').next().unwrap().to_owned();
    let mut charted = Vec::from_iter(course.points.iter().map(|it| percent(&it.description)));
    assert_eq!(charted.len(), 7);
    charted.dedup();
    assert_eq!(Vec::from_iter(shown.iter().map(|it| percent(it))), charted);
    let swing =
        |index: usize| (course.points[index].chance - course.points[index - 1].chance).abs();
    assert!((1..7).all(|index| swing(index) <= swing(course.turning_point)));
}

#[test]
fn a_single_throw_keeps_its_odds_in_view_and_a_correction_shows_none() {
    let mut tab = Browser::default().open();
    tab.set_up(diary(1));
    tab.solve_odds();
    tab.press(Action::Roll);
    assert_eq!(line(&tab, 0).len(), 2);
    assert!(tab.calculations.is_empty());
    tab.settle();
    tab.tap(Action::Correct);
    tab.add_a_piece();
    tab.solve_odds();
    tab.press(Action::ApplyCorrection);
    assert!(tab.is_animating && line(&tab, 0).is_empty());
}

#[test]
fn another_round_is_weighed_against_a_retreat_which_is_no_turn_of_luck() {
    let mut tab = after(risk(), &["2", "6", "4", "3", "6"]);
    tab.calculate();
    // Osborne's table has 8 against 6 at 0.730.
    assert!(cards(english(), &tab)[0].starts_with("Fighting on|wins 73%|Loses ~"));
    assert_eq!(
        cards(french(), &tab)[1],
        "La retraite|en sauve 8|Le défenseur tient avec 6"
    );
    tab.enter(Action::Answer, &[0, 0, 0, 5, 5]);
    tab.tap(Action::Retreat);
    tab.calculate();
    let course = display::course(english(), &tab).unwrap();
    assert_eq!(
        course.caption,
        "The biggest swing was from 73% to 52% (Round 2)."
    );
    assert_eq!(course.points.len(), 3);
}

#[test]
fn each_kind_of_loss_has_its_chance_given_those_picked_before_it() {
    let forces = r#"{"game": "aa-land", "attacker": {"pieces": {"tank": 3}},
        "defender": {"pieces": {"infantry": 2, "bomber": 2}}}"#;
    let mut tab = after(muster(forces), &["1", "1", "6", "6", "6", "6", "6"]);
    let piece = |tab: &Tab, id| {
        let mut pieces = tab.game().sheet().pieces.iter();
        pieces
            .find(|piece| piece.term.id() == id)
            .unwrap()
            .term
            .clone()
    };
    let [infantry, bomber] = ["infantry", "bomber"].map(|id| piece(&tab, id));
    let chance = |left: &str| {
        let json = format!(
            r#"{{"game": "aa-land", "attacker": {{"pieces": {{"tank": 3}}}}, "defender": {{"pieces": {left}}}}}"#
        );
        let odds = muster(&json).check().unwrap().odds().unwrap();
        display::chance_of(english(), &odds.wins, Some(Side::Defender))
    };
    // A bomber defends worse than infantry, so it is the better loss.
    tab.calculate();
    assert_eq!(main_label(&tab), "Lose 1 infantry and 1 bomber");
    let after_loss = |tab: &Tab, piece| display::chance_after_loss(english(), tab, piece).unwrap();
    assert_eq!(
        after_loss(&tab, &bomber),
        (chance(r#"{"infantry": 2}"#), true)
    );
    assert_eq!(
        after_loss(&tab, &infantry),
        (chance(r#"{"infantry": 1, "bomber": 1}"#), false)
    );
    tab.send(Event::PickLoss(bomber.clone()));
    assert_eq!(
        line(&tab, SETTLED)[1],
        format!("Defender {}", chance(r#"{"infantry": 2}"#))
    );
    assert!(
        !after_loss(&tab, &bomber).1,
        "a player's own pick has no star"
    );
}

#[test]
fn there_is_still_advice_when_a_picked_loss_forces_the_other() {
    // With no retreat to ask about, the next round's dice are due as soon as the losses are known.
    let game = include_str!("../../../core/games/aa-land.json")
        .replace(r#""aa-land""#, r#""no-retreat""#)
        .replace(r#""retreat": true"#, r#""retreat": false"#);
    let against_tanks = |defender: &str| {
        muster(&format!(
            r#"{{"game": {game}, "attacker": {{"pieces": {{"tank": 3}}}}, "defender": {{"pieces": {defender}}}}}"#
        ))
    };
    let forces = against_tanks(r#"{"infantry": 1, "bomber": 3}"#);
    let mut tab = after(forces, &["1", "1", "6", "6", "6", "6", "6"]);
    let infantry = tab.game().sheet().pieces[0].term.clone();
    tab.send(Event::PickLoss(infantry.clone()));
    tab.calculate();

    assert_eq!(main_label(&tab), "Lose 1 infantry and 1 bomber");
    let left = against_tanks(r#"{"bomber": 2}"#).check().unwrap();
    let wins = left.odds().unwrap().wins;
    let (chance, _) = display::chance_after_loss(english(), &tab, &infantry).unwrap();
    assert_eq!(
        chance,
        display::chance_of(english(), &wins, Some(Side::Defender))
    );
}

#[test]
fn a_game_with_no_winner_shows_the_hits_to_expect() {
    let mut tab = Browser::default().open();
    tab.roll(armada());
    tab.calculate();
    let choices = display::choices(english(), &tab);
    let chosen = choices.iter().find(|choice| choice.is_chosen).unwrap();
    let mean = chosen.figure.strip_prefix("deals ~").unwrap();
    assert_eq!(
        line(&tab, SETTLED),
        [format!("About {mean} hits to expect")]
    );
    assert!(chosen.is_best);
}
