use serde_json::{Value as Json, json};
use splatter_core::{Answer, Phrase, RealDice, Record, Report, Side};

use super::{bare_file_of, resolved};
use crate::support::{
    assert_close, assert_refused, battle, scripted, seed, to_json, to_value, with,
};

fn risk(attacker: u32, defender: u32) -> Json {
    json!({"game": "risk", "attacker": {"pieces": {"army": attacker}}, "defender": {"pieces": {"army": defender}}})
}

fn choose(record: &Record, choice: &str, unit: Option<&str>) -> Record {
    let question = record.report().question.as_ref().unwrap();
    let mut offers = question.offers.iter();
    let offer = offers.find(|it| it.id == choice && it.unit.as_ref().map(|unit| unit.id()) == unit);
    let dice = seed(record.report().rounds.len() as u64);
    record
        .answer(&question.answer(offer.unwrap(), &[]), dice)
        .unwrap()
}

fn verdict(report: &Report) -> Option<&'static str> {
    report.verdict.as_ref().map(Phrase::code)
}

fn left(report: &Report) -> Json {
    let rounds = to_json(&report.to_value())["rounds"].clone();
    rounds.as_array().unwrap().last().unwrap()["left"].clone()
}

#[test]
fn ten_against_ten_is_as_in_osbornes_table() {
    let wins = battle(&risk(10, 10)).odds().unwrap().wins;
    assert!((wins.attacker - 0.568).abs() < 0.0005, "{wins:?}");
}

#[test]
fn a_retreat_is_the_defenders_win_and_leaves_survivors() {
    let throws = json!({"attacker": {"army": ["6", "1", "1"]}, "defender": {"army": ["5", "1"]}});
    let record = scripted(&risk(5, 4), &throws, &json!([])).unwrap();
    assert_eq!(record.report().question.as_ref().unwrap().id, "round");
    assert_eq!(
        left(record.report()),
        json!({"attacker": {"army": 4}, "defender": {"army": 3}})
    );

    let retreated = choose(&record, "retreat", None);
    let report = retreated.report();
    assert_eq!(
        (report.winner, verdict(report)),
        (Some(Side::Defender), Some("retreats"))
    );
    assert_eq!(
        report.survivors.as_ref(),
        Some(battle(&risk(4, 3)).muster())
    );
    assert_eq!(report.checklist.len(), 2);

    let ended = choose(&record, "end", None);
    assert_eq!(
        (verdict(ended.report()), ended.report().answers.len()),
        (Some("wins-with"), 1)
    );
    assert_eq!(Record::read(&ended.to_value()).unwrap(), ended);
}

fn land_battle() -> Json {
    json!({
        "game": "aa-land",
        "attacker": {"pieces": {"infantry": 2, "artillery": 1, "tank": 1}},
        "defender": {"pieces": {"infantry": 3}},
    })
}

#[test]
fn an_owner_chooses_losses_one_at_a_time() {
    let throws = json!({
        "attacker": {"infantry": ["2", "2"], "artillery": ["3"], "tank": ["4"]},
        "defender": {"infantry": ["1", "2", "3"]},
    });
    let record = scripted(&land_battle(), &throws, &json!([])).unwrap();
    // Artillery raises only one of the two infantry.
    assert_eq!(record.report().rounds[0].hits.attacker, 1);
    let question = record.report().question.as_ref().unwrap();
    let offers: Vec<_> = question.offers.iter().map(|offer| offer.id).collect();
    assert_eq!(offers, ["usual", "unit", "unit", "unit", "always"]);

    let chosen = choose(&choose(&record, "unit", Some("tank")), "usual", None);
    let expected = json!({"attacker": {"infantry": 1, "artillery": 1, "tank": 0}, "defender": {"infantry": 2}});
    assert_eq!(left(chosen.report()), expected);
    assert_eq!(chosen.report().question.as_ref().unwrap().id, "round");

    let mut record = choose(&record, "always", None);
    while let Some(question) = &record.report().question {
        assert_eq!(question.id, "round");
        record = choose(&record, "fight", None);
    }
}

