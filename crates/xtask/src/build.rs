//! Lays out `dist/`.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};

use crate::shell::{Shell, announce, run};
use crate::tools::WASM;
use crate::{app, shrink};

pub(crate) fn dist(shell: &Shell) -> Result<()> {
    let (www, dist) = (shell.root.join("www"), shell.root.join("dist"));

    announce("Building the app");
    app::build(shell, &dist, None)?;

    announce("Building the engine");
    module(shell, "splatter-js", "splatter", &dist.join("lib"))?;
    copy_into(&www.join("lib"), &dist.join("lib"))?;

    announce("Building the element");
    module(shell, "splatter-element", "roller", &dist.join("element"))?;
    copy_into(&www.join("element"), &dist)?;

    for licence in ["LICENSE-MIT", "LICENSE-APACHE"] {
        fs::copy(shell.root.join(licence), dist.join("lib").join(licence))?;
    }
    Ok(())
}

/// Leaves `bindings.js` and `NAME_bg.wasm` in `out`. The bindings' types stay in `target/types`, where
/// `tsc` checks the hand-written JavaScript against them.
fn module(shell: &Shell, package: &str, name: &str, out: &Path) -> Result<()> {
    shell.run(&format!("cargo build --release --locked --target {WASM} --package {package}"))?;
    let built =
        shell.target_dir().join(WASM).join("release").join(package.replace('-', "_")).with_extension("wasm");
    let bound = shell.root.join("target/types").join(out.file_name().context("no folder name")?);
    run(shell
        .command(&format!("wasm-bindgen --target web --out-name {name} --out-dir"))
        .arg(&bound)
        .arg(built))?;
    fs::create_dir_all(out)?;
    shrink::script(&bound.join(format!("{name}.js")), &out.join("bindings.js"))?;
    fs::rename(bound.join(format!("{name}.d.ts")), bound.join("bindings.d.ts"))?;
    let wasm = format!("{name}_bg.wasm");
    shrink::wasm(shell, &bound.join(&wasm), &out.join(&wasm))?;
    shrink::import_names(&out.join(&wasm), &out.join("bindings.js"))
}

pub(crate) fn copy_into(from: &Path, to: &Path) -> Result<()> {
    fs::create_dir_all(to)?;
    for entry in fs::read_dir(from).with_context(|| format!("could not read {}", from.display()))? {
        let entry = entry?;
        if entry.file_type()?.is_dir() {
            copy_into(&entry.path(), &to.join(entry.file_name()))?;
        } else {
            fs::copy(entry.path(), to.join(entry.file_name()))?;
        }
    }
    Ok(())
}
