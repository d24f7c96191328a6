//! Plays every sequence of real dice, under default play.

use splatter_core::{Answer, Battle, ErrorCode, RealDice, Record, Report};

#[derive(Clone, Copy)]
pub(crate) enum Start<'a> {
    Battle(&'a Battle),
    Answer(&'a Record, &'a Answer),
}

struct Enumeration<'a> {
    visit: &'a mut dyn FnMut(&Report, f64),
    /// How many more steps it may try.
    allowance: usize,
}

/// Calls `visit` with each way in which the battle can end, and its chance. Returns false if that takes more
/// than `allowance` steps, or may never end.
pub(crate) fn every_ending(
    start: Start,
    allowance: usize,
    visit: &mut dyn FnMut(&Report, f64),
) -> bool {
    Enumeration { visit, allowance }
        .step(start, &[], 1.0)
        .is_some()
}

impl Enumeration<'_> {
    /// Goes on from a step that begins with `faces`.
    fn step(&mut self, start: Start, faces: &[usize], chance: f64) -> Option<()> {
        self.allowance = self.allowance.checked_sub(1)?;
        let mut dice = RealDice::showing(faces);
        let step = match start {
            Start::Battle(battle) => Record::begin(battle, &mut dice),
            Start::Answer(record, answer) => record.answer(answer, &mut dice),
        };
        match step {
            Ok(next) if next.report().rounds.len() > 5 => return None,
            Ok(next) => match &next.report().question {
                Some(question) => {
                    self.step(Start::Answer(&next, &question.default), &[], chance)?;
                }
                None => (self.visit)(next.report(), chance),
            },
            Err(_) if faces.len() > 16 => return None,
            Err(error) => {
                assert_eq!(error.code(), ErrorCode::TooFewFaces, "{error}");
                let die = &dice.calls()[faces.len()].die;
                for (index, face) in die.faces().iter().enumerate() {
                    let of_face = f64::from(face.copies) / f64::from(die.sides());
                    self.step(start, &[faces, &[index]].concat(), chance * of_face)?;
                }
            }
        }
        Some(())
    }
}
