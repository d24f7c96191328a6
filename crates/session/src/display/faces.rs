//! What is drawn on a die, at rest and in motion alike.

use splatter_core::{Die, Face, Muster, Piece, Side, Term};
use splatter_motion::Shape;

use crate::timeline::MAX_DRAWN;

/// A picture on a face. Its measures are in hundredths of the square that the face has for pictures.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mark<'a> {
    /// What it shows.
    pub term: &'a Term,
    /// How far its middle is to the right of the face's.
    pub x: i32,
    /// How far its middle is below the face's.
    pub y: i32,
    /// Its width.
    pub size: i32,
}

/// The width of a pip, in the measures of a [`Mark`].
pub const PIP_SIZE: i32 = 25;

/// The middle of each pip, in the measures of a [`Mark`]. None for a face that is drawn by its [`marks`].
pub fn pips(die: &Die, face: &Face) -> Option<Vec<(i32, i32)>> {
    const PAIRS: [(i32, i32); 3] = [(32, -32), (32, 32), (32, 0)];
    let number = face.number.filter(|_| die.has_pips())?;
    let pairs = PAIRS.get(..number as usize / 2)?;
    let mut pips = vec![(0, 0); number as usize % 2];
    for &(x, y) in pairs {
        pips.extend([(x, y), (-x, -y)]);
    }
    (1..=6).contains(&number).then_some(pips)
}

/// A face's own picture over a row of its symbols, or else its symbols alone.
pub fn marks(face: &Face) -> Vec<Mark<'_>> {
    let mark = |term, x, y, size| Mark { term, x, y, size };
    let has_own = face.term.art().or(face.term.image()).is_some() || face.number.is_some();
    let count = face.symbols.len() as i32;
    let symbols = (0..).zip(&face.symbols);
    if has_own && count == 0 {
        vec![mark(&face.term, 0, 0, 100)]
    } else if has_own {
        let size = (100 / count).min(28);
        let x = |index: i32| (size - 100) / 2 + (100 - size) * index / (count - 1).max(1);
        let row = symbols.map(|(index, symbol)| mark(symbol, x(index), 38, size));
        [mark(&face.term, 0, -11, 86)]
            .into_iter()
            .chain(row)
            .collect()
    } else {
        let columns = (1..)
            .find(|columns| columns * columns >= count)
            .unwrap_or(1);
        let rows = (count + columns - 1) / columns;
        let size = if count == 2 { 54 } else { 100 / columns };
        let in_grid = |(index, symbol): (i32, _)| {
            let row = index / columns;
            let in_row = columns.min(count - row * columns);
            let x = (2 * (index % columns) + 1 - in_row) * size / 2;
            mark(symbol, x, (2 * row + 1 - rows) * size / 2, size)
        };
        symbols.map(in_grid).collect()
    }
}

/// Whether white reads better than black on a colour.
pub fn is_dark(color: &str) -> bool {
    let rgb = u32::from_str_radix(color.trim_start_matches('#'), 16).unwrap_or(0);
    let [_, red, green, blue] = rgb.to_be_bytes().map(u32::from);
    2 * red * red + 7 * green * green + blue * blue < 10 * 125 * 125
}

/// A die's sides, spread over the faces of its solid.
#[derive(Clone, Debug, PartialEq)]
pub struct ShownDie {
    /// The die.
    pub die: Die,
    /// Its shape.
    pub shape: Shape,
    /// The face of the solid that has the result.
    pub top: usize,
    /// The side that is on the solid's first face. Only a ball has too few faces to begin with side 0.
    first_side: usize,
}

impl ShownDie {
    /// A die that is to show the face at `index` in [`Die::faces`].
    pub fn new(die: &Die, index: usize) -> ShownDie {
        let shape = Shape::of(die.sides());
        let copies_before = die.faces()[..index].iter().map(|face| face.copies as usize);
        let side: usize = copies_before.sum();
        let top = side % shape.solid().face_count();
        ShownDie {
            die: die.clone(),
            shape,
            top,
            first_side: side - top,
        }
    }

    /// The index in [`Die::faces`] of what one face of the solid shows.
    pub fn face_at(&self, solid_face: usize) -> usize {
        let side = (self.first_side + solid_face) as u32;
        self.die.face_on(side % self.die.sides())
    }
}

/// The dice that lie ready for each side that throws, or that has yet to be given something to throw. Of very many,
/// it is as many as are drawn, with some of each kind.
pub fn ready_dice(muster: &Muster) -> Vec<(Side, Vec<Die>)> {
    let sheet = muster.game().sheet();
    let sides = &sheet.sides;
    let limit = (MAX_DRAWN / sides.len()) as u32;
    let of_side = |&side: &Side| {
        let groups = muster.dice_of(side);
        let total: u32 = groups.iter().map(|(_, count)| count).sum();
        let mut dice = Vec::new();
        for (die, count) in groups {
            let shown = (count * limit / total).clamp(1, count);
            dice.extend(std::iter::repeat_n(die, shown as usize));
        }
        let throws = |piece: &Piece| piece.dice > 0 && piece.side != Some(side.enemy());
        let could_throw = sheet.pieces.is_empty() || sheet.pieces.iter().any(throws);
        (!dice.is_empty() || (could_throw && muster.check().is_err())).then_some((side, dice))
    };
    sides.iter().filter_map(of_side).collect()
}
