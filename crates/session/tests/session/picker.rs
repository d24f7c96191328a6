//! The game picker's lists and its search.

use futures::executor::block_on;
use splatter_core::Game;
use splatter_i18n::Translator;
use splatter_i18n::testing::{english, french};
use splatter_logbook::{Export, Settings};
use splatter_session::{Action, Destination, Event, Picker, Setting};
use unicode_normalization::UnicodeNormalization;

use crate::harness::{Browser, Tab};
use crate::samples::{coins, game, muster};

fn picker(tab: &Tab, t: Translator) -> Picker {
    block_on(Picker::load(tab, tab.store.clone(), t, |text| {
        text.nfkd().collect()
    }))
}

/// The ids of the games under a heading.
fn under(tab: &Tab, heading: &str) -> Vec<String> {
    let groups = picker(tab, english()).groups.into_iter();
    let groups = groups.filter(|group| english().format(&group.title) == heading);
    let games = groups.flat_map(|group| group.games);
    games.map(|one| one.game.id().into()).collect()
}

fn search(tab: &Tab, t: Translator, text: &str) -> Vec<String> {
    let found = picker(tab, t).search(text).unwrap();
    found.iter().map(|one| one.game.id().into()).collect()
}

fn choose(tab: &mut Tab, id: &str) {
    tab.go_to(Destination::Game(game(id)));
    tab.settle();
}

fn star(tab: &mut Tab, game: Game, on: bool) {
    tab.send(Event::Set(Setting::Favourite(game, on)));
}

#[test]
fn every_game_is_listed_once_and_no_title_is_split() {
    let groups = picker(&Browser::default().open(), english()).groups;
    let groups = Vec::from_iter(groups.iter().filter(|group| !group.is_shortcuts));
    for game in Game::built_in() {
        let listed = groups.iter().flat_map(|group| &group.games);
        let times = listed.filter(|one| one.game == *game).count();
        assert_eq!(times, usize::from(game.part_of().is_none()), "{game:?}");
        let with_its_title = groups.iter().filter(|group| {
            let mut games = group.games.iter();
            games.any(|one| one.game.name() == game.name())
        });
        assert_eq!(with_its_title.count(), 1, "{game:?}");
    }
    assert!(groups.iter().all(|group| group.games.len() > 1));
}

#[test]
fn the_recent_games_are_those_chosen_or_rolled_last() {
    let browser = Browser::default();
    let mut tab = browser.open();
    assert!(under(&tab, "Recent").is_empty());
    tab.tap(Action::Roll);
    choose(&mut tab, "sw-armada");
    assert_eq!(under(&tab, "Recent"), ["sw-armada", "bt-diary"]);
    for id in ["cc-memoir", "bt-raid", "sw-armada"] {
        choose(&mut tab, id);
    }
    let recent = ["sw-armada", "bt-boxed", "cc-memoir"];
    assert_eq!(under(&browser.open(), "Recent"), recent);
}

#[test]
fn favourites_come_first_and_outlast_a_reload_and_a_backup() {
    let browser = Browser::default();
    let mut tab = browser.open();
    for id in ["cc-ancients", "bt-diary", "sw-armada", "sw-armada"] {
        star(&mut tab, game(id), true);
    }
    star(&mut tab, game("cc-ancients"), false);
    let tab = browser.open();
    let first = &picker(&tab, english()).groups[0];
    assert_eq!(english().format(&first.title), "Favourites");
    assert_eq!(under(&tab, "Favourites"), ["bt-diary", "sw-armada"]);
    assert!(under(&tab, "Recent").is_empty());

    let backup = Export::read(&block_on(tab.store.export()).files[0]).unwrap();
    let other = Browser::default();
    block_on(other.open().store.import(backup)).unwrap();
    assert_eq!(
        under(&other.open(), "Favourites"),
        ["bt-diary", "sw-armada"]
    );
}

