//! Places inside a game file, named by paths such as `dice/0/faces/2`.

use splatter_core::Value;

/// A value from JSON text that this crate wrote itself.
pub(crate) fn literal(text: &str) -> Value {
    Value::parse(text).unwrap_or_default()
}

pub(crate) fn object(members: &[(&str, Value)]) -> Value {
    let mut object = Value::Object(Vec::new());
    members
        .iter()
        .for_each(|(key, value)| object.insert(key, value.clone()));
    object
}

/// The items of a list. Anything else has none.
pub fn items(value: &Value) -> &[Value] {
    if let Value::List(items) = value {
        items
    } else {
        &[]
    }
}

/// The id of a term, which may be written as just that.
pub fn id_of(term: &Value) -> &str {
    term.get("id").unwrap_or(term).as_str().unwrap_or_default()
}

/// Null if there is nothing there.
pub(crate) fn at<'a>(root: &'a Value, path: &str) -> &'a Value {
    let step = |value: &'a Value, key: &str| {
        key.parse()
            .map_or_else(|_| value.get(key), |place: usize| items(value).get(place))
    };
    path.split('/')
        .filter(|key| !key.is_empty())
        .try_fold(root, step)
        .unwrap_or(&Value::Null)
}

pub(crate) fn at_mut<'a>(root: &'a mut Value, path: &str) -> Option<&'a mut Value> {
    path.split('/')
        .filter(|key| !key.is_empty())
        .try_fold(root, |value, key| match value {
            Value::List(items) => items.get_mut(key.parse::<usize>().ok()?),
            Value::Object(members) => members
                .iter_mut()
                .find(|(name, _)| name == key)
                .map(|(_, member)| member),
            _ => None,
        })
}

/// Null removes a member or an item. A member keeps its place among the others.
pub(crate) fn set(root: &mut Value, path: &str, value: Value) {
    let (parent, key) = path.rsplit_once('/').unwrap_or(("", path));
    match (at_mut(root, path), value) {
        (Some(old), value) if value != Value::Null => *old = value,
        (_, value) => match (at_mut(root, parent), key.parse::<usize>()) {
            (Some(Value::List(items)), Ok(place)) if place < items.len() => {
                drop(items.remove(place))
            }
            (Some(parent), _) => parent.insert(key, value),
            (None, _) => {}
        },
    }
}

/// Changes the list at `path`, which is made if need be.
pub(crate) fn edit_list(root: &mut Value, path: &str, change: &mut dyn FnMut(&mut Vec<Value>)) {
    let mut list = items(at(root, path)).to_vec();
    change(&mut list);
    set(root, path, Value::List(list));
}

pub(crate) fn ids(list: &Value) -> Vec<String> {
    items(list).iter().map(|term| id_of(term).into()).collect()
}

/// An id made from `words`, and numbered if it is `taken`.
pub(crate) fn fresh_id(words: &str, taken: &[String]) -> String {
    let words = words.to_ascii_lowercase();
    let parts: Vec<&str> = words
        .split(|letter: char| !letter.is_ascii_alphanumeric())
        .filter(|part| !part.is_empty())
        .collect();
    let stem = if parts.is_empty() {
        "item".into()
    } else {
        format!("{:.34}", parts.join("-"))
    };
    let numbered = (2..taken.len() + 3).map(|number| format!("{stem}-{number}"));
    [stem.clone()]
        .into_iter()
        .chain(numbered)
        .find(|id| !taken.contains(id))
        .unwrap_or(stem)
}
