//! Dice that are thrown on the table.

use splatter_core::{FaceKey, Side};
use splatter_session::{Action, AppPage, Destination, Event, Phase, Setting};

use crate::harness::{Browser, Tab};
use crate::samples::{armada, boxed, diary, game, muster};

fn with_real_dice(browser: &Browser) -> Tab {
    let mut tab = browser.open();
    tab.send(Event::Set(Setting::RealDice(true)));
    tab
}

fn faces(tab: &Tab) -> Vec<usize> {
    tab.real_dice_pad().unwrap().faces
}

/// Enters every face that the step calls for, with a reload after each.
fn enter_with_reloads(tab: &mut Tab) {
    while tab.real_dice_pad().unwrap().next().is_some() {
        let mut expected = faces(tab);
        expected.push(expected.len() % 2);
        tab.send(Event::EnterFace(expected[expected.len() - 1]));
        tab.reload();
        assert_eq!(tab.page(), Some(&AppPage::RealDice.into()));
        assert_eq!(faces(tab), expected);
    }
    tab.send(Event::ResolveRealDice);
    tab.send(Event::ResolveRealDice);
    assert!(tab.is_showing_result() && tab.page().is_none() && !tab.is_animating);
    tab.settle();
}

#[test]
fn a_reload_after_each_face_loses_none() {
    let browser = Browser::default();
    let mut tab = with_real_dice(&browser);
    tab.set_up(armada());
    tab.tap(Action::Roll);
    enter_with_reloads(&mut tab);
    assert_eq!(tab.phase(), Phase::Choosing);

    if !tab.is_marked(0) {
        tab.send(Event::ToggleDie(0));
    }
    tab.tap(Action::Answer);
    enter_with_reloads(&mut tab);
    assert!(tab.shown().has_real_dice() && tab.real_dice_entry().is_none());
    assert_eq!(tab.saved().steps, 1);
    assert_eq!(browser.records(), [tab.shown()]);
    assert_eq!(browser.device.seeds_drawn.get(), 0);
}

#[test]
fn half_entered_dice_outlast_back_a_change_of_game_and_the_tab() {
    let browser = Browser::default();
    let mut tab = with_real_dice(&browser);
    tab.set_up(diary(2));
    tab.tap(Action::Roll);
    tab.send(Event::EnterFace(3));
    tab.go_back();
    tab.go_to(Destination::Game(game("bt-boxed")));
    tab.set_up(diary(9));
    assert_eq!(tab.notice_code(), Some("ui.in-progress"));
    tab.go_to(Destination::Game(game("bt-diary")));
    tab.tap(Action::Roll);
    assert_eq!(faces(&tab), [3]);
    let mut tab = browser.open();
    assert_eq!((tab.page(), tab.faces_entered()), (None, 1));
    tab.send(Event::ContinueRealDice);
    assert_eq!(tab.page(), Some(&AppPage::RealDice.into()));
}

#[test]
fn the_pad_takes_only_faces_that_are_called_for() {
    let mut tab = with_real_dice(&Browser::default());
    tab.set_up(diary(1));
    tab.tap(Action::Roll);
    tab.send(Event::UndoFace);
    tab.send(Event::EnterFace(99));
    tab.send(Event::EnterFace(0));
    tab.send(Event::ResolveRealDice);
    assert!(tab.record().is_none());
    tab.send(Event::EnterFace(1));
    tab.send(Event::EnterFace(2));
    assert_eq!(faces(&tab), [0, 1]);
    let prompt = tab.real_dice_pad().unwrap().prompt();
    assert_eq!(prompt.code(), "ui.all-entered");
    tab.send(Event::UndoFace);
    assert_eq!(faces(&tab), [0]);
}

#[test]
fn stored_faces_that_do_not_fit_are_dropped_however_many() {
    let mut tab = with_real_dice(&Browser::default());
    tab.set_up(diary(1));
    tab.tap(Action::Roll);
    let mut entry = tab.real_dice_entry().unwrap().clone();
    entry.faces = vec![0; 500_000];
    futures::executor::block_on(tab.store.save_real_dice(tab.game(), Some(&entry)));
    tab.reload();
    assert_eq!(faces(&tab), [0, 0]);
}

fn enter(tab: &mut Tab, faces: &[usize]) {
    for face in faces {
        tab.send(Event::EnterFace(*face));
    }
}

/// The index of the blank on the die that is called for.
fn blank(tab: &Tab) -> usize {
    let pad = tab.real_dice_pad().unwrap();
    let mut faces = pad.die().unwrap().faces().iter();
    faces.position(|face| face.term.id() == "blank").unwrap()
}

#[test]
fn entered_faces_stay_with_their_dice_when_a_forgotten_unit_is_added() {
    let mut tab = with_real_dice(&Browser::default());
    tab.set_up(diary(2));
    tab.tap(Action::Roll);
    enter(&mut tab, &[2, 3]);
    tab.go_back();
    // Light troops are called for first.
    tab.add_a_piece();
    tab.tap(Action::Roll);
    tab.reload();
    assert_eq!(tab.real_dice_pad().unwrap().waiting, 2);
    enter(&mut tab, &[1]);
    assert_eq!(faces(&tab), [1, 2, 3]);
}

