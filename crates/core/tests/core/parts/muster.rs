//! Numbers, things that belong to one side, and modifiers.

use serde_json::{Value as Json, json};
use splatter_core::{Battle, Game, Muster, Phrase, Side};

use super::{bare_file_of, resolved};
use crate::support::{assert_close, assert_refused, battle, seed, to_json, to_value, with};

fn muster(json: &Json) -> Muster {
    Muster::read(&to_value(json)).unwrap()
}

fn codes(phrases: &[Phrase]) -> Vec<&'static str> {
    phrases.iter().map(Phrase::code).collect()
}

fn memoir(unit: &str, terrain: &str, range: u32) -> Json {
    json!({"game": "cc-memoir", "conditions": [format!("from-{unit}"), terrain], "numbers": {"range": range}})
}

#[test]
fn memoir_works_its_dice_out_from_range_and_terrain() {
    for (unit, by_range, in_cover, on_a_hill) in [
        ("infantry", &[3, 2, 1][..], 1, 1),
        ("armour", &[3, 3, 3], 2, 1),
        ("artillery", &[3, 3, 2, 2, 1, 1], 0, 0),
    ] {
        let cover = ["forest", "town", "hedgerow", "bunker"].map(|terrain| (terrain, in_cover));
        let others = [("open", 0), ("hill", on_a_hill), ("sandbags", on_a_hill)];
        for (terrain, fewer) in cover.into_iter().chain(others) {
            for range in 1..=7 {
                let muster = muster(&memoir(unit, terrain, range));
                let expected = match by_range.get(range as usize - 1) {
                    None => Err("out-of-reach"),
                    Some(dice) if *dice == fewer => Err("no-dice-left"),
                    Some(dice) => Ok(dice - fewer),
                };
                let dice = muster.check().map(|battle| battle.dice());
                let found = dice.map_err(|_| muster.form().notes[0].code());
                assert_eq!(found, expected, "{unit} at {range} into {terrain}");
            }
        }
    }
}

#[test]
fn a_count_of_dice_and_a_range_exclude_each_other() {
    let read = |json: Json| Battle::read(&to_value(&json));
    let counted = json!({"game": "cc-memoir", "attacker": {"pieces": {"dice": 3}}});
    assert_refused(
        read(with(counted.clone(), "/numbers/range", json!(2))),
        "conflict",
        "numbers.range",
    );
    assert_refused(
        read(with(counted.clone(), "/conditions", json!(["hill"]))),
        "conflict",
        "conditions[0]",
    );
    let both = with(counted.clone(), "/conditions", json!(["from-armour"]));
    assert_refused(read(both), "illegal-unit", "attacker.pieces.dice");

    let mut changed = muster(&counted);
    let key = changed.form().settings[2].fields[0].key;
    assert_eq!(codes(&changed.set_reporting(key, 1)), ["count"]);
    assert_eq!(changed, muster(&memoir("infantry", "open", 1)));
    changed.set(key, 0);
    assert_eq!(changed, muster(&counted));
}

#[test]
fn the_portrait_adds_two_successes() {
    let mission = json!({
        "game": "sw-rebellion-mission",
        "attacker": {"pieces": {"red": 1}, "conditions": ["portrait"]},
        "defender": {"pieces": {"black": 1}},
    });
    let report = resolved(
        &mission,
        &json!({"attacker": {"red": ["hit"]}, "defender": {"black": ["special"]}}),
    );
    assert_eq!(
        (report.sides[0].score(), report.sides[0].tally(0)),
        (Some(3.into()), 3)
    );
    assert_eq!(
        (report.winner, codes(&report.sides[0].notes)),
        (Some(Side::Attacker), vec!["bonus"])
    );
    // Only a blank against a special fails.
    assert_close(
        battle(&mission).odds().unwrap().wins.defender,
        2.0 / 6.0 / 6.0,
    );
}

#[test]
fn a_total_can_be_below_zero() {
    let roll = json!({"game": "plain-dice", "numbers": {"modifier": -5}, "attacker": {"pieces": {"d4": 1}}});
    let report = resolved(&roll, &json!({"attacker": {"d4": ["2"]}}));
    assert_eq!(
        (report.sides[0].total(0), report.sides[0].tally(0)),
        (-3, 0)
    );
    assert_eq!(
        to_json(&report.to_value())["attacker"]["tallies"],
        json!({"total": -3})
    );
}

