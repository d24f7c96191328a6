//! Turns phrases into the reader's words, from one table.

#[cfg(test)]
mod tests;

use std::sync::OnceLock;

use splatter_core::{Amount, Arg, Phrase, Term, Text};

use crate::host::Fetch;

/// The first is built in.
pub(crate) const LANGUAGES: [&str; 2] = ["en", "fr"];

/// The French table, for a [`Host`](crate::Host) to hand back when it is wanted.
pub const FRENCH: &str = concat!(
    include_str!("../../words/fr.txt"),
    include_str!("../../words/fr-games.txt")
);

/// What stands before a built-in game's English in a table, where a phrase has its code.
const GAME_TEXT: &str = "> ";

type Table = Vec<(&'static str, &'static str)>;

/// The English that comes with the [`Extras`](crate::Extras).
static EXTRAS: OnceLock<Table> = OnceLock::new();
/// The workshop's own phrases for each of [`LANGUAGES`], once it has loaded.
static WORKSHOP: OnceLock<[Table; 2]> = OnceLock::new();

fn lines(text: &'static str) -> Table {
    let lines = text
        .lines()
        .filter(|line| !line.starts_with('#'))
        .filter_map(|line| line.split_once('='));
    lines
        .map(|(key, words)| (key.trim_ascii(), words.trim_ascii()))
        .collect()
}

pub(crate) fn learn_extra_words() -> &'static Table {
    EXTRAS.get_or_init(|| lines(include_str!("../../words/en-extras.txt")))
}

pub(crate) fn learn_workshop_words() -> &'static [Table; 2] {
    WORKSHOP.get_or_init(|| {
        [
            include_str!("../../words/en-workshop.txt"),
            include_str!("../../words/fr-workshop.txt"),
        ]
        .map(lines)
    })
}

/// A phrase of the interface's own. A test finds every call, and checks it against the table.
pub(crate) fn key(key: &'static str) -> Phrase {
    Phrase::new(key)
}

#[derive(Clone, Copy)]
pub(crate) struct Words {
    pub(crate) language: &'static str,
    table: &'static [(&'static str, &'static str)],
}

impl Words {
    pub(crate) fn english() -> Words {
        static TABLE: OnceLock<Table> = OnceLock::new();
        Words::read(LANGUAGES[0], &TABLE, include_str!("../../words/en.txt"))
    }

    fn french(text: &'static str) -> Words {
        static TABLE: OnceLock<Table> = OnceLock::new();
        Words::read(LANGUAGES[1], &TABLE, text)
    }

    /// The words of one of [`LANGUAGES`], unless they cannot be had.
    pub(crate) async fn fetch(
        language: &str,
        french: Option<Fetch<&'static str>>,
    ) -> Option<Words> {
        if language == LANGUAGES[0] {
            Some(Words::english())
        } else {
            french?().await.map(Words::french)
        }
    }

    fn read(language: &'static str, table: &'static OnceLock<Table>, text: &'static str) -> Words {
        Words {
            language,
            table: table.get_or_init(|| lines(text)),
        }
    }

