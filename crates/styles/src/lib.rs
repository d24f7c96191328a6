//! Bundles and minifies a crate's CSS, from its build script.
//!
//! ```no_run
//! // In build.rs. The crate then has `include_str!(concat!(env!("OUT_DIR"), "/roller.css"))`.
//! splatter_styles::bundle("src/roller.css");
//! ```

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs};

use lightningcss::rules::{CssRule, CssRuleList};
use lightningcss::stylesheet::{MinifyOptions, ParserOptions, PrinterOptions, StyleSheet};
use lightningcss::targets::{Browsers, Targets};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// Writes `entry`, with the files that it `@import`s, to `$OUT_DIR` under its own file name.
/// `entry` is relative to the crate's folder. An error fails the build, naming the file and line.
pub fn bundle(entry: &str) {
    if let Err(error) = write_bundle(Path::new(entry)) {
        println!("cargo::error={error}");
    }
}

fn write_bundle(entry: &Path) -> Result<()> {
    let out = env::var_os("OUT_DIR").ok_or("OUT_DIR is not set")?;
    let name = entry.file_name().ok_or("the entry has no file name")?;
    let css = minified(entry)?;
    Ok(fs::write(Path::new(&out).join(name), css)?)
}

fn oldest_browsers() -> Targets {
    let version = |major: u32, minor: u32| Some(major << 16 | minor << 8);
    Targets::from(Browsers {
        chrome: version(111, 0),
        firefox: version(121, 0),
        ios_saf: version(16, 4),
        safari: version(16, 4),
        ..Browsers::default()
    })
}

fn minified(entry: &Path) -> Result<String> {
    let rules = read_rules(entry, &mut Vec::new())?;
    let mut sheet = StyleSheet::new(Vec::new(), CssRuleList(rules), ParserOptions::default());
    sheet.minify(MinifyOptions {
        targets: oldest_browsers(),
        ..MinifyOptions::default()
    })?;
    let printed = sheet.to_css(PrinterOptions {
        minify: true,
        targets: oldest_browsers(),
        ..PrinterOptions::default()
    })?;
    Ok(printed.code)
}

/// A file's rules, with each `@import` replaced by the rules of the file that it names. A file that
/// is in `seen` gives none, so each is included once.
fn read_rules(file: &Path, seen: &mut Vec<PathBuf>) -> Result<Vec<CssRule<'static>>> {
    println!("cargo::rerun-if-changed={}", file.display());
    let unreadable = |cause| format!("{}: {cause}", file.display());
    let canonical = file.canonicalize().map_err(unreadable)?;
    if seen.contains(&canonical) {
        return Ok(Vec::new());
    }
    seen.push(canonical);

    // The rules borrow from their source, and a build script is about to exit anyway.
    let source = fs::read_to_string(file).map_err(unreadable)?.leak();
    let options = ParserOptions {
        filename: file.display().to_string(),
        ..ParserOptions::default()
    };
    let sheet = StyleSheet::parse(source, options).map_err(|error| error.to_string())?;

    let mut rules = Vec::new();
    for rule in sheet.rules.0 {
        let CssRule::Import(import) = rule else {
            rules.push(rule);
            continue;
        };
        let has_media = !import.media.media_queries.is_empty();
        if has_media || import.layer.is_some() || import.supports.is_some() {
            return Err(format!("{}: an @import takes only a path", file.display()).into());
        }
        rules.extend(read_rules(&file.with_file_name(&*import.url), seen)?);
    }
    Ok(rules)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Bundles the first of `files`.
    fn bundled(files: &[(&str, &str)]) -> Result<String> {
        let folder = tempfile::tempdir()?;
        fs::create_dir(folder.path().join("parts"))?;
        for (name, css) in files {
            fs::write(folder.path().join(name), css)?;
        }
        minified(&folder.path().join(files[0].0))
    }

    #[test]
    fn imports_are_inlined_once_and_in_order() {
        let css = bundled(&[
            ("main.css", "@import 'parts/a.css'; main { top: 0px }"),
            ("parts/a.css", "@import 'b.css'; /* A */ a { left: 0 }"),
            ("parts/b.css", "@import '../main.css'; b { right: 0 }"),
        ]);
        assert_eq!(css.unwrap(), "b{right:0}a{left:0}main{top:0}");
    }

    #[test]
    fn rem_units_stay_rem() {
        let source = "a { --gap: 0.5rem; top: 1.25rem; left: calc(1rem + 2px) }";
        assert_eq!(
            bundled(&[("main.css", source)]).unwrap(),
            "a{--gap:.5rem;top:1.25rem;left:calc(1rem + 2px)}"
        );
    }

    #[test]
    fn what_the_oldest_browsers_lack_is_rewritten() {
        let css = bundled(&[("main.css", "a { & b { user-select: none } }")]);
        assert_eq!(
            css.unwrap(),
            "a b{-webkit-user-select:none;user-select:none}"
        );
    }

    #[test]
    fn an_error_names_its_file() {
        for (source, named) in [
            ("@import 'missing.css';", "missing.css"),
            ("@import 'broken.css';", "broken.css:"),
            ("@import 'broken.css' print;", "main.css"),
        ] {
            let error = bundled(&[("main.css", source), ("broken.css", "a..b {}")]).unwrap_err();
            assert!(error.to_string().contains(named), "{error}");
        }
    }
}
