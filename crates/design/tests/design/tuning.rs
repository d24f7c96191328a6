//! The search for the die that fits best.

use std::fmt::Write;
use std::ops::ControlFlow;

use splatter_core::{Game, Seed, Side};
use splatter_design::history::{BattleSet, Scale, Search, SearchResult, SetEdit, Tuner};
use splatter_design::{Workspace, read_game};
use splatter_logbook::to_json;

use crate::support::{EN, assert_close, backtest, built_in, edit_copy, parse, rounded, set_of};

fn tuner(set: &BattleSet, game: &Game, locked: &[usize]) -> Tuner {
    Tuner {
        backtest: backtest(set.clone(), game).into(),
        die: 0,
        locked: locked.into(),
    }
}

fn search(tuner: &Tuner) -> Search {
    tuner
        .clone()
        .search(|_| ControlFlow::Continue(()))
        .finish()
        .unwrap()
}

fn faces(tuner: &Tuner, sides: &[usize]) -> Vec<String> {
    let faces = tuner.present_die().faces();
    let mut ids: Vec<String> = sides
        .iter()
        .map(|face| faces[*face].term.id().into())
        .collect();
    ids.sort();
    ids
}

#[test]
fn on_the_sample_no_die_is_shown_to_beat_a_coin() {
    let tuner = tuner(&BattleSet::sample(), &built_in("bt-diary"), &[]);
    let found = search(&tuner);
    assert_eq!(
        (tuner.count(), found.scored, found.rank),
        (Some(210), 210, 46)
    );
    assert_eq!(
        faces(&tuner, &found.best[0].sides),
        ["blank", "blank", "blank", "blank", "blank", "flag"]
    );
    assert_eq!(
        [found.best[0].score, found.left_out_score].map(rounded),
        [-0.6848, -0.8080]
    );
    assert_eq!(found.result, SearchResult::NoBetterThanACoin);
}

#[test]
fn from_enough_battles_the_search_finds_the_die_that_fought_them() {
    let file = to_json(edit_copy("bt-diary").game().file());
    let file = file.replace(r#""copies":2"#, r#""copies":1"#).replace(
        r#""id":"splatter-square""#,
        r#""id":"splatter-square","copies":2"#,
    );
    let known = read_game(&file).unwrap();
    let mut sheet = "Winner,Terrain,Attacker light,Attacker redcoats,Attacker losses,Defender light,Defender regulars,Defender losses\n".to_owned();
    for index in 0..1500_u32 {
        let [light, redcoats, enemy_light, regulars] = [
            [4, 0, 2, 0],
            [0, 5, 0, 2],
            [0, 3, 1, 4],
            [2, 4, 3, 1],
            [1, 6, 4, 0],
        ][index as usize % 5];
        let terrain = ["settled", "wilderness"][index as usize % 2];
        let battle = parse(&format!(
            "{{conditions: ['{terrain}'], attacker: {{pieces: {{light: {light}, redcoat: {redcoats}}}}},
              defender: {{pieces: {{light: {enemy_light}, regular: {regulars}}}}}}}"
        ));
        let battle = known.muster(&battle).unwrap().check().unwrap();
        let report = battle
            .roll(Seed::from_bytes(u128::from(index).to_le_bytes()), &[])
            .unwrap();
        let [dealt, taken] = Side::BOTH.map(|side| report.side(side).unwrap().hits.unwrap());
        let winner = report.winner.unwrap().id();
        writeln!(
            sheet,
            "{winner},{terrain},{light},{redcoats},{taken},{enemy_light},{regulars},{dealt}"
        )
        .unwrap();
    }
    let mut set = set_of(&sheet);
    set.apply(SetEdit::Scale(Scale::Men(1)));
    set.apply(SetEdit::LossWeight(100));
    let tuner = tuner(&set, &built_in("bt-diary"), &[]);
    let found = search(&tuner);
    let expected = [
        "blank",
        "flag",
        "joker",
        "splatter-square",
        "splatter-square",
        "splatter-triangle",
    ];
    assert_eq!(faces(&tuner, &found.best[0].sides), expected);
    assert_eq!(found.result, SearchResult::BeatsACoin);
    assert_eq!(
        faces(&tuner, &tuner.clone().single_changes().finish()[0].sides),
        expected
    );
}

#[test]
fn locked_sides_stay_and_a_search_can_be_stopped() {
    let tuner = tuner(&BattleSet::sample(), &built_in("bt-diary"), &[0, 1, 3]);
    let (found, present) = (search(&tuner), tuner.present_sides());
    assert_eq!(
        (tuner.count(), found.scored, found.is_complete),
        (Some(35), 35, true)
    );
    let changes = tuner.clone().single_changes().finish();
    for die in found.best.iter().chain(&changes) {
        assert!(
            tuner
                .locked
                .iter()
                .all(|side| die.sides[*side] == present[*side])
        );
    }
    assert!(!changes.is_empty());
    for change in changes {
        assert_eq!(
            change
                .sides
                .iter()
                .zip(&present)
                .filter(|(new, old)| new != old)
                .count(),
            1
        );
        assert!(change.score > tuner.backtest.score());
    }
    let stop_at_4 = |tried| {
        if tried == 4 {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    };
    let stopped = tuner.search(stop_at_4).finish().unwrap();
    assert_eq!((stopped.scored, stopped.is_complete), (4, false));
}

#[test]
fn a_search_of_too_many_dice_does_not_begin() {
    let numbers = Vec::from_iter((1..=100).map(|number| number.to_string())).join(",");
    let file = format!(
        "{{format: 1, id: 'a', name: 'A', mechanism: 'contest', dice: [{{id: 'd', faces: [{numbers}]}}]}}"
    );
    let tuner = tuner(
        &set_of("Winner,Attacker men,Defender men\nA,2,1"),
        &read_game(&file).unwrap(),
        &[],
    );
    assert_eq!(tuner.count(), None);
    assert_eq!(tuner.search(|_| panic!("it has begun")).finish(), None);
    assert_eq!(Tuner::dice_of(&built_in("bt-boxed")), []);
}

#[test]
fn applying_a_die_gives_its_score_in_a_copy_and_can_be_undone() {
    let sample = BattleSet::sample();
    for id in ["bt-diary", "coleman-melee", "odds-table"] {
        let tuner = tuner(&sample, &built_in(id), &[]);
        let best = tuner.clone().single_changes().finish().remove(0);
        let mut workspace = Workspace::default();
        let saves = workspace.apply_die(id, (0, &best.sides), 7, EN);
        let name = saves.last().unwrap().id().as_str();
        let score =
            |workspace: &Workspace| backtest(sample.clone(), workspace.game(name).unwrap()).score();
        assert_close(score(&workspace), best.score);
        assert!(workspace.session_of(name).unwrap().can_undo());
        drop(workspace.edit(9, |session| session.undo()));
        assert_close(score(&workspace), tuner.backtest.score());
    }
}
