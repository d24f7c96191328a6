//! A battle's course, with taps that come too soon and reloads at every point.

use futures::executor::block_on;
use splatter_logbook::{BattleEdit, Selection};
use splatter_session::{Action, Button, Destination, Event, Page, Phase, Timer};

use crate::harness::Browser;
use crate::samples::{armada, boxed, diary};

#[test]
fn a_roll_is_saved_before_it_is_shown() {
    let browser = Browser::default();
    let mut tab = browser.open();
    tab.holds_answers = true;
    tab.press(Action::Roll);
    assert!(tab.is_busy() && tab.record().is_none());
    assert!(!tab.is_showing_result() && !tab.is_animating);
    let stored = browser.records();

    tab.release();
    assert_eq!(tab.phase(), Phase::Rolling);
    assert!(tab.is_showing_result() && tab.is_animating);
    assert_eq!(stored, [tab.shown()]);
}

#[test]
fn a_double_tap_rolls_once_and_does_not_dismiss_the_result() {
    for prefers_reduced_motion in [false, true] {
        let browser = Browser::default();
        let motion = &browser.device.prefers_reduced_motion;
        motion.set(prefers_reduced_motion);
        let mut tab = browser.open();
        tab.holds_answers = true;
        tab.send(Event::Press(Button::Main));
        tab.send(Event::Press(Button::Main));
        tab.release();
        for button in [Button::Main, Button::Main, Button::Second, Button::First] {
            tab.send(Event::Press(button));
        }
        assert_eq!(browser.device.seeds_drawn.get(), 1);
        assert!(tab.is_showing_result() && tab.phase() == Phase::Finished);

        tab.fire(Timer::Guard);
        tab.press(Action::NextBattle);
        assert!(!tab.is_showing_result());
    }
}

#[test]
fn a_double_tap_neither_answers_twice_nor_undoes_a_clearing() {
    let mut tab = Browser::default().open();
    tab.press(Action::Clear);
    tab.press(Action::Undo);
    assert!(tab.muster().battle.is_none());

    tab.roll(armada());
    for _ in 0..3 {
        tab.send(Event::Press(Button::Main));
    }
    assert_eq!(tab.saved().steps, 1);
}

#[test]
fn a_reload_at_each_point_of_a_battle_shows_the_same_dice() {
    let browser = Browser::default();
    let mut tab = browser.open();
    tab.set_up(boxed());
    tab.reload();
    assert_eq!(tab.forces(), boxed());

    tab.press(Action::Roll);
    loop {
        let shown = tab.shown();
        for _ in ["in the air", "at rest"] {
            tab.reload();
            assert_eq!(tab.shown(), shown);
            assert!(tab.is_showing_result() && !tab.is_busy());
        }
        if tab.question().is_none() {
            break;
        }
        assert!(browser.open().is_showing_result());
        tab.press(Action::Answer);
    }
    assert!(tab.saved().steps > 0);
    assert_eq!(browser.records(), [tab.shown()]);
}

#[test]
fn a_reload_between_saving_and_showing_finds_the_new_throw() {
    let browser = Browser::default();
    let mut tab = browser.open();
    tab.roll(armada());
    tab.tap(Action::AutoPlay);
    tab.holds_answers = true;
    tab.press(Action::RollAgain);
    tab.reload();
    assert_eq!(tab.phase(), Phase::Choosing);
    assert_eq!(tab.shown(), browser.records()[0]);
}

#[test]
fn a_correction_keeps_the_faces_and_survives_a_reload() {
    let browser = Browser::default();
    let mut tab = browser.open();
    let before = tab.roll(diary(2));
    tab.tap(Action::Correct);
    tab.reload();
    assert!(tab.is_correcting() && !tab.can_swap_sides());
    tab.add_a_piece();
    assert_eq!(tab.label(Button::Main).unwrap().code(), "ui.roll-more");
    tab.tap(Action::ApplyCorrection);

    let after = tab.shown();
    assert!(after.is_corrected() && tab.is_showing_result());
    let [old, new] = [&before, &after].map(|record| &record.report().sides[0].groups);
    assert_eq!((new.len(), &new[1]), (2, &old[0]));
    assert_eq!(browser.records(), [after]);
}

