//! Where faces come from: first those already thrown, then a seeded stream or real dice.
//!
//! Thrown faces are kept in named logs, and a die is identified by its log and its index there. So
//! after a muster is corrected each die keeps its face, even one that was removed and added again.

use crate::dice::die::Die;
use crate::dice::real_dice::FaceRequest;
use crate::dice::seed::{Seed, Stream};
use crate::input::node::{Node, ids, read_each, unknown};
use crate::prelude::*;

/// The most faces that any game can put in one log.
const MAX_LOG_FACES: usize = 1000;

/// The dice that a side throws for one kind of piece.
pub(crate) struct DiceGroup {
    /// Its key in a side's `faces`.
    pub(crate) key: String,
    pub(crate) log: String,
    pub(crate) die: Die,
    /// The most dice that it throws. Fewer are thrown when militia are removed or a raid is
    /// intercepted.
    pub(crate) count: u32,
}

impl DiceGroup {
    pub(crate) fn new(piece: &str, die: &Die, count: u32) -> DiceGroup {
        DiceGroup {
            key: piece.into(),
            log: piece.into(),
            die: die.clone(),
            count,
        }
    }
}

/// The faces thrown for one purpose, in order: a piece's dice, or the rerolls of one die.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct FaceLog {
    name: String,
    /// The log's path in the input, for errors.
    path: String,
    faces: Vec<String>,
}

pub(crate) type FaceLogs = PerSide<Vec<FaceLog>>;

#[derive(Default)]
pub(crate) struct FaceSource {
    pub(crate) logs: FaceLogs,
    pub(crate) fallback: Fallback,
}

/// Where a face comes from when its log has no more.
#[derive(Default)]
pub(crate) enum Fallback {
    #[default]
    None,
    Stream(Box<Stream>),
    /// The faces that players have entered, and the faces that play has requested so far.
    Real(Vec<usize>, Vec<FaceRequest>),
}

impl FaceSource {
    pub(crate) fn from_logs(logs: FaceLogs) -> FaceSource {
        FaceSource {
            logs,
            fallback: Fallback::None,
        }
    }

    pub(crate) fn with_seed(self, seed: Seed) -> FaceSource {
        FaceSource {
            fallback: Fallback::Stream(Box::new(Stream::new(seed))),
            ..self
        }
    }

    /// The face of die number `index` in a log, as an index into the die's faces. Dice are
    /// requested in order, so one that is not in the log yet is thrown and appended.
    pub(crate) fn face(&mut self, side: Side, log: &str, index: usize, die: &Die) -> Result<usize> {
        let logs = &mut self.logs[side];
        let log_index = logs
            .iter()
            .position(|known| known.name == log)
            .unwrap_or_else(|| {
                logs.push(FaceLog {
                    name: log.into(),
                    path: format!("throws.{}.{log}", side.id()),
                    faces: Vec::new(),
                });
                logs.len() - 1
            });
        let log = &mut logs[log_index];
        if let Some(id) = log.faces.get(index) {
            let face = die.faces().iter().position(|face| face.term.id() == id);
            let path = || format!("{}[{index}]", log.path);
            return face
                .ok_or_else(|| unknown(ErrorCode::UnknownFace, &path(), id, &ids(die.faces())));
        }
        let face = match &mut self.fallback {
            Fallback::Stream(stream) => die.face_on(stream.below(die.sides())),
            Fallback::Real(faces, requests) => {
                requests.push((side, log.name.clone(), index));
                faces.get(requests.len() - 1).copied().unwrap_or(0)
            }
            Fallback::None => {
                let cause = Phrase::new("error.missing-face").with("die", index + 1);
                return Err(Error::new(ErrorCode::TooFewFaces, &log.path, cause));
            }
        };
        let no_such_face = || {
            Error::new(
                ErrorCode::UnknownFace,
                &log.path,
                Phrase::new("error.no-such-face"),
            )
        };
        log.faces.push(
            die.faces()
                .get(face)
                .ok_or_else(no_such_face)?
                .term
                .id()
                .into(),
        );
        Ok(face)
    }

