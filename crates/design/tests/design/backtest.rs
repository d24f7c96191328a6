//! A game held against a set of battles.

use splatter_core::{Game, Side, Value};
use splatter_design::history::{
    Backtest, BattleSet, COIN, Confidence, FitChange, Lineup, OwnScale, Role, Scale, SetEdit,
    Table, Unfit,
};
use splatter_design::read_game;
use splatter_i18n::testing::{english, french};

use crate::support::{
    EN, ENGAGEMENTS, assert_close, backtest, built_in, column, edit_copy, mapped, parse, rounded,
    set_of,
};

fn diary() -> Backtest {
    backtest(BattleSet::sample(), &built_in("bt-diary"))
}

#[test]
fn the_diarys_die_does_worse_than_a_coin_on_the_sample() {
    let test = diary();
    assert_eq!(
        (test.forecasts.len(), test.favorites(), test.plausible()),
        (26, 15, 22)
    );
    assert_eq!([test.score(), COIN.exp()].map(rounded), [-0.9124, 0.5]);
    assert_eq!(
        english().format(&test.misses_phrase()),
        "Misses, under 10%: Monongahela, Petitcodiac, Bloody Creek and Carillon."
    );
    assert!(
        test.format_totals(french())
            .ends_with("Score −0,9124 (pile ou face\u{a0}: −0,6931)")
    );
    assert_eq!(
        test.forecasts,
        backtest(mapped(Table::read(ENGAGEMENTS).unwrap()), &test.game).forecasts
    );
}

#[test]
fn the_sample_cites_only_addresses_and_marks_the_rows_that_have_none() {
    let sample = BattleSet::sample();
    let [basis, sources] = ["Basis", "Sources"].map(|heading| column(&sample, heading));
    for row in &sample.rows {
        assert!(
            row[sources]
                .split_whitespace()
                .all(|source| source.starts_with("http"))
        );
        assert_eq!(
            row[sources].is_empty(),
            row[basis] == "unsourced",
            "{}",
            row[0]
        );
    }
}

#[test]
fn every_game_with_two_sides_and_a_winner_can_be_tested_and_any_other_says_why_not() {
    let set = set_of("Winner;Attacker men;Defender men\nattacker;900;300\ndefender;500;600");
    let mut tested = Vec::new();
    for game in Game::built_in() {
        let mut set = set.clone();
        let forces = Role::all(game)
            .into_iter()
            .filter(|role| matches!(role, Role::Force(..)));
        if let Some(role) = forces.min_by_key(|role| role.side() != Some(Side::Attacker)) {
            set.apply(SetEdit::Role(1, role, game.clone()));
        }
        let has_winner = !game
            .start()
            .check()
            .unwrap()
            .odds()
            .unwrap()
            .verdicts
            .is_empty();
        match Backtest::of(set.into(), game.clone()).finish() {
            Ok(test) => {
                assert_eq!(
                    (test.forecasts.len(), &test.lineup.problems[..]),
                    (2, &[][..]),
                    "{}",
                    game.id()
                );
                tested.push(game.id());
            }
            Err(Unfit::OneSided) => {
                assert!(game.sheet().sides.len() == 1 || game.id() == "bt-raid");
            }
            Err(unfit) => assert_eq!(
                (unfit, has_winner),
                (Unfit::NoWinner, false),
                "{}",
                game.id()
            ),
        }
    }
    for id in [
        "bt-diary",
        "bt-boxed",
        "coleman-melee",
        "odds-table",
        "risk",
        "aa-land",
    ] {
        assert!(tested.contains(&id), "{id} is not among {tested:?}");
    }
    let unfit = |text| {
        Backtest::of(set_of(text).into(), built_in("bt-diary"))
            .finish()
            .unwrap_err()
    };
    assert_eq!(unfit("Battle,Attacker light\nA,1"), Unfit::NoWinnerColumn);
    assert_eq!(
        unfit("Winner,Attacker light\nA,1"),
        Unfit::NoForce(Side::Defender)
    );
}

#[test]
fn the_sample_is_mapped_for_games_with_other_pieces() {
    for id in ["bt-boxed", "coleman-melee", "odds-table", "risk", "aa-land"] {
        let game = built_in(id);
        let lineup = Lineup::of(&BattleSet::sample(), &game);
        assert!(
            lineup.engagements.len() >= 20,
            "{id}: {:?}",
            lineup.problems
        );
    }
}

#[test]
fn men_become_pieces_by_the_scale_that_is_set() {
    let game = built_in("bt-diary");
    let mut set = set_of(
        "Winner,Att. light,Att. regulars,Att. guns,Def. light,Def. regulars\nA,250,750,16,20,30",
    );
    let forces = |set: &BattleSet| {
        let battle = &Lineup::of(set, &game).engagements[0].battle;
        let muster = game.muster(battle).unwrap().to_value();
        Side::BOTH.map(|side| {
            muster
                .get(side.id())
                .unwrap()
                .get("pieces")
                .unwrap()
                .clone()
        })
    };
    let expected = |texts: [&str; 2]| -> [Value; 2] { texts.map(parse) };
    // Halves round up, and the defender's 50 men are one piece of their commonest kind.
    assert_eq!(
        forces(&set),
        expected(["{light: 3, regular: 8, artillery: 2}", "{regular: 1}"])
    );
    set.apply(SetEdit::Scale(Scale::Men(20)));
    set.apply(SetEdit::OwnScale(3, OwnScale { per: 2, most: 5 }));
    assert_eq!(
        forces(&set),
        expected([
            "{light: 13, regular: 38, artillery: 5}",
            "{light: 1, regular: 2}"
        ])
    );
}

