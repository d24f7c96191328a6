//! Keeps a draft whole after a change: whatever referred to a thing that is gone goes too.

use splatter_core::Value;

use crate::tree::{at, at_mut, edit_list, id_of, ids, items, set};

/// The ids of every option of every choice.
pub(crate) fn conditions(file: &Value) -> Vec<String> {
    items(at(file, "choices"))
        .iter()
        .flat_map(|choice| ids(at(choice, "options")))
        .collect()
}

fn is_among(value: &Value, known: &[String]) -> bool {
    known.iter().any(|id| id == id_of(value))
}

fn keep_known(owner: &mut Value, path: &str, known: &[String]) {
    if let Some(Value::List(list)) = at_mut(owner, path) {
        list.retain(|id| is_among(id, known));
    }
}

pub(crate) fn mend(file: &mut Value) {
    let [symbols, dice, tallies] = ["symbols", "dice", "tallies"].map(|key| ids(at(file, key)));
    let (tags, conditions) = (
        [ids(at(file, "tags")), ids(at(file, "pieces"))].concat(),
        conditions(file),
    );
    let is_one_sided = *at(file, "sides") == 1.into();
    edit_list(file, "dice", &mut |dice| {
        for die in dice {
            edit_list(die, "faces", &mut |faces| {
                faces
                    .iter_mut()
                    .for_each(|face| keep_known(face, "symbols", &symbols));
            });
        }
    });
    edit_list(file, "pieces", &mut |pieces| {
        for piece in pieces {
            keep_known(piece, "tags", &tags);
            if !is_among(at(piece, "die"), &dice) {
                set(piece, "die", dice.first().cloned().into());
            }
        }
    });
    // A rule that lost a guard would quietly count for more, so it goes whole.
    let mut is_whole = |rule: &mut Value| {
        keep_known(rule, "symbol", &symbols);
        if let Some(Value::Object(adds)) = at_mut(rule, "add") {
            adds.retain(|(tally, _)| tallies.contains(tally));
        }

        !items(at(rule, "symbol")).is_empty()
            && ["piece", "enemy"]
                .iter()
                .all(|key| rule.get(key).is_none_or(|tag| is_among(tag, &tags)))
            && items(at(rule, "when"))
                .iter()
                .all(|condition| is_among(condition, &conditions))
    };
    edit_list(file, "rules", &mut |rules| rules.retain_mut(&mut is_whole));
    keep_known(
        file,
        "rerollWhen",
        if file.get("reroll").is_some() {
            &conditions
        } else {
            &[]
        },
    );
    keep_known(file, "verdict/score", &tallies);
    if items(at(file, "verdict/score")).is_empty() {
        set(file, "verdict", Value::Null);
    } else if is_one_sided && *at(file, "verdict/atLeast") == Value::Null {
        set(file, "verdict/atLeast", 1.into());
    }
    keep_known(file, "start/conditions", &conditions);
    for path in ["start/attacker/pieces", "start/defender/pieces"] {
        if let Some(Value::Object(counts)) = at_mut(file, path) {
            counts.retain(|(piece, _)| tags.contains(piece));
        }
    }
}

/// Drops what belongs to the other number of sides. A draft keeps both, so that changing back loses nothing.
pub(crate) fn fit_to_sides(file: &mut Value) {
    let is_one_sided = *at(file, "sides") == 1.into();
    let others = if is_one_sided {
        "verdict/ties start/defender"
    } else {
        "verdict/atLeast verdict/success verdict/failure"
    };
    others
        .split(' ')
        .for_each(|path| set(file, path, Value::Null));
    if is_one_sided {
        edit_list(file, "rules", &mut |rules| {
            rules
                .iter_mut()
                .for_each(|rule| rule.insert("enemy", Value::Null));
        });
    }
}
