//! Comparisons, charts and the overview.

use std::task::Poll;

use splatter_core::{Amount, ErrorCode, Game, PerSide, Side};
use splatter_design::history::BattleSet;
use splatter_design::{
    Candidate, Cell, Chart, Comparison, Figures, Findings, Measure, NumberField, Overview, Percent,
    Sliced, TextField, Upset, csv, read_game,
};

use crate::support::{CONTEST, EN, ONE_SIDED, assert_close, built_in, edit_copy};

/// The index of 1 : 1 among the ratios.
const EVEN: usize = 5;

#[test]
fn colemans_question() {
    // The weaker side's wins from 1 : 5 to 1 : 2, the longest odds with an upset, and the die's spread.
    for (die, throws, wins, longest, factor) in [
        (0, 36.0, [0, 0, 2, 6], 3, 4),
        (1, 36.0, [1, 2, 3, 6], 5, 6),
        (2, 16.0, [0, 0, 1, 2], 3, 4),
    ] {
        let candidate = Candidate::of(&built_in("coleman-melee")).with_index(die);
        let figures = candidate.figures().finish().unwrap();
        for (wins, found) in wins.into_iter().zip(figures.wins) {
            assert_close(found.unwrap(), f64::from(wins) / throws);
        }
        assert!(matches!(figures.upset, Some(Upset::UpTo { odds, .. }) if odds == longest));
        assert_eq!(figures.likely_upset, None);
        assert_eq!(figures.spread.unwrap().factor, Amount::from(factor));
    }
}

#[test]
fn a_narrow_die_allows_no_upset() {
    let game = read_game(&CONTEST.replace("[2, 3]", "[3, 5]")).unwrap();
    let figures = Candidate::of(&game)
        .with_index(1)
        .figures()
        .finish()
        .unwrap();
    assert_eq!(figures.upset, Some(Upset::Never));
    assert_eq!(figures.spread.unwrap().factor.to_string(), "1.67");
}

#[test]
fn each_piece_has_the_diarys_chance_of_a_result() {
    let mut candidate = Candidate::of(&built_in("bt-diary"));
    let terrain = candidate.settings().remove(0).field;
    assert_eq!(terrain.value, 0);
    for (option, sixths) in [(1, [3, 3, 4, 4]), (0, [3, 3, 3, 4])] {
        candidate.set(terrain.key, option);
        let results = candidate.figures().finish().unwrap().results;
        let found = results
            .iter()
            .map(|(_, chance)| (chance * 6.0).round() as u32);
        assert_eq!(Vec::from_iter(found), sixths);
    }
}

#[test]
fn the_winner_bleeds_more_as_often_as_counting_every_throw_says() {
    // Two light units a side. Each face is its score and its hits.
    let faces = [(1, 0), (1, 0), (1, 1), (0, 0), (0, 0), (0, 0)];
    let mut bloody_noses = 0;
    for throw in 0..6usize.pow(4) {
        let [a, b, c, d] = [1, 6, 36, 216].map(|step| faces[throw / step % 6]);
        let margin = a.0 + b.0 - c.0 - d.0;
        let hits_ahead = a.1 + b.1 - c.1 - d.1;
        bloody_noses += u32::from(if margin > 0 {
            hits_ahead < 0
        } else {
            hits_ahead > 0
        });
    }
    let figures = Candidate::of(&built_in("bt-diary"))
        .figures()
        .finish()
        .unwrap();
    assert_close(
        figures.bloody_noses[EVEN].unwrap(),
        f64::from(bloody_noses) / 1296.0,
    );
    assert!(matches!(
        figures.upset,
        Some(Upset::AtLeast { odds: 20, .. })
    ));
    assert!(matches!(figures.likely_upset, Some(Upset::UpTo { .. })));
}

