//! What each edit does to the game.

use serde_json::json;
use splatter_core::Side;
use splatter_design::file::Ties;
use splatter_design::{
    EditSession, GameFile, List, NumberField, PickField, Setting, SettingField, SideEffect, Switch,
    TextField, Warning,
};

use crate::support::{
    CONTEST, EN, FR, ONE_SIDED, POOL, all_lists, assert_close, edit_copy, edit_file, legal_files,
    parse, reloaded,
};

/// The id, English name and copies of each face of the game's first die.
fn faces(session: &EditSession) -> Vec<(&str, &str, u32)> {
    let faces = session.game().sheet().dice[0].faces().iter();
    faces
        .map(|face| (face.term.id(), face.term.name().get("en"), face.copies))
        .collect()
}

fn side_names(session: &EditSession) -> Vec<String> {
    let sides = session.file().pool().unwrap().dice[0].sides();
    sides.map(|face| face.term.label("en")).collect()
}

fn remove(session: &mut EditSession, list: List, index: usize) {
    assert!(session.commit(|file| file.remove(list.at(index), EN)));
}

fn switch(session: &mut EditSession, switch: Switch, on: bool) {
    assert!(session.commit(|file| file.set_switch(switch, on)));
}

#[test]
fn a_game_built_from_nothing_has_the_odds_that_counting_gives() {
    let game = GameFile::new_pool("mine".into(), EN).to_game().unwrap();
    let mut session = EditSession::open(game, None).unwrap();
    session.commit(|file| file.add_new_symbol_to_side(0, 0, EN));
    session.set_text(TextField::Name(List::Symbols.at(0)), "Blade", EN);
    for _ in 0..2 {
        session.commit(|file| file.add_symbol_to_side(0, 1, &"flag".into(), EN));
    }
    session.commit(|file| file.add_new_symbol_to_side(0, 2, EN));
    session.set_number(NumberField::SideCount(0), 4, EN);
    let choice = session.add(List::Choices, EN).unwrap();
    session.set_text(TextField::Name(List::Options(0).at(0)), "Uphill", EN);
    assert_eq!(session.file().label(choice, "en"), "Uphill");
    let uphill = session
        .file()
        .picks(PickField::When(List::Rules.at(1)), "en")
        .remove(0);
    session.commit(|file| file.toggle(PickField::When(List::Rules.at(1)), &uphill.id));
    session.choose(SettingField::Ties, &Setting::Winner(Ties::None));
    for side in Side::BOTH {
        session.set_number(NumberField::OpeningPieces(side, 0), 1, EN);
    }

    assert_eq!(
        side_names(&session),
        ["Blade", "Blade + Blade", "Star", "Blank"]
    );
    // The sides are worth 1, 2, 0 and 0. Of 16 pairs, 2 + 3 are wins and 1 + 1 + 4 are ties.
    let wins = session.game().start().check().unwrap().odds().unwrap().wins;
    assert_close(wins.attacker, 5.0 / 16.0);
    assert_close(wins.none, 6.0 / 16.0);
}

#[test]
fn a_contest_takes_new_numbers_and_a_morale_rule() {
    let game = GameFile::new_contest("mine".into(), EN).to_game().unwrap();
    let mut session = EditSession::open(game, None).unwrap();
    session.set_number(NumberField::FaceNumber { die: 0, side: 5 }, 999, EN);
    session.set_number(NumberField::SideCount(0), 8, EN);
    session.set_number(NumberField::OpeningStrength(Side::Defender), 4, EN);
    assert_eq!(session.file().number(NumberField::BreaksAt), None);
    switch(&mut session, Switch::Morale, true);
    session.set_number(NumberField::BreaksAt, 3, EN);
    let file = json!(session.game().file());
    assert_eq!(
        file["dice"][0]["faces"],
        json!([1, 2, 3, 4, 5, 999, 1000, 1000])
    );
    assert_eq!(file["breaksAt"], 3);
    assert_eq!(
        file["start"],
        json!({ "attacker": { "strength": 10 }, "defender": { "strength": 4 } })
    );
}

#[test]
fn one_side_changes_while_its_twin_stays() {
    let mut session = edit_copy("bt-diary");
    session.commit(|file| file.add_symbol_to_side(0, 1, &"joker".into(), EN));
    session.commit(|file| file.remove_symbol_from_side(0, 4, 0, EN));
    let faces = faces(&session);
    assert_eq!(
        faces[..2],
        [("flag", "Flag", 1), ("flag-joker", "Flag + Joker", 1)]
    );
    assert_eq!(faces[4], ("blank", "Blank", 2));
    assert_eq!(session.face(0, 1).unwrap().1.term.id(), "flag-joker");
}

