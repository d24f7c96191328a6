//! Checks the locales, and hands the crate its default locale and the list of message keys.

#![allow(dead_code, unreachable_pub, reason = "the modules are the library's")]

#[path = "src/files.rs"]
mod files;
#[path = "src/part.rs"]
mod part;
#[path = "src/syntax.rs"]
mod syntax;

use std::error::Error;
use std::path::Path;
use std::{env, fs};

use part::Part;

fn main() {
    println!("cargo::rerun-if-changed=locales");
    if let Err(error) = generate() {
        println!("cargo::error={error}");
    }
}

fn generate() -> Result<(), Box<dyn Error>> {
    let locales = files::read(Path::new("locales"))?;
    let default = &locales[0];
    println!("cargo::rustc-env=DEFAULT_LOCALE_TAG={}", default.tag);
    println!("cargo::rustc-env=DEFAULT_LOCALE_NAME={}", default.name);

    let out = env::var("OUT_DIR")?;
    let out = Path::new(&out);
    fs::write(out.join("roller.txt"), &default.file(Part::Roller).text)?;

    let mut keys: Vec<&str> = default.files.iter().flat_map(|file| file.keys()).collect();
    keys.sort_unstable();
    fs::write(out.join("keys.rs"), format!("&{keys:?}"))?;
    Ok(())
}