#[test]
fn a_wrong_number_or_condition_is_refused_and_never_adjusted() {
    let wotr = json!({"game": "wotr-round", "attacker": {"pieces": {"unit": 1}}, "defender": {"pieces": {"unit": 1}}});
    let table = json!({"game": "odds-table"});
    let fire = json!({"game": "fire-table"});
    let x_wing = json!({"game": "x-wing", "attacker": {"pieces": {"red": 1}}});
    for (battle, path, json, code) in [
        (
            &wotr,
            "attacker.numbers.leadership",
            json!(6),
            "out-of-range",
        ),
        (
            &wotr,
            "attacker.numbers.leadership",
            json!(1.5),
            "out-of-range",
        ),
        (
            &wotr,
            "attacker.numbers.leadership",
            json!("1"),
            "wrong-type",
        ),
        (&wotr, "numbers.leadership", json!(1), "unknown-name"),
        (
            &table,
            "defender.numbers.strength",
            json!(0),
            "out-of-range",
        ),
        (
            &table,
            "defender.numbers.strength",
            json!(-1),
            "out-of-range",
        ),
        (
            &table,
            "defender.numbers.strength",
            json!(1.0001),
            "out-of-range",
        ),
        (
            &table,
            "defender.numbers.strength",
            json!(1e7),
            "out-of-range",
        ),
        (&table, "attacker.numbers.shift", json!(1), "unknown-name"),
        (&table, "numbers.shift", json!(21), "out-of-range"),
        (
            &fire,
            "attacker.numbers.firepower",
            json!(0.5),
            "out-of-range",
        ),
        (&fire, "defender", json!({}), "unknown-key"),
        (&x_wing, "attacker.pieces.green", json!(1), "illegal-unit"),
    ] {
        let wrong = with(
            battle.clone(),
            &format!("/{}", path.replace('.', "/")),
            json,
        );
        assert_refused(Battle::read(&to_value(&wrong)), code, path);
    }
    let fortified = with(wotr, "/attacker/conditions", json!(["fortified"]));
    assert_refused(
        Battle::read(&to_value(&fortified)),
        "unknown-condition",
        "attacker.conditions[0]",
    );
}

fn diary_with_a_fort() -> Json {
    let mut file = with(bare_file_of("bt-diary"), "/format", json!(2));
    let fort = json!({"id": "fort", "die": "battle", "side": "defender", "max": 1});
    file["pieces"].as_array_mut().unwrap().push(fort);
    file
}

#[test]
fn what_only_one_side_can_have_is_offered_to_it_alone_and_stays_in_a_swap() {
    let mut siege = muster(&json!({
        "game": diary_with_a_fort(),
        "attacker": {"pieces": {"light": 2}},
        "defender": {"pieces": {"regular": 3, "fort": 1}},
    }));
    let form = siege.form();
    let sides: Vec<_> = form.rows[4]
        .fields
        .iter()
        .map(|field| field.key.side)
        .collect();
    assert_eq!(sides, [Some(Side::Defender)]);
    assert!(siege.swap_reporting().is_empty());
    let swapped = to_json(&siege.to_value());
    assert_eq!(swapped["attacker"]["pieces"], json!({"regular": 3}));
    assert_eq!(
        swapped["defender"]["pieces"],
        json!({"light": 2, "fort": 1})
    );
}

#[test]
fn a_file_of_format_1_means_the_same_in_format_2() {
    let is_pool_1 =
        |game: &&Game| game.file().get("tallies").is_some() && to_json(game.file())["format"] == 1;
    let games: Vec<&Game> = Game::built_in().iter().filter(is_pool_1).collect();
    assert!(games.len() >= 9);
    for game in games {
        let newer =
            Game::read(&to_value(&with(to_json(game.file()), "/format", json!(2)))).unwrap();
        let [old, new] = [game, &newer].map(|game| {
            let mut muster = game.start();
            for row in muster.form().settings {
                muster.set(row.fields[0].key, 1);
            }
            muster.check().unwrap()
        });
        // Only a game with no hits at all differs: format 2 leaves them out, where format 1 gives 0.
        let has_hits = new.odds().unwrap().hits.attacker.is_some();
        let [old_odds, new_odds] = [&old, &new].map(|battle| battle.odds().unwrap());
        assert_eq!(
            (old_odds.wins, &old_odds.tallies),
            (new_odds.wins, &new_odds.tallies)
        );
        assert_eq!(old.bloody_nose(), new.bloody_nose());
        for number in 0..20 {
            let [mut old, new] = [&old, &new].map(|battle| battle.step(seed(number), &[]).unwrap());
            for side in &mut old.sides {
                side.hits = side.hits.filter(|_| has_hits);
            }
            // In format 2 the verdict of a game with no winner also has the hits.
            if new.verdict.as_ref().is_some_and(|it| it.code() == "rolled") {
                old.verdict.clone_from(&new.verdict);
            }
            assert_eq!(old.to_value(), new.to_value(), "{}", game.id());
        }
    }
}

#[test]
fn a_piece_with_many_dice_cannot_pass_the_limit_on_a_side() {
    let game = with(bare_file_of("heroquest"), "/pieces/0/dice", json!(100));
    let attack = |count| json!({"game": game, "attacker": {"pieces": {"dice": count}}});
    assert_eq!(battle(&attack(10)).dice(), 1000);
    assert_refused(
        Battle::read(&to_value(&attack(11))),
        "too-many-dice",
        "attacker",
    );
}

#[test]
fn a_swap_drops_and_names_what_has_no_room_beside_a_fort() {
    let mut siege = muster(&json!({
        "game": with(diary_with_a_fort(), "/maxDice", json!(10)),
        "attacker": {"pieces": {"light": 4, "regular": 6}},
        "defender": {"pieces": {"regular": 3, "fort": 1}},
    }));
    assert_eq!(siege.swap_reporting().len(), 1);
    let swapped = to_json(&siege.to_value());
    assert_eq!(
        swapped["defender"]["pieces"],
        json!({"light": 4, "regular": 5, "fort": 1})
    );
    assert_eq!(muster(&swapped), siege);
}
