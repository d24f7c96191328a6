use serde_json::json;
use splatter_core::{Answer, Battle, Call, Error, FaceKey, Game, Phrase, RealDice, Record, Side};

use crate::support::{assert_refused, battle, seed, to_json};

const FLAG: usize = 0;
const BLANK: usize = 4;

/// Enters faces one at a time until `step` has them all. Also gives what each die was thrown for.
fn enter(
    step: impl Fn(&mut RealDice) -> Result<Record, Error>,
    faces: &[usize],
) -> (Record, Vec<&'static str>) {
    let mut entered = Vec::new();
    loop {
        let mut dice = RealDice::showing(&entered);
        match step(&mut dice) {
            Ok(record) => {
                return (
                    record,
                    dice.calls()
                        .iter()
                        .map(|call| call.purpose.code())
                        .collect(),
                );
            }
            Err(error) => assert_eq!(error.code().as_str(), "too-few-faces"),
        }
        let die = &dice.calls()[entered.len()].die;
        entered.push(faces[entered.len() % faces.len()] % die.faces().len());
    }
}

#[test]
fn every_game_resolves_real_dice_as_resolve_does() {
    for (game, first) in Game::built_in()
        .iter()
        .flat_map(|game| (0..5).map(move |first| (game, first)))
    {
        let battle = game.start().check().unwrap();
        let faces = [first, 1, 4, 2, 0, 3, 3];
        let (mut record, _) = enter(|dice| Record::begin(&battle, dice), &faces);
        for side in Side::BOTH {
            record = enter(
                |dice| record.answer(&Answer::default_play(side), dice),
                &faces,
            )
            .0;
        }
        let resolved = battle
            .resolve(&record.report().faces(), &record.report().answers)
            .unwrap();
        assert_eq!(
            (resolved.winner, &resolved.verdict),
            (record.report().winner, &record.report().verdict)
        );
        assert!(
            Record::read(&record.to_value()).unwrap().has_real_dice(),
            "{game:?}"
        );
    }
}

fn led_by_wolfe() -> Battle {
    battle(&json!({
        "game": "bt-boxed",
        "attacker": {"army": "british", "pieces": {"metropolitan": 2}, "commander": "wolfe"},
        "defender": {"pieces": {"colonial": 1}},
    }))
}

#[test]
fn a_reroll_and_the_commanders_risk_are_called_for_in_their_turn() {
    let (thrown, calls) = enter(|dice| Record::begin(&led_by_wolfe(), dice), &[FLAG, BLANK]);
    assert_eq!(
        calls.len(),
        2,
        "the defender throws only after the attacker's choice"
    );
    let question = thrown.report().question.clone().unwrap();
    let reroll = question.answer(&question.offers[0], &[1]);

    let mut none = RealDice::showing(&[]);
    assert!(thrown.answer(&reroll, &mut none).is_err());
    assert_eq!(
        none.calls()
            .iter()
            .map(|call| call.replaces)
            .collect::<Vec<_>>(),
        [Some(BLANK)]
    );

    let (record, calls) = enter(|dice| thrown.answer(&reroll, dice), &[BLANK]);
    assert_eq!(calls[..2], ["throw-again", "throw-for-risk"]);
    assert_eq!(
        to_json(&record.to_value())["throws"]["attacker"]["metropolitan/1/risk"],
        json!(["blank"])
    );
    assert!(
        record
            .report()
            .checklist
            .iter()
            .any(|task| task.text.code() == "remove-commander")
    );
}

#[test]
fn faces_that_do_not_fit_are_refused() {
    let begin = |faces: &[usize]| Record::begin(&led_by_wolfe(), &mut RealDice::showing(faces));
    assert_refused(begin(&[0, 4, 0]), "too-many-faces", "");
    assert_refused(
        begin(&[5, 0]),
        "unknown-face",
        "throws.attacker.metropolitan",
    );
}

/// The dice that a step calls for after these faces, when it needs more.
fn calls_after(
    step: impl Fn(&mut RealDice) -> Result<Record, Error>,
    faces: &[usize],
) -> Vec<Call> {
    let mut dice = RealDice::showing(faces);
    assert_refused(step(&mut dice), "too-few-faces", "");
    dice.calls()
}

/// Wolfe's two blank dice, and the answer that rerolls both.
fn two_blanks() -> (Record, Answer) {
    let thrown = Record::begin(&led_by_wolfe(), &mut RealDice::showing(&[BLANK; 2])).unwrap();
    let reroll = thrown.report().question.as_ref().unwrap().default.clone();
    (thrown, reroll)
}

