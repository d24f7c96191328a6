//! `site.json`, its games and its colours.

use splatter_core::{Game, Value};
use splatter_site::{Color, Colors, GameList, Site};

const FULL: &str = r##"{"format": 1, "id": "marsh", "name": "Marsh <Fight>", "games": ["games/marsh.json", "risk"],
    "icon": "icons/192.png", "logo": "logo.png", "colors": {"accent": "#1a5b3c", "background": "#101820", "text": "#fafafa"},
    "languages": ["fr"], "home": "https://example.org/marsh?a", "workshop": false}"##;

fn read(text: &str) -> Result<Site, String> {
    Site::read(text, &["en", "fr"]).map_err(|error| error.to_string())
}

fn keys(object: Option<&Value>) -> Vec<&str> {
    let Some(Value::Object(members)) = object else {
        panic!("{object:?}")
    };
    members
        .iter()
        .map(|(key, _)| key.as_str())
        .filter(|key| *key != "$schema")
        .collect()
}

#[test]
fn a_site_is_written_as_it_is_read_and_the_schema_has_its_keys() {
    let site = read(&format!("\u{feff}{FULL}")).unwrap();
    let written = site.to_value();
    assert_eq!(written, Value::parse(FULL).unwrap());
    assert_eq!(
        (site.storage_name(), site.home_host()),
        ("flag-and-splatter/marsh".into(), Some("example.org"))
    );

    let schema = Value::parse(include_str!("../../../www/lib/site.schema.json")).unwrap();
    let properties = schema.get("properties");
    assert_eq!(keys(properties), keys(Some(&written)));
    assert_eq!(
        keys(properties.unwrap().get("colors").unwrap().get("properties")),
        keys(written.get("colors"))
    );
}

#[test]
fn the_file_that_is_shipped_is_the_released_app_with_its_database() {
    let site = read(include_str!("../../../www/app/static/site.json")).unwrap();
    assert_eq!(
        (site.storage_name(), site),
        ("flag-and-splatter".into(), Site::default())
    );
}

#[test]
fn a_mistake_is_named_with_its_file_and_key() {
    for (old, new, cause) in [
        ("\"name\"", "\"nmae\"", "\"nmae\" is not a key"),
        (
            "\"format\": 1",
            "\"format\": 2, \"new\": 1",
            "\"format\" needs a newer version",
        ),
        ("\"format\": 1,", "", "\"format\" must be 1"),
        ("\"marsh\"", "\"Marsh Fight\"", "\"id\" must be"),
        ("Marsh <Fight>", " ", "\"name\" must be"),
        (
            "games/marsh.json",
            "https://elsewhere.org/a.json",
            "\"games\" has \"https://elsewhere.org/a.json\"",
        ),
        (
            "games/marsh.json",
            "../a.json",
            "\"games\" has \"../a.json\"",
        ),
        (
            "[\"games/marsh.json\", \"risk\"]",
            "\"risk\"",
            "\"games\" must be a list",
        ),
        ("logo.png", "//elsewhere.org/a.png", "\"logo\" must be"),
        ("#1a5b3c", "red; x: y", "\"accent\" must be a colour"),
        (
            "\"background\": \"#101820\",",
            "",
            "\"text\" needs a \"background\"",
        ),
        (
            "\"fr\"",
            "\"de\"",
            "\"languages\" has \"de\", and takes only en, fr",
        ),
        (
            "https://example.org/marsh?a",
            "javascript:alert(1)",
            "\"home\" must be",
        ),
        ("false", "\"no\"", "\"workshop\" must be true or false"),
        ("false}", "false,}", "line 3"),
        (FULL, "[]", "the file must be an object"),
    ] {
        let error = read(&FULL.replace(old, new)).unwrap_err();
        assert!(
            error.starts_with("site.json: ") && error.contains(cause),
            "{error}"
        );
    }
}

#[test]
fn a_game_that_is_missing_or_wrong_is_named_with_its_file() {
    const GAME: &str = r#"{"format": 1, "id": "a", "name": "A", "mechanism": "contest", "dice": [{"id": "d", "faces": [1, 2]}]}"#;
    let games = |entries: &[&str]| {
        let text_of = |address: &str| match address {
            "good.json" | "same.json" => Ok(GAME.to_owned()),
            "wrong.json" => Ok(GAME.replace("[1, 2]", "[1]")),
            "page.json" => Ok("<!doctype html>".to_owned()),
            _ => Err("the server answered 404".to_owned()),
        };
        let list = GameList::parse(
            &Vec::from_iter(entries.iter().map(|entry| (*entry).to_owned())),
            text_of,
        );
        list.and_then(|list| list.read("site.json"))
            .map_err(|error| error.to_string())
    };
    assert_eq!(
        Vec::from_iter(games(&["good.json", "risk"]).unwrap().iter().map(Game::id)),
        ["a", "risk"]
    );
    for (entry, beginning) in [
        ("gone.json", "gone.json: the server answered 404"),
        ("wrong.json", "wrong.json: dice[0].faces"),
        ("page.json", "page.json: "),
        ("rsk", "site.json: unknown game \"rsk\""),
        ("same.json", "same.json: two games have the id \"a\""),
    ] {
        let error = games(&["good.json", entry]).unwrap_err();
        assert!(error.starts_with(beginning), "{error}");
    }
}

#[test]
fn whatever_follows_from_a_colour_can_be_read() {
    assert!((Color::BLACK.contrast(Color::WHITE) - 21.0).abs() < 1e-9);
    assert!((Color::parse("#767676").unwrap().contrast(Color::WHITE) - 4.54).abs() < 0.01);
    for color in [
        "#000000", "#ffffff", "#808080", "#ffff00", "#0000ff", "#f3ecdb",
    ]
    .map(|text| Color::parse(text).unwrap())
    {
        for page in [Color::LIGHT_PAGE, Color::DARK_PAGE] {
            assert!(color.readable_on(page).contrast(page) >= 6.0);
        }
        let properties = Colors {
            background: Some(color),
            ..Colors::default()
        }
        .properties();
        let texts = ["text", "muted", "attacker", "defender", "brand"];
        let texts = properties
            .iter()
            .filter(|(name, _)| texts.iter().any(|text| name.ends_with(text)));
        assert_eq!(
            texts
                .filter(|(_, text)| text.contrast(color) >= 4.5)
                .count(),
            5,
            "{color}"
        );
    }
}
