//! Finds games by their words, whatever the case, accents and punctuation.

use splatter_core::{Game, Text};
use splatter_i18n::{Locale, Translator, t};

/// Gives a text in Unicode's normal form KD, where accents follow their letters. A browser has the tables for
/// that, so they need not be downloaded.
pub type Decompose = fn(&str) -> String;

/// A word of this many bytes is also found inside another, as "quest" is in "HeroQuest".
const LONG_WORD: usize = 4;

/// The letters that do not decompose, with what people type for them.
const SPELLINGS: [(char, &str); 6] = [
    ('æ', "ae"),
    ('œ', "oe"),
    ('ß', "ss"),
    ('ø', "o"),
    ('ł', "l"),
    ('ı', "i"),
];

/// A text's words in lower case, with nothing but their letters and digits.
fn words(text: &str, decompose: Decompose) -> Vec<String> {
    let mut plain = String::new();
    for letter in decompose(text).to_lowercase().chars() {
        let is_accent = ('\u{300}'..='\u{36f}').contains(&letter);
        match SPELLINGS.iter().find(|(known, _)| *known == letter) {
            Some((_, spelling)) => plain += spelling,
            None if is_accent => {}
            None => plain.push(letter),
        }
    }
    let words = plain.split(|letter: char| !letter.is_alphanumeric());
    let words = words.filter(|word| !word.is_empty());
    words.map(String::from).collect()
}

/// What a game can be found by, in the language that is shown and in English.
#[derive(Clone, Debug)]
pub(super) struct Keywords {
    /// The words of its title and variant.
    name: Vec<String>,
    /// The first letters of its title's words in English, as in "WotR".
    initials: String,
    summary: Vec<String>,
}

impl Keywords {
    pub(super) fn of(game: &Game, t: Translator, decompose: Decompose) -> Keywords {
        let and = t!(t, "ui.and", first = String::new(), last = String::new());
        let words_of = |text: &Text| {
            let english = text.get(Locale::DEFAULT.tag);
            let shown = t.text(text).replace('&', &and);
            words(
                &[english, &english.replace('&', " and "), &shown].join(" "),
                decompose,
            )
        };
        let names = [game.name()].into_iter().chain(game.variant());
        let title = words(game.name().get(Locale::DEFAULT.tag), decompose);
        Keywords {
            initials: title
                .iter()
                .filter_map(|word| word.chars().next())
                .collect(),
            name: names.flat_map(words_of).collect(),
            summary: game.summary().map(words_of).unwrap_or_default(),
        }
    }
}

/// The words that were typed.
pub(super) struct Query(Vec<String>);

impl Query {
    /// None if the text has no word.
    pub(super) fn read(text: &str, decompose: Decompose) -> Option<Query> {
        let mut words = words(text, decompose);
        // "A&A" is a pair of initials.
        if words.iter().all(|word| word.len() == 1) && words.len() > 1 {
            words = vec![words.concat()];
        }
        (!words.is_empty()).then_some(Query(words))
    }

    /// How many of its words are only in the game's summary. None if one is nowhere.
    pub(super) fn rank(&self, keywords: &Keywords) -> Option<usize> {
        let cost = |typed: &String| match has(&keywords.name, typed) || *typed == keywords.initials
        {
            true => Some(0),
            false => has(&keywords.summary, typed).then_some(1),
        };
        self.0.iter().map(cost).sum()
    }
}

fn has(words: &[String], typed: &str) -> bool {
    // So "tanks" finds "tank", and "mémoire" finds "Memoir".
    let stem = typed.strip_suffix(['e', 's']).unwrap_or(typed);
    let is_long = |word: &str| word.len() >= LONG_WORD || !word.is_ascii();
    words.iter().enumerate().any(|(index, word)| {
        begins_with(&words[index..], typed)
            || (is_long(typed) && word.contains(typed))
            || (is_long(stem) && word == stem)
    })
}

/// Whether these words, run together, begin with what was typed, as "x wing" does with "xwing".
fn begins_with(words: &[String], typed: &str) -> bool {
    let mut letters = words.iter().flat_map(|word| word.chars());
    typed.chars().all(|letter| letters.next() == Some(letter))
}