#[test]
fn a_risk_die_is_marked_and_called_for_alone() {
    let (thrown, reroll) = two_blanks();
    let risks = |faces| {
        let calls = calls_after(|dice| thrown.answer(&reroll, dice), faces);
        calls.iter().map(|call| call.is_risk).collect::<Vec<_>>()
    };
    assert_eq!(risks(&[]), [false, false]);
    assert_eq!(risks(&[BLANK]), [false, true]);
    assert_eq!(risks(&[BLANK, FLAG]), [false, true, false]);
}

#[test]
fn a_raid_says_which_space_each_die_is_for() {
    let raid = battle(
        &json!({"game": "bt-raid", "raider": "indian", "path": vec!["other"; 3], "conditions": ["pursuit-of-elevated-status"]}),
    );
    let calls = calls_after(
        |dice| Record::begin(&raid, dice),
        &[BLANK, FLAG, BLANK, BLANK],
    );
    let spaces: Vec<_> = calls.iter().map(|call| call.space).collect();
    assert_eq!(spaces, [Some(0), Some(1), Some(1), Some(2), None]);
    let second = Phrase::new("throw-for-space")
        .with("space", 2)
        .with("spaces", 3);
    assert_eq!(calls[1].purpose, second);
    assert_eq!(
        calls[2].purpose,
        Phrase::new("throw-again").with("piece", second)
    );
}

fn attackers(group: usize, roll: usize, earlier: Option<usize>) -> FaceKey {
    FaceKey {
        side: Side::Attacker,
        group,
        roll,
        earlier,
    }
}

#[test]
fn any_face_in_any_game_can_be_changed() {
    for game in Game::built_in() {
        let battle = game.start().check().unwrap();
        let (record, _) = enter(|dice| Record::begin(&battle, dice), &[2]);
        for side in &record.report().sides {
            for (group, dice) in side.groups.iter().enumerate() {
                let roll = dice.rolls.len() - 1;
                let key = FaceKey {
                    side: side.side,
                    group,
                    roll,
                    earlier: None,
                };
                let changed = record.with_face(key, 1, seed(1)).unwrap();
                let rolls = &changed.report().side(side.side).unwrap().groups[group].rolls;
                assert_eq!(rolls[roll].face, 1, "{game:?}");
                assert!(changed.is_corrected() && changed.has_real_dice());
                assert_eq!(Record::read(&changed.to_value()).unwrap(), changed);
                assert_eq!(
                    record
                        .with_face(key, dice.rolls[roll].face, seed(1))
                        .unwrap(),
                    record
                );
            }
        }
    }
}

#[test]
fn a_changed_reroll_calls_for_the_risk_die_and_that_can_be_changed_too() {
    let (thrown, reroll) = two_blanks();
    let record = thrown
        .answer(&reroll, &mut RealDice::showing(&[FLAG; 3]))
        .unwrap();
    let second_reroll = |dice: &mut RealDice| record.with_face(attackers(0, 1, None), BLANK, dice);
    assert!(calls_after(second_reroll, &[])[0].is_risk);

    let has_fallen =
        |record: &Record| record.report().checklist[0].text.code() == "remove-commander";
    let fallen = second_reroll(&mut RealDice::showing(&[BLANK])).unwrap();
    assert!(has_fallen(&fallen));
    let mut none = RealDice::showing(&[]);
    let spared = fallen
        .with_face(attackers(1, 0, None), FLAG, &mut none)
        .unwrap();
    assert!(!has_fallen(&spared));

    let first_throw = spared
        .with_face(attackers(0, 0, Some(0)), 1, &mut none)
        .unwrap();
    assert_eq!(
        to_json(&first_throw.to_value())["throws"]["attacker"],
        json!({
            "metropolitan": ["splatter-triangle", "blank"], "metropolitan/0": ["flag"],
            "metropolitan/1": ["blank"], "metropolitan/1/risk": ["flag"],
        })
    );
}

#[test]
fn only_a_face_that_was_entered_can_be_changed_and_only_to_one_of_its_die() {
    let rolled = Record::begin(&led_by_wolfe(), seed(1)).unwrap();
    assert_refused(
        rolled.with_face(attackers(0, 0, None), FLAG, seed(1)),
        "conflict",
        "",
    );
    let (entered, _) = two_blanks();
    for key in [
        attackers(1, 0, None),
        attackers(0, 2, None),
        attackers(0, 0, Some(0)),
    ] {
        assert_refused(entered.with_face(key, FLAG, seed(1)), "out-of-range", "");
    }
    assert_refused(
        entered.with_face(attackers(0, 0, None), 5, seed(1)),
        "unknown-face",
        "",
    );
}
