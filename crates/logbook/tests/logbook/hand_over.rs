//! One battle on two devices, passed by links.

use futures::executor::block_on;
use serde_json::json;
use splatter_core::{Answer, Battle, Record, Side};
use splatter_logbook::{
    Arrival, BattleEdit, Campaign, Link, MemoryStorage, SavedBattle, Seat, SharedBattle,
};

use crate::support::{
    battles, export, finished, import, open, own_file, seed, unfinished, value, with_battles,
};

fn begun() -> SavedBattle {
    SavedBattle::new(unfinished(), 1e12, 7)
}

fn link(battle: &SavedBattle) -> String {
    Link::Battle(SharedBattle::of(battle, None)).fragment()
}

fn receive(storage: &MemoryStorage, link: &str) -> (Arrival, SavedBattle) {
    let Ok(Link::Battle(shared)) = Link::find(link) else {
        panic!("{link} is no link to a battle");
    };
    block_on(open(storage).receive(shared.into_saved(2e12, 1))).unwrap()
}

#[test]
fn an_unknown_battle_keeps_its_id_and_names_and_is_not_saved_by_looking() {
    let mut campaign = Campaign::new(1e12, 0);
    campaign.players = ["North".into(), "South".into()];
    let sent = SavedBattle {
        campaign: Some(campaign.id.clone()),
        attacker: Seat::Far,
        ..begun()
    };
    let link = Link::Battle(SharedBattle::of(&sent, Some(&campaign))).fragment();
    let storage = MemoryStorage::default();
    let (arrival, battle) = receive(&storage, &link);
    assert_eq!((arrival, storage.entries()), (Arrival::Unknown, vec![]));
    assert_eq!(
        (&battle.id, battle.time, &battle.record),
        (&sent.id, sent.time, &sent.record)
    );
    assert_eq!(
        Side::BOTH.map(|side| battle.players.of(side)),
        [Some("South"), Some("North")]
    );
    assert_eq!((battle.attacker, battle.campaign), (Seat::Near, None));
}

#[test]
fn a_later_link_carries_the_battle_forward_and_an_older_one_never_rewinds_it() {
    let own = SavedBattle {
        label: "Mine".into(),
        attacker: Seat::Far,
        ..begun()
    };
    let storage = with_battles(&[&own]);
    assert_eq!(receive(&storage, &link(&begun())), (Arrival::Same, own));

    let mut theirs = finished(&begun(), 2);
    theirs.label = "Theirs".into();
    theirs.players.set(Side::Defender, "South");
    let (arrival, battle) = receive(&storage, &link(&theirs));
    assert_eq!(
        (arrival, battles(&storage)),
        (Arrival::CarriedForward, vec![battle.clone()])
    );
    assert_eq!(
        (&battle.record, &battle.players),
        (&theirs.record, &theirs.players)
    );
    assert_eq!((&battle.label[..], battle.attacker), ("Mine", Seat::Far));

    let before = storage.entries();
    assert_eq!(
        receive(&storage, &link(&begun())),
        (Arrival::Older, battle.clone())
    );
    assert_eq!(
        receive(&storage, &link(&theirs)),
        (Arrival::Same, battle.clone())
    );
    assert_eq!(storage.entries(), before);

    let elsewhere = MemoryStorage::default();
    import(&elsewhere, &export(&storage));
    assert_eq!(battles(&elsewhere), [battle]);
}

#[test]
fn copies_that_went_different_ways_are_both_kept_and_each_can_go_on() {
    let own = finished(&begun(), 2);
    let storage = with_battles(&[&own]);
    let question = begun().record.report().question.clone().unwrap();
    let reroll = question.answer(&question.offers[0], &question.default.dice()[..1]);
    let theirs = begun().advanced_to(begun().record.answer(&reroll, seed(3)).unwrap());
    assert!(theirs.is_unfinished());

    let (arrival, beside) = receive(&storage, &link(&theirs));
    assert_eq!(arrival, Arrival::Diverged(own.clone().into()));
    assert_eq!(receive(&storage, &link(&theirs)).0, Arrival::Same);
    // Whichever copy a link is made from, it names the battle that they both began as.
    let later = finished(&beside, 4);
    assert_eq!(receive(&storage, &link(&later)).0, Arrival::CarriedForward);
    let records = battles(&storage).into_iter().map(|battle| battle.record);
    assert_eq!(Vec::from_iter(records), [own.record, later.record]);
}

