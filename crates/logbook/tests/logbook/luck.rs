use futures::executor::block_on;
use serde_json::{Value as Json, json};
use splatter_core::{Battle, Game, Record, Side};
use splatter_logbook::{Luck, Outcome, Player, SavedBattle, Seat, Who};

use crate::support::{duel, own_battle, seed, unfinished, value};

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
            first.games[0].hits.actual,
            defending.battles,
            defending.wins
        ),
        (3, 3.0, 3, 1, 1.0)
    );
    for (found, expected) in [
        (attacking.expected_wins, 0.75),
        (first.games[0].hits.expected, 4.0 / 6.0),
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
    assert_eq!(wins, [(Some(Seat::Near), 2.0), (Some(Seat::Far), 0.0)]);
}

#[track_caller]
fn assert_close(found: f64, expected: f64) {
    assert!((found - expected).abs() < 1e-12, "{found} for {expected}");
}

/// A battle with these faces, at its first question.
fn thrown(battle: &Json, throws: &Json) -> Record {
    let record = json!({"format": 1, "revision": 1, "battle": battle, "throws": throws});
    Record::read(&value(&record)).unwrap()
}

fn answered(record: &Record, offer: &str) -> Record {
    let question = record.report().question.as_ref().unwrap();
    let offer = question.offers.iter().find(|known| known.id == offer);
    record
        .answer(&question.answer(offer.unwrap(), &[]), seed(1))
        .unwrap()
}

fn players(records: &[Record]) -> Vec<Player> {
    let mut luck = Luck::default();
    for record in records {
        luck.add(record, &first_attacks);
    }
    luck.players
}

fn risk(attackers: u32, defenders: u32) -> Json {
    json!({
        "game": "risk",
        "attacker": {"pieces": {"army": attackers}},
        "defender": {"pieces": {"army": defenders}},
    })
}

#[test]
fn each_games_hits_are_counted_apart() {
    let ids = ["cc-memoir", "sw-armada"];
    let records = Vec::from_iter((0..6).map(|dice| opening_roll(ids[dice % 2], dice as u8)));
    let first = &players(&records)[0];
    assert_eq!((first.games.len(), first.total().battles), (2, 0));
    for (index, luck) in first.games.iter().enumerate() {
        let reports = || records.iter().skip(index).step_by(2).map(Record::report);
        let hits: u32 = reports().map(|report| report.sides[0].tally(0)).sum();
        let odds = records[index].report().battle.odds().unwrap();
        assert_eq!((luck.game.id(), luck.hits.actual), (ids[index], hits));
        assert_close(luck.hits.expected, 3.0 * odds.tallies.attacker[0].1.mean());
    }
}

#[test]
fn a_retreat_counts_as_the_chance_that_was_left() {
    // Two armies beat one 125 times in 216, and one beats one 15 times in 36.
    let (at_once, alone) = (125.0 / 216.0, 15.0 / 36.0);
    let throws = json!({"attacker": {"army": ["1", "2"]}, "defender": {"army": ["6"]}});
    let record = answered(&thrown(&risk(2, 1), &throws), "retreat");
    assert_eq!(record.report().winner, Some(Side::Defender));
    let [attacker, defender] = &players(&[record])[..] else {
        panic!("two players");
    };
    let total = attacker.total();
    assert_eq!((total.battles, total.retreats), (1, 1));
    assert_close(total.wins, alone);
    assert_close(total.expected_wins, at_once + (1.0 - at_once) * alone);
    assert_close(defender.total().wins, 1.0 - alone);
    // Only the round that was fought was expected to hit.
    assert_eq!(attacker.games[0].hits.actual, 0);
    assert_close(attacker.games[0].hits.expected, at_once * (1.0 - alone));
}

#[test]
fn a_player_who_retreats_from_every_bad_start_is_neither_lucky_nor_unlucky() {
    let mut records = Vec::new();
    for throw in 0..216 {
        let [a, b, c] = [1, 6, 36].map(|step| (throw / step % 6 + 1).to_string());
        let throws = json!({"attacker": {"army": [a, b]}, "defender": {"army": [c]}});
        let record = thrown(&risk(2, 1), &throws);
        records.push(match record.report().question {
            Some(_) => answered(&record, "retreat"),
            None => record,
        });
    }
    for player in players(&records) {
        let total = player.total();
        assert_eq!((total.battles, total.retreats), (216, 91));
        assert!((total.wins - total.expected_wins).abs() < 1e-9);
        let hits = player.games[0].hits;
        assert!((f64::from(hits.actual) - hits.expected).abs() < 1e-9);
    }
}

