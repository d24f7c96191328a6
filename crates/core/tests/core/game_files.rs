use serde_json::{Value as Json, json};
use splatter_core::{Battle, Game};

use crate::support::{
    assert_close, assert_refused, battle, resolve, seed, to_json, to_value, with,
};

/// A one-sided game with a double face, and a guarded rule ahead of a plain one.
pub(crate) fn armada() -> Json {
    json!({
        "format": 1, "id": "fleet-guns", "name": "Fleet guns", "sides": 1,
        "dice": [
            {"id": "red", "faces": [
                {"id": "hit", "copies": 2, "symbols": ["hit"]}, {"id": "critical", "copies": 2, "symbols": ["critical"]},
                {"id": "double", "symbols": ["hit", "hit"]}, {"id": "blank", "copies": 3, "symbols": []}]},
            {"id": "black", "faces": [
                {"id": "hit", "copies": 4, "symbols": ["hit"]}, {"id": "both", "copies": 2, "symbols": ["hit", "critical"]},
                {"id": "blank", "copies": 2, "symbols": []}]}],
        "pieces": [{"id": "red", "die": "red", "max": 5}, {"id": "black", "die": "black"}],
        "choices": [{"id": "target", "options": ["ships"]}],
        "tallies": [{"id": "damage", "loss": true}, "score"],
        "rules": [
            {"symbol": "critical", "when": ["ships"], "add": {"damage": 1, "score": 1}},
            {"symbol": "critical", "add": {"score": 1}},
            {"symbol": ["hit"], "add": {"damage": 1}}],
    })
}

fn diary_file() -> Json {
    serde_json::from_str(include_str!("../../games/bt-diary.json")).unwrap()
}

#[test]
fn the_diarys_own_file_is_accepted_as_a_users_file_and_plays_the_same() {
    let by_id = Game::built_in()[0].start().to_value();
    let by_file = battle(&with(to_json(&by_id), "/game", diary_file()));
    let roll = |battle: &Battle| battle.roll(seed(1), &[]).unwrap().to_value();
    assert_eq!(roll(&by_file), roll(&Battle::read(&by_id).unwrap()));
    assert_eq!(to_json(&by_file.muster().to_value())["game"], diary_file());
}

#[test]
fn each_symbol_takes_the_first_rule_that_fits() {
    let faces = json!({"attacker": {"red": ["double", "critical"], "black": ["both"]}});
    for (conditions, damage) in [(json!(["ships"]), 5), (json!([]), 3)] {
        let pieces = json!({"red": 2, "black": 1});
        let report = resolve(
            &json!({"game": armada(), "conditions": conditions, "attacker": {"pieces": pieces}}),
            &faces,
        );
        // A tally called "score" collides with nothing.
        assert_eq!(
            report["attacker"]["tallies"],
            json!({"damage": damage, "score": 2})
        );
        assert_eq!(
            (&report["attacker"]["score"], &report["attacker"]["hits"]),
            (&json!(0), &json!(damage))
        );
        assert_eq!(
            (&report["winner"], report.get("defender")),
            (&json!("none"), None)
        );
    }
}

#[test]
fn a_one_sided_game_takes_no_defender_and_keeps_to_each_pieces_most() {
    let volley = json!({"game": armada(), "attacker": {"pieces": {"red": 5}}});
    assert_close(battle(&volley).odds().unwrap().wins.none, 1.0);
    let read = |pointer, value| Battle::read(&to_value(&with(volley.clone(), pointer, value)));
    assert_refused(
        read("/defender", json!({"pieces": {}})),
        "unknown-key",
        "defender",
    );
    assert_refused(
        read("/attacker/pieces/red", json!(6)),
        "out-of-range",
        "attacker.pieces.red",
    );
}

#[test]
fn a_wrong_file_names_the_path_and_the_cause() {
    for (pointer, value, code, path) in [
        ("/format", json!(3), "newer-format", "format"),
        ("/format", Json::Null, "missing", "format"),
        ("/id", json!("My Game"), "bad-id", "id"),
        ("/name", json!({}), "missing", "name"),
        ("/name", json!("x".repeat(121)), "too-large", "name"),
        ("/mechanism", json!("track"), "unknown-name", "mechanism"),
        ("/rule", json!([]), "unknown-key", "rule"),
        ("/sides", json!(1), "conflict", "rules[1].enemy"),
        (
            "/dice/0/faces",
            json!([{"id": "only", "symbols": []}]),
            "out-of-range",
            "dice[0].faces",
        ),
        (
            "/dice/0/faces/0/copies",
            json!(97),
            "out-of-range",
            "dice[0].faces",
        ),
        (
            "/dice/0/faces/1/id",
            json!("flag"),
            "duplicate",
            "dice[0].faces[1]",
        ),
        ("/pieces", json!([]), "missing", "pieces"),
        (
            "/pieces/0/die",
            json!("d20"),
            "unknown-die",
            "pieces[0].die",
        ),
        (
            "/rules/0/symbol",
            json!("falg"),
            "unknown-name",
            "rules[0].symbol",
        ),
        (
            "/rules/1/enemy",
            json!("horse"),
            "unknown-name",
            "rules[1].enemy",
        ),
        (
            "/rules/4/when",
            json!(["night"]),
            "unknown-condition",
            "rules[4].when[0]",
        ),
        (
            "/rules/0/add",
            json!({"morale": 1}),
            "unknown-name",
            "rules[0].add.morale",
        ),
        (
            "/verdict/score",
            json!(["hits", "hits"]),
            "duplicate",
            "verdict.score[1]",
        ),
        (
            "/verdict/atLeast",
            json!(1),
            "unknown-key",
            "verdict.atLeast",
        ),
        ("/start/game", json!("chess"), "unknown-key", "start.game"),
        (
            "/start/attacker/pieces/horse",
            json!(1),
            "unknown-piece",
            "start.attacker.pieces.horse",
        ),
        (
            "/example/faces/attacker/light",
            json!([]),
            "too-few-faces",
            "example.faces.attacker.light",
        ),
        ("/summary", json!("x".repeat(1 << 20)), "too-large", ""),
    ] {
        assert_refused(
            Game::read(&to_value(&with(diary_file(), pointer, value))),
            code,
            path,
        );
    }
}

