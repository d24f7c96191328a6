use splatter_core::{Game, Value};
use splatter_study::{Draft, FileFault, items, read_file, write_file};

use crate::game;

fn diary() -> Draft {
    Draft::of(&game("bt-diary")).unwrap()
}

#[test]
fn a_copy_of_any_game_that_is_data_plays_the_same_through_its_file() {
    for original in Game::built_in() {
        let Some(draft) = Draft::of(original) else {
            assert!(["bt-boxed", "bt-raid"].contains(&original.id()));
            continue;
        };
        let copy = read_file(&write_file(&draft.game().unwrap())).unwrap();
        let odds = |game: &Game| game.start().check().unwrap().odds().unwrap().to_value();
        assert_eq!(odds(&copy), odds(original), "{original:?}");
        assert_eq!(
            copy.example().unwrap().faces(),
            original.example().unwrap().faces()
        );
    }
}

#[test]
fn one_side_can_change_while_its_twin_stays() {
    let mut draft = diary();
    draft.set_symbols("dice/0/faces/1", &["flag".into(), "joker".into()], "Blank");
    draft.set_symbols("dice/0/faces/4", &[], "Blank");
    let game = draft.game().unwrap();
    let faces: Vec<_> = game.sheet().dice[0]
        .faces()
        .iter()
        .map(|face| (face.term.id(), face.term.name().get("en"), face.copies))
        .collect();
    assert_eq!(
        [faces[0], faces[1], faces[4]],
        [
            ("flag", "Flag", 1),
            ("flag-joker", "Flag + Joker", 1),
            ("blank", "Blank", 2)
        ]
    );
}

#[test]
fn removing_any_one_thing_leaves_a_game_that_rolls() {
    for draft in Game::built_in().iter().filter_map(Draft::of) {
        for list in [
            "symbols",
            "tags",
            "dice",
            "pieces",
            "choices",
            "choices/0/options",
            "tallies",
            "rules",
            "dice/0/faces",
        ] {
            let count = items(draft.get(list)).len();
            for place in (0..count).filter(|_| count > 1) {
                let mut changed = draft.clone();
                changed.set(&format!("{list}/{place}"), Value::Null);
                let game = changed.game().unwrap_or_else(|error| {
                    panic!("{:?} less {list}/{place}: {error}", draft.get("id"))
                });
                assert!(game.start().check().is_ok());
            }
        }
    }
}

#[test]
fn a_rule_goes_with_its_condition_and_a_verdict_follows_the_sides() {
    let mut draft = diary();
    draft.set("choices/0", Value::Null);
    assert_eq!(items(draft.get("rules")).len(), 4);
    draft.set("sides", 1.into());
    assert_eq!(draft.game().unwrap().sheet().sides.len(), 1);
    draft.set("sides", 2.into());
    let mut untouched = diary();
    untouched.set("choices/0", Value::Null);
    assert_eq!(
        draft.game().unwrap().explanation(),
        untouched.game().unwrap().explanation()
    );
}

#[test]
fn new_games_roll_and_take_ids_of_their_own() {
    for mut draft in [Draft::blank(["A", "B", "C", "D"]), Draft::numeric()] {
        draft.branch("mine", "Été à Québec!");
        let game = draft.game().unwrap();
        assert_eq!((game.id(), game.start().check().is_ok()), ("mine", true));
    }
}

#[test]
fn a_wrong_file_names_its_line_or_path() {
    let good = write_file(&diary().game().unwrap());
    assert!(read_file(&format!("\u{feff}{}", good.replace('\n', "\r\n"))).is_ok());
    assert_eq!(
        read_file(&good.replacen("Tomahawks", "Tom\u{fffd}", 1)).err(),
        Some(FileFault::Garbled(5))
    );
    assert!(read_file(&format!("```json\n{good}```")).is_ok());
    assert_eq!(
        read_file(r#"{"entries": {}}"#).err(),
        Some(FileFault::Export)
    );
    for (text, cause) in [
        (good.replacen(',', "", 1), "line 3, column 3"),
        (
            good.replace("\"die\": \"battle", "\"die\": \"x"),
            "pieces[0].die",
        ),
        ("\"bt-boxed\"".into(), "expected"),
    ] {
        assert!(
            matches!(read_file(&text), Err(FileFault::Wrong(error)) if error.to_string().contains(cause)),
            "{cause}"
        );
    }
}

#[test]
fn an_example_that_no_longer_fits_does_not_take_the_opening_battle_with_it() {
    let mut draft = diary();
    draft.set_symbols("dice/0/faces/5", &["flag".into()], "Blank");
    draft.set("pieces/3", Value::Null);
    let game = draft.game().unwrap();
    assert_eq!(
        (game.example(), game.start().check().unwrap().dice()),
        (None, 9)
    );
}

#[test]
fn a_side_is_renamed_when_its_symbol_goes_and_differently_named_sides_stay_apart() {
    let mut draft = Draft::of(&game("bt-plain-die")).unwrap();
    draft.set("symbols/1", Value::Null);
    draft.set("dice/0/faces/5/name", "Gun jams".into());
    let game = draft.game().unwrap();
    let faces = game.sheet().dice[0]
        .faces()
        .iter()
        .map(|face| (face.term.name().get("en"), face.copies));
    assert_eq!(
        faces.collect::<Vec<_>>(),
        [("Flag", 2), ("Blank", 3), ("Gun jams", 1)]
    );
}
