use splatter_core::{Game, Record, Side};
use splatter_logbook::{Luck, SavedBattle, Seat, Who};

use crate::support::{duel, own_battle, seed, unfinished};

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

fn opening_roll(id: &str, dice: u8) -> Record {
    let battle = Game::read(&id.into()).unwrap().start().check().unwrap();
    Record::begin(&battle, seed(dice)).unwrap()
}

#[test]
fn dice_are_told_apart_by_their_faces_and_know_their_games() {
    let mut luck = Luck::default();
    for id in [
        "bt-diary",
        "cc-memoir",
        "cc-ancients",
        "bt-rally",
        "cc-memoir",
    ] {
        luck.add(&opening_roll(id, 1), &first_attacks);
    }
    for name in ["Mine", "Renamed"] {
        luck.add(&own_battle(name, 1).record, &first_attacks);
    }
    let dice = luck.players[0].dice.iter();
    let games: Vec<Vec<&str>> = dice
        .map(|die| die.games.iter().map(Game::id).collect())
        .collect();
    let expected = [
        vec!["bt-diary", "bt-boxed"],
        vec!["cc-memoir"],
        vec!["cc-ancients"],
        vec!["mine"],
    ];
    assert_eq!(games, expected);
}

#[test]
fn two_players_of_the_same_name_are_kept_apart() {
    let mut luck = Luck::default();
    for (attacker, record) in [
        (Seat::Near, duel("flag", "blank")),
        (Seat::Far, duel("blank", "flag")),
    ] {
        let battle = SavedBattle {
            attacker,
            ..SavedBattle::new(record, 0.0, 0)
        };
        luck.add_saved(&battle, &|_| Who::Named("Sam".into()));
    }
    let players = luck.players.iter();
    let wins: Vec<_> = players
        .map(|player| (player.seat, player.total().wins))
        .collect();
    assert_eq!(wins, [(Some(Seat::Near), 2), (Some(Seat::Far), 0)]);
}

#[test]
fn hits_count_in_games_that_have_no_winner() {
    let mut luck = Luck::default();
    let mut hits = 0;
    let mut mean = 0.0;
    for (dice, id) in (0..6).zip(["cc-memoir", "sw-armada"].iter().cycle()) {
        let record = opening_roll(id, dice);
        luck.add(&record, &first_attacks);
        hits += record.report().sides[0].tally(0);
        mean += record.report().battle.odds().unwrap().tallies.attacker[0]
            .1
            .mean();
    }
    let total = luck.players[0].total();
    assert!(hits > 0 && (total.expected_hits - mean).abs() < 1e-12);
    assert_eq!((total.hits, total.battles), (hits, 0));
}
