//! Battles of many rounds.

use splatter_core::Side;
use splatter_i18n::testing::{english, french};
use splatter_logbook::BattleSummary;
use splatter_session::display::{self, Verdict};
use splatter_session::{Action, Button, Embed, Event, HostEvent, Phase, SETTLED, Setting};

use crate::harness::{Browser, Tab};
use crate::samples::{axis, risk};

fn labels(tab: &Tab) -> [String; 3] {
    Button::ALL.map(|button| english().format(&tab.label(button).unwrap()))
}

/// How many of each kind a side is shown to have at `clock`, and to have just lost.
fn forces(tab: &Tab, side: Side, clock: u32) -> Vec<(u32, u32)> {
    let forces = display::forces(&tab.battle().unwrap().timeline, side, clock);
    forces
        .iter()
        .map(|force| (force.left, force.lost))
        .collect()
}

fn pick(tab: &mut Tab, id: &str) {
    let mut pieces = tab.game().sheet().pieces.iter();
    let piece = pieces.find(|piece| piece.term.id() == id).unwrap();
    tab.send(Event::PickLoss(piece.term.clone()));
}

/// The attacker's 2, 6 and 4 against a 3 and a 6.
fn after_one_round_of_risk() -> Tab {
    let mut tab = Browser::default().open();
    tab.set_up(risk());
    tab.enter(Action::Roll, &[1, 5, 3, 2, 5]);
    tab
}

/// The attacker has missed, and has two losses to choose.
fn at_a_choice_of_losses() -> Tab {
    let mut tab = Browser::default().open();
    tab.set_up(axis());
    tab.enter(Action::Roll, &[5, 5, 5, 5, 5, 0, 5, 0]);
    tab
}

#[test]
fn between_rounds_the_verdict_has_the_cost_and_each_choice_is_one_tap() {
    let tab = after_one_round_of_risk();
    let verdict = Verdict::current(english(), &tab).unwrap();
    assert_eq!(verdict.title, "Each side loses 1");
    assert!(verdict.remarks.starts_with("Round 1 leaves 8 against 6."));
    assert!(
        display::announcement(english(), &tab).starts_with("Each side loses 1. Round 1 leaves")
    );
    assert_eq!(
        Verdict::current(french(), &tab).unwrap().title,
        "1 perte de chaque côté"
    );
    assert_eq!(
        labels(&tab),
        ["Fight to the end", "Retreat", "Enter round 2"]
    );
}

#[test]
fn paired_dice_lie_highest_first() {
    let tab = after_one_round_of_risk();
    let timeline = &tab.battle().unwrap().timeline;
    let faces = |side| {
        Vec::from_iter(
            timeline
                .tiles(side, 0)
                .iter()
                .map(|tile| tile.roll.face + 1),
        )
    };
    assert_eq!((faces(0), faces(1)), (vec![6, 4, 2], vec![6, 3]));
    assert_eq!(display::RowLayout::of(english(), timeline).paired, Some(3));
}

#[test]
fn only_the_latest_round_is_thrown_and_the_forces_wait_for_its_dice() {
    let mut tab = after_one_round_of_risk();
    tab.send(Event::Set(Setting::RealDice(false)));
    tab.press(Action::Answer);
    let timeline = tab.battle().unwrap().timeline.clone();
    let drawn = [timeline.drawn(0), timeline.drawn(1)].concat();
    assert_eq!(drawn.len(), 5);
    assert!(
        drawn
            .iter()
            .all(|(group, tile)| group.round == 1 && tile.is_thrown)
    );
    assert_eq!(forces(&tab, Side::Attacker, 0), [(8, 0)]);
    let lost = timeline.report.rounds[1].hits.defender;
    assert_eq!(forces(&tab, Side::Attacker, SETTLED), [(8 - lost, lost)]);
}

