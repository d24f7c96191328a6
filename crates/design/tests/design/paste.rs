//! A results table pasted from a spreadsheet, and edited as a grid.

use serde_json::json;
use splatter_core::Side;
use splatter_design::{
    Axis, EditSession, GameFile, List, SheetError, SideEffect, Switch, TextField,
};
use splatter_i18n::testing::english;

use crate::support::{EN, assert_close, edit_copy, told};

const SHEET: &str = "Die\t1:2\t1:1\t3:1\n1\tAE\tEX\tDR\n2\tAR\t-\tDE\n";
const GRID: [&str; 3] = ["1:2 1:1 3:1", "1 AE EX DR", "2 AR – DE"];

fn new_chart() -> EditSession {
    let game = GameFile::new_chart("mine".into(), EN).to_game().unwrap();
    EditSession::open(game, None).unwrap()
}

#[track_caller]
fn pasted(text: &str) -> EditSession {
    let mut session = new_chart();
    assert_eq!(session.paste_chart(text, EN), Ok(true), "{text:?}");
    assert_eq!(session.fault(), None, "{text:?}");
    assert!(session.opening_fits(), "{text:?}");
    session
}

/// The headings, and then each row with its number.
fn grid(session: &EditSession) -> Vec<String> {
    let file = session.file();
    let columns = file.headings(Axis::Column);
    let mut lines = vec![columns.join(" ")];
    for (row, number) in file.headings(Axis::Row).into_iter().enumerate() {
        let codes = (0..columns.len()).map(|column| file.cell(row, column).unwrap().code("en"));
        lines.push(Vec::from_iter([number].into_iter().chain(codes)).join(" "));
    }
    lines
}

/// A table of one row under these headings, which are parted by `|`.
fn under(headings: &str) -> String {
    let cells = vec!["EX"; headings.split('|').count()];
    format!("\t{}\n1\t{}", headings.replace('|', "\t"), cells.join("\t"))
}

#[track_caller]
fn refusal(text: &str) -> String {
    let mut session = new_chart();
    let error = session.paste_chart(text, EN).unwrap_err();
    assert_eq!(session, new_chart());
    english().format(&error.phrase())
}

#[test]
fn a_pasted_table_has_the_odds_that_counting_gives_and_can_be_undone() {
    let mut session = pasted(
        "Die\t1-1\t2-1\t3-1\n≤0\tAe\tae\tAr\n1\tAE\tAR\tEx\n2\tAR\t1/2\tDR\n3\tAR\t\tDR\n\
         4\tEX\tDr2\tDE\n5\t•\tDR\tDE\n6\tDR\tDR\tDE\n7+\tDR\tDE\tDE\n",
    );
    assert_eq!(
        told(&session),
        [
            "Pasted 3 columns and 8 rows: Odds ratio.",
            "Taken as the attacker’s win: Dr2, DR, DE.",
            "Taken as the defender’s win: AE, AR."
        ]
    );
    // 6 against 3 is 2:1, where 1 to 6 are AR, 1/2, nothing, Dr2, DR and DR.
    let wins = session.game().start().check().unwrap().odds().unwrap().wins;
    assert_close(wins.attacker, 3.0 / 6.0);
    assert_close(wins.defender, 1.0 / 6.0);
    assert!(session.undo() && !session.can_undo());
    assert_eq!(session.game(), new_chart().game());
}

