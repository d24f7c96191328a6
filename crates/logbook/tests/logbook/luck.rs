use splatter_core::Side;
use splatter_logbook::{Luck, Who};

use crate::support::{duel, unfinished};

fn first_attacks(side: Side) -> Who {
    Who::Named(
        if side == Side::Attacker {
            "First"
        } else {
            "Second"
        }
        .into(),
    )
}

#[test]
fn results_stand_beside_what_the_odds_expected_for_each_role() {
    let mut luck = Luck::default();
    for _ in 0..3 {
        luck.add(&duel("splatter-square", "blank"), &first_attacks);
    }
    luck.add(&duel("blank", "blank"), &|side| first_attacks(side.enemy()));
    let first = &luck.players[0];
    let (attacking, defending) = (first.results.attacker, first.results.defender);
    assert_eq!(
        (
            attacking.battles,
            attacking.wins,
            attacking.hits,
            defending.battles,
            defending.wins
        ),
        (3, 3, 3, 1, 1)
    );
    for (found, expected) in [
        (attacking.expected_wins, 0.75),
        (attacking.expected_hits, 0.5),
        (defending.expected_wins, 0.75),
        // Only four wins of four are 2.5 from the mean of 1.5.
        (first.rarity(), 0.25_f64.powi(3) * 0.75),
    ] {
        assert!((found - expected).abs() < 1e-12, "{found} for {expected}");
    }
    assert_eq!(first.dice[0].counts, [0, 0, 3, 0, 1]);
}

#[test]
fn faces_are_judged_once_each_is_expected_five_times() {
    let (mut luck, fair) = (
        Luck::default(),
        [
            "flag",
            "flag",
            "splatter-triangle",
            "splatter-square",
            "joker",
            "blank",
        ],
    );
    for round in 0..30 {
        assert!(
            luck.players
                .iter()
                .all(|player| player.dice[0].rarity().is_none())
        );
        luck.add(&duel(fair[round % 6], "joker"), &first_attacks);
    }
    let [even, loaded] = [0, 1].map(|index| luck.players[index].dice[0].rarity().unwrap());
    assert!(even > 0.999 && loaded < 1e-9, "{even} and {loaded}");
}

#[test]
fn an_unfinished_battle_adds_only_its_faces() {
    let mut luck = Luck::default();
    luck.add(&unfinished(), &first_attacks);
    assert_eq!(
        (
            luck.players[0].total().battles,
            luck.players[0].dice[0].throws()
        ),
        (0, 6)
    );
}
