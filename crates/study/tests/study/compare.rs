use splatter_study::{Cell, Subject, csv};

use crate::{assert_close, game};

#[test]
fn colemans_question() {
    // The weaker side's wins out of 36, or 16, from 1 : 5 to 1 : 2, and the longest odds with an upset.
    for (place, throws, wins, longest, spread) in [
        (0, 36.0, [0, 0, 2, 6], 3, [5, 20]),
        (1, 36.0, [1, 2, 3, 6], 5, [1, 6]),
        (2, 16.0, [0, 0, 1, 2], 3, [1, 4]),
    ] {
        let subject = Subject {
            place,
            ..Subject::of(&game("coleman-melee"))
        };
        let figures = subject.figures().unwrap();
        wins.iter()
            .zip(&figures.wins)
            .for_each(|(wins, found)| assert_close(found.unwrap(), f64::from(*wins) / throws));
        let upset = figures.upset.unwrap();
        assert_eq!(
            (upset.odds, upset.is_at_limit, subject.spread()),
            (longest, false, Some(spread))
        );
    }
}

#[test]
fn each_piece_has_the_diarys_chance_of_a_result() {
    let settled = Subject {
        conditions: vec!["settled".into()],
        ..Subject::of(&game("bt-diary"))
    };
    for (subject, sixths) in [
        (Subject::of(&game("bt-diary")), [3, 3, 3, 4]),
        (settled, [3, 3, 4, 4]),
    ] {
        assert_eq!(
            subject
                .results()
                .iter()
                .map(|(_, chance)| (chance * 6.0).round() as u32)
                .collect::<Vec<_>>(),
            sixths
        );
    }
}

#[test]
fn the_winner_bleeds_more_as_often_as_counting_every_throw_says() {
    // Two light units a side. Each die is a flag twice, a hit once, and nothing three times.
    let (faces, mut noses) = ([(1, 0), (1, 0), (1, 1), (0, 0), (0, 0), (0, 0)], 0);
    for throw in 0..6usize.pow(4) {
        let [a, b, c, d] = [1, 6, 36, 216].map(|place| faces[throw / place % 6]);
        let (margin, lead) = (a.0 + b.0 - c.0 - d.0, a.1 + b.1 - c.1 - d.1);
        noses += u32::from(if margin > 0 { lead < 0 } else { lead > 0 });
    }
    let figures = Subject::of(&game("bt-diary")).figures().unwrap();
    assert_close(figures.bloody_noses[5].unwrap(), f64::from(noses) / 1296.0);
    assert!(figures.upset.unwrap().is_at_limit && !figures.likely_upset.unwrap().is_at_limit);
}

#[test]
fn a_game_with_no_winner_has_only_its_pieces_chances() {
    for id in ["sw-armada", "d10-to-hit", "sw-rebellion-combat"] {
        let figures = Subject::of(&game(id)).figures().unwrap();
        assert!(
            figures.wins.is_empty() && figures.upset.is_none() && figures.results.len() >= 3,
            "{id}"
        );
    }
}

#[test]
fn text_stays_text_in_a_spreadsheet() {
    let text = ["=1+1", " @SUM(A1)", "-2", "a \"b\", é"].map(|text| Cell::Text(text.into()));
    let numbers = [Some(0.25), Some(10.0), None].map(Cell::Number);
    assert_eq!(
        csv(&[text.into(), numbers.into()]),
        "\u{feff}\"'=1+1\",\"' @SUM(A1)\",\"'-2\",\"a \"\"b\"\", é\"\r\n0.25,10,\r\n"
    );
}

#[test]
fn a_minimum_scales_the_forces_or_leaves_the_ratio_out() {
    let mut draft = splatter_study::Draft::of(&game("bt-diary")).unwrap();
    draft.set("pieces/1/min", 3.into());
    let wins = |place| {
        Subject {
            place,
            ..Subject::of(&draft.game().unwrap())
        }
        .figures()
        .unwrap()
        .wins
    };
    assert!(wins(0).iter().all(Option::is_none));
    // Four against four at one in two: half of what the 70 ties in 256 leave.
    assert_close(wins(1)[5].unwrap(), 93.0 / 256.0);
}