#[test]
fn a_casualty_must_be_a_piece_that_the_side_has() {
    let faces = value!({
        "attacker": {"infantry": ["1", "1"], "artillery": ["1"], "tank": ["1"]},
        "defender": {"infantry": ["1", "6", "6"]},
    });
    let lose = |unit| {
        let answer =
            value!([{"side": "attacker", "question": "casualty", "choice": "unit", "unit": unit}]);
        battle(&land_battle()).resolve(&faces, &Answer::read_all(&answer).unwrap())
    };
    assert_eq!(
        lose("bomber").unwrap_err().to_string(),
        "answers[0]: \"bomber\" is not on offer; expected one of: infantry, artillery, tank"
    );
    // Four hits fall on three pieces.
    let report = lose("tank").unwrap();
    assert_eq!(
        (report.winner, report.sides[0].hits),
        (Some(Side::Attacker), Some(3))
    );
    assert_eq!(report.sides[0].losses[0].target.id(), "tank");
}

#[test]
fn later_rounds_have_faces_of_their_own() {
    let faces = json!({
        "attacker": {"army": ["1", "1"], "army.2": ["6"]},
        "defender": {"army": ["1"], "army.2": ["2"]},
    });
    let report = resolved(&risk(2, 1), &faces);
    assert_eq!(
        (report.winner, report.faces()),
        (Some(Side::Attacker), to_value(&faces))
    );
    for (key, code) in [
        ("army.3", "too-many-faces"),
        ("army.1", "unknown-piece"),
        ("army.02", "unknown-piece"),
    ] {
        let wrong = to_value(&with(
            faces.clone(),
            &format!("/attacker/{key}"),
            json!(["1"]),
        ));
        assert_refused(
            battle(&risk(2, 1)).resolve(&wrong, &[]),
            code,
            &format!("faces.attacker.{key}"),
        );
    }
}

#[test]
fn a_correction_keeps_each_rounds_dice() {
    let record = choose(
        &Record::begin(&battle(&risk(9, 9)), seed(1)).unwrap(),
        "fight",
        None,
    );
    let corrected = record.correct(&battle(&risk(12, 9)), seed(2)).unwrap();
    assert_eq!(corrected.report().faces(), record.report().faces());
    assert_eq!(corrected.report().rounds.len(), 2);
}

#[test]
fn real_dice_are_called_for_one_round_at_a_time() {
    let game = with(bare_file_of("risk"), "/rounds", json!({}));
    let unasked = battle(&with(risk(5, 5), "/game", game));
    let mut dice = RealDice::showing(&[0; 5]);
    assert_refused(Record::begin(&unasked, &mut dice), "too-few-faces", "");
    let calls = dice.calls();
    assert_eq!(
        (calls.len(), calls[5].purpose.code()),
        (8, "throw-in-round")
    );
}

fn harmless(rounds: Json) -> Json {
    let game = with(
        bare_file_of("aa-land"),
        "/rules",
        json!([{"enemy": "tank", "atMost": 3, "add": {"hits": 1}}]),
    );
    with(land_battle(), "/game", with(game, "/rounds", rounds))
}

#[test]
fn a_battle_in_which_nobody_can_hit_is_undecided() {
    let stalemate = battle(&harmless(
        json!({"lossOrder": ["tank"], "undecided": "none"}),
    ));
    let report = stalemate.roll(seed(1), &[]).unwrap();
    assert_eq!(
        (verdict(&report), report.remarks[0].code()),
        (Some("undecided"), "stalemate")
    );
    assert_eq!(left(&report)["attacker"]["tank"], 0);
    assert_close(stalemate.odds().unwrap().wins.none, 1.0);
}

#[test]
fn a_limit_ends_the_battle() {
    let game = with(bare_file_of("risk"), "/rounds", json!({"limit": 2}));
    let short = battle(&with(risk(9, 9), "/game", game));
    let report = short.roll(seed(1), &[]).unwrap();
    assert_eq!(
        (report.rounds.len(), report.winner),
        (2, Some(Side::Defender))
    );
    let hits = short.odds().unwrap().hits;
    assert_close(
        hits.attacker.unwrap().mean() + hits.defender.unwrap().mean(),
        4.0,
    );
}

#[test]
fn a_battle_that_would_hardly_ever_end_is_refused() {
    let mut game = bare_file_of("risk");
    game["maxDice"] = json!(1000);
    game["pairs"] = json!({"tally": "hits", "most": 1});
    let endless = battle(&with(risk(1000, 1000), "/game", game));
    assert_refused(endless.roll(seed(1), &[]), "too-costly", "");
}