#[test]
fn a_mistyped_face_is_changed_before_resolving_and_after() {
    let browser = Browser::default();
    let mut tab = with_real_dice(&browser);
    tab.set_up(diary(2));
    tab.tap(Action::Roll);
    enter(&mut tab, &[1, 2, 3]);
    tab.send(Event::SetEnteredFace(0, 0));
    tab.send(Event::SetEnteredFace(1, 99));
    tab.send(Event::SetEnteredFace(99, 0));
    assert_eq!(faces(&tab), [0, 2, 3]);
    tab.send(Event::ResolveRealDice);
    tab.settle();

    let key = FaceKey {
        side: Side::Attacker,
        group: 0,
        roll: 1,
        earlier: None,
    };
    tab.send(Event::Open(AppPage::Faces.into()));
    tab.send(Event::ChangeFace(key, 0));
    let record = tab.shown();
    let rolls = &record.report().sides[0].groups[0].rolls;
    assert_eq!([rolls[0].face, rolls[1].face], [0, 0]);
    assert!(record.is_corrected() && tab.page().is_none() && tab.notice().is_none());
    assert_eq!(browser.records(), [record]);
}

#[test]
fn a_risk_die_is_a_stop_of_its_own_and_a_changed_face_can_call_for_one() {
    let browser = Browser::default();
    let mut tab = with_real_dice(&browser);
    tab.set_up(muster(
        r#"{"game": "bt-boxed",
            "attacker": {"army": "british", "pieces": {"metropolitan": 2}, "commander": "wolfe"},
            "defender": {"pieces": {"colonial": 1}}}"#,
    ));
    tab.tap(Action::Roll);
    let blank = blank(&tab);
    enter(&mut tab, &[blank, blank]);
    tab.send(Event::ResolveRealDice);
    tab.settle();
    for die in [0, 1] {
        if !tab.is_marked(die) {
            tab.send(Event::ToggleDie(die));
        }
    }
    tab.tap(Action::Answer);
    enter(&mut tab, &[blank, 0]);
    assert_eq!(
        faces(&tab),
        [blank],
        "the second reroll is not the risk die"
    );
    assert_eq!(tab.real_dice_pad().unwrap().prompt().code(), "ui.risk-next");
    tab.send(Event::ConfirmRisk);
    enter(&mut tab, &[0, 1]);
    assert_eq!(faces(&tab), [blank, 0, 1]);

    // With no blank there is no risk, and the second reroll keeps its face.
    tab.send(Event::SetEnteredFace(0, 0));
    assert_eq!(faces(&tab), [0, 1]);
    enter(&mut tab, &[blank]);
    tab.send(Event::ResolveRealDice);
    tab.settle();

    let groups = tab.shown().report().sides[0].groups.len();
    let key = FaceKey {
        side: Side::Attacker,
        group: 0,
        roll: 1,
        earlier: None,
    };
    tab.send(Event::ChangeFace(key, blank));
    tab.reload();
    tab.send(Event::ConfirmRisk);
    enter(&mut tab, &[0]);
    tab.send(Event::ResolveRealDice);
    assert_eq!(tab.shown().report().sides[0].groups.len(), groups + 1);
    assert_eq!(browser.records(), [tab.shown()]);
}

#[test]
fn a_half_done_entry_is_discarded_and_brought_back() {
    let browser = Browser::default();
    let mut tab = with_real_dice(&browser);
    tab.set_up(diary(2));
    tab.tap(Action::Roll);
    enter(&mut tab, &[2, 3]);
    tab.go_back();
    tab.send(Event::DiscardRealDice);
    assert_eq!(
        [tab.faces_entered(), browser.open().faces_entered()],
        [0, 0]
    );
    tab.tap(Action::Undo);
    assert_eq!(
        [tab.faces_entered(), browser.open().faces_entered()],
        [2, 2]
    );
}

#[test]
fn faces_entered_for_a_reroll_outlast_a_correction() {
    let mut tab = with_real_dice(&Browser::default());
    tab.set_up(boxed());
    tab.tap(Action::Roll);
    let blank = blank(&tab);
    enter(&mut tab, &[blank; 3]);
    tab.send(Event::ResolveRealDice);
    tab.settle();
    tab.tap(Action::Answer);
    enter(&mut tab, &[1]);
    tab.go_back();
    tab.tap(Action::Correct);
    tab.add_a_piece();
    tab.tap(Action::ApplyCorrection);
    enter(&mut tab, &[0]);
    tab.send(Event::ResolveRealDice);
    tab.settle();
    tab.reload();
    tab.tap(Action::Answer);
    assert_eq!(faces(&tab), [1]);
}
