//! Validation of JSON input. API arguments, game files and stored records are all read through
//! [`Node`].

use core::ops::RangeInclusive;

use crate::amount::Amount;
use crate::error::join;
use crate::prelude::*;

const MAX_ID: usize = 40;
/// More than any format needs. The limit keeps the quadratic check for duplicate keys cheap.
const MAX_MEMBERS: usize = 1100;

/// A value within some input. Its path is computed only when there is an error to report.
#[derive(Clone, Copy)]
pub(crate) struct Node<'a> {
    root: &'a Value,
    pub(crate) value: &'a Value,
}

impl<'a> Node<'a> {
    pub(crate) fn root(value: &'a Value) -> Self {
        Node { root: value, value }
    }

    pub(crate) fn path(self) -> String {
        path_to(self.value, self.root).unwrap_or_default()
    }

    pub(crate) fn error(self, code: ErrorCode, cause: Phrase) -> Error {
        Error::new(code, &self.path(), cause)
    }

    /// Fails unless `holds`. `cause` is the code of a phrase that has no arguments.
    pub(crate) fn ensure(self, holds: bool, code: ErrorCode, cause: &'static str) -> Result<()> {
        if holds {
            Ok(())
        } else {
            Err(self.error(code, Phrase::new(cause)))
        }
    }

    /// `expected` is the code of the phrase that names the right type.
    pub(crate) fn wrong_type(self, expected: &'static str) -> Error {
        let found = match self.value {
            Value::Null => "error.type.null",
            Value::Bool(_) => "error.type.boolean",
            Value::Number(_) => "error.type.number",
            Value::String(_) => "error.type.string",
            Value::List(_) => "error.type.array",
            Value::Object(_) => "error.type.object",
        };
        self.error(
            ErrorCode::WrongType,
            Phrase::new("error.wrong-type")
                .with("expected", Phrase::new(expected))
                .with("found", Phrase::new(found)),
        )
    }