#[test]
fn every_way_to_lay_out_a_sheet_gives_the_same_table() {
    for text in [
        SHEET.to_owned(),
        SHEET.replace('\n', "\r\n"),
        SHEET.replace('\n', "\r"),
        SHEET.replace('\n', "\t\t\n\t\t\t\t\t\n\n"),
        SHEET.replace('\t', ";"),
        SHEET.replace('\t', ", "),
        SHEET.replace('\t', "   "),
        SHEET.replace("Die\t", "\t"),
        SHEET.replace("Die\t", ""),
        SHEET.replace("Die", "1d6"),
        SHEET
            .replace("Die", "\"Die\nroll\"")
            .replace("AE", "\"AE\""),
        SHEET.replace("\t-", "\t"),
        SHEET.replace("\t-", "\t—"),
        SHEET.to_lowercase(),
        format!(
            "\u{feff}Combat Results Table 7.1\t\t\t\n\tOdds\t\t\n{SHEET}\nAE\tAttacker eliminated\t\t\nSee rule 12"
        ),
        format!("\t\t{}", SHEET.replace('\n', "\n\t\t")),
        "\t\t1:2\t1:1\t3:1\nDie roll\t1\tAE\tEX\tDR\n\t2\tAR\t-\tDE".to_owned(),
        "1:2\t1:1\t3:1\nAE\tEX\tDR\nAR\t-\tDE".to_owned(),
        "\t3:1\t1:1\t1:2\n2\tDE\t-\tAR\n1\tDR\tEX\tAE".to_owned(),
        "Odds\t1\t2\n1:2\tAE\tAR\n1:1\tEX\t-\n3:1\tDR\tDE".to_owned(),
    ] {
        assert_eq!(grid(&pasted(&text)), GRID, "{text:?}");
    }
    assert_eq!(
        grid(&pasted("1,2,3\nA,,\nA,B,"))[1..],
        ["1 A – –", "2 A B –"]
    );
}

#[test]
fn headings_say_what_chooses_the_column() {
    for (headings, by, columns) in [
        (
            "1-3|1–2|1 to 1|1.5:1|3 à 1|6:1+",
            "ratio",
            "1:3 1:2 1:1 1.5:1 3:1 6:1",
        ),
        ("1-3|1-2|1-1|2-1", "ratio", "1:3 1:2 1:1 2:1"),
        (
            "1:03|01:02:00|1:01:00 AM|3:02|1:01:00 PM",
            "ratio",
            "1:3 1:2 1:1 3:2 13:1",
        ),
        (
            "<1:2|1/2|1,5 : 1|'2:1|>2:1",
            "ratio",
            "1:3 1:2 1.5:1 2:1 3:1",
        ),
        ("≤1:2|1|2 or more", "ratio", "1:2 1:1 2:1"),
        ("<=0|+1|+2|+4 or more", "difference", "0 +1 +2 +4"),
        (
            "−4 to −3|-2,1|0|+1,2|+3-5|≥+6",
            "difference",
            "-4 -2 0 +1 +3 +6",
        ),
        ("-3/-2|-1/0|+1|+2/+3|+4/5", "difference", "-3 -1 +1 +2 +4"),
        ("1|2,5|4|24+", "value", "1 2.5 4 24"),
        ("1-3|4-6|7|8+", "value", "1 4 7 8"),
    ] {
        let session = pasted(&under(headings));
        assert_eq!(
            json!(session.game().file())["chart"]["by"],
            by,
            "{headings}"
        );
        assert_eq!(grid(&session)[0], columns);
    }
}

#[test]
fn rows_for_two_dice_are_rolled_with_two_and_a_range_is_several_rows() {
    let session = pasted("2d6\t1\t4\n2-6\t-\tP\n7\tP\tK\n8–11\tP\tK\n12+\tK\tK");
    assert_eq!(grid(&session)[5..7], ["6 – P", "7 P K"]);
    assert_eq!(told(&session)[1], "It is now rolled with 2d6.");
    assert!(told(&session)[2].starts_with("Removed, as no cell has them: AE, AR"));
    let odds = session.game().start().check().unwrap().odds().unwrap();
    let (killed, chance) = odds.results[Side::Attacker].last().unwrap();
    assert_eq!(killed.id(), "k");
    assert_close(*chance, 21.0 / 36.0);
    assert_eq!(session.game().sheet().numbers[0].sides, [Side::Attacker]);
}

