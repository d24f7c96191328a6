use serde_json::json;

use crate::support::{battle, seed};

fn chi_square(counts: &[u32], chances: &[f64]) -> f64 {
    let total = f64::from(counts.iter().sum::<u32>());
    counts
        .iter()
        .zip(chances)
        .map(|(&count, chance)| (f64::from(count) - total * chance).powi(2) / (total * chance))
        .sum()
}

// Each bound is the value that a fair die exceeds once in a thousand tries, at that many degrees of freedom.

#[test]
fn the_battle_die_is_fair_alone_and_in_pairs() {
    let side = json!({"pieces": {"light": 1000}});
    let battle = battle(&json!({"game": "bt-diary", "attacker": side, "defender": side}));
    let mut singles = [0; 5];
    let mut pairs = [0; 25];
    for number in 0..150 {
        let report = battle.roll(seed(number), &[]).unwrap();
        let faces: Vec<usize> = report
            .sides
            .iter()
            .flat_map(|side| side.rolls())
            .map(|roll| roll.face)
            .collect();
        faces.iter().for_each(|&face| singles[face] += 1);
        faces
            .chunks(2)
            .for_each(|pair| pairs[pair[0] * 5 + pair[1]] += 1);
    }
    let chances = [2.0, 1.0, 1.0, 1.0, 1.0].map(|copies| copies / 6.0);
    let both: Vec<f64> = chances
        .iter()
        .flat_map(|first| chances.map(|second| first * second))
        .collect();
    assert!(chi_square(&singles, &chances) < 18.47, "{singles:?}");
    assert!(chi_square(&pairs, &both) < 51.18, "{pairs:?}");
}

#[test]
fn the_first_throw_of_neighbouring_seeds_is_fair_on_every_numeric_die() {
    for (die, sides, bound) in [("melee", 6, 20.52), ("d6", 6, 20.52), ("d4", 4, 16.27)] {
        let side = json!({"strength": 1});
        let battle = battle(
            &json!({"game": "coleman-melee", "die": die, "attacker": side, "defender": side}),
        );
        let mut counts = vec![0; sides];
        for number in 0..12_000 {
            counts[battle.roll(seed(number), &[]).unwrap().sides[0].groups[0].rolls[0].face] += 1;
        }
        assert!(
            chi_square(&counts, &vec![1.0 / sides as f64; sides]) < bound,
            "{die}: {counts:?}"
        );
    }
}
