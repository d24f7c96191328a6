//! Gives one text to every reader: battles, game files, links, imports and sheets. None may panic, and whatever one
//! accepts must work, and read back as it is written.

mod mutator;

use std::rc::Rc;

use base64::Engine;
use futures::executor::block_on;
pub use mutator::{Mutator, SAMPLES};
use splatter_core::{Answer, Error, ErrorCode, Game, Muster, Record, Seed, Side, Value};
use splatter_design::history::{Backtest, BattleSet, Table, read_workbook};
use splatter_design::{Candidate, DefaultName, GameFile, Wording, read_game};
use splatter_logbook::{Export, Link, MemoryStorage, Preloaded, Store, to_json};

/// Stands in for the interface, which no reader depends on.
struct Untranslated;

impl Wording for Untranslated {
    fn language(&self) -> &str {
        "en"
    }

    fn default_name(&self, name: DefaultName) -> String {
        format!("{name:?}")
    }

    fn translate(&self, english: &str) -> String {
        english.into()
    }

    fn pictures(&self) -> Vec<(String, String)> {
        Vec::new()
    }
}

/// Says which of the four readers accepted it.
pub fn read_every_way(text: &str) -> [bool; 4] {
    sheet(text);
    [battle(text), game_file(text), link(text), import(text)]
}

/// A game file can ask for more dice or rounds than play allows. Nothing else may stop a legal battle.
fn unless_too_costly<T>(played: Result<T, Error>) -> Option<T> {
    played
        .inspect_err(|error| assert_eq!(error.code(), ErrorCode::TooCostly, "{error}"))
        .ok()
}

fn play(muster: &Muster) {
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

fn battle(text: &str) -> bool {
    Value::parse(text)
        .and_then(|value| Muster::read(&value))
        .inspect(play)
        .is_ok()
}

fn game_file(text: &str) -> bool {
    let Ok(game) = read_game(text) else {
        return false;
    };
    let written = splatter_design::Export::of(&game, &Untranslated).text;
    assert_eq!(read_game(&written).as_ref(), Ok(&game));
    let _ = (game.describe(), game.explanation(), game.example());
    let _ = Candidate::of(&game).figures();
    play(&game.start());
    let editable = GameFile::from_value(game.file()).unwrap();
    play(&editable.to_game().unwrap().start());
    true
}

/// The text as a link, and as what a link with a good checksum holds.
fn link(text: &str) -> bool {
    let body = base64::engine::general_purpose::URL_SAFE_NO_PAD
        .encode(miniz_oxide::deflate::compress_to_vec(text.as_bytes(), 0));
    let sealed = format!(
        "#fs1.{body}{:08x}",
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

/// The text as a sheet of battles. Says whether any of its rows could be tested.
fn sheet(text: &str) -> bool {
    let _ = read_workbook(text.as_bytes());
    let Ok(table) = Table::read(text) else {
        return false;
    };
    let set = BattleSet::new("", table);
    assert_eq!(BattleSet::from_value(&set.to_value()).as_ref(), Some(&set));
    let diary = Game::read(&"bt-diary".into()).unwrap();
    let Ok(backtest) = Backtest::of(set.into(), diary).finish() else {
        return false;
    };
    let _ = (
        backtest.calibration(),
        backtest.suspects(),
        backtest.bloody_noses(),
    );
    assert!((-7.0..=0.0).contains(&backtest.score()));
    !backtest.forecasts.is_empty()
}

fn import(text: &str) -> bool {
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
    import(&SAMPLES[0]);
    true
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Overwrites a few bytes, chosen by `seed`, with some that matter in a sheet.
    fn damaged(bytes: &[u8], seed: usize) -> Vec<u8> {
        const MARKS: &[u8] = b",;\t\n\"-.09 e";
        let mut bytes = bytes.to_vec();
        for step in 1..=1 + seed % 7 {
            let index = (seed * 7919 + step * 104_729) % bytes.len();
            bytes[index] = MARKS[(seed + step) % MARKS.len()];
        }
        bytes
    }

    #[test]
    fn seeded_damage_to_a_sheet_or_a_workbook_never_breaks_its_reader() {
        let text = include_bytes!("../../design/tests/design/files/engagements.csv");
        let workbook = include_bytes!("../../design/tests/design/files/engagements.xlsx");
        let mut tested = 0;
        for seed in 0..300 {
            tested += u32::from(sheet(&String::from_utf8_lossy(&damaged(text, seed))));
            let _ = read_workbook(&damaged(workbook, seed));
        }
        assert!(tested > 100, "{tested}");
    }

    #[test]
    fn seeded_changes_to_good_input_never_break_a_reader() {
        let mut accepted = [0; 4];
        let mut parts = "numbers modifiers rerolls changes pairs followUps chart cancels rounds"
            .split(' ')
            .map(|part| (part, 0))
            .collect::<Vec<_>>();
        for seed in 0..6000 {
            // There is one export among many samples.
            let sample = &SAMPLES[if seed % 20 == 0 {
                0
            } else {
                seed as usize % SAMPLES.len()
            }];
            let text = Mutator::new(seed).mutate(sample);
            let cut = text.get(..seed as usize % text.len()).unwrap_or_default();
            let outcome =
                std::panic::catch_unwind(|| (read_every_way(cut), read_every_way(&text)).1);
            let outcome = outcome.unwrap_or_else(|_| panic!("seed {seed}: {text}"));
            for (count, is_accepted) in accepted.iter_mut().zip(outcome) {
                *count += u32::from(is_accepted);
            }
            let [_, is_game_file, ..] = outcome;
            for (part, count) in &mut parts {
                *count += u32::from(is_game_file && text.contains(&format!("\"{part}\":")));
            }
        }
        assert!(
            parts.iter().all(|(_, count)| *count >= 5),
            "too few files with each part were played: {parts:?}"
        );
        assert!(
            accepted.iter().all(|count| *count > 100),
            "too few got past each reader: {accepted:?}"
        );
    }
}
