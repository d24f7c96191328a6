//! Edits to the parts of format 2.

use serde_json::json;
use splatter_core::{Game, Muster, Side};
use splatter_design::file::{ColumnBy, Effect, Scope, SideId};
use splatter_design::{
    EditSession, Feature, GameFile, List, NumberField, Obstacle, PickField, QuantityField, Setting,
    SettingField, Switch, TextField,
};
use splatter_i18n::testing::english;

use crate::support::{
    EN, PARTS, assert_close, data_games, edit_copy, edit_file, opening_odds, parse, reloaded, told,
};

fn new_game() -> EditSession {
    let game = GameFile::new_pool("mine".into(), EN).to_game().unwrap();
    EditSession::open(game, None).unwrap()
}

fn remove(session: &mut EditSession, list: List, id: &str) {
    assert!(session.commit(|file| file.remove(file.find(list, id).unwrap(), EN)));
    assert_eq!(session.fault(), None);
}

fn dice_of(muster: &Muster, side: Side) -> u32 {
    muster.dice_of(side).iter().map(|(_, count)| count).sum()
}

fn mean_hits(game: &Game) -> f64 {
    json!(opening_odds(game))["meanHits"]["attacker"]
        .as_f64()
        .unwrap()
}

#[test]
fn a_copy_of_every_game_has_its_odds_before_and_after_an_edit() {
    for game in data_games() {
        let mut session = edit_copy(game.id());
        assert_eq!(opening_odds(session.game()), opening_odds(game), "{game:?}");
        assert!(session.set_text(TextField::Credit, "Me", EN));
        assert_eq!(
            (session.fault(), session.side_effects()),
            (None, &[][..]),
            "{game:?}"
        );
        assert_eq!(opening_odds(session.game()), opening_odds(game), "{game:?}");
        assert!(
            session.game().example().is_some() && session.draft().is_none(),
            "{game:?}"
        );
    }
}

#[test]
fn every_part_that_can_be_added_to_any_game_leaves_one_that_rolls() {
    let pools = data_games().filter(|game| game.file().get("pieces").is_some());
    for session in pools.map(|game| edit_copy(game.id())).chain([new_game()]) {
        for feature in Feature::ALL {
            let mut session = session.clone();
            let context = format!("{:?} with {feature:?}", session.file().head.name);
            let is_blocked = session.file().obstacle(feature).is_some();
            session.add_feature(feature, EN);
            assert!(
                is_blocked || session.file().has_feature(feature),
                "{context}"
            );
            assert_eq!(session.fault(), None, "{context}");
            assert!(session.game().start().check().is_ok(), "{context}");
        }
    }
}

#[test]
fn a_new_game_takes_every_part_at_once_and_has_odds() {
    let mut session = new_game();
    for feature in Feature::ALL {
        assert!(session.add_feature(feature, EN), "{feature:?}");
        assert_eq!(session.fault(), None, "{feature:?}");
        assert!(session.opening_fits(), "{feature:?}");
    }
    assert!(session.game().start().check().unwrap().odds().is_ok());
}

#[test]
fn a_fort_that_only_the_defender_has_adds_to_its_dice() {
    let mut session = edit_copy("bt-diary");
    let fort = session.add(List::Choices, EN).unwrap();
    session.choose(
        SettingField::Scope(fort),
        &Setting::Scope(Some(Scope::Defender)),
    );
    session.add_feature(Feature::Modifiers, EN);
    session.set_number(NumberField::Fixed(QuantityField::Amount(0)), 2, EN);
    session.commit(|file| file.toggle(PickField::When(List::Modifiers.at(0)), &"choice-2".into()));
    let dice = |side: &str| {
        let mut battle = json!(session.game().file())["start"].clone();
        battle[side]["conditions"] = json!(["choice-2"]);
        let muster = session.game().muster(&parse(&battle.to_string()));
        muster
            .ok()
            .map(|muster| Side::BOTH.map(|side| dice_of(&muster, side)))
    };
    assert_eq!((dice("defender"), dice("attacker")), (Some([5, 7]), None));
    assert_eq!(json!(session.game().file())["format"], 2);

    remove(&mut session, List::Choices, "choice-2");
    assert_eq!(
        told(&session),
        ["Modifiers: 1 needed that, and was removed too."]
    );
    assert_eq!(session.game(), edit_copy("bt-diary").game());
}

