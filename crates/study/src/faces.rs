//! A file has a die's distinct faces, each with its copies. A draft has every side, so that each can be changed.

use splatter_core::Value;

use crate::tree::{at, at_mut, fresh_id, id_of, ids, items, set};

fn each_die(file: &mut Value, change: fn(&[Value]) -> Vec<Value>) {
    let Some(Value::List(dice)) = at_mut(file, "dice") else {
        return;
    };
    for die in dice
        .iter_mut()
        .filter(|die| matches!(at(die, "faces/0"), Value::Object(_)))
    {
        let faces = change(items(at(die, "faces")));
        set(die, "faces", Value::List(faces));
    }
}

pub(crate) fn spread(file: &mut Value) {
    each_die(file, |faces| {
        let sides = |face: &Value| {
            let (mut side, copies) = (
                face.clone(),
                if let Value::Number(copies) = at(face, "copies") {
                    *copies as usize
                } else {
                    1
                },
            );
            side.insert("copies", Value::Null);
            vec![side; copies]
        };
        faces.iter().flat_map(sides).collect()
    });
}

/// Sides that are the same in all but id become one face, and each face gets an id of its own.
pub(crate) fn gather(file: &mut Value) {
    each_die(file, |sides| {
        let mut faces: Vec<Value> = Vec::new();
        let are_alike = |one: &Value, other: &Value| {
            ["name", "symbols", "art", "color", "outline", "image"]
                .iter()
                .all(|key| at(one, key) == at(other, key))
        };
        for side in sides {
            if faces.iter().any(|face| are_alike(face, side)) {
                continue;
            }
            let (mut face, taken) = (side.clone(), ids(&Value::List(faces.clone())));
            if taken.iter().any(|id| id == id_of(side)) {
                set(&mut face, "id", fresh_id(id_of(side), &taken).into());
            }
            face.insert(
                "copies",
                Some(sides.iter().filter(|other| are_alike(side, other)).count())
                    .filter(|copies| *copies > 1)
                    .into(),
            );
            faces.push(face);
        }
        faces
    });
}
