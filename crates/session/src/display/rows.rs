//! How a tray's dice wrap into rows, so that the style sheet can make them as large as fit.
//!
//! Widths are in hundredths of a cell, which is a die and the gap beside it.

use splatter_core::Group;
use splatter_i18n::Translator;

use crate::timeline::{
    FEW_DICE, MAX_DRAWN, RollTimeline, is_in_question, is_paired, is_thrown_in_turns,
};

const CELL: u32 = 100;
/// The room after a group. `tray.css` has the same.
const GROUP_GAP: u32 = 12;
/// A phone's row of the smallest dice that can be read.
const ROW_OF_SMALL_DICE: u32 = 10 * CELL;
/// A phone's row of the smallest dice that a caption fits under.
const ROW_OF_CAPTIONED_DICE: u32 = 7 * CELL;
const FEW_GROUPS: usize = 4;
/// As many dice as stay in one row on any screen.
const FEW_PAIRS: usize = 4;
const MAX_ROWS: u32 = 7;
/// Room for more would push the other tray off a phone.
const MAX_KEPT_ROWS: u32 = 4;

/// What is written among a tray's dice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Labels {
    /// Each group's name is over its dice.
    Names,
    /// Likewise, but no wider than they are, in a battle whose list of turns has the names in full.
    ShortNames,
    /// Each name stands before its dice in their row, so that many rows can lie close.
    NamesBefore,
    /// Only each piece's picture does, where there are too many groups to name.
    PicturesBefore,
}

/// The rows of a battle's trays. Both sides get the same, so their dice are of one size.
#[derive(Clone, Debug, PartialEq)]
pub struct RowLayout {
    /// The width that the dice need to fit in one row, in two, and so on.
    pub widths: Vec<u32>,
    /// The rows that a tray keeps room for.
    pub least_rows: u32,
    /// What is written among the dice.
    pub labels: Labels,
    /// The rows that a tray must be high enough for, if dice that did nothing are to say why. None if they never do.
    pub caption_rows: Option<u32>,
    /// Whether there are too many dice to fit, so that each tray scrolls.
    pub is_overflowing: bool,
    /// Where the sides' dice are compared in pairs, the length of the longer row, so that each pair can stand
    /// in a column.
    pub paired: Option<usize>,
}

fn tiles_in_tray(timeline: &RollTimeline, side: usize) -> Vec<(&Group, usize)> {
    let thrower = &timeline.report.sides[side];
    let groups = thrower.groups.iter().enumerate();
    let groups = groups.filter(|(_, group)| !is_in_question(&timeline.report, thrower.side, group));
    let groups = groups.map(|(index, group)| (group, timeline.tiles(side, index).len()));
    groups.filter(|(_, tiles)| *tiles > 0).collect()
}

impl Labels {
    /// The width of a group's name, which stays in one row with the dice that it is over or before.
    pub fn name_width(self, name: &str, tiles: usize) -> u32 {
        let letters = name.chars().count() as u32;
        match self {
            Labels::PicturesBefore => CELL * 6 / 10,
            Labels::NamesBefore => (30 + 20 * letters).clamp(CELL, 2 * CELL),
            _ if tiles > 1 => 2 * CELL,
            Labels::ShortNames => CELL,
            Labels::Names => (30 + 15 * letters).clamp(CELL, 2 * CELL),
        }
    }

    /// The widths of the parts of a group that a row can end between.
    fn parts(self, name: &str, tiles: usize) -> Vec<u32> {
        let name = self.name_width(name, tiles);
        let (first, dice_in_first) = match self {
            Labels::NamesBefore | Labels::PicturesBefore => (name + CELL, 1),
            _ => (name, 2),
        };
        let mut parts = vec![CELL; 1 + tiles.saturating_sub(dice_in_first)];
        parts[0] = first;
        parts[tiles.saturating_sub(dice_in_first)] += GROUP_GAP;
        parts
    }
}

impl RowLayout {
    /// The layout of the dice in a timeline's trays.
    pub fn of(t: Translator, timeline: &RollTimeline) -> RowLayout {
        let sides = 0..timeline.report.sides.len();
        let sides: Vec<_> = sides.map(|side| tiles_in_tray(timeline, side)).collect();
        let counts = sides
            .iter()
            .map(|groups| groups.iter().map(|(_, tiles)| tiles).sum());
        let most_tiles: usize = counts.max().unwrap_or(0);
        let has_many_groups = sides.iter().any(|groups| groups.len() > FEW_GROUPS);
        let labels = match (most_tiles > FEW_DICE, has_many_groups) {
            (true, true) => Labels::PicturesBefore,
            (true, false) => Labels::NamesBefore,
            (false, true) if is_thrown_in_turns(timeline.report.kind()) => Labels::ShortNames,
            (false, _) => Labels::Names,
        };
        let is_one_ranking = |groups: &Vec<(&Group, usize)>| matches!(&groups[..], [(group, _)] if group.rolls.iter().any(is_paired));
        let are_paired = most_tiles <= FEW_PAIRS && sides.iter().all(is_one_ranking);
        let parts =
            |(group, tiles): &(&Group, usize)| labels.parts(&t.text(group.piece.name()), *tiles);
        let trays = sides
            .iter()
            .map(|groups| groups.iter().flat_map(parts).collect());
        let trays: Vec<Vec<u32>> = trays.collect();
        let is_overflowing = most_tiles > MAX_DRAWN;
        let rows_at = |width| {
            trays
                .iter()
                .map(|tray| rows(tray, width))
                .max()
                .unwrap_or(1)
        };
        let widest = trays.iter().flatten().copied().max().unwrap_or(CELL);
        // For each number of rows, from the most down, widen until every tray fits in that many.
        let mut widths = Vec::new();
        let mut width = widest;
        let most_rows = if is_overflowing { 0 } else { MAX_ROWS };
        for rows in (1..=most_rows).rev() {
            while rows_at(width) > rows {
                width += 5 + width / 100;
            }
            widths.insert(0, width);
        }
        RowLayout {
            widths,
            least_rows: rows_at(ROW_OF_SMALL_DICE).min(MAX_KEPT_ROWS),
            labels,
            caption_rows: (labels == Labels::Names && !is_thrown_in_turns(timeline.report.kind()))
                .then(|| rows_at(ROW_OF_CAPTIONED_DICE)),
            is_overflowing,
            paired: are_paired.then_some(most_tiles),
        }
    }
}

/// How many rows some parts take when they wrap at `width`.
fn rows(parts: &[u32], width: u32) -> u32 {
    let mut rows = 1;
    let mut used = 0;
    for part in parts {
        used += part;
        if used > width {
            rows += 1;
            used = *part;
        }
    }
    rows
}
