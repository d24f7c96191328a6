//! Writes the list of locales, and a lazily loaded part for each of their files.

use std::error::Error;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

use splatter_i18n::Part;
use splatter_i18n::files::{self, LocaleFiles};

/// Names another folder of locales. The tests use it to add a language.
const FOLDER_VARIABLE: &str = "SPLATTER_LOCALES";

fn main() -> Result<(), Box<dyn Error>> {
    let folder =
        env::var_os(FOLDER_VARIABLE).map_or_else(|| "../i18n/locales".into(), PathBuf::from);
    println!("cargo::rerun-if-env-changed={FOLDER_VARIABLE}");
    println!("cargo::rerun-if-changed={}", folder.display());
    match files::read(&folder) {
        Ok(locales) => fs::write(
            Path::new(&env::var("OUT_DIR")?).join("locales.rs"),
            code(&locales)?,
        )?,
        Err(error) => println!("cargo::error={error}"),
    }
    Ok(())
}

fn code(locales: &[LocaleFiles]) -> Result<String, std::fmt::Error> {
    let mut list = String::new();
    let mut parts = String::new();
    let mut arms = String::new();
    for (index, LocaleFiles { tag, name, files }) in locales.iter().enumerate() {
        write!(list, "Locale {{ tag: {tag:?}, name: {name:?} }}, ")?;
        let is_default = index == 0;
        for file in files.iter().filter(|file| is_wanted(file.part, is_default)) {
            let locale = tag.to_ascii_lowercase().replace('-', "_");
            let function = format!("{locale}_{}", file.part.name());
            let download = download_name(file.part, (!is_default).then_some(&locale));
            writeln!(
                parts,
                "part!({function} in {download}: &'static str = {:?});",
                file.text
            )?;
            writeln!(
                arms,
                "({tag:?}, Part::{:?}) => Some({function}()),",
                file.part
            )?;
        }
    }
    Ok(format!(
        "const LOCALES: &[Locale] = &[{list}];\n{parts}\
         fn messages(tag: &str, part: Part) -> Option<Download<&'static str>> {{\n\
         match (tag, part) {{\n{arms}_ => None,\n}}\n}}\n"
    ))
}

fn is_wanted(part: Part, is_default: bool) -> bool {
    match part {
        // `splatter-i18n` has the default locale's.
        Part::Roller => !is_default,
        Part::Workshop => env::var_os("CARGO_FEATURE_WORKSHOP").is_some(),
        _ => true,
    }
}

/// The download that holds a part. The default locale's messages come with the code that shows them.
fn download_name(part: Part, locale: Option<&String>) -> String {
    match (part, locale) {
        (Part::Errors, _) => download_name(Part::Pages, locale),
        (Part::Choices, Some(_)) => download_name(Part::Roller, locale),
        (_, Some(locale)) => format!("{locale}_{}", part.name()),
        (_, None) => part.name().into(),
    }
}
