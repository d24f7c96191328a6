//! The faces that have been thrown, as a record stores them.

use crate::input::node::{Node, read_each};
use crate::prelude::*;

/// The most that a side can have. There is one for each piece in each round.
pub(crate) const MAX_LOGS: usize = 1100;
const RISK: &str = "risk";

/// One of the times that a die is thrown.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Throw {
    First,
    /// Counted from 0.
    Reroll(usize),
    /// The die that a commander throws after this one's reroll.
    Risk,
}

/// Identifies one throw in a battle.
#[derive(Clone, Debug)]
pub(crate) struct ThrowId {
    pub(crate) side: Side,
    /// The name of its [`FaceLog`].
    pub(crate) log: String,
    /// The die's index in that log.
    pub(crate) index: usize,
    pub(crate) throw: Throw,
}

/// The ids of every face that one die has shown.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct DieLog {
    first: String,
    rerolls: Vec<String>,
    risk: Option<String>,
}

/// The dice thrown for one kind of piece, in order.
#[derive(Clone, Debug)]
pub(crate) struct FaceLog {
    pub(crate) name: String,
    /// The log's path in the input, for errors.
    pub(crate) path: String,
    pub(crate) dice: Vec<DieLog>,
}

/// One side's logs. Their order has no meaning, and JavaScript does not keep it.
#[derive(Clone, Debug, Default)]
pub(crate) struct FaceLogs(pub(crate) Vec<FaceLog>);

impl DieLog {
    pub(crate) fn new(first: &str) -> DieLog {
        DieLog {
            first: first.into(),
            ..DieLog::default()
        }
    }
}

impl FaceLog {
    /// The face of a throw of the die at `index`, if it has been made.
    pub(crate) fn face_mut(&mut self, index: usize, throw: Throw) -> Option<&mut String> {
        let die = self.dice.get_mut(index)?;
        match throw {
            Throw::First => Some(&mut die.first),
            Throw::Reroll(number) => die.rerolls.get_mut(number),
            Throw::Risk => die.risk.as_mut(),
        }
    }

    /// Adds a throw. Every throw that comes before it must be in the log.
    pub(crate) fn push(&mut self, index: usize, throw: Throw, face: &str) {
        match throw {
            Throw::First => self.dice.push(DieLog::new(face)),
            Throw::Reroll(_) => self.dice[index].rerolls.push(face.into()),
            Throw::Risk => self.dice[index].risk = Some(face.into()),
        }
    }
}

impl Throw {
    /// The key of the list that stores this throw of the die at `index`, such as `light/2`, and the
    /// throw's index in that list.
    pub(crate) fn location(self, log: &str, index: usize) -> (String, usize) {
        match self {
            Throw::First => (log.into(), index),
            Throw::Reroll(number) => (format!("{log}/{index}"), number),
            Throw::Risk => (format!("{log}/{index}/{RISK}"), 0),
        }
    }
}

impl FaceLogs {
    pub(crate) fn get(&self, name: &str) -> Option<&FaceLog> {
        self.0.iter().find(|log| log.name == name)
    }

    /// How many dice the log of this name holds.
    pub(crate) fn thrown(&self, name: &str) -> usize {
        self.get(name).map_or(0, |log| log.dice.len())
    }

    /// The log of this name, which is begun if there is none.
    pub(crate) fn entry(&mut self, side: Side, name: &str) -> &mut FaceLog {
        let known = self.0.iter().position(|log| log.name == name);
        let index = known.unwrap_or(self.0.len());
        if known.is_none() {
            self.0.push(FaceLog {
                name: name.into(),
                path: format!("throws.{}.{name}", side.id()),
                dice: Vec::new(),
            });
        }
        &mut self.0[index]
    }

    /// Reads one side of a record's `throws`. Each face is checked against its die when the battle
    /// is played.
    pub(crate) fn read(node: Node, side: Side) -> Result<FaceLogs> {
        let read_faces = |list: Node| {
            read_each(&list.items(usize::MAX)?, &|face| {
                face.id().map(String::from)
            })
        };
        let members = node.unchecked_members()?;
        let mut logs = FaceLogs::default();
        for &(name, list) in members.iter().filter(|(key, _)| !key.contains('/')) {
            list.ensure(
                logs.get(name).is_none(),
                ErrorCode::Duplicate,
                "error.key-twice",
            )?;
            if logs.0.len() == MAX_LOGS {
                return Err(node.too_many_keys(MAX_LOGS));
            }
            let dice = &mut logs.entry(side, name).dice;
            dice.extend(read_faces(list)?.iter().map(|face| DieLog::new(face)));
        }
        for &(key, list) in members.iter().filter(|(key, _)| key.contains('/')) {
            let mut faces = read_faces(list)?;
            // Play never asks for the later throws of a die that has no first one.
            let Some((die, is_risk)) = logs.die_named(key) else {
                continue;
            };
            let is_first = if is_risk {
                core::mem::replace(&mut die.risk, faces.pop()).is_none()
            } else {
                core::mem::replace(&mut die.rerolls, faces).is_empty()
            };
            list.ensure(is_first, ErrorCode::Duplicate, "error.key-twice")?;
        }
        Ok(logs)
    }

    /// The die that a key such as `light/2` or `light/2/risk` names, and whether it is the latter.
    fn die_named(&mut self, key: &str) -> Option<(&mut DieLog, bool)> {
        let mut parts = key.split('/');
        let name = parts.next()?;
        let index: usize = parts.next()?.parse().ok()?;
        let log = self.0.iter_mut().find(|log| log.name == name)?;
        Some((log.dice.get_mut(index)?, parts.next() == Some(RISK)))
    }

    /// The inverse of [`FaceLogs::read`].
    pub(crate) fn to_value(&self) -> Value {
        let mut members = Vec::new();
        for log in &self.0 {
            let faces = log.dice.iter().map(|die| die.first.as_str());
            members.push((log.name.clone(), Value::list(faces)));
        }
        for log in &self.0 {
            for (index, die) in log.dice.iter().enumerate() {
                for (throw, faces) in [
                    (Throw::Reroll(0), die.rerolls.as_slice()),
                    (Throw::Risk, die.risk.as_slice()),
                ] {
                    if !faces.is_empty() {
                        let (key, _) = throw.location(&log.name, index);
                        members.push((key, Value::list(faces.iter().map(String::as_str))));
                    }
                }
            }
        }
        Value::Object(members)
    }
}

impl PartialEq for FaceLogs {
    fn eq(&self, other: &FaceLogs) -> bool {
        let is_in_other = |log: &FaceLog| {
            other
                .get(&log.name)
                .is_some_and(|same| same.dice == log.dice)
        };
        self.0.len() == other.0.len() && self.0.iter().all(is_in_other)
    }
}
