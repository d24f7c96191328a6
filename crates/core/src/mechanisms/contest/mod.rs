//! The strength contest: each side multiplies its strength by one throw of a numeric die.

mod strengths;
pub(crate) mod worksheet;

pub(crate) use strengths::Strengths;

use crate::amount::Amount;
use crate::dice::die::{Die, FaceKinds};
use crate::game::Mechanism;
use crate::game::sheet::Sheet;
use crate::input::node::Node;
use crate::play::report::ReportKind;
use crate::prelude::*;

/// Separate from [`MECHANISM`], so that using it does not link the contest's code.
pub(crate) const ID: &str = "contest";

pub(crate) const MECHANISM: Mechanism = Mechanism {
    id: ID,
    format: 1,
    kind: ReportKind::Contest,
    keys: "dice breaksAt",
    read: |file| Ok(Box::new(Strengths::new(Arc::new(Rules::read(file)?)))),
};

pub(crate) struct Rules {
    pub(crate) sheet: Sheet,
    /// For a morale throw: a side runs when the other's product is at least this many times its
    /// own.
    breaks_at: Option<u32>,
}

impl Rules {
    pub(crate) fn read(file: Node) -> Result<Rules> {
        let dice = Die::read_all(file.required("dice")?, &[], FaceKinds::Numbers)?;
        let breaks_at = file
            .optional("breaksAt")
            .map(|times| times.count(2, 100))
            .transpose()?;
        Ok(Rules {
            sheet: Sheet {
                sides: Side::BOTH.into(),
                dice,
                ..Sheet::default()
            },
            breaks_at,
        })
    }

    fn winner(&self, scores: PerSide<Amount>) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| {
            let own = scores[side];
            let other = scores[side.enemy()];
            own > other && own >= other.times(self.breaks_at.unwrap_or(1))
        })
    }

    /// The label of this verdict in the odds.
    fn verdict(&self, winner: Option<Side>) -> Phrase {
        match (self.breaks_at, winner) {
            (None, Some(side)) => Phrase::new("side").with("side", side),
            (None, None) => Phrase::new("tie"),
            (Some(_), Some(side)) => Phrase::new("runs").with("side", side.enemy()),
            (Some(_), None) => Phrase::new("both-stand"),
        }
    }
}
