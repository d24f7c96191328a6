//! When two games are the same. Storage and other programs reorder an object's keys.

use crate::game::Game;
use crate::prelude::*;

/// The keys that hold a [`Text`](crate::Text), or a list of them.
const TEXT_KEYS: &str = "name one many variant summary credit title text success failure short";

/// Games are equal when their files are, whatever the order of keys. That order matters only in a text with no
/// English, whose first language is its fallback.
impl PartialEq for Game {
    fn eq(&self, other: &Game) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
            || (self.id() == other.id() && is_same("", self.file(), other.file()))
    }
}

/// Compares two values that both stand under `key` in a checked file.
fn is_same(key: &str, one: &Value, other: &Value) -> bool {
    match (one, other) {
        // It is never checked, so it can have too many keys to search.
        _ if key == "$schema" => one == other,
        (Value::List(one), Value::List(other)) => {
            let mut pairs = one.iter().zip(other);
            one.len() == other.len() && pairs.all(|(one, other)| is_same(key, one, other))
        }
        (Value::Object(_), Value::Object(_)) => {
            let is_in_other =
                |(key, value)| other.get(key).is_some_and(|same| is_same(key, value, same));
            members(one).count() == members(other).count()
                && members(one).all(is_in_other)
                && fallback_text(key, one) == fallback_text(key, other)
        }
        _ => one == other,
    }
}

fn members(object: &Value) -> impl Iterator<Item = (&str, &Value)> {
    let members = match object {
        Value::Object(members) => members.as_slice(),
        _ => &[],
    };
    let present = members.iter().filter(|(_, value)| !value.is_null());
    present.map(|(key, value)| (key.as_str(), value))
}

/// What an object under `key` says in a language that it lacks, if it is a text.
fn fallback_text<'a>(key: &str, object: &'a Value) -> Option<&'a str> {
    TEXT_KEYS.split(' ').find(|known| *known == key)?;
    let (_, first) = members(object).next()?;
    object.get("en").unwrap_or(first).as_str()
}
