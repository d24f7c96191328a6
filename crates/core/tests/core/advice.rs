//! Advice and the boxed game's details, against playing the battle out.

use std::collections::BTreeMap;
use std::task::Poll;

use serde_json::{Value as Json, json};
use splatter_core::{
    Advice, Answer, Battle, Moment, Outlook, RealDice, Record, Report, Side, Stage,
};

use crate::endings::{Start, every_ending};
use crate::parts::random_battles;
use crate::support::{assert_close, assert_refused, battle, scripted, seed};

/// The attacker's and the defender's wins, hits and fallen commanders.
type Figures = [f64; 6];

fn figures(outlook: &Outlook) -> Figures {
    let Outlook {
        wins,
        mean_hits: hits,
        commander_falls: falls,
        ..
    } = outlook;
    [
        wins.attacker,
        wins.defender,
        hits.attacker,
        hits.defender,
        falls.attacker,
        falls.defender,
    ]
}

fn loses_commander(report: &Report, side: Side) -> bool {
    let groups = report.side(side).into_iter().flat_map(|side| &side.groups);
    groups
        .filter(|group| group.extra)
        .flat_map(|group| &group.rolls)
        .any(|roll| !roll.idle)
}

fn add_figures(report: &Report, chance: f64, sums: &mut Figures) {
    for side in Side::BOTH {
        let hits = report.side(side).and_then(|side| side.hits).unwrap_or(0);
        sums[side as usize] += chance * f64::from(report.winner == Some(side));
        sums[2 + side as usize] += chance * f64::from(hits);
        sums[4 + side as usize] += chance * f64::from(loses_commander(report, side));
    }
}

fn are_close(left: Figures, right: Figures) -> bool {
    left.iter()
        .zip(right)
        .all(|(left, right)| (left - right).abs() < 1e-9)
}

fn enumerated(record: &Record, answer: &Answer, allowance: usize) -> Option<Figures> {
    let mut sums = Figures::default();
    let add = &mut |report: &Report, chance| add_figures(report, chance, &mut sums);
    every_ending(Start::Answer(record, answer), allowance, add).then_some(sums)
}

/// Plays a battle by taking options in turn, and checks at each question the options that are small enough to
/// play out. Counts those by question.
fn check_along(battle: &Battle, number: u64, allowance: usize, checked: &mut BTreeMap<&str, u32>) {
    let mut record = Record::begin(battle, seed(number)).unwrap();
    for step in 1..20 {
        let Some(question) = record.report().question.clone() else {
            return;
        };
        let advice = record.advise().unwrap();
        assert_eq!(advice.options[0].answer, question.default);
        for option in &advice.options {
            let Some(found) = enumerated(&record, &option.answer, allowance) else {
                break;
            };
            let stored = serde_json::to_string(&record.to_value()).unwrap();
            assert!(
                are_close(figures(&option.outlook), found),
                "{option:?} is {found:?} in {stored}"
            );
            *checked.entry(question.id).or_default() += 1;
        }
        let taken = &advice.options[(number * 7 + step) as usize % advice.options.len()];
        record = record
            .answer(&taken.answer, seed(number * 100 + step))
            .unwrap();
    }
}

fn boxed(attacker: &Json, defender: &Json) -> Json {
    json!({"game": "bt-boxed", "attacker": attacker, "defender": defender})
}

