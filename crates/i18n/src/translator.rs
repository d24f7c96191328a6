use std::fmt;
use std::sync::{Mutex, PoisonError};

use splatter_core::{Amount, Arg, Game, PerSide, Phrase, Side, Term, Text};

use crate::bidi::isolate;
use crate::conventions::{Conventions, Plural};
use crate::locale::Locale;
use crate::registry::lookup;
use crate::syntax::{self, Format, GAME_TEXT, Placeholder};
use crate::{msg, t};

/// The characters that stand for pictures in running text, each with the name of its art.
pub const SHAPES: [(char, &str); 3] = [('▲', "triangle"), ('■', "square"), ('●', "circle")];

/// Marks the key of a message's short form.
const CAPTION: &str = "short.";

/// Marks the key of the form that a message takes when its side has an army's name.
const WITH_ARMY: &str = "army.";

/// Puts phrases, game texts and numbers into one locale's words.
#[derive(Clone, Copy)]
pub struct Translator {
    locale: Locale,
    conventions: &'static dyn Conventions,
    /// What it calls the two sides.
    armies: Option<&'static PerSide<Term>>,
}

/// Translators are equal when their locales and their names for the sides are.
impl PartialEq for Translator {
    fn eq(&self, other: &Translator) -> bool {
        (self.locale, self.armies) == (other.locale, other.armies)
    }
}

impl fmt::Debug for Translator {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.debug_tuple("Translator").field(&self.locale).finish()
    }
}

impl Translator {
    /// A translator into `locale`. It sees parts that are registered later, too.
    pub const fn new(locale: Locale, conventions: &'static dyn Conventions) -> Translator {
        Translator {
            locale,
            conventions,
            armies: None,
        }
    }

    /// The translator that calls the sides by the names that a game gives them. With None, it has no names for them.
    #[must_use]
    pub fn for_game(self, game: Option<&Game>) -> Translator {
        self.for_armies(game.and_then(Game::armies))
    }

    /// The same, given the names.
    #[must_use]
    pub fn for_armies(self, armies: Option<&PerSide<Term>>) -> Translator {
        // A translator is `Copy`, so each different pair of names is kept for good.
        static KEPT: Mutex<Vec<&PerSide<Term>>> = Mutex::new(Vec::new());
        let armies = armies.map(|armies| {
            let mut kept = KEPT.lock().unwrap_or_else(PoisonError::into_inner);
            let index = kept
                .iter()
                .position(|known| *known == armies)
                .unwrap_or(kept.len());
            if index == kept.len() {
                kept.push(Box::leak(Box::new(armies.clone())));
            }
            kept[index]
        });
        Translator { armies, ..self }
    }

    /// The locale that it translates into.
    pub fn locale(self) -> Locale {
        self.locale
    }

    /// Whether a message for the phrase is registered, in this locale or the default one.
    pub fn has(self, phrase: &Phrase) -> bool {
        self.message(phrase.code()).is_some()
    }

    /// The phrase in words. A missing message falls back to the default locale, then to its key.
    pub fn format(self, phrase: &Phrase) -> String {
        let named = self.armies.map(|armies| {
            let phrase = phrase
                .clone()
                .with("attackers", self.army_name(&armies.attacker))
                .with("defenders", self.army_name(&armies.defender));
            match phrase.arg("side") {
                Some(&Arg::Side(side)) => phrase
                    .with("army", self.army_name(&armies[side]))
                    .with("enemies", self.army_name(&armies[side.enemy()])),
                _ => phrase,
            }
        });
        let phrase = named.as_ref().unwrap_or(phrase);
        let has_army = named.is_some() || phrase.arg("army").is_some();
        let with_army = has_army
            .then(|| self.message(&[WITH_ARMY, phrase.code()].concat()))
            .flatten();
        match with_army.or_else(|| self.message(phrase.code())) {
            Some((translator, message)) => translator.fill(message, phrase),
            None => phrase.code().into(),
        }
    }

    /// A side's name without its article, since the messages have their own.
    fn army_name(self, army: &Term) -> String {
        let name = self.text(army.name());
        let article = t!(self.for_armies(None), "ui.army-article");
        match name.split_once(' ') {
            Some((first, rest)) if first.eq_ignore_ascii_case(&article) => rest.to_owned(),
            _ => name,
        }
    }

