use splatter_core::Amount;

use crate::syntax::PLURAL_NAMES;

/// A language's rules for counting and for writing numbers. A browser has them in `Intl`.
pub trait Conventions: Sync {
    /// The plural category of `count` in the language `tag`.
    fn plural(&self, tag: &str, count: Amount) -> Plural;

    /// `number` as the language `tag` writes it, with all its decimals and no grouping.
    fn number(&self, tag: &str, number: Amount) -> String;
}

/// A plural category of the Unicode CLDR.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Plural {
    /// As for 0 in Arabic.
    Zero,
    /// The singular.
    One,
    /// The dual.
    Two,
    /// As for 2 to 4 in Polish.
    Few,
    /// As for 5 to 21 in Polish.
    Many,
    /// The general plural, which every language has.
    Other,
}

impl Plural {
    /// Every category.
    pub const ALL: [Plural; 6] = [
        Plural::Zero,
        Plural::One,
        Plural::Two,
        Plural::Few,
        Plural::Many,
        Plural::Other,
    ];

    /// Its name in a message, which is also what `Intl.PluralRules` calls it.
    pub fn name(self) -> &'static str {
        PLURAL_NAMES[self as usize]
    }

    /// The category of this name, or [`Plural::Other`].
    pub fn from_name(name: &str) -> Plural {
        Plural::ALL
            .into_iter()
            .find(|plural| plural.name() == name)
            .unwrap_or(Plural::Other)
    }
}