#[test]
fn a_file_inside_a_battle_reports_its_path_from_the_battle() {
    let battle = json!({"game": with(armada(), "/pieces/1/die", json!("blue"))});
    assert_refused(
        Battle::read(&to_value(&battle)),
        "unknown-die",
        "game.pieces[1].die",
    );
}

#[test]
fn a_game_whose_odds_are_too_costly_says_so_and_still_rolls() {
    let game = with(
        with(armada(), "/rules/2/add/damage", json!(100)),
        "/dice/1/faces/0/symbols",
        json!(vec!["hit"; 10]),
    );
    let battle = battle(&json!({"game": game, "attacker": {"pieces": {"black": 1000}}}));
    assert_refused(battle.odds(), "too-costly", "");
    assert_eq!(
        battle.roll(seed(1), &[]).unwrap().sides[0].rolls().count(),
        1000
    );
}

#[test]
fn a_contest_takes_any_numeric_die() {
    let game = json!({"format": 1, "id": "average", "name": "Average die", "mechanism": "contest", "dice": [{"id": "avd", "faces": [2, 3, 3, 4, 4, 5]}]});
    let odds =
        battle(&json!({"game": game, "attacker": {"strength": 1}, "defender": {"strength": 1}}))
            .odds()
            .unwrap();
    assert_close(odds.wins.none, 10.0 / 36.0);
}

#[test]
fn losses_spell_out_the_hits_that_have_no_target_too() {
    let game = with(diary_file(), "/rules/0/add", json!({"hits": 1}));
    let battle = json!({"game": game, "attacker": {"pieces": {"light": 2}}, "defender": {"pieces": {"light": 1}}});
    let report = resolve(
        &battle,
        &json!({"attacker": {"light": ["flag", "splatter-triangle"]}, "defender": {"light": ["blank"]}}),
    );
    assert_eq!(
        report["defender"]["notes"][0]["args"]["targets"][1],
        json!({"code": "other-hits", "args": {"count": 1}})
    );
}

#[test]
fn games_are_equal_whatever_the_order_of_keys_unless_it_picks_a_fallback() {
    let game = |name: &str, start: &str| {
        let file = format!(
            r#"{{"format": 1, "id": "a", "name": {name}, "sides": 1, "tallies": ["t"], "rules": [],
                "dice": [{{"id": "d", "faces": [{{"id": "f", "copies": 2, "symbols": []}}]}}],
                "pieces": [{{"id": "6", "die": "d"}}, {{"id": "4", "die": "d"}}],
                "start": {{"attacker": {{"pieces": {start}}}}}}}"#
        );
        Game::read(&splatter_core::Value::parse(&file).unwrap()).unwrap()
    };
    let six_first = r#"{"6": 2, "4": 1}"#;
    let written = game(r#"{"fr": "Un", "en": "One"}"#, six_first);
    let stored = game(
        r#"{"en": "One", "fr": "Un", "de": null}"#,
        r#"{"4": 1, "6": 2}"#,
    );
    assert_eq!((&written, written.name()), (&stored, stored.name()));

    for other in [r#"{"6": 1, "4": 2}"#, r#"{"6": 2}"#] {
        let other = game(r#"{"fr": "Un", "en": "One"}"#, other);
        assert_ne!(written, other);
        assert_ne!(other, written);
    }
    let french_first = game(r#"{"fr": "Un", "de": "Eins"}"#, six_first);
    let german_first = game(r#"{"de": "Eins", "fr": "Un"}"#, six_first);
    assert_ne!(french_first, german_first);
    assert_ne!(french_first.name(), german_first.name());
}

#[test]
fn a_tally_with_no_singular_never_reads_as_one_hits() {
    let file = to_json(Game::built_in()[0].file());
    let file = with(
        file,
        "/tallies/1",
        json!({"id": "hits", "name": {"en": "Hits", "fr": "Touches"}}),
    );
    let game = Game::read(&to_value(&file)).unwrap();
    let one = |tally: usize, language| game.sheet().tallies[tally].one().unwrap().get(language);
    assert_eq!(
        [one(0, "en"), one(1, "en"), one(1, "fr")],
        ["1 flag", "1 × Hits", "1 × Touches"]
    );
}

#[test]
fn a_file_of_format_2_can_name_its_sides() {
    let armies =
        json!({"attacker": {"name": "Raiders", "color": "#aa0000"}, "defender": {"name": "Monks"}});
    let old = with(diary_file(), "/armies", armies);
    let read = |file: &Json| Game::read(&to_value(file));
    assert_refused(read(&old), "unknown-key", "armies");
    let file = with(old, "/format", json!(2));
    let game = read(&file).unwrap();
    assert_eq!(game.armies().unwrap().defender.name().get("en"), "Monks");
    let wrong = with(file, "/armies/attacker/color", json!("red;"));
    assert_eq!(read(&wrong).unwrap_err().path(), "armies.attacker.color");
}
