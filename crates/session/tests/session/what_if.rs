//! Before a battle: what it would take, a pinned muster, and what a boxed battle may cost.

use futures::executor::block_on;
use splatter_core::form::Control;
use splatter_core::{Muster, Side};
use splatter_i18n::testing::english;
use splatter_session::display::{self, FigureRow};
use splatter_session::{Addition, AdditionSearch, Event, Page, Setting};

use crate::harness::Browser;
use crate::samples::{diary, game, muster, risk};

/// The additions of one kind, and the mix.
fn search(muster: Muster, side: Side, target: f64) -> (Vec<Addition>, Option<Addition>) {
    let search = AdditionSearch::new(muster, side, target, async || {});
    let found = block_on(search.of_one_kind());
    let mix = block_on(search.mix(&found));
    (found, mix)
}

fn words(addition: &Addition) -> String {
    let parts = addition.parts.iter().map(|part| english().format(part));
    parts.collect::<Vec<_>>().join(", ")
}

fn chance(muster: &Muster, side: Side) -> Option<f64> {
    Some(muster.check().ok()?.odds().unwrap().wins.of(Some(side)))
}

#[test]
fn each_kind_gets_the_fewest_that_reach_the_chance() {
    for (id, side) in [
        ("bt-diary", Side::Attacker),
        ("bt-boxed", Side::Attacker),
        ("bt-boxed", Side::Defender),
        ("aa-land", Side::Defender),
    ] {
        let start = game(id).start();
        let (found, _) = search(start.clone(), side, 0.9);
        let mut expected = Vec::new();
        for field in start.form().fields().filter(|it| it.key.side == Some(side)) {
            let reaches = |more: &i32| {
                let mut muster = start.clone();
                let dropped = muster.set_reporting(field.key, field.value + more);
                dropped.is_empty() && chance(&muster, side).is_some_and(|it| it >= 0.9)
            };
            let enough = (1..=(field.max - field.value).min(60)).filter(reaches);
            match field.control {
                Control::Choice(_) => {
                    expected.extend(enough.map(|_| 1).filter(|_| field.value == 0));
                }
                _ => expected.extend(enough.take(1)),
            }
        }
        expected.sort_unstable();
        let sizes = found.iter().map(|it| it.size).filter(|size| *size <= 60);
        assert_eq!(Vec::from_iter(sizes), expected, "{id}");
        assert!(!found.is_empty(), "{id}");
        assert!(
            found
                .iter()
                .all(|it| chance(&it.muster, side) == Some(it.wins.of(Some(side))))
        );
    }
}

#[test]
fn additions_are_named_and_a_strength_grows_by_whole_points() {
    // Osborne's table: against 7, it takes 10 to pass 80%.
    assert_eq!(
        words(&search(risk(), Side::Attacker, 0.79).0[0]),
        "Armies +1"
    );
    let table = muster(
        r#"{"game": "odds-table", "attacker": {"numbers": {"strength": 4.5}}, "defender": {"numbers": {"strength": 3}}}"#,
    );
    assert_eq!(
        words(&search(table, Side::Attacker, 0.6).0[0]),
        "Strength +5"
    );
}

#[test]
fn a_mix_is_offered_where_it_is_smaller_than_any_one_kind() {
    let game = r#"{"format": 1, "id": "few", "name": "Few",
        "dice": [{"id": "coin", "faces": [{"id": "head", "symbols": ["hit"]}, {"id": "tail", "symbols": []}]}],
        "pieces": [{"id": "foot", "die": "coin", "max": 3}, {"id": "horse", "die": "coin", "max": 2}],
        "tallies": ["hits"], "rules": [{"symbol": "hit", "add": {"hits": 1}}],
        "verdict": {"score": ["hits"], "ties": "defender"}}"#;
    let one = r#"{"pieces": {"foot": 1}}"#;
    let duel = muster(&format!(
        r#"{{"game": {game}, "attacker": {one}, "defender": {one}}}"#
    ));
    // Against one coin, three win 69% of the time, four 81% and five 89%.
    let (found, mix) = search(duel.clone(), Side::Attacker, 0.8);
    assert_eq!(
        (found.len(), mix.map(|it| (it.size, it.parts.len()))),
        (0, Some((3, 2)))
    );
    assert_eq!(search(duel.clone(), Side::Attacker, 0.6).1, None);
    assert_eq!(search(duel, Side::Attacker, 0.9), (vec![], None));
}

