use splatter_core::{Game, ReportKind};

use crate::support::seed;

#[test]
fn a_game_and_its_reports_declare_their_kind() {
    for (id, kind, on_track, in_turns) in [
        ("bt-diary", ReportKind::Pool, false, false),
        ("bt-rally", ReportKind::Pool, false, false),
        ("coleman-morale", ReportKind::Contest, false, false),
        ("bt-boxed", ReportKind::Track, true, true),
        ("bt-raid", ReportKind::Raid, false, true),
    ] {
        let game = Game::read(&id.into()).unwrap();
        let report = game.start().check().unwrap().step(seed(1), &[]).unwrap();
        assert_eq!((game.kind(), report.kind()), (kind, kind), "{id}");
        assert_eq!(
            (report.on_track, report.in_turns),
            (on_track, in_turns),
            "{id}"
        );
    }
}

#[test]
fn a_users_file_has_the_kind_of_its_mechanism() {
    let file = Game::read(&"coleman-melee".into()).unwrap().file().clone();
    assert_eq!(Game::read(&file).unwrap().kind(), ReportKind::Contest);
}