    /// The phrase in a word or two if it has a `short.` message, and otherwise in full.
    pub fn caption(self, phrase: &Phrase) -> String {
        match self.message(&[CAPTION, phrase.code()].concat()) {
            Some((translator, message)) => translator.fill(message, phrase),
            None => self.format(phrase),
        }
    }

    /// A game's text: the game's own for this locale, or else the translation of its English.
    pub fn text(self, text: &Text) -> String {
        match text.exactly(self.locale.tag) {
            Some(own) => own.into(),
            None => self.translate(text.get(self.locale.tag)),
        }
    }

    /// A built-in game's English in this locale. Any other text stays as it is.
    pub fn translate(self, english: &str) -> String {
        lookup(self.locale, &[GAME_TEXT, english].concat())
            .unwrap_or(english)
            .into()
    }

    /// A number, with a true minus sign.
    pub fn number(self, number: Amount) -> String {
        let text = self.conventions.number(self.locale.tag, number);
        match text.strip_prefix('-') {
            Some(magnitude) => ["−", magnitude].concat(),
            None => text,
        }
    }

    /// What stands before the decimals of a number.
    pub fn decimal_mark(self) -> char {
        let half = self.number(Amount::from_thousandths(500));
        half.chars().find(|c| !c.is_numeric()).unwrap_or('.')
    }

    /// A chance in percent, given with the chance that the thing does not happen. It reads 0% or
    /// 100% only when one of the two is exactly 0.
    pub fn percent(self, chance: f64, otherwise: f64) -> String {
        match (chance * 100.0 + 0.5) as i32 {
            _ if otherwise <= 0.0 => t!(self, "ui.percent", value = 100),
            0 if chance > 0.0 => t!(self, "ui.under-one-percent"),
            100.. => t!(self, "ui.over-99-percent"),
            value => t!(self, "ui.percent", value = value),
        }
    }

    /// A message, with the translator whose plural rules it was written for.
    fn message(self, key: &str) -> Option<(Translator, &'static str)> {
        [self.locale, Locale::DEFAULT]
            .into_iter()
            .find_map(|locale| Some((Translator { locale, ..self }, lookup(locale, key)?)))
    }

    fn plural(self, count: Amount) -> Plural {
        self.conventions.plural(self.locale.tag, count)
    }

    /// Replaces a message's placeholders. One whose argument is missing stays as it is written.
    fn fill(self, message: &str, phrase: &Phrase) -> String {
        let mut text = String::new();
        let mut rest = message;
        while let Some((before, source, after)) = syntax::split_at_placeholder(rest) {
            let placeholder = Placeholder::parse(source);
            text += before;
            text += &match phrase.arg(placeholder.argument) {
                Some(arg) => self.argument(arg, placeholder.format, phrase),
                None => ["{", source, "}"].concat(),
            };
            rest = after;
        }
        text + rest
    }

    fn argument(self, arg: &Arg, format: Format, phrase: &Phrase) -> String {
        match format {
            Format::Styles(styles) => match (arg, phrase.arg("army")) {
                (Arg::Side(_), Some(army)) => self.styled(army, styles),
                _ if has_style(styles, "a") => with_article(&self.styled(arg, styles)),
                _ => self.styled(arg, styles),
            },
            Format::Forms(forms) => self.choose_form(arg, forms).into(),
            Format::CountedBy(count) => match (arg, phrase.arg(count)) {
                (Arg::Term(term), Some(Arg::Number(count))) => self.counted(term, *count),
                _ => self.styled(arg, ""),
            },
        }
    }