#[test]
fn a_game_with_no_winner_has_only_its_pieces_chances() {
    for id in ["sw-armada", "d10-to-hit", "sw-rebellion-combat"] {
        let figures = Candidate::of(&built_in(id)).figures().finish().unwrap();
        assert!(
            figures.results.len() >= 3 && figures.upset.is_none(),
            "{id}"
        );
        assert_eq!(Chart::new(Measure::Wins, &[(id.to_owned(), figures)]), None);
    }
}

#[test]
fn a_minimum_scales_the_forces_or_leaves_the_ratio_out() {
    let mut session = edit_copy("bt-diary");
    session.set_number(NumberField::PieceMin(1), 3, EN);
    let wins = |piece| {
        Candidate::of(session.game())
            .with_index(piece)
            .figures()
            .finish()
            .unwrap()
            .wins
    };
    assert!(wins(0).iter().all(Option::is_none));
    // Four against four at one in two: half of what the 70 ties in 256 leave.
    assert_close(wins(1)[EVEN].unwrap(), 93.0 / 256.0);
}

#[test]
fn a_comparison_opens_on_a_game_and_its_relative_or_on_the_diarys_three() {
    let mine = edit_copy("bt-diary").game().clone();
    let mut games = vec![edit_copy("coleman-morale").game().clone(), mine.clone()];
    games.extend_from_slice(Game::built_in());
    let opening = Comparison::opening(None, &games).candidates;
    assert_eq!(
        Vec::from_iter(opening.iter().map(|one| one.game.id())),
        ["odds-table", "bt-diary", "coleman-melee"]
    );
    assert_eq!(
        Comparison::of_colemans_dice().names(EN),
        ["Melee die", "d6", "d4"]
    );
    assert_eq!(
        Comparison::opening(Some(&mine), &games).names(EN),
        ["My Design-diary rules", "Design-diary rules"]
    );
}

#[test]
fn another_candidate_gets_another_die_or_piece_and_a_name_of_its_own() {
    let mut comparison = Comparison::within(&built_in("coleman-melee"));
    comparison.remove(1);
    for _ in 0..3 {
        comparison.add();
    }
    assert_eq!(comparison.names(EN), ["Melee die", "d4", "d6", "d6 (2)"]);
    for _ in 0..5 {
        comparison.remove(0);
    }
    assert_eq!(comparison.names(EN), ["d6"]);
}

#[test]
fn a_chart_fits_its_scale_to_its_lines_and_exports_them() {
    let mut figures = Figures::default();
    figures.wins[0] = Some(0.0);
    figures.wins[2] = Some(0.1);
    let lines = [
        ("Empty".to_owned(), Default::default()),
        ("=A".to_owned(), figures),
    ];
    let chart = Chart::new(Measure::Wins, &lines).unwrap();
    assert_eq!(chart.scale, [12, 9, 6, 3, 0]);
    assert_eq!(
        [&chart.lines[0].path, &chart.lines[1].path],
        ["", "M15 180L75 30"]
    );
    assert!(
        chart.lines[1]
            .markers
            .ends_with(&Chart::marker(1).replace("M0 0", "M75 30"))
    );
    let text = chart.csv(PerSide::from_fn(|side| side.id().to_owned()));
    assert_eq!(
        Vec::from_iter(text.lines().take(4)),
        [
            "\u{feff}\"attacker\",\"defender\",\"Empty\",\"'=A\"",
            "1,5,,0",
            "1,4,,",
            "1,3,,0.1"
        ]
    );
}

#[test]
fn text_stays_text_in_a_spreadsheet() {
    let text = ["=1+1", " @SUM(A1)", "-2", "a \"b\", é"].map(|text| Cell::Text(text.into()));
    let numbers = [Cell::Number(0.25), Cell::Number(10.0), Cell::Empty];
    assert_eq!(
        csv(&[text.into(), numbers.into()]),
        "\u{feff}\"'=1+1\",\"' @SUM(A1)\",\"'-2\",\"a \"\"b\"\", é\"\r\n0.25,10,\r\n"
    );
}

