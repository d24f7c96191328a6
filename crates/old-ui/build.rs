//! Joins the style sheets, without the comments and indentation that would ship in the wasm.

use std::{env, fs, io, path::Path};

/// Each sheet that the wasm holds, and the files that make it.
const SHEETS: [(&str, &str); 5] = [
    (
        "roller",
        "base frame controls odds muster dice result tray result-sizes",
    ),
    ("extras", "track choices"),
    ("pages", "pages"),
    ("evening", "history luck real-dice facing"),
    ("workshop", "workshop editor study"),
];

fn main() -> io::Result<()> {
    for (sheet, parts) in SHEETS {
        let mut css = String::new();
        for part in parts.split(' ') {
            let file = format!("../../www/styles/{part}.css");
            println!("cargo::rerun-if-changed={file}");
            css += &fs::read_to_string(file)?;
        }
        let out = Path::new(&env::var_os("OUT_DIR").unwrap_or_default())
            .join(sheet)
            .with_extension("css");
        fs::write(out, tightened(&css))?;
    }
    Ok(())
}

fn tightened(text: &str) -> String {
    let mut css = String::new();
    for part in text.split("/*") {
        let code = part.split_once("*/").map_or(part, |(_, code)| code);
        code.split_whitespace()
            .for_each(|word| css.extend([word, " "]));
    }
    for (loose, tight) in [
        ("; }", "}"),
        (" { ", "{"),
        ("} ", "}"),
        ("; ", ";"),
        (": ", ":"),
        (", ", ","),
    ] {
        css = css.replace(loose, tight);
    }
    css
}
