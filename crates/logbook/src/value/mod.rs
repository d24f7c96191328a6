//! Moves typed data to and from the core's [`Value`], through serde.
//!
//! `serde_json::Value` would do the same, but it sorts keys, and its error messages put a
//! floating-point printer into the first download.

mod de;
mod ser;

use std::fmt;
use std::hash::Hasher;

use serde::{Deserialize, Serialize};
use siphasher::sip128::{Hasher128, SipHasher};
use splatter_core::Value;

/// The data does not have the shape of its type.
#[derive(Debug)]
struct Mismatch;

impl fmt::Display for Mismatch {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("the data does not have the expected shape")
    }
}

impl std::error::Error for Mismatch {}

impl serde::de::Error for Mismatch {
    fn custom<T: fmt::Display>(_: T) -> Mismatch {
        Mismatch
    }
}

impl serde::ser::Error for Mismatch {
    fn custom<T: fmt::Display>(_: T) -> Mismatch {
        Mismatch
    }
}

pub(crate) fn from_value<'a, T: Deserialize<'a>>(value: &'a Value) -> Option<T> {
    T::deserialize(de::FromValue(value)).ok()
}

pub(crate) fn to_value(data: &impl Serialize) -> Value {
    // Only data that JSON cannot hold fails, and no stored type has any.
    data.serialize(ser::ToValue).unwrap_or_default()
}

/// An object's members, null ones included. Any other value has none.
pub(crate) fn members(value: &Value) -> &[(String, Value)] {
    match value {
        Value::Object(members) => members,
        _ => &[],
    }
}

/// A list's items. Any other value has none.
pub(crate) fn items(value: Option<&Value>) -> &[Value] {
    match value {
        Some(Value::List(items)) => items,
        _ => &[],
    }
}

/// Whether any string in a value, at any depth, passes a test.
pub(crate) fn any_text(value: &Value, test: &mut dyn FnMut(&str) -> bool) -> bool {
    match value {
        Value::String(text) => test(text),
        Value::List(items) => items.iter().any(|item| any_text(item, test)),
        Value::Object(members) => members.iter().any(|(_, member)| any_text(member, test)),
        _ => false,
    }
}

pub(crate) fn member_mut<'a>(value: &'a mut Value, key: &str) -> Option<&'a mut Value> {
    let Value::Object(members) = value else {
        return None;
    };
    let (_, member) = members.iter_mut().find(|(name, _)| name == key)?;
    Some(member)
}

/// Unlike [`Value::insert`], this keeps a member where it stands, and keeps a null one.
pub(crate) fn set_member(object: &mut Value, key: &str, value: Value) {
    if let Some(member) = member_mut(object, key) {
        *member = value;
    } else if let Value::Object(members) = object {
        members.push((key.into(), value));
    }
}

/// The same for equal data, whatever the order of its keys, which JavaScript changes when they look
/// like numbers. It is part of the storage format.
pub(crate) fn fingerprint(value: &Value) -> u128 {
    let mut hasher = SipHasher::new();
    match value {
        Value::Null => hasher.write(b"0"),
        Value::Bool(true) => hasher.write(b"t"),
        Value::Bool(false) => hasher.write(b"f"),
        Value::Number(number) => {
            hasher.write(b"n");
            // Adding zero turns -0 into 0.
            hasher.write(&(number + 0.0).to_le_bytes());
        }
        Value::String(text) => {
            hasher.write(b"s");
            hasher.write(text.as_bytes());
        }
        Value::List(items) => {
            hasher.write(b"l");
            for item in items {
                hasher.write(&fingerprint(item).to_le_bytes());
            }
        }
        Value::Object(members) => {
            let present = members.iter().filter(|(_, value)| *value != Value::Null);
            let sum = present.fold(0u128, |sum, (key, value)| {
                let mut member = SipHasher::new();
                member.write(&fingerprint(value).to_le_bytes());
                member.write(key.as_bytes());
                sum.wrapping_add(member.finish128().into())
            });
            hasher.write(b"o");
            hasher.write(&sum.to_le_bytes());
        }
    }
    hasher.finish128().into()
}

/// Whether two values are equal, whatever the order of their keys.
pub(crate) fn is_same(one: &Value, other: &Value) -> bool {
    fingerprint(one) == fingerprint(other)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn of(json: &str) -> u128 {
        fingerprint(&Value::parse(json).unwrap())
    }

    /// The values come from a separate implementation of SipHash-2-4.
    #[test]
    fn fingerprints_never_change() {
        for (json, expected) in [
            ("null", 0xcb0a22e400d01673c8d8c7a3f555bab2),
            ("[true, false]", 0xe8c63e1754048423abe6edd49f0b63a3),
            ("-1.5", 0xeb3cb7448da12d2e73c0b6a199d7668b),
            (r#""Été""#, 0xcd79531238342c73f3aecf95426203e8),
            (r#"{"6": [1], "4": {}}"#, 0xa99e767043a8037679e39726b87221c6),
        ] {
            assert_eq!(of(json), expected, "{json}");
        }
    }

    #[test]
    fn a_fingerprint_ignores_only_what_storage_may_change() {
        assert_eq!(
            of(r#"{"6": 0, "4": 1}"#),
            of(r#"{"4": 1, "x": null, "6": -0}"#)
        );
        assert_ne!(of(r#"{"6": 0, "4": 1}"#), of(r#"{"6": 1, "4": 0}"#));
        assert_ne!(of("[0, 1]"), of("[1, 0]"));
    }
}
