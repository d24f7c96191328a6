//! Sheets of battles as people keep them.

use std::io::{Cursor, Write};

use splatter_core::Side;
use splatter_design::history::{
    BattleSet, Fault, FileError, Lineup, Role, SetEdit, Table, Target, read_workbook,
};
use splatter_design::{Cell, csv};
use splatter_i18n::testing::english;
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use crate::support::{ENGAGEMENTS, backtest, built_in, mapped, rounded, set_of};

/// It has a sheet of notes, a title, headings in two rows, an empty row and a hidden sheet.
const WORKBOOK: &[u8] = include_bytes!("files/engagements.xlsx");

#[track_caller]
fn assert_is_the_engagements(table: Table) {
    let test = backtest(mapped(table), &built_in("bt-diary"));
    assert_eq!(test.lineup.problems, []);
    let totals = (
        test.forecasts.len(),
        test.favorites(),
        test.plausible(),
        rounded(test.score()),
    );
    assert_eq!(totals, (26, 15, 22, -0.9124));
}

/// The engagements with other marks between the cells and between the thousands.
fn respelled(between_cells: &str, between_thousands: &str) -> String {
    let cell = |(column, cell): (usize, &str)| match cell.parse::<u32>() {
        Ok(men @ 1000..) if column > 1 => {
            format!("\"{}{between_thousands}{:03}\"", men / 1000, men % 1000)
        }
        _ => cell.to_owned(),
    };
    let line = |line: &str| {
        Vec::from_iter(line.split(',').enumerate().map(cell)).join(between_cells) + "\n"
    };
    ENGAGEMENTS.lines().map(line).collect()
}

#[test]
fn a_sheet_as_people_save_it_reads_as_the_clean_one() {
    let headings = ENGAGEMENTS.lines().next().unwrap();
    for text in [
        ENGAGEMENTS.to_owned(),
        respelled(",", ","),
        respelled(";", " "),
        respelled(";", ".").replace('"', ""),
        respelled("\t", ",").replace('"', ""),
        respelled("\t", "\u{202f}"),
        format!(
            "\u{feff}sep=;\r\n{}",
            respelled(";", "").replace('\n', "\r\n")
        ),
        ENGAGEMENTS.replace("\r\n", "\n").replace('\n', "\r"),
        format!(
            "My war,,,\nBy,me\n,,,\n\n{}\n\n,,,\n",
            ENGAGEMENTS.replace("\nFort", "\n\n,,\nFort")
        ),
        ENGAGEMENTS.replace("\nCarillon", &format!("\n{headings}\nCarillon")),
        ENGAGEMENTS
            .lines()
            .map(|line| format!(",{line},,\n"))
            .collect(),
        ENGAGEMENTS.replace(',', " , "),
        ENGAGEMENTS.to_uppercase(),
        ENGAGEMENTS
            .replace(",attacker,", ",A,")
            .replace(",defender,", ",Defenders won,"),
        ENGAGEMENTS
            .replace("british,attacker", "british,British victory")
            .replace("british,defender", "british,FRENCH")
            .replace("french,attacker", "french,French")
            .replace("french,defender", "french,British"),
    ] {
        assert_is_the_engagements(Table::read(&text).unwrap());
    }
}

#[test]
fn a_workbook_gives_the_table_of_each_visible_sheet() {
    let [battles, playtests] = <[Table; 2]>::try_from(read_workbook(WORKBOOK).unwrap()).unwrap();
    assert_eq!((&*battles.name, &*playtests.name), ("Battles", "Playtests"));
    assert_eq!(playtests.rows, [["Example", "2001-07-26", "1.1250"]]);
    assert_is_the_engagements(battles);
}

#[test]
fn an_exported_set_is_imported_as_it_was_and_runs_no_formula() {
    let mut set = set_of(ENGAGEMENTS);
    set.apply(SetEdit::Cell(0, 0, "=HYPERLINK(\"x\"), 1".into()));
    set.apply(SetEdit::Cell(1, 6, "1,200".into()));
    assert!(set.to_csv().contains("\"'=HYPERLINK"));
    assert_eq!(set_of(&set.to_csv()), set);
}

