//! Dice that are thrown on the table.

use splatter_session::{Action, AppPage, Destination, Event, Phase, Setting};

use crate::harness::{Browser, Tab};
use crate::samples::{armada, diary, game};

fn with_real_dice(browser: &Browser) -> Tab {
    let mut tab = browser.open();
    tab.send(Event::Set(Setting::RealDice(true)));
    tab
}

fn faces(tab: &Tab) -> Vec<usize> {
    tab.real_dice_pad().unwrap().faces
}

/// Enters every face that the step calls for, with a reload after each.
fn enter_with_reloads(tab: &mut Tab) {
    while tab.real_dice_pad().unwrap().next().is_some() {
        let mut expected = faces(tab);
        expected.push(expected.len() % 2);
        tab.send(Event::EnterFace(expected[expected.len() - 1]));
        tab.reload();
        assert_eq!(tab.page(), Some(&AppPage::RealDice.into()));
        assert_eq!(faces(tab), expected);
    }
    tab.send(Event::ResolveRealDice);
    tab.send(Event::ResolveRealDice);
    assert!(tab.is_showing_result() && tab.page().is_none() && !tab.is_animating);
    tab.settle();
}

#[test]
fn a_reload_after_each_face_loses_none() {
    let browser = Browser::default();
    let mut tab = with_real_dice(&browser);
    tab.set_up(armada());
    tab.tap(Action::Roll);
    enter_with_reloads(&mut tab);
    assert_eq!(tab.phase(), Phase::Choosing);

    if !tab.is_marked(0) {
        tab.send(Event::ToggleDie(0));
    }
    tab.tap(Action::Answer);
    enter_with_reloads(&mut tab);
    assert!(tab.shown().has_real_dice() && tab.real_dice_entry().is_none());
    assert_eq!(tab.saved().steps, 1);
    assert_eq!(browser.records(), [tab.shown()]);
    assert_eq!(browser.device.seeds_drawn.get(), 0);
}

#[test]
fn half_entered_dice_outlast_back_a_change_of_game_and_the_tab() {
    let browser = Browser::default();
    let mut tab = with_real_dice(&browser);
    tab.set_up(diary(2));
    tab.tap(Action::Roll);
    tab.send(Event::EnterFace(3));
    tab.go_back();
    tab.go_to(Destination::Game(game("bt-boxed")));
    tab.set_up(diary(9));
    assert_eq!(tab.notice_code(), Some("ui.in-progress"));
    tab.go_to(Destination::Game(game("bt-diary")));
    tab.tap(Action::Roll);
    assert_eq!(faces(&tab), [3]);
    assert_eq!(browser.open().page(), Some(&AppPage::RealDice.into()));
}

#[test]
fn the_pad_takes_only_faces_that_are_called_for() {
    let mut tab = with_real_dice(&Browser::default());
    tab.set_up(diary(1));
    tab.tap(Action::Roll);
    tab.send(Event::UndoFace);
    tab.send(Event::EnterFace(99));
    tab.send(Event::EnterFace(0));
    tab.send(Event::ResolveRealDice);
    assert!(tab.record().is_none());
    tab.send(Event::EnterFace(1));
    tab.send(Event::EnterFace(2));
    assert_eq!(faces(&tab), [0, 1]);
    let prompt = tab.real_dice_pad().unwrap().prompt();
    assert_eq!(prompt.code(), "ui.all-entered");
    tab.send(Event::UndoFace);
    assert_eq!(faces(&tab), [0]);
}

#[test]
fn stored_faces_that_do_not_fit_are_dropped_however_many() {
    let mut tab = with_real_dice(&Browser::default());
    tab.set_up(diary(1));
    tab.tap(Action::Roll);
    let mut entry = tab.real_dice_entry().unwrap().clone();
    entry.faces = vec![0; 500_000];
    futures::executor::block_on(tab.store.save_real_dice(tab.game(), Some(&entry)));
    tab.reload();
    assert_eq!(faces(&tab), [0, 0]);
}
