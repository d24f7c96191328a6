//! Moves typed parts to and from the core's [`Value`].
//!
//! Both ways go through JSON text, because `serde_json::Value` would sort the keys.

use serde::Serialize;
use serde::de::DeserializeOwned;
use splatter_core::Value;

/// Members that are `None` are left out.
pub(crate) fn to_value(part: &impl Serialize) -> Value {
    // Only an opaque value that is nested too deep can fail here, and the core refuses the null that stands for it.
    let mut value = convert(part).unwrap_or_default();
    drop_nulls(&mut value);
    value
}

/// A member that is null counts as absent, as it does in the core.
pub(crate) fn from_value<T: DeserializeOwned>(value: &Value) -> serde_json::Result<T> {
    let mut value = value.clone();
    drop_nulls(&mut value);
    convert(&value)
}

fn convert<T: DeserializeOwned>(source: &impl Serialize) -> serde_json::Result<T> {
    serde_json::from_str(&serde_json::to_string(source)?)
}

fn drop_nulls(value: &mut Value) {
    match value {
        Value::List(items) => items.iter_mut().for_each(drop_nulls),
        Value::Object(members) => {
            members.retain(|(_, member)| *member != Value::Null);
            for (_, member) in members {
                drop_nulls(member);
            }
        }
        _ => {}
    }
}

/// Spells `current` as `original` does, wherever it has not changed.
///
/// The types forget the order of keys, shorthands, and defaults that were written out. `loaded` is what they
/// wrote for `original` before any edit, so what differs from it is an edit and the rest is spelling.
pub(super) fn respell(current: Value, loaded: &Value, original: &Value) -> Value {
    if current == *loaded {
        return original.clone();
    }
    match (current, loaded, original) {
        (Value::Object(members), Value::Object(_), Value::Object(original)) => {
            Value::Object(respell_members(members, loaded, original))
        }
        (Value::List(items), Value::List(loaded), Value::List(original)) => {
            let respell_item = |item: Value| {
                let mut pairs = loaded.iter().zip(original);
                match pairs.find(|(loaded, _)| is_same_thing(loaded, &item)) {
                    Some((loaded, original)) => respell(item, loaded, original),
                    None => item,
                }
            };
            Value::List(items.into_iter().map(respell_item).collect())
        }
        (current, ..) => current,
    }
}

fn respell_members(
    mut current: Vec<(String, Value)>,
    loaded: &Value,
    original: &[(String, Value)],
) -> Vec<(String, Value)> {
    let mut members = Vec::new();
    for (key, original) in original.iter().filter(|(_, value)| *value != Value::Null) {
        let index = current.iter().position(|(name, _)| name == key);
        let member = match (index.map(|index| current.remove(index).1), loaded.get(key)) {
            (Some(member), Some(loaded)) => respell(member, loaded, original),
            (Some(added), None) => added,
            (None, Some(_removed)) => continue,
            (None, None) => original.clone(),
        };
        members.push((key.clone(), member));
    }
    members.append(&mut current);
    members
}

fn is_same_thing(one: &Value, other: &Value) -> bool {
    match one.get("id") {
        Some(id) => other.get("id") == Some(id),
        None => one == other,
    }
}
