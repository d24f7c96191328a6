//! Translators for native tests, with every part registered.

use std::path::Path;
use std::sync::LazyLock;

use splatter_core::Amount;

use crate::files::{self, LocaleFiles};
use crate::{Conventions, Locale, Plural, Translator, register};

static LOCALES: LazyLock<Vec<Locale>> = LazyLock::new(|| {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("locales");
    let locales = files::read(&folder).unwrap_or_else(|error| panic!("{error}"));
    locales.into_iter().map(register_all).collect()
});

/// The English translator.
pub fn english() -> Translator {
    translator("en")
}

/// The French translator.
pub fn french() -> Translator {
    translator("fr")
}

/// Registers every part of a locale that was read from disk.
pub fn register_all(source: LocaleFiles) -> Locale {
    let locale = Locale {
        tag: source.tag.leak(),
        name: source.name.leak(),
    };
    for file in source.files {
        register(locale, file.part, file.text.leak());
    }
    locale
}

fn translator(tag: &str) -> Translator {
    let locale = Locale::matching(&LOCALES, tag).expect("the index lists the locale");
    Translator::new(locale, &EnglishAndFrench)
}

/// Stands in for a browser's `Intl`.
struct EnglishAndFrench;

impl Conventions for EnglishAndFrench {
    fn plural(&self, tag: &str, count: Amount) -> Plural {
        match (tag, count.thousandths().unsigned_abs()) {
            ("fr", ..2000) | (_, 1000) => Plural::One,
            _ => Plural::Other,
        }
    }

    fn number(&self, tag: &str, number: Amount) -> String {
        match tag {
            "fr" => number.to_string().replace('.', ","),
            _ => number.to_string(),
        }
    }
}
