//! The boxed game's track, on which both markers move as the dice land.

use std::ops::RangeInclusive;

use splatter_core::{Amount, PerSide, ReportKind};

use crate::timeline::RollTimeline;

const LOWEST_SPACE: i32 = -2;
const MIN_SPACES: i32 = 11;
/// With more spaces than this, only every fifth is numbered.
const MAX_NUMBERED: i32 = 16;

/// The track at one moment. It grows only as the markers do, so it gives nothing away.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct TrackLayout {
    /// The lowest space.
    pub low: i32,
    /// The highest space.
    pub high: i32,
    /// The space that each side's marker is on.
    pub markers: PerSide<i32>,
}

impl TrackLayout {
    /// None for a battle with no track.
    pub fn at(timeline: &RollTimeline, clock: u32) -> Option<TrackLayout> {
        if timeline.report.kind() != ReportKind::Track {
            return None;
        }
        let whole = |score: Amount| (score.thousandths() / 1000) as i32;
        let mut low = LOWEST_SPACE;
        let mut markers = PerSide::<i32>::default();
        for (index, side) in timeline.report.sides.iter().enumerate() {
            low = low.min(whole(side.start.unwrap_or_default()));
            markers[side.side] = whole(timeline.score(index, clock));
        }
        let high = (low + MIN_SPACES - 1)
            .max(markers.attacker)
            .max(markers.defender);
        Some(TrackLayout { low, high, markers })
    }

    /// Every space.
    pub fn spaces(&self) -> RangeInclusive<i32> {
        self.low..=self.high
    }

    /// Whether a space shows its number.
    pub fn is_numbered(&self, space: i32) -> bool {
        self.high - self.low < MAX_NUMBERED || space % 5 == 0
    }
}