#[test]
fn a_chance_that_is_not_certain_never_reads_as_certain() {
    let amount = Amount::from_thousandths;
    assert_eq!(
        [0.0, 1e-9, 0.0625, 0.9999, 1.0 - 1e-15].map(Percent::of),
        [
            Percent::Rounded(amount(0)),
            Percent::Below(amount(100)),
            Percent::Rounded(amount(6300)),
            Percent::Above(amount(99_900)),
            Percent::Rounded(amount(100_000)),
        ]
    );
}

#[test]
fn the_overview_follows_an_edit() {
    let mut session = edit_copy("bt-diary");
    let before = Overview::of(session.game(), BattleSet::sample()).finish();
    session.commit(|file| file.add_symbol_to_side(0, 5, &"flag".into(), EN));
    let after = Overview::of(session.game(), BattleSet::sample()).finish();
    assert_ne!(after.odds.unwrap().wins, before.odds.unwrap().wins);
    assert_ne!(
        after.backtest.unwrap().score(),
        before.backtest.unwrap().score()
    );
}

#[test]
fn the_overview_needs_no_opening_battle_and_says_when_odds_are_too_costly() {
    // Three archers, each of whom misses two times in three.
    let overview = Overview::of(&read_game(ONE_SIDED).unwrap(), BattleSet::sample()).finish();
    assert_close(overview.odds.unwrap().wins.attacker, 19.0 / 27.0);
    assert_eq!(overview.backtest, None);

    let huge = r#"{
        format: 1, id: "huge", name: "Huge",
        dice: [{ id: "d", faces: [
            { id: "a", symbols: [] }, { id: "b", symbols: ["x"] }, { id: "c", symbols: ["x", "x", "x", "x", "x", "x", "x"] },
        ] }],
        pieces: [{ id: "man", die: "d" }], tallies: ["t"], rules: [{ symbol: "x", add: { t: 100 } }],
        start: { attacker: { pieces: { man: 1000 } }, defender: { pieces: { man: 1000 } } },
    }"#;
    let odds = Overview::of(&read_game(huge).unwrap(), BattleSet::sample())
        .finish()
        .odds;
    assert_eq!(odds.unwrap_err().code(), ErrorCode::TooCostly);
}

#[test]
fn costly_odds_take_many_slices_and_agree_with_the_core() {
    let mut session = edit_copy("bt-diary");
    for side in Side::BOTH {
        session.set_number(NumberField::OpeningPieces(side, 0), 900, EN);
    }
    let mut work = Overview::of(session.game(), BattleSet::sample());
    let mut slices = 1;
    let overview = loop {
        match work.advance() {
            Poll::Ready(overview) => break overview,
            Poll::Pending => slices += 1,
        }
    };
    assert!(slices > 20, "{slices}");
    let battle = session.game().start().check().unwrap();
    assert_eq!(*overview.odds.unwrap(), battle.odds().unwrap());
}

#[test]
fn typing_a_title_or_prose_needs_no_new_figures() {
    let mut session = edit_copy("bt-diary");
    session.set_text(TextField::GameName, "A", EN);
    let before = session.game().clone();
    for field in [TextField::GameName, TextField::Variant, TextField::Summary] {
        session.set_text(field, "Typed", EN);
        assert!(session.is_typing() && Overview::is_same_for(&before, session.game()));
    }
    session.commit(|file| file.add_symbol_to_side(0, 5, &"flag".into(), EN));
    assert!(!session.is_typing() && !Overview::is_same_for(&before, session.game()));
}

#[test]
fn the_facts_are_the_findings_without_their_charts() {
    let comparison = Comparison::within(&built_in("bt-diary"));
    let [facts, findings] = [comparison.facts(), comparison.findings()].map(Sliced::finish);
    assert_eq!(facts.chart(Measure::Wins, EN), None);
    assert_eq!(findings.chart(Measure::Wins, EN).unwrap().lines.len(), 1);
    let upset = |findings: &Findings| findings.get(0).unwrap().1.unwrap().upset.unwrap();
    assert_eq!(upset(&facts), upset(&findings));
}
