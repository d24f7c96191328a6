//! A sheet of faces to print at true size and stick on blank dice.

use splatter_core::{Die, Face, Game};

use crate::limits::Limit;

/// How a sheet of stickers is printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StickerSheet {
    /// The size of a blank die, in millimetres.
    pub die_size: u32,
    /// The edge of the die that stays bare, in millimetres.
    pub margin: u32,
    /// How many of each die to make.
    pub sets: u32,
}

/// One side of one die.
#[derive(Clone, Debug, PartialEq)]
pub struct Sticker {
    /// The die, for its colour.
    pub die: Die,
    /// What it shows.
    pub face: Face,
    /// The shape to cut out.
    pub shape: StickerShape,
    /// Whether its number needs a line under it, to tell a 6 from a 9.
    pub is_underlined: bool,
}

/// The shape of a real die's face.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StickerShape {
    /// A d4, d8 or d20.
    Triangle,
    /// A d6.
    Square,
    /// A d10.
    Kite,
    /// A d12.
    Pentagon,
    /// Any other die.
    Circle,
}

impl StickerSheet {
    /// The limit of [`StickerSheet::die_size`].
    pub const DIE_SIZE: Limit = Limit::new(10, 50);
    /// The limit of [`StickerSheet::margin`].
    pub const MARGIN: Limit = Limit::new(0, 3);
    /// The limit of [`StickerSheet::sets`].
    pub const SETS: Limit = Limit::new(1, 40);
    /// The most stickers in one print run.
    pub const MAX_STICKERS: usize = 1200;

    /// The side of the square that holds a sticker, in millimetres.
    pub fn sticker_size(self) -> u32 {
        Self::DIE_SIZE.clamp(self.die_size) - 2 * Self::MARGIN.clamp(self.margin)
    }

    /// Every side of every set of each die in turn.
    pub fn stickers(self, game: &Game) -> Vec<Sticker> {
        let of_die = |die| (0..Self::SETS.clamp(self.sets)).flat_map(move |_| one_set(die));
        let stickers = game.sheet().dice.iter().flat_map(of_die);
        stickers.take(Self::MAX_STICKERS).collect()
    }
}

impl Default for StickerSheet {
    fn default() -> StickerSheet {
        StickerSheet {
            die_size: 16,
            margin: 1,
            sets: 4,
        }
    }
}

fn one_set(die: &Die) -> impl Iterator<Item = Sticker> {
    (0..die.sides()).map(|side| {
        let face = &die.faces()[die.face_on(side)];
        let turned = number_on(face).and_then(upside_down);
        let reads_as = |other: &Face| number_on(other) == turned && other != face;
        Sticker {
            die: die.clone(),
            face: face.clone(),
            shape: StickerShape::of(die.sides()),
            is_underlined: turned.is_some() && die.faces().iter().any(reads_as),
        }
    })
}

/// The number that a face shows, which on a die of symbols is a lone symbol that has no picture.
fn number_on(face: &Face) -> Option<u32> {
    match &face.symbols[..] {
        [only] if only.image().is_none() => only.art().unwrap_or(only.id()).parse().ok(),
        _ => face.number,
    }
}

/// What a number reads as when it is turned round, if it reads as a number at all.
fn upside_down(number: u32) -> Option<u32> {
    let turn = |digit| match digit {
        '6' => Some('9'),
        '9' => Some('6'),
        '0' | '1' | '8' => Some(digit),
        _ => None,
    };
    let digits: Option<String> = number.to_string().chars().rev().map(turn).collect();
    digits
        .filter(|digits| !digits.starts_with('0'))?
        .parse()
        .ok()
}

impl StickerShape {
    /// The faces of a die with so many sides.
    pub fn of(sides: u32) -> StickerShape {
        match sides {
            4 | 8 | 20 => StickerShape::Triangle,
            6 => StickerShape::Square,
            10 => StickerShape::Kite,
            12 => StickerShape::Pentagon,
            _ => StickerShape::Circle,
        }
    }

    /// Its corners, as large as fits and centred, in percent of the sticker's square. A circle has none.
    pub fn corners(self) -> &'static [(f64, f64)] {
        match self {
            StickerShape::Triangle => &[(50.0, 6.7), (100.0, 93.3), (0.0, 93.3)],
            StickerShape::Square => &[(0.0, 0.0), (100.0, 0.0), (100.0, 100.0), (0.0, 100.0)],
            // Makers differ. This is the face of a d10 whose corners all lie on one sphere.
            StickerShape::Kite => &[(50.0, 0.0), (89.3, 80.9), (50.0, 100.0), (10.7, 80.9)],
            StickerShape::Pentagon => &[
                (50.0, 2.45),
                (100.0, 38.77),
                (80.9, 97.55),
                (19.1, 97.55),
                (0.0, 38.77),
            ],
            StickerShape::Circle => &[],
        }
    }
}
