//! Joins the style sheets into one, without the comments and indentation that would ship in the wasm.

use std::{env, fs, io, path::Path};

const SHEETS: [&str; 11] = [
    "base",
    "frame",
    "controls",
    "muster",
    "dice",
    "result",
    "tray",
    "track",
    "choices",
    "result-sizes",
    "pages",
];

fn main() -> io::Result<()> {
    let mut css = String::new();
    for sheet in SHEETS {
        let file = format!("../../www/styles/{sheet}.css");
        println!("cargo::rerun-if-changed={file}");
        let text = fs::read_to_string(file)?;
        for part in text.split("/*") {
            let code = part.split_once("*/").map_or(part, |(_, code)| code);
            code.split_whitespace().for_each(|word| css.extend([word, " "]));
        }
    }
    for (loose, tight) in [("; }", "}"), (" { ", "{"), ("} ", "}"), ("; ", ";"), (": ", ":"), (", ", ",")] {
        css = css.replace(loose, tight);
    }
    fs::write(Path::new(&env::var_os("OUT_DIR").unwrap_or_default()).join("roller.css"), css)
}
