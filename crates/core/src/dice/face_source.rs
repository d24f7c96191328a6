//! Where faces come from: first those already thrown, then a seeded stream or real dice.
//!
//! Thrown faces are kept in named logs, and a die is identified by its log and its index there. A
//! log keeps the dice that a correction has made spare, so that none is ever thrown twice.

use crate::dice::die::Die;
use crate::dice::face_log::{DieLog, FaceLog, FaceLogs, Throw, ThrowId};
use crate::dice::seed::{Seed, Stream};
use crate::game::sheet::MAX_DICE_A_SIDE;
use crate::input::node::{Node, ids, unknown};
use crate::prelude::*;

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

#[derive(Default)]
pub(crate) struct FaceSource {
    pub(crate) logs: PerSide<FaceLogs>,
    pub(crate) fallback: Fallback,
}

/// Where a face comes from when its log has no more.
#[derive(Default)]
pub(crate) enum Fallback {
    #[default]
    None,
    Stream(Box<Stream>),
    /// The faces that players have entered, and the faces that play has requested so far.
    Real(Vec<usize>, Vec<ThrowId>),
}

impl FaceSource {
    pub(crate) fn from_logs(logs: PerSide<FaceLogs>) -> FaceSource {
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

    /// The face of one throw of die number `index` in a log, as an index into the die's faces. Throws
    /// are requested in order, so one that is not in the log yet is made and appended.
    pub(crate) fn face(
        &mut self,
        side: Side,
        log: &str,
        index: usize,
        throw: Throw,
        die: &Die,
    ) -> Result<usize> {
        let log = self.logs[side].entry(side, log);
        if let Some(id) = log.face_mut(index, throw) {
            if let Some(face) = die.faces().iter().position(|face| face.term.id() == id) {
                return Ok(face);
            }
            let id = id.clone();
            let (list, number) = throw.location(&log.path, index);
            let path = format!("{list}[{number}]");
            return Err(unknown(
                ErrorCode::UnknownFace,
                &path,
                &id,
                &ids(die.faces()),
            ));
        }
        let face = match &mut self.fallback {
            Fallback::Stream(stream) => die.face_on(stream.below(die.sides())),
            Fallback::Real(faces, requests) => {
                requests.push(ThrowId {
                    side,
                    log: log.name.clone(),
                    index,
                    throw,
                });
                faces.get(requests.len() - 1).copied().unwrap_or(0)
            }
            Fallback::None => {
                let (list, number) = throw.location(&log.path, index);
                let cause = Phrase::new("error.missing-face").with("die", number + 1);
                return Err(Error::new(ErrorCode::TooFewFaces, &list, cause));
            }
        };
        let id = die
            .face_id(face)
            .map_err(|error| error.within(&throw.location(&log.path, index).0))?;
        log.push(index, throw, id);
        Ok(face)
    }

    /// Whether play has called for real dice that have not been entered.
    pub(crate) fn lacks_real_dice(&self) -> bool {
        matches!(&self.fallback, Fallback::Real(faces, requests) if requests.len() > faces.len())
    }

    /// Fails if a log holds more than the `thrown` faces that play has used.
    pub(crate) fn ensure_all_used(&self, side: Side, log: &str, thrown: usize) -> Result<()> {
        match self.logs[side].get(log) {
            Some(log) if log.dice.len() > thrown => {
                Err(too_many(&log.path, log.dice.len(), thrown))
            }
            _ => Ok(()),
        }
    }

    /// How many of these dice have not been thrown.
    pub(crate) fn missing_dice(&self, dice_groups: &PerSide<Vec<DiceGroup>>) -> u32 {
        let mut missing = 0;
        for side in Side::BOTH {
            for group in &dice_groups[side] {
                let thrown = self.logs[side].thrown(&group.log);
                missing += group.count.saturating_sub(thrown as u32);
            }
        }
        missing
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
            Ok(FaceLogs(logs))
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
    let mut dice = Vec::new();
    for face in list.items(MAX_DICE_A_SIDE as usize)? {
        dice.push(DieLog::new(
            known[face.one_of(&known, ErrorCode::UnknownFace)?],
        ));
    }
    Ok(FaceLog {
        name: group.log.clone(),
        path: format!("faces.{}.{}", side.id(), group.key),
        dice,
    })
}
