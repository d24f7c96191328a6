use splatter_core::{Amount, Game, Phrase, Side, Term, Value};
use splatter_i18n::testing::{english, french};
use splatter_i18n::{Translator, msg, t, without_isolates};

#[test]
fn the_diarys_example_is_spelled_out() {
    let report = Game::built_in()[0].example().unwrap();
    let verdict = report.verdict.as_ref().unwrap();
    assert_eq!(english().format(verdict), "Attacker wins 4 – 3");
    assert_eq!(french().format(verdict), "L’attaquant gagne 4 – 3");
    assert_eq!(
        english().format(&report.remarks[0]),
        "3 hits taken, 1 dealt"
    );
    assert_eq!(
        english().format(&report.sides[0].notes[0]),
        "Takes 1 hit on light troops and 2 hits on Regulars or Redcoats"
    );
}

#[test]
fn each_language_counts_and_writes_numbers_in_its_own_way() {
    assert_eq!(t!(english(), "ui.battles", count = 0), "0 battles");
    assert_eq!(t!(french(), "ui.battles", count = 0), "0 bataille");
    assert_eq!(t!(french(), "ui.battles", count = 2), "2 batailles");
    assert_eq!(english().number(Amount::from_thousandths(-7500)), "−7.5");
    assert_eq!(french().number(Amount::from_thousandths(-7500)), "−7,5");
}

#[test]
fn a_chance_that_is_not_certain_never_reads_0_or_100() {
    for (chance, otherwise, expected) in [
        (0.0, 1.0, "0%"),
        (1e-300, 1.0, "<1%"),
        (0.005, 0.995, "1%"),
        (0.994, 0.006, "99%"),
        (0.995, 0.005, ">99%"),
        (1.0, 1e-300, ">99%"),
        (1.0 - 1e-15, 0.0, "100%"),
    ] {
        assert_eq!(english().percent(chance, otherwise), expected);
    }
}

#[test]
fn lists_sides_and_signs_follow_their_placeholders() {
    let t = english();
    assert_eq!(t!(t, "scores", tallies = vec![1]), "1");
    assert_eq!(t!(t, "scores", tallies = vec![1, 2, 3]), "1, 2 and 3");
    assert_eq!(t!(t, "name", name = vec![1, 2, 3]), "1, 2, 3");
    assert_eq!(t!(t, "side", side = Side::Defender), "Defender");
    let shift = |by| t.format(&msg!("shift", cause = "Fort".to_owned()).with("by", by));
    assert_eq!(
        [1, 0, -1].map(shift),
        ["Fort (+1)", "Fort (0)", "Fort (−1)"]
    );
}

#[test]
fn a_caption_is_the_short_message_or_else_the_whole_one() {
    assert_eq!(english().caption(&msg!("wrong-shape")), "miss");
    assert_eq!(english().caption(&msg!("tie")), "Tie");
}

#[test]
fn a_users_text_is_neither_translated_nor_read_as_a_placeholder() {
    assert_eq!(french().translate("Flag"), "Drapeau");
    assert_eq!(french().translate("tie"), "tie");
    for text in ["Flag", "{name}"] {
        assert_eq!(t!(french(), "name", name = text.to_owned()), text);
    }
}

#[test]
fn what_is_missing_shows_as_its_name() {
    let unknown = Phrase::new("unknown");
    assert!(!french().has(&unknown));
    assert_eq!(french().format(&unknown), "unknown");
    assert_eq!(t!(english(), "name"), "{name}");
}

#[test]
fn a_translator_can_live_in_a_signal() {
    fn require<T: Copy + Send + Sync + 'static>() {}
    require::<Translator>();
    assert_ne!(english(), french());
}

/// The tally of a user's game, which has this name and no singular.
fn tally(name: &str) -> Term {
    let file = format!(
        r#"{{"format": 1, "id": "own", "name": "Own", "rules": [],
            "dice": [{{"id": "die", "faces": [{{"id": "blank", "copies": 2, "symbols": []}}]}}],
            "pieces": [{{"id": "man", "die": "die"}}], "tallies": [{{"id": "tally", "name": "{name}"}}]}}"#
    );
    let game = Game::read(&Value::parse(&file).unwrap()).unwrap();
    game.sheet().tallies[0].clone()
}

#[test]
fn a_right_to_left_name_is_isolated_once_and_no_other_is() {
    let t = english();
    let counted = msg!("count", what = tally("إصابات"), count = 3);
    assert_eq!(t.format(&counted), "3 \u{2068}إصابات\u{2069}");
    let listed = t!(t, "scores", tallies = vec![counted.clone(), counted]);
    assert_eq!(
        listed,
        "3 \u{2068}إصابات\u{2069} and 3 \u{2068}إصابات\u{2069}"
    );

    let attacks = |name: &str| t!(t, "ui.attacks", name = name.to_owned());
    assert_eq!(attacks("דוד 2"), "\u{2068}דוד 2\u{2069} attacks");
    assert_eq!(without_isolates(&attacks("דוד")), "דוד attacks");
    assert_eq!(attacks("Benoît 東"), "Benoît 東 attacks");
}

#[test]
fn one_of_a_users_tally_reads_in_the_singular() {
    let one = |t: Translator, name| t!(t, "count", what = tally(name), count = 1);
    assert_eq!(
        ["Hits", "Direct hits", "Successes", "Casualties", "Damage"]
            .map(|name| one(english(), name)),
        [
            "1 Hit",
            "1 Direct hit",
            "1 Success",
            "1 Casualty",
            "1 Damage"
        ]
    );
    assert_eq!(
        ["Hits", "Coups directs", "Drapeaux", "Succès"].map(|name| one(french(), name)),
        ["1 Touche", "1 Coup direct", "1 Drapeau", "1 Succès"]
    );
}

#[test]
fn a_chance_takes_the_article_that_it_is_spoken_with() {
    let had = |chance: &str| {
        t!(
            english(),
            "ui.result-had-chance",
            chance = chance.to_owned()
        )
    };
    for chance in [
        "an 8%", "an 11%", "an 18%", "an 85%", "a 1%", "a 66%", "a 100%", "a <1%",
    ] {
        let (_, percentage) = chance.split_once(' ').unwrap();
        assert_eq!(had(percentage), format!("This result had {chance} chance."));
    }
}
