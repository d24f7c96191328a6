use std::sync::Arc;

use splatter_core::{Amount, Group, Report};

use crate::controls::{live, span};
use crate::die;
use crate::prelude::*;
use crate::state::{Tile, Tiles};

/// A report with its tiles, and the clock by which they land.
#[derive(Clone, Copy)]
pub(super) struct Scene {
    pub(super) state: State,
    shown: StoredValue<(Arc<Report>, Tiles)>,
    pub(super) clock: Signal<u32>,
}

/// The score of the side at `place`, and each of its tallies, counting the dice that have landed by `clock`.
pub(super) fn totals(report: &Report, tiles: &Tiles, place: usize, clock: u32) -> (Amount, Vec<u32>) {
    let side = &report.sides[place];
    let (mut score, mut tallies) = (side.start.unwrap_or_default(), vec![0; side.tallies.len()]);
    for Tile { roll, count, .. } in tiles.of(place).iter().flatten().filter(|tile| tile.lands() <= clock) {
        score = score + Amount::from_thousandths(roll.points.thousandths() * i64::from(*count));
        tallies.iter_mut().zip(&roll.adds).for_each(|(sum, added)| *sum += added * count);
    }
    (score, tallies)
}

impl Scene {
    pub(super) fn new(state: State, report: &Report, tiles: &Tiles, clock: Signal<u32>) -> Scene {
        Scene { state, shown: StoredValue::new((Arc::new(report.clone()), tiles.clone())), clock }
    }

    pub(super) fn report(self) -> Arc<Report> {
        self.shown.get_value().0
    }

    pub(super) fn tiles(self) -> Tiles {
        self.shown.get_value().1
    }

    /// Whether the clock has come to `moment`.
    pub(super) fn reached(self, moment: u32) -> Memo<bool> {
        Memo::new(move |_| self.clock.get() >= moment)
    }

    /// A tile's die, in the air until it has `landed`.
    pub(super) fn die(self, group: &Group, tile: &Tile, landed: Memo<bool>) -> AnyView {
        let (shape, face, tile) = (group.die.clone(), group.face(&tile.roll).clone(), tile.clone());
        let draw = move || {
            if !landed.get() {
                let start = tile.start.unwrap_or(0);
                return die::tumbling(&shape, tile.roll.face, start, start / 7 + tile.roll.face as u32);
            }
            let count = (tile.count > 1).then(|| span("die-count", format!("×{}", tile.count).into_any()));
            let again = (!tile.roll.earlier.is_empty()).then(|| span("die-again", icon("again")));
            vec![die::flat(&shape, &face), count.into_any(), again.into_any()].into_any()
        };
        crate::controls::block("die", vec![live(draw)])
    }

    /// A die in words: its face, and what it did.
    pub(super) fn describe(self, group: &Group, tile: &Tile) -> String {
        let die = key("ui.die").with("face", &group.face(&tile.roll).term).with("reason", tile.roll.reason.clone());
        self.state.tell(&if tile.count > 1 { key("ui.stack").with("count", tile.count).with("die", die) } else { die })
    }
}
