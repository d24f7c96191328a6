//! What the screens say.

use std::collections::BTreeSet;
use std::rc::Rc;

use futures::executor::block_on;
use splatter_core::{Game, Muster, Record, Seed, Side, Value};
use splatter_i18n::testing::{english, french};
use splatter_logbook::{
    Campaign, Link, Luck, Outcome, OwnGame, Preloaded, SavedBattle, Seat, SharedBattle, Store, Who,
    to_json,
};
use splatter_session::display::{self, TrackLayout, Verdict};
use splatter_session::{Action, OddsState, RollTimeline, SETTLED};

use crate::harness::Browser;
use crate::samples::{armada, boxed, coins, diary, game, muster};

/// One regular's flag against another's blank.
fn duel() -> Record {
    let throws = r#"{"attacker": {"regular": ["flag"]}, "defender": {"regular": ["blank"]}}"#;
    let mut record = Value::parse(r#"{"format": 1, "revision": 1, "realDice": true}"#).unwrap();
    record.insert("battle", diary(1).to_value());
    record.insert("throws", Value::parse(throws).unwrap());
    Record::read(&record).unwrap()
}

fn shared(record: Record) -> Link {
    let label = "Quebec".into();
    Link::Battle(SharedBattle::new(record, label))
}

#[test]
fn nothing_gives_the_result_away_while_the_dice_are_in_the_air() {
    let t = english();
    let mut tab = Browser::default().open();
    assert_eq!(Verdict::current(t, &tab), None);
    tab.set_up(diary(1));
    tab.solve_odds();
    tab.press(Action::Roll);
    let rolling = Verdict::current(t, &tab).unwrap();
    assert_eq!((rolling.side, rolling.remarks.as_str()), (None, ""));
    assert_eq!(display::announcement(t, &tab), "");

    tab.settle();
    let verdict = Verdict::current(t, &tab).unwrap();
    let chance = match verdict.side.unwrap() {
        Side::Attacker => "25%",
        Side::Defender => "75%",
    };
    assert!(verdict.remarks.contains(chance), "{verdict:?}");
    assert!(display::announcement(t, &tab).starts_with(&verdict.title));
    tab.go_back();
    assert_eq!(display::announcement(t, &tab), "");
}

#[test]
fn an_open_question_says_whose_choice_it_is() {
    let t = english();
    let mut tab = Browser::default().open();
    tab.roll(armada());
    let verdict = Verdict::current(t, &tab).unwrap();
    assert_eq!(verdict.title, "Your choice");
    let prompt = t.format(&tab.question().unwrap().prompt);
    assert!(display::announcement(t, &tab).ends_with(&prompt));
}

#[test]
fn a_summary_has_the_forces_or_the_result() {
    let t = english();
    let forces = display::summary(t, &Link::Muster(diary(3)));
    assert_eq!(forces[0], t.format(&display::game_title(&game("bt-diary"))));
    assert!(
        forces.contains(&"Attacker: Regulars 3.".to_owned()),
        "{forces:?}"
    );

    let result = display::summary(t, &shared(duel()));
    assert_eq!(result[0], "Quebec");
    assert_eq!(result[2], "Attacker wins 1 – 0.");
    assert!(result.contains(&t.format(&display::provenance(&duel())[0])));
    assert!(
        result.iter().any(|line| line.ends_with("Regulars: Flag")),
        "{result:?}"
    );
}

#[test]
fn every_game_is_put_into_words_in_both_languages() {
    for t in [english(), french()] {
        for game in Game::built_in() {
            let battle = game.start().check().unwrap();
            let record = Record::begin(&battle, Seed::from_bytes([1; 16])).unwrap();
            let report = record.report();
            let timeline = RollTimeline::settled(report);
            let mut lines = display::summary(t, &Link::Muster(game.start()));
            lines.extend(display::summary(t, &shared(record.clone())));
            lines.push(Verdict::of(t, report, &[]).title);
            lines.push(t.format(&display::side_name(report, &report.sides[0])));
            if let Some(group) = report.sides[0].groups.first() {
                lines.push(t.format(&display::describe_die(group, &timeline.tiles(0, 0)[0])));
            }
            for line in lines {
                let has_gap = line.is_empty() || line.contains(['{', '}']) || line.contains("ui.");
                assert!(!has_gap, "{}: {line}", game.id());
            }
        }
    }
}

#[test]
fn players_have_their_names_or_else_their_seats() {
    let mut campaign = Campaign::new(0.0, 0);
    campaign.players = [" North ".into(), " ".into()];
    let name = |campaign, seat| english().format(&display::player_name(campaign, seat));
    assert_eq!(name(Some(&campaign), Seat::Near), "North");
    assert_eq!(name(Some(&campaign), Seat::Far), "Player 2");
    assert_ne!(name(None, Seat::Near), name(None, Seat::Far));
}

#[test]
fn odds_show_only_the_verdicts_that_can_happen_or_else_means() {
    let t = english();
    let odds = diary(1).check().unwrap().odds().unwrap();
    let shown = display::shown_verdicts(&odds).into_iter();
    let chances: Vec<_> = shown
        .map(|(winner, _)| display::chance_of(t, &odds.wins, winner))
        .collect();
    assert_eq!(chances, ["25%", "75%"]);

    let sides = |id| -> Vec<_> {
        let odds = game(id).start().check().unwrap().odds().unwrap();
        let labels = display::mean_labels(t, &odds).into_iter();
        labels.map(|(side, _)| side).collect()
    };
    assert_eq!(sides("d10-to-hit"), Side::BOTH.map(Some));
    assert_eq!(sides("sw-armada"), [None, None]);
    assert_eq!(display::rounded_mean(1.26).thousandths(), 1300);
}

#[test]
fn the_markers_move_from_their_starts_to_their_scores() {
    let mut tab = Browser::default().open();
    tab.set_up(boxed());
    tab.send(splatter_session::Event::AutoRoll);
    let timeline = &tab.battle().unwrap().timeline;
    let [start, end] = [0, SETTLED].map(|clock| TrackLayout::at(timeline, clock).unwrap());
    for side in &timeline.report.sides {
        assert_eq!(side.start, Some(start.markers[side.side].into()));
        assert_eq!(side.score(), Some(end.markers[side.side].into()));
        assert!(end.spaces().contains(&end.markers[side.side]));
    }
    let pool = RollTimeline::settled(duel().report());
    assert_eq!(TrackLayout::at(&pool, 0), None);
}

fn thrown(muster: &Muster, seed: u8) -> SavedBattle {
    let record = Record::begin(&muster.check().unwrap(), Seed::from_bytes([seed; 16]));
    SavedBattle::new(record.unwrap(), 0.0, 0)
}

fn listed(battle: SavedBattle) -> String {
    let mut campaign = Campaign::new(0.0, 0);
    campaign.players = ["North".into(), "South".into()];
    english().format(&display::history_verdict(&battle.into(), Some(&campaign)))
}

fn notes(battle: &SavedBattle) -> Vec<String> {
    let notes = display::battle_notes(battle);
    notes.iter().map(|note| english().format(note)).collect()
}

#[test]
fn the_history_names_the_player_whom_a_verdict_is_about() {
    let morale = muster(
        r#"{"game": "coleman-morale", "attacker": {"strength": 10}, "defender": {"strength": 10}}"#,
    );
    let starts = Game::built_in().iter().map(Game::start);
    let mut lines = BTreeSet::new();
    for muster in starts.chain([morale]) {
        lines.extend((0..100).map(|seed| listed(thrown(&muster, seed))));
    }
    for line in [
        "Attacker runs (North)",
        "Defender runs (South)",
        "Both stand",
        "Defender eliminated (North attacked)",
        "Raided (North)",
        "Intercepted (North)",
        "Raid fails (North)",
        "Rallies (North)",
        "Stays routed (North)",
    ] {
        assert!(lines.contains(line), "{line} is not in {lines:?}");
    }
    for line in lines.iter().filter(|line| !line.ends_with("attacked)")) {
        assert_eq!(
            line.starts_with("Defender"),
            line.ends_with("(South)"),
            "{line}"
        );
    }

    let mut battle = SavedBattle::new(duel(), 0.0, 0);
    battle.attacker = Seat::Far;
    assert_eq!(listed(battle.clone()), "Attacker wins 1 – 0 (South)");
    let loose = display::history_verdict(&battle.into(), None);
    assert_eq!(english().format(&loose), "Attacker wins 1 – 0");
}

#[test]
fn an_abandoned_battle_says_so() {
    let mut battle = thrown(&armada(), 1);
    assert_eq!(listed(battle.clone()), "Unfinished");
    assert!(notes(&battle).is_empty());
    battle.abandoned = true;
    assert_eq!(
        notes(&battle),
        ["This battle was abandoned. It can still be resumed."]
    );
    assert_eq!(listed(battle), "Abandoned");
}

#[test]
fn a_battle_that_the_rules_would_change_gives_its_stored_winner_and_score() {
    let mut battle = thrown(&diary(9), 1);
    assert!(notes(&battle).is_empty());
    battle.outcome = Outcome::of(duel().report());
    let note = &notes(&battle)[0];
    assert!(
        note.ends_with("When it was fought, the attacker won, 1 to 0."),
        "{note}"
    );
    battle.outcome = None;
    assert!(notes(&battle).is_empty());
}

#[test]
fn luck_tells_namesakes_and_dice_apart() {
    let t = english();
    let mut luck = Luck::default();
    for game in Game::built_in() {
        luck.add_saved(&thrown(&game.start(), 1), &|_| Who::Named("Anne".into()));
    }
    let names = luck
        .players
        .iter()
        .map(|player| t.format(&display::player_heading(player)));
    assert_eq!(
        names.collect::<Vec<_>>(),
        ["Anne (Player 1)", "Anne (Player 2)"]
    );

    let dice = &luck.players[0].dice;
    let headings: BTreeSet<String> = dice
        .iter()
        .map(|faces| t.format(&display::die_heading(faces)))
        .map(|heading| heading.rsplit_once(": ").unwrap().0.to_owned())
        .collect();
    assert_eq!(headings.len(), dice.len(), "{headings:?}");
    for heading in [
        "Battle die (Commands & Colors · Memoir ’44)",
        "Battle die (Bayonets & Tomahawks · Design-diary rules, Boxed game)",
        "Red die (Star Wars: Armada)",
    ] {
        assert!(headings.contains(heading), "{headings:?}");
    }
}

fn first_tally_labels(muster: &Muster) -> Vec<String> {
    let odds = muster.check().unwrap().odds().unwrap();
    let bars = display::bars(&odds.tallies.attacker[0].1, 6);
    bars.iter()
        .map(|bar| english().format(&bar.label()))
        .collect()
}

#[test]
fn a_bar_for_a_range_gives_both_its_ends() {
    assert_eq!(first_tally_labels(&armada()), ["0", "1–2", "3–4", "5–6"]);
    let behind = display::Bar {
        from: -4,
        to: 0,
        chance: 0.5,
    };
    assert_eq!(
        english().format(&behind.label()).replace('−', "-"),
        "-4 to 0"
    );
}

#[test]
fn a_total_that_cannot_occur_has_no_bar() {
    let hundreds = to_json(&coins().to_value()).replace(r#""hits":1"#, r#""hits":100"#);
    assert_eq!(
        first_tally_labels(&muster(&hundreds)),
        ["0", "100", "200", "300"]
    );
}

#[test]
fn the_odds_bar_promises_no_odds_that_are_too_costly() {
    let hint = |state| english().format(&display::odds_hint(&state));
    assert_eq!(hint(OddsState::Known(Default::default())), "exact odds");
    assert_eq!(hint(OddsState::None), "no odds yet");
    assert_eq!(hint(OddsState::TooCostly), "too many outcomes for odds");
}

#[test]
fn the_grid_of_throws_explains_its_marks() {
    let legend = |id: &str| -> Vec<String> {
        let sides = r#""attacker": {"strength": 10}, "defender": {"strength": 10}"#;
        let battle = muster(&format!(r#"{{"game": "{id}", {sides}}}"#)).check();
        let legend = display::grid_legend(&battle.unwrap().odds().unwrap());
        legend
            .iter()
            .map(|(_, entry)| english().format(entry))
            .collect()
    };
    assert_eq!(
        legend("coleman-morale"),
        [
            "A = Attacker wins, defender runs",
            "– = Both stand",
            "D = Defender wins, attacker runs"
        ]
    );
    assert_eq!(
        legend("coleman-melee"),
        ["A = Attacker wins", "– = Tie", "D = Defender wins"]
    );
}

#[test]
fn only_a_game_in_the_library_has_a_link_to_its_editor() {
    let store = Store::temporary(Rc::new(Preloaded));
    let href = |game: &Game| block_on(display::editor_href(&store, game));
    let own = coins().game().clone();
    assert_eq!(href(&own), None);
    block_on(store.save_own_game(&OwnGame::new(own.clone()), None));
    assert_eq!(href(&own).unwrap(), "workshop.html#edit/game/coins");
    assert_eq!(href(&game("bt-diary")), None);
}

#[test]
fn bars_are_few_hold_every_value_and_never_straddle_the_lead() {
    for count in [1, 5, 40, 1000] {
        let side = format!(r#"{{"pieces": {{"light": {count}}}}}"#);
        let text = format!(r#"{{"game": "bt-diary", "attacker": {side}, "defender": {side}}}"#);
        let battle = muster(&text).check().unwrap();
        let bars = display::bars(&battle.odds().unwrap().margin.unwrap(), 11);
        assert!(
            bars.len() <= 12 && bars.iter().any(|bar| bar.to == 0),
            "{bars:?}"
        );
        assert_eq!((bars[0].from, bars[bars.len() - 1].to), (-count, count));
        assert!((bars.iter().map(|bar| bar.chance).sum::<f64>() - 1.0).abs() < 1e-9);
    }
}

#[test]
fn luck_gives_a_percentage_only_where_it_means_something() {
    let t = english();
    let subject = || splatter_i18n::msg!("ui.luck");
    assert_eq!(
        [1.0, 0.4, 0.03, 0.0].map(|chance| t.format(&display::rarity(t, subject(), chance))),
        [
            "Luck: just what fair dice give.",
            "Luck: nothing unusual. Fair dice stray this far 40% of the time.",
            "Luck: unusual. Fair dice stray this far only 3% of the time.",
            "Luck: very unusual. Fair dice stray this far less than once in a hundred.",
        ]
    );
}

#[test]
fn a_level_margin_has_the_colour_of_the_side_that_wins_ties() {
    let odds = game("bt-diary").start().check().unwrap().odds().unwrap();
    let bars = display::bars(odds.margin.as_ref().unwrap(), 11);
    let winner_at = |margin| bars.iter().find(|bar| bar.to == margin)?.winner(&odds);
    let (attacker, defender) = (Some(Side::Attacker), Some(Side::Defender));
    assert_eq!([-1, 0, 1].map(winner_at), [defender, defender, attacker]);
}
