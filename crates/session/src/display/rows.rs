//! How a tray's dice wrap into rows, so that the style sheet can make them as large as fit.
//!
//! Widths are in hundredths of a cell, which is a die and the gap beside it.

use splatter_core::{Group, Report};
use splatter_i18n::Translator;

use crate::timeline::{FEW_DICE, MAX_DRAWN, RollTimeline, is_in_question, is_thrown_in_turns};

const CELL: u32 = 100;
/// The room after a group. `tray.css` has the same.
const GROUP_GAP: u32 = 12;
/// A tray is never so low that its dice are smaller than this many to a row would be on a phone.
const MOST_COLUMNS: u32 = 9 * CELL;
const MAX_ROWS: u32 = 7;

/// The rows of a battle's trays. Both sides get the same, so their dice are of one size.
#[derive(Clone, Debug, PartialEq)]
pub struct RowLayout {
    /// The width that the dice need to fit in one row, in two, and so on.
    pub widths: Vec<u32>,
    /// The rows that a tray keeps room for.
    pub least_rows: u32,
    /// Whether a die that did nothing says why.
    pub has_captions: bool,
    /// Whether there are too many dice to fit, so that each tray scrolls.
    pub is_overflowing: bool,
}

/// The width that a group's name takes over its first dice, which stay in one row with it.
pub fn name_width(t: Translator, report: &Report, group: &Group, tiles: usize) -> u32 {
    let letters = t.text(group.piece.name()).chars().count() as u32;
    match tiles {
        2.. => 2 * CELL,
        // A battle in turns has many groups, and names each in full in its list of turns.
        _ if is_thrown_in_turns(report.kind()) => CELL,
        _ => (18 + 14 * letters).clamp(CELL, 2 * CELL),
    }
}

impl RowLayout {
    /// The layout of the dice in a timeline's trays.
    pub fn of(t: Translator, timeline: &RollTimeline) -> RowLayout {
        let report = &timeline.report;
        let mut most_tiles = 0;
        let mut trays: Vec<Vec<u32>> = Vec::new();
        for (side, thrower) in report.sides.iter().enumerate() {
            let mut pieces = Vec::new();
            let mut count = 0;
            for (index, group) in thrower.groups.iter().enumerate() {
                let tiles = timeline.tiles(side, index).len();
                if tiles > 0 && !is_in_question(report, thrower.side, group) {
                    count += tiles;
                    pieces.push(name_width(t, report, group, tiles));
                    pieces.extend((2..tiles).map(|_| CELL));
                    *pieces.last_mut().unwrap_or(&mut 0) += GROUP_GAP;
                }
            }
            most_tiles = most_tiles.max(count);
            trays.push(pieces);
        }
        let is_overflowing = most_tiles > MAX_DRAWN;
        let rows_at = |width| {
            trays
                .iter()
                .map(|tray| rows(tray, width))
                .max()
                .unwrap_or(1)
        };
        let widest = trays.iter().flatten().copied().max().unwrap_or(CELL);
        let mut widths = Vec::new();
        let mut width = widest;
        for rows in (1..=MAX_ROWS).rev().filter(|_| !is_overflowing) {
            while rows_at(width) > rows {
                width += 5 + width / 100;
            }
            widths.insert(0, width);
        }
        widths.dedup_by(|_, fewer_rows| *fewer_rows == widest);
        RowLayout {
            widths,
            least_rows: rows_at(MOST_COLUMNS).min(3),
            has_captions: most_tiles <= FEW_DICE && !is_thrown_in_turns(report.kind()),
            is_overflowing,
        }
    }
}

/// How many rows some pieces take when they wrap at `width`.
fn rows(pieces: &[u32], width: u32) -> u32 {
    let mut rows = 1;
    let mut used = 0;
    for piece in pieces {
        used += piece;
        if used > width {
            rows += 1;
            used = *piece;
        }
    }
    rows
}
