use splatter_design::{StickerShape, StickerSheet, read_game};

use crate::support::{CONTEST, built_in};

#[test]
fn a_sheet_has_every_side_of_every_set_up_to_a_limit() {
    let sheet = StickerSheet::default();
    assert_eq!(sheet.sticker_size(), 14);
    let stickers = sheet.stickers(&built_in("bt-diary"));
    assert_eq!(stickers.len(), 24);
    let ids = [0, 1, 5, 6].map(|index| stickers[index].face.term.id());
    assert_eq!(ids, ["flag", "flag", "blank", "flag"]);

    let d100 = read_game(&CONTEST.replace("[2, 3]", &format!("{:?}", [1; 100]))).unwrap();
    let stickers = StickerSheet { sets: 40, ..sheet }.stickers(&d100);
    assert_eq!(stickers.len(), StickerSheet::MAX_STICKERS);
}

#[test]
fn a_sticker_has_the_shape_of_the_real_dies_face() {
    let armada = StickerSheet::default().stickers(&built_in("sw-armada"));
    assert_eq!(armada[0].shape, StickerShape::Triangle);
    for (sides, count) in [(4, 3), (6, 4), (8, 3), (12, 5), (20, 3)] {
        let corners = StickerShape::of(sides).corners();
        assert_eq!(corners.len(), count);
        let edge = |index: usize| {
            let (from, to) = (corners[index], corners[(index + 1) % count]);
            (to.0 - from.0).hypot(to.1 - from.1)
        };
        assert!(
            (1..count).all(|index| (edge(index) - edge(0)).abs() < 0.05),
            "d{sides}"
        );
    }
}

#[test]
fn a_number_is_underlined_when_it_could_be_read_as_another_on_its_die() {
    let game = read_game(&CONTEST.replace("[2, 3]", "[6, 8, 10, 1, 16, 91]")).unwrap();
    let sheet = StickerSheet {
        sets: 1,
        ..StickerSheet::default()
    };
    let underlined = sheet
        .stickers(&game)
        .into_iter()
        .filter(|sticker| sticker.is_underlined);
    assert_eq!(
        Vec::from_iter(underlined.filter_map(|sticker| sticker.face.number)),
        [9, 6, 16, 91]
    );
}

#[test]
fn six_and_nine_are_underlined_on_a_die_of_symbols_too() {
    let game = splatter_core::Game::read(&"d10-to-hit".into()).unwrap();
    let stickers = StickerSheet::default().stickers(&game);
    let underlined = stickers[..10]
        .iter()
        .filter(|sticker| sticker.is_underlined);
    assert_eq!(
        Vec::from_iter(underlined.map(|sticker| sticker.face.term.id())),
        ["6", "9"]
    );
}