fn lines(rows: &[FigureRow]) -> Vec<String> {
    let line = |row: &FigureRow| format!("{}|{}", row.label, row.figures.join("|"));
    rows.iter().map(line).collect()
}

#[test]
fn pinned_forces_stand_beside_those_that_follow() {
    let mut tab = Browser::default().open();
    tab.set_up(risk());
    tab.solve_odds();
    tab.send(Event::Open(Page::Odds));
    tab.send(Event::Pin);
    assert_eq!(
        (tab.page(), display::pinned_line(english(), &tab)),
        (None, None)
    );
    tab.add_a_piece();
    tab.solve_odds();
    let [forces, odds] = display::comparison(english(), &tab).unwrap();
    assert_eq!(lines(&forces), ["Attacker: Armies|9|10"]);
    assert_eq!(
        lines(&odds)[..2],
        ["Attacker’s chance|73%|80%", "Defender’s chance|27%|20%"]
    );
    assert_eq!(
        display::pinned_line(english(), &tab).unwrap(),
        "Pinned: Attacker 73%, Defender 27%"
    );

    tab.send(Event::Set(Setting::Odds(false)));
    assert!(tab.pinned().is_none());
    tab.send(Event::Set(Setting::Odds(true)));
    assert!(tab.pinned().is_some());
    tab.set_up(diary(1));
    assert!(tab.pinned().is_none());
}

#[test]
fn a_boxed_battles_costs_are_listed_by_class() {
    let battle = muster(
        r#"{"game": "bt-boxed", "attacker": {"army": "british", "pieces": {"metropolitan": 1}, "commander": "wolfe"},
            "defender": {"pieces": {"fort": 1}}}"#,
    );
    let battle = battle.check().unwrap();
    let details = battle.details().unwrap().unwrap();
    let rows = display::cost_rows(english(), &details);
    assert_eq!(
        Vec::from_iter(rows.iter().map(|row| &row.label[..])),
        ["Metropolitan", "Fort", "A commander falls"]
    );
    assert_eq!(
        (&rows[0].figures[1][..], &rows[2].figures[1][..]),
        ("–", "–")
    );
    let wins = display::chance_of(
        english(),
        &battle.odds().unwrap().wins,
        Some(Side::Attacker),
    );
    assert_eq!(
        display::fort_line(english(), &details).unwrap(),
        format!("The fort is taken: {wins}")
    );
}

#[test]
fn a_one_sided_game_has_additions_too() {
    let rally = game("bt-rally").start();
    let target = chance(&rally, Side::Attacker).unwrap() + 0.01;
    let (found, _) = search(rally, Side::Attacker, target);
    assert!(chance(&found[0].muster, Side::Attacker).unwrap() >= target);
}

#[test]
fn the_search_backs_off_from_more_dice_than_a_side_can_throw() {
    let coins = muster(
        r#"{"game": {"format": 2, "id": "coins", "name": "Coins",
            "dice": [{"id": "coin", "faces": [{"id": "head", "symbols": ["hit"]}, {"id": "tail", "symbols": []}]}],
            "pieces": [{"id": "bag", "die": "coin", "dice": 25}], "tallies": ["hits"],
            "rules": [{"symbol": "hit", "add": {"hits": 1}}], "verdict": {"score": ["hits"]}},
            "attacker": {"pieces": {"bag": 1}}, "defender": {"pieces": {"bag": 35}}}"#,
    );
    let (found, _) = search(coins, Side::Attacker, 0.6);
    assert_eq!(Vec::from_iter(found.iter().map(|it| it.size)), [35]);
}
