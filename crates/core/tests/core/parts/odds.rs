//! The odds against play: every sequence of throws in small battles, and many seeds in large ones.

use std::collections::BTreeMap;

use serde_json::{Value as Json, json};
use splatter_core::{Battle, Distribution, ErrorCode, Odds, Record, Report, Side};

use super::random_games::Random;
use crate::endings::{Start, every_ending};
use crate::support::{battle, seed, to_value};

const PARTS: [&str; 9] = [
    "modifiers",
    "rerolls",
    "changes",
    "pairs",
    "followUps",
    "chart",
    "cancels",
    "rounds",
    "verdict",
];

/// The chance of each event, by its name.
type Chances = BTreeMap<String, f64>;

fn expected(battle: &Battle, odds: &Odds) -> Chances {
    let mut chances = Chances::new();
    let mut spread = |name: String, distribution: &Distribution| {
        let values = distribution.iter();
        chances.extend(values.map(|(value, chance)| (format!("{name} {value}"), chance)));
    };
    odds.margin
        .iter()
        .for_each(|it| spread("margin".into(), it));
    for side in Side::BOTH {
        odds.hits[side]
            .iter()
            .for_each(|it| spread(format!("{side:?} dealt"), it));
        for (tally, totals) in &odds.tallies[side] {
            spread(format!("{side:?} {}", tally.id()), totals);
        }
    }
    for side in Side::BOTH {
        let results = odds.results[side].iter();
        chances.extend(results.map(|(it, chance)| (format!("{side:?} got {}", it.id()), *chance)));
    }
    for winner in [Some(Side::Attacker), Some(Side::Defender), None] {
        chances.insert(format!("winner {winner:?}"), odds.wins.of(winner));
    }
    chances.extend(
        battle
            .bloody_nose()
            .unwrap()
            .map(|it| ("bloody nose".into(), it)),
    );
    chances
}

fn add_events(report: &Report, chance: f64, chances: &mut Chances) {
    let mut events = vec![format!("winner {:?}", report.winner)];
    let score = |side| report.side(side).and_then(|side| side.score());
    if let Some(attacker) = score(Side::Attacker) {
        events.push(format!(
            "margin {}",
            attacker - score(Side::Defender).unwrap_or_default()
        ));
    }
    if report.remarks.iter().any(|it| it.code() == "bloody-nose") {
        events.push("bloody nose".into());
    }
    for own in &report.sides {
        let side = own.side;
        events.extend(own.hits.map(|hits| format!("{side:?} dealt {hits}")));
        if report.rounds.is_empty() {
            let tallies = own.tallies.iter().enumerate();
            events.extend(
                tallies.map(|(index, it)| format!("{side:?} {} {}", it.id(), own.total(index))),
            );
            events.extend(
                own.cell
                    .iter()
                    .map(|it| format!("{side:?} got {}", it.result.id())),
            );
        }
    }
    for event in events {
        *chances.entry(event).or_default() += chance;
    }
}

#[track_caller]
fn assert_agree(battle: &Battle, found: &Chances, tolerance: impl Fn(f64) -> f64) {
    let expected = expected(battle, &battle.odds().unwrap());
    for event in expected.keys().chain(found.keys()) {
        let [expected, found] = [&expected, found].map(|it| it.get(event).copied().unwrap_or(0.0));
        assert!(
            (expected - found).abs() <= tolerance(expected),
            "{event}: the odds say {expected}, and play {found}, in {}",
            serde_json::to_string(&battle.muster().to_value()).unwrap()
        );
    }
}

/// Returns whether the battle was small enough.
fn agrees_with_enumeration(battle: &Battle, allowance: usize) -> bool {
    let mut chances = Chances::new();
    let add = &mut |report: &Report, chance| add_events(report, chance, &mut chances);
    let is_small = every_ending(Start::Battle(battle), allowance, add);
    if is_small {
        assert_agree(battle, &chances, |_| 1e-12);
    }
    is_small
}

