use std::sync::Arc;

use leptos::prelude::*;
use splatter_core::{Report, Side};
use splatter_session::display::has_tray;
use splatter_session::{RollTimeline, SETTLED};

use crate::runtime::{RollClock, use_session};

/// One step of a battle as it is drawn: its dice, and the clock that they follow.
#[derive(Clone)]
pub struct ResultContext {
    pub(crate) timeline: Arc<RollTimeline>,
    pub(crate) clock: Option<RollClock>,
    /// Whether it is the battle that is being fought, which alone can be answered.
    pub(crate) is_live: bool,
    /// The one side to draw, where each player has half of the screen.
    pub(crate) only: Option<Side>,
}

impl ResultContext {
    /// A step of the battle that is being fought.
    pub(crate) fn live(timeline: Arc<RollTimeline>, only: Option<Side>) -> ResultContext {
        ResultContext {
            timeline,
            clock: Some(use_session().clock()),
            is_live: true,
            only,
        }
    }

    /// Any other battle. With no clock, its dice never move.
    pub fn replay(timeline: Arc<RollTimeline>, clock: Option<RollClock>) -> ResultContext {
        ResultContext {
            timeline,
            clock,
            is_live: false,
            only: None,
        }
    }

    pub(crate) fn report(&self) -> &Report {
        &self.timeline.report
    }

    pub(crate) fn shows(&self, side: Side) -> bool {
        self.only.is_none_or(|only| only == side)
    }

    /// The indexes in the report of the sides that have a tray.
    pub(crate) fn sides(&self) -> Vec<usize> {
        let sides = self.report().sides.iter().enumerate();
        let shown =
            sides.filter(|(_, side)| self.shows(side.side) && has_tray(self.report(), side));
        shown.map(|(index, _)| index).collect()
    }

    /// The clock's reading. A view that asks follows it.
    pub(crate) fn time(&self) -> u32 {
        self.clock
            .map_or(SETTLED, |clock| clock.time_in(&self.timeline))
    }

    /// Whether the clock has yet to reach `time`.
    pub fn is_before(&self, time: u32) -> Memo<bool> {
        let context = self.clone();
        Memo::new(move |_| context.time() < time)
    }

    /// Whether the clock has reached `time`.
    pub(crate) fn has_reached(&self, time: u32) -> Memo<bool> {
        let context = self.clone();
        Memo::new(move |_| context.time() >= time)
    }
}