#[test]
fn an_abandoned_battle_is_taken_up_by_the_other_players_answer() {
    let storage = with_battles(&[&begun()]);
    block_on(open(&storage).edit_battle(&begun(), BattleEdit::Abandoned(true)));
    receive(&storage, &link(&finished(&begun(), 2)));
    assert!(!battles(&storage)[0].abandoned);
}

#[test]
fn a_users_game_comes_back_to_its_images() {
    let mut file = own_file("Coins");
    file["reroll"] = json!("any");
    file["symbols"] =
        json!([{"id": "hit", "image": "data:image/png;base64,iVBORw0KGgoAAAANSUhEUg=="}]);
    let battle = json!({"game": file, "attacker": {"pieces": {"6": 3}}});
    let record = Record::begin(&Battle::read(&value(&battle)).unwrap(), seed(1)).unwrap();
    let own = SavedBattle::new(record, 1e12, 0);
    let storage = with_battles(&[&own]);

    let (_, theirs) = receive(&MemoryStorage::default(), &link(&own));
    assert_ne!(theirs.game(), own.game());
    let answer = Answer::default_play(Side::Attacker);
    let theirs = theirs.advanced_to(theirs.record.answer(&answer, seed(2)).unwrap());
    let (arrival, battle) = receive(&storage, &link(&theirs));
    assert_eq!(
        (arrival, battle.game()),
        (Arrival::CarriedForward, own.game())
    );
}

#[test]
fn another_games_battle_with_the_same_id_replaces_nothing() {
    let own = begun();
    let storage = with_battles(&[&own]);
    let other = SavedBattle {
        id: own.id.clone(),
        steps: 9,
        ..crate::support::own_battle("Coins", 1)
    };
    assert!(matches!(
        receive(&storage, &link(&other)).0,
        Arrival::Diverged(_)
    ));
    assert_eq!(battles(&storage)[0], own);
}

/// A Risk battle after its first round, and then after each of these choices.
fn risk(choices: &[&str]) -> SavedBattle {
    let armies = json!({"pieces": {"army": 20}});
    let battle = json!({"game": "risk", "attacker": armies, "defender": armies});
    let mut record = Record::begin(&Battle::read(&value(&battle)).unwrap(), seed(1)).unwrap();
    for choice in choices {
        let question = record.report().question.as_ref().unwrap();
        let offer = question.offers.iter().find(|offer| offer.id == *choice);
        record = record
            .answer(&question.answer(offer.unwrap(), &[]), seed(2))
            .unwrap();
    }
    SavedBattle {
        steps: choices.len() as u32,
        ..SavedBattle::new(record, 1e12, 7)
    }
}

#[test]
fn a_later_retreat_does_not_replace_an_earlier_one() {
    let [early, late] = [risk(&["retreat"]), risk(&["fight", "retreat"])];
    assert!(late.continues(&risk(&["fight"])));
    let storage = with_battles(&[&early]);
    receive(&storage, &link(&late));
    let records = Vec::from_iter(battles(&storage).into_iter().map(|battle| battle.record));
    assert_eq!(records, [early.record, late.record]);
}

#[test]
fn an_import_that_has_played_on_keeps_the_names_given_here() {
    let [mut own, mut theirs] = [begun(), finished(&begun(), 2)];
    own.players.set(Side::Attacker, "North");
    theirs.players.set(Side::Attacker, "N.");
    let storage = with_battles(&[&own]);
    import(&storage, &export(&with_battles(&[&theirs])));
    let [battle] = &battles(&storage)[..] else {
        panic!("it has a second copy")
    };
    assert_eq!(
        (&battle.record, &battle.players),
        (&theirs.record, &own.players)
    );
}