    /// Of two plain forms, the first is for the singular or the attacker. Forms that are named by
    /// plural category end with `other`.
    fn choose_form<'a>(self, arg: &Arg, forms: &'a str) -> &'a str {
        let plural = match arg {
            Arg::Number(count) => self.plural(*count),
            Arg::Side(Side::Attacker) => Plural::One,
            _ => Plural::Other,
        };
        let mut chosen = "";
        for form in forms.split('|') {
            let (category, text) = form.split_once('=').unwrap_or((Plural::One.name(), form));
            chosen = text;
            if category == plural.name() {
                break;
            }
        }
        chosen
    }

    fn styled(self, arg: &Arg, styles: &str) -> String {
        let has = |style| has_style(styles, style);
        match arg {
            Arg::Number(number) if has("signed") && *number > Amount::ZERO => {
                ["+", &self.number(*number)].concat()
            }
            Arg::Number(number) => self.number(*number),
            Arg::Side(side) => t!(self, "side.name", side = *side),
            Arg::Text(text) => isolate(self.text(text)),
            Arg::Verbatim(text) => isolate(text.clone()),
            Arg::Phrase(phrase) => self.format(phrase),
            Arg::Term(term) if has("mark") => shape_prefix(term),
            Arg::Term(term) if has("one") => isolate(self.text(term.one().unwrap_or(term.name()))),
            Arg::Term(term) if has("many") => isolate(self.text(term.many())),
            Arg::Term(term) => isolate(self.text(term.name())),
            Arg::List(items) => self.list(items, styles),
            _ => String::new(),
        }
    }

    fn list(self, items: &[Arg], styles: &str) -> String {
        let items: Vec<String> = items.iter().map(|item| self.styled(item, styles)).collect();
        let conjunction = if has_style(styles, "and") {
            msg!("ui.and")
        } else if has_style(styles, "or") {
            msg!("ui.or")
        } else {
            return items.join(", ");
        };
        match items.split_last() {
            Some((last, first)) if !first.is_empty() => self.format(
                &conjunction
                    .with("first", first.join(", "))
                    .with("last", last.clone()),
            ),
            _ => items.join(", "),
        }
    }

    /// So many of a thing. A term's `one` brings its own article or number: "a fleet", "1 hit".
    fn counted(self, term: &Term, count: Amount) -> String {
        let plural = self.plural(count);
        let number = self.number(count);
        if let (Plural::One, Some(one)) = (plural, term.one()) {
            let one = self.text(one);
            // The core writes "1 × Hits" for a game that gives no singular.
            if let Some(many) = one.strip_prefix("1 × ") {
                let noun = self.guess_singular(&self.translate(many));
                return [number, isolate(noun)].join(" ");
            }
            // The singular is not only for 1: French uses it for 0 as well.
            if let Some(noun) = one.strip_prefix("1 ") {
                return [number, isolate(noun.into())].join(" ");
            } else if count == Amount::from(1) {
                return isolate(one);
            }
        }
        [number, isolate(self.plural_noun(term.many(), plural))].join(" ")
    }

    /// Changes each word by the first of the locale's `plural>singular` endings that it has.
    fn guess_singular(self, many: &str) -> String {
        let endings = t!(self, "ui.singular-endings");
        let singular = |word: &str| {
            let mut endings = endings.split(' ').filter_map(|pair| pair.split_once('>'));
            let changed = endings.find_map(|(plural, singular)| {
                Some([word.strip_suffix(plural)?, singular].concat())
            });
            // Short words, such as "vs" and "des", are seldom plurals.
            changed
                .filter(|_| word.len() > 3)
                .unwrap_or_else(|| word.into())
        };
        many.split(' ').map(singular).collect::<Vec<_>>().join(" ")
    }

    /// A game's plural noun, in the form that the locale gives it for this category, if any.
    fn plural_noun(self, many: &Text, plural: Plural) -> String {
        let key = [GAME_TEXT, many.get(self.locale.tag), "#", plural.name()].concat();
        lookup(self.locale, &key).map_or_else(|| self.text(many), String::from)
    }
}

fn has_style(styles: &str, style: &str) -> bool {
    styles.split(':').any(|given| given == style)
}

/// A percentage after the English article that it takes when spoken: "a 66%", "an 80%".
fn with_article(percentage: &str) -> String {
    let digits = percentage.trim_end_matches(|letter: char| !letter.is_ascii_digit());
    let takes_an = digits.starts_with('8') || matches!(digits, "11" | "18");
    [if takes_an { "an " } else { "a " }, percentage].concat()
}

/// The character for a term's shape and a no-break space, or nothing if its art is no shape.
fn shape_prefix(term: &Term) -> String {
    SHAPES
        .iter()
        .find(|(_, art)| Some(*art) == term.art())
        .map(|(shape, _)| format!("{shape}\u{a0}"))
        .unwrap_or_default()
}
