//! Chances against the ratio of forces, as lines to draw and as a spreadsheet.

use splatter_core::PerSide;

use super::candidate::RATIOS;
use super::csv::{Cell, csv};
use super::figures::Figures;

/// The tops that the scale can have, in percent. Each divides into four whole steps.
const SCALE_TOPS: [u32; 6] = [4, 8, 12, 20, 40, 100];
const SCALE_STEPS: u32 = 4;

/// A circle, a square, a triangle and a diamond as relative SVG paths, so that no line is known by colour alone.
const MARKERS: [&str; 4] = [
    "m-4 0a4 4 0 1 0 8 0 4 4 0 1 0-8 0",
    "m-3.5-3.5h7v7h-7z",
    "m0-5 4.5 8h-9z",
    "m0-5 5 5-5 5-5-5z",
];

/// What a chart shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    /// The attacker's chance of winning.
    Wins,
    /// How often the winner takes more hits than it deals.
    BloodyNoses,
    /// The attacker's chance of dealing any hit, by which games with no winner are compared.
    Hits,
}

/// One measure of every candidate.
#[derive(Clone, Debug, PartialEq)]
pub struct Chart {
    /// A line for each candidate, in their order. One with no chances has a column in the table, and no path.
    pub lines: Vec<Line>,
    /// The labels of the scale in percent, from the top down.
    pub scale: Vec<u32>,
}

/// One candidate in a [`Chart`].
#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    /// The candidate's name.
    pub name: String,
    /// Its chance at each of [`RATIOS`].
    pub chances: [Option<f64>; RATIOS.len()],
    /// The SVG path through its points. Empty if it has none.
    pub path: String,
    /// The SVG path of a marker at each point.
    pub markers: String,
}

impl Chart {
    /// The width of the paths' view box. Each ratio has an equal column.
    pub const WIDTH: usize = 330;
    /// The height of the paths' view box.
    pub const HEIGHT: usize = 180;

    /// The chart of candidates with these names and figures. None if no line has a point, and for hits
    /// if every candidate has a winner to be compared by.
    pub fn new(measure: Measure, candidates: &[(String, Figures)]) -> Option<Chart> {
        let chances_of = |figures: &Figures| match measure {
            Measure::Wins => figures.wins,
            Measure::BloodyNoses => figures.bloody_noses,
            Measure::Hits => figures.hits,
        };
        let has_only_hits = |(_, figures): &(String, Figures)| {
            figures.wins.iter().all(Option::is_none) && figures.hits.iter().any(Option::is_some)
        };
        if measure == Measure::Hits && !candidates.iter().any(has_only_hits) {
            return None;
        }
        let chances = candidates
            .iter()
            .flat_map(|(_, figures)| chances_of(figures));
        let highest = chances.flatten().reduce(f64::max)?;
        let mut tops = SCALE_TOPS.into_iter();
        let top = tops
            .find(|top| highest * 100.0 <= f64::from(*top))
            .unwrap_or(100);
        let lines = candidates
            .iter()
            .enumerate()
            .map(|(index, (name, figures))| Line::new(index, name, chances_of(figures), top));
        Some(Chart {
            lines: lines.collect(),
            scale: (0..=SCALE_STEPS)
                .rev()
                .map(|step| top * step / SCALE_STEPS)
                .collect(),
        })
    }

    /// The SVG path of the marker for the candidate at `index`, around the origin and within 6 units of it.
    pub fn marker(index: usize) -> String {
        marker_at(index, "0 0")
    }

    /// The chart as CSV. The ratio takes two columns under the `sides`' names, since a spreadsheet would read
    /// 1:2 as a time of day.
    pub fn csv(&self, sides: PerSide<String>) -> String {
        let mut header = vec![Cell::Text(sides.attacker), Cell::Text(sides.defender)];
        header.extend(self.lines.iter().map(|line| Cell::Text(line.name.clone())));
        let mut rows = vec![header];
        for (index, ratio) in RATIOS.iter().enumerate() {
            let mut row = vec![
                Cell::Number(ratio.attacker.into()),
                Cell::Number(ratio.defender.into()),
            ];
            for line in &self.lines {
                row.push(line.chances[index].map_or(Cell::Empty, Cell::Number));
            }
            rows.push(row);
        }
        csv(&rows)
    }
}

impl Line {
    fn new(index: usize, name: &str, chances: [Option<f64>; RATIOS.len()], top: u32) -> Line {
        let column_width = Chart::WIDTH / RATIOS.len();
        let mut path = String::new();
        let mut markers = String::new();
        for (column, chance) in chances.iter().enumerate() {
            let Some(chance) = chance else { continue };
            let x = column * column_width + column_width / 2;
            let y = Chart::HEIGHT as f64 * (1.0 - chance * 100.0 / f64::from(top));
            let point = format!("{x} {}", y.round() as i32);
            path.push(if path.is_empty() { 'M' } else { 'L' });
            path += &point;
            markers += &marker_at(index, &point);
        }
        Line {
            name: name.to_owned(),
            chances,
            path,
            markers,
        }
    }
}

fn marker_at(index: usize, point: &str) -> String {
    format!("M{point}{}", MARKERS[index % MARKERS.len()])
}
