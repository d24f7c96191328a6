use base64::Engine;
use serde_json::json;
use splatter_core::{Battle, Game, Record};
use splatter_logbook::{Link, Refusal, SavedBattle, SharedBattle};

use crate::support::{duel, seed, unfinished, value};

fn shared(record: Record, label: &str) -> Link {
    let label = label.into();
    Link::Battle(SharedBattle::new(record, label))
}

fn battle() -> Link {
    shared(duel("flag", "blank"), "Fort <b>Duquesne</b>, été 1758")
}

/// A link that is sound on the outside, whatever it holds.
fn forged(payload: &[u8]) -> String {
    let packed = miniz_oxide::deflate::compress_to_vec(payload, 6);
    let body = base64::engine::general_purpose::URL_SAFE_NO_PAD.encode(packed);
    format!(
        "#fs1.{body}{:08x}",
        crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(body.as_bytes())
    )
}

#[test]
fn a_link_reads_back_as_it_was_made() {
    for link in Game::built_in()
        .iter()
        .map(|game| Link::Muster(game.start()))
        .chain([battle(), shared(unfinished(), "")])
    {
        assert_eq!(Link::find(&link.fragment()), Ok(link));
    }
}

#[test]
fn a_link_is_found_in_a_message_even_when_mail_has_wrapped_it() {
    let fragment = battle().fragment();
    let (start, end) = fragment.split_at(40);
    for text in [
        format!("Look (https://example.org/dice/{fragment}). Unlucky!"),
        format!("> https://example.org/{start}\r\n> {end}\r\n> Regards"),
        format!("See #fsgames and https://example.org/{fragment}"),
        fragment.replace('#', "%23"),
    ] {
        assert_eq!(Link::find(&text), Ok(battle()), "{text}");
    }
}

#[test]
fn a_link_opens_however_mail_or_chat_has_mangled_it() {
    let whole = battle().fragment();
    let other = Link::Muster(Game::built_in()[0].start()).fragment();
    let mut texts = vec![
        whole.replace('.', "%2E"),
        whole.replace('.', "%2e"),
        format!("_{whole}_"),
        format!("{whole}--"),
        format!("{whole}{other}"),
        format!("{whole}https://example.org/{other}"),
        format!("{}{whole}", &other[..30]),
        format!("{} https://example.org/{whole}", &other[..30]),
        format!("#fs1 #fs9.later {whole}"),
    ];
    for inserted in [
        "%20",
        "%0D%0A",
        "%E2%80%8B",
        " ",
        "\u{200b}",
        "\n> ",
        "%20%3E%20",
        "=\r\n",
    ] {
        for index in 1..whole.len() {
            texts.push(format!("{}{inserted}{}", &whole[..index], &whole[index..]));
        }
        texts.push(
            whole
                .chars()
                .map(|letter| format!("{letter}{inserted}"))
                .collect(),
        );
    }
    for text in texts {
        assert!(Link::is_in(&text), "{text}");
        assert_eq!(Link::find(&text), Ok(battle()), "{text}");
    }
}

#[test]
fn a_fragment_that_is_not_ours_is_told_from_a_damaged_one() {
    for foreign in [
        "",
        "#",
        "#utm_source=news",
        "#fsgames",
        "#fs.top",
        "#fs1st-edition",
        "100% é",
    ] {
        assert!(!Link::is_in(foreign), "{foreign}");
        assert_eq!(Link::find(foreign), Err(Refusal::Foreign));
    }
    for damaged in [
        "#fs",
        "#fs1",
        "#fs1.",
        "#fs0.cut",
        "%23fs2%2Ecut",
        "#fs1.cut#fs1.cut",
    ] {
        assert!(Link::is_in(damaged), "{damaged}");
        assert_eq!(Link::find(damaged), Err(Refusal::Damaged));
    }
}

#[test]
fn a_huge_label_is_cut_to_the_length_of_a_typed_one() {
    let long = shared(duel("flag", "blank"), &"é".repeat(900_000));
    let cut = shared(duel("flag", "blank"), &"é".repeat(SavedBattle::MAX_LABEL));
    assert_eq!(Link::find(&long.fragment()), Ok(cut));
}

#[test]
fn every_cut_and_every_changed_letter_is_noticed() {
    let fragment = battle().fragment();
    for index in "#fs1.".len()..fragment.len() {
        let mut altered = fragment.clone();
        altered.replace_range(
            index..=index,
            if &fragment[index..=index] == "a" {
                "b"
            } else {
                "a"
            },
        );
        for text in [&fragment[..index], &altered] {
            assert_eq!(Link::find(text), Err(Refusal::Damaged), "{text}");
        }
    }
}

#[test]
fn each_other_refusal_names_its_cause() {
    assert_eq!(
        Link::find("https://example.org/#top"),
        Err(Refusal::Foreign)
    );
    assert_eq!(Link::find("#fs3.anything"), Err(Refusal::Newer));
    assert_eq!(
        Link::find(&forged(br#"{"muster": {"game": "of-the-future"}}"#)),
        Err(Refusal::Newer)
    );
    assert_eq!(
        Link::find(&forged(&vec![b' '; 3_000_000])),
        Err(Refusal::TooLarge)
    );
    let Err(Refusal::Invalid(cause)) = Link::find(&forged(br#"{"muster": {"game": "bt-diary"}}"#))
    else {
        panic!()
    };
    assert_eq!(cause.to_string(), "attacker: this is required");
}

#[test]
fn a_users_game_travels_inside_its_link() {
    let game = json!({
        "format": 1, "id": "bt-diary", "name": "Mine", "sides": 1,
        "dice": [{"id": "coin", "faces": [{"id": "head", "symbols": ["hit"]}, {"id": "tail", "symbols": []}]}],
        "pieces": [{"id": "man", "die": "coin"}], "tallies": ["hits"], "rules": [{"symbol": "hit", "add": {"hits": 1}}],
    });
    let battle = Battle::read(&value(
        &json!({"game": game, "attacker": {"pieces": {"man": 9}}}),
    ))
    .unwrap();
    let link = shared(Record::begin(&battle, seed(1)).unwrap(), "");
    assert_eq!(Link::find(&link.fragment()), Ok(link));
}
