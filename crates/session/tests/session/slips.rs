//! A slip costs nothing, what is rolled is what is on the screen, and the right player gets the credit.

use splatter_core::form::{Control, FieldKey};
use splatter_core::{Amount, Muster, Side};
use splatter_i18n::msg;
use splatter_logbook::{Fault, Seat};
use splatter_session::{
    Action, Button, Destination, Event, Phase, Setting, WorksheetEdit, WorksheetTable,
};

use crate::harness::{Browser, Tab};
use crate::samples::{armada, boxed, diary, game, muster};

fn strength_key(tab: &Tab) -> FieldKey {
    let mut fields = tab.muster().form.fields();
    let field = fields.find(|field| field.control == Control::Amount);
    field.unwrap().key
}

/// Sets the fields that differ, as a player would.
fn edit_to(tab: &mut Tab, wanted: &Muster) {
    for field in wanted.form().fields() {
        tab.send(Event::SetField(field.key, field.value));
    }
}

#[test]
fn a_swap_names_what_it_drops_and_a_second_swap_or_undo_brings_it_back() {
    let mut tab = Browser::default().open();
    tab.go_to(Destination::Game(game("bt-boxed")));
    let start = tab.forces();
    tab.send(Event::SwapSides);
    assert_eq!(tab.notice_code(), Some("ui.dropped"));
    tab.send(Event::SwapSides);
    assert_eq!((tab.forces(), tab.notice_code()), (start.clone(), None));
    tab.send(Event::SwapSides);
    tab.tap(Action::Undo);
    assert_eq!((tab.forces(), tab.muster().attacker), (start, Seat::Near));
}

#[test]
fn a_late_second_tap_on_finish_for_me_throws_nothing() {
    let browser = Browser::default();
    let mut tab = browser.open();
    tab.roll(armada());
    assert_eq!(tab.action(Button::First), Some(Action::AutoPlay));
    tab.tap(Action::AutoPlay);
    let finished = tab.shown();
    tab.send(Event::Press(Button::First));
    tab.settle();
    tab.tap(Action::ApplyCorrection);
    assert!(tab.is_showing_result() && tab.saved().steps == 1);
    assert_eq!(browser.records(), [finished]);
}

#[test]
fn finish_for_me_rerolls_exactly_the_dice_that_are_marked() {
    let mut tab = Browser::default().open();
    tab.roll(armada());
    tab.send(Event::ToggleDie(0));
    let marked = [0, 1].map(|die| tab.is_marked(die));
    tab.tap(Action::AutoPlay);
    let record = tab.shown();
    let rolls = &record.report().sides[0].groups[0].rolls;
    assert_eq!([0, 1].map(|die| !rolls[die].earlier.is_empty()), marked);
    assert_eq!(tab.phase(), Phase::Finished);
}

#[test]
fn auto_play_rerolls_the_dice_that_were_marked_for_the_player() {
    let mut tab = Browser::default().open();
    let mut muster = armada();
    let red = muster.form().rows[0].fields[0].key;
    muster.set(red, 20);
    tab.roll(muster);
    let marked: Vec<bool> = (0..20).map(|die| tab.is_marked(die)).collect();
    assert!(marked.contains(&true));
    tab.tap(Action::AutoPlay);
    let record = tab.shown();
    let rolls = record.report().sides[0].groups[0].rolls.iter();
    assert_eq!(
        Vec::from_iter(rolls.map(|roll| !roll.earlier.is_empty())),
        marked
    );
}

#[test]
fn a_die_that_was_left_out_of_a_reroll_is_not_marked_again() {
    let mut tab = Browser::default().open();
    let mut muster = armada();
    let red = muster.form().rows[0].fields[0].key;
    muster.set(red, 20);
    tab.roll(muster);
    let blank = (0..20).find(|die| tab.is_marked(*die)).unwrap();
    tab.send(Event::ToggleDie(blank));
    tab.tap(Action::Answer);
    assert!(tab.can_mark(blank) && !tab.is_marked(blank));
}

#[test]
fn an_abandoned_battle_stays_in_the_history_and_undo_resumes_it() {
    let browser = Browser::default();
    let mut tab = browser.open();
    let begun = tab.roll(armada());
    tab.tap(Action::Correct);
    tab.tap(Action::Abandon);
    assert!(tab.battle().is_none() && browser.battles()[0].abandoned);
    assert!(browser.open().battle().is_none());
    tab.tap(Action::Undo);
    assert!(tab.is_showing_result() && !browser.battles()[0].abandoned);
    assert_eq!(tab.shown(), begun);

    tab.tap(Action::Correct);
    tab.tap(Action::Abandon);
    tab.tap(Action::Roll);
    assert_eq!(browser.records(), [tab.shown(), begun]);
}

#[test]
fn a_box_that_cannot_be_read_stops_the_roll_until_it_is_mended() {
    let mut tab = Browser::default().open();
    let error = Some(msg!("ui.bad-amount"));
    tab.send(Event::FieldError("Strength".into(), error));
    tab.tap(Action::Roll);
    tab.send(Event::Shake);
    assert!(tab.record().is_none() && tab.lacks_forces(Button::Main));
    assert_eq!(tab.notice_code(), Some("ui.field-error"));
    tab.send(Event::FieldError("Strength".into(), None));
    tab.tap(Action::Roll);
    assert!(tab.record().is_some());
}

