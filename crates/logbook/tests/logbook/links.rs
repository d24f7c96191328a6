use base64::Engine;
use serde_json::json;
use splatter_core::{Battle, Game, Record};
use splatter_logbook::{Link, Refusal, SharedBattle};

use crate::support::{duel, seed, unfinished, value};

fn shared(record: Record, label: &str) -> Link {
    let label = label.into();
    Link::Battle(SharedBattle { record, label })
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
