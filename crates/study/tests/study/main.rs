//! The workshop's workings, through their public surface.

mod compare;
mod drafts;

use splatter_core::Game;
use splatter_study::{Engagement, Trial};

fn game(id: &str) -> Game {
    Game::read(&id.into()).unwrap()
}

#[track_caller]
fn assert_close(found: f64, expected: f64) {
    assert!(
        (found - expected).abs() < 1e-12,
        "found {found}, expected {expected}"
    );
}

#[test]
fn the_diarys_die_gives_15_favourites_and_22_at_ten_percent_or_more() {
    let engagements = Engagement::all();
    let trial = Trial::of(&game("bt-diary"), &engagements).unwrap();
    assert_eq!(
        (engagements.len(), trial.favourites(), trial.plausible()),
        (26, 15, 22)
    );
    let misses = engagements
        .iter()
        .zip(&trial.chances)
        .filter(|(_, chance)| **chance < 0.1);
    let misses: Vec<_> = misses
        .map(|(engagement, _)| engagement.name.as_str())
        .collect();
    for name in ["Monongahela", "Petitcodiac", "Bloody Creek", "Carillon"] {
        assert!(misses.iter().any(|miss| miss.contains(name)), "{misses:?}");
    }
}

#[test]
fn only_the_diary_and_its_prototypes_fit_the_engagements() {
    let fitting = Game::built_in()
        .iter()
        .filter(|game| Trial::fits(game, &Engagement::all()));
    assert_eq!(
        fitting.map(Game::id).collect::<Vec<_>>(),
        ["bt-diary", "bt-plain-die", "bt-three-dice"]
    );
}
