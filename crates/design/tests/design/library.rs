//! Copies, imports and exports.

use splatter_core::{ErrorCode, Game};
use splatter_design::{
    Export, GameFile, Import, ImportError, MAX_IMPORT_BYTES, Warning, import, new_game_id,
    read_game, scaled_image_size, title,
};

use crate::support::{CONTEST, EN, FR, ONE_SIDED, POOL, built_in, data_games, opening_odds, parse};

fn refusal(text: &str) -> String {
    match read_game(text) {
        Err(ImportError::Refused(error)) => error.to_string(),
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_copy_of_any_game_that_is_data_plays_the_same_through_its_file() {
    assert_eq!(data_games().count(), Game::built_in().len() - 2);
    for original in data_games() {
        let copy = GameFile::copy_of(original, "mine".into(), EN).unwrap();
        let copy = read_game(&Export::of(&copy.to_game().unwrap(), EN).text).unwrap();
        assert_eq!(opening_odds(&copy), opening_odds(original), "{original:?}");
        assert_eq!(
            copy.example().unwrap().faces(),
            original.example().unwrap().faces()
        );
        assert!(copy.about().is_empty());
    }
}

#[test]
fn a_copy_of_a_built_in_game_is_in_the_users_language() {
    let copy = GameFile::copy_of(&built_in("bt-diary"), "mine".into(), FR).unwrap();
    let copy = copy.to_game().unwrap();
    let flag = &copy.sheet().dice[0].faces()[0];
    assert_eq!(flag.term.name().get("fr"), "Drapeau");
    assert_eq!(flag.symbols[0].name().get("fr"), "Drapeau");
    assert_eq!(title(&copy, FR), "My Design-diary rules");
}

#[test]
fn a_duplicate_keeps_the_written_rules() {
    let original = Game::read(&parse(&POOL.replace("Skirmish", &"é".repeat(120)))).unwrap();
    let copy = GameFile::copy_of(&original, "mine".into(), EN).unwrap();
    let copy = copy.to_game().unwrap();
    assert_eq!(
        (copy.about(), copy.summary()),
        (original.about(), original.summary())
    );
    assert_eq!(copy.id(), "mine");
    assert!(title(&copy, EN).starts_with("Every key · My ééé"));
}

#[test]
fn an_export_is_named_for_its_game_and_imports_as_the_same_game() {
    for (name, file_name) in [("Été à Québec!", "été-à-québec"), ("\\ufffd?", "joust")] {
        let game = read_game(&CONTEST.replace("Joust", name)).unwrap();
        let export = Export::of(&game, EN);
        assert_eq!(export.name, file_name);
        assert_eq!(read_game(&export.text), Ok(game));
    }
}

#[test]
fn text_is_read_as_people_bring_it() {
    let game = read_game(ONE_SIDED).unwrap();
    for text in [
        format!("\u{feff}{}", ONE_SIDED.replace('\n', "\r\n")),
        format!("{ONE_SIDED}// The end"),
        format!("```json\n{ONE_SIDED}```"),
        ONE_SIDED.replace("\"sides\": 1,", "sides: 1, // one side throws"),
        ONE_SIDED.replace("[\"wounds\"]", "['wounds',]"),
    ] {
        assert_eq!(read_game(&text).as_ref(), Ok(&game), "{text}");
    }
}

#[test]
fn a_wrong_file_names_its_cause_and_its_line_or_path() {
    let no_comma = ONE_SIDED.replace("\"Archery\",", "\"Archery\"");
    assert!(refusal(&no_comma).contains("expected a comma or } at line 5, column 3"));
    assert!(
        refusal(&ONE_SIDED.replace("\"die\": \"", "\"die\": \"x")).starts_with("pieces[0].die")
    );
    assert!(refusal("\"bt-boxed\"").contains("expected"));
    assert!(refusal("{\n\"format\": 1").contains("line 2"));
    for (text, error) in [
        (
            no_comma.replacen(',', ", // a note", 1),
            ImportError::Syntax { line: 5, column: 3 },
        ),
        (
            ONE_SIDED.replace("\"Archery\"", "“Archery”"),
            ImportError::CurlyQuotes(4),
        ),
        (
            ONE_SIDED.replace("Archery\"", "Archery”"),
            ImportError::CurlyQuotes(4),
        ),
        (
            ONE_SIDED.replace("Archery", "Arch\u{fffd}"),
            ImportError::Garbled(4),
        ),
        (r#"{"entries": {}}"#.to_owned(), ImportError::HistoryExport),
        (" ".repeat(MAX_IMPORT_BYTES + 1), ImportError::TooLarge),
    ] {
        assert_eq!(read_game(&text), Err(error));
    }
}

#[test]
fn endless_nesting_is_refused() {
    let result = read_game(&"[".repeat(1_000_000));
    assert!(
        matches!(result, Err(ImportError::Refused(error)) if error.code() == ErrorCode::TooLarge)
    );
}

#[test]
fn a_misspelt_symbol_is_warned_of() {
    let text = ONE_SIDED.replace("\"symbols\": []", "\"symbols\": [\"brust\", \"brust\"]");
    let Ok(Import::New(_, warnings)) = import(&text, &[], 0, |_| false) else {
        panic!("the file is legal");
    };
    assert!(matches!(&warnings[..], [Warning::UnusedSymbol(symbol)] if &*symbol.id == "brust"));
}

#[test]
fn an_import_keeps_both_versions_and_never_repeats_one() {
    let new_game = |text: &str, own: &[Game], deleted: &str| match import(text, own, 255, |id| {
        id == deleted
    }) {
        Ok(Import::New(game, _)) => game,
        other => panic!("{other:?}"),
    };
    let changed = CONTEST.replace("Joust", "Tilt");
    let first = new_game(CONTEST, &[], "");
    let second = new_game(&changed, std::slice::from_ref(&first), "");
    assert_eq!([first.id(), second.id()], ["joust", "game-000000ff"]);
    assert_eq!(new_game(CONTEST, &[], "joust").id(), "game-000000ff");
    let own = [first, second.clone()];
    assert_eq!(
        import(&changed, &own, 1, |_| false),
        Ok(Import::AlreadyHere(second))
    );
    assert_eq!(
        &*new_game_id(255, |id| id == "game-000000ff"),
        "game-000000ff-2"
    );
}

#[test]
fn an_image_is_scaled_down_and_never_up_or_to_nothing() {
    assert_eq!(scaled_image_size(360, 640, 320), (180, 320));
    assert_eq!(scaled_image_size(20, 10, 320), (20, 10));
    assert_eq!(scaled_image_size(9000, 1, 320), (320, 1));
}
