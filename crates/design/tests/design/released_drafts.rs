//! Games and drafts as the first release stored them.

use splatter_core::{Game, Value};
use splatter_design::{EditSession, NumberField, PickField, TextField};

use crate::support::{EN, parse, reloaded};

const STORAGE: &str = include_str!("../../../../tests/fixtures/storage-1-workshop.json");

fn stored_games() -> Vec<EditSession> {
    let Value::Object(entries) = parse(STORAGE) else {
        panic!("the fixture is an object");
    };
    let open = |(_, entry): &(String, Value)| {
        let game = Game::read(entry.get("file").unwrap()).unwrap();
        let session = EditSession::open(game, entry.get("draft")).unwrap();
        assert_eq!(session.fault().is_some(), entry.get("draft").is_some());
        session
    };
    let games = entries.iter().filter(|(key, _)| key.starts_with("game/"));
    games.map(open).collect()
}

#[test]
fn each_stored_draft_opens_with_its_fault_and_can_be_mended() {
    let mut drafts = stored_games();
    drafts.retain(|session| session.fault().is_some());
    assert_eq!(drafts.len(), 5);
    for mut session in drafts {
        assert_eq!(reloaded(&session).file(), session.file());
        let path = session.fault().unwrap().path().to_owned();
        let pieces = session.file().pool().map(|pool| pool.pieces.clone());
        if path == "name" {
            session.set_text(TextField::GameName, "Mended", EN);
        } else if path.ends_with("tags") {
            let tag = &pieces.unwrap()[0].tags[0];
            session.commit(|file| file.toggle(PickField::PieceTags(0), tag));
        } else {
            for piece in 0..pieces.unwrap().len() {
                session.set_number(NumberField::PieceMin(piece), 0, EN);
            }
        }
        assert_eq!(session.fault(), None, "{path}");
        assert!(session.game().start().check().is_ok());
    }
}

#[test]
fn a_stored_game_keeps_its_dice_and_rules_through_an_edit() {
    for mut session in stored_games() {
        if session.fault().is_none() {
            let before = session.game().clone();
            assert_eq!(session.draft(), None);
            assert!(session.set_text(TextField::Credit, "Somebody", EN));
            assert_eq!(session.game().sheet(), before.sheet());
            assert_eq!(session.game().explanation(), before.explanation());
        }
    }
}