#[test]
fn a_target_number_a_reroll_and_a_further_roll_have_the_odds_that_counting_gives() {
    let mut session = new_game();
    session.add_feature(Feature::NumberedDice, EN);
    assert_eq!(told(&session), ["Added with it: Die 2 and Piece 2."]);
    assert_eq!(session.just_added(List::Dice), Some(1));
    remove(&mut session, List::Dice, "die-1");
    assert_close(mean_hits(session.game()), 2.0 * 0.5);

    session.add_feature(Feature::Numbers, EN);
    let target = Setting::Number("number-1".into(), String::new());
    assert!(session.choose(SettingField::Source(QuantityField::AtLeast(0)), &target));
    session.set_number(NumberField::Default(0), 6, EN);
    assert_close(mean_hits(session.game()), 2.0 / 6.0);

    session.add_feature(Feature::Rerolls, EN);
    session.choose(
        SettingField::Source(QuantityField::UpTo(List::Rerolls.at(0))),
        &Setting::NoLimit,
    );
    assert_close(mean_hits(session.game()), 2.0 * 11.0 / 36.0);

    session.add_feature(Feature::FollowUps, EN);
    session.commit(|file| {
        file.select(
            PickField::Piece(List::Rerolls.at(0)),
            Some("piece-2".into()),
        );
    });
    session.commit(|file| file.set_switch(Switch::Loss(0), false));
    session.commit(|file| file.set_switch(Switch::Loss(1), true));
    session.set_number(NumberField::Fixed(QuantityField::Worth(1)), 3, EN);
    assert_close(mean_hits(session.game()), 2.0 * 11.0 / 36.0 * 0.5 * 3.0);
}

#[test]
fn dice_are_looked_up_by_a_number() {
    let mut session = edit_copy("bt-diary");
    let amount = QuantityField::Amount(0);
    session.add_feature(Feature::Numbers, EN);
    session.set_number(NumberField::Min(0), 1, EN);
    session.add_feature(Feature::Modifiers, EN);
    assert!(!session.choose(SettingField::Effect(0), &Setting::Effect(Effect::ShiftLeft)));
    session.choose(
        SettingField::Side(List::Modifiers.at(0)),
        &Setting::Side(Some(SideId::Attacker)),
    );
    session.choose(
        SettingField::Source(amount),
        &Setting::Number("number-1".into(), String::new()),
    );
    session.commit(|file| file.set_switch(Switch::Lookup(amount), true));
    session.set_number(NumberField::LookupLength(amount), 4, EN);
    session.set_number(NumberField::LookupValue(amount, 3), -2, EN);
    session.set_number(NumberField::OpeningNumber(None, 0), 4, EN);
    assert_eq!(session.file().lookup_keys(amount), [1, 2, 3, 4]);
    assert_eq!(dice_of(&session.game().start(), Side::Attacker), 3);

    session.commit(|file| file.set_switch(Switch::Decimals(0), true));
    assert_eq!(
        told(&session),
        ["Modifiers: 1 needed that, and was removed too."]
    );
}

#[test]
fn a_removal_says_all_that_went_with_it_and_can_be_undone() {
    let mut session = edit_file(&parse(PARTS));
    for (list, id, expected) in [
        (
            List::Choices,
            "rain",
            &["9 parts were ruled out by that, and no longer are."][..],
        ),
        (
            List::Choices,
            "time",
            &[
                "Drill, Range, Mortar and Parry needed that, and were removed too.",
                "2 rules needed that, and were removed too.",
                "Modifiers: 1 needed that, and was removed too.",
                "Rerolls: 1 needed that, and was removed too.",
                "Changed dice: 1 needed that, and was removed too.",
                "Saves: 1 needed that, and was removed too.",
            ],
        ),
        (
            List::Tallies,
            "hits",
            &[
                "Highest dice: this part needed that, and was removed too.",
                "Rounds: this part needed that, and was removed too.",
            ],
        ),
        (
            List::Numbers,
            "leaders",
            &["Rerolls: 1 needed that, and was removed too."],
        ),
    ] {
        remove(&mut session, list, id);
        assert_eq!(told(&session), expected, "{id}");
        assert!(session.undo());
        assert_eq!(session.game().file(), &parse(PARTS));
    }
}

