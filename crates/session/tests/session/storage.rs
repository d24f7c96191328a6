//! Storage that fails, stalls, fills up or is shared.

use futures::executor::block_on;
use splatter_logbook::{BattleEdit, Campaign, Export, Fault, Theme};
use splatter_session::{Action, DeviceFeature, Event, Phase, Setting};

use crate::harness::Browser;
use crate::samples::{armada, coins, diary};

const FAILURES: [Fault; 3] = [Fault::Blocked, Fault::Full, Fault::TimedOut];

#[test]
fn the_dice_roll_on_when_saving_fails_and_each_battle_is_saved_once_later() {
    for fault in FAILURES {
        let browser = Browser::default();
        let mut tab = browser.open();
        browser.storage.set_fault(Some(fault));
        let first = tab.roll(coins());
        tab.roll(armada());
        tab.tap(Action::Answer);
        assert!(tab.has_unsaved() && browser.battles().is_empty());

        browser.storage.set_fault(None);
        tab.tap(Action::AutoPlay);
        assert!(!tab.has_unsaved(), "{fault:?}");
        assert_eq!(browser.records(), [tab.shown(), first], "{fault:?}");
    }
}

#[test]
fn slow_storage_holds_the_throw_back_and_its_forces_still() {
    let browser = Browser::default();
    let mut tab = browser.open();
    tab.set_up(diary(2));
    browser.storage.set_fault(Some(Fault::Stalled));
    tab.tap(Action::Roll);
    tab.tap(Action::Roll);
    tab.add_a_piece();
    assert!(tab.record().is_none() && tab.forces() == diary(2));

    browser.storage.set_fault(None);
    tab.catch_up();
    assert_eq!(browser.records(), [tab.shown()]);
}

#[test]
fn storage_that_was_blocked_at_the_start_loses_nothing_when_it_comes_back() {
    let browser = Browser::default();
    let mut earlier = browser.open();
    earlier.send(Event::Set(Setting::Theme(Theme::Dark)));
    let old = earlier.roll(diary(2));

    browser.storage.set_fault(Some(Fault::Blocked));
    let mut tab = browser.open();
    assert!(tab.has_unsaved());
    let new = tab.roll(diary(3));
    browser.storage.set_fault(None);
    tab.send(Event::Set(Setting::Odds(false)));
    assert!(!tab.has_unsaved());
    assert_eq!(browser.records(), [new, old]);
    assert_eq!(browser.open().settings().theme, Theme::Dark);
}

#[test]
fn battles_join_a_campaign_that_could_not_be_saved() {
    for fault in FAILURES {
        let browser = Browser::default();
        let mut tab = browser.open();
        browser.storage.set_fault(Some(fault));
        let campaign = Campaign::new(1e12, 1);
        block_on(tab.store.save_campaign(&campaign));
        tab.send(Event::Set(Setting::Campaign(Some(campaign.id.clone()))));
        tab.tap(Action::Roll);
        assert_eq!(tab.saved().campaign, Some(campaign.id), "{fault:?}");
    }
}

#[test]
fn two_tabs_that_play_one_battle_on_each_keep_their_own() {
    let browser = Browser::default();
    let mut one = browser.open();
    one.roll(armada());
    let mut other = browser.open();
    assert_eq!(other.shown(), one.shown());
    one.tap(Action::AutoPlay);
    other.send(Event::ToggleDie(0));
    other.tap(Action::Answer);
    other.tap(Action::AutoPlay);

    let shown = [one.shown(), other.shown()];
    assert_ne!(shown[0], shown[1]);
    assert_eq!(browser.records(), shown);
    one.reload();
    other.reload();
    assert_eq!([one.shown(), other.shown()], shown);
}

#[test]
fn two_tabs_keep_each_others_settings() {
    let browser = Browser::default();
    let [mut one, mut other] = [browser.open(), browser.open()];
    one.send(Event::Set(Setting::Theme(Theme::Dark)));
    other.send(Event::Set(Setting::Device(DeviceFeature::Sound, true)));
    one.send(Event::StoreChanged);
    assert!(one.settings().sound && one.settings().theme == Theme::Dark);
}

#[test]
fn the_battle_follows_its_label_its_deletion_and_the_undoing_of_that() {
    let mut tab = Browser::default().open();
    let record = tab.roll(diary(2));
    let store = tab.store.clone();
    block_on(store.edit_battle(&tab.saved(), BattleEdit::Label("Quebec".into())));
    tab.send(Event::StoreChanged);
    assert_eq!(tab.saved().label, "Quebec");

    block_on(store.delete(vec![tab.saved().id.as_str().into()], 1e12, 0)).unwrap();
    tab.send(Event::StoreChanged);
    assert_eq!(tab.phase(), Phase::Mustering);
    tab.add_a_piece();
    let forces = tab.forces();

    let deletions = block_on(store.deletions(1e12)).unwrap();
    block_on(store.restore(&deletions[0].id)).unwrap();
    tab.send(Event::StoreChanged);
    assert_eq!(tab.shown(), record);
    tab.send(Event::ShowMuster);
    assert_eq!(tab.forces(), forces);
}

#[test]
fn catching_up_with_the_store_takes_back_no_throw_that_was_being_saved() {
    for order in [[0, 0, 0], [2, 0, 0]] {
        let browser = Browser::default();
        let mut tab = browser.open();
        tab.roll(diary(9));
        tab.holds_answers = true;
        tab.press(Action::RollAgain);
        tab.send(Event::StoreChanged);
        for index in order {
            tab.deliver(index);
        }
        tab.release();
        assert_eq!(tab.saved(), browser.battles()[0]);
    }
}

#[test]
fn an_import_brings_its_settings_and_its_unfinished_battle() {
    let mut tab = Browser::default().open();
    let file = include_str!("../../../../tests/fixtures/export-1.json");
    block_on(tab.store.import(Export::read(file).unwrap())).unwrap();
    tab.send(Event::Imported);
    assert_eq!(tab.game().id(), "bt-boxed");
    assert_eq!(tab.phase(), Phase::Choosing);
    assert_eq!(tab.settings().theme, Theme::Dark);
    assert_eq!(tab.campaign().unwrap().name, "Été 1758");
}

#[test]
fn unreadable_data_is_mentioned_and_left_alone() {
    let browser = Browser::default();
    browser.storage.put("muster/bt-diary", "garbage".into());
    let mut tab = browser.open();
    assert_eq!(tab.notice_code(), Some("ui.met-unread"));
    tab.set_up(diary(7));
    tab.reload();
    assert_eq!(tab.forces(), diary(7));
    let garbage = ("muster/bt-diary".to_owned(), "garbage".into());
    assert!(browser.storage.entries().contains(&garbage));
}
