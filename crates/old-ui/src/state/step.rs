//! The next step of a battle, whose dice have yet to be thrown.

use splatter_core::{Answer, Battle, Error, Record, Source, Value};

use super::Model;

#[derive(Clone)]
pub(crate) enum Step {
    Begin(Battle),
    Answer(Answer),
    Correct(Battle),
}

impl Step {
    /// The record that follows, or none if the step is for a battle and there is none `before`.
    pub(crate) fn take(
        &self,
        before: Option<&Record>,
        dice: Source,
    ) -> Option<Result<Record, Error>> {
        Some(match self {
            Step::Begin(battle) => Record::begin(battle, dice),
            Step::Answer(answer) => before?.answer(answer, dice),
            Step::Correct(battle) => before?.correct(battle, dice),
        })
    }

    pub(super) fn to_value(&self) -> Value {
        let (kind, value) = match self {
            Step::Begin(battle) => ("begin", battle.muster().to_value()),
            Step::Answer(answer) => ("answers", Value::List(vec![answer.into()])),
            Step::Correct(battle) => ("correct", battle.muster().to_value()),
        };
        Value::Object(vec![(kind.into(), value)])
    }

    pub(crate) fn read(value: &Value) -> Option<Step> {
        let battle = |kind| Battle::read(value.get(kind)?).ok();
        let answer = || {
            Answer::read_all(value.get("answers")?)
                .ok()?
                .pop()
                .map(Step::Answer)
        };
        battle("begin")
            .map(Step::Begin)
            .or_else(|| battle("correct").map(Step::Correct))
            .or_else(answer)
    }
}

impl Model {
    /// Names the moment of the game's last battle. Faces that were entered at another moment are stale.
    pub(crate) fn moment(&self) -> Value {
        self.entry()
            .map_or(String::new(), |entry| {
                format!("{} {}", entry.key, entry.steps)
            })
            .into()
    }
}
