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

    pub(crate) fn error(self, code: ErrorCode, cause: &str) -> Error {
        Error::new(code, &self.path(), cause)
    }

    /// Fails with `cause` unless `holds`.
    pub(crate) fn ensure(self, holds: bool, code: ErrorCode, cause: &str) -> Result<()> {
        if holds {
            Ok(())
        } else {
            Err(self.error(code, cause))
        }
    }

    pub(crate) fn wrong_type(self, expected: &str) -> Error {
        let found = match self.value {
            Value::Null => "nothing",
            Value::Bool(_) => "a boolean",
            Value::Number(_) => "a number",
            Value::String(_) => "a string",
            Value::List(_) => "an array",
            Value::Object(_) => "an object",
        };
        self.error(
            ErrorCode::WrongType,
            &format!("expected {expected}, found {found}"),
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
            Error::new(ErrorCode::Missing, key, "this is required").within(&self.path())
        })
    }

    fn ensure_object(self) -> Result<&'a [(String, Value)]> {
        let Value::Object(members) = self.value else {
            return Err(self.wrong_type("an object"));
        };
        Ok(members)
    }

    /// An object's members, except those that are null.
    pub(crate) fn members(self) -> Result<Vec<(&'a str, Node<'a>)>> {
        let members = self.ensure_object()?;
        self.ensure(
            members.len() <= MAX_MEMBERS,
            ErrorCode::TooLarge,
            "an object can have 1100 keys",
        )?;
        let mut nodes: Vec<(&str, Node)> = Vec::new();
        for (key, value) in members.iter().filter(|(_, value)| !value.is_null()) {
            let node = Node { value, ..self };
            let is_first = nodes.iter().all(|(seen, _)| seen != key);
            node.ensure(is_first, ErrorCode::Duplicate, "this key is given twice")?;
            nodes.push((key, node));
        }
        Ok(nodes)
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
            _ => return Err(self.wrong_type("an array")),
        };
        if items.len() > limit {
            let cause = format!("{} entries are too many; the limit is {limit}", items.len());
            return Err(self.error(ErrorCode::TooLarge, &cause));
        }
        Ok(items.iter().map(|value| Node { value, ..self }).collect())
    }

    /// An array's items. Fails if there are none.
    pub(crate) fn nonempty_items(self, limit: usize) -> Result<Vec<Node<'a>>> {
        let items = self.items(limit)?;
        self.ensure(
            !items.is_empty(),
            ErrorCode::Missing,
            "this needs at least one entry",
        )?;
        Ok(items)
    }

    pub(crate) fn str(self) -> Result<&'a str> {
        self.value
            .as_str()
            .ok_or_else(|| self.wrong_type("a string"))
    }

    pub(crate) fn text(self, limit: usize) -> Result<&'a str> {
        let text = self.str()?;
        if text.chars().count() > limit {
            return Err(self.error(
                ErrorCode::TooLarge,
                &format!("the limit is {limit} characters"),
            ));
        }
        Ok(text)
    }

    pub(crate) fn id(self) -> Result<&'a str> {
        let id = self.str()?;
        let plain = id
            .bytes()
            .all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-'));
        let cause = "an id is 1 to 40 lower-case letters, digits and hyphens";
        self.ensure(
            plain && (1..=MAX_ID).contains(&id.len()),
            ErrorCode::BadId,
            cause,
        )?;
        Ok(id)
    }

    /// A boolean. Null reads as false.
    pub(crate) fn bool_or_false(self) -> Result<bool> {
        match self.value {
            Value::Bool(value) => Ok(*value),
            Value::Null => Ok(false),
            _ => Err(self.wrong_type("true or false")),
        }
    }

    fn number(self) -> Result<f64> {
        if let Value::Number(number) = self.value {
            Ok(*number)
        } else {
            Err(self.wrong_type("a number"))
        }
    }

    pub(crate) fn integer(self, range: RangeInclusive<i32>) -> Result<i32> {
        let number = self.number()?;
        let whole = number as i32;
        if f64::from(whole) != number || !range.contains(&whole) {
            let cause = format!(
                "expected a whole number from {} to {}",
                range.start(),
                range.end()
            );
            return Err(self.error(ErrorCode::OutOfRange, &cause));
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
            .ok_or_else(|| self.error(ErrorCode::OutOfRange, Amount::EXPECTED))
    }

    /// A format's version. Fails if it is newer than `known`.
    pub(crate) fn version(self, known: u32) -> Result<u32> {
        let version = self.count(1, 1_000_000)?;
        if version > known {
            let cause = format!(
                "version {version} needs a newer Flag & Splatter; this one reads up to {known}"
            );
            return Err(self.error(ErrorCode::NewerFormat, &cause));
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
            return Err(self.error(ErrorCode::Duplicate, &format!("\"{id}\" is given twice")));
        }
        Ok(())
    }
}

pub(crate) fn unknown(code: ErrorCode, path: &str, name: &str, known: &[&str]) -> Error {
    let what = code.as_str().strip_prefix("unknown-").unwrap_or("choice");
    let expected = match known {
        [] => "there are none here".into(),
        _ => format!("expected one of: {}", known.join(", ")),
    };
    Error::new(
        code,
        path,
        &format!("unknown {what} \"{}\"; {expected}", truncate(name)),
    )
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
