//! A roller in someone else's page.

use splatter_core::{Muster, Record};
use splatter_logbook::Theme;
use splatter_session::{
    Action, Appearance, Button, Config, Destination, Event, HostEvent, Phase, Setting, WidgetConfig,
};

use crate::harness::{Browser, Tab};
use crate::samples::{armada, boxed, diary, game};

fn widget(browser: &Browser, start: Muster, first: Option<Record>, is_locked: bool) -> Tab {
    browser.open_with(Config {
        widget: Some(WidgetConfig {
            start,
            first,
            is_locked,
            games: Vec::new(),
            appearance: Appearance {
                theme: Theme::Dark,
                ..Appearance::default()
            },
        }),
        ..Config::default()
    })
}

#[test]
fn a_locked_widget_rolls_its_forces_and_nothing_changes_them() {
    let browser = Browser::default();
    let mut tab = widget(&browser, boxed(), None, true);
    tab.add_a_piece();
    tab.send(Event::SwapSides);
    tab.go_to(Destination::Game(game("bt-diary")));
    assert_eq!(tab.action(Button::Second), None);
    tab.send(Event::AutoRoll);
    tab.settle();
    tab.send(Event::UseSurvivors);
    assert_eq!(tab.forces(), boxed());

    tab.settle();
    assert_eq!(tab.action(Button::First), None);
    tab.tap(Action::ShowForces);
    assert_eq!(tab.action(Button::Main), Some(Action::Roll));
    assert_eq!(tab.emitted, [HostEvent::BattleFinished(tab.shown())]);
    assert_eq!(browser.storage.entries(), []);
}

#[test]
fn the_page_hears_of_a_battle_once_it_is_over_and_its_dice_have_landed() {
    let mut tab = widget(&Browser::default(), armada(), None, false);
    tab.tap(Action::Roll);
    let id = tab.saved().id;
    assert_eq!((tab.phase(), tab.emitted.len()), (Phase::Choosing, 0));
    tab.send(Event::AutoRoll);
    tab.settle();
    let first = tab.shown();
    assert_eq!((tab.phase(), tab.saved().id), (Phase::Finished, id));

    tab.send(Event::AutoRoll);
    let second = tab.shown();
    assert_eq!((tab.phase(), tab.emitted.len()), (Phase::Rolling, 1));
    tab.send(Event::AutoRoll);
    tab.settle();
    let records = [first, second, tab.shown()];
    assert_eq!(tab.emitted, records.map(HostEvent::BattleFinished));
}

#[test]
fn the_page_hears_of_the_readers_changes_and_not_of_its_own() {
    let mut tab = widget(&Browser::default(), diary(2), None, false);
    tab.send(Event::SetAppearance(Appearance::default()));
    assert_eq!(tab.settings().theme, Theme::Auto);
    tab.add_a_piece();
    tab.send(Event::Set(Setting::Odds(false)));
    let appearance = Appearance {
        hides_odds: true,
        ..Appearance::default()
    };
    let expected = [
        HostEvent::MusterChanged(tab.forces()),
        HostEvent::AppearanceChanged(appearance),
    ];
    assert_eq!(tab.emitted, expected);
}

#[test]
fn a_widget_opens_on_the_result_and_in_the_colours_that_it_was_given() {
    let record = Browser::default().open().roll(diary(2));
    let mut tab = widget(&Browser::default(), diary(2), Some(record.clone()), false);
    tab.send(Event::StoreChanged);
    assert!(tab.is_showing_result() && tab.emitted.is_empty());
    assert_eq!((tab.shown(), tab.settings().theme), (record, Theme::Dark));
}

#[test]
fn a_widget_keeps_only_its_last_battle() {
    let mut tab = widget(&Browser::default(), diary(2), None, false);
    for _ in 0..5 {
        tab.send(Event::AutoRoll);
    }
    assert_eq!(futures::executor::block_on(tab.store.export()).battles, 1);
}
