//! The ids by which the parts of a game refer to each other.

use std::ops::Deref;

use serde::{Deserialize, Serialize};

use crate::limits;

/// Room for a hyphen and the number that makes an id unique.
const SUFFIX_ROOM: usize = 6;

/// Lower-case letters, digits and hyphens. Renaming a thing never changes its id.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Id(String);

impl Id {
    /// A legal id made from `words`, numbered if it `is_taken`.
    pub fn unique(words: &str, is_taken: impl Fn(&Id) -> bool) -> Id {
        let words = words.to_ascii_lowercase();
        let parts: Vec<&str> = words
            .split(|letter: char| !letter.is_ascii_alphanumeric())
            .filter(|part| !part.is_empty())
            .collect();
        let mut stem = parts.join("-");
        stem.truncate(limits::ID.max as usize - SUFFIX_ROOM);
        if stem.is_empty() {
            stem.push_str("item");
        }
        let mut id = Id(stem.clone());
        let mut number = 1;
        while is_taken(&id) {
            number += 1;
            id = Id(format!("{stem}-{number}"));
        }
        id
    }

    /// The name that the core gives to a term that has none.
    pub(crate) fn as_name(&self) -> String {
        let mut name = self.0.replace('-', " ");
        if let Some(first) = name.get_mut(..1) {
            first.make_ascii_uppercase();
        }
        name
    }
}

impl Deref for Id {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl From<&str> for Id {
    fn from(id: &str) -> Id {
        Id(id.to_owned())
    }
}

impl From<String> for Id {
    fn from(id: String) -> Id {
        Id(id)
    }
}
