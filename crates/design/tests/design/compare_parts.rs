//! Comparisons of games with charts, rounds, numbers, and sides that differ.

use std::task::Poll;

use splatter_core::{Battle, Game, Side, Value};
use splatter_design::{Candidate, Comparison, Figures, Gap, Measure, Outcome, Upset, read_game};
use splatter_i18n::testing::english;

use crate::support::{EN, assert_close, built_in, data_games};

/// The indices of 1 : 1 and 2 : 1 among the ratios.
const EVEN: usize = 5;
const DOUBLE: usize = 7;

fn figures(candidate: &Candidate) -> Figures {
    candidate.figures().finish().unwrap()
}

/// Sets the one setting whose label has this word.
fn set(candidate: &mut Candidate, word: &str, value: i32) {
    let mut settings = candidate.settings();
    settings.retain(|one| english().format(&one.label).to_lowercase().contains(word));
    assert_eq!(settings.len(), 1, "{word}");
    candidate.set(settings[0].field.key, value);
}

/// A built-in game as a user's, with a change to the text of its file.
fn changed(id: &str, from: &str, to: &str) -> Game {
    let text = splatter_logbook::to_json(built_in(id).file());
    assert!(text.contains(from), "{text}");
    Game::read(&Value::parse(&text.replacen(from, to, 1)).unwrap()).unwrap()
}

#[track_caller]
fn assert_sixths(chances: &[Option<f64>], sixths: &[u32]) {
    let found = chances
        .iter()
        .flatten()
        .map(|chance| (chance * 6e6).round() as u32);
    let expected = sixths.iter().map(|count| count * 1_000_000);
    assert_eq!(Vec::from_iter(found), Vec::from_iter(expected));
}

#[test]
fn a_results_table_is_read_by_its_columns() {
    let mut table = Candidate::of(&built_in("odds-table"));
    let found = figures(&table);
    // The cells with `dr` or `de` in rows 1 to 6. 2 : 3 rounds down to 1 : 2.
    assert_sixths(&found.wins, &[0, 0, 0, 1, 1, 2, 3, 3, 4, 5, 6]);
    assert!(matches!(found.upset, Some(Upset::UpTo { odds: 2, .. })));
    let results = found.outcomes.iter().map(|outcome| match outcome {
        Outcome::Result(_, chance) => Some(*chance),
        _ => None,
    });
    assert_sixths(&Vec::from_iter(results), &[0, 3, 1, 2, 0]);
    assert_eq!(
        (found.gap, table.size(), found.results.len()),
        (None, None, 0)
    );

    assert_eq!(table.settings().len(), 2);
    set(&mut table, "shift", -1);
    assert_sixths(&figures(&table).wins, &[0, 0, 0, 0, 0, 1, 2, 3, 3, 4, 5]);
}

#[test]
fn an_attack_that_a_chart_forbids_is_left_out() {
    let game = changed(
        "odds-table",
        r#""by":"ratio""#,
        r#""by":"ratio","forbidBelow":true"#,
    );
    let found = figures(&Candidate::of(&game));
    assert_eq!(found.wins[..3], [None, None, Some(0.0)]);
    assert!(matches!(found.upset, Some(Upset::UpTo { odds: 2, .. })));
}

