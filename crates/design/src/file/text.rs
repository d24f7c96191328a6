//! A game's own words.

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

/// A string, or one for each language code.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(untagged)]
pub enum Text {
    /// The same words for every reader.
    Plain(String),
    /// Words by language code. In a draft, those of a language may be blank.
    ByLanguage(
        #[cfg_attr(test, ts(type = "Readonly<Record<string, string>>"))] IndexMap<String, String>,
    ),
}

impl Text {
    /// The words in `language`, or else in English, or else in the first language that has some.
    pub fn get(&self, language: &str) -> &str {
        match self {
            Text::Plain(words) => words,
            Text::ByLanguage(all) => [all.get(language), all.get("en")]
                .into_iter()
                .flatten()
                .chain(all.values())
                .find(|words| !is_blank(words))
                .map_or("", String::as_str),
        }
    }

    /// What a text box shows: like [`Text::get`], but a language that the user has cleared stays clear.
    pub(crate) fn entered(&self, language: &str) -> &str {
        match self {
            Text::ByLanguage(all) if all.contains_key(language) => &all[language],
            _ => self.get(language),
        }
    }

    /// The text after `words` are typed in `language`. Other languages stay. None if no words are left.
    pub(crate) fn retyped(old: Option<Text>, language: &str, words: &str) -> Option<Text> {
        let text = match old {
            Some(Text::ByLanguage(mut all)) => {
                all.insert(language.to_owned(), words.to_owned());
                Text::ByLanguage(all)
            }
            _ => Text::from(words),
        };
        (!is_blank(text.get(language))).then_some(text)
    }

    pub(crate) fn drop_blank_languages(&mut self) {
        if let Text::ByLanguage(all) = self {
            all.retain(|_, words| !is_blank(words));
        }
    }
}

fn is_blank(words: &str) -> bool {
    words.trim().is_empty()
}

impl From<String> for Text {
    fn from(words: String) -> Text {
        Text::Plain(words)
    }
}

impl From<&str> for Text {
    fn from(words: &str) -> Text {
        Text::Plain(words.to_owned())
    }
}
