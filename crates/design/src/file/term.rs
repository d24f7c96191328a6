//! What every named thing in a game has.

use serde::{Deserialize, Deserializer, Serialize};

#[cfg(test)]
use super::describe::{COLOR, IMAGE, within};
use super::id::Id;
use super::text::Text;
#[cfg(test)]
use crate::limits;

/// A named thing in a game: a die, face, symbol, piece, tag, choice, option, number, tally, follow-up or result.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema, ts_rs::TS))]
#[cfg_attr(test, schemars(rename = "term"))]
pub struct Term {
    /// What battles, reports and the rest of the file call it.
    pub id: Id,
    /// Its label. By default the id, written as a word.
    pub name: Option<Text>,
    /// One of it in a sentence, with its article or number.
    pub one: Option<Text>,
    /// Several of it in a sentence.
    pub many: Option<Text>,
    /// A picture's name, or else up to four letters to draw.
    #[cfg_attr(test, schemars(transform = within(limits::ART)))]
    pub art: Option<String>,
    /// `#` and six hexadecimal digits. A die's is that of its body.
    #[cfg_attr(test, schemars(pattern(COLOR)))]
    pub color: Option<String>,
    /// Whether its art is drawn hollow.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub outline: bool,
    /// A PNG, JPEG or WebP as a base64 `data:` address.
    #[cfg_attr(test, schemars(pattern(IMAGE)))]
    pub image: Option<String>,
}

impl Term {
    /// A term with an id, a name and nothing else.
    pub fn named(id: impl Into<Id>, name: impl Into<Text>) -> Term {
        Term {
            name: Some(name.into()),
            ..Term::from(id.into())
        }
    }

    /// Its name as a player sees it.
    pub fn label(&self, language: &str) -> String {
        match &self.name {
            Some(name) => name.get(language).to_owned(),
            None => self.id.as_name(),
        }
    }

    /// The art that stands for it on a face.
    pub fn art_or_id(&self) -> &str {
        self.art.as_deref().unwrap_or(&self.id)
    }

    /// Sets its name, and drops its forms for a sentence, which would still have the old one.
    pub fn rename(&mut self, name: Option<Text>) {
        self.name = name;
        self.one = None;
        self.many = None;
    }

    pub(crate) fn texts_mut(&mut self) -> impl Iterator<Item = &mut Text> {
        [&mut self.name, &mut self.one, &mut self.many]
            .into_iter()
            .flatten()
    }
}

impl From<Id> for Term {
    fn from(id: Id) -> Term {
        Term {
            id,
            ..Term::default()
        }
    }
}

/// Reads a list in which a term may be written as just its id.
pub(super) fn ids_or_objects<'de, D, T>(source: D) -> Result<Vec<T>, D::Error>
where
    D: Deserializer<'de>,
    T: Deserialize<'de> + From<Id>,
{
    #[derive(Deserialize)]
    #[serde(untagged)]
    enum Entry<T> {
        Id(Id),
        Object(T),
    }

    let entries = Vec::<Entry<T>>::deserialize(source)?;
    let written_out = entries.into_iter().map(|entry| match entry {
        Entry::Id(id) => T::from(id),
        Entry::Object(object) => object,
    });
    Ok(written_out.collect())
}