    /// The member `key`, which is null if there is none.
    pub(crate) fn child(self, key: &str) -> Node<'a> {
        Node {
            value: self.value.get(key).unwrap_or(&Value::Null),
            ..self
        }
    }

    pub(crate) fn optional(self, key: &str) -> Option<Node<'a>> {
        self.value.get(key).map(|value| Node { value, ..self })
    }

    pub(crate) fn required(self, key: &str) -> Result<Node<'a>> {
        self.ensure_object()?;
        self.optional(key).ok_or_else(|| {
            Error::new(ErrorCode::Missing, key, Phrase::new("error.required")).within(&self.path())
        })
    }

    fn ensure_object(self) -> Result<&'a [(String, Value)]> {
        let Value::Object(members) = self.value else {
            return Err(self.wrong_type("error.type.object"));
        };
        Ok(members)
    }

    /// An object's members, except those that are null.
    pub(crate) fn members(self) -> Result<Vec<(&'a str, Node<'a>)>> {
        if self.ensure_object()?.len() > MAX_MEMBERS {
            return Err(self.too_many_keys(MAX_MEMBERS));
        }
        let members = self.unchecked_members()?;
        for (index, (key, node)) in members.iter().enumerate() {
            let is_first = members[..index].iter().all(|(seen, _)| seen != key);
            node.ensure(is_first, ErrorCode::Duplicate, "error.key-twice")?;
        }
        Ok(members)
    }

    /// Like [`Node::members`], but there can be any number of them, and a key may be given twice.
    pub(crate) fn unchecked_members(self) -> Result<Vec<(&'a str, Node<'a>)>> {
        let mut members = Vec::new();
        for (key, value) in self.ensure_object()? {
            if !value.is_null() {
                members.push((key.as_str(), Node { value, ..self }));
            }
        }
        Ok(members)
    }

    pub(crate) fn too_many_keys(self, limit: usize) -> Error {
        let cause = Phrase::new("error.many-keys").with("limit", limit);
        self.error(ErrorCode::TooLarge, cause)
    }

    /// Checks that this is an object whose keys are all in `known`, a list separated by spaces.
    pub(crate) fn allow_keys(self, known: &str) -> Result<()> {
        let known: Vec<&str> = known.split(' ').collect();
        for (key, node) in self.members()? {
            node.find(key, &known, ErrorCode::UnknownKey)?;
        }
        Ok(())
    }

    /// An array's items. Null reads as no items.
    pub(crate) fn items(self, limit: usize) -> Result<Vec<Node<'a>>> {
        let items = match self.value {
            Value::List(items) => items,
            Value::Null => return Ok(Vec::new()),
            _ => return Err(self.wrong_type("error.type.array")),
        };
        if items.len() > limit {
            let cause = Phrase::new("error.many-entries")
                .with("count", items.len())
                .with("limit", limit);
            return Err(self.error(ErrorCode::TooLarge, cause));
        }
        Ok(items.iter().map(|value| Node { value, ..self }).collect())
    }

    /// An array's items. Fails if there are none.
    pub(crate) fn nonempty_items(self, limit: usize) -> Result<Vec<Node<'a>>> {
        let items = self.items(limit)?;
        self.ensure(!items.is_empty(), ErrorCode::Missing, "error.no-entries")?;
        Ok(items)
    }

    pub(crate) fn str(self) -> Result<&'a str> {
        self.value
            .as_str()
            .ok_or_else(|| self.wrong_type("error.type.string"))
    }

    pub(crate) fn text(self, limit: usize) -> Result<&'a str> {
        let text = self.str()?;
        if text.chars().count() > limit {
            return Err(self.error(
                ErrorCode::TooLarge,
                Phrase::new("error.long-text").with("limit", limit),
            ));
        }
        Ok(text)
    }

    pub(crate) fn id(self) -> Result<&'a str> {
        let id = self.str()?;
        let plain = id
            .bytes()
            .all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-'));
        if !plain || !(1..=MAX_ID).contains(&id.len()) {
            let cause = Phrase::new("error.id").with("limit", MAX_ID);
            return Err(self.error(ErrorCode::BadId, cause));
        }
        Ok(id)
    }

    /// A boolean. Null reads as false.
    pub(crate) fn bool_or_false(self) -> Result<bool> {
        match self.value {
            Value::Bool(value) => Ok(*value),
            Value::Null => Ok(false),
            _ => Err(self.wrong_type("error.type.true-or-false")),
        }
    }

    fn number(self) -> Result<f64> {
        if let Value::Number(number) = self.value {
            Ok(*number)
        } else {
            Err(self.wrong_type("error.type.number"))
        }
    }

    pub(crate) fn integer(self, range: RangeInclusive<i32>) -> Result<i32> {
        let number = self.number()?;
        let whole = number as i32;
        if f64::from(whole) != number || !range.contains(&whole) {
            let cause = Phrase::new("error.integer")
                .with("min", *range.start())
                .with("max", *range.end());
            return Err(self.error(ErrorCode::OutOfRange, cause));
        }
        Ok(whole)
    }

    pub(crate) fn count(self, min: u32, max: u32) -> Result<u32> {
        Ok(self.integer(min as i32..=max as i32)? as u32)
    }

    /// A count, or `default` for null.
    pub(crate) fn count_or(self, default: u32, min: u32, max: u32) -> Result<u32> {
        if self.value.is_null() {
            Ok(default)
        } else {
            self.count(min, max)
        }
    }

    pub(crate) fn amount(self) -> Result<Amount> {
        Amount::from_f64(self.number()?)
            .ok_or_else(|| self.error(ErrorCode::OutOfRange, Amount::out_of_range()))
    }

    /// An amount that may be below 0.
    pub(crate) fn signed_amount(self) -> Result<Amount> {
        let number = self.number()?;
        let size = Amount::from_f64(number.abs()).ok_or_else(|| {
            let cause = Phrase::new("error.decimal").with("min", Amount::ZERO - Amount::MAX);
            self.error(ErrorCode::OutOfRange, cause.with("max", Amount::MAX))
        })?;
        Ok(if number < 0.0 {
            Amount::ZERO - size
        } else {
            size
        })
    }

    /// A format's version. Fails if it is newer than `known`.
    pub(crate) fn version(self, known: u32) -> Result<u32> {
        let version = self.count(1, 1_000_000)?;
        if version > known {
            let cause = Phrase::new("error.version")
                .with("version", version)
                .with("known", known);
            return Err(self.error(ErrorCode::NewerFormat, cause));
        }
        Ok(version)
    }

    /// The index of this string in `known`.
    pub(crate) fn one_of(self, known: &[&str], code: ErrorCode) -> Result<usize> {
        self.find(self.str()?, known, code)
    }

    /// The index of `name` in `known`, or an error at this node that lists the known names.
    pub(crate) fn find(self, name: &str, known: &[&str], code: ErrorCode) -> Result<usize> {
        known
            .iter()
            .position(|id| *id == name)
            .ok_or_else(|| unknown(code, &self.path(), name, known))
    }

    /// Fails if `id` is in `earlier`.
    pub(crate) fn ensure_new(self, id: &str, earlier: &[&str]) -> Result<()> {
        if earlier.contains(&id) {
            let cause = Phrase::new("error.id-twice").with("id", Arg::verbatim(id));
            return Err(self.error(ErrorCode::Duplicate, cause));
        }
        Ok(())
    }
}

