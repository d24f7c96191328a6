//! The readers of game files, pasted charts and spreadsheets.

use std::io::{Cursor, Read};
use std::sync::LazyLock;

use splatter_core::Game;
use splatter_design::history::{Backtest, BattleSet, Table, read_workbook};
use splatter_design::publish::archive;
use splatter_design::{Candidate, DefaultName, EditSession, GameFile, Wording, read_game};
use zip::ZipArchive;

use crate::roller::play;

/// Each file in a workbook, with its path.
pub(crate) static WORKBOOK: LazyLock<Vec<(String, Vec<u8>)>> = LazyLock::new(|| {
    let bytes = include_bytes!("../../design/tests/design/files/engagements.xlsx");
    let mut zip = ZipArchive::new(Cursor::new(bytes)).unwrap();
    let read = |index| {
        let (mut file, mut content) = (zip.by_index(index).ok()?, Vec::new());
        file.read_to_end(&mut content).unwrap();
        Some((file.name().unwrap().into_owned(), content))
    };
    (0..).map_while(read).collect()
});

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

pub(crate) fn game_file(text: &str) -> bool {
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

/// The text as a results table that is pasted into the editor.
pub(crate) fn chart(text: &str) -> bool {
    let game = GameFile::new_chart("mine".into(), &Untranslated).to_game();
    let mut session = EditSession::open(game.unwrap(), None).unwrap();
    if session.paste_chart(text, &Untranslated).is_err() {
        return false;
    }
    assert_eq!(session.fault(), None);
    play(&session.game().start());
    true
}

/// The text as a sheet of battles.
pub(crate) fn sheet(text: &str) -> bool {
    Table::read(text).is_ok_and(|table| backtest(BattleSet::new("", table)))
}

/// The text as a workbook, and as one of the files in a workbook, where the zip's checksums would stop any change.
pub(crate) fn workbook(text: &str) -> bool {
    let _ = read_workbook(text.as_bytes());
    if !text.starts_with("<?xml") {
        return false;
    }
    let mut files = WORKBOOK.clone();
    let alike = files.iter_mut().max_by_key(|(_, content)| {
        let pairs = content.iter().zip(text.as_bytes());
        pairs.filter(|(a, b)| a == b).count()
    });
    alike.unwrap().1 = text.into();
    read_workbook(&archive(&files).unwrap())
        .is_ok_and(|mut tables| backtest(BattleSet::new("", tables.remove(0))))
}

/// Says whether any of the set's rows could be tested.
pub(crate) fn backtest(set: BattleSet) -> bool {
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
}
