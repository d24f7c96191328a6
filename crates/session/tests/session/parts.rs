//! What the screens show of charts, numbers, and dice that are changed, cancelled or followed up.

use splatter_core::{Muster, Record, Side, Value};
use splatter_i18n::testing::english;
use splatter_logbook::{BattleSummary, SavedBattle};
use splatter_motion::ROLL_MS;
use splatter_session::display::{self, ChartLights, Verdict};
use splatter_session::{Action, Button, Event, RollTimeline, SETTLED};

use crate::harness::Browser;
use crate::samples::{game, muster, x_wing};

fn resolved(muster: &Muster, faces: &str) -> Record {
    Record::of_faces(&muster.check().unwrap(), &Value::parse(faces).unwrap()).unwrap()
}

#[test]
fn the_column_follows_the_strengths_and_has_each_results_chance() {
    let mut tab = Browser::default().open();
    tab.set_up(game("odds-table").start());
    let strength = tab.muster().form.rows[0].fields[0].key;
    for (value, column) in [(0, None), (12_000, Some(5))] {
        tab.send(Event::SetField(strength, value));
        assert_eq!(
            ChartLights::of_form(&tab.muster().form).columns.attacker,
            column
        );
        assert_eq!(tab.muster_notes().is_empty(), column.is_some());
    }
    let odds = tab.forces().check().unwrap().odds().unwrap();
    let chart = tab.game().sheet().chart.as_ref().unwrap();
    let chances = display::result_chances(english(), chart, Some(&odds));
    let shown = chances.iter().map(|entry| entry.chances[0].1.as_str());
    assert_eq!(Vec::from_iter(shown), ["0%", "0%", "33%", "33%", "33%"]);
    assert!(chances[0].is_ruled_out && !chances[2].is_ruled_out);
}

#[test]
fn the_row_lights_only_once_the_die_is_counted_and_the_chance_is_the_results() {
    let mut tab = Browser::default().open();
    tab.set_up(game("odds-table").start());
    tab.solve_odds();
    tab.enter(Action::Roll, &[5]);
    let timeline = RollTimeline::after(None, tab.shown().report());
    assert_eq!(ChartLights::at(&timeline, ROLL_MS).in_row(6), []);
    assert_eq!(
        ChartLights::at(&timeline, ROLL_MS).in_column(4),
        [Side::Attacker]
    );
    assert_eq!(
        ChartLights::at(&timeline, SETTLED).in_cell(4, 6),
        [Side::Attacker]
    );
    let verdict = Verdict::current(english(), &tab).unwrap();
    assert_eq!(verdict.title, "Defender eliminated");
    assert!(verdict.remarks.contains("a 17% chance"), "{verdict:?}");
}