#[test]
fn a_side_with_its_own_picture_is_a_face_of_its_own() {
    let mut session = edit_copy("bt-diary");
    session.commit(|file| file.set_side_art(0, 1, "star"));
    assert_eq!(
        faces(&session)[..2],
        [("flag", "Flag", 1), ("flag-2", "Flag", 1)]
    );
    assert_eq!(session.face(0, 1).unwrap().1.term.art(), Some("star"));
    session.commit(|file| file.set_side_art(0, 1, ""));
    assert_eq!(faces(&session)[0], ("flag", "Flag", 2));
}

#[test]
fn sides_stay_in_the_users_order_after_a_reload() {
    let mut session = edit_copy("sw-armada");
    session.commit(|file| file.add_symbol_to_side(0, 7, &"hit".into(), EN));
    assert_eq!(faces(&session)[0], ("hit", "Hit", 3));
    assert_eq!(
        side_names(&reloaded(&session))[5..],
        ["Accuracy", "Blank", "Hit"]
    );
}

#[test]
fn faces_that_differ_only_in_name_stay_apart() {
    let mut session = edit_file(&parse(POOL));
    remove(&mut session, List::Symbols, 0);
    let names: Vec<_> = faces(&session).iter().map(|face| face.1).collect();
    assert_eq!(names, ["Blank", "Miss", "Jam", "Flag"]);
}

#[test]
fn a_side_that_loses_its_symbol_joins_the_other_blanks() {
    let mut session = edit_copy("bt-plain-die");
    remove(&mut session, List::Symbols, 1);
    assert_eq!(
        faces(&session),
        [("flag", "Flag", 2), ("blank", "Blank", 4)]
    );
}

#[test]
fn removing_any_one_thing_leaves_a_game_that_rolls() {
    for session in legal_files().iter().map(edit_file) {
        for list in all_lists(0)
            .into_iter()
            .filter(|list| session.file().can_remove(*list))
        {
            for index in 0..session.file().count(list) {
                let mut session = session.clone();
                remove(&mut session, list, index);
                let context = format!("{:?} less {list:?} {index}", session.game());
                assert_eq!(session.fault(), None, "{context}");
                assert!(session.game().start().check().is_ok(), "{context}");
            }
        }
    }
}

#[test]
fn each_list_fills_to_its_limit_with_legal_entries() {
    for list in [
        List::Dice,
        List::Pieces,
        List::Tags,
        List::Options(0),
        List::Choices,
        List::Tallies,
        List::Symbols,
        List::Rules,
        List::Numbers,
        List::Modifiers,
        List::Rerolls,
        List::Changes,
        List::FollowUps,
        List::Cancels,
    ] {
        let mut session = edit_copy("bt-diary");
        session.commit(|file| while file.add(list, EN).is_some() {});
        assert_eq!(session.file().count(list), list.limit().max as usize);
        assert_eq!(session.fault(), None, "{list:?}");
    }
}

#[test]
fn a_new_name_skips_a_number_that_is_in_use() {
    let mut session = edit_file(&parse(CONTEST));
    session.add(List::Dice, EN);
    remove(&mut session, List::Dice, 1);
    let die = session.add(List::Dice, EN).unwrap();
    assert_eq!(session.file().label(die, "en"), "Die 4");
    assert_eq!(
        json!(session.game().file())["start"]["defender"]["strength"],
        2
    );
}

#[test]
fn a_rule_goes_with_its_condition_and_the_user_is_told() {
    let mut session = edit_copy("bt-diary");
    remove(&mut session, List::Choices, 0);
    assert_eq!(session.file().count(List::Rules), 4);
    assert_eq!(session.side_effects(), [SideEffect::RulesRemoved(1)]);
}

#[test]
fn one_side_rolling_is_warned_of_and_forgets_nothing() {
    let mut session = edit_copy("bt-diary");
    let before = session.game().clone();
    switch(&mut session, Switch::OneSided, true);
    assert_eq!(session.game().sheet().sides, [Side::Attacker]);
    assert_eq!(session.file().warnings(), [Warning::EnemyIgnored(4)]);
    assert_eq!(
        session
            .file()
            .picks(PickField::Enemy(List::Rules.at(1)), "en"),
        []
    );
    let mut session = reloaded(&session);
    switch(&mut session, Switch::OneSided, false);
    assert_eq!(*session.game(), before);
}