#[test]
fn a_users_table_opens_beside_ours_the_diarys_die_and_colemans() {
    let game = changed("odds-table", r#""id":"odds-table""#, r#""id":"mine""#);
    let comparison = Comparison::opening(Some(&game), Game::built_in());
    let ids = comparison.candidates.iter().map(|one| one.game.id());
    assert_eq!(
        Vec::from_iter(ids),
        ["mine", "odds-table", "bt-diary", "coleman-melee"]
    );
}

#[test]
fn rounds_are_compared_at_any_size() {
    let mut risk = Candidate::of(&built_in("risk"));
    assert_eq!(risk.size(), Some(2));
    // Osborne's table.
    for (size, even, double) in [(2, 0.363, 0.785), (5, 0.506, 0.916)] {
        risk.set_size(size);
        let wins = figures(&risk).wins;
        for (index, chance) in [(EVEN, even), (DOUBLE, double)] {
            assert!((wins[index].unwrap() - chance).abs() < 5e-4, "{wins:?}");
        }
        assert_eq!(wins[EVEN + 1].is_some(), size % 2 == 0, "3 : 2 of {size}");
    }
    risk.set_size(1);
    let [Outcome::MeanLosses(Side::Attacker, lost), _] = figures(&risk).outcomes[..] else {
        panic!("both sides' losses");
    };
    assert_close(lost, 21.0 / 36.0);
}

#[test]
fn sides_with_different_pieces_and_no_winner_are_compared_by_hits() {
    let mut attack = Candidate::of(&built_in("x-wing"));
    assert!(attack.sides_differ());
    attack.set_size(1);
    let found = figures(&attack);
    assert_eq!(found.gap, Some(Gap::NoWinner));
    assert_close(found.hits[EVEN].unwrap(), 4.0 / 8.0 * 5.0 / 8.0);
    let results = found
        .results
        .iter()
        .map(|(piece, chance)| (piece.id(), *chance));
    assert_eq!(Vec::from_iter(results), [("red", 0.5), ("green", 0.375)]);

    set(&mut attack, "attacker: focus", 1);
    assert_close(figures(&attack).hits[EVEN].unwrap(), 6.0 / 8.0 * 5.0 / 8.0);

    let mut comparison = Comparison::within(&built_in("bt-diary"));
    let lines = |comparison: &Comparison| {
        let chart = comparison.findings().finish().chart(Measure::Hits, EN);
        chart.map(|chart| chart.lines.len())
    };
    assert_eq!(lines(&comparison), None);
    comparison.candidates.push(attack);
    assert_eq!(lines(&comparison), Some(2));
}

#[test]
fn a_game_of_numbers_alone_sets_one_sides_number_against_the_others() {
    let game = read_game(
        r#"{
        format: 2, id: "duel", name: "Duel",
        dice: [{ id: "coin", faces: [{ id: "head", symbols: ["x"] }, { id: "tail", symbols: [] }] }],
        pieces: [{ id: "coin", die: "coin", min: 1, max: 1 }],
        numbers: [{ id: "attack", side: "attacker" }, { id: "armour", side: "defender" }],
        tallies: ["score"], rules: [{ symbol: "x", add: { score: 1 } }],
        modifiers: [
            { side: "attacker", effect: "add", tally: "score", amount: "attack" },
            { side: "defender", effect: "add", tally: "score", amount: "armour" },
        ],
        verdict: { score: ["score"] },
    }"#,
    );
    let found = figures(&Candidate::of(&game.unwrap()));
    assert_eq!(
        found.wins[EVEN - 1..=DOUBLE],
        [0.0, 0.25, 0.75, 1.0].map(Some)
    );
}

#[test]
fn a_game_with_no_ratio_says_why_and_shows_the_battle_that_is_set() {
    let mut fire = Candidate::of(&built_in("fire-table"));
    set(&mut fire, "firepower", 15_000);
    set(&mut fire, "modifier", -3);
    let found = figures(&fire);
    assert_eq!((found.gap, found.wins[EVEN]), (Some(Gap::OneSided), None));
    assert!(
        matches!(&found.outcomes[0], Outcome::Result(_, chance) if (chance - 15.0 / 36.0).abs() < 1e-12)
    );

    let dice = figures(&Candidate::of(&built_in("plain-dice")));
    assert!(
        matches!(dice.outcomes[..], [Outcome::MeanTally(_, mean)] if (mean - 7.0).abs() < 1e-12)
    );
    let saves = figures(&Candidate::of(&built_in("hit-wound-save")));
    assert_eq!(saves.gap, Some(Gap::NoForce(Side::Defender)));
    assert!(!saves.outcomes.is_empty());
}

#[test]
fn every_game_has_a_line_or_a_reason() {
    for game in data_games() {
        let found = figures(&Candidate::of(game));
        assert_eq!(found.wins[EVEN].is_some(), found.gap.is_none(), "{game:?}");
        assert_ne!(found.gap, Some(Gap::NotAllowed), "{game:?}");
    }
}

#[test]
fn large_battles_of_rounds_are_worked_out_in_many_slices() {
    let slices = |size| {
        let mut candidate = Candidate::of(&built_in("aa-land"));
        candidate.set_size(size);
        let mut work = candidate.figures();
        let mut count = 0;
        loop {
            match work.advance() {
                Poll::Ready(figures) => break (count, figures.unwrap()),
                Poll::Pending => count += 1,
            }
        }
    };
    let ((small, _), (large, found)) = (slices(2), slices(12));
    assert!(large > small, "{large} and {small}");
    assert!(found.wins.iter().all(Option::is_some));
}

#[test]
fn a_large_battles_bloody_noses_take_many_slices_and_agree_with_the_core() {
    let side = r#"{"pieces": {"light": 50}}"#;
    let text = format!(r#"{{"game": "bt-diary", "attacker": {side}, "defender": {side}}}"#);
    let battle = Battle::read(&Value::parse(&text).unwrap()).unwrap();
    let mut advance = battle.bloody_nose_solver();
    let mut slices = 1;
    while advance().is_pending() {
        slices += 1;
    }
    assert!(slices > 5, "{slices}");
    assert_eq!(advance(), Poll::Ready(battle.bloody_nose()));
}
