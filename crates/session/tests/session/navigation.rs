//! Back and Forward, and looking without losing anything.

use splatter_session::{Action, AppPage, Button, Event, Page, Phase};

use crate::harness::Browser;
use crate::samples::{armada, diary};

#[test]
fn back_and_forward_walk_through_the_screens() {
    let mut tab = Browser::default().open();
    let record = tab.roll(diary(2));
    tab.send(Event::Open(Page::Menu));
    tab.send(Event::Open(Page::About));
    tab.go_back();
    assert_eq!(tab.page(), Some(&Page::Menu));
    tab.go_back();
    assert!(tab.page().is_none() && tab.is_showing_result());
    tab.go_back();
    assert!(!tab.is_showing_result());

    for _ in 0..3 {
        tab.go_forward();
    }
    tab.reload();
    assert_eq!((tab.page(), tab.shown()), (Some(&Page::About), record));
}

#[test]
fn the_browsers_history_is_as_deep_as_the_screens() {
    let mut tab = Browser::default().open();
    tab.tap(Action::Roll);
    tab.tap(Action::RollAgain);
    assert_eq!(tab.history_depth(), 1);
    for page in [Page::Menu, Page::About, Page::Menu] {
        tab.send(Event::Open(page));
    }
    tab.send(Event::Replace(Page::Rules));
    assert_eq!((tab.history_depth(), tab.page()), (2, Some(&Page::Rules)));
    tab.send(Event::ShowMuster);
    assert_eq!(tab.history_depth(), 0);
}

#[test]
fn going_back_takes_no_throw_back() {
    let mut tab = Browser::default().open();
    tab.set_up(armada());
    tab.press(Action::Roll);
    let record = tab.shown();
    tab.go_back();
    assert!(tab.phase() == Phase::Choosing && !tab.is_animating);
    assert_eq!(tab.label(Button::Main).unwrap().code(), "ui.resume");
    tab.settle();
    tab.tap(Action::ApplyCorrection);
    assert_eq!(tab.shown(), record);
}

#[test]
fn looking_at_the_last_roll_loses_no_forces() {
    let mut tab = Browser::default().open();
    tab.roll(diary(2));
    tab.tap(Action::NextBattle);
    tab.set_up(diary(5));

    tab.send(Event::ShowResult);
    assert_eq!(tab.forces(), diary(2));
    tab.go_back();
    assert_eq!(tab.forces(), diary(5));

    tab.go_forward();
    tab.reload();
    tab.tap(Action::NextBattle);
    assert_eq!(tab.forces(), diary(5));

    tab.send(Event::ShowResult);
    tab.add_a_piece();
    tab.tap(Action::Undo);
    assert_eq!(tab.forces(), diary(5));
}

#[test]
fn forces_that_were_set_aside_wait_out_a_whole_battle() {
    let mut tab = Browser::default().open();
    tab.roll(armada());
    tab.tap(Action::AutoPlay);
    tab.go_back();
    tab.add_a_piece();
    let forces = tab.forces();

    tab.send(Event::ShowResult);
    tab.tap(Action::RollAgain);
    tab.go_back();
    tab.go_forward();
    tab.tap(Action::AutoPlay);
    tab.tap(Action::NextBattle);
    assert_eq!(tab.forces(), forces);
}

#[test]
fn next_battle_can_be_undone() {
    let mut tab = Browser::default().open();
    tab.roll(diary(2));
    tab.tap(Action::NextBattle);
    assert!(tab.muster().battle.is_none());
    tab.tap(Action::Undo);
    assert_eq!(tab.forces(), diary(2));
}

#[test]
fn a_pasted_message_of_many_lines_comes_back_from_the_history() {
    let mut tab = Browser::default().open();
    let text = "See \\n\r\nmenu \n> #fs1.cut\\";
    tab.send(Event::OpenLink(text.into()));
    tab.reload();
    assert_eq!(tab.page(), Some(&AppPage::Link(text.into()).into()));
}
