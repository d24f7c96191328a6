//! Odds, which come later than the tap that called for them.

use splatter_session::{Action, Event, OddsState, Setting};

use crate::harness::Browser;
use crate::samples::diary;

#[test]
fn odds_arrive_later_and_those_of_earlier_forces_are_ignored() {
    let mut tab = Browser::default().open();
    let (stale, _) = tab.odds_job.clone().unwrap();
    tab.set_up(diary(1));
    tab.send(Event::OddsSolved(stale, None));
    assert!(matches!(tab.odds(), OddsState::Working));

    let version = tab.odds_version();
    tab.solve_odds();
    assert!(
        matches!(tab.odds(), OddsState::Known(odds) if (odds.wins.attacker - 0.25).abs() < 1e-12)
    );
    assert_ne!(tab.odds_version(), version);
}

#[test]
fn a_throw_calls_the_odds_off_until_its_dice_have_landed() {
    let mut tab = Browser::default().open();
    let (cancelled, _) = tab.odds_job.clone().unwrap();
    tab.press(Action::Roll);
    assert!(tab.is_animating && tab.odds_job.is_none());
    tab.send(Event::OddsSolved(cancelled, None));
    tab.settle();
    tab.solve_odds();
    assert!(matches!(tab.odds(), OddsState::Known(_)));
}

#[test]
fn no_odds_are_worked_out_while_they_are_hidden_or_there_are_no_forces() {
    let mut tab = Browser::default().open();
    let (cancelled, _) = tab.odds_job.clone().unwrap();
    tab.send(Event::Set(Setting::Odds(false)));
    tab.send(Event::OddsSolved(cancelled, None));
    assert!(matches!(tab.odds(), OddsState::None) && tab.odds_job.is_none());

    tab.send(Event::Set(Setting::Odds(true)));
    let (job, _) = tab.odds_job.take().unwrap();
    tab.send(Event::OddsSolved(job, None));
    assert!(matches!(tab.odds(), OddsState::TooCostly));
    tab.tap(Action::Clear);
    assert!(matches!(tab.odds(), OddsState::None) && tab.odds_job.is_none());
}
