//! A step of a battle whose dice have yet to be thrown, and the real dice entered for it so far.

use serde::{Deserialize, Serialize};
use splatter_core::{Answer, Battle, Call, Error, FaceKey, Game, Record, Side, Source, Value};

use crate::battle::SavedBattle;
use crate::game::{read_muster, write_muster};
use crate::value::fingerprint;

/// One step of a battle.
#[derive(Clone, Debug, PartialEq)]
pub enum Step {
    /// The first throw.
    Begin(Battle),
    /// A player's choice.
    Answer(Answer),
    /// A change of forces after the dice were seen.
    Correct(Battle),
    /// A change of one mistyped face, to this index among its die's faces.
    Face(FaceKey, usize),
}

impl Step {
    /// The record that follows. None if the step continues a battle, and there is none `before`.
    pub fn play(&self, before: Option<&Record>, dice: Source) -> Option<Result<Record, Error>> {
        Some(match self {
            Step::Begin(battle) => Record::begin(battle, dice),
            Step::Answer(answer) => before?.answer(answer, dice),
            Step::Correct(battle) => before?.correct(battle, dice),
            Step::Face(key, face) => before?.with_face(*key, *face, dice),
        })
    }

    pub(crate) fn to_value(&self) -> Value {
        let (kind, value) = match self {
            Step::Begin(battle) => ("begin", write_muster(battle.muster())),
            Step::Answer(answer) => ("answers", Value::List(vec![answer.into()])),
            Step::Correct(battle) => ("correct", write_muster(battle.muster())),
            Step::Face(key, face) => ("face", write_face(*key, *face)),
        };
        Value::Object(vec![(kind.into(), value)])
    }

    pub(crate) fn read(game: &Game, value: &Value) -> Option<Step> {
        let battle = |muster| read_muster(game, muster)?.check().ok();
        if let Some(muster) = value.get("begin") {
            battle(muster).map(Step::Begin)
        } else if let Some(muster) = value.get("correct") {
            battle(muster).map(Step::Correct)
        } else if let Some(change) = value.get("face") {
            read_face(change)
        } else {
            let mut answers = Answer::read_all(value.get("answers")?).ok()?;
            answers.pop().map(Step::Answer)
        }
    }
}

fn write_face(key: FaceKey, face: usize) -> Value {
    let mut value = Value::Object(Vec::new());
    value.insert("side", key.side.id().into());
    value.insert("group", key.group.into());
    value.insert("roll", key.roll.into());
    value.insert("earlier", key.earlier.into());
    value.insert("to", face.into());
    value
}

fn read_face(value: &Value) -> Option<Step> {
    let index = |name| match value.get(name)? {
        Value::Number(number) => Some(*number as usize),
        _ => None,
    };
    let side = value.get("side")?.as_str()?;
    let key = FaceKey {
        side: Side::BOTH.into_iter().find(|known| known.id() == side)?,
        group: index("group")?,
        roll: index("roll")?,
        earlier: index("earlier"),
    };
    Some(Step::Face(key, index("to")?))
}

/// A face that has been entered, and waits for its die to be called for again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SpareFace {
    /// What it was thrown for, as [`SpareFace::throw_of`] gives it.
    pub throw: String,
    /// An index into its die's faces.
    pub face: usize,
}

impl SpareFace {
    /// The same for all dice of one kind that one side throws for one purpose.
    pub fn throw_of(call: &Call) -> String {
        let parts = vec![
            call.side.id().into(),
            (&call.purpose).into(),
            call.die.faces().len().into(),
        ];
        format!("{:08x}", fingerprint(&Value::List(parts)) as u32)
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
    /// Faces that a change of forces or of an earlier face has left without a die for now.
    pub spare: Vec<SpareFace>,
}

impl RealDiceEntry {
    /// An entry with no faces yet, in a game whose last battle is `last`.
    pub fn new(step: Step, last: Option<&SavedBattle>) -> RealDiceEntry {
        RealDiceEntry {
            after: last.map(SavedBattle::version).unwrap_or_default(),
            step,
            faces: Vec::new(),
            spare: Vec::new(),
        }
    }

    /// How many faces have been entered.
    pub fn entered(&self) -> usize {
        self.faces.len() + self.spare.len()
    }

    /// Whether the game's last battle is as it was when the entry began. If not, the entry is stale.
    pub fn follows(&self, last: Option<&SavedBattle>) -> bool {
        self.after == last.map(SavedBattle::version).unwrap_or_default()
    }
}
