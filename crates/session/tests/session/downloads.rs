//! Pages, games and locales, which are downloaded when they are wanted.

use splatter_core::Amount;
use splatter_i18n::{Conventions, Locale, Part, Plural, Translator, register};
use splatter_session::{Button, Config, Destination, Event, LoadState, Page, Setting};

use crate::harness::Browser;

const POLISH: Locale = Locale {
    tag: "pl",
    name: "Polski",
};

struct PolishConventions;

impl Conventions for PolishConventions {
    fn plural(&self, _: &str, _: Amount) -> Plural {
        Plural::Other
    }

    fn number(&self, _: &str, number: Amount) -> String {
        number.to_string()
    }
}

fn with_polish(languages: &[&str]) -> Config {
    Config {
        locales: vec![Locale::DEFAULT, POLISH],
        languages: languages.iter().map(|tag| tag.to_string()).collect(),
        widget: None,
    }
}

#[test]
fn the_pages_are_downloaded_when_one_is_opened_and_again_after_a_failure() {
    let browser = Browser::default();
    let mut tab = browser.open();
    assert_eq!(tab.page_downloads, 0);
    browser.device.is_offline.set(true);
    tab.send(Event::Open(Page::Menu));
    assert_eq!((tab.pages(), tab.page_downloads), (LoadState::Failed, 1));
    tab.send(Event::RetryPages);
    assert_eq!((tab.pages(), tab.page_downloads), (LoadState::Failed, 2));

    browser.device.is_offline.set(false);
    let version = tab.page_version();
    tab.send(Event::RetryPages);
    assert_ne!(tab.page_version(), version);
    tab.send(Event::RetryPages);
    tab.send(Event::Open(Page::About));
    assert_eq!((tab.pages(), tab.page_downloads), (LoadState::Loaded, 3));
}

#[test]
fn a_game_that_cannot_be_downloaded_says_so_and_can_be_chosen_again() {
    let browser = Browser::default();
    let mut tab = browser.open();
    let boxed = Destination::BuiltInGame("bt-boxed".into());
    browser.device.is_offline.set(true);
    tab.go_to(boxed.clone());
    assert_eq!(tab.page(), Some(&Page::Games));
    assert_eq!(tab.pages(), LoadState::Failed);

    browser.device.is_offline.set(false);
    tab.send(Event::RetryPages);
    tab.go_to(boxed);
    assert_eq!((tab.game().id(), tab.page()), ("bt-boxed", None));
}

#[test]
fn a_third_locale_is_chosen_by_data_alone() {
    register(POLISH, Part::Roller, "ui.roll = Rzuć: {count}");
    let tab = Browser::default().open_with(with_polish(&["de", "pl-PL", "en"]));
    let t = Translator::new(tab.locale(), &PolishConventions);
    assert_eq!(t.format(&tab.label(Button::Main).unwrap()), "Rzuć: 10");
}

#[test]
fn a_locale_shows_once_it_is_here_unless_another_has_been_chosen_since() {
    let browser = Browser::default();
    let mut tab = browser.open_with(with_polish(&["en"]));
    tab.holds_answers = true;
    tab.send(Event::Set(Setting::Language(Some(POLISH))));
    tab.send(Event::Set(Setting::Language(None)));
    tab.release();
    assert_eq!(tab.locale(), Locale::DEFAULT);

    browser.device.is_offline.set(true);
    tab.send(Event::Set(Setting::Language(Some(POLISH))));
    assert_eq!(tab.locale(), Locale::DEFAULT);
    assert_eq!(tab.notice_code(), Some("ui.not-loaded"));

    browser.device.is_offline.set(false);
    tab.send(Event::Set(Setting::Language(Some(POLISH))));
    assert_eq!(tab.locale(), POLISH);
    tab.reload();
    assert_eq!(tab.locale(), POLISH);
}