#[test]
fn a_star_is_on_every_version_of_a_users_game_and_not_on_its_namesake() {
    let version = |name: &str| {
        let mut file = coins().game().file().clone();
        if let splatter_core::Value::Object(members) = &mut file {
            members.retain(|(key, _)| key != "id" && key != "name");
        }
        file.insert("id", "cc-memoir".into());
        file.insert("name", name.into());
        Game::read(&file).unwrap()
    };
    let mut settings = Settings::default();
    settings.set_favourite(&version("First"), true);
    assert!(settings.is_favourite(&version("Second")));
    assert!(!settings.is_favourite(&game("cc-memoir")));
}

#[test]
fn a_search_ignores_case_accents_and_punctuation_in_both_languages() {
    let tab = Browser::default().open();
    for t in [english(), french()] {
        for text in ["memoir 44", "Mémoire", "MEMOIR '44", "memoir44", " 44  mem"] {
            assert_eq!(search(&tab, t, text), ["cc-memoir"], "{text}");
        }
        for text in ["x wing", "X-Wing", "xwing", "star wars x"] {
            assert_eq!(search(&tab, t, text), ["x-wing"], "{text}");
        }
        for (text, id) in [
            ("A&A", "aa-land"),
            ("WotR", "wotr-round"),
            ("crt", "odds-table"),
            ("40k", "hit-wound-save"),
        ] {
            assert_eq!(search(&tab, t, text), [id], "{text}");
        }
        assert_eq!(search(&tab, t, "hero quest"), ["heroquest"]);
        assert_eq!(search(&tab, t, "axis and allies"), ["aa-land"]);
        for text in ["commands and colors", "commands&colors", "commandscolors"] {
            assert_eq!(search(&tab, t, text).len(), 4, "{text}");
        }
    }
    assert_eq!(
        search(&tab, french(), "boxed"),
        search(&tab, french(), "boxed game")
    );
    assert_eq!(search(&tab, french(), "boite")[0], "bt-boxed");
    assert_eq!(search(&tab, french(), "guerre de l'anneau"), ["wotr-round"]);
    assert!(search(&tab, english(), "boite").is_empty());
    assert!(search(&tab, english(), "memoir armada").is_empty());
    assert_eq!(picker(&tab, english()).search(" - ’"), None);
}

#[test]
fn a_search_puts_names_before_summaries_and_then_favourites_first() {
    let mut tab = Browser::default().open();
    assert_eq!(
        search(&tab, english(), "melee"),
        ["coleman-melee", "cc-napoleonics"]
    );
    star(&mut tab, game("cc-napoleonics"), true);
    assert_eq!(search(&tab, english(), "melee")[0], "coleman-melee");
    assert_eq!(search(&tab, english(), "commands")[0], "cc-napoleonics");
}

#[test]
fn a_users_game_is_listed_and_found_in_any_script() {
    let mut tab = Browser::default().open();
    let text = splatter_logbook::to_json(&coins().to_value());
    tab.set_up(muster(&text.replace("Coins", "Cœur d’Ælfric: Бой 関ヶ原")));
    assert_eq!(under(&tab, "Your games"), ["coins"]);
    for text in ["coeur", "aelfric", "БОЙ", "原"] {
        assert_eq!(search(&tab, english(), text), ["coins"], "{text}");
    }
}

#[test]
fn a_publishers_games_replace_ours_and_a_withdrawn_one_keeps_its_battles() {
    let mut browser = Browser {
        offered: vec![coins().game().clone(), game("risk")],
        ..Browser::default()
    };
    let mut tab = browser.open();
    assert_eq!(tab.forces().game().id(), "coins");
    assert_eq!(under(&tab, "Games"), ["coins", "risk"]);
    assert_eq!(search(&tab, english(), "bayonets"), [""; 0]);
    tab.roll(coins());
    tab.settle();

    browser.offered.remove(0);
    assert_eq!(browser.open().forces().game().id(), "risk");
    assert_eq!(browser.battles().len(), 1);
}
