//! A game as a file's text.

use splatter_core::{Error, Game, Value};

/// Why a text is not a game.
#[derive(Debug, PartialEq)]
pub enum FileFault {
    /// It was saved in an encoding that lost a letter on this line.
    Garbled(usize),
    /// It is an export of the history.
    Export,
    /// The core refused it.
    Wrong(Error),
}

/// Reads a game file, which a decoder has turned into text.
pub fn read_file(text: &str) -> Result<Game, FileFault> {
    // Forums and chats put a fence around it. Its lines are kept, so that an error still has the right number.
    let lines = text.lines().map(|line| {
        if line.trim_start().starts_with("```") {
            ""
        } else {
            line
        }
    });
    let file = Value::parse(&lines.collect::<Vec<_>>().join("\n")).map_err(FileFault::Wrong)?;
    if let Some(line) = text
        .lines()
        .position(|line| line.contains(char::REPLACEMENT_CHARACTER))
    {
        return Err(FileFault::Garbled(line + 1));
    }
    if file.get("entries").is_some() {
        return Err(FileFault::Export);
    }
    // A bare string would be taken for a built-in game's id.
    Game::read(&if file.as_str().is_some() {
        Value::Null
    } else {
        file
    })
    .map_err(FileFault::Wrong)
}

/// The file's text, indented for people to read.
pub fn write_file(game: &Game) -> String {
    serde_json::to_string_pretty(game.file())
        .unwrap_or_default()
        .replace(char::REPLACEMENT_CHARACTER, "\\ufffd")
        + "\n"
}
