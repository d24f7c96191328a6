/// A language that the messages are written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Locale {
    /// Its language tag, such as `fr`.
    pub tag: &'static str,
    /// Its name in its own language.
    pub name: &'static str,
}

impl Locale {
    /// The first locale of `locales/index.txt`, which the others fall back to.
    pub const DEFAULT: Locale = Locale {
        tag: env!("DEFAULT_LOCALE_TAG"),
        name: env!("DEFAULT_LOCALE_NAME"),
    };

    /// The locale for a reader who asks for `tag`: the one with that tag, or else one of the same
    /// language, preferably with no region. Case is ignored.
    pub fn matching(locales: &[Locale], tag: &str) -> Option<Locale> {
        let language = primary_subtag(tag);
        let tagged = |tag: &str| {
            locales
                .iter()
                .find(|locale| locale.tag.eq_ignore_ascii_case(tag))
        };
        let same_language = || {
            locales
                .iter()
                .find(|locale| primary_subtag(locale.tag).eq_ignore_ascii_case(language))
        };
        tagged(tag)
            .or_else(|| tagged(language))
            .or_else(same_language)
            .copied()
    }
}

fn primary_subtag(tag: &str) -> &str {
    tag.split_once('-').map_or(tag, |(language, _)| language)
}
