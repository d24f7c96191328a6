//! Undo, faults and drafts.

use splatter_core::Game;
use splatter_design::history::Backtest;
use splatter_design::{
    Chart, Comparison, EditSession, Figures, GameFile, List, NumberField, OpenError, Overview,
    StickerSheet, TextField,
};

use crate::support::{EN, POOL, built_in, edit_copy, edit_file, legal_files, parse, reloaded};

#[test]
fn what_components_hold_fits_in_a_signal() {
    fn fits<T: Clone + PartialEq + Send + Sync + 'static>() {}
    fits::<(EditSession, GameFile, Comparison, Figures, Chart)>();
    fits::<(Backtest, Overview, StickerSheet)>();
}

#[test]
fn typing_in_one_box_is_one_step_of_the_undo() {
    let mut session = edit_copy("cc-memoir");
    let original = session.game().clone();
    for name in ["A", "AB", "ABC"] {
        assert!(session.set_text(TextField::GameName, name, EN));
    }
    assert!(!session.set_text(TextField::GameName, "ABC", EN));
    session.set_text(TextField::Credit, "Me", EN);
    session.set_text(TextField::GameName, "ABCD", EN);

    assert!(session.undo() && session.undo());
    assert_eq!(session.game().name().get("en"), "ABC");
    assert!(session.undo() && !session.can_undo() && !session.undo());
    assert_eq!(*session.game(), original);
    assert!(session.redo() && session.can_redo());
    session.set_text(TextField::GameName, "Other", EN);
    assert!(!session.redo() && session.undo());
    assert_eq!(session.game().name().get("en"), "ABC");
}

#[test]
fn undoing_everything_gives_back_the_very_game_that_was_opened() {
    for file in legal_files() {
        let mut session = edit_file(&file);
        assert_eq!(session.draft(), None);
        assert!(!session.commit(|_| {}));
        session.add(List::Dice, EN);
        assert_eq!(session.draft(), None);
        session.undo();
        assert_eq!(*session.game().file(), file);
    }
}

#[test]
fn the_undo_keeps_the_last_200_steps() {
    let mut session = edit_copy("coleman-melee");
    for revision in 2..=250 {
        session.commit(|file| file.head.revision = Some(revision));
    }
    while session.undo() {}
    assert_eq!(session.game().revision(), 50);
}

#[test]
fn typing_a_number_of_sides_cuts_none_off_on_the_way() {
    let mut session = edit_copy("bt-diary");
    let before = session.game().sheet().dice[0].clone();
    for typed in [1, 12] {
        session.set_number(NumberField::SideCount(0), typed, EN);
    }
    let after = &session.game().sheet().dice[0];
    assert_eq!(after.faces()[..4], before.faces()[..4]);
    assert_eq!((after.faces().len(), after.sides()), (5, 12));
}

#[test]
fn a_fault_keeps_the_last_legal_game_and_outlasts_a_reload() {
    let mut session = edit_copy("bt-diary");
    let sentences = session.sentences(List::Rules);
    session.set_text(TextField::GameName, "Legal", EN);
    assert!(!session.export(EN).is_outdated);
    session.set_text(TextField::GameName, " ", EN);
    session.commit(|file| file.move_up(List::Rules.at(1)));
    session.add(List::Rules, EN);

    let mut session = reloaded(&session);
    assert_eq!(
        session.fault().unwrap().to_string(),
        "name: this is required"
    );
    let export = session.export(EN);
    assert_eq!((export.name.as_str(), export.is_outdated), ("legal", true));
    assert_eq!(session.sentences(List::Rules)[0], sentences[1]);
    assert_eq!(session.sentences(List::Rules)[5], None);
    session.set_text(TextField::GameName, "Mended", EN);
    assert_eq!((session.fault(), session.draft()), (None, None));
    assert!(session.sentences(List::Rules)[5].is_some());
}

#[test]
fn a_built_in_game_or_a_damaged_draft_does_not_open() {
    let game = Game::read(&parse(POOL)).unwrap();
    let damaged = parse(r#"{ "dice": 3 }"#);
    assert_eq!(
        EditSession::open(built_in("bt-diary"), None),
        Err(OpenError::NotEditable)
    );
    assert_eq!(
        EditSession::open(game, Some(&damaged)),
        Err(OpenError::UnreadableDraft)
    );
}

#[test]
fn a_draft_with_billions_of_copies_is_only_a_fault() {
    let game = Game::read(&parse(POOL)).unwrap();
    let draft = parse(&POOL.replace(r#""copies": 2"#, r#""copies": 2000000000"#));
    let mut session = EditSession::open(game, Some(&draft)).unwrap();
    assert!(session.fault().is_some());
    session.set_number(NumberField::SideCount(0), 6, EN);
    assert_eq!(session.fault(), None);
}