#[test]
fn a_retreat_after_a_reload_says_who_is_left_and_the_survivors_can_fight_on() {
    let mut tab = after_one_round_of_risk();
    tab.reload();
    tab.solve_odds();
    tab.tap(Action::Retreat);
    let verdict = Verdict::current(english(), &tab).unwrap();
    assert_eq!(verdict.title, "Attacker retreats with 8 armies");
    assert!(
        !verdict.remarks.contains('%'),
        "the odds were for a fight to the end"
    );
    let in_history = display::history_verdict(&BattleSummary::from(tab.saved()), None);
    assert_eq!(english().format(&in_history), verdict.title);

    let mut embed = Embed::new(risk());
    embed.take(HostEvent::BattleFinished(tab.shown()));
    assert!(!embed.has_roll(), "faces alone cannot tell a retreat");

    tab.send(Event::UseSurvivors);
    let counts = tab.muster().form.fields().map(|field| field.value);
    assert_eq!(Vec::from_iter(counts), [8, 6]);
}

#[test]
fn a_fight_to_the_end_asks_nothing_more_and_lists_every_round() {
    let mut tab = after_one_round_of_risk();
    tab.send(Event::Set(Setting::RealDice(false)));
    tab.tap(Action::FightToEnd);
    assert_eq!(tab.phase(), Phase::Finished);
    let record = tab.shown();
    let lines = display::round_lines(record.report());
    assert_eq!(english().format(&lines[0].attacker.losses[0]), "1 army");
    let loser = record.report().winner.unwrap().enemy();
    assert_eq!(lines.last().unwrap()[loser].left, 0);

    let mut embed = Embed::new(risk());
    embed.take(HostEvent::BattleFinished(record));
    assert!(embed.has_roll());
}

#[test]
fn the_forces_can_be_edited_between_rounds() {
    let mut tab = after_one_round_of_risk();
    tab.send(Event::Correct);
    tab.add_a_piece();
    tab.tap(Action::ApplyCorrection);
    assert_eq!(forces(&tab, Side::Attacker, SETTLED), [(9, 1)]);
}

#[test]
fn the_usual_losses_are_one_tap() {
    let mut tab = at_a_choice_of_losses();
    assert_eq!(
        labels(&tab),
        ["Always this order", "Edit forces", "Lose 2 infantry"]
    );
    tab.tap(Action::Answer);
    assert_eq!(
        forces(&tab, Side::Attacker, SETTLED),
        [(1, 2), (1, 0), (1, 0)]
    );
}

#[test]
fn picked_losses_cost_nothing_until_they_are_confirmed() {
    let mut tab = at_a_choice_of_losses();
    let before = tab.shown();
    // There is one tank and no artillery, and a third pick takes the place of the first.
    for id in ["infantry", "tank", "tank", "artillery", "bomber"] {
        pick(&mut tab, id);
    }
    tab.reload();
    assert_eq!(
        labels(&tab),
        ["Undo", "Edit forces", "Lose 1 tank and 1 bomber"]
    );
    tab.tap(Action::UnpickLosses);
    assert_eq!(
        (&labels(&tab)[2][..], tab.shown()),
        ("Lose 2 infantry", before)
    );

    for id in ["tank", "bomber"] {
        pick(&mut tab, id);
    }
    tab.tap(Action::Answer);
    assert_eq!(
        forces(&tab, Side::Attacker, SETTLED),
        [(3, 0), (0, 1), (0, 1)]
    );
    assert_eq!(tab.question().unwrap().id, "round");
}

#[test]
fn after_too_few_picks_the_rest_are_the_usual_losses() {
    let mut tab = at_a_choice_of_losses();
    pick(&mut tab, "bomber");
    assert_eq!(labels(&tab)[2], "Lose 1 infantry and 1 bomber");
    tab.tap(Action::Answer);
    assert_eq!(
        forces(&tab, Side::Attacker, SETTLED),
        [(2, 1), (1, 0), (0, 1)]
    );
    assert_eq!(tab.question().unwrap().id, "round");
}
