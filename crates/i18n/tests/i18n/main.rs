//! Tests of the formatter, and of the locale files against the code that uses them.

mod battles;
mod formatting;
mod locales;
mod sources;

use std::path::{Path, PathBuf};

use splatter_core::GamePack;
use splatter_i18n::Part;
use splatter_i18n::files::{self, LocaleFiles};

/// A path from this crate's folder.
fn path(relative: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(relative)
}

fn locales() -> Vec<LocaleFiles> {
    files::read(&path("locales")).unwrap()
}

/// The part that is loaded with a built-in game.
fn part_of_game(id: &str) -> Part {
    match GamePack::of(&id.into()) {
        None => Part::Roller,
        Some(GamePack::Track) => Part::Track,
        Some(GamePack::Contest) => Part::Contest,
        Some(GamePack::Advanced) => Part::Advanced,
        Some(_) => Part::Pool,
    }
}
