//! Turns phrases into the reader's words, from one table.

#[cfg(test)]
mod tests;

use std::sync::OnceLock;

use splatter_core::{Amount, Arg, Phrase, Term, Text};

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
        static TABLE: OnceLock<Vec<(&str, &str)>> = OnceLock::new();
        let read = || {
            let lines = include_str!("../../words/en.txt").lines().filter(|line| !line.starts_with('#'));
            lines
                .filter_map(|line| line.split_once('='))
                .map(|(key, words)| (key.trim_ascii(), words.trim_ascii()))
                .collect()
        };
        Words { language: "en", table: TABLE.get_or_init(read) }
    }

    fn template(self, prefix: &str, code: &str) -> Option<&'static str> {
        self.table.iter().find(|(key, _)| key.strip_prefix(prefix) == Some(code)).map(|(_, words)| *words)
    }

    pub(crate) fn tell(self, phrase: &Phrase) -> String {
        self.fill(self.template("", phrase.code()).unwrap_or(phrase.code()), phrase)
    }

    /// The phrase in a word or two, where the table has them.
    pub(crate) fn caption(self, phrase: &Phrase) -> String {
        self.template("short.", phrase.code())
            .map_or_else(|| self.tell(phrase), |short| self.fill(short, phrase))
    }

    pub(crate) fn text(self, text: &Text) -> String {
        text.get(self.language).into()
    }

    pub(crate) fn number(self, number: Amount) -> String {
        if number < Amount::ZERO { format!("−{}", Amount::ZERO - number) } else { number.to_string() }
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
            let (name, how) =
                slot.find([':', '|', '#']).and_then(|end| slot.split_at_checked(end)).unwrap_or((slot, ""));
            match phrase.arg(name) {
                Some(arg) => text += &self.slot(arg, how, phrase),
                None => text.extend(["{", slot, "}"]),
            }
            text += after;
        }
        text
    }

    fn slot(self, arg: &Arg, how: &str, phrase: &Phrase) -> String {
        if let Some((first, second)) = how.strip_prefix('|').and_then(|forms| forms.split_once('|')) {
            let is_first = matches!(arg, Arg::Side(splatter_core::Side::Attacker)) || *arg == 1.into();
            return if is_first { first } else { second }.into();
        }
        let has = |style: &str| how.split(':').any(|given| given == style);
        match arg {
            Arg::Number(number) if has("signed") && *number > Amount::ZERO => format!("+{number}"),
            Arg::Number(number) => self.number(*number),
            Arg::Side(side) => self.tell(&key("side.name").with("side", *side)),
            Arg::Text(text) => self.text(text),
            Arg::Phrase(inner) => self.tell(inner),
            Arg::Term(term) => match how.strip_prefix('#').and_then(|count| phrase.arg(count)) {
                Some(Arg::Number(count)) => self.counted(term, *count),
                _ if has("mark") => {
                    crate::art::mark(term.art()).map(|mark| format!("{mark}\u{a0}")).unwrap_or_default()
                }
                _ if has("one") => self.text(term.one().unwrap_or(term.name())),
                _ => self.text(if has("many") { term.many() } else { term.name() }),
            },
            Arg::List(items) => {
                let mut items: Vec<String> = items.iter().map(|item| self.slot(item, how, phrase)).collect();
                let joiner = if has("and") { Some(key("ui.and")) } else { has("or").then(|| key("ui.or")) };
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
        match term.one().filter(|_| count == 1.into()) {
            Some(one) => self.text(one),
            None => format!("{count} {}", self.text(term.many())),
        }
    }
}