fn small_boxed_battles() -> Vec<Battle> {
    let leader = |rating| json!({"rating": rating, "shapes": ["triangle", "square"]});
    let idle = json!({"highland": 1, "metropolitan": 2});
    [
        boxed(
            &json!({"pieces": {"highland": 1}, "commander": leader(1), "conditions": ["perfect-volleys"]}),
            &json!({"pieces": {"colonial": 1}, "reduced": {"colonial": 1}}),
        ),
        boxed(
            &json!({"pieces": {"light": 1, "colonial": 1}, "commander": leader(2), "reserves": [leader(1)], "modifier": -1}),
            &json!({"pieces": {"indian": 1, "militia": 1}, "retreated": {"indian": 1}}),
        ),
        boxed(
            &json!({"pieces": {"fleet": 2}, "reduced": {"fleet": 1}}),
            &json!({"pieces": {"fort": 1}, "conditions": ["lucky-cannonball"]}),
        ),
        boxed(
            &json!({"pieces": {"metropolitan": 3}, "modifier": 1}),
            &json!({"pieces": {"highland": 1, "metropolitan": 2, "light": 1}, "reduced": {"highland": 1}, "retreated": idle}),
        ),
        boxed(
            &json!({"pieces": {"metropolitan": 4}}),
            &json!({"pieces": {"highland": 2, "metropolitan": 1, "light": 1}, "retreated": {"highland": 2, "metropolitan": 1}}),
        ),
        boxed(
            &json!({"pieces": {"artillery": 1, "militia": 1}}),
            &json!({"pieces": {"metropolitan": 2, "bastion": 1}, "commander": leader(2)}),
        ),
    ]
    .iter()
    .map(battle)
    .collect()
}

#[test]
fn boxed_advice_equals_enumeration() {
    let mut checked = BTreeMap::new();
    for battle in small_boxed_battles() {
        for number in 0..25 {
            check_along(&battle, number, 1500, &mut checked);
        }
    }
    assert!(
        checked["reroll"] > 200 && checked["sail"] > 5 && checked["loss"] > 3,
        "{checked:?}"
    );
}

#[test]
fn advice_in_random_pools_equals_enumeration() {
    let mut checked = BTreeMap::new();
    for (number, (battle, _)) in (0..).zip(random_battles(5, 2).take(700)) {
        check_along(&battle, number, 300, &mut checked);
    }
    assert!(
        checked.len() == 3 && checked.values().all(|count| *count > 10),
        "{checked:?}"
    );
}

fn armada(format: u32, red: u32) -> Json {
    let mut game = crate::support::to_json(
        battle(&json!({"game": "sw-armada", "attacker": {"pieces": {"red": 1}}}))
            .muster()
            .game()
            .file(),
    );
    game["format"] = format.into();
    json!({"game": game, "conditions": ["rerolls"], "attacker": {"pieces": {"red": red, "black": 1}}})
}

#[test]
fn advice_in_built_in_pools_equals_enumeration() {
    let x_wing = json!({
        "game": "x-wing",
        "attacker": {"pieces": {"red": 2}, "conditions": ["lock"]},
        "defender": {"pieces": {"green": 1}, "conditions": ["evade"]},
    });
    for json in [armada(1, 3), armada(2, 3), x_wing] {
        let mut checked = BTreeMap::new();
        for number in 0..10 {
            check_along(&battle(&json), number, 2000, &mut checked);
        }
        assert!(checked["reroll"] > 25, "{checked:?}");
    }
}

fn best(advice: &Advice) -> Json {
    crate::support::to_json(&advice.to_value())["best"].clone()
}

#[test]
fn like_dice_are_one_option_and_the_best_has_the_most_hits() {
    let throws = json!({"attacker": {"red": ["blank", "two-hits", "blank", "hit"], "black": ["hit"]}, "defender": {}});
    for format in [1, 2] {
        let record = scripted(&armada(format, 4), &throws, &json!([])).unwrap();
        let advice = record.advise().unwrap();
        assert_eq!(advice.options.len(), 3 * 2 * 2);
        assert_eq!(best(&advice)["dice"], json!([0, 2]));
        let question = record.report().question.as_ref().unwrap();
        let second_blank = question.answer(&question.offers[0], &[2]);
        assert_eq!(advice.option_for(&second_blank).unwrap().answer.dice(), [0]);
    }
}

