//! The JSON value that all input and output uses.

use crate::prelude::*;

/// JSON data whose objects keep the order of their keys.
#[doc(alias = "json")]
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Value {
    /// `null`. As an object's member it means the same as no member.
    #[default]
    Null,
    /// `true` or `false`.
    Bool(bool),
    /// A number.
    Number(f64),
    /// A string.
    String(String),
    /// An array.
    List(Vec<Value>),
    /// An object.
    Object(Vec<(String, Value)>),
}

/// Builds a [`Value::Object`], leaving out members that are null.
macro_rules! object {
    ($($key:expr => $value:expr),* $(,)?) => {{
        let mut object = $crate::Value::Object(alloc::vec::Vec::new());
        $(object.insert($key, $crate::Value::from($value));)*
        object
    }};
}

impl Value {
    /// An object's member.
    pub fn get(&self, key: &str) -> Option<&Value> {
        let Value::Object(members) = self else {
            return None;
        };
        members
            .iter()
            .find(|(name, value)| name == key && !value.is_null())
            .map(|(_, value)| value)
    }

    /// The text of a string.
    pub fn as_str(&self) -> Option<&str> {
        if let Value::String(text) = self {
            Some(text)
        } else {
            None
        }
    }

    /// Sets an object's member, or removes it when `value` is null. Other kinds of value stay as they are.
    pub fn insert(&mut self, key: &str, value: Value) {
        let Value::Object(members) = self else { return };
        members.retain(|(name, _)| name != key);
        if !value.is_null() {
            members.push((key.into(), value));
        }
    }

    pub(crate) fn is_null(&self) -> bool {
        matches!(self, Value::Null)
    }

    /// Null in place of an empty list or object, so that `object!` leaves it out.
    pub(crate) fn unless_empty(self) -> Value {
        match &self {
            Value::List(items) if items.is_empty() => Value::Null,
            Value::Object(members) if members.is_empty() => Value::Null,
            _ => self,
        }
    }

    /// A lower bound on the bytes that this takes as JSON text.
    pub(crate) fn min_json_len(&self) -> usize {
        match self {
            Value::String(text) => text.len() + 2,
            Value::List(items) => {
                1 + items
                    .iter()
                    .map(|item| item.min_json_len() + 1)
                    .sum::<usize>()
            }
            Value::Object(members) => {
                1 + members
                    .iter()
                    .map(|(key, value)| key.len() + 4 + value.min_json_len())
                    .sum::<usize>()
            }
            _ => 1,
        }
    }

    pub(crate) fn list<T: Into<Value>>(items: impl IntoIterator<Item = T>) -> Value {
        Value::List(items.into_iter().map(Into::into).collect())
    }

    pub(crate) fn object<'a, T: Into<Value>>(
        members: impl IntoIterator<Item = (&'a str, T)>,
    ) -> Value {
        Value::Object(
            members
                .into_iter()
                .map(|(key, value)| (key.into(), value.into()))
                .collect(),
        )
    }
}

macro_rules! convert {
    ($($from:ty: |$it:ident| $value:expr;)*) => {$(
        impl From<$from> for Value {
            fn from($it: $from) -> Value {
                $value
            }
        }
    )*};
}

convert! {
    bool: |it| Value::Bool(it);
    f64: |it| Value::Number(it);
    i32: |it| Value::Number(it.into());
    u32: |it| Value::Number(it.into());
    usize: |it| Value::Number(it as f64);
    &str: |it| Value::String(it.into());
    String: |it| Value::String(it);
}

impl<T: Into<Value>> From<Option<T>> for Value {
    fn from(value: Option<T>) -> Value {
        value.map_or(Value::Null, Into::into)
    }
}
