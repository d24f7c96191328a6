//! What lies on the table: the dice's faces, their rows, and the list of turns.

use splatter_core::{Game, Report, Seed, Side, Value};
use splatter_i18n::testing::english;
use splatter_session::display::{self, Labels, RowLayout, ShownDie};
use splatter_session::{Action, Event, Phase, RollTimeline};

use crate::harness::Browser;
use crate::samples::{boxed, game, muster};

fn diary(attacker: &str, defender: &str) -> Report {
    let sides =
        format!(r#""attacker": {{"pieces": {attacker}}}, "defender": {{"pieces": {defender}}}"#);
    let battle = muster(&format!(r#"{{"game": "bt-diary", {sides}}}"#)).check();
    battle
        .unwrap()
        .roll(Seed::from_bytes([7; 16]), &[])
        .unwrap()
}

fn layout(report: &Report) -> RowLayout {
    RowLayout::of(english(), &RollTimeline::settled(report))
}

#[test]
fn a_solid_has_the_result_on_top_and_each_face_as_often_as_the_die_does() {
    for sides in 2..=100 {
        let faces: Vec<u32> = (0..sides).map(|side| 1 + side / 2).collect();
        let file = format!(
            r#"{{"format": 1, "id": "x", "name": "X", "mechanism": "contest", "dice": [{{"id": "d", "faces": {faces:?}}}]}}"#
        );
        let die = Game::read(&Value::parse(&file).unwrap())
            .unwrap()
            .sheet()
            .dice[0]
            .clone();
        for (index, face) in die.faces().iter().enumerate() {
            let shown = ShownDie::new(&die, index);
            assert_eq!(shown.face_at(shown.top), index, "d{sides}");
            let count = shown.shape.solid().face_count() as u32;
            let copies = (0..count).filter(|face| shown.face_at(*face as usize) == index);
            if count >= sides {
                assert_eq!(
                    copies.count() as u32 * sides,
                    face.copies * count,
                    "d{sides}"
                );
            }
        }
    }
}

#[test]
fn a_faces_symbols_stay_in_its_square_and_apart() {
    for die in Game::built_in().iter().flat_map(|game| &game.sheet().dice) {
        for face in die.faces() {
            let marks = display::marks(face);
            let symbols = &marks[marks.len() - face.symbols.len()..];
            assert!(symbols.iter().map(|mark| mark.term).eq(&face.symbols));
            for (index, mark) in symbols.iter().enumerate() {
                assert!(mark.x.abs().max(mark.y.abs()) + mark.size / 2 <= 55);
                for other in &symbols[..index] {
                    assert!((mark.x - other.x).abs().max((mark.y - other.y).abs()) >= mark.size);
                }
            }
        }
    }
}

#[test]
fn the_ready_dice_are_the_musters_and_a_thousand_are_thirty_with_some_of_each_kind() {
    let counts = |muster| {
        let sides = display::ready_dice(&muster).into_iter();
        Vec::from_iter(sides.map(|(side, dice)| (side, dice.len())))
    };
    assert_eq!(
        counts(game("bt-diary").start()),
        [(Side::Attacker, 5), (Side::Defender, 5)]
    );
    let many = muster(
        r#"{"game": "bt-three-dice", "attacker": {"pieces": {"light": 999, "artillery": 1}}, "defender": {"pieces": {}}}"#,
    );
    let dice = &display::ready_dice(&many)[0].1;
    assert_eq!(dice.len(), 30);
    assert_ne!(dice[0], dice[29]);
}

#[test]
fn a_tap_on_the_table_rolls_and_never_dismisses_a_result() {
    let browser = Browser::default();
    let mut tab = browser.open();
    assert!(tab.has_ready_dice());
    for _ in 0..2 {
        tab.send(Event::Throw);
        tab.settle();
        assert_eq!(
            (tab.phase(), tab.has_ready_dice()),
            (Phase::Finished, false)
        );
    }
    tab.tap(Action::Correct);
    tab.send(Event::Throw);
    assert!(!tab.has_ready_dice() && browser.records().len() == 1);
}

#[test]
fn rows_need_less_width_as_they_grow_in_number() {
    let six = layout(&diary(r#"{"light": 6}"#, r#"{"light": 2}"#));
    assert_eq!((six.labels, six.caption_rows), (Labels::Names, Some(1)));
    let cells = six.widths.iter().map(|width| width / 100);
    assert_eq!(Vec::from_iter(cells.take(3)), [6, 3, 2]);

    let forty = layout(&diary(r#"{"light": 20}"#, r#"{"light": 20}"#));
    assert_eq!((forty.labels, forty.least_rows), (Labels::NamesBefore, 3));
}

#[test]
fn the_turns_give_each_start_and_then_each_die_in_its_order() {
    let report = boxed()
        .check()
        .unwrap()
        .roll(Seed::from_bytes([7; 16]), &[])
        .unwrap();
    let turns = display::turns(&report);
    let titles = turns
        .iter()
        .map(|turn| (english().format(&turn.title), turn.lines.len()));
    let titles = titles.filter(|(title, _)| !title.contains("risk"));
    let expected = [
        ("British", 1),
        ("French", 1),
        ("British · Metropolitan", 3),
        ("French · Light", 1),
        ("French · Colonial", 2),
    ];
    assert_eq!(
        Vec::from_iter(titles),
        expected.map(|(title, lines)| (title.to_owned(), lines))
    );
}

#[test]
fn a_reroll_says_what_its_source_will_have_left() {
    let mut tab = Browser::default().open();
    tab.roll(boxed());
    for die in 0..3 {
        if tab.is_marked(die) {
            tab.send(Event::ToggleDie(die));
        }
    }
    assert_eq!(display::rerolls_left(&tab), None);
    tab.send(Event::ToggleDie(0));
    assert_eq!(display::rerolls_left(&tab), Some(2.into()));
}