#[test]
fn a_worksheet_says_when_it_no_longer_explains_its_strength() {
    let mut tab = Browser::default().open();
    tab.go_to(Destination::Game(game("coleman-melee")));
    let side = Side::Attacker;
    assert_eq!(tab.worksheet_remark(side), None);
    let figures = WorksheetEdit::Number(WorksheetTable::Troops, 0, 0, Amount::from(20));
    tab.send(Event::EditWorksheet(side, figures));
    tab.send(Event::UseStrength(side));
    assert_eq!(tab.worksheet_remark(side), None);
    tab.send(Event::SetField(strength_key(&tab), 30_000));
    let remark = tab.worksheet_remark(side).unwrap();
    assert_eq!(remark.arg("total"), Some(&20.into()));
    assert_eq!(remark.arg("strength"), Some(&30.into()));
    assert!(tab.muster_notes().contains(&remark));
    tab.go_to(Destination::Game(game("bt-diary")));
    assert_eq!(tab.worksheet_remark(side), None);
}

#[test]
fn a_removed_worksheet_line_can_be_brought_back() {
    let mut tab = Browser::default().open();
    let (side, table) = (Side::Defender, WorksheetTable::Troops);
    tab.send(Event::EditWorksheet(
        side,
        WorksheetEdit::Name(table, 0, "Rangers".into()),
    ));
    let before = tab.worksheet(side);
    tab.send(Event::EditWorksheet(side, WorksheetEdit::Remove(table, 0)));
    assert!(tab.worksheet(side) != before && tab.can_restore_line(side));
    tab.send(Event::RestoreLine);
    tab.reload();
    assert_eq!(tab.worksheet(side), before);
}

#[test]
fn a_correction_to_the_same_die_keeps_its_faces_and_its_battle() {
    let browser = Browser::default();
    let mut tab = browser.open();
    let faces = |tab: &Tab| -> Vec<usize> {
        let record = tab.shown();
        let groups = record.report().sides[0].groups.iter();
        groups
            .flat_map(|group| &group.rolls)
            .map(|roll| roll.face)
            .collect()
    };
    tab.roll(diary(6));
    let thrown = faces(&tab);
    tab.tap(Action::Correct);
    let redcoats = muster(
        r#"{"game": "bt-diary", "attacker": {"pieces": {"redcoat": 6}},
            "defender": {"pieces": {"regular": 1}}}"#,
    );
    edit_to(&mut tab, &redcoats);
    tab.tap(Action::ApplyCorrection);
    assert_eq!((tab.forces(), faces(&tab)), (redcoats, thrown));
    assert_eq!(browser.records(), [tab.shown()]);
}

#[test]
fn the_attacking_player_comes_with_a_saved_muster_and_goes_on_to_another_game() {
    let mut tab = Browser::default().open();
    let melee = game("coleman-melee").start();
    tab.go_to(Destination::Muster(melee, Some(Seat::Far)));
    assert_eq!(tab.muster().attacker, Seat::Far);
    tab.go_to(Destination::Game(game("coleman-morale")));
    tab.reload();
    assert_eq!(tab.muster().attacker, Seat::Far);
}

#[test]
fn correcting_which_army_attacked_moves_the_credit() {
    let browser = Browser::default();
    let mut tab = browser.open();
    tab.roll(boxed());
    tab.tap(Action::Correct);
    let army = tab.muster().form.settings[0].fields[0].clone();
    tab.send(Event::SetField(army.key, 1 - army.value));
    tab.tap(Action::ApplyCorrection);
    let seats: Vec<Seat> = browser
        .battles()
        .iter()
        .map(|battle| battle.attacker)
        .collect();
    assert_eq!((seats, tab.saved().attacker), (vec![Seat::Far], Seat::Far));
}

#[test]
fn a_tab_that_plays_a_battle_another_way_says_that_both_are_kept() {
    let browser = Browser::default();
    let mut first = browser.open();
    first.roll(armada());
    let mut second = browser.open();
    second.send(Event::ToggleDie(0));
    for tab in [&mut first, &mut second] {
        tab.tap(Action::AutoPlay);
    }
    assert_eq!(
        [first.notice_code(), second.notice_code()],
        [None, Some("ui.diverged")]
    );
    assert_eq!(browser.battles().len(), 2);
}

#[test]
fn storage_that_failed_at_the_start_is_read_once_it_answers() {
    let browser = Browser::default();
    browser.open().send(Event::Set(Setting::FaceToFace(true)));
    browser.storage.set_fault(Some(Fault::Blocked));
    let mut tab = browser.open();
    assert_eq!(tab.notice_code(), Some("ui.start-unread"));
    browser.storage.set_fault(None);
    tab.tap(Action::Roll);
    assert!(tab.settings().face_to_face && !tab.has_unsaved());
}
