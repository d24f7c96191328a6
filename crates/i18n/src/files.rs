//! Reads and checks a folder of locales, for build scripts and tests.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::{fmt, fs};

use crate::part::Part;
use crate::syntax::{self, Format, GAME_TEXT, PLURAL_NAMES, Placeholder};

const STYLES: [&str; 7] = ["one", "many", "mark", "signed", "a", "and", "or"];

/// One locale of the index, with its files.
#[derive(Clone, Debug)]
pub struct LocaleFiles {
    /// Its language tag, such as `fr`.
    pub tag: String,
    /// Its name in its own language.
    pub name: String,
    /// One file for each of [`Part::ALL`], in that order.
    pub files: Vec<File>,
}

/// The messages of one part in one locale.
#[derive(Clone, Debug)]
pub struct File {
    /// The part that it holds.
    pub part: Part,
    /// Where it was read from.
    pub path: PathBuf,
    /// Its text without comments and blank lines, which is all that `register` needs.
    pub text: String,
}

/// What is wrong with a locale.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    /// The file at fault.
    pub path: PathBuf,
    /// The fault, with the key that has it.
    pub problem: String,
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}: {}", self.path.display(), self.problem)
    }
}

impl std::error::Error for Error {}

impl LocaleFiles {
    /// The file of one part.
    pub fn file(&self, part: Part) -> &File {
        &self.files[part as usize]
    }
}

impl File {
    /// The keys of its messages.
    pub fn keys(&self) -> impl Iterator<Item = &str> {
        self.messages().map(|(key, _)| key)
    }

    /// The English of the built-in games' texts that it translates.
    pub fn game_texts(&self) -> impl Iterator<Item = &str> {
        syntax::entries(&self.text).filter_map(|(key, _)| key.strip_prefix(GAME_TEXT))
    }

    fn messages(&self) -> impl Iterator<Item = (&str, &str)> {
        syntax::entries(&self.text).filter(|(key, _)| !key.starts_with(GAME_TEXT))
    }

    /// The arguments that each message uses, by its key.
    fn arguments(&self) -> Result<BTreeMap<&str, BTreeSet<&str>>, Error> {
        self.messages()
            .map(|(key, message)| match arguments(message) {
                Ok(arguments) => Ok((key, arguments)),
                Err(problem) => Err(error(&self.path, format!("`{key}` {problem}"))),
            })
            .collect()
    }
}

/// Reads the locales that `folder/index.txt` lists. There is at least one, and the first is the
/// default.
///
/// # Errors
///
/// A file is missing or malformed, or its keys or their arguments differ from the default locale's.
pub fn read(folder: &Path) -> Result<Vec<LocaleFiles>, Error> {
    let index = folder.join("index.txt");
    let mut locales: Vec<LocaleFiles> = Vec::new();
    for (tag, name) in syntax::entries(&read_entries(&index)?) {
        if locales.iter().any(|locale| locale.tag == tag) {
            return Err(error(&index, format!("`{tag}` is listed twice")));
        }
        let locale = read_locale(folder, tag, name)?;
        check_repeats(&locale)?;
        let default = locales.first().unwrap_or(&locale);
        for part in Part::ALL {
            compare(locale.file(part), default.file(part))?;
        }
        locales.push(locale);
    }
    if locales.is_empty() {
        return Err(error(&index, "no locale is listed".into()));
    }
    Ok(locales)
}

fn error(path: &Path, problem: String) -> Error {
    Error {
        path: path.into(),
        problem,
    }
}

fn read_locale(folder: &Path, tag: &str, name: &str) -> Result<LocaleFiles, Error> {
    let mut files = Vec::new();
    for part in Part::ALL {
        let path = folder.join(tag).join(format!("{}.txt", part.name()));
        let text = read_entries(&path)?;
        files.push(File { part, path, text });
    }
    Ok(LocaleFiles {
        tag: tag.into(),
        name: name.into(),
        files,
    })
}

/// A file's `key=value` lines and nothing else.
fn read_entries(path: &Path) -> Result<String, Error> {
    let text = fs::read_to_string(path).map_err(|cause| error(path, cause.to_string()))?;
    syntax::lines(text.trim_start_matches('\u{feff}'))
        .map(|line| match syntax::entry(line) {
            Some((key, value)) => Ok(format!("{key}={value}\n")),
            None => Err(error(path, format!("`{line}` has no `=`"))),
        })
        .collect()
}

/// A message is defined once. A game text may be in several parts, since games share words, but
/// only with one translation: otherwise the order of loading would decide which is shown.
fn check_repeats(locale: &LocaleFiles) -> Result<(), Error> {
    let mut seen = BTreeMap::new();
    for file in &locale.files {
        for (key, value) in syntax::entries(&file.text) {
            if let Some((part, earlier)) = seen.insert(key, (file.part, value))
                && !(key.starts_with(GAME_TEXT) && earlier == value)
            {
                let problem = format!("`{key}` is already defined in {}.txt", part.name());
                return Err(error(&file.path, problem));
            }
        }
    }
    Ok(())
}

fn compare(file: &File, default: &File) -> Result<(), Error> {
    let expected = default.arguments()?;
    let found = file.arguments()?;
    if let Some(key) = expected.keys().find(|key| !found.contains_key(*key)) {
        return Err(error(&file.path, format!("`{key}` is missing")));
    }
    for (key, arguments) in &found {
        let problem = match expected.get(key) {
            Some(expected) if expected == arguments => continue,
            Some(expected) => format!("`{key}` uses the arguments {arguments:?}, not {expected:?}"),
            None => format!("`{key}` is not in {}", default.path.display()),
        };
        return Err(error(&file.path, problem));
    }
    Ok(())
}

/// The names of the arguments that a message uses, or what is wrong with its syntax.
fn arguments(message: &str) -> Result<BTreeSet<&str>, String> {
    let mut names = BTreeSet::new();
    let mut rest = message;
    while let Some((_, source, after)) = syntax::split_at_placeholder(rest) {
        if source.contains('{') {
            break;
        }
        let placeholder = Placeholder::parse(source);
        names.insert(placeholder.argument);
        match placeholder.format {
            Format::Styles(styles) => check_styles(styles)?,
            Format::Forms(forms) => check_forms(forms)?,
            Format::CountedBy(count) => {
                names.insert(count);
            }
        }
        rest = after;
    }
    if rest.contains('{') {
        return Err("has a `{` that is not closed".into());
    }
    Ok(names)
}

fn check_styles(styles: &str) -> Result<(), String> {
    let mut styles = styles.split_terminator(':');
    match styles.find(|style| !STYLES.contains(style)) {
        Some(style) => Err(format!("has the unknown style `{style}`")),
        None => Ok(()),
    }
}

fn check_forms(forms: &str) -> Result<(), String> {
    let labels: Vec<Option<&str>> = forms
        .split('|')
        .map(|form| form.split_once('=').map(|(label, _)| label))
        .collect();
    let is_plural = |label: &Option<&str>| label.is_some_and(|label| PLURAL_NAMES.contains(&label));
    let is_pair = labels == [None, None];
    let is_labelled = labels.iter().all(is_plural) && labels.last() == Some(&Some("other"));
    if is_pair || is_labelled {
        Ok(())
    } else {
        Err("needs two forms, or forms named by plural category that end with `other=`".into())
    }
}