#[test]
fn between_equal_chances_the_best_spares_the_commander() {
    let attacker = json!({"pieces": {"metropolitan": 2}, "commander": "wolfe", "modifier": 5});
    let walkover = boxed(&attacker, &json!({"pieces": {"light": 1}}));
    let throws = json!({"attacker": {"metropolitan": ["flag", "blank"]}, "defender": {}});
    let advice = scripted(&walkover, &throws, &json!([]))
        .unwrap()
        .advise()
        .unwrap();
    assert_close(
        advice.options[0].outlook.commander_falls.attacker,
        1.0 / 36.0,
    );
    assert_eq!(best(&advice)["choice"], "keep");
}

#[test]
fn a_retreat_is_weighed_against_another_round() {
    let side = |armies| json!({"pieces": {"army": armies}});
    let risk = |attacker, defender| json!({"game": "risk", "attacker": side(attacker), "defender": side(defender)});
    let throws = json!({"attacker": {"army": ["6", "1", "1"]}, "defender": {"army": ["5", "1"]}});
    let advice = scripted(&risk(11, 11), &throws, &json!([]))
        .unwrap()
        .advise()
        .unwrap();
    let odds = battle(&risk(10, 10)).odds().unwrap();
    let [fight, end, retreat] = [0, 1, 2].map(|index| advice.options[index].outlook);
    assert_close(fight.wins.attacker, odds.wins.attacker);
    assert_close(
        fight.mean_hits.attacker,
        1.0 + odds.hits.attacker.unwrap().mean(),
    );
    assert_eq!(
        (fight, figures(&retreat)),
        (end, [0.0, 1.0, 1.0, 1.0, 0.0, 0.0])
    );
}

fn benchmark(name: &str) -> Battle {
    let rows = include_str!("../../../../tests/vectors/benchmark.jsonl").lines();
    let mut rows = rows.map(|row| serde_json::from_str::<Json>(row).unwrap());
    battle(&rows.find(|row| row["name"] == name).unwrap()["battle"])
}

#[test]
fn the_same_dice_give_the_same_advice_whatever_the_seed_has_yet_to_throw() {
    let battle = &small_boxed_battles()[1];
    let mut by_dice: BTreeMap<String, Vec<Advice>> = BTreeMap::new();
    for number in 0..100 {
        let faces = battle.step(seed(number), &[]).unwrap().faces();
        let advice = battle.advise(seed(number), &[]).unwrap();
        by_dice
            .entry(format!("{faces:?}"))
            .or_default()
            .push(advice);
    }
    assert!(
        by_dice
            .values()
            .any(|all| all.len() > 5 && !all[0].options.is_empty())
    );
    assert!(
        by_dice
            .values()
            .all(|all| all.iter().all(|advice| *advice == all[0]))
    );

    let over = battle.roll(seed(1), &[]).unwrap();
    assert_eq!(battle.advise(seed(1), &over.answers), Ok(Advice::default()));
}

/// At every question the advised chance is a forecast, whichever option is taken. Their errors must sum to
/// about 0, among the low, the middling and the high chances alike.
#[test]
fn advised_chances_come_true_as_often_as_they_say() {
    let battle = benchmark("fort-assault");
    let mut bands = [(0.0, 0.0); 3];
    for number in 0..1200 {
        let Some(option) = battle.advise(seed(number), &[]).unwrap().options.pop() else {
            continue;
        };
        let report = battle.roll(seed(number), &[option.answer]).unwrap();
        let chance = option.outlook.wins.attacker;
        let (error, variance) = &mut bands[((chance * 3.0) as usize).min(2)];
        *error += f64::from(report.winner == Some(Side::Attacker)) - chance;
        *variance += chance * (1.0 - chance);
    }
    assert!(
        bands
            .iter()
            .all(|(error, variance)| *variance > 1.0 && error.abs() < 4.0 * variance.sqrt()),
        "{bands:?}"
    );
}

