//! Going to another game, a saved battle or a link.

use futures::executor::block_on;
use splatter_logbook::{Fault, Link, SharedBattle};
use splatter_session::{Action, AppPage, Destination, Event, Page, Phase};

use crate::harness::{Browser, Tab};
use crate::samples::{armada, boxed, coins, diary, game};

fn choose(tab: &mut Tab, id: &str) {
    tab.go_to(Destination::BuiltInGame(id.into()));
}

#[test]
fn a_change_of_game_takes_no_throw_back() {
    for fault in [None, Some(Fault::Blocked), Some(Fault::Full)] {
        let browser = Browser::default();
        let mut tab = browser.open();
        tab.set_up(diary(7));
        let record = tab.roll(armada());
        browser.storage.set_fault(fault);
        choose(&mut tab, "bt-diary");
        assert_eq!((tab.record(), tab.forces()), (None, diary(7)), "{fault:?}");
        tab.set_up(armada());
        assert_eq!(tab.notice_code(), Some("ui.in-progress"));
        choose(&mut tab, "sw-armada");
        assert!(tab.is_correcting() && tab.shown() == record);
        assert!(tab.is_showing_result(), "the battle is where it was left");
    }
}

#[test]
fn a_change_of_game_waits_for_the_throw_that_is_being_saved() {
    let browser = Browser::default();
    let mut tab = browser.open();
    tab.roll(armada());
    tab.holds_answers = true;
    tab.press(Action::AutoPlay);
    let held = std::mem::take(&mut tab.answers);
    tab.release();
    tab.go_to(Destination::Game(game("bt-diary")));
    assert_eq!(tab.game().id(), "sw-armada");

    tab.answers = held;
    tab.catch_up();
    assert_eq!((tab.game().id(), tab.record()), ("bt-diary", None));
    choose(&mut tab, "sw-armada");
    assert_eq!(tab.phase(), Phase::Finished);
}

#[test]
fn of_two_games_that_are_being_opened_the_later_stands() {
    for first_answer in [0, 1] {
        let mut tab = Browser::default().open();
        tab.holds_answers = true;
        tab.go_to(Destination::Game(game("bt-boxed")));
        tab.go_to(Destination::Game(game("cc-memoir")));
        tab.deliver(first_answer);
        tab.release();
        assert_eq!(tab.game().id(), "cc-memoir");
    }
}

#[test]
fn a_game_that_arrives_after_the_user_has_left_the_picker_is_ignored() {
    let mut tab = Browser::default().open();
    tab.holds_answers = true;
    choose(&mut tab, "bt-boxed");
    assert_eq!(tab.page(), Some(&Page::Games));
    tab.go_back();
    tab.release();
    tab.tap(Action::Roll);
    assert_eq!(tab.saved().game().id(), "bt-diary");
}

#[test]
fn a_battle_from_the_history_is_resumed_where_it_has_got_to() {
    let browser = Browser::default();
    let mut other = browser.open();
    let mut tab = browser.open();
    other.roll(armada());
    let as_listed = other.saved();
    other.tap(Action::Answer);
    tab.go_to(Destination::Battle(as_listed));
    assert!(tab.is_showing_result());
    assert_eq!(tab.shown(), other.shown());
}

#[test]
fn a_users_game_opens_again_after_a_reload() {
    let browser = Browser::default();
    let record = browser.open().roll(coins());
    let tab = browser.open();
    assert_eq!((tab.forces(), tab.shown()), (coins(), record));
}

#[test]
fn a_link_to_a_muster_opens_ready_to_roll_and_can_be_undone() {
    let mut tab = Browser::default().open();
    tab.set_up(diary(2));
    tab.send(Event::OpenLink(Link::Muster(diary(8)).fragment()));
    assert_eq!((tab.forces(), tab.history_depth()), (diary(8), 0));
    assert_eq!(tab.notice_code(), Some("ui.muster-opened"));
    assert_eq!(tab.page_downloads, 0);
    tab.settle();
    tab.tap(Action::Undo);
    assert_eq!(tab.forces(), diary(2));
}

#[test]
fn any_other_link_gets_its_page_and_changes_nothing() {
    let browser = Browser::default();
    let mut tab = browser.open();
    let record = tab.roll(armada());
    let battle = Link::Battle(SharedBattle::new(
        Browser::default().open().roll(diary(2)),
        String::new(),
    ));
    let before = browser.storage.entries();
    let links = [battle, Link::Muster(boxed()), Link::Muster(armada())];
    let texts = links.iter().map(Link::fragment);
    for text in texts.chain(["#fs1.cut".to_owned()]) {
        tab.send(Event::OpenLink(text.clone()));
        assert_eq!(tab.page(), Some(&AppPage::Link(text).into()));
        assert_eq!((tab.shown(), tab.history_depth()), (record.clone(), 2));
    }
    assert_eq!(browser.storage.entries(), before);
}

#[test]
fn a_link_that_is_read_after_the_user_has_left_it_is_ignored() {
    let mut tab = Browser::default().open();
    tab.holds_answers = true;
    tab.send(Event::OpenLink(Link::Muster(boxed()).fragment()));
    tab.go_back();
    tab.release();
    assert_eq!(tab.game().id(), "bt-diary");
    assert_eq!(block_on(tab.store.settings()).unwrap().game, None);
}

#[test]
fn the_invitation_stays_until_it_is_used_or_dismissed() {
    let mut tab = Browser::default().open();
    tab.tap(Action::Roll);
    tab.go_to(Destination::Game(game("coleman-melee")));
    assert!(!tab.settings().invited);
    tab.go_to(Destination::BuiltInGame("bt-boxed".into()));
    assert!(tab.settings().invited);

    let browser = Browser::default();
    let dismiss = splatter_session::Setting::DismissInvitation;
    browser.open().send(Event::Set(dismiss));
    assert!(browser.open().settings().invited);
}
