//! The list of battles.

use std::cell::Cell;
use std::rc::Rc;

use futures::executor::block_on;
use futures::future::LocalBoxFuture;
use serde_json::json;
use splatter_core::Value;
use splatter_logbook::{
    Campaign, GameLoader, History, LoadError, MemoryStorage, Preloaded, SavedBattle, Scan, Store,
};

use crate::support::*;

/// Counts the replays of built-in games, each of which asks for its game.
#[derive(Default)]
struct Replays(Cell<u32>);

impl GameLoader for Replays {
    fn load(&self, game: &Value) -> LocalBoxFuture<'static, Result<(), LoadError>> {
        self.0.update(|count| count + 1);
        Preloaded.load(game)
    }
}

fn history(mut scan: Scan) -> History {
    let mut history = History::default();
    while let Some(batch) = block_on(scan.next()).unwrap() {
        history.add(batch);
    }
    history
}

#[test]
fn only_one_battle_of_each_verdict_is_replayed() {
    let storage = MemoryStorage::default();
    let records = [
        duel("flag", "blank"),
        duel("blank", "flag"),
        duel("blank", "blank"),
    ];
    for (number, record) in (0..600).zip(records.iter().cycle()) {
        let mut battle = SavedBattle::new(record.clone(), 1e12 + f64::from(number), 0);
        battle.label = number.to_string();
        block_on(open(&storage).add_battle(&battle));
    }
    let replays = Rc::new(Replays::default());
    let store = Store::new(Rc::new(storage), replays.clone());
    let quick = history(block_on(store.scan_history())).sections(None);
    assert_eq!((replays.0.get(), quick[0].battles.len()), (3, 600));
    assert_eq!(quick, history(block_on(store.scan())).sections(None));
}

#[test]
fn a_verdict_is_lent_neither_by_a_battle_that_differs_nor_to_one_from_a_later_release() {
    let won = |time| SavedBattle::new(duel("flag", "blank"), time, 0);
    let changed = SavedBattle {
        record: duel("blank", "flag"),
        ..won(3.0)
    };
    let later = won(1.0);
    let storage = with_battles(&[&changed, &won(2.0), &later]);
    let mut document = stored(&storage, later.id.as_str());
    let mut record = document.get("record").unwrap().clone();
    record.insert("revision", value(&json!(99)));
    document.insert("record", record);
    storage.put(later.id.as_str(), document);

    let history = history(block_on(open(&storage).scan_history()));
    let battles = &history.sections(None)[0].battles;
    assert!(battles[0].differs_from_stored_outcome && !battles[1].differs_from_stored_outcome);
    assert_eq!(battles[1].verdict, won(0.0).record.report().verdict);
    assert_eq!((battles.len(), history.unreadable().len()), (2, 1));
}

#[test]
fn the_current_campaign_comes_first_and_then_the_one_played_last() {
    let [current, old, empty, deleted] = [1.0, 2.0, 5.0, 3.0].map(|time| Campaign::new(time, 0));
    let storage = MemoryStorage::default();
    let store = open(&storage);
    for (campaign, time) in [(&current, -1.0), (&old, 4.0), (&old, 9.0), (&deleted, 7.0)] {
        let mut battle = SavedBattle::new(duel("flag", "blank"), time, 0);
        battle.campaign = Some(campaign.id.clone());
        block_on(store.add_battle(&battle));
    }
    for campaign in [&current, &old, &empty] {
        block_on(store.save_campaign(campaign));
    }
    let sections = history(block_on(store.scan_history())).sections(Some(&current.id));
    let found: Vec<_> = sections
        .into_iter()
        .map(|section| {
            (
                section.campaign,
                section.battles.iter().map(|battle| battle.time).collect(),
            )
        })
        .collect();
    let expected = [
        (Some(current), vec![-1.0]),
        (Some(old), vec![9.0, 4.0]),
        (None, vec![7.0]),
        (Some(empty), vec![]),
    ];
    assert_eq!(found, expected);
}
