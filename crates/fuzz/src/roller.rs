//! The readers of battles, links and exports, and the play of whatever they accept.

use std::rc::Rc;

use base64::Engine;
use futures::executor::block_on;
use splatter_core::{Answer, Error, ErrorCode, Muster, Record, Seed, Side, Value};
use splatter_design::history::BattleSet;
use splatter_design::publish::Publication;
use splatter_logbook::{Export, Link, MemoryStorage, Preloaded, Store, to_json};

use crate::samples::SAMPLES;

/// A game file can ask for more dice or rounds than play allows. Nothing else may stop a legal battle.
fn unless_too_costly<T>(played: Result<T, Error>) -> Option<T> {
    played
        .inspect_err(|error| assert_eq!(error.code(), ErrorCode::TooCostly, "{error}"))
        .ok()
}

pub(crate) fn play(muster: &Muster) {
    assert_eq!(
        Muster::read(&Value::parse(&to_json(&muster.to_value())).unwrap()).as_ref(),
        Ok(muster)
    );
    assert!(
        muster
            .form()
            .fields()
            .all(|field| (field.min..=field.max).contains(&field.value))
    );
    let Ok(battle) = muster.check() else { return };
    if let Some(odds) = battle.quick_odds() {
        assert!((odds.wins.attacker + odds.wins.defender + odds.wins.none - 1.0).abs() < 1e-9);
    }
    let Some(report) = unless_too_costly(battle.roll(Seed::from_bytes([3; 16]), &[])) else {
        return;
    };
    assert_eq!(
        battle
            .resolve(&report.faces(), &report.answers)
            .unwrap()
            .winner,
        report.winner
    );
    if let Some(record) = unless_too_costly(Record::begin(&battle, Seed::from_bytes([4; 16]))) {
        finish(record);
    }
}

fn finish(mut record: Record) {
    for side in Side::BOTH {
        let next = record.answer(&Answer::default_play(side), Seed::from_bytes([5; 16]));
        let Some(next) = unless_too_costly(next) else {
            return;
        };
        record = next;
    }
    assert!(record.report().question.is_none());
    assert_eq!(
        Record::read(&record.to_value()).unwrap().report(),
        record.report()
    );
    // It may be refused, if its stored throws do not fit the other muster.
    if let Ok(other) = record.report().battle.muster().game().start().check() {
        let _ = record.correct(&other, Seed::from_bytes([6; 16]));
    }
}

pub(crate) fn battle(text: &str) -> bool {
    Value::parse(text)
        .and_then(|value| Muster::read(&value))
        .inspect(play)
        .is_ok()
}

/// The text as a link, and as what a link with a good checksum holds.
pub(crate) fn link(text: &str) -> bool {
    let body = base64::engine::general_purpose::URL_SAFE_NO_PAD
        .encode(miniz_oxide::deflate::compress_to_vec(text.as_bytes(), 0));
    let sealed = format!(
        "#fs2.{body}{:08x}",
        crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(body.as_bytes())
    );
    let Ok(link) = Link::find(text).or_else(|_| Link::find(&sealed)) else {
        return false;
    };
    assert!(Link::find(&link.fragment()).is_ok());
    match link {
        Link::Muster(muster) => play(&muster),
        Link::Battle(shared) => finish(shared.record),
    }
    true
}

pub(crate) fn import(text: &str) -> bool {
    if Export::read(text).is_err() {
        return false;
    }
    let storage = MemoryStorage::default();
    let store = Store::new(Rc::new(storage.clone()), Rc::new(Preloaded));
    let import = |text: &str| {
        block_on(store.import(Export::read(text).unwrap())).unwrap();
        storage.entries()
    };
    let added = import(text);
    assert_eq!(import(text), added);
    assert_eq!(import(&block_on(store.export()).files[0]), added);
    let mut scan = block_on(store.scan());
    while let Some(batch) = block_on(scan.next()).unwrap() {
        for battle in batch.battles {
            finish(battle.record);
        }
    }
    for stored in block_on(store.sets()).unwrap() {
        if let Some(set) = BattleSet::from_value(&stored.set) {
            crate::workshop::backtest(set);
        }
    }
    Publication::from_value(&block_on(store.publication()).unwrap());
    for deletion in block_on(store.deletions(0.0)).unwrap() {
        block_on(store.restore(&deletion.id)).unwrap();
    }
    import(&SAMPLES[0]);
    true
}
