//! The pad on which real dice are entered. The core calls for each die in turn.

use splatter_core::{Call, Die, Phrase, RealDice, Record};
use splatter_i18n::msg;
use splatter_logbook::{RealDiceEntry, SpareFace};

/// How far a step has got with the faces entered so far.
#[derive(Clone, Debug, PartialEq)]
pub struct RealDicePad {
    /// Each face, as an index into its die's faces.
    pub faces: Vec<usize>,
    /// One for each face, and then those for the dice that are thrown next.
    pub calls: Vec<Call>,
    /// How many faces have been entered for dice whose turn has not come.
    pub waiting: usize,
    /// Whether the next die is a commander's risk, for which the keys wait until it is confirmed.
    pub awaits_risk: bool,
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
                    waiting: if record.is_some() {
                        0
                    } else {
                        entry.spare.len()
                    },
                    awaits_risk: calls.get(faces.len()).is_some_and(|call| call.is_risk),
                    faces,
                    calls,
                    record,
                };
            }
            faces.truncate(calls.len().min(faces.len() - 1));
        }
    }

    /// The faces from `start` on, each marked with what it was thrown for.
    pub(crate) fn spare_from(&self, start: usize) -> Vec<SpareFace> {
        let entered = self.calls.iter().zip(&self.faces).skip(start);
        let spare = entered.map(|(call, face)| SpareFace {
            throw: SpareFace::throw_of(call),
            face: *face,
        });
        spare.collect()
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
        if self.awaits_risk {
            return msg!("ui.risk-next", side = next.side);
        }
        let throw = self.calls.chunk_by(RealDicePad::are_together).last();
        let count = throw.map_or(0, <[Call]>::len);
        if next.space.is_some() && count == 1 {
            return msg!(
                "ui.enter-one",
                side = next.side,
                purpose = next.purpose.clone()
            );
        }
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

fn take_spare(spare: &mut Vec<SpareFace>, call: &Call) -> Option<usize> {
    let throw = SpareFace::throw_of(call);
    let index = spare.iter().position(|spare| spare.throw == throw)?;
    Some(spare.remove(index).face).filter(|face| *face < call.die.faces().len())
}

/// Gives spare faces to the dice that are called for, up to the first that has none.
pub(crate) fn use_spare_faces(entry: &mut RealDiceEntry, before: Option<&Record>) {
    while !entry.spare.is_empty() {
        let pad = RealDicePad::new(entry, before);
        let lacking = pad.calls.iter().skip(pad.faces.len());
        let found: Vec<usize> = lacking
            .map_while(|call| take_spare(&mut entry.spare, call))
            .collect();
        if found.is_empty() {
            return;
        }
        entry.faces = [pad.faces, found].concat();
    }
}
