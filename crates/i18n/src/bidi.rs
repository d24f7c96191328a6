//! Keeps a right-to-left name from reordering the words and numbers round it.

const FIRST_STRONG_ISOLATE: char = '\u{2068}';
const POP_ISOLATE: char = '\u{2069}';

/// The text between Unicode's isolate marks if it has right-to-left letters, and otherwise as it is.
///
/// A [`Translator`](crate::Translator) does this to every argument. Call it for a name that stands beside other text
/// outside a message.
pub fn isolate(text: String) -> String {
    if needs_isolation(&text) {
        format!("{FIRST_STRONG_ISOLATE}{text}{POP_ISOLATE}")
    } else {
        text
    }
}

/// The text without the marks that [`isolate`] adds, for words that are to be stored or edited.
pub fn without_isolates(text: &str) -> String {
    text.replace([FIRST_STRONG_ISOLATE, POP_ISOLATE], "")
}

/// Letters that are isolated already do not count, since a formatted message can be another's argument.
fn needs_isolation(text: &str) -> bool {
    let mut depth = 0_usize;
    for letter in text.chars() {
        match letter {
            FIRST_STRONG_ISOLATE => depth += 1,
            POP_ISOLATE => depth = depth.saturating_sub(1),
            _ if depth == 0 && is_right_to_left(letter) => return true,
            _ => {}
        }
    }
    false
}

/// The blocks that Unicode keeps for right-to-left scripts, and the controls that force that direction.
fn is_right_to_left(letter: char) -> bool {
    matches!(
        letter,
        '\u{590}'..='\u{8ff}'
            | '\u{fb1d}'..='\u{fdff}'
            | '\u{fe70}'..='\u{fefc}'
            | '\u{10800}'..='\u{10fff}'
            | '\u{1e800}'..='\u{1efff}'
            | '\u{200f}'
            | '\u{202b}'
            | '\u{202e}'
    )
}