#[test]
fn the_chance_before_a_throw_is_the_mean_of_the_chances_after_it() {
    let leader = json!({"rating": 3, "shapes": ["triangle", "square"]});
    let pieces = json!({"light": 2, "highland": 1, "metropolitan": 1});
    let json = boxed(
        &json!({"pieces": pieces, "commander": leader, "reserves": [leader], "conditions": ["perfect-volleys", "landing"]}),
        &json!({"pieces": {"light": 1, "metropolitan": 2, "militia": 1}, "commander": leader}),
    );
    let battle = battle(&json);
    let mut mean = Figures::default();
    add_first_throws(&battle, &[], 1.0, &mut mean);
    let (odds, details) = (battle.odds().unwrap(), battle.details().unwrap().unwrap());
    let hits = Side::BOTH.map(|side| odds.hits[side].as_ref().unwrap().mean());
    let falls = details.commander_falls;
    let before = [
        odds.wins.attacker,
        odds.wins.defender,
        hits[0],
        hits[1],
        falls.attacker,
        falls.defender,
    ];
    assert!(are_close(mean, before), "{mean:?}, {before:?}");
}

/// Adds the figures of default play, after each way in which the dice can fall up to the first question.
fn add_first_throws(battle: &Battle, faces: &[usize], chance: f64, mean: &mut Figures) {
    let mut dice = RealDice::showing(faces);
    if let Ok(record) = Record::begin(battle, &mut dice) {
        let Some(default) = record.advise().unwrap().options.into_iter().next() else {
            return add_figures(record.report(), chance, mean);
        };
        let after = figures(&default.outlook);
        for (mean, after) in mean.iter_mut().zip(after) {
            *mean += chance * after;
        }
        return;
    }
    let die = &dice.calls()[faces.len()].die;
    for (index, face) in die.faces().iter().enumerate() {
        let of_face = f64::from(face.copies) / f64::from(die.sides());
        add_first_throws(battle, &[faces, &[index]].concat(), chance * of_face, mean);
    }
}

#[test]
fn details_equal_enumeration() {
    let siege = boxed(
        &json!({"pieces": {"artillery": 2, "fleet": 1}, "modifier": 2}),
        &json!({"pieces": {"fort": 1, "artillery": 1, "highland": 1, "metropolitan": 1}, "reduced": {"artillery": 1, "fort": 1},
            "retreated": {"artillery": 1, "highland": 1, "metropolitan": 1}}),
    );
    let mut compared = 0;
    for battle in small_boxed_battles().into_iter().chain([battle(&siege)]) {
        let mut found: BTreeMap<String, f64> = BTreeMap::new();
        let is_small = every_ending(Start::Battle(&battle), 30_000, &mut |report, chance| {
            let mut add =
                |name: String, amount: f64| *found.entry(name).or_default() += amount * chance;
            let mut tasks = report.checklist.iter().map(|task| task.text.code());
            add(
                "fort".into(),
                tasks
                    .any(|code| code.ends_with("-fort") && !code.starts_with("retreat"))
                    .into(),
            );
            for side in &report.sides {
                add(
                    format!("{:?} falls", side.side),
                    loses_commander(report, side.side).into(),
                );
                for loss in &side.losses {
                    add(
                        format!("{:?} {}", side.side, loss.target.id()),
                        loss.count.into(),
                    );
                }
            }
        });
        if !is_small {
            continue;
        }
        let details = battle.details().unwrap().unwrap();
        assert_close(details.fort_taken, found["fort"]);
        for side in Side::BOTH {
            assert_close(
                details.commander_falls[side],
                found[&format!("{side:?} falls")],
            );
            for (class, mean) in &details.mean_steps_lost[side] {
                assert_close(
                    *mean,
                    found
                        .get(&format!("{side:?} {}", class.id()))
                        .copied()
                        .unwrap_or(0.0),
                );
            }
        }
        compared += 1;
    }
    assert!(compared >= 5, "{compared}");
}