    /// Fails if a log holds more than the `thrown` faces that play has used.
    pub(crate) fn ensure_all_used(&self, side: Side, log: &str, thrown: usize) -> Result<()> {
        match self.logs[side]
            .iter()
            .find(|known| known.name == log && known.faces.len() > thrown)
        {
            Some(log) => Err(too_many(&log.path, log.faces.len(), thrown)),
            None => Ok(()),
        }
    }

    /// How many of these dice have not been thrown.
    pub(crate) fn missing_dice(&self, dice_groups: &PerSide<Vec<DiceGroup>>) -> u32 {
        let missing = |side: Side, group: &DiceGroup| {
            let log = self.logs[side].iter().find(|log| log.name == group.log);
            group
                .count
                .saturating_sub(log.map_or(0, |log| log.faces.len() as u32))
        };
        Side::BOTH
            .iter()
            .flat_map(|&side| {
                dice_groups[side]
                    .iter()
                    .map(move |group| missing(side, group))
            })
            .sum()
    }

    /// Reads the `faces` argument of `resolve`.
    pub(crate) fn read_faces(
        node: Node,
        dice_groups: &PerSide<Vec<DiceGroup>>,
    ) -> Result<FaceSource> {
        node.allow_keys(if dice_groups.defender.is_empty() {
            "attacker"
        } else {
            "attacker defender"
        })?;
        let logs = PerSide::try_from_fn(|side| {
            let node = node.child(side.id());
            let dice_groups = &dice_groups[side];
            if !node.value.is_null() {
                let keys: Vec<&str> = dice_groups.iter().map(|group| group.key.as_str()).collect();
                for (key, list) in node.members()? {
                    list.find(key, &keys, ErrorCode::UnknownPiece)?;
                }
            }
            let mut logs = Vec::new();
            for group in dice_groups {
                logs.push(read_group(node.child(&group.key), side, group)?);
            }
            Ok(logs)
        })?;
        Ok(FaceSource::from_logs(logs))
    }
}

fn too_many(path: &str, faces: usize, dice: usize) -> Error {
    Error::new(
        ErrorCode::TooManyFaces,
        path,
        Phrase::new("error.many-faces")
            .with("faces", faces)
            .with("dice", dice),
    )
}

fn read_group(list: Node, side: Side, group: &DiceGroup) -> Result<FaceLog> {
    if let Value::List(faces) = list.value
        && faces.len() > group.count as usize
    {
        return Err(too_many(&list.path(), faces.len(), group.count as usize));
    }
    let known = ids(group.die.faces());
    let mut faces = Vec::new();
    for face in list.items(MAX_LOG_FACES)? {
        faces.push(known[face.one_of(&known, ErrorCode::UnknownFace)?].into());
    }
    Ok(FaceLog {
        name: group.log.clone(),
        path: format!("faces.{}.{}", side.id(), group.key),
        faces,
    })
}

/// Reads the `throws` of a record. Each face is checked against its die when the battle is played.
pub(crate) fn read_logs(node: Node) -> Result<FaceLogs> {
    node.allow_keys("attacker defender")?;
    PerSide::try_from_fn(|side| {
        let mut logs = Vec::new();
        for (name, list) in node.required(side.id())?.members()? {
            let faces = read_each(&list.items(MAX_LOG_FACES)?, &|face| {
                face.id().map(String::from)
            })?;
            logs.push(FaceLog {
                name: name.into(),
                path: format!("throws.{}.{name}", side.id()),
                faces,
            });
        }
        Ok(logs)
    })
}

pub(crate) fn write_logs(logs: &FaceLogs) -> Value {
    let write = |log: &FaceLog| Value::list(log.faces.iter().map(String::as_str));
    PerSide::from_fn(|side| {
        Value::object(logs[side].iter().map(|log| (log.name.as_str(), write(log))))
    })
    .into()
}