#[test]
fn a_column_of_troops_that_is_not_guessed_is_pointed_out_and_keeps_its_role_in_each_game() {
    let (diary, boxed) = (built_in("bt-diary"), built_in("bt-boxed"));
    let set = set_of(ENGAGEMENTS);
    assert_eq!(
        set.overlooked(&diary),
        ["Attacker provincials", "Defender provincials"].map(|it| column(&set, it))
    );
    let mut set = mapped(Table::read(ENGAGEMENTS).unwrap());
    assert_eq!(set.overlooked(&diary), [0; 0]);
    let roles = set.roles(&diary);
    set.apply(SetEdit::Role(
        column(&set, "Attacker provincials"),
        Role::Unused,
        boxed,
    ));
    assert_eq!(set.roles(&diary), roles);
}

#[test]
fn the_losses_have_a_score_that_counts_by_its_weight() {
    // One die a side, which hits one time in six. The attacker loses its piece and the defender does not.
    let mut set = set_of(
        "Winner,Attacker light,Attacker killed,Attacker wounded,Defender light,Defender losses\nattacker,100,20,40,100,10",
    );
    set.apply(SetEdit::Scale(Scale::Men(100)));
    set.apply(SetEdit::LossWeight(50));
    let test = backtest(set, &built_in("bt-diary"));
    let losses = ((1.0_f64 / 6.0).ln() + (5.0_f64 / 6.0).ln()) / 2.0;
    assert_close(test.forecasts[0].hits_taken.attacker.unwrap(), 1.0 / 6.0);
    assert_close(test.score(), 0.25_f64.ln());
    assert_close(test.loss_score().unwrap(), losses);
    assert_close(test.fit(), 0.25_f64.ln() + losses / 2.0);
    let noses = test.bloody_noses().unwrap();
    assert_eq!((noses.battles, noses.actual), (1, 1));
    // The attacker's hit against the defender's flag is a tie, which the defender wins.
    assert_close(noses.expected.unwrap(), 1.0 / 18.0);
}

#[test]
fn chances_are_held_against_how_often_they_came_true() {
    let set = |wins, losses| {
        let rows = "attacker,3,1\n".repeat(wins) + &"defender,3,1\n".repeat(losses);
        let mut set = set_of(&format!("Winner,Attacker light,Defender light\n{rows}"));
        set.apply(SetEdit::Scale(Scale::Men(1)));
        backtest(set, &built_in("bt-diary")).calibration()
    };
    let fair = set(22, 10);
    let [(65, 80, band)] = fair.bands[..] else {
        panic!("{fair:?}")
    };
    // Three dice that score half the time beat one such die 11 times in 16.
    assert_close(band.expected, 22.0);
    assert_eq!(
        (band.battles, band.actual, fair.confidence),
        (32, 22, Confidence::Fair)
    );
    assert_eq!(set(12, 20).confidence, Confidence::TooSure);
    assert_eq!(set(32, 0).confidence, Confidence::TooUnsure);
}

#[test]
fn field_works_go_with_the_misses_until_the_game_has_a_rule_for_them() {
    let suspects = diary().suspects();
    let told: Vec<String> = suspects
        .iter()
        .map(|suspect| suspect.format(english()))
        .collect();
    let works = "Fortification, works: the defender won 4 of 4, where the game expects";
    assert!(told.iter().any(|told| told.starts_with(works)), "{told:?}");

    let file = splatter_logbook::to_json(edit_copy("bt-diary").game().file());
    let game = read_game(&file.replace(
        r#""choices":["#,
        r#""choices":[{"id":"cover","options":[{"id":"works"}]},"#,
    ))
    .unwrap();
    let mut set = BattleSet::clone(&BattleSet::sample());
    let fortification = column(&set, "Fortification");
    set.apply(SetEdit::Role(
        fortification,
        Role::Condition(None, "cover".into()),
        game.clone(),
    ));
    // "none" and "works" speak for themselves, and "fort" does not.
    assert_eq!(Lineup::of(&set, &game).engagements.len(), 15);
    for text in ["Fort", "fortress"] {
        set.apply(SetEdit::Option(fortification, text.into(), None));
    }
    let test = backtest(set, &game);
    let behind_works = test
        .battles()
        .filter(|(it, _)| splatter_logbook::to_json(&it.battle).contains("works"));
    assert_eq!((test.forecasts.len(), behind_works.count()), (26, 4));
    assert!(
        test.suspects()
            .iter()
            .all(|suspect| suspect.heading != "Fortification")
    );
}

#[test]
fn an_edit_says_whether_the_fit_got_better_and_in_which_battles() {
    let mut session = edit_copy("bt-diary");
    session.commit(|file| file.add_symbol_to_side(0, 5, &"flag".into(), EN));
    let (before, after) = (diary(), backtest(BattleSet::sample(), session.game()));
    let change = FitChange::between(&before, &after).unwrap();
    let rose = after
        .forecasts
        .iter()
        .zip(&before.forecasts)
        .filter(|(now, then)| now.score() > then.score() + 1e-9);
    assert_eq!(change.better.len(), rose.count());
    let told = change.format(english());
    assert!(
        told.starts_with("The fit got worse: from −0.9124 to") && told.contains("Worse in"),
        "{told}"
    );
    assert!(
        FitChange::between(&after, &before)
            .unwrap()
            .format(english())
            .starts_with("The fit got better")
    );
    assert_eq!(FitChange::between(&before, &before), None);
}