#[test]
fn a_large_battles_details_add_up_to_its_hits() {
    let quebec = benchmark("quebec");
    let (odds, details) = (quebec.odds().unwrap(), quebec.details().unwrap().unwrap());
    for side in Side::BOTH {
        let lost = details.mean_steps_lost[side]
            .iter()
            .map(|(_, mean)| mean)
            .sum::<f64>();
        assert!((lost - odds.hits[side.enemy()].as_ref().unwrap().mean()).abs() < 1e-9);
    }
    assert_eq!(benchmark("skirmish").details(), Ok(None));
}

fn moments(record: &Record) -> Vec<Moment> {
    let mut solver = record.moments_solver();
    loop {
        if let Poll::Ready(moments) = solver.advance() {
            return moments.unwrap();
        }
    }
}

fn finished(battle: &Battle, number: u64) -> Record {
    let mut record = Record::begin(battle, seed(number)).unwrap();
    while let Some(question) = &record.report().question {
        let fresh = seed(number * 1000 + record.report().answers.len() as u64 + 500);
        record = record.answer(&question.default, fresh).unwrap();
    }
    record
}

/// From each moment to the next the chance moves, by nothing on average, and it ends at the result.
#[test]
fn the_moments_of_a_boxed_battle_lead_from_its_odds_to_its_result() {
    let battle = &boxed(
        &json!({"pieces": {"light": 2, "metropolitan": 3}, "commander": "wolfe"}),
        &json!({"pieces": {"light": 2, "metropolitan": 2}}),
    );
    let battle = self::battle(battle);
    let mut moves = [(0.0, 0.0); 4];
    for number in 0..400 {
        let record = finished(&battle, number);
        let moments = moments(&record);
        let chances = Vec::from_iter(moments.iter().map(|moment| moment.wins.attacker));
        assert_close(chances[0], battle.odds().unwrap().wins.attacker);
        assert_close(
            chances[4],
            (record.report().winner == Some(Side::Attacker)).into(),
        );
        let groups = record.report().sides.iter().flat_map(|side| &side.groups);
        let turns = groups
            .filter(|it| !it.extra)
            .map(|it| Stage::AfterTurn(it.turn));
        let stages = moments[1..].iter().map(|moment| moment.stage);
        assert_eq!(Vec::from_iter(stages), Vec::from_iter(turns));
        for ((sum, squares), pair) in moves.iter_mut().zip(chances.windows(2)) {
            *sum += pair[1] - pair[0];
            *squares += (pair[1] - pair[0]).powi(2);
        }
    }
    let is_fair = |(sum, squares): &(f64, f64)| *squares > 1.0 && sum.abs() < 4.0 * squares.sqrt();
    assert!(moves.iter().all(is_fair), "{moves:?}");
}

#[test]
fn each_moment_of_a_battle_of_rounds_has_the_odds_of_the_forces_left() {
    let side = |armies| json!({"pieces": {"army": armies}});
    let risk = |attacker, defender| {
        battle(&json!({"game": "risk", "attacker": side(attacker), "defender": side(defender)}))
    };
    let record = finished(&risk(60, 60), 1);
    let (moments, report) = (moments(&record), record.report());
    assert!(report.rounds.len() > 30 && (15..=25).contains(&moments.len()));
    let (last, earlier) = moments.split_last().unwrap();
    assert_close(last.wins.of(report.winner), 1.0);
    for moment in earlier {
        let left = match moment.stage {
            Stage::AfterRound(round) => &report.rounds[round as usize].left,
            _ => &report.forces,
        };
        let odds = risk(left.attacker[0].1, left.defender[0].1).odds().unwrap();
        assert_close(moment.wins.attacker, odds.wins.attacker);
    }
    assert_eq!(self::moments(&finished(&benchmark("skirmish"), 1)), []);
}

#[test]
fn advice_on_too_many_dice_is_refused() {
    assert_refused(
        battle(&armada(1, 900)).advise(seed(1), &[]),
        "too-costly",
        "",
    );
}
