//! A step of a battle whose dice have yet to be thrown, and the real dice entered for it so far.

use splatter_core::{Answer, Battle, Error, Game, Record, Source, Value};

use crate::battle::SavedBattle;
use crate::game::{read_muster, write_muster};

/// One step of a battle.
#[derive(Clone, Debug, PartialEq)]
pub enum Step {
    /// The first throw.
    Begin(Battle),
    /// A player's choice.
    Answer(Answer),
    /// A change of forces after the dice were seen.
    Correct(Battle),
}

impl Step {
    /// The record that follows. None if the step continues a battle, and there is none `before`.
    pub fn play(&self, before: Option<&Record>, dice: Source) -> Option<Result<Record, Error>> {
        Some(match self {
            Step::Begin(battle) => Record::begin(battle, dice),
            Step::Answer(answer) => before?.answer(answer, dice),
            Step::Correct(battle) => before?.correct(battle, dice),
        })
    }

    pub(crate) fn to_value(&self) -> Value {
        let (kind, value) = match self {
            Step::Begin(battle) => ("begin", write_muster(battle.muster())),
            Step::Answer(answer) => ("answers", Value::List(vec![answer.into()])),
            Step::Correct(battle) => ("correct", write_muster(battle.muster())),
        };
        Value::Object(vec![(kind.into(), value)])
    }

    pub(crate) fn read(game: &Game, value: &Value) -> Option<Step> {
        let battle = |muster| read_muster(game, muster)?.check().ok();
        if let Some(muster) = value.get("begin") {
            battle(muster).map(Step::Begin)
        } else if let Some(muster) = value.get("correct") {
            battle(muster).map(Step::Correct)
        } else {
            let mut answers = Answer::read_all(value.get("answers")?).ok()?;
            answers.pop().map(Step::Answer)
        }
    }
}

/// The faces of real dice that have been entered for a step.
#[derive(Clone, Debug, PartialEq)]
pub struct RealDiceEntry {
    /// The version of the game's last battle when the entry began, or empty if it had none.
    pub(crate) after: String,
    /// What the dice are thrown for.
    pub step: Step,
    /// Each face, as an index into its die's faces.
    pub faces: Vec<usize>,
}

impl RealDiceEntry {
    /// An entry with no faces yet, in a game whose last battle is `last`.
    pub fn new(step: Step, last: Option<&SavedBattle>) -> RealDiceEntry {
        RealDiceEntry {
            after: last.map(SavedBattle::version).unwrap_or_default(),
            step,
            faces: Vec::new(),
        }
    }

    /// Whether the game's last battle is as it was when the entry began. If not, the entry is stale.
    pub fn follows(&self, last: Option<&SavedBattle>) -> bool {
        self.after == last.map(SavedBattle::version).unwrap_or_default()
    }
}