/// Allows five standard deviations, and a few more of an event that is very rare but can happen.
fn assert_agrees_with_seeds(battle: &Battle, seeds: u32) {
    let mut chances = Chances::new();
    let weight = 1.0 / f64::from(seeds);
    for number in 0..seeds {
        add_events(
            &battle.roll(seed(number.into()), &[]).unwrap(),
            weight,
            &mut chances,
        );
    }
    assert_agree(battle, &chances, |chance| match chance {
        0.0 => 0.0,
        _ => 5.0 * (chance * (1.0 - chance).abs() * weight).sqrt() + 3.0 * weight,
    });
}

/// Battles that can be rolled, with the parts that their games have.
pub(crate) fn random_battles(
    seed: u64,
    most: usize,
) -> impl Iterator<Item = (Battle, Vec<&'static str>)> {
    let mut random = Random(seed);
    std::iter::repeat_with(move || {
        let game = random.game();
        let has = |part: &&str| !game[part].is_null() && game[part] != json!([]);
        let parts = PARTS.into_iter().filter(has).collect();
        match Battle::read(&to_value(&random.battle(&game, most))) {
            Ok(battle) => Some((battle, parts)),
            Err(error) => {
                assert_eq!(error.code(), ErrorCode::NothingToRoll, "{error}");
                None
            }
        }
    })
    .flatten()
}

#[test]
fn random_games_agree_with_enumeration() {
    let mut together: BTreeMap<(&str, &str), u32> = BTreeMap::new();
    for (battle, parts) in random_battles(1, 1).take(400) {
        if agrees_with_enumeration(&battle, 600) {
            for pair in parts
                .iter()
                .flat_map(|one| parts.iter().map(move |other| (*one, *other)))
            {
                *together.entry(pair).or_default() += 1;
            }
        }
    }
    // Every two parts were met together, but for rounds and a verdict, which exclude each other.
    assert_eq!(
        together.len(),
        PARTS.len() * PARTS.len() - 2,
        "{together:?}"
    );
}

#[test]
fn random_games_agree_with_seeded_rolls() {
    let mut compared = 0;
    for (battle, _) in random_battles(2, 3).take(40) {
        if battle.odds().is_ok() && battle.bloody_nose().is_ok() {
            assert_agrees_with_seeds(&battle, 500);
            compared += 1;
        }
    }
    assert!(compared >= 35, "{compared}");
}

#[test]
fn any_answers_in_a_random_game_are_stored_stepped_and_resolved_alike() {
    let mut random = Random(3);
    let mut asked: BTreeMap<&str, u32> = BTreeMap::new();
    for (number, (battle, _)) in (0..).zip(random_battles(4, 3).take(800)) {
        let mut answers = Vec::new();
        let mut record = Record::begin(&battle, seed(number)).unwrap();
        while let Some(question) = record.report().question.clone() {
            *asked.entry(question.id).or_default() += 1;
            let offer = &question.offers[random.below(question.offers.len())];
            let mut dice: Vec<usize> = offer
                .dice
                .iter()
                .flat_map(|it| it.allowed.clone())
                .collect();
            dice.retain(|_| random.below(2) == 0);
            dice.truncate(offer.dice.as_ref().map_or(0, |pick| pick.limit));
            answers.push(question.answer(offer, &dice));
            record = record
                .answer(answers.last().unwrap(), seed(random.0))
                .unwrap();
        }
        assert_eq!(Record::read(&record.to_value()).unwrap(), record);
        let report = record.report();
        assert_eq!(report.answers, answers);
        let resolved = battle.resolve(&report.faces(), &answers).unwrap();
        assert_eq!(
            (&resolved.verdict, &resolved.rounds),
            (&report.verdict, &report.rounds)
        );

        let rolled = battle.roll(seed(number), &[]).unwrap();
        assert_eq!(battle.step(seed(number), &rolled.answers).unwrap(), rolled);
    }
    assert!(
        asked.len() == 3 && asked.values().all(|count| *count > 10),
        "{asked:?}"
    );
}