#[test]
fn a_cell_that_cannot_be_read_is_named_and_never_taken_for_zero() {
    let mut set = set_of(
        "Battle,Winner,Terrain,Attacker light,Defender light,Attacker losses\n\
         A,attacker,settled,some,10,1\nB,attacker,settled,,10,1\nC,Draw,settled,10,10,1\n,Prussia,swamp,10,-3,1\n\
         E,Attacker defeated,settled,10,10,1\nF,attacker,settled,0,10,1\nG,attacker,settled,10,10,heavy",
    );
    let game = built_in("bt-diary");
    let lineup = Lineup::of(&set, &game);
    let told = lineup
        .problems
        .iter()
        .map(|problem| english().format(&problem.phrase(&set, &lineup)));
    let told: Vec<String> = told.collect();
    let beginnings = [
        "Row 1 (A), Attacker light: “some” is not a count.",
        "Row 2 (B), Attacker light: it is empty.",
        "Row 3 (C), Winner: a draw",
        "Row 4, Winner: “Prussia” does not say",
        "Row 4, Terrain: say what “swamp” means",
        "Row 4, Defender light: “-3” is not a count.",
        "Row 5 (E), Winner: “Attacker defeated” does not say",
        "Row 6 (F): the attacker has no troops",
        "Row 7 (G), Attacker losses: “heavy” is not a count.",
    ];
    assert_eq!(told.len(), beginnings.len(), "{told:?}");
    for (told, beginning) in told.iter().zip(beginnings) {
        assert!(told.starts_with(beginning), "{told}");
    }
    let [only] = &lineup.engagements[..] else {
        panic!("{:?}", lineup.engagements)
    };
    assert_eq!((only.row, only.losses.attacker), (6, None));

    assert!(lineup.has_blank_counts());
    set.apply(SetEdit::BlanksAreZero(true));
    assert!(!Lineup::of(&set, &game).has_blank_counts());
}

#[test]
fn text_past_a_limit_or_in_another_form_is_refused_with_the_cause() {
    let rows = |count| "Winner,Men\n".to_owned() + &"attacker,1\n".repeat(count);
    assert_eq!(
        Table::read(&rows(Table::MAX_ROWS)).unwrap().rows.len(),
        Table::MAX_ROWS
    );
    for (text, error) in [
        (rows(Table::MAX_ROWS + 1), FileError::TooManyRows),
        (rows(150_000), FileError::TooManyRows),
        (rows(200_000), FileError::TooLarge),
        (
            format!("{0}\n{0}", "x,".repeat(Table::MAX_COLUMNS + 1)),
            FileError::TooManyColumns,
        ),
        (
            rows(1) + &"x".repeat(Table::MAX_CELL + 1),
            FileError::LongCell(3),
        ),
        (
            rows(1) + "\"defender,2\nattacker,3",
            FileError::OpenQuote(3),
        ),
        (rows(1) + "d\u{fffd}fenseur,2", FileError::Garbled(3)),
        ("PK\u{3}\u{4}\0\0".into(), FileError::OtherFormat),
        (rows(0), FileError::NoTable),
        ("Just a sentence".into(), FileError::NoTable),
        (String::new(), FileError::NoTable),
    ] {
        assert_eq!(Table::read(&text), Err(error));
    }
}

/// The workbook, with a change to the text of each file in it.
fn altered(change: impl Fn(String) -> String) -> Vec<u8> {
    let mut original = ZipArchive::new(Cursor::new(WORKBOOK)).unwrap();
    let mut copy = ZipWriter::new(Cursor::new(Vec::new()));
    for index in 0..original.len() {
        let entry = original.by_index(index).unwrap();
        let name = entry.enclosed_name().unwrap();
        copy.start_file_from_path(name, SimpleFileOptions::default())
            .unwrap();
        copy.write_all(change(std::io::read_to_string(entry).unwrap()).as_bytes())
            .unwrap();
    }
    copy.finish().unwrap().into_inner()
}

#[test]
fn a_workbook_that_is_damaged_or_unpacks_too_large_is_refused() {
    let padded = altered(|xml| {
        xml.replace(
            "<sheetData>",
            &format!("<sheetData>{}", " ".repeat(4_000_000)),
        )
    });
    let boastful = altered(|xml| xml.replace("uniqueCount=\"", "uniqueCount=\"999999999999"));
    let far_flung = altered(|xml| xml.replace("r=\"B5\"", "r=\"XFD1048576\""));
    for (bytes, error) in [
        (&padded[..], FileError::TooLarge),
        (&boastful, FileError::Damaged),
        (&far_flung, FileError::TooManyColumns),
        (&WORKBOOK[..WORKBOOK.len() / 2], FileError::Damaged),
        (ENGAGEMENTS.as_bytes(), FileError::Damaged),
    ] {
        assert_eq!(read_workbook(bytes), Err(error));
    }
}

