use crate::dice::seed::Seed;
use crate::input::node::Node;
use crate::play::question::Answer;
use crate::prelude::*;

/// The last argument of the JavaScript API's calls.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Options {
    /// The seed to replay.
    pub seed: Option<Seed>,
    /// The choices that the caller makes.
    pub answers: Vec<Answer>,
}

impl Options {
    /// Reads `{seed, answers}`, either of which may be left out. Null reads as neither.
    pub fn read(value: &Value) -> Result<Options> {
        Options::read_keys(value, "seed answers")
    }

    /// Reads `{answers}`, for a call that throws no dice.
    pub fn read_unseeded(value: &Value) -> Result<Options> {
        Options::read_keys(value, "answers")
    }

    fn read_keys(value: &Value, keys: &str) -> Result<Options> {
        if !value.is_null() {
            Node::root(value)
                .allow_keys(keys)
                .map_err(|error| error.within("options"))?;
        }
        let answers = Answer::read_all(value.get("answers").unwrap_or(&Value::Null))?;
        Ok(Options {
            seed: value.get("seed").map(Seed::read).transpose()?,
            answers,
        })
    }
}