#[test]
fn a_rename_changes_no_rule() {
    let mut session = edit_file(&parse(PARTS));
    let before = opening_odds(session.game());
    for list in [
        List::Pieces,
        List::Numbers,
        List::Tallies,
        List::FollowUps,
        List::Results,
        List::Options(3),
        List::Modifiers,
    ] {
        assert!(
            session.set_text(TextField::Name(list.at(0)), "Other", EN),
            "{list:?}"
        );
        assert_eq!(session.side_effects(), []);
    }
    assert_eq!(opening_odds(session.game()), before);
}

#[test]
fn a_picture_on_one_side_changes_no_reroll() {
    let mut session = edit_copy("bt-diary");
    session.add_feature(Feature::Rerolls, EN);
    session.commit(|file| file.toggle(PickField::Faces(List::Rerolls.at(0)), &"flag".into()));
    let before = mean_hits(session.game());
    for art in ["star", ""] {
        assert!(session.commit(|file| file.set_side_art(0, 0, art)));
        assert_close(mean_hits(session.game()), before);
    }
}

#[test]
fn a_part_that_takes_over_says_what_it_switched_off() {
    let mut session = edit_copy("sw-armada");
    session.add_feature(Feature::Rerolls, EN);
    assert_eq!(
        told(&session),
        ["Players can no longer reroll any dice, only as these rerolls say."]
    );
    assert!(!session.file().has_switch(Switch::Rerolls));

    let mut session = edit_copy("bt-diary");
    session.add_feature(Feature::Rounds, EN);
    assert_eq!(
        told(&session),
        ["Rounds: this now decides who wins, so the score is switched off."]
    );
    session.commit(|file| file.remove_feature(Feature::Rounds));
    session.commit(|file| file.set_switch(Switch::Verdict, true));
    assert_eq!(session.game(), edit_copy("bt-diary").game());
}

#[test]
fn one_side_rolling_sets_aside_what_needs_two_and_forgets_nothing() {
    let mut session = edit_copy("risk");
    let before = session.game().clone();
    session.commit(|file| file.set_switch(Switch::OneSided, true));
    assert_eq!(session.fault(), None);
    assert!(!session.game().sheet().has_rounds && !session.file().warnings().is_empty());
    assert_eq!(
        session.file().obstacle(Feature::Cancels),
        Some(Obstacle::OneSided)
    );
    let mut session = reloaded(&session);
    session.commit(|file| file.set_switch(Switch::OneSided, false));
    assert_eq!(opening_odds(session.game()), opening_odds(&before));
}

#[test]
fn another_kind_of_column_replaces_the_headings_and_says_so() {
    let mut session = edit_copy("odds-table");
    session.choose(
        SettingField::ColumnBy,
        &Setting::ColumnBy(ColumnBy::Difference),
    );
    assert_eq!((session.fault(), told(&session).len()), (None, 1));
    session.choose(SettingField::ColumnBy, &Setting::ColumnBy(ColumnBy::Value));
    assert_eq!((session.fault(), told(&session).len()), (None, 0));
    assert!(session.opening_fits());
}

#[test]
fn each_card_is_headed_by_its_own_sentence() {
    let session = edit_file(&parse(PARTS));
    for (list, index, word) in [
        (List::Rules, 0, "star"),
        (List::Modifiers, 1, "night"),
        (List::Rerolls, 0, "leaders"),
        (List::Changes, 0, "good"),
        (List::Cancels, 0, "saves"),
    ] {
        let sentence = english().format(session.sentences(list)[index].as_ref().unwrap());
        assert!(sentence.to_lowercase().contains(word), "{sentence}");
    }
}

#[test]
fn the_switches_of_format_1_reach_the_file() {
    let mut session = edit_copy("bt-diary");
    for switch in [
        Switch::MayBeEmpty(Side::Defender),
        Switch::ExemptFromMax(3),
        Switch::Lasting(List::Choices.at(0)),
    ] {
        assert!(session.commit(|file| file.set_switch(switch, true)));
    }
    let file = json!(session.game().file());
    let found = [
        &file["format"],
        &file["mayBeEmpty"],
        &file["pieces"][3]["exemptFromMax"],
        &file["choices"][0]["lasting"],
    ];
    assert_eq!(json!(found), json!([1, ["defender"], true, true]));
}