#[test]
fn a_cancelled_correction_changes_nothing() {
    let mut tab = Browser::default().open();
    let record = tab.roll(diary(2));
    tab.tap(Action::Correct);
    tab.add_a_piece();
    tab.tap(Action::CancelCorrection);
    assert_eq!((tab.shown(), tab.forces()), (record, diary(2)));
    tab.reload();
    tab.go_back();
    assert_eq!(tab.forces(), diary(2));
}

#[test]
fn only_the_marked_dice_are_rerolled() {
    let mut tab = Browser::default().open();
    tab.roll(armada());
    for index in 0..2 {
        if tab.is_marked(index) != (index == 1) {
            tab.send(Event::ToggleDie(index));
        }
    }
    tab.send(Event::ToggleDie(99));
    assert_eq!(tab.label(Button::Main).unwrap().code(), "ui.reroll");
    tab.tap(Action::Answer);
    let record = tab.shown();
    let rolls = &record.report().sides[0].groups[0].rolls;
    assert_eq!([rolls[0].earlier.len(), rolls[1].earlier.len()], [0, 1]);
}

#[test]
fn a_roll_that_cannot_be_made_says_why() {
    let browser = Browser::default();
    let mut tab = browser.open();
    browser.device.lacks_entropy.set(true);
    tab.tap(Action::Roll);
    assert_eq!(tab.notice_code(), Some("ui.no-entropy"));
    tab.fire(Timer::Notice);
    assert_eq!(tab.notice(), None);

    tab.tap(Action::Clear);
    assert!(tab.lacks_forces(Button::Main));
    tab.tap(Action::Roll);
    assert!(tab.notice().is_some() && browser.battles().is_empty());
}

#[test]
fn a_shake_rolls_a_muster_and_does_nothing_else() {
    let browser = Browser::default();
    let mut tab = browser.open();
    tab.send(Event::Open(Page::Menu));
    tab.send(Event::Shake);
    assert!(tab.record().is_none());
    tab.send(Event::Back);
    for _ in 0..2 {
        tab.send(Event::Shake);
        tab.settle();
    }
    assert!(tab.is_showing_result());
    assert_eq!(browser.battles().len(), 1);
}

#[test]
fn marks_and_ticks_outlast_a_reload() {
    let mut tab = Browser::default().open();
    tab.roll(armada());
    let was_marked = tab.is_marked(0);
    tab.send(Event::ToggleDie(0));
    tab.reload();
    assert_ne!(tab.is_marked(0), was_marked);

    let misfit = BattleEdit::Selection(Selection {
        offer: 0,
        marked: vec![99],
    });
    block_on(tab.store.edit_battle(&tab.saved(), misfit));
    tab.reload();
    assert_eq!(tab.is_marked(0), was_marked);

    tab.set_up(boxed());
    tab.send(Event::AutoRoll);
    tab.send(Event::SetTick(0, true));
    assert!(tab.is_ticked(0));
    tab.reload();
    assert!(tab.is_ticked(0) && !tab.is_ticked(1));
}

#[test]
fn an_abandoned_battle_makes_way_and_can_be_taken_up_again() {
    let browser = Browser::default();
    let mut tab = browser.open();
    let record = tab.roll(armada());
    block_on(
        tab.store
            .edit_battle(&tab.saved(), BattleEdit::Abandoned(true)),
    );
    tab.send(Event::StoreChanged);
    assert_eq!(tab.action(Button::Main), Some(Action::Roll));

    tab.go_to(Destination::Battle(browser.battles().remove(0)));
    tab.reload();
    assert_eq!((tab.phase(), tab.shown()), (Phase::Choosing, record));
}
