//! Builds the app: its wasm in parts, a folder for this version, and a service worker that lists it all.
//!
//! Trunk builds the same crate and page for development. It cannot split a wasm module, and unsplit the
//! first roll would wait for every page and language.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use sha2::{Digest, Sha256};

use crate::files::{copy_into, empty, files, fingerprint, replace};
use crate::shell::{Shell, run};
use crate::shrink;
use crate::tools::WASM;

const STREAMING: &str = "instantiateStreaming(src,";

/// Empties `out` and leaves the app there. About shows `build`, or else `SPLATTER_BUILD`, after the version.
pub(crate) fn build(shell: &Shell, out: &Path, build: Option<&str>) -> Result<()> {
    let (www, code) = (shell.root.join("www/app"), out.join("app/unnamed"));
    empty(out)?;
    copy_into(&www.join("static"), out)?;
    copy_into(&www.join("scripts"), &code)?;
    compile(shell, &code, build)?;

    // A version's code has a folder named after all that it holds, so two versions can never mix.
    let page = fs::read_to_string(shell.root.join("index.html"))?;
    let worker = fs::read_to_string(www.join("sw.js"))?;
    let folder = format!("app/{}", fingerprint(out, &(page.clone() + &worker))?);
    fs::rename(&code, out.join(&folder))?;

    let mut listed = vec![];
    for file in files(out)? {
        let name = file.strip_prefix(out)?.to_string_lossy().replace('\\', "/");
        // Hosts may recompress an image, so only code is held to its hash.
        let hash = format!(
            "sha256-{}",
            STANDARD.encode(Sha256::digest(fs::read(&file)?))
        );
        listed.push(format!(
            "[\"{name}\", \"{}\"]",
            if name.starts_with(&folder) { &hash } else { "" }
        ));
    }
    let worker = replace(&worker, "FOLDER = \"\"", &format!("FOLDER = \"{folder}/\""))?;
    fs::write(
        out.join("sw.js"),
        replace(
            &worker,
            "FILES = []",
            &format!("FILES = [{}]", listed.join(", ")),
        )?,
    )?;
    let page = without_trunk(&page, &folder)?;
    fs::write(out.join("workshop.html"), &page)?;
    Ok(fs::write(out.join("index.html"), page)?)
}

/// Leaves `app.js`, `app_bg.wasm`, the parts that load later, and `parts.js`, which loads them.
fn compile(shell: &Shell, out: &Path, build: Option<&str>) -> Result<()> {
    let cargo = format!(
        "cargo rustc --release --locked --target {WASM} --package splatter-app --features split"
    );
    run(shell
        .command(&cargo)
        .args(["--", "-Clink-arg=--emit-relocs"])
        .envs(build.map(|name| ("SPLATTER_BUILD", name))))?;
    let whole = fs::read(
        shell
            .target_dir()
            .join(WASM)
            .join("release/splatter_app.wasm"),
    )?;

    let work = shell.root.join("target/split");
    let main = work.join("main.wasm");
    empty(&work)?;
    let mut options = wasm_split_cli_support::Options::new(&whole);
    (options.output_dir, options.main_out_path) = (&work, &main);
    (options.link_name, options.main_module) = ("./parts.js", "./app.js");
    let split = wasm_split_cli_support::transform(options)
        .map_err(|cause| anyhow!("could not split the wasm: {cause:#}"))?;
    let bindgen = "wasm-bindgen --target web --no-typescript --no-demangle --keep-lld-exports --out-name app --out-dir";
    run(shell.command(bindgen).arg(&work).arg(&main))?;

    for wasm in split
        .split_modules
        .iter()
        .chain([&work.join("app_bg.wasm")])
    {
        shrink::wasm(
            shell,
            wasm,
            &out.join(wasm.file_name().context("no file name")?),
        )?;
    }
    for script in ["app.js", "parts.js"] {
        shrink::script(&work.join(script), &out.join(script))?;
    }
    // Streaming fails on a host that gives wasm a wrong MIME type.
    let (parts, whole) = (
        fs::read_to_string(out.join("parts.js"))?,
        "instantiate(await (await src).arrayBuffer(),",
    );
    ensure!(
        parts.contains(STREAMING),
        "parts.js no longer loads its wasm as it did"
    );
    fs::write(out.join("parts.js"), parts.replace(STREAMING, whole))?;
    shrink::import_names(&out.join("app_bg.wasm"), &out.join("app.js"))
}

/// The page, with the script that `Trunk.toml` would put in and none of Trunk's own lines.
fn without_trunk(page: &str, folder: &str) -> Result<String> {
    let kept: Vec<&str> = page
        .lines()
        .filter(|line| !line.contains("<link data-trunk"))
        .collect();
    let mut tags = format!(
        "<link rel=\"preload\" href=\"{folder}/app_bg.wasm\" as=\"fetch\" type=\"application/wasm\" crossorigin>\n\
         <script type=\"module\" src=\"{folder}/boot.js\" data-bindings=\"{folder}/app.js\" \
         data-wasm=\"{folder}/app_bg.wasm\" data-worker=\"sw.js\"></script>\n"
    );
    for module in ["installer", "app", "parts"] {
        tags += &format!("<link rel=\"modulepreload\" href=\"{folder}/{module}.js\">\n");
    }
    replace(&kept.join("\n"), "</head>", &(tags + "</head>"))
}