#[test]
fn a_result_keeps_what_the_user_gave_it_through_another_paste() {
    let mut session = pasted(SHEET);
    let exchange = session.file().find(List::Results, "ex").unwrap();
    session.set_text(TextField::Name(exchange), "Bloodbath", EN);
    assert_eq!(
        session.paste_chart(&SHEET.replace("EX", "ex"), EN),
        Ok(false)
    );
    session
        .paste_chart(&SHEET.replace("AE", "Bloodbath"), EN)
        .unwrap();
    assert_eq!(grid(&session)[1], "1 EX EX DR");
    assert_eq!(
        session.file().cell(0, 0).unwrap().term.label("en"),
        "Bloodbath"
    );
}

#[test]
fn a_fault_names_its_cell_and_changes_nothing() {
    for (text, start) in [
        (
            SHEET.replace("\tDE", ""),
            "Line 3, cell 4: the row stops short",
        ),
        (
            SHEET.replace("DR", "DR\t\tDE"),
            "Line 2, cell 6: “DE” has no heading",
        ),
        (
            format!("Title\r\n\r\n{}", SHEET.replace("1:1", "even")),
            "Line 3, cell 3: “even” is not a column’s",
        ),
        (
            SHEET.replace("1:2", "poor"),
            "Line 1, cell 2: “poor” is not a column’s",
        ),
        (
            SHEET.replace("1:1", "1:0"),
            "Line 1, cell 3: “1:0” is not a column’s",
        ),
        (
            SHEET.replace("1:1", "2:4"),
            "Line 1, cell 3: the column “2:4” is out of order",
        ),
        (
            SHEET.replace("\n2", "\n\n\nx"),
            "Line 5, cell 1: “x” is not a roll",
        ),
        (
            SHEET.replace("\n1", "\none"),
            "Line 2, cell 1: “one” is not a roll",
        ),
        (
            SHEET.replace("\n2", "\n4"),
            "Line 3, cell 1: the roll “4” does not follow",
        ),
        (
            SHEET.replace("1:2", "0.0430556"),
            "Line 1, cell 2: “0.0430556” looks like a ratio that",
        ),
        (
            SHEET.replace("1:2", "2-Jan"),
            "Line 1, cell 2: the spreadsheet has made a date",
        ),
        (
            SHEET.replace("1:1", "01/01/2025"),
            "Line 1, cell 3: the spreadsheet has made a date",
        ),
        (
            SHEET.replace("EX", "01-févr"),
            "Line 2, cell 3: the spreadsheet has made a date",
        ),
        (
            SHEET.replace("DR", "\"DR"),
            "Line 2, cell 4: a quotation mark",
        ),
        (
            SHEET.replace("DR", &"x".repeat(121)),
            "Line 2, cell 4: a result can have up to 120",
        ),
        ("AE\tEX\nDR\tDE".to_owned(), "That has no line of headings"),
        ("\t1:1\t2:1".to_owned(), "That has no line of headings"),
        (String::new(), "That has no line of headings"),
    ] {
        let message = refusal(&text);
        assert!(message.starts_with(start), "{text:?}: {message}");
    }
    let mut one_sided = edit_copy("fire-table");
    assert_eq!(
        one_sided.paste_chart(SHEET, EN),
        Err(SheetError::NeedsTwoSides)
    );
}

#[test]
fn the_largest_table_is_taken_and_nothing_past_it() {
    let sheet = |columns: usize, rows: usize, results: usize| {
        let mut text: String = (1..=columns)
            .map(|column| format!("\t{column}:1"))
            .collect();
        for row in 0..rows {
            text += &format!("\n{row}");
            text.extend(
                (0..columns).map(|column| format!("\tR{}", (row * columns + column) % results)),
            );
        }
        text
    };
    assert_eq!(
        pasted(&sheet(50, 100, 100)).file().count(List::Results),
        100
    );
    for (text, start) in [
        (sheet(51, 2, 2), "A table can have up to 50 columns"),
        (sheet(2, 101, 2), "A table can have up to 100 rows"),
        (
            "\t1\t2\n1-1000\tA\tB".to_owned(),
            "A table can have up to 100 rows",
        ),
        (
            sheet(50, 3, 101),
            "A table can have up to 100 different results",
        ),
        (sheet(500, 500, 2), "That is far too long"),
    ] {
        assert!(refusal(&text).starts_with(start), "{start}");
    }
}