    fn template(self, prefix: &str, code: &str) -> Option<&'static str> {
        let more = WORKSHOP.get().map_or(&[][..], |tables| {
            &tables[usize::from(self.language != LANGUAGES[0])]
        });
        self.table
            .iter()
            .chain(more)
            .chain(EXTRAS.get().into_iter().flatten())
            .find(|(key, _)| key.strip_prefix(prefix) == Some(code))
            .map(|(_, words)| *words)
    }

    pub(crate) fn tell(self, phrase: &Phrase) -> String {
        self.fill(
            self.template("", phrase.code()).unwrap_or(phrase.code()),
            phrase,
        )
    }

    /// The phrase in a word or two, where the table has them.
    pub(crate) fn caption(self, phrase: &Phrase) -> String {
        self.template("short.", phrase.code())
            .map_or_else(|| self.tell(phrase), |short| self.fill(short, phrase))
    }

    /// A game's words: its own in this language, or else the table's for its English.
    pub(crate) fn text(self, text: &Text) -> String {
        text.exactly(self.language)
            .map_or_else(|| self.translate(text.get(self.language)), String::from)
    }

    /// A built-in game's English in this language. Any other text stays as it is.
    pub(crate) fn translate(self, english: &str) -> String {
        self.template(GAME_TEXT, english).unwrap_or(english).into()
    }

    pub(crate) fn number(self, number: Amount) -> String {
        let point = self
            .template("", key("ui.decimal-point").code())
            .and_then(|point| point.chars().next());
        let spell = |letter| {
            if letter == '.' {
                point.unwrap_or(letter)
            } else {
                letter
            }
        };
        let (sign, size) = if number < Amount::ZERO {
            ("−", Amount::ZERO - number)
        } else {
            ("", number)
        };
        sign.chars()
            .chain(size.to_string().chars().map(spell))
            .collect()
    }

    /// Whether a count takes the singular. In French all that are below 2 do.
    fn is_singular(self, count: Amount) -> bool {
        count == 1.into() || (self.language == LANGUAGES[1] && count < 2.into())
    }

    /// A chance in percent. It reads 0% or 100% only when `chance` or `otherwise` is exactly 0.
    pub(crate) fn percent(self, chance: f64, otherwise: f64) -> String {
        self.tell(&match (chance * 100.0 + 0.5) as i32 {
            _ if otherwise <= 0.0 => key("ui.percent").with("value", 100),
            0 if chance > 0.0 => key("ui.under-one-percent"),
            100.. => key("ui.over-99-percent"),
            value => key("ui.percent").with("value", value),
        })
    }

    fn fill(self, template: &str, phrase: &Phrase) -> String {
        let mut parts = template.split('{');
        let mut text = String::from(parts.next().unwrap_or_default());
        for (slot, after) in parts.filter_map(|part| part.split_once('}')) {
            let (name, how) = slot
                .find([':', '|', '#'])
                .and_then(|end| slot.split_at_checked(end))
                .unwrap_or((slot, ""));
            match phrase.arg(name) {
                Some(arg) => text += &self.slot(arg, how, phrase),
                None => text.extend(["{", slot, "}"]),
            }
            text += after;
        }
        text
    }

    fn slot(self, arg: &Arg, how: &str, phrase: &Phrase) -> String {
        if let Some((first, second)) = how
            .strip_prefix('|')
            .and_then(|forms| forms.split_once('|'))
        {
            let is_first = matches!(arg, Arg::Side(splatter_core::Side::Attacker))
                || matches!(arg, Arg::Number(count) if self.is_singular(*count));
            return if is_first { first } else { second }.into();
        }
        let has = |style: &str| how.split(':').any(|given| given == style);
        match arg {
            Arg::Number(number) if has("signed") && *number > Amount::ZERO => format!("+{number}"),
            Arg::Number(number) => self.number(*number),
            Arg::Side(side) => self.tell(&key("side.name").with("side", *side)),
            Arg::Text(text) => self.text(text),
            Arg::Verbatim(text) => text.clone(),
            Arg::Phrase(inner) => self.tell(inner),
            Arg::Term(term) => match how.strip_prefix('#').and_then(|count| phrase.arg(count)) {
                Some(Arg::Number(count)) => self.counted(term, *count),
                _ if has("mark") => crate::art::mark(term.art())
                    .map(|mark| format!("{mark}\u{a0}"))
                    .unwrap_or_default(),
                _ if has("one") => self.text(term.one().unwrap_or(term.name())),
                _ => self.text(if has("many") {
                    term.many()
                } else {
                    term.name()
                }),
            },
            Arg::List(items) => {
                let mut items: Vec<String> = items
                    .iter()
                    .map(|item| self.slot(item, how, phrase))
                    .collect();
                let joiner = if has("and") {
                    Some(key("ui.and"))
                } else {
                    has("or").then(|| key("ui.or"))
                };
                match (joiner, items.len()) {
                    (Some(joiner), 2..) => {
                        let last = items.pop().unwrap_or_default();
                        self.tell(&joiner.with("first", items.join(", ")).with("last", last))
                    }
                    _ => items.join(", "),
                }
            }
            _ => String::new(),
        }
    }

    fn counted(self, term: &Term, count: Amount) -> String {
        let one = term
            .one()
            .filter(|_| self.is_singular(count))
            .map(|one| self.text(one));
        match (one.as_ref().and_then(|one| one.strip_prefix("1 ")), &one) {
            (Some(noun), _) => format!("{count} {noun}"),
            (None, Some(one)) if count == 1.into() => one.clone(),
            _ => format!("{count} {}", self.text(term.many())),
        }
    }
}