fn x_wing(red: u32, green: u32, attacker: &[&str], defender: &[&str]) -> Json {
    json!({
        "game": "x-wing",
        "attacker": {"pieces": {"red": red}, "conditions": attacker},
        "defender": {"pieces": {"green": green}, "conditions": defender},
    })
}

fn opposed(game: &str, attacker: &Json, defender: &Json) -> Json {
    json!({"game": game, "attacker": {"pieces": attacker}, "defender": {"pieces": defender}})
}

fn attacks(count: u32) -> Json {
    let attacker = json!({"pieces": {"attack": count}, "conditions": ["reroll-ones"], "numbers": {"damage": 2}});
    json!({"game": "hit-wound-save", "attacker": attacker})
}

#[test]
fn built_in_games_agree_with_enumeration() {
    let led = |units, leadership| json!({"pieces": {"unit": units}, "numbers": {"leadership": leadership}});
    for json in [
        json!({"game": "odds-table", "numbers": {"shift": 1, "modifier": -2}}),
        json!({"game": "fire-table", "attacker": {"numbers": {"firepower": 12.5}}}),
        json!({"game": "plain-dice", "numbers": {"modifier": -9}, "attacker": {"pieces": {"d4": 2, "d10": 1}}}),
        json!({"game": "cc-memoir", "conditions": ["from-armour", "hill"], "numbers": {"range": 3}}),
        json!({"game": "wotr-round", "attacker": led(2, 1), "defender": led(1, 0)}),
        json!({"game": "sw-rebellion-mission", "attacker": {"pieces": {"red": 1}, "conditions": ["portrait"]},
            "defender": {"pieces": {"black": 3}}}),
        opposed("risk", &json!({"army": 2}), &json!({"army": 1})),
        opposed("heroquest", &json!({"dice": 3}), &json!({"dice": 2})),
        x_wing(2, 2, &["lock"], &["focus", "evade"]),
        x_wing(2, 1, &["lock", "focus"], &["evade"]),
        attacks(1),
    ] {
        assert!(agrees_with_enumeration(&battle(&json), 100_000), "{json}");
    }
}

#[test]
fn built_in_games_agree_with_seeded_rolls() {
    let army = json!({"infantry": 6, "artillery": 3, "tank": 3, "fighter": 2, "bomber": 1});
    for json in [
        opposed("risk", &json!({"army": 14}), &json!({"army": 12})),
        opposed("aa-land", &army, &army),
        opposed("heroquest", &json!({"dice": 20}), &json!({"dice": 30})),
        x_wing(12, 10, &["lock"], &["focus", "evade"]),
        attacks(30),
    ] {
        assert_agrees_with_seeds(&battle(&json), 1000);
    }
}

#[test]
fn built_in_games_have_odds_and_can_be_rolled_at_their_limits() {
    let army = json!({"infantry": 24, "artillery": 24, "tank": 24, "fighter": 24, "bomber": 24});
    for json in [
        opposed("risk", &json!({"army": 500}), &json!({"army": 500})),
        opposed("aa-land", &army, &army),
        opposed(
            "aa-land",
            &json!({"infantry": 120}),
            &json!({"bomber": 120}),
        ),
        opposed("heroquest", &json!({"dice": 100}), &json!({"dice": 100})),
        json!({"game": "plain-dice", "attacker": {"pieces": {"d20": 500}}}),
        json!({"game": "plain-dice", "attacker": {"pieces": {"d20": 250, "d12": 125, "d10": 125}}}),
        x_wing(20, 20, &["lock", "focus"], &["focus", "evade"]),
        attacks(200),
    ] {
        let battle = battle(&json);
        let wins = battle
            .odds()
            .unwrap_or_else(|error| panic!("{json}: {error}"))
            .wins;
        assert!(
            (wins.attacker + wins.defender + wins.none - 1.0).abs() < 1e-9,
            "{json}"
        );
        assert!(battle.roll(seed(1), &[]).unwrap().verdict.is_some());
    }
}