#[test]
fn rows_and_columns_are_added_in_order_and_removed() {
    let mut session = pasted(SHEET);
    for (axis, index, goes_after) in [
        (Axis::Column, 2, true),
        (Axis::Column, 1, true),
        (Axis::Column, 0, false),
        (Axis::Row, 0, false),
    ] {
        assert!(session.commit(|file| file.copy_line(axis, index, goes_after)));
    }
    assert_eq!(
        grid(&session)[..2],
        ["1:3 1:2 1:1 4:2 3:1 4:1", "0 AE AE EX EX DR DR"]
    );
    assert_eq!(session.fault(), None);
    for _ in 0..9 {
        session.commit(|file| file.remove_line(Axis::Row, 0));
        session.commit(|file| file.remove_line(Axis::Column, 0));
    }
    assert_eq!(grid(&session), ["4:1", "2 DE"]);
}

#[test]
fn a_typed_heading_or_code_reaches_the_game() {
    let mut session = pasted(SHEET);
    session.commit(|file| assert!(file.set_heading(2, "5 to 2") && !file.set_heading(0, "+1")));
    session
        .commit(|file| assert!(file.set_cell(0, 0, "de", EN) && file.set_cell(1, 1, "Rout", EN)));
    assert_eq!(
        grid(&session),
        ["1:2 1:1 5:2", "1 DE EX DR", "2 AR Rout DE"]
    );
    assert_eq!(
        session.game().sheet().chart.as_ref().unwrap().results.len(),
        7
    );
    session.commit(|file| assert!(file.set_heading(0, "9:1")));
    assert_eq!(session.fault().unwrap().path(), "chart.columns[1]");
}

#[test]
fn a_removed_result_leaves_blank_cells_and_the_user_is_told() {
    let mut session = new_chart();
    session.commit(|file| file.remove(file.find(List::Results, "ae").unwrap(), EN));
    assert!(matches!(
        session.side_effects(),
        [SideEffect::CellsChanged(2, _)]
    ));
    assert_eq!(grid(&session)[1], "1 – AR AR EX");
}

#[test]
fn each_side_can_roll_on_a_table_and_its_winners_come_back() {
    let mut session = new_chart();
    let before = session.game().clone();
    session.commit(|file| file.set_switch(Switch::EachSide, true));
    let battle = session.game().start().check().unwrap();
    assert_eq!(battle.dice(), 2);
    assert!(battle.odds().unwrap().verdicts.is_empty());
    assert_eq!(session.file().warnings().len(), 1);
    session.commit(|file| file.set_switch(Switch::EachSide, false));
    assert_eq!(*session.game(), before);
}

#[test]
fn a_column_is_added_beside_a_ratio_with_decimals() {
    let mut session = pasted(&under("1:1|1.5:1|2:1"));
    for index in [1, 0] {
        assert!(session.commit(|file| file.copy_line(Axis::Column, index, true)));
    }
    assert_eq!(grid(&session)[0], "1:1 2.5:2 1.5:1 3.5:2 2:1");
    assert_eq!(session.fault(), None);
}

#[test]
fn codes_that_differ_only_in_case_are_two_results() {
    let session = pasted("Die\t1:1\t2:1\n1\td\tD\n2\tR1\tr1\n");
    assert_eq!(grid(&session), ["1:1 2:1", "1 d D", "2 R1 r1"]);
    let session = pasted("Die\t1:1\t2:1\n1\tRout\trout\n");
    assert_eq!(grid(&session), ["1:1 2:1", "1 Rout Rout"]);
}
