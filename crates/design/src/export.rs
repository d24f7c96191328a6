//! A game as a file to download.

use splatter_core::Game;

use crate::library::title;
use crate::wording::Wording;

/// A game file's text, and what to call it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Export {
    /// The file's name, without `.json`.
    pub name: String,
    /// JSON, indented for people to read.
    pub text: String,
    /// Whether it lacks the latest edits, because they have a fault. The user should be told.
    pub is_outdated: bool,
}

impl Export {
    /// A game's file.
    pub fn of(game: &Game, wording: &impl Wording) -> Export {
        let title = title(game, wording).to_lowercase();
        let words: Vec<&str> = title
            .split(|letter: char| !letter.is_alphanumeric())
            .filter(|word| !word.is_empty())
            .collect();
        let name = if words.is_empty() {
            game.id().to_owned()
        } else {
            words.join("-")
        };
        // An import takes a bare replacement character for a sign of the wrong encoding.
        let text = serde_json::to_string_pretty(game.file())
            .unwrap_or_default()
            .replace(char::REPLACEMENT_CHARACTER, "\\ufffd");
        Export {
            name,
            text: text + "\n",
            is_outdated: false,
        }
    }
}