pub(crate) fn unknown(code: ErrorCode, path: &str, name: &str, known: &[&str]) -> Error {
    let what = match code {
        ErrorCode::UnknownKey => "error.what.key",
        ErrorCode::UnknownGame => "error.what.game",
        ErrorCode::UnknownPiece => "error.what.piece",
        ErrorCode::UnknownDie => "error.what.die",
        ErrorCode::UnknownFace => "error.what.face",
        ErrorCode::UnknownCondition => "error.what.condition",
        ErrorCode::UnknownName => "error.what.name",
        _ => "error.what.choice",
    };
    let cause = if known.is_empty() {
        Phrase::new("error.unknown-none")
    } else {
        Phrase::new("error.unknown").with("known", Arg::verbatim_list(known))
    };
    let cause = cause
        .with("what", Phrase::new(what))
        .with("name", Arg::verbatim(truncate(name)));
    Error::new(code, path, cause)
}

/// Shortens untrusted text for use in a message.
pub(crate) fn truncate(text: &str) -> &str {
    text.char_indices()
        .nth(60)
        .and_then(|(end, _)| text.get(..end))
        .unwrap_or(text)
}

/// The ids of named things, in order.
pub(crate) fn ids<T: AsRef<Term>>(things: &[T]) -> Vec<&str> {
    things.iter().map(|thing| thing.as_ref().id()).collect()
}

fn path_to(target: &Value, from: &Value) -> Option<String> {
    match from {
        _ if core::ptr::eq(target, from) => Some(String::new()),
        Value::List(items) => items.iter().enumerate().find_map(|(index, item)| {
            path_to(target, item).map(|rest| join(&format!("[{index}]"), &rest))
        }),
        Value::Object(members) => members
            .iter()
            .find_map(|(key, value)| path_to(target, value).map(|rest| join(truncate(key), &rest))),
        _ => None,
    }
}

/// Reads each node in turn. Unlike `collect`, it adds little wasm at each call site.
pub(crate) fn read_each<'a, T>(
    nodes: &[Node<'a>],
    read: &dyn Fn(Node<'a>) -> Result<T>,
) -> Result<Vec<T>> {
    let mut things = Vec::new();
    for &node in nodes {
        things.push(read(node)?);
    }
    Ok(things)
}