#[test]
fn a_winner_with_any_other_word_is_read_only_once_its_meaning_is_given() {
    let game = built_in("bt-diary");
    let sheet = |cell: &str| {
        set_of(&format!(
            "Battle,Attacker,Defender,Result,Att. men,Def. men\nYorktown,American,British,{cell},19000,9000"
        ))
    };
    let winner = |set: &BattleSet| {
        Lineup::of(set, &game)
            .engagements
            .first()
            .map(|it| it.winner)
    };
    assert_eq!(
        winner(&sheet("Decisive American victory")),
        Some(Side::Attacker)
    );
    for cell in [
        "British surrendered",
        "British withdrew",
        "Defender destroyed",
        "Attack failed",
        "CSA",
        "Loss",
    ] {
        let mut set = sheet(cell);
        assert_eq!(winner(&set), None, "{cell}");
        assert_eq!(
            Lineup::of(&set, &game).unclear_winners(&set, 3),
            [cell.to_lowercase()]
        );
        set.apply(SetEdit::Winner(3, cell.into(), Side::Defender));
        assert_eq!(winner(&set), Some(Side::Defender));
    }
}

#[test]
fn totals_unknown_losses_guns_and_headings_under_armies_are_taken_for_what_they_are() {
    let game = built_in("bt-diary");
    let mut set = set_of(
        "Battle,Winner,Attacker men,Defender men,A3,Attacker losses\nWagram,A,130000,120000,20,\nTotal,A,130000,120000,20,5",
    );
    set.apply(SetEdit::Role(
        4,
        Role::Force(Side::Attacker.into(), Target::Piece("artillery".into())),
        game.clone(),
    ));
    set.apply(SetEdit::BlanksAreZero(true));
    let lineup = Lineup::of(&set, &game);
    let [only] = &lineup.engagements[..] else {
        panic!("{lineup:?}")
    };
    assert_eq!(only.losses.attacker, None);
    assert_eq!(
        Vec::from_iter(lineup.untested_pieces(&game).iter().map(|piece| piece.id())),
        ["light", "redcoat"]
    );

    let table =
        Table::read("Battle,French,,Allies,,Winner\n,Foot,Guns,Foot,Guns,\nWagram,1,2,3,4,French")
            .unwrap();
    assert_eq!(
        table.headings,
        [
            "Battle",
            "French Foot",
            "French Guns",
            "Allies Foot",
            "Allies Guns",
            "Winner"
        ]
    );
}

fn lineup(text: &str, game: &str) -> Lineup {
    Lineup::of(&set_of(text), &built_in(game))
}

#[test]
fn three_decimals_in_our_own_export_are_not_read_as_thousands() {
    let text = |text: &str| Cell::Text(text.into());
    let sheet = csv(&[
        [
            "Winner",
            "Attacker light",
            "Defender light",
            "Attacker losses",
        ]
        .map(text)
        .into(),
        vec![
            text("Attacker"),
            Cell::Number(1.0),
            Cell::Number(1.0),
            Cell::Number(9.375),
        ],
    ]);
    assert_eq!(
        lineup(&sheet, "bt-diary").engagements[0].losses.attacker,
        Some(9.375)
    );
}

#[test]
fn a_total_is_not_added_to_its_own_parts() {
    let losses = |headings: &str| {
        let sheet =
            format!("Winner,Attacker light,Defender light,{headings}\nAttacker,500,500,20,40,60");
        lineup(&sheet, "bt-diary").engagements[0].losses.attacker
    };
    assert_eq!(
        losses("Attacker killed,Attacker wounded,Attacker casualties"),
        Some(60.0)
    );
    assert_eq!(
        losses("Attacker foot losses,Attacker horse losses,Attacker total losses"),
        Some(60.0)
    );
    assert_eq!(
        losses("Attacker foot losses,Attacker horse losses,Attacker crew losses"),
        Some(120.0)
    );
}

#[test]
fn the_somme_is_a_battle_and_a_row_of_sums_is_not() {
    let sheet =
        "Battle,Winner,Attacker light,Defender light\nThe Somme,Defender,500,500\nSomme,,500,500";
    let Lineup {
        engagements,
        problems,
        ..
    } = lineup(sheet, "bt-diary");
    assert_eq!(
        Vec::from_iter(engagements.iter().map(|it| &it.name)),
        ["The Somme"]
    );
    assert_eq!(
        Vec::from_iter(problems.into_iter().map(|it| it.fault)),
        [Fault::Total]
    );
}

#[test]
fn winners_are_read_among_any_number_of_armies() {
    let mut sheet = "Attacker,Defender,Winner,Attacker light,Defender light".to_owned();
    for row in 0..120 {
        sheet += &format!("\nRed{row},Blue{row},Red{row},500,500");
    }
    let Lineup {
        engagements,
        problems,
        ..
    } = lineup(&sheet, "bt-diary");
    assert_eq!((engagements.len(), problems), (120, vec![]));
}

#[test]
fn the_last_cell_may_end_in_a_line_break() {
    let table = Table::read("Battle,Winner,Notes\nQuebec,attacker,\"note\n\"\n").unwrap();
    assert_eq!(table.rows, [["Quebec", "attacker", "note"]]);
}
