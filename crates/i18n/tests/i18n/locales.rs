//! Adding a locale, and the mistakes that can be made in doing so.

use std::fs;
use std::path::{Path, PathBuf};

use splatter_core::{Amount, Game};
use splatter_i18n::{Conventions, Locale, Part, Plural, Translator};
use splatter_i18n::{files, is_registered, register, t, testing};

use crate::locales;

/// What a browser's `Intl` answers for Polish and English.
struct Intl;

impl Conventions for Intl {
    fn plural(&self, tag: &str, count: Amount) -> Plural {
        let count = count.thousandths() / 1000;
        match (count % 10, count % 100) {
            _ if count == 1 => Plural::One,
            _ if tag == "en" => Plural::Other,
            (_, 12..=14) => Plural::Many,
            (2..=4, _) => Plural::Few,
            _ => Plural::Many,
        }
    }

    fn number(&self, _tag: &str, number: Amount) -> String {
        number.to_string()
    }
}

/// A copy of the default locale beside a Polish one, whose `roller.txt` has the line for `ui.roll`
/// replaced by `lines`.
fn folder_with_polish(name: &str, lines: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    let default = &locales()[0];
    for tag in ["en", "pl"] {
        fs::create_dir_all(folder.join(tag)).unwrap();
        for file in &default.files {
            let text: Vec<&str> = file
                .text
                .lines()
                .map(|line| match line.split_once('=') {
                    Some(("ui.roll", _)) if tag == "pl" => lines,
                    _ => line,
                })
                .collect();
            let path = folder.join(format!("{tag}/{}.txt", file.part.name()));
            fs::write(path, text.join("\r\n")).unwrap();
        }
    }
    fs::write(folder.join("index.txt"), "en = English\npl = Polski\n").unwrap();
    folder
}

#[test]
fn a_third_locale_with_three_plural_forms_is_added_by_data_alone() {
    let lines = "ui.roll = Rzuć: {count} {count|one=kostka|few=kostki|other=kostek}
        > hits = trafień
        > hits#few = trafienia";
    let read = files::read(&folder_with_polish("polish", lines)).unwrap();
    let locales: Vec<Locale> = read.into_iter().map(testing::register_all).collect();
    let polish = Locale::matching(&locales, "pl-PL").unwrap();
    assert_eq!(polish.name, "Polski");

    let t = Translator::new(polish, &Intl);
    assert_eq!(
        [1, 3, 12, 22].map(|count| t!(t, "ui.roll", count = count)),
        [
            "Rzuć: 1 kostka",
            "Rzuć: 3 kostki",
            "Rzuć: 12 kostek",
            "Rzuć: 22 kostki"
        ]
    );
    let report = Game::built_in()[0].example().unwrap();
    let note = t!(t, "count", what = &report.sides[0].tallies[1], count = 3);
    assert!(note.contains("3 trafienia"), "{note}");
    assert_eq!(t.translate("hits"), "trafień");
}

#[test]
fn a_mistake_in_a_locale_is_reported_with_its_file_and_key() {
    for (lines, problem) in [
        ("", "`ui.roll` is missing"),
        ("ui.roll = {count}\nui.rol = x", "`ui.rol` is not in"),
        ("ui.roll = {number}", "`ui.roll` uses the arguments"),
        ("ui.roll = {count#number}", "`ui.roll` uses the arguments"),
        (
            "ui.roll = {count}\nui.roll = {count}",
            "`ui.roll` is already",
        ),
        ("> Flag = a\n> Flag = b", "`> Flag` is already"),
        ("ui.roll {count}", "`ui.roll {count}` has no `=`"),
        ("ui.roll = {count {count}", "`ui.roll` has a `{`"),
        ("ui.roll = {count:bold}", "`ui.roll` has the unknown style"),
        ("ui.roll = {count|a|b|c}", "`ui.roll` needs two forms"),
        ("ui.roll = {count|one=a|few=b}", "`ui.roll` needs two forms"),
    ] {
        let folder = folder_with_polish("mistakes", lines);
        let error = files::read(&folder).unwrap_err();
        assert_eq!(error.path, folder.join("pl").join("roller.txt"));
        assert!(error.problem.starts_with(problem), "{error}");
    }
}

#[test]
fn a_part_falls_back_to_the_default_locale_until_it_is_registered() {
    let locale = Locale {
        tag: "de",
        name: "Deutsch",
    };
    let t = Translator::new(locale, &Intl);
    assert!(is_registered(Locale::DEFAULT, Part::Roller));
    assert!(!is_registered(locale, Part::Roller));
    assert_eq!(t!(t, "ui.back"), "Back");

    register(locale, Part::Roller, "ui.back = Zurück");
    register(locale, Part::Roller, "ui.back = Retour\nui.menu = Menü");
    assert!(is_registered(locale, Part::Roller) && !is_registered(locale, Part::Pages));
    assert_eq!(t!(t, "ui.back"), "Zurück");
    assert_eq!(t!(t, "ui.menu"), "Menu");
}

#[test]
fn a_tag_matches_exactly_or_else_by_its_language() {
    let locales = ["en", "pt-BR", "pt", "zh-Hans"].map(|tag| Locale { tag, name: "" });
    for (asked, expected) in [
        ("EN", Some("en")),
        ("en-GB", Some("en")),
        ("pt-br", Some("pt-BR")),
        ("pt-PT", Some("pt")),
        ("zh", Some("zh-Hans")),
        ("eng", None),
        ("", None),
    ] {
        let found = Locale::matching(&locales, asked);
        assert_eq!(found.map(|locale| locale.tag), expected, "{asked}");
    }
}
