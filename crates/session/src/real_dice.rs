//! The pad on which real dice are entered. The core calls for each die in turn.

use splatter_core::{Call, Die, Phrase, RealDice, Record};
use splatter_i18n::msg;
use splatter_logbook::RealDiceEntry;

/// How far a step has got with the faces entered so far.
#[derive(Clone, Debug, PartialEq)]
pub struct RealDicePad {
    /// Each face, as an index into its die's faces.
    pub faces: Vec<usize>,
    /// One for each face, and then those for the dice that are thrown next.
    pub calls: Vec<Call>,
    /// What the step comes to, once no die is lacking.
    pub record: Option<Record>,
}

impl RealDicePad {
    /// Drops faces from the end until they fit, which stored ones may not.
    pub(crate) fn new(entry: &RealDiceEntry, before: Option<&Record>) -> RealDicePad {
        let mut faces = entry.faces.clone();
        loop {
            let mut dice = RealDice::showing(&faces);
            let record = entry
                .step
                .play(before, (&mut dice).into())
                .and_then(Result::ok);
            let calls = dice.calls();
            if record.is_some() || calls.len() > faces.len() || faces.is_empty() {
                return RealDicePad {
                    faces,
                    calls,
                    record,
                };
            }
            faces.truncate(calls.len().min(faces.len() - 1));
        }
    }

    /// The die to enter next.
    pub fn next(&self) -> Option<&Call> {
        self.calls.get(self.faces.len())
    }

    /// The die whose faces are the pad's keys.
    pub fn die(&self) -> Option<&Die> {
        self.next().or(self.calls.last()).map(|call| &call.die)
    }

    /// Whether two dice are thrown together.
    pub fn are_together(one: &Call, other: &Call) -> bool {
        one.side == other.side && one.purpose == other.purpose
    }

    /// What the pad asks for.
    pub fn prompt(&self) -> Phrase {
        let Some(next) = self.next() else {
            return msg!("ui.all-entered");
        };
        let throw = self.calls.chunk_by(RealDicePad::are_together).last();
        let count = throw.map_or(0, <[Call]>::len);
        let lacking = self.calls.len() - self.faces.len();
        msg!(
            "ui.enter-next",
            side = next.side,
            purpose = next.purpose.clone(),
            number = count.saturating_sub(lacking) + 1,
            count = count
        )
    }
}