#[test]
fn a_verdict_and_rerolls_come_back_as_they_were() {
    for (game, field) in [
        ("bt-diary", Switch::Verdict),
        ("sw-armada", Switch::Rerolls),
    ] {
        let mut session = edit_copy(game);
        let before = session.game().explanation();
        switch(&mut session, field, false);
        assert_eq!(session.game().explanation(), before[..before.len() - 1]);
        let mut session = reloaded(&session);
        switch(&mut session, field, true);
        assert_eq!(session.game().explanation(), before);
    }
}

#[test]
fn a_switch_that_gains_an_option_stays_off_by_default() {
    let mut session = edit_copy("sw-armada");
    assert_eq!(
        session.add(List::Options(1), EN),
        Some(List::Options(1).at(0))
    );
    let options = &session.game().sheet().choices[1].options;
    assert_eq!([options[0].id(), options[1].id()], ["option-1", "rerolls"]);
    assert_eq!(session.side_effects(), []);
}

#[test]
fn the_user_is_told_when_a_removal_changes_a_default() {
    let mut session = edit_copy("sw-armada");
    remove(&mut session, List::Options(0), 1);
    assert!(
        matches!(session.side_effects(), [SideEffect::OffByDefault(term)] if &*term.id == "ship-to-ship")
    );

    let mut session = edit_copy("bt-diary");
    session.add(List::Options(0), EN);
    remove(&mut session, List::Options(0), 0);
    assert!(
        matches!(session.side_effects(), [SideEffect::OnByDefault(term)] if &*term.id == "settled")
    );
}

#[test]
fn rerolls_go_with_their_condition() {
    let mut session = edit_copy("sw-armada");
    remove(&mut session, List::Choices, 1);
    assert_eq!(session.game().file().get("reroll"), None);
    assert_eq!(session.side_effects(), [SideEffect::RerollsOff]);
}

#[test]
fn pieces_go_with_their_die_unless_none_would_be_left() {
    let mut session = edit_copy("sw-armada");
    remove(&mut session, List::Dice, 0);
    let pieces = session.game().sheet().pieces.iter();
    assert_eq!(
        Vec::from_iter(pieces.map(|piece| piece.term.id())),
        ["blue", "black"]
    );
    assert!(matches!(session.side_effects(), [SideEffect::PiecesRemoved(red)] if red.len() == 1));

    let mut session = edit_copy("bt-diary");
    session.add(List::Dice, EN);
    remove(&mut session, List::Dice, 0);
    assert_eq!(session.game().sheet().pieces.len(), 4);
    assert!(
        matches!(session.side_effects(), [SideEffect::PiecesGivenDie(die)] if &*die.id == "die-2")
    );
}

#[test]
fn a_verdict_goes_with_the_last_tally_of_its_score() {
    let mut session = edit_file(&parse(ONE_SIDED));
    session.add(List::Tallies, EN);
    remove(&mut session, List::Tallies, 0);
    assert!(!session.file().is_on(Switch::Verdict));
    assert_eq!(session.side_effects(), [SideEffect::VerdictRemoved]);
}

#[test]
fn a_rule_is_edited_field_by_field() {
    let mut session = edit_copy("bt-diary");
    session.commit(|file| file.toggle(PickField::RuleSymbols(1), &"joker".into()));
    session.commit(|file| file.toggle(PickField::RuleSymbols(1), &"triangle".into()));
    // Its last symbol stays, and it cannot refer to what the game lacks.
    assert!(!session.commit(|file| file.toggle(PickField::RuleSymbols(1), &"joker".into())));
    assert!(
        !session
            .commit(|file| file.select(PickField::Piece(List::Rules.at(1)), Some("nobody".into())))
    );
    session.commit(|file| file.select(PickField::Piece(List::Rules.at(1)), Some("redcoat".into())));
    session.commit(|file| file.select(PickField::Enemy(List::Rules.at(1)), None));
    session.set_number(
        NumberField::Add {
            part: List::Rules.at(1),
            tally: 0,
        },
        2,
        EN,
    );
    session.set_number(
        NumberField::Add {
            part: List::Rules.at(1),
            tally: 1,
        },
        0,
        EN,
    );
    session.commit(|file| file.move_up(List::Rules.at(1)));
    assert_eq!(
        json!(session.game().file())["rules"][0],
        json!({ "id": "light", "symbol": ["joker"], "piece": "redcoat", "add": { "flags": 2 } })
    );
}