#[test]
fn a_total_counts_up_to_its_dice_and_its_modifier_and_may_end_below_zero() {
    let dice = muster(
        r#"{"game": "plain-dice", "numbers": {"modifier": -9}, "attacker": {"pieces": {"d6": 2}}}"#,
    );
    let record = resolved(&dice, r#"{"attacker": {"d6": ["3", "4"]}}"#);
    let timeline = RollTimeline::after(None, record.report());
    let first_die = timeline.tiles(0, 0)[0].shown_at;
    let totals = [ROLL_MS, first_die, SETTLED].map(|clock| timeline.tally(0, 0, clock));
    assert_eq!(totals, [0, 3, -2]);
    assert_eq!(display::rounded_mean(-1.96).thousandths(), -2000);
}

#[test]
fn an_attack_says_what_its_target_takes_in_the_result_and_in_the_history() {
    for (red, title, remarks) in [
        (
            r#""hit", "focus", "critical", "hit""#,
            "Defender takes 3 damage",
            "From 2 hits and 1 critical.",
        ),
        (
            r#""hit", "blank", "critical", "blank""#,
            "Defender takes 1 critical",
            "",
        ),
        (
            r#""hit", "blank", "blank", "blank""#,
            "Defender is unharmed",
            "",
        ),
    ] {
        let faces = format!(
            r#"{{"attacker": {{"red": [{red}]}}, "defender": {{"green": ["evade", "blank"]}}}}"#
        );
        let record = resolved(&x_wing(), &faces);
        let verdict = Verdict::of(english(), record.report(), &[]);
        assert_eq!((&verdict.title[..], &verdict.remarks[..]), (title, remarks));
        let summary = BattleSummary::from(SavedBattle::new(record, 0.0, 0));
        assert_eq!(
            english().format(&display::history_verdict(&summary, None)),
            title
        );
    }
}

#[test]
fn a_hit_is_not_cancelled_while_the_evade_is_in_the_air() {
    let mut tab = Browser::default().open();
    tab.set_up(x_wing());
    tab.enter(Action::Roll, &[0, 0, 0, 0]);
    let before = tab.shown();
    assert!(!display::has_tray(
        before.report(),
        &before.report().sides[1]
    ));
    tab.enter(Action::Answer, &[0, 0]);
    let timeline = RollTimeline::after(Some(before.report()), tab.shown().report());
    assert_eq!(
        [ROLL_MS, SETTLED].map(|clock| timeline.tally(0, 0, clock)),
        [4, 2]
    );
}

#[test]
fn follow_ups_are_counted_after_the_dice_that_called_for_them() {
    let attack = muster(r#"{"game": "hit-wound-save", "attacker": {"pieces": {"attack": 2}}}"#);
    let faces = r#"{"attacker": {"attack": ["6", "1"], "to-wound": ["6"]}, "defender": {"to-save": ["1"]}}"#;
    let timeline = RollTimeline::after(None, resolved(&attack, faces).report());
    let tiles = [timeline.drawn(0), timeline.drawn(1)].concat();
    assert_eq!(tiles.len(), 4);
    assert!(tiles.is_sorted_by(|(_, one), (_, next)| one.shown_at < next.shown_at));
}

#[test]
fn only_sides_that_throw_have_dice_ready_and_only_like_sides_can_swap() {
    for (id, throwers, can_swap) in [
        ("odds-table", 1, true),
        ("hit-wound-save", 1, false),
        ("x-wing", 2, false),
        ("heroquest", 2, true),
        ("risk", 2, true),
    ] {
        let mut tab = Browser::default().open();
        tab.set_up(game(id).start());
        let ready = display::ready_dice(&tab.forces());
        assert_eq!(
            (ready.len(), tab.can_swap_sides()),
            (throwers, can_swap),
            "{id}"
        );
    }
    let mut cleared = game("risk").start();
    cleared.clear();
    assert_eq!(
        display::ready_dice(&cleared).len(),
        2,
        "their felts wait for them"
    );
}

#[test]
fn a_face_has_as_many_pips_as_its_number() {
    let dice = game("plain-dice").sheet().dice.clone();
    for (die, face) in dice
        .iter()
        .flat_map(|die| die.faces().iter().map(move |face| (die, face)))
    {
        let pips = display::pips(die, face).map(|pips| pips.len() as u32);
        assert_eq!(pips, face.number.filter(|_| die.term().id() == "d6"));
    }
}

#[test]
fn the_odds_of_a_game_with_no_winner_name_its_results_or_its_hits() {
    let t = english();
    let labels = |id| -> Vec<String> {
        let odds = game(id).start().check().unwrap().odds().unwrap();
        let labels = display::mean_labels(t, &odds).into_iter();
        labels.map(|(_, label)| t.format(&label)).collect()
    };
    assert_eq!(labels("fire-table"), ["One step lost 33%", "Pinned 31%"]);
    assert_eq!(labels("heroquest"), ["Hits ~1.2", "At least one: 75%"]);

    let odds = x_wing().check().unwrap().odds().unwrap();
    let rows = display::spreads(&odds, x_wing().game().sheet());
    let charted = rows
        .iter()
        .flatten()
        .map(|spread| spread.tally.as_ref().map(|tally| tally.id()));
    assert_eq!(
        Vec::from_iter(charted),
        [None, Some("hits"), Some("criticals"), Some("evades")]
    );
}

#[test]
fn plain_dice_roll_again_from_the_main_button() {
    let mut tab = Browser::default().open();
    for (id, action) in [
        ("plain-dice", Action::RollAgain),
        ("fire-table", Action::NextBattle),
    ] {
        tab.roll(game(id).start());
        assert_eq!(tab.action(Button::Main), Some(action));
    }
}