#[test]
fn the_dice_of_every_round_count() {
    let throws = json!({"attacker": {"army": ["1", "2"]}, "defender": {"army": ["6"]}});
    let players = players(&[answered(&thrown(&risk(2, 1), &throws), "end")]);
    let throws = Vec::from_iter(players.iter().map(|player| player.dice[0].throws()));
    assert_eq!(throws, [3, 2]);
    assert_eq!(players[0].total().wins + players[1].total().wins, 1.0);
}

#[test]
fn follow_ups_count_for_the_side_that_throws_them() {
    let battle = json!({
        "game": "hit-wound-save",
        "attacker": {"pieces": {"attack": 30}, "numbers": {"hit": 2, "wound": 2, "damage": 1}},
        "defender": {"numbers": {"save": 4}},
    });
    let record = Record::begin(&Battle::read(&value(&battle)).unwrap(), seed(1)).unwrap();
    let groups = &record.report().sides[0].groups;
    let passed = |group: usize| {
        groups[group]
            .rolls
            .iter()
            .filter(|roll| roll.face > 0)
            .count()
    };
    let expected = [30 + passed(0) as u32, passed(1) as u32];
    let players = players(std::slice::from_ref(&record));
    let throws = |player: &Player| player.dice.iter().map(|die| die.throws()).sum::<u32>();
    assert_eq!(Vec::from_iter(players.iter().map(throws)), expected);
    assert!(players[1].games.is_empty());
}

#[test]
fn a_changed_die_counts_as_it_fell() {
    let battle = json!({
        "game": "x-wing",
        "attacker": {"pieces": {"red": 1}, "conditions": ["focus"]},
        "defender": {"pieces": {}},
    });
    let first = &players(&[thrown(
        &battle,
        &json!({"attacker": {"red": ["focus"]}, "defender": {}}),
    )])[0];
    let dice = &first.dice[0];
    let face = dice.counts.iter().position(|count| *count == 1).unwrap();
    assert_eq!(
        (dice.throws(), dice.die.faces()[face].term.id()),
        (1, "focus")
    );
    assert_eq!(first.games[0].hits.actual, 1);
    assert_close(first.games[0].hits.expected, 0.75);
}

#[test]
fn a_charts_results_stand_beside_their_chances_and_are_stored() {
    let side = |strength: u32| json!({"numbers": {"strength": strength}});
    let battle = json!({"game": "odds-table", "attacker": side(6), "defender": side(2)});
    let battle = Battle::read(&value(&battle)).unwrap();
    let records = Vec::from_iter((0..12).map(|dice| Record::begin(&battle, seed(dice)).unwrap()));
    let players = players(&records);
    // At 3:1 two faces each give an exchange, a retreat and an elimination.
    let faces = &players[0].dice[0].counts;
    let expected = [
        0,
        0,
        faces[0] + faces[1],
        faces[2] + faces[3],
        faces[4] + faces[5],
    ];
    let results = &players[0].games[0].results;
    assert_eq!(
        Vec::from_iter(results.iter().map(|(_, count)| count.actual)),
        expected
    );
    for ((_, count), mean) in results.iter().zip([0.0, 0.0, 4.0, 4.0, 4.0]) {
        assert_close(count.expected, mean);
    }
    assert_close(players[0].total().expected_wins, 8.0);
    assert!(players[1].games.is_empty() && players[1].dice.is_empty());

    let report = records[0].report();
    let stored = serde_json::to_value(Outcome::of(report)).unwrap();
    assert_eq!(stored["result"], report.result.as_ref().unwrap().id());
}

#[test]
fn costly_odds_are_prepared_in_slices_and_only_once() {
    let side = json!({"pieces": {"infantry": 30, "tank": 30}});
    let battle = json!({"game": "aa-land", "attacker": side, "defender": side});
    let battle = Battle::read(&value(&battle)).unwrap();
    let mut record = Record::begin(&battle, seed(1)).unwrap();
    while let Some(question) = &record.report().question {
        record = record.answer(&question.default, seed(2)).unwrap();
    }
    let mut luck = Luck::default();
    let pauses = [0; 2].map(|mut pauses| {
        block_on(luck.prepare(&record, &mut async || pauses += 1));
        pauses
    });
    assert!(pauses[0] > 0 && pauses[1] == 0, "{pauses:?}");
    luck.add(&record, &first_attacks);
    assert_close(
        luck.players[0].total().expected_wins,
        battle.odds().unwrap().wins.attacker,
    );
}