#[test]
fn letters_replace_an_image_and_looks_reach_the_game() {
    let mut session = edit_file(&parse(POOL));
    let symbol = session.file().find(List::Symbols, "hit").unwrap();
    session.set_letters(symbol, " <é> ");
    session.set_color(symbol, Some("#102030"));
    switch(&mut session, Switch::Outline(symbol), false);
    let hit = &session.game().sheet().dice[0].faces()[0].symbols[0];
    assert_eq!((hit.art(), hit.color()), (Some("<é>"), Some("#102030")));
    assert!(hit.image().is_none() && !hit.is_outlined());
    session.commit(|file| file.set_image(symbol, Some("https://example.org/a.png".into())));
    assert_eq!(session.fault().unwrap().path(), "symbols[0].image");
}

#[test]
fn typing_in_one_language_leaves_the_others() {
    let mut session = edit_file(&parse(&POOL.replace(r#", "en": "Skirmish""#, "")));
    assert_eq!(
        session.file().text(TextField::GameName, "en"),
        "Escarmouche"
    );
    session.set_text(TextField::GameName, "", EN);
    assert_eq!(session.file().text(TextField::GameName, "en"), "");
    assert_eq!(session.fault(), None);
    session.set_text(TextField::GameName, "Brawl", EN);
    session.set_text(TextField::GameName, "Rixe", FR);
    assert_eq!(
        json!(session.game().file())["name"],
        json!({ "fr": "Rixe", "en": "Brawl" })
    );
}

#[test]
fn renaming_a_symbol_renames_its_faces_and_keeps_the_example() {
    let mut session = edit_copy("sw-armada");
    session.set_text(TextField::Name(List::Symbols.at(0)), "Bang", EN);
    assert_eq!(faces(&session)[2], ("two-hits", "Bang + Bang", 1));
    assert!(session.game().example().is_some());
}

#[test]
fn an_example_that_no_longer_fits_goes_without_the_opening_battle() {
    let mut session = edit_copy("bt-diary");
    remove(&mut session, List::Pieces, 3);
    assert_eq!(session.game().example(), None);
    assert_eq!(session.game().start().check().unwrap().dice(), 9);
}

#[test]
fn the_opening_battle_can_pass_through_an_empty_side() {
    let mut session = edit_copy("bt-diary");
    for piece in [0, 1] {
        session.set_number(NumberField::OpeningPieces(Side::Defender, piece), 0, EN);
    }
    assert!(!session.opening_fits());
    assert!(session.game().start().check().is_ok() && session.game().example().is_some());
    session.set_number(NumberField::OpeningPieces(Side::Defender, 3), 2, EN);
    assert!(session.opening_fits());
    assert_eq!(session.game().start().check().unwrap().dice(), 7);
}

#[test]
fn a_file_with_more_symbols_than_it_could_declare_can_be_edited() {
    let face = |face: u32| {
        let symbols = Vec::from_iter((0..10).map(|symbol| format!("s{face}-{symbol}")));
        json!({ "id": format!("f{face}"), "symbols": symbols })
    };
    let mut file = json!(parse(ONE_SIDED));
    file["dice"][0]["faces"] = (0..30).map(face).collect();
    file["rules"] = json!([]);
    let mut session = edit_file(&parse(&file.to_string()));
    session.set_text(TextField::GameName, "Many", EN);
    assert_eq!(session.game().name().get("en"), "Many");
}

#[test]
fn a_rule_that_is_never_reached_is_warned_of() {
    let with_rules = |rules| {
        let file = json!({
            "format": 1, "id": "coins", "name": "Coins", "sides": 1,
            "dice": [{"id": "coin", "faces": [{"id": "head", "symbols": ["hit"]}, {"id": "tail", "symbols": []}]}],
            "pieces": [{"id": "man", "die": "coin"}, {"id": "gun", "die": "coin", "tags": ["gun"]}],
            "tallies": ["hits"], "rules": rules,
        });
        edit_file(&parse(&file.to_string())).file().warnings()
    };
    let any = json!({"symbol": "hit", "add": {"hits": 1}});
    let guns = json!({"symbol": "hit", "piece": "gun", "add": {"hits": 2}});
    assert_eq!(with_rules([&any, &guns]), [Warning::UnreachedRule(2)]);
    assert_eq!(with_rules([&guns, &any]), []);
}
