//! serde support for [`Value`].

use core::fmt;

use serde::de::{self, DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Serialize, Serializer};

use super::{MAX_BYTES, MAX_DEPTH, too_deep, too_large};
use crate::error::join;
use crate::input::node::truncate;
use crate::prelude::*;

impl Value {
    /// Reads untrusted input from any self-describing serde format, with limits on size and depth.
    /// Unlike `Deserialize`, it gives an error that has a path.
    pub fn deserialize_from<'de>(source: impl Deserializer<'de>) -> Result<Value> {
        let mut reader = Reader::new(MAX_BYTES);
        (&mut reader).deserialize(source).map_err(|cause| {
            reader
                .refusal
                .unwrap_or_else(|| not_json(&cause).within(&reader.path))
        })
    }
}

/// For stored data. It keeps the order of keys and limits depth, but unlike [`Value::deserialize_from`] it
/// does not limit size.
impl<'de> Deserialize<'de> for Value {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Value, D::Error> {
        Reader::new(usize::MAX).deserialize(source)
    }
}

fn not_json(cause: &dyn fmt::Display) -> Error {
    Error::new(
        ErrorCode::NotJson,
        "",
        Phrase::new("error.not-data").with("detail", cause.to_string()),
    )
}

struct Reader {
    bytes_left: usize,
    depth: usize,
    refusal: Option<Error>,
    /// The path of the error, built from the innermost key outward as the error propagates.
    path: String,
}

impl Reader {
    fn new(bytes_left: usize) -> Reader {
        Reader {
            bytes_left,
            depth: 0,
            refusal: None,
            path: String::new(),
        }
    }

    fn spend<E: de::Error>(&mut self, bytes: usize) -> Result<(), E> {
        if bytes > self.bytes_left {
            self.refusal = Some(too_large());
        } else if self.depth > MAX_DEPTH {
            self.refusal = Some(too_deep());
        } else {
            self.bytes_left -= bytes;
            return Ok(());
        }
        Err(E::custom("the value is too large or nested too deep"))
    }
}

impl<'de> DeserializeSeed<'de> for &mut Reader {
    type Value = Value;

    fn deserialize<D: Deserializer<'de>>(self, source: D) -> Result<Value, D::Error> {
        self.spend(2)?;
        self.depth += 1;
        let value = source.deserialize_any(&mut *self);
        self.depth -= 1;
        value
    }
}

impl<'de> Visitor<'de> for &mut Reader {
    type Value = Value;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("an object, array, string, number, boolean or null")
    }

    fn visit_unit<E>(self) -> Result<Value, E> {
        Ok(Value::Null)
    }

    fn visit_bool<E>(self, value: bool) -> Result<Value, E> {
        Ok(Value::Bool(value))
    }

    fn visit_i64<E>(self, value: i64) -> Result<Value, E> {
        Ok(Value::Number(value as f64))
    }

    fn visit_u64<E>(self, value: u64) -> Result<Value, E> {
        Ok(Value::Number(value as f64))
    }

    fn visit_f64<E>(self, value: f64) -> Result<Value, E> {
        Ok(Value::Number(value))
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Value, E> {
        self.spend(text.len())?;
        Ok(text.into())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut source: A) -> Result<Value, A::Error> {
        let mut items = Vec::new();
        loop {
            match source.next_element_seed(&mut *self) {
                Ok(Some(item)) => items.push(item),
                Ok(None) => return Ok(Value::List(items)),
                Err(cause) => {
                    self.path = join(&format!("[{}]", items.len()), &self.path);
                    return Err(cause);
                }
            }
        }
    }

    fn visit_map<A: MapAccess<'de>>(self, mut source: A) -> Result<Value, A::Error> {
        let mut members = Vec::new();
        while let Some(key) = source.next_key_seed(&mut *self)? {
            let Value::String(key) = key else {
                return Err(de::Error::custom("a key must be a string"));
            };
            match source.next_value_seed(&mut *self) {
                Ok(value) => members.push((key, value)),
                Err(cause) => {
                    self.path = join(truncate(&key), &self.path);
                    return Err(cause);
                }
            }
        }
        Ok(Value::Object(members))
    }
}

impl Serialize for Value {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        match self {
            Value::Null => out.serialize_unit(),
            Value::Bool(value) => out.serialize_bool(*value),
            Value::Number(value) if f64::from(*value as i32) == *value => {
                out.serialize_i32(*value as i32)
            }
            Value::Number(value) => out.serialize_f64(*value),
            Value::String(text) => out.serialize_str(text),
            Value::List(items) => out.collect_seq(items),
            Value::Object(members) => {
                out.collect_map(members.iter().map(|(key, value)| (key, value)))
            }
        }
    }
}
