//! The syntax of a locale file, shared by the formatter and the checks. README.md describes it.

/// Marks a key that is a built-in game's English text.
pub(crate) const GAME_TEXT: &str = "> ";

/// The names of the plural categories, in the order of `Plural`'s variants.
pub(crate) const PLURAL_NAMES: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

/// The lines that are neither blank nor comments.
pub(crate) fn lines(text: &str) -> impl Iterator<Item = &str> {
    // Only ASCII is trimmed, because a no-break space can be part of a message.
    text.split('\n')
        .map(str::trim_ascii)
        .filter(|line| !line.is_empty() && !line.starts_with('#'))
}

/// Splits `key = value`.
pub(crate) fn entry(line: &str) -> Option<(&str, &str)> {
    let (key, value) = line.split_once('=')?;
    Some((key.trim_ascii(), value.trim_ascii()))
}

/// Every key of a file, with its value.
pub(crate) fn entries(text: &str) -> impl Iterator<Item = (&str, &str)> {
    lines(text).filter_map(entry)
}

/// What stands between a pair of braces.
#[derive(Clone, Copy)]
pub(crate) struct Placeholder<'a> {
    pub(crate) argument: &'a str,
    pub(crate) format: Format<'a>,
}

/// How a placeholder shows its argument.
#[derive(Clone, Copy)]
pub(crate) enum Format<'a> {
    /// `{name}` or `{name:many:and}`: the styles, separated by colons.
    Styles(&'a str),
    /// `{name|die|dice}`: the forms to choose from, separated by bars.
    Forms(&'a str),
    /// `{name#count}`: the name of the argument that counts this one.
    CountedBy(&'a str),
}

impl<'a> Placeholder<'a> {
    pub(crate) fn parse(source: &'a str) -> Placeholder<'a> {
        let (argument, format) = if let Some((argument, forms)) = source.split_once('|') {
            (argument, Format::Forms(forms))
        } else if let Some((argument, count)) = source.split_once('#') {
            (argument, Format::CountedBy(count))
        } else {
            let (argument, styles) = source.split_once(':').unwrap_or((source, ""));
            (argument, Format::Styles(styles))
        };
        Placeholder { argument, format }
    }
}

/// Splits a message around its first placeholder: the text before, the source between the braces,
/// and the rest.
pub(crate) fn split_at_placeholder(message: &str) -> Option<(&str, &str, &str)> {
    let (before, rest) = message.split_once('{')?;
    let (source, after) = rest.split_once('}')?;
    Some((before, source, after))
}
