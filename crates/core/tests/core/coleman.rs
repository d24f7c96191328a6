use serde_json::{Value as Json, json};
use splatter_core::{Amount, Worksheet, WorksheetFactor, WorksheetRow};

use crate::support::{assert_close, battle, resolve};

fn contest(game: &str, die: Option<&str>, attacker: f64, defender: f64) -> Json {
    json!({"game": game, "die": die, "attacker": {"strength": attacker}, "defender": {"strength": defender}})
}

fn throws(attacker: &str, defender: &str) -> Json {
    json!({"attacker": {"throw": [attacker]}, "defender": {"throw": [defender]}})
}

#[test]
fn the_weaker_sides_wins_and_ties_match_colemans_table() {
    for (ratio, melee, d6) in [
        (2, (6, 0), (6, 3)),
        (3, (2, 0), (3, 2)),
        (4, (0, 1), (2, 1)),
        (5, (0, 0), (1, 1)),
    ] {
        for (die, (wins, ties)) in [("melee", melee), ("d6", d6)] {
            let odds = battle(&contest("coleman-melee", Some(die), 1.0, ratio.into()))
                .odds()
                .unwrap();
            assert_close(odds.wins.attacker, f64::from(wins) / 36.0);
            assert_close(odds.wins.none, f64::from(ties) / 36.0);
        }
    }
}

#[test]
fn ties_and_twice_are_decided_exactly() {
    assert_eq!(
        resolve(
            &contest("coleman-melee", Some("d6"), 0.3, 0.1),
            &throws("1", "3")
        )["winner"],
        "none"
    );
    assert_eq!(
        resolve(
            &contest("coleman-morale", None, 0.6, 0.1),
            &throws("1", "3")
        )["winner"],
        "attacker"
    );
    assert_eq!(
        resolve(
            &contest("coleman-morale", None, 0.599, 0.1),
            &throws("1", "3")
        )["winner"],
        "none"
    );
}

#[test]
fn each_game_has_its_own_default_die() {
    assert_eq!(
        resolve(
            &contest("coleman-melee", None, 7.5, 1.0),
            &throws("11", "20")
        )["attacker"]["score"],
        82.5
    );
    assert_eq!(
        resolve(
            &contest("coleman-morale", None, 1.0, 9.0),
            &throws("6", "2")
        )["verdict"]["args"]["side"],
        "attacker"
    );
}

#[test]
fn a_strength_may_carry_the_noise_of_binary_arithmetic() {
    assert_eq!(
        battle(&contest("coleman-melee", None, 0.1 * 3.0, 1.0)),
        battle(&contest("coleman-melee", None, 0.3, 1.0))
    );
}

#[test]
fn typed_amounts_take_a_point_or_a_comma() {
    let read = |text| Amount::parse(text).map(|amount| amount.to_string());
    for (text, amount) in [
        ("7.5", "7.5"),
        (" 7,50 ", "7.5"),
        (".25", "0.25"),
        ("0,125", "0.125"),
        ("100", "100"),
        ("3.", "3"),
    ] {
        assert_eq!(read(text).as_deref(), Some(amount));
    }
    for text in [
        "",
        ".",
        "-1",
        "1.2345",
        "1,000",
        "1e3",
        "1000000.001",
        "1.2.3",
        "٣",
        "99999999999999999999",
    ] {
        assert_eq!(read(text), None, "{text}");
    }
}

fn worksheet(rows: &[(&str, &str)], factors: &[&str]) -> Worksheet {
    let amount = |text: &str| Amount::parse(text).unwrap();
    Worksheet {
        rows: rows
            .iter()
            .map(|row| WorksheetRow {
                name: "Foot".into(),
                figures: amount(row.0),
                points: amount(row.1),
            })
            .collect(),
        factors: factors
            .iter()
            .map(|times| WorksheetFactor {
                name: "Uphill".into(),
                times: amount(times),
            })
            .collect(),
    }
}

#[test]
fn a_worksheet_sums_its_rows_applies_its_factors_and_rounds_once() {
    let strength = |rows, factors| {
        worksheet(rows, factors)
            .strength()
            .map(|strength| strength.to_string())
    };
    assert_eq!(
        strength(&[("10", "2"), ("4", "1.25")], &["1.5"]).as_deref(),
        Some("37.5")
    );
    assert_eq!(strength(&[("0.001", "0.5")], &[]).as_deref(), Some("0.001"));
    assert_eq!(
        strength(&[("1", "1")], &["0.001", "0.001", "1000000"]).as_deref(),
        Some("1")
    );
    assert_eq!(
        strength(&[("1", "1")], &["1.111"; 8]).as_deref(),
        Some("2.321")
    );
    assert_eq!(
        strength(&[("1000000", "1000000"); 8], &["1000000"; 8]),
        None
    );
    assert_eq!(strength(&[], &["2"]), None);
}

#[test]
fn a_worksheet_is_read_back_as_it_was_stored() {
    let sheet = worksheet(&[("10", "2.5")], &["0.75"]);
    assert_eq!(Worksheet::read(&sheet.to_value()).unwrap(), sheet);
}
