//! A game from text that someone typed, pasted or saved.

use json5::ErrorCode::{EofParsingArray, EofParsingObject, EofParsingValue};
use splatter_core::{Arg, Error, Game, Value};
use splatter_logbook::Link;

use crate::file::GameFile;
use crate::library::{new_game_id, with_id};
use crate::warnings::Warning;

/// The largest game file in UTF-16, with a byte order mark. Refuse a larger file without reading it.
pub const MAX_IMPORT_BYTES: usize = (2 << 20) + 2;

const CURLY_DOUBLE_QUOTES: [char; 3] = ['“', '”', '„'];
const CURLY_SINGLE_QUOTES: [char; 2] = ['‘', '’'];

/// What came of an import.
#[derive(Clone, Debug, PartialEq)]
pub enum Import {
    /// A game to store. If its id was taken it has a new one, so that both versions are kept.
    New(Game, Vec<Warning>),
    /// The library has this game already, perhaps under another id.
    AlreadyHere(Game),
}

/// Why a text is not a game. Lines and columns count from 1.
#[derive(Clone, Debug, PartialEq)]
pub enum ImportError {
    /// It is longer than [`MAX_IMPORT_BYTES`].
    TooLarge,
    /// It was saved in an encoding that lost a letter on this line.
    Garbled(usize),
    /// A word processor has made the quotes on this line curly.
    CurlyQuotes(usize),
    /// It uses JSON5, and has a mistake here.
    Syntax {
        /// The line.
        line: usize,
        /// The column.
        column: usize,
    },
    /// It is an export of the history.
    HistoryExport,
    /// It is a link that is damaged, or has no game of a user's in it.
    Link,
    /// The core refused it.
    Refused(Error),
}

/// Reads a game, from its file or from a link, for the library that has the `own` games. `is_taken` and `random` are as for
/// [`new_game_id`].
pub fn import(
    text: &str,
    own: &[Game],
    random: u32,
    is_taken: impl Fn(&str) -> bool,
) -> Result<Import, ImportError> {
    let mut game = match read_game(text) {
        Err(_) if Link::is_in(text) => {
            let linked = Link::find(text)
                .ok()
                .map(|link| link.muster().game().clone());
            linked
                .filter(|game| !game.is_built_in())
                .ok_or(ImportError::Link)?
        }
        read => read?,
    };
    let is_same = |known: &&Game| with_id(known.file(), game.id()) == *game.file();
    if let Some(known) = own.iter().find(is_same) {
        return Ok(Import::AlreadyHere(known.clone()));
    }
    let is_taken = |id: &str| is_taken(id) || own.iter().any(|known| known.id() == id);
    if is_taken(game.id()) {
        let file = with_id(game.file(), &new_game_id(random, is_taken));
        game = Game::read(&file).map_err(ImportError::Refused)?;
    }
    let warnings = GameFile::from_value(game.file()).map(|file| file.warnings());
    Ok(Import::New(game, warnings.unwrap_or_default()))
}

/// Reads a game file in JSON or JSON5, which may be inside a Markdown code fence.
pub fn read_game(text: &str) -> Result<Game, ImportError> {
    if text.len() > MAX_IMPORT_BYTES {
        return Err(ImportError::TooLarge);
    }
    let text = without_fence(text.trim_start_matches('\u{feff}'));
    let file = parse(&text)?;
    let mut lines = text.lines();
    if let Some(index) = lines.position(|line| line.contains(char::REPLACEMENT_CHARACTER)) {
        return Err(ImportError::Garbled(index + 1));
    }
    if file.get("entries").is_some() {
        return Err(ImportError::HistoryExport);
    }
    // The core would take a bare string for a built-in game's id.
    let file = match file {
        Value::String(_) => Value::Null,
        file => file,
    };
    Game::read(&file).map_err(ImportError::Refused)
}

/// The fence's lines stay, empty, so that an error has the right line number.
fn without_fence(text: &str) -> String {
    let is_fence = |line: &str| line.trim_start().starts_with("```");
    let lines = text
        .lines()
        .map(|line| if is_fence(line) { "" } else { line });
    lines.collect::<Vec<_>>().join("\n")
}

fn parse(text: &str) -> Result<Value, ImportError> {
    // Reading a `Value` limits the depth, so nothing can overflow the stack.
    let error = match json5::from_str::<Value>(text) {
        Ok(value) => return Ok(value),
        Err(error) => error,
    };
    let strict = match Value::parse(text) {
        Ok(value) => return Ok(value),
        Err(strict) => strict,
    };
    let position = match (error.code(), error.position()) {
        // The text is nested too deep, or has a number that is too large.
        (None, _) => return Err(ImportError::Refused(strict)),
        // For text that is cut short, json5 points at where the unfinished value begins.
        (Some(EofParsingArray | EofParsingObject | EofParsingValue), _) | (_, None) => {
            json5::Position::from_offset(text.len(), text)
        }
        (_, Some(position)) => position,
    };
    let line = position.line + 1;
    let column = position.column + 1;

    let line_text = text.lines().nth(position.line).unwrap_or_default();
    let is_curly = match line_text.chars().nth(position.column) {
        Some(found) => CURLY_DOUBLE_QUOTES.contains(&found) || CURLY_SINGLE_QUOTES.contains(&found),
        // A string that a curly quote should have closed runs to the end of its line.
        None => line_text.contains(CURLY_DOUBLE_QUOTES),
    };
    if is_curly {
        return Err(ImportError::CurlyQuotes(line));
    }
    // The core says what it expected, but it stops at the first comment or bare key, which is no mistake.
    let stopped = strict.phrase();
    let reached = |name, index: usize| match stopped.arg(name) {
        Some(Arg::Number(found)) => found.thousandths() / 1000 >= index as i64,
        _ => false,
    };
    if reached("line", line) && reached("column", column) {
        Err(ImportError::Refused(strict))
    } else {
        Err(ImportError::Syntax { line, column })
    }
}
