//! Error messages in English.
//!
//! They are in one table, and not beside the checks, so that a program which translates errors and never
//! displays one does not link them.

use core::fmt::{self, Display};

use crate::text::phrase::{Arg, Phrase};

/// One `code = message` line for each error phrase. `{name}` stands for an argument.
const MESSAGES: &str = include_str!("errors.txt");

pub(crate) fn write(phrase: &Phrase, out: &mut fmt::Formatter) -> fmt::Result {
    let mut rest = MESSAGES
        .lines()
        .find_map(|line| line.strip_prefix(phrase.code())?.strip_prefix(" = "))
        .unwrap_or(phrase.code());
    while let Some((before, placeholder)) = rest.split_once('{')
        && let Some((name, after)) = placeholder.split_once('}')
    {
        out.write_str(before)?;
        if let Some(arg) = phrase.arg(name) {
            write_arg(arg, out)?;
        }
        rest = after;
    }
    out.write_str(rest)
}

fn write_arg(arg: &Arg, out: &mut fmt::Formatter) -> fmt::Result {
    match arg {
        Arg::Number(number) => number.fmt(out),
        Arg::Side(side) => out.write_str(side.id()),
        Arg::Term(term) => out.write_str(term.id()),
        Arg::Text(text) => out.write_str(text.get("en")),
        Arg::Verbatim(text) => out.write_str(text),
        Arg::Phrase(phrase) => write(phrase, out),
        Arg::List(items) => {
            for (index, item) in items.iter().enumerate() {
                if index > 0 {
                    out.write_str(", ")?;
                }
                write_arg(item, out)?;
            }
            Ok(())
        }
    }
}
