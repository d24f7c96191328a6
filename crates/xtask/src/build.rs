//! Lays out `dist/`.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};

use crate::files::{copy_into, fingerprint};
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
    element(shell, &dist)?;
    copy_into(&www.join("pages"), &dist)?;

    for licence in ["LICENSE-MIT", "LICENSE-APACHE"] {
        fs::copy(shell.root.join(licence), dist.join("lib").join(licence))?;
    }
    Ok(())
}

/// Leaves `bindings.js` and `NAME_bg.wasm` in `out`. The bindings' types stay in `target/types`, where
/// `tsc` checks the hand-written JavaScript against them.
fn module(shell: &Shell, package: &str, name: &str, out: &Path) -> Result<()> {
    shell.run(&format!(
        "cargo build --release --locked --target {WASM} --package {package}"
    ))?;
    let built = shell
        .target_dir()
        .join(WASM)
        .join("release")
        .join(package.replace('-', "_"))
        .with_extension("wasm");
    let bound = shell
        .root
        .join("target/types")
        .join(out.file_name().context("no folder name")?);
    run(shell
        .command(&format!(
            "wasm-bindgen --target web --out-name {name} --out-dir"
        ))
        .arg(&bound)
        .arg(built))?;
    fs::create_dir_all(out)?;
    shrink::script(&bound.join(format!("{name}.js")), &out.join("bindings.js"))?;
    fs::rename(
        bound.join(format!("{name}.d.ts")),
        bound.join("bindings.d.ts"),
    )?;
    let wasm = format!("{name}_bg.wasm");
    shrink::wasm(shell, &bound.join(&wasm), &out.join(&wasm))?;
    shrink::import_names(&out.join(&wasm), &out.join("bindings.js"))
}

/// The element twice over: for the package, where a bundler must see every import, and for the site, where
/// each version has a folder of its own and `current.json` says which to use.
fn element(shell: &Shell, dist: &Path) -> Result<()> {
    let (source, roller) = (shell.root.join("www/element"), dist.join("lib/roller"));
    module(shell, "splatter-element", "roller", &roller)?;
    copy_into(&source.join("roller"), &roller)?;
    let version = fingerprint(&roller, "")?;
    copy_into(&roller, &dist.join("element").join(&version))?;
    fs::write(
        dist.join("element/current.json"),
        format!("{{\"roller\": \"{version}/roller.js\"}}\n"),
    )?;

    let (loader, hosted) = (
        source.join("splatter-dice.js"),
        dist.join("splatter-dice.js"),
    );
    shrink::script(&loader, &hosted)?;
    let loader = fs::read_to_string(loader)?;
    let [from, to] = ["const fetchRoller", "/** @type {ReturnType"].map(|mark| loader.find(mark));
    let (from, to) = from
        .zip(to)
        .context("the loader has lost its `fetchRoller`")?;
    let bundled = [
        &loader[..from],
        "const fetchRoller = () => import(\"./roller/roller.js\");\n\n",
        &loader[to..],
    ];
    Ok(fs::write(dist.join("lib/element.js"), bundled.concat())?)
}
